"""Finding the row of headings in a class list."""

from collections.abc import Sequence
from itertools import zip_longest

from sc_print.inputs.headings import words
from sc_print.inputs.tables import Table, TableRow
from sc_print.roster.headings import (
    NAME_PARTS,
    could_be_a_name,
    like_a_name,
    like_a_title,
    likelier_a_name,
    meaning,
    says,
)

_HEADER_WITHIN = 15
_ROWS_COMPARED = 50
_HEADINGS_TRIED = 12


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
    """Whether a row of headings completes the one above, as "First, Last" does "Name, , Level"."""
    headings = lower.filled[:_HEADINGS_TRIED]
    if upper.line != lower.line - 1 or len(headings) < 2 or len(upper.filled) < 2:
        return False
    return (all(map(_heads_names, headings)) or is_sure_header(lower)) and any(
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
    wide = [other for other in others if len(other.cells) > 1 and not is_sure_header(other)]
    return [
        cell
        for column, cell in enumerate(row.cells)
        if cell and meaning(cell) and not any(other.cell(column) == cell for other in wide)
    ]


def is_sure_header(row: TableRow) -> bool:
    """Whether the row is a header wherever it stands: it has several headings, one of names."""
    texts = [cell for cell in row.filled[:_HEADINGS_TRIED] if not is_number(cell)]
    known = [cell for cell in texts if meaning(cell)]
    of_names = [cell for cell in known if meaning(cell) in NAME_PARTS and not says(cell, "pupil")]
    return len(known) > 1 and not all(map(could_be_a_name, of_names))


def _is_plain_name(row: TableRow) -> bool:
    return like_a_name(row.filled[0]) and not like_a_title(row.filled[0])


def _above_numbers(row: TableRow, rows: Sequence[TableRow]) -> bool:
    """Whether the row has only words, and one of them stands over a column of numbers."""
    below = [other for other in rows if other.line > row.line][:_ROWS_COMPARED]
    return (
        len(row.filled) > 1
        and not any(map(is_number, row.cells))
        and any(
            cell and sum(is_number(other.cell(column)) for other in below) > 0.8 * len(below)
            for column, cell in enumerate(row.cells)
        )
    )


def is_number(cell: str) -> bool:
    """Whether the cell starts with a digit."""
    return cell[:1].isdigit()


def by_heading(header: TableRow, asked: str) -> list[int]:
    """Return the columns that `asked` names by their headings, or none."""
    headings = [words(cell) or None for cell in header.cells]
    for parts in ([asked], asked.split(","), asked.split("+")):
        if all(words(part) in headings for part in parts):
            return [headings.index(words(part)) for part in parts]
    return []
