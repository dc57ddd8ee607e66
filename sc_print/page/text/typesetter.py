"""Measuring, wrapping and fitting text. Text is never read as markup."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING, Literal, NamedTuple

from sc_print.page.layout.shrink import shrinking
from sc_print.page.model import PT, Group, Item, Text
from sc_print.page.text.breaking import fill_lines, letters_of, most_letters, single_spaced, words
from sc_print.page.text.direction import is_right_to_left, open_isolates
from sc_print.page.text.fonts import Run, TypeWeight, our_face
from sc_print.page.text.letters import (
    LEFT_TO_RIGHT_MARK,
    RIGHT_TO_LEFT_MARK,
    cleaned,
    is_plain,
    visible,
)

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
        self.missing: dict[str, None] = {}
        """The letters so far that no font has."""
        self.not_in_title_font: dict[str, None] = {}
        """The letters of titles so far that the title font lacks."""

    @cached_property
    def shaper(self) -> LineShaper:
        """Asking for it loads HarfBuzz."""
        from sc_print.page.text.shaping import LineShaper

        return LineShaper(self.given, self.title, self.missing, self.not_in_title_font)


class Typesetter:
    """Sets text in our typeface, and other letters in `fonts` or in installed fonts.

    A letter that no font has is printed as a question mark. The words in `glued` never end a line.
    """

    def __init__(
        self, fonts: Fonts | None = None, glued: Collection[str] = (), language: str = "en"
    ) -> None:
        self.fonts = fonts or Fonts()
        self._glued, self._language = glued, language
        self._runs_of: dict[tuple[str, TypeWeight], list[Run]] = {}
        self._lines_of: dict[tuple[str, float, Type], list[str]] = {}

    def width(self, text: str, type: Type) -> float:
        """Return the width of one line, in mm."""
        return sum(run.width for run in self._runs(text, type.weight)) * PT * type.size

    def line(self, text: str, x: float, y: float, type: Type, align: Align = "left") -> Item:
        """Set one line with its baseline at `y`, and its left end, centre or right end at `x`."""
        if align != "left":
            x -= self.width(text, type) * ALIGN_SHARE[align]
        items, face = [], our_face(type.weight)
        for run in self._runs(text, type.weight):
            items.append(Text(x, y, run.text, face, type.size, type.colour, run.shaped))
            x += run.width * type.size * PT
        return items[0] if len(items) == 1 else Group(items)

    def wrap(self, text: str, width: float, type: Type) -> list[str]:
        """Return lines no wider than `width`. A word is broken only if it is wider than a line."""
        key = text, width, type
        lines = self._lines_of.get(key) or list(self.wrapped(text, width, type))
        # A class has the same sentences laid out for each of its levels and languages. Shaped
        # lines are not kept, since wrapping them also settles their fonts.
        if key not in self._lines_of and self._is_plain(text, type.weight):
            self._lines_of[key] = lines
        return list(lines)

    def wrapped(self, text: str, width: float, type: Type) -> Iterator[str]:
        """Yield the lines of `wrap`, each worked out only when it is asked for.

        A line starts with an invisible mark if it would else run against its paragraph.
        """
        for paragraph in map(cleaned, text.splitlines()):
            if self._is_plain(paragraph, type.weight):
                measure = partial(self.width, type=type)
                yield from fill_lines(words(paragraph, self._glued), measure, width, type.size)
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
        self._runs_of.pop((text, type.weight), None)  # It may have been a line of another text.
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
        """Yield the lines of a paragraph that needs shaping. They keep its fonts and direction."""
        shaper = self.fonts.shaper
        fonts = shaper.fonts_for(paragraph, type.weight, self._language)
        backwards = is_right_to_left(paragraph)

        @cache
        def measure(text: str) -> float:
            runs = shaper.runs(text, type.weight, self._language, fonts)
            return sum(run.width for run in runs) * PT * type.size

        isolates = ""
        for line in fill_lines(words(paragraph, self._glued), measure, width, type.size):
            line = isolates + line
            isolates = open_isolates(line)
            if is_right_to_left(line) != backwards:
                line = (RIGHT_TO_LEFT_MARK if backwards else LEFT_TO_RIGHT_MARK) + line
            self._runs_of[line, type.weight] = self._new_runs(line, type.weight, fonts)
            yield line

    def _runs(self, text: str, weight: TypeWeight) -> list[Run]:
        if (text, weight) not in self._runs_of:
            self._runs_of[text, weight] = self._new_runs(cleaned(text), weight, None)
        return self._runs_of[text, weight]

    def _new_runs(self, line: str, weight: TypeWeight, fonts: FontsByScript | None) -> list[Run]:
        """Set a cleaned line in its paragraph's `fonts`, or with None in fonts of its own."""
        if self._is_plain(line, weight):
            line = _SPACE.sub(" ", visible(line))
            return [Run(line, our_face(weight).width(line))]
        if fonts is None:
            fonts = self.fonts.shaper.fonts_for(line, weight, self._language)
        return self.fonts.shaper.runs(line, weight, self._language, fonts)


def leading(type: Type) -> float:
    """Return the distance between close-set lines, in mm."""
    return type.size * PT * 1.15


def _room(height: float, type: Type) -> int:
    """Count the lines that fit a height; always at least one."""
    return max(1, int(height / leading(type) + 1e-6))
