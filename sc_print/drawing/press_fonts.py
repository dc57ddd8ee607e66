"""Opening a job's font files, and warning about letters that no font has."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from sc_print.locale import Phrase
from sc_print.messages import NOWHERE, Message, OptionError, Position, error, warning
from sc_print.options.files import GivenFile, read_at_most
from sc_print.page.text.fonts import FontError
from sc_print.page.text.letters import cleaned
from sc_print.page.text.typesetter import Fonts

if TYPE_CHECKING:
    from sc_print.deck.theme import NamedFile

_MOST_BYTES = 200_000_000
"""The largest collections of Chinese, Japanese and Korean fonts have about 170 MB."""
_LETTERS_NAMED = 20
_SCRIPT_IN_NAME = re.compile(
    "(.+?) (?:CAPITAL |SMALL )?(?:LETTER|SYLLAB|VOWEL|CONSONANT|CHARACTER|DIGIT|SIGN )"
)


def job_fonts(given: Sequence[GivenFile], title_font: NamedFile | None) -> Fonts:
    """The fonts of `--font` and of the theme. Raises `OptionError` for one that cannot be used."""
    if title_font:
        _check(title_font.content, title_font.where)
    return Fonts([_content(file) for file in given], title_font.content if title_font else None)


def _content(file: GivenFile) -> bytes:
    where = Position(str(file))
    try:
        content = read_at_most(file, _MOST_BYTES)
    except OSError as failure:
        reason = (failure.strerror or "").lower()
        raise OptionError(error("font-unreadable", where, reason=reason)) from None
    _check(content if len(content) <= _MOST_BYTES else b"", where)
    return content


def _check(content: bytes, where: Position) -> None:
    from sc_print.page.text.outlines import read_font

    try:
        read_font(content)
    except FontError as failure:
        problem = Phrase(f"font-problem.{failure.cause}")
        raise OptionError(error("font-unusable", where, problem=problem)) from None


class LetterWarnings:
    """Traces the letters that could not be printed to the places where people typed them."""

    def __init__(self, fonts: Fonts, title_font: NamedFile | None) -> None:
        self._fonts, self._title_font = fonts, title_font
        self._sources: dict[str, Position] = {}
        self._left_out: dict[tuple[str, Position], list[str]] = {}

    def note_source(self, text: str, where: Position) -> None:
        """Remember where a text was typed."""
        if not (text.isascii() and text.isprintable()):
            self._sources.setdefault(text, where)

    def check_name(self, name: str, where: Position) -> bool:
        """Whether a name that has been measured can be printed. If not, it gets a warning."""
        lacking = self._lacking(name)
        if lacking and (where != NOWHERE or all(name != known for known, _ in self._left_out)):
            self._left_out.pop((name, NOWHERE), None)
            self._left_out[name, where] = lacking
        return not lacking

    def messages(self) -> list[Message]:
        """A warning for each name that is left out, and one for the first use of other letters."""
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
    """The name of a free font that is likely to have this letter."""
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
