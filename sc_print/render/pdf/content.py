"""A page's items on a ReportLab canvas.

Paths go to the canvas as literal operators, traced once however often they are placed. A call of
the canvas for every point makes a build half as slow again.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from reportlab.pdfgen.canvas import Canvas

from sc_print.page.colour import channels
from sc_print.page.image import Bitmap, Image, for_each_picture
from sc_print.page.model import PT, Document, Group, Item, Page, Path, Picture, Text
from sc_print.render.pdf.fonts import FontWriter
from sc_print.render.pdf.images import Need, draw_bitmap

if TYPE_CHECKING:
    from sc_print.render.pdf.cmyk import Separation

_K = 1 / PT
"""Points in a millimetre."""
_STEPS = str.maketrans({"M": "%s %s m ", "L": "%s %s l ", "C": "%s %s " * 3 + "c ", "Z": "h "})
_TURNS = {0: "1 0 0 1", 90: "0 1 -1 0", 180: "-1 0 0 -1", 270: "0 -1 1 0"}
_FORM_SAVING = 20_000
"""A group becomes a form once that saves this many bytes of operators; below, zlib does better."""
_FORM_BOUNDS = (-6000, -6000, 6000, 6000)
_ROUND_ENDS = "1 J 1 j"
_FORM_MARK = "\0"
"""Stands on both sides of a form's name, among operators, where that form is placed."""

Traces = dict[int, str]
"""The operators that trace each path, by the `id` of its points."""


