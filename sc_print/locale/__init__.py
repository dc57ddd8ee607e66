"""One catalogue a language: `<code>.json` beside this file.

An entry is a `str.format` pattern, or a mapping from plural form to pattern, chosen by the value
`n`. Keys that start with `_` describe the language itself:

- `_name`: its own name for itself;
- `_plural`: for each form but `other`, a regular expression for the numbers that take it;
- `_decimal` and `_thousands`: its separators;
- `_glued`: the words that may not end a line.
"""

from __future__ import annotations

import json
import re
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

_FOLDER = Path(__file__).parent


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

    def __call__(self, key: str | Phrase, /, **values: object) -> str:
        if isinstance(key, Phrase):
            return self(key.key, **key.values)
        if self._fallback and key not in self.entries:
            return self._fallback(key, **values)
        entry = self.entries[key]
        if isinstance(entry, dict):
            entry = entry.get(self._form(values["n"]), entry["other"])
        return self.vformat(entry, (), values)

    def format_field(self, value: object, format_spec: str) -> str:
        """Write one value: a phrase in this language, a number with its separators."""
        if isinstance(value, Phrase):
            return self(value)
        if isinstance(value, int | float):
            marks = {".": self.entries["_decimal"], ",": self.entries["_thousands"]}
            spec = format_spec or ("g" if isinstance(value, float) else "")
            return format(value, spec).translate(str.maketrans(marks))
        return format(value, format_spec)

    def _form(self, number: object) -> str:
        forms: dict[str, str] = self.entries["_plural"]
        return next((f for f, rule in forms.items() if re.fullmatch(rule, str(number))), "other")


def languages() -> list[str]:
    """The codes of all catalogues, English first."""
    codes = (path.stem for path in _FOLDER.glob("*.json"))
    return sorted(codes, key=lambda code: (code != "en", code))


@cache
def catalogue(language: str = "en") -> Catalogue:
    """The catalogue of a language that `languages` lists. What it lacks is said in English."""
    return Catalogue(language, _entries(language), None if language == "en" else catalogue("en"))


def _entries(language: str) -> dict[str, Any]:
    """A language's file, with the drafts laid over it. A draft removes an entry with null."""
    entries: dict[str, Any] = {}
    for path in (_FOLDER / f"{language}.json", *sorted(_FOLDER.glob(f"drafts/*.{language}.json"))):
        entries |= json.loads(path.read_bytes())
    return {key: entry for key, entry in entries.items() if entry is not None}
