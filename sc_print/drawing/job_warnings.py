"""The warnings that come up while a job's pages are drawn."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from sc_print.deck.theme import NamedFile
from sc_print.drawing.theme import ThemePicture
from sc_print.messages import NOWHERE, Message, Position, warning
from sc_print.page.text.letters import cleaned
from sc_print.page.text.typesetter import Fonts

_LEAST_DPI = 150
"""A picture printed at fewer dots per inch than this gets a warning."""
_LETTERS_NAMED = 20
_SCRIPT_IN_NAME = re.compile(
    "(.+?) (?:CAPITAL |SMALL )?(?:LETTER|SYLLAB|VOWEL|CONSONANT|CHARACTER|DIGIT|SIGN )"
)


class JobWarnings:
    """Collects one job's warnings, each once.

    Letters that no font has are traced to the place where they were typed, and a coarse picture
    is reported at the largest size at which it is printed.
    """

    def __init__(self, fonts: Fonts, title_font: NamedFile | None) -> None:
        self._fonts, self._title_font = fonts, title_font
        self._added: dict[Message, None] = {}
        self._coarse: dict[str, tuple[float, Message]] = {}
        self._sources: dict[str, Position] = {}
        self._left_out: dict[tuple[str, Position], list[str]] = {}

    def add(self, message: Message) -> None:
        """Keep a warning."""
        self._added[message] = None

    def note_dpi(self, picture: ThemePicture, dpi: float) -> None:
        """Remember a resolution at which a picture is printed, if it is too low."""
        image, name, where = picture
        if round(dpi) < _LEAST_DPI and (name not in self._coarse or dpi < self._coarse[name][0]):
            width, height = (ceil(n * _LEAST_DPI / dpi) for n in (image.width, image.height))
            sizes = {"dpi": round(dpi), "width": width, "height": height}
            self._coarse[name] = dpi, warning("picture-coarse", where, name=name, **sizes)

    def note_source(self, text: str, where: Position) -> None:
        """Remember where a text was typed."""
        if not (text.isascii() and text.isprintable()):
            self._sources.setdefault(text, where)

    def check_name(self, name: str, where: Position) -> bool:
        """Tell whether a name that has been measured can be printed. If not, it gets a warning."""
        lacking = self._lacking(name)
        if lacking and (where != NOWHERE or all(name != known for known, _ in self._left_out)):
            self._left_out.pop((name, NOWHERE), None)
            self._left_out[name, where] = lacking
        return not lacking

    def messages(self) -> list[Message]:
        """Return the warnings so far."""
        coarse = [message for _, message in self._coarse.values()]
        return [*self._added, *coarse, *self._about_letters()]

    def _about_letters(self) -> list[Message]:
        """Warn of each name that is left out, and of the first use of other missing letters."""
        found = []
        unplaced = dict.fromkeys(self._fonts.missing)
        for (name, where), lacking in self._left_out.items():
            left_out = warning("name-left-out", where, name=name, font=_font_for(lacking[0]))
            found.append(replace(left_out, code="missing-letter"))
        named = {name for name, _ in self._left_out}
        told = {letter for lacking in self._left_out.values() for letter in lacking}
        for text, where in self._sources.items() if unplaced else ():
            if text not in named and (lacking := [c for c in self._lacking(text) if c in unplaced]):
                found.append(_missing(lacking, where))
                unplaced = {letter: None for letter in unplaced if letter not in lacking}
        if others := [letter for letter in unplaced if letter not in told]:
            found.append(_missing(others, NOWHERE))
        if self._title_font and (letters := list(self._fonts.not_in_title_font)):
            values = {"name": self._title_font.path, "letters": _listed(letters)}
            found.append(warning("title-font-lacks", self._title_font.where, **values))
        return found

    def _lacking(self, text: str) -> list[str]:
        missing = self._fonts.missing
        return [c for c in dict.fromkeys(cleaned(text)) if c in missing] if missing else []


def _missing(letters: Sequence[str], where: Position) -> Message:
    values = {"letters": _listed(letters), "font": _font_for(letters[0])}
    return warning("missing-letter", where, n=len(letters), **values)


def _listed(letters: Sequence[str]) -> str:
    names = [f"{c * c.isprintable()} (U+{ord(c):04X})".lstrip() for c in letters[:_LETTERS_NAMED]]
    return ", ".join(names) + (", …" if len(letters) > _LETTERS_NAMED else "")


def _font_for(letter: str) -> str:
    """Name a free font that is likely to have this letter."""
    name = unicodedata.name(letter, "")
    if name.startswith(("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH")):
        return "Noto Sans CJK"
    if unicodedata.category(letter) == "So":
        is_emoji = letter >= "\U0001f1e6" or "\u2600" <= letter <= "\u27bf"
        return "Noto Emoji" if is_emoji else "Noto Sans Symbols 2"
    script = _SCRIPT_IN_NAME.match(name)
    if not script or script[1].startswith(("LATIN", "GREEK", "CYRILLIC", "MODIFIER")):
        return "Noto Sans"
    return "Noto Sans " + script[1].title().replace("Canadian", "Canadian Aboriginal")
