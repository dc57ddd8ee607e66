"""A person's own catalogue: reading and checking one, and the text to start one from.

The file is not trusted. An entry may use only the values and number formats of the English one,
so it cannot reach into objects or ask for a huge width, and it brings no regular expression.
"""

import json
import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from string import Formatter
from typing import Any

from sc_print.inputs.report import Report
from sc_print.locale import Catalogue, Phrase, catalogue, languages

MOST_BYTES = 1_000_000

_LONGEST_ENTRY = 2000
_MOST_PROBLEMS = 20
_MOST_UNKNOWN = 5
_NOT_ON_PAGES = (
    "message.",
    "studio.",
    "value.",
    "deck.",
    "file-kind.",
    "write.",
    "headings.",
    "place",
)
_SETTINGS = {
    "_name": "[^\x00-\x1f]{1,60}",
    "_code": "[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}",
    "_decimal": "[^\x00-\x1f0-9]",
    "_thousands": "[^\x00-\x1f0-9]?",
}
"""What each setting that is one text must look like."""
_FORM = re.compile("zero|one|two|few|many|other|[0-9]{1,9}(-[0-9]{1,9})?")
_KEY = re.compile(r'"((?:[^"\\\n]|\\.)*)"(\s*:)?')
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class _Refused(ValueError):
    def __init__(self, cause: str, /, **values: object) -> None:
        self.cause = Phrase(f"language-problem.{cause}", **values)


def is_on_pages(key: str) -> bool:
    """Whether an entry is printed, and so is not only for the terminal, the studio or files."""
    return not key.startswith(("_", *_NOT_ON_PAGES)) and "-problem." not in key


