"""Shorthands for the tests of other people's layouts."""

import pytest

from sc_print import DeckError
from sc_print.deck.reader import read_deck
from tests.inputs.making import saved


def cards(pieces):
    """Each piece as `name=shape*count`, without what it lacks."""
    return [
        (f"{p.name}=" if p.name else "") + str(p.shape) + (f"*{p.count}" if p.count > 1 else "")
        for p in pieces
    ]


def outcome(content, file):
    """The pieces, and the codes of the warnings."""
    deck = read_deck(content, file)
    return cards(deck.pieces), [message.code for message in deck.messages]


def refused(content, file):
    with pytest.raises(DeckError) as caught:
        read_deck(content, file)
    return [message for message in caught.value.messages if message.level == "error"]


def painted(sheets, paints=None, merged=(), hidden=()):
    """A workbook from pictures. A cell is `text`, or `r:text` for one with the paint `r`.

    `hidden` has the numbers of rows, the letters of columns and the names of sheets.
    """
    import openpyxl
    from openpyxl.styles import PatternFill

    paints = paints or {"r": "ff0000", "b": "0000ff", "w": "ffffff"}
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for line, row in enumerate(rows, 1):
            for column, cell in enumerate(row.split(" ") if isinstance(row, str) else row, 1):
                paint, colon, text = cell.partition(":")
                if colon:
                    sheet.cell(line, column).fill = PatternFill("solid", fgColor=paints[paint])
                if (text := text if colon else cell) not in ("", "."):
                    sheet.cell(line, column).value = text
        for area in merged:
            sheet.merge_cells(area)
        for part in hidden:
            if part == name:
                sheet.sheet_state = "hidden"
            elif part not in sheets:
                sizes = sheet.row_dimensions if isinstance(part, int) else sheet.column_dimensions
                sizes[part].hidden = True
    return saved(workbook)
