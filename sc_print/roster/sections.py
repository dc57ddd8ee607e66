"""Parting a table into lists of people, each with its header and without titles or totals."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from statistics import median_high
from typing import NamedTuple

from sc_print.inputs.headings import words
from sc_print.inputs.report import Report, listed
from sc_print.inputs.tables import Table, TableRow
from sc_print.roster.cells import (
    NAME_PARTS,
    could_be_a_name,
    is_number,
    known,
    level_of,
    like_a_name,
    like_a_title,
    likelier_a_name,
    meaning,
    says,
)

_TITLES_NAMED_SINGLY = 2
_HEADER_WITHIN = 15
_ROWS_COMPARED = 50
_HEADINGS_TRIED = 12
_LEVEL_TITLE = re.compile(r"(\D+?) ?\d")
_NUMBERED_TITLE = re.compile(r"\d\. \D+")


class Section(NamedTuple):
    """Rows under one header, or under none. A report may have several, each with a `title`."""

    header: TableRow | None
    rows: list[TableRow]
    title: str = ""

    @property
    def columns(self) -> range:
        """The numbers of its columns."""
        return range(max(len(row.cells) for row in self.rows))

    @property
    def headings(self) -> tuple[str, ...]:
        """The cells of its header."""
        return self.header.cells if self.header else ()

    def heading(self, column: int) -> str:
        """Return a column's heading, which may be empty."""
        return self.header.cell(column) if self.header else ""

    def values(self, column: int) -> list[str]:
        """Return a column's cells that are not empty."""
        return [row.cell(column) for row in self.rows if row.cell(column)]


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
                report.warn("names-title", row.line)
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
    """Tell whether the cell is as "Group 2", "Red table" or "Girls"."""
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
    starts = [number for number, row in enumerate(rows) if _is_sure_header(row)]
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
            report.warn("names-title", below.pop().line)
        below = _without_titles(_before_summary(header, below, report), header, report)
        title = rows[start - 1].filled[0] if start and _is_section_title(rows, start - 1) else ""
        is_lone = len(header.cells) == 1 and meaning(header.cells[0]) in (*NAME_PARTS, None)
        if is_lone and not column:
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
    """Tell whether the row over a header is its title, and not the last pupil above it."""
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
            report.warn("names-title", row.line)


def _warn_outside(rows: Sequence[TableRow], report: Report) -> None:
    named = listed([(row.filled[0], row.line) for row in rows])
    report.warn("names-outside-table", rows[0].line, rows=named)


def _in_one_column(rows: list[TableRow]) -> Section | None:
    """Make one list of those that stand side by side, under "Boys" and "Girls" or their levels."""
    top = next((row for row in rows[:_HEADER_WITHIN] if len(_lists_under(row)) > 1), None)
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
    before = row.cells[: min(columns, default=0)]
    return columns if all(meaning(cell) == "other" for cell in before if cell) else []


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
        report.warn("names-title", rows.pop(0).line)
    for end in (-1,) if header else (0, -1):
        while len(rows) > 1 and is_title(rows[end]):
            report.warn("names-title", rows.pop(end).line)
    if header and telling and width > 1:
        for row in [row for row in rows if len(row.filled) == 1 and like_a_title(row.filled[0])]:
            report.warn("names-title", row.line)
            rows.remove(row)
    return rows


def _is_run_of_names(row: TableRow) -> bool:
    """Tell whether one row is "Ann, Ben, Cara" or "Ann Lee, Ben Roy", and not one pupil."""
    names = row.filled
    several = len(names) > 2 or (len(names) == 2 and all(" " in name for name in names))
    return several and all(map(like_a_name, names))


def find_header(rows: Sequence[TableRow], asked: str | None) -> TableRow | None:
    """Return the row of headings, if any: of several the likeliest, or the last of a run."""
    top = rows[:_HEADER_WITHIN]
    if asked and not asked.replace(",", "").replace(" ", "").isdigit():
        for row in top:
            if by_heading(row, asked):
                return row
    scores = [_header_score(row, rows) for row in top]
    if best := max(scores):
        at = scores.index(best)
        while scores[at + 1 : at + 2] == [best]:
            at += 1
        return top[at]
    widest = max(len(row.filled) for row in top)
    first = next(row for row in top if len(row.filled) == widest)
    return first if _above_numbers(first, rows) else None