def starter_text(base: str) -> str:
    """Write a catalogue to translate: everything that `base` prints, with the worksheets first."""
    words = catalogue(base).entries
    keys = sorted(filter(is_on_pages, words), key=lambda key: not key.startswith("handout."))
    entries = {"_name": "", "_code": "", "_from": base} | {key: words[key] for key in keys}
    lines = (
        f'  "{key}": {json.dumps(entry, ensure_ascii=False)}' for key, entry in entries.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read_catalogue(text: str, name: str, report: Report) -> Catalogue:
    """Check a catalogue's text, and return its words. Use them only if `report` has no errors.

    `name` is the language's name if the file gives none.
    """
    report.lines = [line.rstrip() for line in text.split("\n")]
    given, lines = _parse(text, report), _lines_of_keys(text)
    own: dict[str, Any] = {}
    unknown = []
    for key, entry in given.items():
        earlier = lines.get(key, [])
        line = earlier.pop() if earlier else None
        try:
            if key not in catalogue().entries and key not in ("_code", "_from"):
                unknown.append((key, line))
            elif entry not in ("", None) and (key.startswith("_") or is_on_pages(key)):
                own[key] = _setting(key, entry) if key.startswith("_") else _entry(key, entry)
                if earlier:
                    raise _Refused("key-twice", key=key, line=earlier[0])
        except _Refused as refused:
            if report.errors < _MOST_PROBLEMS:
                report.error("language-file", line, problem=refused.cause)
    # A catalogue that was right for an earlier release may have entries that are printed no more.
    for key, line in unknown[:_MOST_UNKNOWN]:
        report.notice("language-entry", line, problem=_unknown_key(key))
    if not report.errors and not any(map(is_on_pages, own)):
        report.error("language-file", problem=Phrase("language-problem.nothing-known"))

    base = catalogue(own.get("_from", "en"))
    # A plural entry of the base is left to it, to be chosen by the base's own rules.
    taken = {key: e for key, e in base.entries.items() if key[0] == "_" or isinstance(e, str)}
    return Catalogue(own.get("_code", "und"), taken | {"_name": name} | own, base)


def _parse(text: str, report: Report) -> dict[str, object]:
    """Return the JSON object in `text`, or refuse the file."""
    try:
        given = json.loads(text)
    except json.JSONDecodeError as failure:
        line, cause = _syntax_problem(text, failure)
        report.stop("language-file", line, problem=Phrase(f"language-problem.{cause}"))
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        report.stop("language-file", problem=Phrase("language-problem.not-a-catalogue"))
    return given


def _syntax_problem(text: str, failure: json.JSONDecodeError) -> tuple[int, str]:
    """Return the line and the cause. JSON notices a missing or spare comma only on a later line."""
    before, after = text[: failure.pos].rstrip(), text[failure.pos :].lstrip()
    line_before = before.count("\n") + 1
    if "trailing comma" in failure.msg or (before.endswith(",") and after.startswith("}")):
        return failure.lineno if after.startswith(",") else line_before, "spare-comma"
    if "','" in failure.msg and after.startswith('"') and line_before < failure.lineno:
        return line_before, "missing-comma"
    return failure.lineno, "syntax"


def _lines_of_keys(text: str) -> dict[str, list[int]]:
    lines: dict[str, list[int]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        for found in _KEY.finditer(line):
            if found[2]:
                lines.setdefault(found[1], []).append(number)
    return lines


def _unknown_key(key: str) -> Phrase:
    key = _UNPRINTABLE.sub("?", key[:60])
    for near in get_close_matches(key, catalogue().entries, 1, 0.8):
        return Phrase("language-problem.misspelt-key", key=key, near=near)
    return Phrase("language-problem.unknown-key", key=key)


def _setting(key: str, value: object) -> object:
    if key == "_from":
        if value not in languages():
            raise _Refused("bad-base", choices=", ".join(languages()))
    elif key == "_plural":
        if value not in [catalogue(code).entries[key] for code in languages()]:
            raise _Refused("own-plural-rules")
    elif key == "_glued":
        if not isinstance(value, list) or not all(isinstance(word, str) for word in value):
            raise _Refused("bad-glued")
        return frozenset(word.lower() for word in value)
    elif not isinstance(value, str) or not re.fullmatch(_SETTINGS.get(key, ""), value):
        raise _Refused("bad-code" if key == "_code" else "bad-setting", key=key)
    return value


def _entry(key: str, entry: object) -> object:
    english = catalogue().entries[key]
    formats: dict[str, set[str]] = {"n": {""}} if isinstance(english, dict) else {}
    for pattern in english.values() if isinstance(english, dict) else [english]:
        for field, spec in _fields(key, pattern):
            formats.setdefault(field, {""}).add(spec)
    if isinstance(entry, dict):
        if "n" not in formats:
            raise _Refused("no-plural", key=key)
        if "other" not in entry or not all(map(_FORM.fullmatch, entry)):
            raise _Refused("bad-forms", key=key)
    for pattern in entry.values() if isinstance(entry, dict) else [entry]:
        if not isinstance(pattern, str) or not _is_printable(pattern):
            raise _Refused("not-text", key=key)
        if len(pattern) > _LONGEST_ENTRY:
            raise _Refused("too-long", key=key, most=_LONGEST_ENTRY)
        for field, spec in _fields(key, pattern):
            if spec not in formats.get(field, ()):
                written = "{" + (f"{field}:{spec}" if spec else field)[:40] + "}"
                if not formats:
                    raise _Refused("no-values", key=key, field=written)
                known = ", ".join("{" + name + "}" for name in formats)
                raise _Refused("unknown-value", key=key, field=written, fields=known)
    return entry


def _is_printable(pattern: str) -> bool:
    is_visible = any(unicodedata.category(letter)[0] in "LNPS" for letter in pattern)
    return is_visible and not _UNPRINTABLE.search(pattern)


def _fields(key: str, pattern: str) -> Iterator[tuple[str, str]]:
    """Yield the name and the format of each value in a pattern."""
    try:
        parts = list(Formatter().parse(pattern))
    except ValueError:
        raise _Refused("lone-brace", key=key) from None
    for _, field, spec, conversion in parts:
        if field is not None:
            yield field + (f"!{conversion}" if conversion else ""), spec or ""
