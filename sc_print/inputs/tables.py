"""A table of text cells, whether it came from CSV or from a sheet of a workbook."""

import csv
import re
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sc_print.inputs.report import Place

_DELIMITERS = "\t;|,"
_ONE_COLUMN = "\x1f"
_SAMPLE = 200


class Cell(NamedTuple):
    """A position in a table. Rows count from 1, as in messages, and columns from 0."""

    line: int
    column: int

    @property
    def address(self) -> str:
        """Its name in a spreadsheet, such as "B7"."""
        return f"{column_letters(self.column)}{self.line}"


class Area(NamedTuple):
    """A rectangle of cells, with both of its corners."""

    first: Cell
    last: Cell


class TableRow(NamedTuple):
    """A row that is not blank. `line` is its number in a sheet, or its first line in CSV."""

    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        """Its cells that are not empty."""
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        """Return a cell's text, which is empty where the row is too short."""
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    """The rows of a CSV file or of a sheet, with the sheet's fills and merged cells."""

    rows: tuple[TableRow, ...]
    name: str | None = None
    """The sheet's name. CSV has none."""
    hidden: bool = False
    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    fills: Mapping[Cell, str] = field(default_factory=dict)
    """Each filled cell's colour as "#rrggbb", white included."""
    merged: tuple[Area, ...] = ()
    """The merged areas. Each has its text in its first cell, and its fill in all of them."""

    def visible(self) -> "Table":
        """Return the table without its hidden rows."""
        return replace(self, rows=tuple(x for x in self.rows if x.line not in self.hidden_rows))

    def unmerged(self, across: bool = False) -> "Table":
        """Return the table with each merged cell's text in all its rows. Blank rows stay blank.

        With `across` the text stands in all its columns too, as a heading over several does.
        """
        lines = [row.line for row in self.rows]
        cells = {row.line: list(row.cells) for row in self.rows}
        width = max(map(len, cells.values()), default=0)
        for first, last in self.merged:
            text = "".join(cells.get(first.line, [])[first.column : first.column + 1])
            end = min(last.column + 1, width) if across else first.column + 1
            covered = lines[bisect_left(lines, first.line) : bisect_left(lines, last.line + 1)]
            for line in covered if text else ():
                cells[line] += [""] * (end - len(cells[line]))
                cells[line][first.column : end] = [text] * (end - first.column)
        return replace(self, rows=tuple(TableRow(line, tuple(cells[line])) for line in lines))

    def place(self, line: int, column: int | None = None) -> Place:
        """Return the place of a row or a cell, for a `Report`."""
        address = None if column is None else Cell(line, column).address
        if self.name is None:
            return Place(line, cell=address)  # The message quotes the line as it was typed.
        found = bisect_left(self.rows, line, key=lambda row: row.line)
        at_line = (row for row in self.rows[found : found + 1] if row.line == line)
        row = next(at_line, TableRow(line, ()))
        source = " | ".join(row.filled) if column is None else row.cell(column).strip()
        return Place(line, self.name, address, source or None)


def column_letters(column: int) -> str:
    """Return a column's name in a spreadsheet: A for 0, AA for 26."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def read_csv(lines: list[str], delimiters: str = _DELIMITERS) -> Table:
    """Return the table, parted by the likeliest of `delimiters`. A plain list has one column.

    A single delimiter is used whatever the lines look like.
    Spaces at the start of a cell in quotes are kept, since they may be part of a drawing.
    """
    if hint := re.match(r'"?sep=([^"])"?\W*$', lines[0], re.IGNORECASE):
        return Table(tuple(_rows(["", *lines[1:]], hint[1])))
    if len(delimiters) == 1:
        return Table(tuple(_rows(lines, delimiters)))
    sample = [line for line in lines if line.strip()][:_SAMPLE]
    delimiter = max(delimiters, key=lambda delimiter: _share(sample, delimiter))
    return Table(tuple(_rows(lines, delimiter if _share(sample, delimiter) else _ONE_COLUMN)))


def _share(lines: list[str], delimiter: str) -> float:
    """Rate from 0 to 1 how well a character parts these lines; 0 if it is in a name or two.

    A comma counts for less, since it also stands in "Smith, Ann" and in "1,5".
    """
    rows = _rows(lines, delimiter)
    share = sum(len(row.cells) > 1 for row in rows) / max(1, len(rows))
    # Title rows may outnumber a very short table, but they never come after it.
    at_the_end = len(rows) > 1 and all(len(row.cells) > 1 for row in rows[-2:])
    if share <= (0.2 if at_the_end else 0.5):
        return 0
    return share * 0.6 if delimiter == "," else share


def _rows(lines: list[str], delimiter: str) -> list[TableRow]:
    try:
        rows = _quoted(lines, delimiter, 1)
    except csv.Error:
        # A stray quotation mark must not swallow the lines below it.
        rows = [row for n, line in enumerate(lines, 1) for row in _alone(line, delimiter, n)]
    return [row for row in rows if any(row.cells)]


def _quoted(lines: list[str], delimiter: str, first: int) -> list[TableRow]:
    ended = (line.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line = [], first
    for cells in reader:
        rows.append(TableRow(line, tuple(cell and _tidy(cell) for cell in cells)))
        line = first + reader.line_num
    return rows


def _alone(line: str, delimiter: str, number: int) -> list[TableRow]:
    try:
        return _quoted([re.sub(f'" +(?={re.escape(delimiter)})', '"', line)], delimiter, number)
    except csv.Error:
        return [TableRow(number, tuple(map(_tidy, line.split(delimiter))))]


def _tidy(cell: str) -> str:
    """Return a cell without spaces or a comma after it, or Excel's `="…"`."""
    cell = cell.rstrip().rstrip(",;")
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell
