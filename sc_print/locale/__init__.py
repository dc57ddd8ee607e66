"""One catalogue a language: `<code>.json` beside this file.

An entry is a `str.format` pattern, or a mapping from plural form to pattern, chosen by the value
`n`. A form may also be a number or a range, such as `2` or `3-10`. Keys that start with `_`
describe the language itself. Every language needs all five; any other entry that it lacks is
said in English:

- `_name`: its own name for itself;
- `_plural`: for each form but `other`, a regular expression for the numbers that take it;
- `_decimal` and `_thousands`: its separators;
- `_glued`: the words that may not end a line.
"""

from __future__ import annotations

import json
import re
from copy import copy
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

_FOLDER = Path(__file__).parent
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_FIELD = re.compile("{[^{}]*}")
_COUNTS = re.compile("([0-9]{1,9})(?:-([0-9]{1,9}))?")


class Phrase:
    """Words not yet put into a language. A value may itself be a phrase."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, **{self.values!r})"


class Catalogue(Formatter):
    """The words of one language. Call it with a key and the values that the entry needs."""

    def __init__(
        self, language: str, entries: dict[str, Any], fallback: Catalogue | None = None
    ) -> None:
        self.language = language
        self.entries = entries
        self._fallback = fallback
        self._isolates = False

    def for_pages(self) -> Catalogue:
        """Return this catalogue, but marking where a value starts and ends in right-to-left text.

        Without those invisible marks an Arabic name would turn an English sentence round.
        """
        marking = copy(self)
        marking._isolates = True
        marking._fallback = self._fallback and self._fallback.for_pages()
        return marking

    def __call__(self, key: str | Phrase, /, **values: object) -> str:
        if isinstance(key, Phrase):
            return self(key.key, **key.values)
        if self._fallback and key not in self.entries:
            return self._fallback(key, **values)
        entry = self.entries[key]
        if isinstance(entry, dict):
            entry = entry[self._form(entry, values["n"])]
        if self._isolates and values:
            values = _isolated(entry, values)
        return self.vformat(entry, (), values)

    def text(self, value: object) -> str:
        """Write a phrase or a number in this language. Plain text stays as it is."""
        return self.format_field(value, "")

    def format_field(self, value: object, format_spec: str) -> str:
        """Write one value: a phrase in this language, a number with its separators."""
        if isinstance(value, Phrase):
            return self(value)
        if isinstance(value, int | float):
            marks = {".": self.entries["_decimal"], ",": self.entries["_thousands"]}
            spec = format_spec or ("g" if isinstance(value, float) else "")
            return format(value, spec).translate(str.maketrans(marks))
        return format(value, format_spec)

    def _form(self, entry: dict[str, str], number: object) -> str:
        """Return which of a plural entry's forms goes with this number."""
        for form in entry if isinstance(number, int) else ():
            counts = _COUNTS.fullmatch(form)
            if counts and number in range(int(counts[1]), int(counts[2] or counts[1]) + 1):
                return form
        rules: dict[str, str] = self.entries["_plural"]
        fitting = (form for form, rule in rules.items() if re.fullmatch(rule, str(number)))
        return next((form for form in fitting if form in entry), "other")


def _isolated(pattern: str, values: dict[str, object]) -> dict[str, object]:
    """Put each text value between isolate marks, if the sentence has right-to-left letters."""
    texts = {name: value for name, value in values.items() if isinstance(value, str) and value}
    everything = pattern + "".join(texts.values())
    if everything.isascii() or not _RIGHT_TO_LEFT.search(everything):
        return values
    if not any(letter.isalpha() for letter in _FIELD.sub("", pattern)):
        return values  # With no words of its own, the sentence takes its values' direction.
    return values | {name: f"\u2068{text}\u2069" for name, text in texts.items()}


class OwnLanguage(str):
    """Stands in place of a language's code for one's own catalogue. Its text names the file."""

    @property
    def catalogue(self) -> Catalogue:
        """The words in that file. `options.language_file.LanguageFile` reads them."""
        raise NotImplementedError


def with_minus(value: object) -> str:
    """Write a number, or a text that has numbers, with true minus signs."""
    return re.sub(r"(?<!\w)-(?=\d)", "−", str(value))


def languages() -> list[str]:
    """Return the codes of all catalogues, English first."""
    codes = (path.stem for path in _FOLDER.glob("*.json"))
    return sorted(codes, key=lambda code: (code != "en", code))


def catalogue(language: str = "en") -> Catalogue:
    """Return the catalogue of a code that `languages` lists, or of an `OwnLanguage`."""
    return language.catalogue if isinstance(language, OwnLanguage) else _bundled(language)


@cache
def _bundled(code: str) -> Catalogue:
    """Load a bundled catalogue. What it lacks is said in English."""
    entries = json.loads((_FOLDER / f"{code}.json").read_bytes())
    return Catalogue(code, entries, None if code == "en" else _bundled("en"))