def with_joined_headers(rows: Sequence[TableRow], table: Table) -> list[TableRow]:
    """Return the rows with each header of several rows as one, on its last line."""
    cells = {row.line: row for row in rows}
    under_merged_heading = {
        line
        for first, last in table.merged
        if first.line in cells and _heads_names(cells[first.line].cell(first.column))
        for line in range(first.line + 1, last.line + 1)[:2]
    }
    joined: list[TableRow] = []
    for row in rows:
        if joined and (row.line in under_merged_heading or _is_lower_half(row, joined[-1])):
            row = _joined_header(joined.pop(), row)
        joined.append(row)
    return joined


def _heads_names(cell: str) -> bool:
    return meaning(cell) in NAME_PARTS and not likelier_a_name(cell)


def _is_lower_half(lower: TableRow, upper: TableRow) -> bool:
    """Tell whether a row completes the header above, as "First, Last" does "Name, , Level"."""
    headings = lower.filled[:_HEADINGS_TRIED]
    if upper.line != lower.line - 1 or len(headings) < 2 or len(upper.filled) < 2:
        return False
    return (all(map(_heads_names, headings)) or _is_sure_header(lower)) and any(
        meaning(above) and (not below or (_heads_names(above) and above != below))
        for above, below in zip_longest(upper.cells, lower.cells, fillvalue="")
    )


def _joined_header(upper: TableRow, lower: TableRow) -> TableRow:
    cells, group = [], ""
    for above, below in zip_longest(upper.cells, lower.cells, fillvalue=""):
        group = above or group
        if says(group, "adult") and meaning(below) in NAME_PARTS:
            cells.append(f"{group} {below}")
        else:
            cells.append(above if not below or (meaning(above) and not meaning(below)) else below)
    return TableRow(lower.line, tuple(cells))


def _header_score(row: TableRow, rows: Sequence[TableRow]) -> int:
    """Count a row's headings, or give 0 if it is a title, a pupil or too far down."""
    others = [other for other in rows[:_ROWS_COMPARED] if other.cells != row.cells]
    known = _headings(row, others)
    labelled = row.filled[0].endswith(":") and not meaning(row.filled[-1])
    names_above = sum(_is_plain_name(other) for other in others if other.line < row.line)
    if labelled or (len(known) == 1 and names_above > 2):
        return 0
    # "Žák" alone at the top is a heading, but "Žák;Jan" and a lone "Christian" are not.
    alone = row is rows[0] and row.filled == known and not likelier_a_name(known[0])
    alone = alone and (meaning(known[0]) in NAME_PARTS or not any(map(_is_plain_name, others)))
    several = len(known) > 1 and not all(map(likelier_a_name, known))
    sure = several or not all(map(could_be_a_name, known))
    return len(known) if sure or alone or _above_numbers(row, rows) else 0


def _headings(row: TableRow, others: Sequence[TableRow]) -> list[str]:
    """Return the row's headings. A value such as "Student" is none: it recurs in its column."""
    wide = [other for other in others if len(other.cells) > 1 and not _is_sure_header(other)]
    return [
        cell
        for column, cell in enumerate(row.cells)
        if cell and meaning(cell) and not any(other.cell(column) == cell for other in wide)
    ]


def _is_sure_header(row: TableRow) -> bool:
    """Tell whether a row has several headings, one of names, and so is a header anywhere."""
    texts = [cell for cell in row.filled[:_HEADINGS_TRIED] if not is_number(cell)]
    known = [cell for cell in texts if meaning(cell)]
    of_names = [cell for cell in known if meaning(cell) in NAME_PARTS and not says(cell, "pupil")]
    return len(known) > 1 and not all(map(could_be_a_name, of_names))


def _is_plain_name(row: TableRow) -> bool:
    return like_a_name(row.filled[0]) and not like_a_title(row.filled[0])


def _above_numbers(row: TableRow, rows: Sequence[TableRow]) -> bool:
    """Tell whether the row has only words, and one of them stands over a column of numbers."""
    below = [other for other in rows if other.line > row.line][:_ROWS_COMPARED]
    return (
        len(row.filled) > 1
        and not any(map(is_number, row.cells))
        and any(
            cell and sum(is_number(other.cell(column)) for other in below) > 0.8 * len(below)
            for column, cell in enumerate(row.cells)
        )
    )


def by_heading(header: TableRow, asked: str) -> list[int]:
    """Return the columns that `asked` names by their headings, or none."""
    headings = [words(cell) or None for cell in header.cells]
    for parts in ([asked], asked.split(","), asked.split("+")):
        if all(words(part) in headings for part in parts):
            return [headings.index(words(part)) for part in parts]
    return []
