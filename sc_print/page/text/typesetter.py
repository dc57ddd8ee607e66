"""Measuring, wrapping and fitting text. Text is never read as markup."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Literal, NamedTuple

from sc_print.page.layout.shrink import shrinking
from sc_print.page.model import PT, Group, Item, Text
from sc_print.page.text.breaking import letters_of, single_spaced, words
from sc_print.page.text.direction import is_right_to_left, open_isolates
from sc_print.page.text.fonts import Run, TypeWeight, our_face
from sc_print.page.text.letters import (
    LEFT_TO_RIGHT_MARK,
    RIGHT_TO_LEFT_MARK,
    cleaned,
    is_plain,
    visible,
)
from sc_print.page.text.wrapping import LineFiller, most_letters

if TYPE_CHECKING:
    from sc_print.page.text.shaping import FontsByScript, LineShaper

Align = Literal["left", "centre", "right"]

SMALLEST = 6.0
"""The smallest type that we print, in points."""
ALIGN_SHARE = {"left": 0, "centre": 0.5, "right": 1}
"""How much of a line's width lies to the left of the point that it is aligned to."""

_SPACE = re.compile(r"\s")


class Type(NamedTuple):
    """How letters look. `size` is in points."""

    size: float
    weight: TypeWeight = "regular"
    colour: str = "#000000"


class Fitted(NamedTuple):
    """Lines that fit their room at this type; `cut` if some text had to be left out."""

    lines: list[str]
    type: Type
    cut: bool


class Fonts:
    """The contents of one job's usable font files, and the shaper, once any text needs it."""

    def __init__(self, given: Sequence[bytes] = (), title: bytes | None = None) -> None:
        self.given, self.title = given, title
        self._shaper: LineShaper | None = None

    @property
    def missing(self) -> Collection[str]:
        """The letters so far that no font has."""
        return self._shaper.missing if self._shaper else ()

    @property
    def not_in_title_font(self) -> Collection[str]:
        """The letters of titles so far that the title font lacks."""
        return self._shaper.not_in_title_font if self._shaper else ()

    @property
    def shaper(self) -> LineShaper:
        """Asking for it loads HarfBuzz."""
        if self._shaper is None:
            from sc_print.page.text.shaping import LineShaper

            self._shaper = LineShaper(self.given, self.title)
        return self._shaper


