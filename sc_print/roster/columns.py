"""Finding the names among the columns of a class list."""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from sc_print.inputs.headings import folded, words
from sc_print.inputs.report import Report
from sc_print.inputs.tables import Table, TableRow
from sc_print.roster.header import by_heading, is_number
from sc_print.roster.headings import (
    NAME_PARTS,
    Meaning,
    known,
    like_a_name,
    meaning,
    says,
)
from sc_print.roster.notes import without_notes

_COLUMNS_NAMED = 12
_ROWS_JUDGED = 200
_WAYS: tuple[tuple[Meaning, ...], ...] = (
    ("first", "last"),
    ("name", "last"),
    ("preferred", "last"),
    ("whole",),
    ("first", "name"),
    ("name",),
    ("first",),
    ("preferred",),
    ("last",),
)
"""The columns that make up a name, the best first."""
_BULLET = re.compile(r"(\d{1,4}[.)]?\s+|\d{1,4}[.)]|[-–•*·]\s*)(?=[^\W\d])")
_CHINESE_OR_KOREAN = "\u3400-\u9fff\uf900-\ufaff\uac00-\ud7af\U00020000-\U0003134f"
_EAST_ASIAN = re.compile(f"[{_CHINESE_OR_KOREAN}々\u3040-\u30ff ]+")
_WITHOUT_A_SPACE = re.compile(f"[{_CHINESE_OR_KOREAN}] [{_CHINESE_OR_KOREAN}]{{1,2}}")
_VIETNAMESE = re.compile("[ơư\u1ea0-\u1ef9]")
_SHORTEST_TELLING_HEADING = 7
"""In letters. "Last" and "Family" are in many headings that are not for names."""


class Names(NamedTuple):
    """The name in each row, and the columns that they were taken from."""

    names: list[str]
    columns: list[int]


def find_names(
    header: TableRow | None,
    rows: Sequence[TableRow],
    asked: str | None,
    table: Table,
    report: Report,
) -> Names:
    """Read the columns that `--column` has `asked` for, or else by headings, or else by look."""
    if asked:
        found = joined(rows, _asked_columns(asked, header, rows, report))
    elif header and (headed := _by_headings(header, rows, table, report)):
        found = headed
    else:
        found = joined(rows, _by_look(header, rows[:_ROWS_JUDGED], report))
    return found._replace(names=_without_bullets(found.names))


def joined(rows: Sequence[TableRow], columns: list[int]) -> Names:
    """Join each row's cells in these columns."""
    return Names([_full_name([row.cell(column) for column in columns]) for row in rows], columns)


def _asked_columns(
    asked: str, header: TableRow | None, rows: Sequence[TableRow], report: Report
) -> list[int]:
    """Return the columns that `--column` gives by heading, number or letter."""
    if header and (found := by_heading(header, asked)):
        return found
    width = max(len(row.cells) for row in rows)
    labels = {str(column + 1): column for column in range(width)}
    labels |= {letter: column for column, letter in enumerate(ascii_uppercase[:width])}
    parts = [part.strip().upper() for part in asked.split(",")]
    if not all(part in labels for part in parts):
        report.stop("names-no-such-column", column=asked, columns=_listed(header or rows[0]))
    return [labels[part] for part in parts]


def _by_headings(
    header: TableRow, rows: Sequence[TableRow], table: Table, report: Report
) -> Names | None:
    headed: dict[Meaning | None, list[int]] = {}
    for column, cell in enumerate(header.cells):
        # "Pupil" may also stand over pupils' numbers.
        if meaning(cell) in NAME_PARTS and not all(is_number(r.cell(column) or "0") for r in rows):
            headed.setdefault(meaning(cell), []).append(column)
    guessed = len(headed) == 1 and _find_other_half(headed, header, rows)
    way = next((way for way in _WAYS if all(part in headed for part in way)), None)
    if way is None:
        return None
    if any(len(headed[part]) > 1 for part in way) or (way == ("whole",) and "name" in headed):
        _unclear(header, report)
    columns = {part: found[0] for part, found in headed.items()}
    spanned = _spanned(columns[way[0]], header, table) if len(way) == 1 else []
    if not spanned and len(way) == 1 and _runs_into_next(columns[way[0]], header, rows):
        guessed, spanned = True, [columns[way[0]], columns[way[0]] + 1]
    if spanned:
        found = joined(rows, spanned)
    else:
        family_first = len(way) == 2 and _is_family_first(header, rows, columns[way[1]])
        names = [_name(row, way, columns, family_first) for row in rows]
        found = Names(names, list(columns.values()))
    if guessed:
        report.warn("names-column-guessed", rows[0].line, name=found.names[0])
    elif way == ("last",) and not spanned:
        report.warn("names-only-surnames", header.line)
    return found


def _find_other_half(
    headed: dict[Meaning | None, list[int]], header: TableRow, rows: Sequence[TableRow]
) -> bool:
    """Add to `headed` a column whose heading only contains one for the part that is missing."""
    missing: Meaning = "first" if "last" in headed else "last"
    telling = [phrase for phrase in known(missing) if len(phrase) >= _SHORTEST_TELLING_HEADING]
    for column, cell in enumerate(header.cells if "whole" not in headed else ()):
        about_pupil = meaning(cell) is None and known("adult").isdisjoint(words(cell))
        if about_pupil and any(x in folded(cell) for x in telling) and _holds_names(rows, column):
            headed[missing] = [column]
            return True
    return False


