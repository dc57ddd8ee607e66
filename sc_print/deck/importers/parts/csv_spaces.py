"""Spaces before a drawing in a CSV cell. They are dropped, but may have been empty squares."""

import re

from sc_print.deck.importers.parts.sheet_cells import BLANKS
from sc_print.inputs.report import Report
from sc_print.inputs.tables import Table, TableRow


def csv_indents(table: Table, column: int, report: Report) -> set[int]:
    """The lines whose cell in `column` was typed after more spaces than others in that column."""
    if table.name is not None:
        return set()
    spaces = {}
    for row in table.rows:
        if (cell := row.cell(column)) and row.line <= len(report.lines):
            parts = re.split("[,;\t]", report.lines[row.line - 1])
            typed = next((part for part in parts if part.strip() == cell), "")
            spaces[row.line] = len(typed) - len(typed.lstrip(" "))
    usual = min(spaces.values(), default=0)
    return {line for line, count in spaces.items() if count > usual}


def shifted_row(drawn: list[TableRow], column: int, indents: set[int]) -> TableRow | None:
    """Of the rows that hold one drawing, the first whose spaces could have changed its shape."""
    for row in drawn:
        if row.line in indents:
            rows = [part for each in drawn for part in re.split("[/|]", each.cell(column))]
            # A row that is as wide as any, or marks its own empty squares, needs no spaces.
            first = re.split("[/|]", row.cell(column))[0]
            if len(first) < max(map(len, rows)) and BLANKS.isdisjoint(first):
                return row
    return None
