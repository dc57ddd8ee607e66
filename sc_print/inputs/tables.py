"""A table of text cells, whether it came from CSV or from a sheet of a workbook."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sc_print.inputs.report import Place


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
        """A cell's text, which is empty where the row is too short."""
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    """The rows of a CSV file or of a sheet, with the sheet's look where it was asked for."""

    rows: tuple[TableRow, ...]
    name: str | None = None
    """The sheet's name. CSV has none."""
    hidden: bool = False
    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    fills: Mapping[Cell, str] = field(default_factory=dict)
    """Each filled cell's colour as "#rrggbb", white included. Only xlsx has them."""
    merged: tuple[Area, ...] = ()
    """The merged areas. Each has its text in its first cell, and its fill in all of them."""

    def place(self, line: int, column: int | None = None) -> Place:
        """A row or a cell, for a `Report`."""
        if self.name is None:
            return Place(line)
        found = bisect_left(self.rows, line, key=lambda row: row.line)
        at_line = (row for row in self.rows[found : found + 1] if row.line == line)
        row = next(at_line, TableRow(line, ()))
        if column is None:
            return Place(line, self.name, None, " | ".join(row.filled) or None)
        return Place(line, self.name, Cell(line, column).address, row.cell(column) or None)


def column_letters(column: int) -> str:
    """A column's name in a spreadsheet: A for 0, AA for 26."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
