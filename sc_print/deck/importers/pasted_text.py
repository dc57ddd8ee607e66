"""A sheet into which a text of drawings was pasted, so that each cell of one column is a line."""

from sc_print.deck.importers import Lists
from sc_print.deck.importers.parts.sheet_cells import cell_place
from sc_print.deck.importers.parts.text_blocks import read_drawings
from sc_print.inputs.report import Place, Report
from sc_print.inputs.tables import Table

RANK = 20


def read_sheet(table: Table, report: Report) -> Lists | None:
    """The drawings in a sheet that uses one column only."""
    columns = {column for row in table.rows for column, cell in enumerate(row.cells) if cell}
    if len(columns) != 1 or table.fills:
        return None
    (column,) = columns
    lines: list[tuple[int | Place, str]] = []
    for above, row in zip((table.rows[0], *table.rows), table.rows, strict=False):
        place = cell_place(table.name, (row.line, column), row.cell(column))
        lines += [(place, "")] if row.line > above.line + 1 else []
        lines += [(place, text) for text in row.cell(column).split("\n")]
    contents = read_drawings(lines, report)
    if contents and "board" in contents.fields:
        report.error("bad-board-sheet", contents.fields["board"].place)
    return contents.entries if contents else None
