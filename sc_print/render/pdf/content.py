"""The operators that draw a page's items. A repeated group is worked out only once."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from sc_print.page.colour import channels
from sc_print.page.image import Image
from sc_print.page.model import PT, Group, Item, Page, Path, Picture, Text
from sc_print.render.pdf.fonts import FontWriter
from sc_print.render.pdf.images import write_image
from sc_print.render.pdf.objects import PdfFile, numbers

_K = 1 / PT
"""Points in a millimetre."""
_STEPS = str.maketrans(
    {"M": "%.2f %.2f m ", "L": "%.2f %.2f l ", "C": "%.2f %.2f " * 3 + "c ", "Z": "h "}
)
_TURNS = {0: "1 0 0 1", 90: "0 1 -1 0", 180: "-1 0 0 -1", 270: "0 -1 1 0"}
_FORM_SAVING = 20_000
"""A group becomes a form once that saves this many bytes of operators; below, zlib does better."""
_FORM_BOUNDS = "-6000 -6000 6000 6000"
_ROUND_ENDS = "1 J 1 j"
_RESOURCE_NAME = re.compile(r"/([FX])(\d+)")
"""A font is named F, and a form or an image X, followed by the number of its object."""

Traces = dict[int, str]
"""The operators that trace each path, by the `id` of its points."""


class ContentWriter:
    """Writes the contents of one file's pages.

    Its caches go by `id`, which is safe because the pages outlive it.
    """

    def __init__(self, file: PdfFile, pages: Sequence[Page], traces: Traces) -> None:
        self._file, self._traces = file, traces
        self._fonts = FontWriter(file)
        self._uses: Counter[int] = Counter()
        self._groups: dict[int, str] = {}
        self._letters: dict[tuple[object, ...], str] = {}
        self._images: dict[tuple[Image, bool], str] = {}
        self._resources: dict[str, str] = {}
        for page in pages:
            self._count(page.items)

    def page(self, page: Page) -> str:
        """Write a page's content, and give the entries that its dictionary needs for it."""
        top_left = f"1 0 0 -1 0 {page.height * _K:.3f} cm"
        code = f"q {top_left} {_ROUND_ENDS}\n{self._code(page.items)}\nQ"
        return f"/Contents {self._file.add_stream(code)}/Resources {self._resources_of(code)}"

    def finish(self) -> None:
        """Write the fonts, after the last page."""
        self._fonts.finish()

    def _count(self, items: Sequence[Item]) -> None:
        for item in items:
            if isinstance(item, Group):
                self._uses[id(item.items)] += 1
                if self._uses[id(item.items)] == 1:
                    self._count(item.items)

    def _code(self, items: Sequence[Item]) -> str:
        code: list[str] = []
        traces = self._traces
        for item in items:
            if isinstance(item, Path):
                if id(item.points) not in traces:
                    traces[id(item.points)] = _trace(item)
                if trace := traces[id(item.points)]:
                    code.append(trace.join(_paint(item.fill, item.stroke, item.width, item.dash)))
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
                entries = f"/Subtype/Form/BBox[{_FORM_BOUNDS}]/Resources {self._resources_of(code)}"
                form = self._file.add_stream(f"{_ROUND_ENDS}\n{code}", f"/Type/XObject{entries}")
                code = f"/X{_number(form)} Do"
            if repeats:
                self._groups[id(items)] = code
        return code

    def _text(self, text: Text) -> str:
        key = (text.face, text.size, text.text, id(text.shaped))
        letters = self._letters.get(key)
        if letters is None:
            letters = self._letters[key] = " ".join(
                f"/F{_number(shown.font)} {text.size:.2f} Tf <{shown.codes}> Tj"
                for shown in self._fonts.show(text)
            )
        place = f"1 0 0 -1 {text.x * _K:.2f} {text.y * _K:.2f} Tm"
        return f"BT {_colour(text.colour)} {place} {letters} ET"

    def _picture(self, picture: Picture) -> str:
        key = picture.image, picture.grey
        if key not in self._images:
            self._images[key] = write_image(self._file, *key)
        matrix = numbers(picture.image.matrix(*(length * _K for length in picture.box)))
        # An image's first row is at the top of a unit square whose y goes upwards.
        return f"q {matrix} cm 1 0 0 -1 0 1 cm /X{_number(self._images[key])} Do Q"

    def _resources_of(self, code: str) -> str:
        """The reference of a dictionary of the fonts, forms and images that `code` names."""
        names = sorted(set(_RESOURCE_NAME.findall(code)))
        fonts, others = (
            "".join(f"/{letter}{number} {number} 0 R" for letter, number in names if letter == kind)
            for kind in "FX"
        )
        body = f"<</Font<<{fonts}>>/XObject<<{others}>>>>"
        if body not in self._resources:
            self._resources[body] = self._file.add(body)
        return self._resources[body]


def _number(reference: str) -> str:
    return reference.partition(" ")[0]


def _placing(group: Group) -> str:
    code = f"q {_TURNS[group.turn % 360]} {group.x * _K:.2f} {group.y * _K:.2f} cm"
    if group.clip:
        code += "".join(f" {value * _K:.2f}" for value in group.clip) + " re W n"
    return code


def _trace(path: Path) -> str:
    return _pattern(path.steps) % tuple([value * _K for value in path.points])


@lru_cache(maxsize=256)
def _pattern(steps: str) -> str:
    return steps.translate(_STEPS)


@lru_cache(maxsize=256)
def _paint(
    fill: str | None, stroke: str | None, width: float, dash: tuple[float, float] | None
) -> tuple[str, str]:
    before = f"{_colour(fill)} " if fill else ""
    if not stroke:
        return before, "f" if fill else "n"
    before += f"{_colour(stroke).upper()} {width * _K:.2f} w "
    after = "B" if fill else "S"
    if dash:
        return f"{before}[{dash[0] * _K:.2f} {dash[1] * _K:.2f}] 0 d ", f"{after} [] 0 d"
    return before, after


@lru_cache(maxsize=256)
def _colour(colour: str) -> str:
    red, green, blue = (f"{channel / 255:.3g}" for channel in channels(colour))
    # A true grey lets the printer use its black ink alone.
    return f"{red} g" if red == green == blue else f"{red} {green} {blue} rg"
