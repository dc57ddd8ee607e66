"""A sheet's cells by position, as a picture."""

from sc_print.inputs.report import Place
from sc_print.inputs.tables import Table, column_letters
from sc_print.shapes import Cell

CROSSES = frozenset((*"xX\u0445\u0425×✕✖✗✘❌#■█⬛●*", "TRUE"))
"""What stands for a square in a cell. The two escapes are the Cyrillic letters that look like x."""
"""What people put in a cell to make it a square."""
BLANKS = frozenset((*"._-·0□⬜", "FALSE"))
"""What they put in a cell to leave it empty."""

_LIGHTEST_PAINT = 0xFA


class SheetCells:
    """The `texts` and the `fills` of a sheet by (row, column), without what stands for empty."""

    def __init__(self, table: Table) -> None:
        self._name = table.name
        self.texts: dict[Cell, str] = {
            (row.line, column): text
            for row in table.rows
            for column, cell in enumerate(row.cells)
            if (text := cell.strip().removesuffix("\ufe0f")) and text not in BLANKS
        }
        self.fills: dict[Cell, str] = {
            (cell.line, cell.column): colour
            for cell, colour in table.fills.items()
            if not is_white(colour)
        }

    def place(self, square: Cell) -> Place:
        """Where a cell is, for a message."""
        return cell_place(self._name, square, self.texts.get(square, ""))


def cell_place(sheet: str | None, square: Cell, text: str) -> Place:
    """A cell that holds `text`, for a message. In a CSV file the message quotes its whole line."""
    row, column = square
    return Place(row, sheet, f"{column_letters(column)}{row}", text if sheet else None)


def is_white(colour: str) -> bool:
    """Whether a fill looks like none."""
    return min(bytes.fromhex(colour[1:])) > _LIGHTEST_PAINT