class Typesetter:
    """Sets text in our typeface, and other letters in `fonts` or in installed fonts.

    A letter that no font has is printed as a question mark. The words in `glued` never end a line.
    """

    def __init__(
        self, fonts: Fonts | None = None, glued: Collection[str] = (), language: str = "en"
    ) -> None:
        self.fonts = fonts or Fonts()
        self._glued, self._language = glued, language
        self._widths: dict[tuple[str, TypeWeight], float] = {}
        self._runs_of: dict[tuple[str, TypeWeight], list[Run]] = {}
        self._fonts_of_line: dict[tuple[str, TypeWeight], FontsByScript | None] = {}
        self._plain_lines: dict[tuple[str, float, float, TypeWeight], tuple[str, ...]] = {}

    def width(self, text: str, type: Type) -> float:
        """The width of one line, in mm."""
        key = text, type.weight
        if key not in self._widths:
            self._widths[key] = sum(run.width for run in self._runs(*key)) * PT
        return self._widths[key] * type.size

    def line(self, text: str, x: float, y: float, type: Type, align: Align = "left") -> Item:
        """One line with its baseline at `y`, and its left end, centre or right end at `x`."""
        if align != "left":
            x -= self.width(text, type) * ALIGN_SHARE[align]
        items, face = [], our_face(type.weight)
        for run in self._runs(text, type.weight):
            items.append(Text(x, y, run.text, face, type.size, type.colour, run.shaped))
            x += run.width * type.size * PT
        return items[0] if len(items) == 1 else Group(items)

    def wrap(self, text: str, width: float, type: Type) -> list[str]:
        """Lines no wider than `width`. A word is broken only if it is wider than a line."""
        key = text, width, type.size, type.weight
        if key in self._plain_lines:
            return list(self._plain_lines[key])
        lines = list(self.wrapped(text, width, type))
        # Wrapping other text also settles its lines' fonts, so that is done each time.
        if self._is_plain(cleaned(text), type.weight):
            self._plain_lines[key] = tuple(lines)
        return lines

    def wrapped(self, text: str, width: float, type: Type) -> Iterator[str]:
        """The lines of `wrap`, each worked out only when it is asked for.

        A line starts with an invisible mark if it would else run against its paragraph.
        """
        for paragraph in map(cleaned, text.splitlines()):
            if self._is_plain(paragraph, type.weight):
                filler = LineFiller(lambda text: self.width(text, type), width, type.size)
                yield from filler.lines(words(paragraph, self._glued))
            else:
                yield from self._shaped_lines(paragraph, width, type)

    def fit(
        self, text: str, width: float, height: float, type: Type, least: float = SMALLEST
    ) -> Fitted:
        """Shrink, then wrap, then cut `text` until its lines fill at most `height`.

        One line may shrink by a quarter before it is wrapped. Lines stand `leading` apart.
        """
        least = min(least, type.size)
        smallest = type._replace(size=least)
        most = _room(height, smallest) * (most_letters(width, least) + 1)
        text = single_spaced(cleaned(text))[:most]
        self._set_fonts(text, type.weight, None)
        size = min(type.size, type.size * width / (self.width(text, type) or 1))
        if size >= max(least, 0.75 * type.size):
            return Fitted([text], type._replace(size=size), False)
        parts = words(text, self._glued)
        longest = max((self.width(word.rstrip(" "), type) for word in parts), default=0)
        start = max(least, min(type.size, type.size * width / (longest or 1) - 1e-6))
        for size in shrinking(start, least, 0.94):
            smaller = type._replace(size=size)
            room = _room(height, smaller)
            lines = list(islice(self.wrapped(text, width, smaller), room + 1))
            if len(lines) <= room:
                return Fitted(lines, smaller, False)
        last = list(letters_of(lines[room - 1]))
        while last and self.width("".join(last) + "…", smallest) > width:
            last.pop()
        return Fitted([*lines[: room - 1], "".join(last) + "…"], smallest, True)

    def _is_plain(self, text: str, weight: TypeWeight) -> bool:
        return is_plain(text) and not (weight == "title" and self.fonts.title)

    def _shaped_lines(self, paragraph: str, width: float, type: Type) -> Iterator[str]:
        """The lines of a paragraph that needs shaping. They keep its fonts and its direction."""
        shaper = self.fonts.shaper
        fonts = shaper.fonts_for(paragraph, type.weight, self._language)
        backwards = is_right_to_left(paragraph)

        @cache
        def measure(text: str) -> float:
            runs = shaper.runs(text, type.weight, self._language, fonts)
            return sum(run.width for run in runs) * PT * type.size

        isolates = ""
        for line in LineFiller(measure, width, type.size).lines(words(paragraph, self._glued)):
            line = isolates + line
            isolates = open_isolates(line)
            if is_right_to_left(line) != backwards:
                line = (RIGHT_TO_LEFT_MARK if backwards else LEFT_TO_RIGHT_MARK) + line
            self._set_fonts(line, type.weight, fonts)
            yield line

    def _set_fonts(self, line: str, weight: TypeWeight, fonts: FontsByScript | None) -> None:
        """Set a line in its paragraph's fonts from here on, or with None in fonts of its own."""
        key = line, weight
        if self._fonts_of_line.get(key) != fonts:
            self._fonts_of_line[key] = fonts
            self._widths.pop(key, None)
            self._runs_of.pop(key, None)

    def _runs(self, text: str, weight: TypeWeight) -> list[Run]:
        runs = self._runs_of.get((text, weight))
        if runs is None:
            line = cleaned(text)
            if self._is_plain(line, weight):
                line = _SPACE.sub(" ", visible(line))
                runs = [Run(line, our_face(weight).width(line))]
            else:
                shaper = self.fonts.shaper
                fonts = self._fonts_of_line.get((text, weight))
                if fonts is None:
                    fonts = shaper.fonts_for(line, weight, self._language)
                runs = shaper.runs(line, weight, self._language, fonts)
            self._runs_of[text, weight] = runs
        return runs


def leading(type: Type) -> float:
    """The distance between close-set lines, in mm."""
    return type.size * PT * 1.15


def _room(height: float, type: Type) -> int:
    """How many lines fit a height; always at least one."""
    return max(1, int(height / leading(type) + 1e-6))