class ContentWriter:
    """Draws the pages of one PDF. Its caches go by `id`: the pages outlive it."""

    def __init__(
        self, canvas: Canvas, document: Document, traces: Traces, separation: "Separation | None"
    ) -> None:
        self._canvas, self._traces = canvas, traces
        self._fonts = FontWriter(canvas._doc)
        self._uses: Counter[int] = Counter()
        self._groups: dict[int, str] = {}
        self._letters: dict[tuple[object, ...], str] = {}
        self._needs: dict[tuple[Image, bool], Need] = {}
        """By the image, and whether it is grey."""
        self._forms = 0
        self._colour = cache(separation.colour if separation else _rgb)
        self._paint = cache(self._painting)
        self._number = cache(lambda length: f"{length * _K:.2f}")
        for page in document.pages:
            self._count(page.items)
        self._images = self._stored_images(document.picture_dpi, separation)

    def draw(self, page: Page) -> None:
        """Draw a page's items on the canvas's current page."""
        top_left = f"1 0 0 -1 0 {page.height * _K:.3f} cm"
        self._add(f"q {top_left} {_ROUND_ENDS}\n{self._code(page.items)}\nQ")

    def _add(self, code: str) -> None:
        first, *rest = code.split(_FORM_MARK)
        self._canvas.addLiteral(first)
        for form, operators in zip(rest[::2], rest[1::2], strict=True):
            self._canvas.doForm(form)
            self._canvas.addLiteral(operators)

    @contextmanager
    def _form(self) -> Iterator[str]:
        """Store what is drawn meanwhile as a form, and yield the code that places it."""
        self._forms += 1
        self._canvas.beginForm(str(self._forms), *_FORM_BOUNDS)
        yield f"{_FORM_MARK}{self._forms}{_FORM_MARK}"
        self._canvas.endForm()

    def _count(self, items: Sequence[Item]) -> None:
        """Count the uses of each group, and note how much of each image is needed."""
        for item in items:
            if isinstance(item, Group):
                self._uses[id(item.items)] += 1
                if self._uses[id(item.items)] == 1:
                    self._count(item.items)
            elif isinstance(item, Picture):
                key = item.image, item.grey
                self._needs[key] = self._needs.get(key, Need()).including(item)

    def _stored_images(
        self, dpi: float, separation: "Separation | None"
    ) -> dict[tuple[Image, bool], str]:
        """Store each image as a form, since ReportLab hashes its pixels each time it is drawn."""

        def bitmap_of(key: tuple[Image, bool]) -> Bitmap:
            (image, grey), (width, crop) = key, self._needs[key]
            return image.bitmap(width, dpi, grey, crop)

        forms, draw = {}, separation.draw_bitmap if separation else draw_bitmap
        for key, bitmap in zip(self._needs, for_each_picture(bitmap_of, self._needs), strict=True):
            with self._form() as forms[key]:
                draw(self._canvas, bitmap)
        return forms

    def _code(self, items: Sequence[Item]) -> str:
        code: list[str] = []
        traces, number = self._traces, self._number
        for item in items:
            if isinstance(item, Path):
                if id(item.points) not in traces:
                    traces[id(item.points)] = _pattern(item.steps) % tuple(map(number, item.points))
                if trace := traces[id(item.points)]:
                    code.append(
                        trace.join(self._paint(item.fill, item.stroke, item.width, item.dash))
                    )
            elif isinstance(item, Text):
                code.append(self._text(item))
            elif isinstance(item, Picture):
                code.append(self._picture(item))
            else:
                code += (_placing(item), self._group(item.items), "Q")
        return "\n".join(code)

    def _group(self, items: Sequence[Item]) -> str:
        code = self._groups.get(id(items))
        if code is None:
            code = self._code(items)
            repeats = self._uses[id(items)] - 1
            if repeats * len(code) > _FORM_SAVING:
                with self._form() as placed:
                    self._add(f"{_ROUND_ENDS}\n{code}")
                code = placed
            if repeats:
                self._groups[id(items)] = code
        return code

    def _text(self, text: Text) -> str:
        key = (text.face, text.size, text.text, id(text.shaped))
        letters = self._letters.get(key)
        if letters is None:
            letters = self._letters[key] = " ".join(
                f"{font} {text.size:.2f} Tf <{codes.hex()}> Tj"
                for font, codes in self._fonts.show(text)
            )
        place = f"1 0 0 -1 {text.x * _K:.2f} {text.y * _K:.2f} Tm"
        return f"BT {self._colour(text.colour, True)} {place} {letters} ET"

    def _picture(self, picture: Picture) -> str:
        key = picture.image, picture.grey
        box = picture.box_of(self._needs[key].crop)
        matrix = (box.width, 0, 0, -box.height, box.x, box.bottom)
        return f"q {' '.join(f'{n * _K:.3f}' for n in matrix)} cm {self._images[key]} Q"

    def _painting(
        self, fill: str | None, stroke: str | None, width: float, dash: tuple[float, float] | None
    ) -> tuple[str, str]:
        """Return the operators that go before a path and after it."""
        before = f"{self._colour(fill, False)} " if fill else ""
        if not stroke:
            return before, "f" if fill else "n"
        before += f"{self._colour(stroke, True).upper()} {width * _K:.2f} w "
        after = "B" if fill else "S"
        if dash:
            return f"{before}[{dash[0] * _K:.2f} {dash[1] * _K:.2f}] 0 d ", f"{after} [] 0 d"
        return before, after


def _placing(group: Group) -> str:
    code = f"q {_TURNS[group.turn % 360]} {group.x * _K:.2f} {group.y * _K:.2f} cm"
    if group.clip:
        code += "".join(f" {value * _K:.2f}" for value in group.clip) + " re W n"
    return code


@lru_cache(maxsize=256)
def _pattern(steps: str) -> str:
    return steps.translate(_STEPS)


@lru_cache(maxsize=256)
def _rgb(colour: str, is_fine: bool) -> str:
    """Return the operator that fills with a colour, for an office printer or a screen."""
    red, green, blue = (f"{channel / 255:.3g}" for channel in channels(colour))
    # A true grey lets the printer use its black ink alone.
    return f"{red} g" if red == green == blue else f"{red} {green} {blue} rg"