def _spanned(column: int, header: TableRow, table: Table) -> list[int]:
    """Return the columns under a heading that is merged over several; else none."""
    for first, last in table.merged:
        if first.column == column < last.column and first.line <= header.line <= last.line:
            return list(range(column, last.column + 1)[:_COLUMNS_NAMED])
    return []


def _runs_into_next(column: int, header: TableRow, rows: Sequence[TableRow]) -> bool:
    """Whether a heading was merged over two columns before the list was saved as CSV."""
    halves = _single_words(rows, column) or says(header.cell(column).split()[0], "family-first")
    rest = [row.cell(column + 1) for row in rows[:_ROWS_JUDGED]]
    all_names = all(like_a_name(cell) and not cell.islower() and len(cell) > 1 for cell in rest)
    return not header.cell(column + 1) and halves and all_names and _varied(rows, column + 1)


def _is_family_first(header: TableRow, rows: Sequence[TableRow], surnames: int) -> bool:
    """Whether the list is Vietnamese, Hungarian, Chinese, Japanese or Korean."""
    heading = [word for word in words(header.cell(surnames)) if word not in known("filler")]
    vietnamese = sum(bool(_VIETNAMESE.search("".join(row.cells))) for row in rows)
    return " ".join(heading) in known("family-first") or vietnamese > len(rows) / 2


def _name(
    row: TableRow, way: Sequence[Meaning], columns: dict[Meaning | None, int], family_first: bool
) -> str:
    """Put a name together from the columns of `way`. A preferred part wins over the official."""

    def cell(part: Meaning) -> str:
        return row.cell(columns[part]) if part in columns else ""

    if len(way) == 1:
        return (way == ("first",) and cell("preferred")) or cell(way[0])
    given = cell("preferred") or cell(way[0])
    family = cell("preferred-last") or f"{cell(way[1])} {cell('second-last')}".strip()
    if given.endswith(f" {family}"):
        return given  # The first column has the whole name.
    parts = [given, cell("infix"), family]
    bare = without_notes(given) + without_notes(family)
    return _full_name(parts[::-1] if family_first or _EAST_ASIAN.fullmatch(bare) else parts)


def _full_name(parts: list[str]) -> str:
    """Join the parts of a name. A note in one of them must not cut the next one off.

    "(…)" at the end stands for the notes, so that `make_class` tells of them.
    """
    filled = [part for part in parts if part]
    if len(filled) < 2:
        return "".join(filled)
    bare = [without_notes(part[:300], capitals_are_usual=True) for part in filled]
    name = " ".join(bare)
    name = name.replace(" ", "") if _WITHOUT_A_SPACE.fullmatch(name) else name
    return name if bare == [" ".join(part.split()) for part in filled] else f"{name} (…)"


def _without_bullets(names: list[str]) -> list[str]:
    """Return the names without the numbers or dashes that most of them start with."""
    if sum(bool(_BULLET.match(name)) for name in names) <= len(names) / 2:
        return names
    return [name[found.end() :] if (found := _BULLET.match(name)) else name for name in names]


def _by_look(header: TableRow | None, rows: Sequence[TableRow], report: Report) -> list[int]:
    width = max(len(row.cells) for row in rows)
    used = [column for column in range(width) if any(row.cell(column) for row in rows)]
    if len(used) == 1 and not (header and meaning(header.cell(used[0]))):
        return used
    likely = [
        column
        for column in used
        if _holds_names(rows, column)
        and _varied(rows, column)
        and not (header and meaning(header.cell(column)))
    ]
    halves = len(likely) == 2 and likely[1] - likely[0] == 1 and not header
    # "Red team, Blue team" is a header, whatever stands under it.
    halves = halves and not all(" " in rows[0].cell(column) for column in likely)
    if len(likely) != 1 and not (halves and all(_single_words(rows, column) for column in likely)):
        _unclear(header or rows[0], report)
    if halves or header:
        example = " ".join(rows[0].cell(column) for column in likely)
        report.warn("names-column-guessed", rows[0].line, name=example)
    return likely


def _cells(rows: Sequence[TableRow], column: int) -> list[str]:
    return [row.cell(column) for row in rows if row.cell(column)]


def _holds_names(rows: Sequence[TableRow], column: int) -> bool:
    names = [cell for cell in _cells(rows, column) if like_a_name(cell) and not _is_role(cell)]
    # In a list that has capitals, a column without any is of notes.
    if all(map(str.islower, names)) and any(cell.istitle() for cell in rows[0].cells):
        return False
    return len(names) > len(rows) / 2 and any(len(n) > 1 or not n.isascii() for n in names)


def _is_role(cell: str) -> bool:
    return says(cell, "pupil") or says(cell, "adult")


def _varied(rows: Sequence[TableRow], column: int) -> bool:
    """Whether a column has more than the few values of a class, a sex or a yes and no."""
    return len(set(_cells(rows, column))) > min(3, len(rows) / 2 - 0.5)


def _single_words(rows: Sequence[TableRow], column: int) -> bool:
    cells = _cells(rows, column)
    return sum(" " not in without_notes(cell[:300]) for cell in cells) >= len(cells) / 2


def _unclear(row: TableRow, report: Report) -> None:
    report.stop("names-column-unclear", row.line, columns=_listed(row))


def _listed(row: TableRow) -> str:
    named = [f"{number} ({cell[:30]})" for number, cell in enumerate(row.cells, 1) if cell]
    return ", ".join(named[:_COLUMNS_NAMED]) + ", …" * (len(named) > _COLUMNS_NAMED)
