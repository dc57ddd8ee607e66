"""The display list as a PDF, through ReportLab.

ReportLab keeps the document, the fonts and the forms. Paths are written as operators here, once
for each group however often it is placed: that is about twice as fast as canvas calls.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from threading import Lock
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from sc_print import __version__
from sc_print.page.colour import channels
from sc_print.page.model import PT, Document, Group, Item, Page, Path, Text
from sc_print.page.text.fonts import Face, our_face
from sc_print.progress import Progress, silent

_K = 1 / PT
_STEPS = str.maketrans(
    {"M": "%.2f %.2f m ", "L": "%.2f %.2f l ", "C": "%.2f %.2f " * 3 + "c ", "Z": "h "}
)
_TURNS = {0: "1 0 0 1", 90: "0 1 -1 0", 180: "-1 0 0 -1", 270: "0 -1 1 0"}
_DUPLEX = {
    "one-side": "Simplex",
    "long-edge": "DuplexFlipLongEdge",
    "short-edge": "DuplexFlipShortEdge",
}
_FORM_SAVING = 20_000
"""A group becomes a form once that saves this many bytes of operators; below, zlib does better."""
_FORM_REACH = 6000
_ONE_AT_A_TIME = Lock()

Code = tuple[str | tuple[str], ...]
"""Operators, with the name of a form in a tuple of its own wherever one is placed."""


def render_pdf(document: Document, progress: Progress = silent) -> bytes:
    """The bytes of a PDF, the same for the same document."""
    return next(render_pdfs([document], progress))


def render_pdfs(documents: Sequence[Document], progress: Progress = silent) -> Iterator[bytes]:
    """The bytes of each document's PDF. Paths that they share are written out only once."""
    traces: dict[int, str] = {}
    done, total = 0, sum(len(document.pages) for document in documents)
    for document in documents:
        with _reportlab():
            file = BytesIO()
            canvas = _canvas(file, document)
            writer = _Writer(canvas, document.pages, traces)
            for number, page in enumerate(document.pages, 1):
                writer.page(page, number)
                progress(done := done + 1, total)
            canvas.save()
        yield file.getvalue()


@contextmanager
def _reportlab() -> Iterator[None]:
    """ReportLab's settings and fonts are global: take turns, and put the setting back."""
    with _ONE_AT_A_TIME:
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            yield
        finally:
            rl_config.useA85 = before


def _registered(face: Face) -> Any:
    pdfmetrics.registerFont(face.font)
    return pdfmetrics.getFont(face.font.fontName)


def _canvas(file: BytesIO, document: Document) -> Any:
    canvas: Any = Canvas(
        file,
        invariant=1,
        pageCompression=1,
        pdfVersion=(1, 7),
        lang=document.language,
        # Without one, Helvetica would be listed and not embedded.
        initialFontName=_registered(our_face("black")).fontName,
    )
    canvas.setTitle(document.title)
    canvas.setAuthor(document.author or "")
    canvas.setSubject("")
    if document.keywords:
        canvas.setKeywords(document.keywords)
    canvas.setCreator(f"sc-print {__version__}")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if document.duplex:
        canvas.setViewerPreference("Duplex", _DUPLEX[document.duplex])
    return canvas


class _Writer:
    """Its caches go by `id`, which is safe because the documents outlive it."""

    def __init__(self, canvas: Any, pages: Sequence[Page], traces: dict[int, str]) -> None:
        self._canvas, self._traces = canvas, traces
        self._uses: Counter[int] = Counter()
        self._groups: dict[int, Code] = {}
        self._letters: dict[tuple[Face, float, str], str] = {}
        self._forms = 0
        for page in pages:
            self._count(page.items)

    def page(self, page: Page, number: int) -> None:
        code = self._code(page.items)
        canvas = self._canvas
        width, height = page.width * _K, page.height * _K
        canvas.setPageSize((width, height))
        canvas.setBleedBox(None)
        canvas.setTrimBox(None)
        if trim := page.trim:
            canvas.setBleedBox((0, 0, width, height))
            corners = (trim.x, page.height - trim.bottom, trim.right, page.height - trim.y)
            canvas.setTrimBox([value * _K for value in corners])
        if page.bookmark:
            canvas.bookmarkPage(f"p{number}")
            canvas.addOutlineEntry(page.bookmark, f"p{number}")
        self._draw((f"q 1 0 0 -1 0 {height:.3f} cm 1 J 1 j", *code, "Q"))
        canvas.showPage()

    def _count(self, items: Sequence[Item]) -> None:
        for item in items:
            if isinstance(item, Group):
                self._uses[id(item.items)] += 1
                if self._uses[id(item.items)] == 1:
                    self._count(item.items)

    def _draw(self, code: Code) -> None:
        for part in code:
            if isinstance(part, str):
                self._canvas.addLiteral(part)
            else:
                self._canvas.doForm(part[0])

    def _code(self, items: Sequence[Item]) -> Code:
        code: list[str | tuple[str]] = []
        traces = self._traces
        for item in items:
            if isinstance(item, Path):
                if id(item.points) not in traces:
                    traces[id(item.points)] = _trace(item)
                if trace := traces[id(item.points)]:
                    code.append(trace.join(_paint(item.fill, item.stroke, item.width, item.dash)))
            elif isinstance(item, Text):
                code.append(self._text(item))
            elif isinstance(item, Group):
                code += (_placing(item), *self._group(item.items), "Q")
        return tuple(code)

    def _group(self, items: Sequence[Item]) -> Code:
        code = self._groups.get(id(items))
        if code is None:
            code = self._code(items)
            repeats = self._uses[id(items)] - 1
            if repeats and repeats * sum(map(len, code)) > _FORM_SAVING:
                code = (self._form(code),)
            if repeats:
                self._groups[id(items)] = code
        return code

    def _form(self, code: Code) -> tuple[str]:
        self._forms += 1
        name = f"g{self._forms}"
        self._canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
        self._draw(("1 J 1 j", *code))
        self._canvas.endForm()
        return (name,)

    def _text(self, text: Text) -> str:
        key = (text.face, text.size, text.text)
        letters = self._letters.get(key)
        if letters is None:
            font, document = _registered(text.face), self._canvas._doc
            letters = self._letters[key] = " ".join(
                f"{font.getSubsetInternalName(subset, document)} {text.size:.2f} Tf"
                f" <{codes.hex()}> Tj"
                for subset, codes in font.splitString(text.text, document)
            )
        place = f"1 0 0 -1 {text.x * _K:.2f} {text.y * _K:.2f} Tm"
        return f"BT {_colour(text.colour)} {place} {letters} ET"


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
