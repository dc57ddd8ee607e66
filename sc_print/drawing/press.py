"""Setting a job's words on its pages."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy

from sc_print.deck.theme import NamedFile
from sc_print.drawing.job_warnings import JobWarnings
from sc_print.drawing.theme import Ink, Theme
from sc_print.drawing.themes import bundled_theme
from sc_print.locale import Catalogue, Phrase, catalogue
from sc_print.messages import NOWHERE, OptionError, Position, error, reason_for, warning
from sc_print.options.files import GivenFile, read_at_most
from sc_print.options.language_file import language_warnings
from sc_print.options.look import LookOptions
from sc_print.page.model import PT, Box, Item
from sc_print.page.text import typesetter
from sc_print.page.text.breaking import single_spaced
from sc_print.page.text.direction import is_right_to_left
from sc_print.page.text.fonts import CAP_HEIGHT, FontError, TypeWeight
from sc_print.page.text.letters import without_direction_marks
from sc_print.page.text.typesetter import ALIGN_SHARE, SMALLEST, Align, Fitted, Fonts, Type, leading

_MOST_FONT_BYTES = 200_000_000
"""The largest collections of Chinese, Japanese and Korean fonts have about 170 MB."""


class Press:
    """Sets text in one job's language and fonts.

    `say` gives a catalogue entry in that language, and `setter` measures and wraps. A press goes
    to everything that draws, so it also carries the job's `ink` and `warnings`.

    Where text fills a box or a column, "left" is the side that it starts from: a right-to-left
    paragraph is set to the right.
    """

    def __init__(self, options: LookOptions, theme: Theme | None = None) -> None:
        theme = theme or bundled_theme("classic")
        self.ink = Ink(options.ink, theme)
        self._fonts = _open_fonts(options.font, theme.font)
        self.warnings = JobWarnings(self._fonts, theme.font)
        self._setters: dict[Catalogue, typesetter.Typesetter] = {}
        self._least_type = SMALLEST
        self._speak(options.lang)

    def in_language(self, language: str) -> Press:
        """Return a press for another language, with this one's ink, fonts and warnings."""
        other = copy(self)
        other._speak(language)
        return other

    def with_least_type(self, size: float) -> Press:
        """Return this press, but making no type smaller than `size` points."""
        other = copy(self)
        other._least_type = size
        return other

    def _speak(self, language: str) -> None:
        words = catalogue(language)
        self.language = words.language
        self.say = words.for_pages()
        setter = typesetter.Typesetter(self._fonts, words.entries["_glued"], words.language)
        self.setter = self._setters.setdefault(words, setter)
        for message in language_warnings(language):
            self.warnings.add(message)

    def type(self, size: float, weight: TypeWeight = "regular", colour: str | None = None) -> Type:
        """Make type of this size in points, but never too small to print. It is dark by default."""
        return Type(max(size, self._least_type), weight, colour or self.ink.dark)

    def text(self, text: str, x: float, y: float, type: Type, align: Align = "left") -> Item:
        """Set one line with its baseline at `y`."""
        return self.setter.line(text, x, y, type, align)

    def centred(self, text: str, x: float, y: float, type: Type, align: Align = "centre") -> Item:
        """Set one line with the middle of its capitals at `y`."""
        return self.setter.line(text, x, y + CAP_HEIGHT * type.size * PT / 2, type, align)

    def line_in(
        self, line: str, x: float, y: float, width: float, type: Type, align: Align = "left"
    ) -> Item:
        """Set one line, with its baseline at `y`, in a column that starts at `x`."""
        if align == "left" and is_right_to_left(line):
            align = "right"
        return self.setter.line(line, x + width * ALIGN_SHARE[align], y, type, align)

    def paragraph(
        self, text: str, x: float, y: float, width: float, type: Type, align: Align = "left"
    ) -> tuple[list[Item], float]:
        """Set wrapped text with its top at `y`. Also return the y of its bottom."""
        step = type.size * PT * 1.26
        lines = self.setter.wrap(text, width, type)
        items = [
            self.line_in(line, x, y + step * (number + 0.76), width, type, align)
            for number, line in enumerate(lines)
        ]
        return items, y + step * len(lines)

    def fit(
        self,
        text: str,
        width: float,
        height: float,
        type: Type,
        where: Position | None = None,
        least: float = SMALLEST,
    ) -> Fitted:
        """Shrink, wrap and at last cut text, with a warning. `where` is where it was typed."""
        place = where or NOWHERE
        self.warnings.note_source(text, place)
        fitted = self.setter.fit(text, width, height, type, least)
        if fitted.cut:
            self.warnings.add(warning("text-cut", place, text=_start(text)))
        return fitted

    def label(
        self,
        text: str,
        box: Box,
        type: Type,
        align: Align = "left",
        where: Position | None = None,
        down: float = 0.5,
        least: float = SMALLEST,
    ) -> list[Item]:
        """Fit text of any length into `box`: at its top if `down` is 0, at its bottom if 1."""
        return self.set(self.fit(text, box.width, box.height, type, where, least), box, align, down)

    def set(self, fitted: Fitted, box: Box, align: Align = "left", down: float = 0.5) -> list[Item]:
        """Place fitted lines in `box`, as `label` does."""
        step = leading(fitted.type)
        top = box.y + (box.height - step * len(fitted.lines)) * down
        if fitted.type.weight == "title" and len(fitted.lines) == 1:
            # A title stays beside its logo, whichever way it is read.
            x = box.x + box.width * ALIGN_SHARE[align]
            return [self.centred(fitted.lines[0], x, top + step / 2, fitted.type, align)]
        first = top + (step + CAP_HEIGHT * fitted.type.size * PT) / 2
        return [
            self.line_in(line, box.x, first + step * number, box.width, fitted.type, align)
            for number, line in enumerate(fitted.lines)
        ]

    def stack(self, texts: Sequence[Fitted], box: Box, align: Align) -> list[Item]:
        """Place fitted texts one under another, from the top of `box`."""
        items: list[Item] = []
        for fitted in texts:
            items += self.set(fitted, box, align, down=0)
            box = box.moved(0, self.size_of(fitted)[1])
        return items

    def size_of(self, fitted: Fitted) -> tuple[float, float]:
        """Return the width and the height of fitted lines, in mm."""
        width = max((self.setter.width(line, fitted.type) for line in fitted.lines), default=0)
        return width, len(fitted.lines) * leading(fitted.type)

    def can_print(self, name: str, where: Position | None = None) -> bool:
        """Whether the fonts have every letter of a name. If not, a warning says it is left out."""
        self.setter.width(name, Type(SMALLEST))
        return self.warnings.check_name(name, where or NOWHERE)


def _start(text: str) -> str:
    """Return the start of a text, for a message."""
    text = without_direction_marks(single_spaced(text[:1000]))
    return text if len(text) <= 40 else text[:39] + "…"


def _open_fonts(given: Sequence[GivenFile], title_font: NamedFile | None) -> Fonts:
    """Read and check the fonts. Raises `OptionError` for one that cannot be used."""
    if title_font:
        _check_font(title_font.content, title_font.where)
    return Fonts(list(map(_font_content, given)), title_font.content if title_font else None)


def _font_content(file: GivenFile) -> bytes:
    where = Position(str(file))
    try:
        content = read_at_most(file, _MOST_FONT_BYTES)
    except OSError as failure:
        raise OptionError(error("font-unreadable", where, reason=reason_for(failure))) from None
    _check_font(content if len(content) <= _MOST_FONT_BYTES else b"", where)
    return content


def _check_font(content: bytes, where: Position) -> None:
    from sc_print.page.text.outlines import read_font

    try:
        read_font(content)
    except FontError as failure:
        problem = Phrase(f"font-problem.{failure.cause}")
        raise OptionError(error("font-unusable", where, problem=problem)) from None
