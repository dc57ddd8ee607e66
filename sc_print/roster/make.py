"""`make_class`, the one check of a class, whether from a file, the studio or Python."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from sc_print import limits
from sc_print.inputs.report import Report, listed, shortened
from sc_print.locale import languages
from sc_print.messages import OptionError
from sc_print.options.files import GivenFile, is_inside
from sc_print.options.language_file import read_language
from sc_print.roster.cells import language_of, level_of, without_notes, yes_or_no
from sc_print.roster.model import ClassList, Pupil

_Value = TypeVar("_Value")
_KEYS = ("name", "level", "language", "large_print", "line")
_NOTHING = ("", "-", "–", "—", "☐")
_DAMAGED = re.compile("[?\ufffd]|[ÃÄÅ][\x80-\xbf™šŒ›ˆ‡]")
"""A letter that was lost or garbled before the file was saved."""
_INITIAL = re.compile(r"\((\w\.?|\d\d)\)$")


class _Row(NamedTuple):
    """A pupil's values as text. `number` is the `line`, or else counts the rows from 1."""

    cells: dict[str, str]
    line: int | None
    number: int


def make_class(
    rows: Iterable[object],
    report: Report | None = None,
    catalogues: Sequence[GivenFile] = (),
    folder: Path | None = None,
    *,
    for_game: bool = False,
) -> ClassList:
    """Check a class and return its pupils. Raises `OptionError`.

    A row is a name, or a mapping of `name` and any of `level`, `language`, `large_print` and its
    `line` in a file. A language may name one of `catalogues`, or a catalogue in `folder`. With
    `for_game`, level and language are not read or warned of.
    """
    report = report or Report(None, refusal=OptionError)
    given = [_row(row, number, report) for number, row in enumerate(rows, 1)]
    given = [row for row in given if row.cells["name"]]
    if not given:
        report.stop("no-names")
    if len(given) > limits.COPIES:
        report.stop("too-many-pupils", most=limits.COPIES)

    def language(cell: str) -> str | None:
        file = _catalogue_file(cell, folder, catalogues)
        return _own_language(file, report) if file else language_of(cell)

    def column(key: str, read: Callable[[str], _Value | None]) -> list[_Value | None]:
        return [None] * len(given) if for_game else _column(given, key, read, report)

    pupils = map(
        Pupil,
        _names(given, report),
        [report.where(row.line) for row in given],
        column("level", level_of),
        column("language", language),
        map(bool, _column(given, "large_print", yes_or_no, report)),
    )
    return ClassList(tuple(pupils), tuple(report.messages))


def _row(given: object, number: int, report: Report) -> _Row:
    values = {"name": given} if isinstance(given, str) else given
    if not isinstance(values, Mapping) or "name" not in values or set(values) - set(_KEYS):
        report.stop("names-bad-row", row=shortened(repr(given)), keys=", ".join(_KEYS[:-1]))
    cells = {key: "" if values.get(key) is None else str(values[key]).strip() for key in _KEYS}
    line = int(cells["line"]) if cells["line"].isdecimal() else None
    if len(cells["name"]) > limits.NAME_LENGTH:
        report.stop("names-too-long", line, most=limits.NAME_LENGTH)
    return _Row(cells, line, line or number)


def _names(rows: Sequence[_Row], report: Report) -> list[str]:
    """Return the names as they are printed. One notice shows all that is left off."""
    typed = [unicodedata.normalize("NFC", row.cells["name"]) for row in rows]
    capitals = sum(_has_capitals(without_notes(cell, True)) for cell in typed) > len(typed) / 2
    bare = [without_notes(cell, capitals) for cell in typed]
    times = Counter(bare)
    names, shortened_rows = [], []
    for row, cell, name in zip(rows, typed, bare, strict=True):
        # "Ann (B)" and "Ann (K)" tell two pupils apart.
        if times[name] > 1 and (initial := _INITIAL.search(cell)) and initial[0] not in name:
            name = f"{name} {initial[0]}"
        if name != " ".join(cell.split()):
            shortened_rows.append((name, row))
        if _DAMAGED.search(name):
            report.warn("names-damaged", row.line, name=name)
        names.append(name)
    if shortened_rows:
        named = listed([(f"“{shortened(name, 28)}”", row.number) for name, row in shortened_rows])
        report.notice("names-notes", shortened_rows[0][1].line, rows=named)
    return names


def _has_capitals(name: str) -> bool:
    return any(len(word) > 1 and word.isupper() for word in name.split())


def _column(
    rows: Sequence[_Row], key: str, read: Callable[[str], _Value | None], report: Report
) -> list[_Value | None]:
    """Return each pupil's value for a key. One warning names all that `read` cannot use."""
    values: dict[str, _Value | None] = dict.fromkeys(_NOTHING)
    unusable = []
    for row in rows:
        if (cell := row.cells[key]) not in values:
            values[cell] = read(cell)
            if values[cell] is None:
                unusable.append(row)
    if unusable:
        named = listed([(row.cells[key], row.number) for row in unusable])
        code = f"names-bad-{key.replace('_', '-')}"
        report.warn(code, unusable[0].line, values=named, languages=", ".join(languages()))
    return [values[row.cells[key]] for row in rows]


def _catalogue_file(
    cell: str, folder: Path | None, uploads: Sequence[GivenFile]
) -> GivenFile | None:
    for upload in uploads:
        if cell in (upload.name, upload.name.removesuffix(".json")):
            return upload
    if folder is None or not cell.lower().endswith(".json"):
        return None
    try:
        # Lists are sent between people, so a cell may not lead out of the list's folder.
        path = folder / cell
        return path if is_inside(path, folder) and path.is_file() else None
    except (OSError, ValueError):
        return None


def _own_language(file: GivenFile, report: Report) -> str | None:
    """Return the language in a catalogue file. A broken one's errors become warnings."""
    try:
        return read_language(file)
    except OptionError as refusal:
        report.include(replace(message, level="warning") for message in refusal.messages)
        return None
