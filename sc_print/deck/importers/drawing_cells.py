"""A sheet with whole drawings in cells that are spread over several columns."""

import re

from sc_print import limits
from sc_print.deck.importers import Lists
from sc_print.deck.importers.parts.entries import entry_at, field_at
from sc_print.deck.importers.parts.shapes import our_shape
from sc_print.deck.importers.parts.sheet_cells import cell_place
from sc_print.deck.importers.parts.table_columns import holds_shape
from sc_print.inputs.report import Report, shortened
from sc_print.inputs.tables import Table

RANK = 15


def read_sheet(table: Table, report: Report) -> Lists | None:
    """Each drawing is a piece, named by the word in the cell above it."""
    texts = {(row.line, c): cell for row in table.rows for c, cell in enumerate(row.cells) if cell}
    drawn = {square: text for square, text in texts.items() if holds_shape(text)}
    if not any(re.search(r"[/|\n]", text.strip()) for text in drawn.values()):
        return None
    if len(drawn) > limits.CARDS:
        report.stop("too-many-cards", None, most=limits.CARDS)
    words = {square: text for square, text in texts.items() if square not in drawn}
    entries = []
    for (row, column), text in drawn.items():
        place = cell_place(table.name, (row, column), text)
        shape = our_shape(field_at("shape", text, place), report)
        name = words.pop((row - 1, column), None)
        entries.append(entry_at(place, {shape.key: shape, "name": name}, report))
    first_row = next(iter(drawn))[0]
    if unread := [square for square in words if square[0] >= first_row]:
        place = cell_place(table.name, unread[0], words[unread[0]])
        report.warn("text-not-read", place, n=len(unread), text=shortened(words[unread[0]]))
    return {"pieces": entries, "starters": []}
