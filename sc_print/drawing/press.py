"""What every page is made with: a language, an ink, type, and a place for warnings."""

from __future__ import annotations

import unicodedata
from copy import copy
from math import ceil
from pathlib import Path

from sc_print.drawing.ink import Ink
from sc_print.drawing.theme import Theme
from sc_print.locale import catalogue
from sc_print.messages import Message, OptionError, Where, error, warning
from sc_print.options.look import LookOptions
from sc_print.page.image import Image
from sc_print.page.model import PT, Box, Group, Item, Picture
from sc_print.page.text.fonts import CAP_HEIGHT, Face, TypeWeight, own_face
from sc_print.page.text.typesetter import SMALLEST, Align, Fitted, Type, Typesetter, leading

_LETTERS_NAMED = 20
_LEAST_DPI = 150
_NOWHERE: Where = (None, None, None)


class Press:
    """One job's `say` (its catalogue), `ink` and `setter`."""

    def __init__(self, options: LookOptions, theme: Theme | None = None) -> None:
        self.language = options.lang
        self.say = catalogue(options.lang)
        self.ink = Ink(options.ink, theme)
        spare = _spare_face(options.font) if options.font else None
        self.setter = Typesetter(spare, self.say.entries["_glued"])
        self._warnings: dict[Message, None] = {}
        self._least_dpi: dict[str, float] = {}
        self._coarse: dict[str, Message] = {}
        self._users_texts: dict[str, Where] = {}

    def in_language(self, language: str) -> Press:
        """A press that speaks another language, and shares this one's ink, fonts and warnings."""
        other = copy(self)
        other.language, other.say = language, catalogue(language)
        return other

    def type(self, size: float, weight: TypeWeight = "regular", colour: str | None = None) -> Type:
        """Type of this size, but never too small to print; dark unless it has a colour."""
        return Type(max(size, SMALLEST), weight, colour or self.ink.dark)

    def text(self, text: str, x: float, y: float, type: Type, align: Align = "left") -> Item:
        """One line with its baseline at `y`."""
        return self.setter.line(text, x, y, type, align)

    def centred(self, text: str, x: float, y: float, type: Type, align: Align = "centre") -> Item:
        """One line whose capitals have their middle at `y`."""
        return self.setter.line(text, x, y + CAP_HEIGHT * type.size * PT / 2, type, align)

    def paragraph(
        self, text: str, x: float, y: float, width: float, type: Type, align: Align = "left"
    ) -> tuple[list[Item], float]:
        """Wrapped text with its top at `y`, and the y of its bottom."""
        step = type.size * PT * 1.26
        x += {"left": 0, "centre": width / 2, "right": width}[align]
        lines = self.setter.wrap(text, width, type)
        items = [
            self.text(line, x, y + step * (number + 0.76), type, align)
            for number, line in enumerate(lines)
        ]
        return items, y + step * len(lines)

    def fit(
        self,
        text: str,
        width: float,
        height: float,
        type: Type,
        where: Where | None = None,
        least: float = SMALLEST,
    ) -> Fitted:
        """Shrink, wrap and at last cut text, with a warning. `where` is where it was typed."""
        place = where or (None, None, None)
        self.typed(text, place)
        fitted = self.setter.fit(text, width, height, type, least)
        if fitted.cut:
            self.warn(warning("text-cut", place, text=_start(text)))
        return fitted

    def label(
        self,
        text: str,
        box: Box,
        type: Type,
        align: Align = "left",
        where: Where | None = None,
        down: float = 0.5,
        least: float = SMALLEST,
    ) -> list[Item]:
        """Text of any length, fitted into `box`: at its top if `down` is 0, its bottom if 1."""
        return self.set(self.fit(text, box.width, box.height, type, where, least), box, align, down)

    def set(self, fitted: Fitted, box: Box, align: Align = "left", down: float = 0.5) -> list[Item]:
        """Fitted lines, placed in `box`."""
        step = leading(fitted.type)
        top = box.y + (box.height - step * len(fitted.lines)) * down
        x = {"left": box.x, "centre": box.centre[0], "right": box.right}[align]
        return [
            self.centred(line, x, top + step * (number + 0.5), fitted.type, align)
            for number, line in enumerate(fitted.lines)
        ]

    def picture(
        self, image: Image, box: Box, *, cover: bool, name: str, where: Where | None = None
    ) -> Item:
        """An image in its own proportions: cropped to `cover` the box, or else whole within it.

        If it will look coarse, a warning gives its `name` and `where` it was asked for.
        """
        scale = (max if cover else min)(box.width / image.width, box.height / image.height)
        spare = (box.width - image.width * scale) / 2, (box.height - image.height * scale) / 2
        picture = Picture(image, box.inset(*spare), grey=not self.ink.coloured)
        if round(picture.dpi) < _LEAST_DPI and picture.dpi < self._least_dpi.get(name, _LEAST_DPI):
            self._least_dpi[name] = picture.dpi
            width, height = (
                ceil(n * _LEAST_DPI / picture.dpi) for n in (image.width, image.height)
            )
            sizes = {"dpi": round(picture.dpi), "width": width, "height": height}
            self._coarse[name] = warning("picture-coarse", where or _NOWHERE, name=name, **sizes)
        return Group((picture,), clip=box) if cover else picture

    def can_print(self, text: str, where: Where | None = None) -> bool:
        """Whether the fonts have every letter of `text`. If not, a warning says what to install."""
        self.typed(text, where or _NOWHERE)
        self.setter.width(text, Type(SMALLEST))
        return self.setter.missing.keys().isdisjoint(unicodedata.normalize("NFC", text))

    def typed(self, text: str, where: Where) -> None:
        """Remember where a person typed `text`, for warnings about its letters."""
        if not (text.isascii() and text.isprintable()):
            self._users_texts.setdefault(unicodedata.normalize("NFC", text), where)

    def warn(self, message: Message) -> None:
        """Keep a warning, once."""
        self._warnings[message] = None

    def messages(self) -> list[Message]:
        """The warnings so far, with those about letters that did not print as typed."""
        found = [*self._warnings, *self._coarse.values()]
        missing = dict(self.setter.missing)
        for text, where in self._users_texts.items():
            if lacking := [letter for letter in dict.fromkeys(text) if letter in missing]:
                found.append(_missing_letters(lacking, where))
                for letter in lacking:
                    del missing[letter]
            if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
                found.append(warning("right-to-left", where, text=_start(text)))
        if missing:
            found.append(_missing_letters(list(missing), (None, None, None)))
        return found


def _start(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 40 else text[:39] + "…"


def _missing_letters(letters: list[str], where: Where) -> Message:
    names = [f"{letter} (U+{ord(letter):04X})" for letter in letters[:_LETTERS_NAMED]]
    more = ", …" if len(letters) > _LETTERS_NAMED else ""
    return warning("missing-letter", where, n=len(letters), letters=", ".join(names) + more)


def _spare_face(path: Path) -> Face:
    where = (str(path), None, None)
    try:
        return own_face(path)
    except OSError as failure:
        reason = (failure.strerror or "").lower()
        raise OptionError(error("font-unreadable", where, reason=reason)) from None
    except ValueError:
        raise OptionError(error("font-unusable", where)) from None
