"""The sheet named Board: a painted board, one drawn in text, or its size."""

import re
from collections import Counter

from sc_print import limits
from sc_print.deck.importers.parts.entries import field_at
from sc_print.deck.importers.parts.patches import as_drawing
from sc_print.deck.importers.parts.sheet_cells import CROSSES, SheetCells
from sc_print.deck.read.boards import OTHER_OS
from sc_print.deck.read.values import Field
from sc_print.inputs.report import Place, Report
from sc_print.inputs.tables import Table

_SIZE = re.compile(r"\d+(?: ?[x×] ?\d+)?")
_ROWS = re.compile(rf"[Xx\u0425\u0445Oo{OTHER_OS}#.\-01/\n ]{{2,}}")
_MARKS = frozenset("Oo" + OTHER_OS)


def read_board_sheet(table: Table, report: Report) -> Field | None:
    """The value for the key `board`. None after an error."""
    cells = SheetCells(table)
    marked = [square for square, text in cells.texts.items() if text in _MARKS]
    crosses = [square for square, text in cells.texts.items() if text in CROSSES or text == "1"]
    drawn = sorted(
        square
        for square, text in cells.texts.items()
        if _ROWS.fullmatch(text) and not _SIZE.fullmatch(text)
    )
    sizes = [square for square, text in cells.texts.items() if _SIZE.fullmatch(text)]
    squares = sorted({*cells.fills, *crosses, *marked})
    if drawn and len({column for _, column in drawn}) == 1:
        column = drawn[0][1]
        rows = [row.cell(column) for row in table.rows if drawn[0][0] <= row.line <= drawn[-1][0]]
        return field_at("board", "\n".join(rows), cells.place(drawn[0]))
    if len(sizes) == 1 and len(squares) < 4:
        return field_at("board", cells.texts[sizes[0]], cells.place(sizes[0]))
    if not squares:
        report.error("bad-board-sheet", Place(1, table.name))
        return None
    place = cells.place(squares[0])
    colours = Counter(cells.fills.values())
    if cells.fills and crosses and not marked and len(crosses) < len(cells.fills) / 2:
        # A cross in a painted board may be its mark as well as a hole.
        report.warn("board-crosses-ignored", cells.place(crosses[0]))
    elif len(colours) > 1 and not marked:
        rarest = min(colours, key=colours.__getitem__)
        first = min(square for square, colour in cells.fills.items() if colour == rarest)
        report.warn("board-colours-ignored", cells.place(first))
    if drawing := as_drawing(squares, marked):
        return field_at("board", drawing, place)
    report.error("board-too-large", place, side=limits.BOARD_SIDE)
    return None
