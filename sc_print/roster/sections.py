"""Parting a table into its lists of people, without titles, headers and totals."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_high
from typing import NamedTuple

from sc_print.inputs.report import Report, listed
from sc_print.inputs.tables import TableRow
from sc_print.roster.header import find_header, is_sure_header
from sc_print.roster.headings import NAME_PARTS, like_a_name, like_a_title, meaning, says

_TITLES_NAMED_SINGLY = 2
_NUMBERED_TITLE = re.compile(r"\d\. \D+")


class Section(NamedTuple):
    """Rows under one header, or under none. A report may have several, each with a `title`."""

    header: TableRow | None
    rows: list[TableRow]
    title: str = ""


def find_sections(rows: list[TableRow], column: str | None, report: Report) -> list[Section]:
    """The parts of the table that list people. `column` is what `--column` asks for."""
    rows = _in_one_column(rows, column)
    starts = [number for number, row in enumerate(rows) if is_sure_header(row)]
    # Of a header on two rows, the lower is the one over the names.
    starts = [number for number in starts if number + 1 not in starts]
    if len(starts) < 2:
        header = find_header(rows, column) if rows else None
        header = header or (rows[starts[0]] if starts else None)
        if header is None:
            return _headerless(_without_titles(rows, None, report), column, report)
        starts = [rows.index(header)]
    _warn_above(rows[: starts[0]], report)
    sections = []
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        header = rows[start]
        below = [row for row in rows[start + 1 : end] if row.cells != header.cells]
        if below and end < len(rows) and _is_section_title(rows, end - 1):
            _skip(below.pop(), report)
        below = _without_titles(_before_summary(header, below, report), header, report)
        title = rows[start - 1].filled[0] if start and _is_section_title(rows, start - 1) else ""
        if (
            len(header.cells) == 1
            and meaning(header.cells[0]) in (*NAME_PARTS, None)
            and not column
        ):
            # A lone "Names" says nothing about which column they are in.
            return _headerless(below, column, report)
        sections.append(Section(header, below, title))
    return [section for section in sections if section.rows]


def _headerless(rows: list[TableRow], column: str | None, report: Report) -> list[Section]:
    if not column and len(rows) == 1 and _is_run_of_names(rows[0]):
        rows = [TableRow(rows[0].line, (name,)) for name in rows[0].filled]
        report.warn("names-in-one-row", rows[0].line, n=len(rows))
    return [Section(None, rows)] if rows else []


def _is_section_title(rows: Sequence[TableRow], number: int) -> bool:
    """Whether the row over a header is its title, and not the last pupil of the list before."""
    row = rows[number]
    apart = number == 0 or rows[number - 1].line < row.line - 1
    return len(row.filled) == 1 and (apart or like_a_title(row.filled[0]))


def _before_summary(header: TableRow, rows: list[TableRow], report: Report) -> list[TableRow]:
    """The rows up to a numbered title, such as "3. Summary", that has no names under it."""
    for number, (above, row) in enumerate(pairwise(rows), 1):
        apart = row.line > above.line + 1 and len(row.filled) == 1 < len(above.filled)
        if apart and _NUMBERED_TITLE.fullmatch(row.filled[0]) and len(header.filled) > 1:
            _warn_outside(rows[number:], report)
            return rows[:number]
    return rows


def _warn_above(rows: Sequence[TableRow], report: Report) -> None:
    """Name the rows over the header that might be taken for pupils."""
    doubtful = [
        row
        for row in rows
        if any(map(like_a_name, row.cells))
        and not (like_a_title(" ".join(row.filled)) or all(map(meaning, row.filled)))
    ]
    if len(doubtful) > _TITLES_NAMED_SINGLY:
        _warn_outside(doubtful, report)
    else:
        for row in doubtful:
            _skip(row, report)


def _warn_outside(rows: Sequence[TableRow], report: Report) -> None:
    named = listed([(row.filled[0], row.line) for row in rows])
    report.warn("names-outside-table", rows[0].line, rows=named)


def _in_one_column(rows: list[TableRow], column: str | None) -> list[TableRow]:
    """Lists that stand side by side, under "Boys" and "Girls", as one list under "Name"."""
    top = next((row for row in rows if sum(map(_is_group, row.filled)) > 1), None)
    if top is None or column:
        return rows
    lists = [number for number, cell in enumerate(top.cells) if _is_group(cell)]
    below = [
        TableRow(row.line, (row.cell(n),)) for n in lists for row in rows if row.line > top.line
    ]
    return [TableRow(top.line, ("Name",)), *(row for row in below if row.filled)]


def _is_group(cell: str) -> bool:
    return says(cell, "group")


def _without_titles(
    rows: list[TableRow], header: TableRow | None, report: Report
) -> list[TableRow]:
    """The rows without a title before them, rules between them and a total after them."""
    rows = [row for row in rows if not re.fullmatch(r"[-=_:+*`~ ]{3,}", "".join(row.cells))]
    if len(rows) < 2:
        return rows
    width = median_high(len(row.filled) for row in rows)
    # In a list of "Class 4 pupil 1" and the like, that look tells nothing.
    telling = sum(like_a_title(row.filled[0]) for row in rows) <= max(len(rows) / 2, 1)

    def is_title(row: TableRow) -> bool:
        short = len(row.filled) == 1 < width and not like_a_name(row.filled[0])
        return short or (telling and like_a_title(row.filled[0]) and not row.filled[0].isdigit())

    if not header and len(rows[0].filled) == 1 < width:
        _skip(rows.pop(0), report)
    for end in (-1,) if header else (0, -1):
        while len(rows) > 1 and is_title(rows[end]):
            _skip(rows.pop(end), report)
    if header and telling and width > 1:
        for row in [row for row in rows if len(row.filled) == 1 and like_a_title(row.filled[0])]:
            _skip(row, report)
            rows.remove(row)
    return rows


def _skip(row: TableRow, report: Report) -> None:
    report.warn("names-title", row.line)


def _is_run_of_names(row: TableRow) -> bool:
    """Whether one row is "Ann, Ben, Cara" or "Ann Lee, Ben Roy", and not one pupil's record."""
    names = row.filled
    several = len(names) > 2 or (len(names) == 2 and all(" " in name for name in names))
    return several and all(map(like_a_name, names))
