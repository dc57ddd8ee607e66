"""Parting a table into its lists of people, without titles, headers and totals."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_high
from typing import NamedTuple

from sc_print.inputs.headings import words
from sc_print.inputs.report import Report, listed
from sc_print.inputs.tables import TableRow
from sc_print.roster.header import find_header, is_sure_header
from sc_print.roster.headings import (
    NAME_PARTS,
    known,
    level_of,
    like_a_name,
    like_a_title,
    meaning,
    says,
)

_TITLES_NAMED_SINGLY = 2
_SIDE_BY_SIDE_WITHIN = 15
_LEVEL_TITLE = re.compile(r"(\D+?) ?\d")
_NUMBERED_TITLE = re.compile(r"\d\. \D+")


class Section(NamedTuple):
    """Rows under one header, or under none. A report may have several, each with a `title`."""

    header: TableRow | None
    rows: list[TableRow]
    title: str = ""


def without_group_titles(
    rows: list[TableRow], report: Report
) -> tuple[list[TableRow], dict[int, str]]:
    """Take out titles such as "Level 1" and "Table 2". Return the rest, and each line's level."""
    if inline := _after_levels(rows):
        return inline
    alone = [row for row in rows if len(row.filled) == 1]
    levels = {row.line: level for row in alone if (level := _level_title(row.filled[0]))}
    if len(levels) == 1 and not any(map(_LEVEL_TITLE.fullmatch, levels.values())):
        levels = {}  # Somebody's name is Hard.
    lines = {row.line for row in rows}
    groups = {row.line for row in alone if _names_a_group(row.filled[0]) and row.line + 1 in lines}
    # The sheets may be for teams, and not for pupils.
    if len(groups) > len(rows) / 2 or any(line + 1 in groups for line in groups):
        groups = set()
    kept, by_line, level = [], {}, ""
    for row in rows:
        if row.line in levels or row.line in groups:
            level = levels.get(row.line, "" if row.line - 1 not in lines else level)
            if row.line not in levels:
                _skip(row, report)
        else:
            kept.append(row)
            by_line[row.line] = level
    return kept, by_line


def _after_levels(rows: list[TableRow]) -> tuple[list[TableRow], dict[int, str]] | None:
    """Read a list whose every line is as "Level 1: Ann, Ben", into a row for each name."""
    pupils, levels = [], {}
    for row in rows:
        title, *names = re.split(r":| [-–—] ", ",".join(row.filled), maxsplit=1)
        if not (names and (level := _level_title(title))):
            return None
        levels[row.line] = level
        pupils += [TableRow(row.line, (x.strip(),)) for x in names[0].split(",") if x.strip()]
    return pupils, levels


def _names_a_group(cell: str) -> bool:
    """Whether the cell is as "Group 2", "Red table" or "Girls"."""
    found = words(cell)
    if len(found) == 2 and not known("grouping").isdisjoint(found):
        return len(min(found, key=len)) < 3 or not cell.istitle() or cell.endswith(":")
    return says(cell, "group")


def _level_title(cell: str) -> str:
    """Return "Level 1" for "# Level 1 (support):", "easy" for "Easy", and else an empty text."""
    title = re.split("[(:–-]", cell.strip("#*-=:[] "))[0].strip()
    numbered = _LEVEL_TITLE.fullmatch(title)
    is_level = says(numbered[1], "level") if numbered else title.isalpha() and level_of(title)
    return title if is_level else ""


def find_sections(rows: list[TableRow], column: str | None, report: Report) -> list[Section]:
    """Return the parts of the table that list people. `column` is what `--column` asks for."""
    if not column and (one_list := _in_one_column(rows)):
        return [one_list]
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
    """Return the rows up to a numbered title, such as "3. Summary", that has no names under it."""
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


def _in_one_column(rows: list[TableRow]) -> Section | None:
    """Make one list of those that stand side by side, under "Boys" and "Girls" or their levels."""
    top = next((row for row in rows[:_SIDE_BY_SIDE_WITHIN] if len(_lists_under(row)) > 1), None)
    above = [cell for row in rows[: rows.index(top)] for cell in row.filled] if top else []
    if top is None or any(meaning(cell) in NAME_PARTS for cell in above):
        return None
    below = [
        TableRow(row.line, (row.cell(number), _level_title(top.cell(number))))
        for number in _lists_under(top)
        for row in rows
        if row.line > top.line and row.cell(number)
    ]
    return Section(TableRow(top.line, ("Name", "Level")), below) if below else None


def _lists_under(row: TableRow) -> list[int]:
    """Return the columns that this row heads with different groups or levels."""
    columns = [n for n, cell in enumerate(row.cells) if says(cell, "group") or _level_title(cell)]
    return (
        columns
        if all(meaning(x) == "other" for x in row.cells[: min(columns, default=0)] if x)
        else []
    )


def _without_titles(
    rows: list[TableRow], header: TableRow | None, report: Report
) -> list[TableRow]:
    """Return the rows without a title before them, rules between them and a total after them."""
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
