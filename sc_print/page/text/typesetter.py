"""Measuring, wrapping and fitting text. Text is never read as markup."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection
from itertools import groupby
from typing import Literal, NamedTuple

from sc_print.page.model import PT, Group, Item, Text
from sc_print.page.text.fonts import Face, TypeWeight, our_face

Align = Literal["left", "centre", "right"]

SMALLEST = 6.0
"""The smallest type that we print, in points."""

_SHARE = {"left": 0, "centre": 0.5, "right": 1}
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")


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


class Typesetter:
    """Sets text in our typeface, with `spare` for other letters.

    A letter that neither has is printed as a question mark, and kept in `missing`.
    """

    def __init__(self, spare: Face | None = None, glued: Collection[str] = ()) -> None:
        self.missing: dict[str, None] = {}
        self._spare = spare
        self._glued = glued
        self._widths: dict[tuple[str, TypeWeight], float] = {}
        self._known: dict[tuple[str, TypeWeight], list[tuple[Face, str, float]]] = {}

    def width(self, text: str, type: Type) -> float:
        """The width of one line, in mm."""
        key = text, type.weight
        if key not in self._widths:
            self._widths[key] = sum(width for _, _, width in self._runs(*key)) * PT
        return self._widths[key] * type.size

    def line(self, text: str, x: float, y: float, type: Type, align: Align = "left") -> Item:
        """One line with its baseline at `y`, and its left end, centre or right end at `x`."""
        if align != "left":
            x -= self.width(text, type) * _SHARE[align]
        items = []
        for face, letters, width in self._runs(text, type.weight):
            items.append(Text(x, y, letters, face, type.size, type.colour))
            x += width * type.size * PT
        return items[0] if len(items) == 1 else Group(items)

    def wrap(self, text: str, width: float, type: Type) -> list[str]:
        """Lines no wider than `width`. A word is broken only if it is wider than a line."""
        space = self.width(" ", type)
        lines: list[str] = []
        for paragraph in text.splitlines():
            used = width
            for word in self._words(paragraph):
                wide = self.width(word, type)
                if used + space + wide <= width:
                    lines[-1] += " " + word
                    used += space + wide
                else:
                    lines += [word] if wide <= width else self._broken(word, width, type)
                    used = self.width(lines[-1], type)
        return lines

    def fit(
        self, text: str, width: float, height: float, type: Type, least: float = SMALLEST
    ) -> Fitted:
        """Shrink, then wrap, then cut `text` until its lines fill at most `height`.

        One line may shrink by a quarter before it is wrapped. Lines stand `leading` apart.
        """
        text = " ".join(text.split())
        least = min(least, type.size)
        size = min(type.size, type.size * width / (self.width(text, type) or 1))
        if size >= max(least, 0.75 * type.size):
            return Fitted([text], type._replace(size=size), False)
        longest = max(self.width(word, type) for word in self._words(text))
        size = max(least, min(type.size, type.size * width / (longest or 1) - 1e-6))
        while True:
            smaller = type._replace(size=size)
            lines = self.wrap(text, width, smaller)
            room = max(1, int(height / leading(smaller) + 1e-6))
            if len(lines) <= room:
                return Fitted(lines, smaller, False)
            if size <= least:
                break
            size = max(least, size * 0.94)
        last = lines[room - 1]
        while last and self.width(last + "…", smaller) > width:
            last = last[:-1]
        return Fitted([*lines[: room - 1], last + "…"], smaller, True)

    def _words(self, text: str) -> list[str]:
        words: list[str] = []
        for word in re.findall(r"(?:\S|\u00a0)+", unicodedata.normalize("NFC", text)):
            if words and words[-1].rpartition(" ")[2].lower() in self._glued:
                words[-1] += " " + word
            else:
                words.append(word)
        return words

    def _broken(self, word: str, width: float, type: Type) -> list[str]:
        parts, used = [""], 0.0
        for letter in word:
            wide = self.width(letter, type)
            if used + wide > width and parts[-1]:
                parts.append("")
                used = 0
            parts[-1] += letter
            used += wide
        return parts

    def _runs(self, text: str, weight: TypeWeight) -> list[tuple[Face, str, float]]:
        runs = self._known.get((text, weight))
        if runs is None:
            ours = our_face(weight)
            if text.isascii() and text.isprintable():
                runs = [(ours, text, ours.width(text))]
            else:
                visible = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
                found = [self._letter(letter, ours) for letter in visible]
                parts = [
                    (face, "".join(letter for _, letter in run))
                    for face, run in groupby(found, key=lambda pair: pair[0])
                ]
                runs = [(face, part, face.width(part)) for face, part in parts]
            self._known[text, weight] = runs
        return runs

    def _letter(self, letter: str, ours: Face) -> tuple[Face, str]:
        if letter.isspace():
            return ours, " "
        for face in (ours, self._spare):
            if face and ord(letter) in face.letters and letter.isprintable():
                return face, letter
        self.missing[letter] = None
        return ours, "?"


def leading(type: Type) -> float:
    """The distance between close-set lines, in mm."""
    return type.size * PT * 1.15
