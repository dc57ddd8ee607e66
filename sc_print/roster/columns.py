"""Finding the names among the columns of a class list."""

from collections.abc import Sequence
from string import ascii_uppercase

from sc_print.inputs.report import Report
from sc_print.inputs.tables import TableRow
from sc_print.roster.header import by_heading, is_number
from sc_print.roster.headings import (
    NAME_PARTS,
    Meaning,
    like_a_name,
    meaning,
    says,
)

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


def asked_columns(
    asked: str, header: TableRow | None, rows: Sequence[TableRow], report: Report
) -> list[int]:
    """The columns that `--column` gives by heading, by number or by a spreadsheet's letter."""
    if header and (found := by_heading(header, asked)):
        return found
    width = max(len(row.cells) for row in rows)
    labels = {str(column + 1): column for column in range(width)}
    labels |= {letter: column for column, letter in enumerate(ascii_uppercase[:width])}
    parts = [part.strip().upper() for part in asked.split(",")]
    if not all(part in labels for part in parts):
        report.stop("names-no-such-column", column=asked, columns=_listed(header or rows[0]))
    return [labels[part] for part in parts]


def find_names(header: TableRow | None, rows: Sequence[TableRow], report: Report) -> list[str]:
    """Each row's name, from the columns that the headings show, or else those that look right."""
    headed = _by_meaning(header, rows) if header else {}
    for way in _WAYS:
        if header and all(part in headed for part in way):
            several = any(len(headed[part]) > 1 for part in way)
            if several or (way == ("whole",) and "name" in headed):
                _unclear(header, report)
            if way == ("last",):
                report.warn("names-only-surnames", header.line)
            return [_name(row, way, headed) for row in rows]
    return joined(rows, _by_look(header, rows[:_ROWS_JUDGED], report))


def joined(rows: Sequence[TableRow], columns: Sequence[int]) -> list[str]:
    """Each row's cells in these columns, with spaces between them."""
    return [" ".join(filter(None, map(row.cell, columns))) for row in rows]


def _by_meaning(header: TableRow, rows: Sequence[TableRow]) -> dict[Meaning | None, list[int]]:
    headed: dict[Meaning | None, list[int]] = {}
    for column, cell in enumerate(header.cells):
        # "Pupil" may also stand over pupils' numbers.
        if meaning(cell) in NAME_PARTS and not all(is_number(r.cell(column) or "0") for r in rows):
            headed.setdefault(meaning(cell), []).append(column)
    return headed


def _name(row: TableRow, way: Sequence[Meaning], headed: dict[Meaning | None, list[int]]) -> str:
    """The parts of a name in the order of `way`. A preferred part wins over the official."""

    def cell(part: Meaning) -> str:
        return row.cell(headed[part][0]) if part in headed else ""

    parts = {part: cell(part) for part in way}
    if "last" in way:
        parts["last"] = cell("preferred-last") or f"{cell('last')} {cell('second-last')}".strip()
    elif way[1:] == ("name",):
        parts["name"] = cell("preferred-last") or parts["name"]
    if way[0] != "last" and ("last" in way or "first" in way):
        parts[way[0]] = cell("preferred") or parts[way[0]]
    first, *others = parts.values()
    if others and first.endswith(f" {others[0]}"):
        return first  # The first column has the whole name.
    return " ".join(filter(None, parts.values()))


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
    return len(names) > len(rows) / 2 and any(len(n) > 1 or not n.isascii() for n in names)


def _is_role(cell: str) -> bool:
    return says(cell, "pupil") or says(cell, "adult")


def _varied(rows: Sequence[TableRow], column: int) -> bool:
    """Whether a column has more than the few values of a class, a sex or a yes and no."""
    return len(set(_cells(rows, column))) > min(3, len(rows) / 2 - 0.5)


def _single_words(rows: Sequence[TableRow], column: int) -> bool:
    cells = _cells(rows, column)
    return sum(" " not in cell for cell in cells) >= len(cells) / 2


def _unclear(row: TableRow, report: Report) -> None:
    report.stop("names-column-unclear", row.line, columns=_listed(row))


def _listed(row: TableRow) -> str:
    named = [f"{number} ({cell[:30]})" for number, cell in enumerate(row.cells, 1) if cell]
    return ", ".join(named[:_COLUMNS_NAMED]) + ", …" * (len(named) > _COLUMNS_NAMED)
