"""A workbook or a CSV file: which sheets hold the deck, and how each of them is laid out."""

from typing import Any

from sc_print import limits
from sc_print.deck.data import at
from sc_print.deck.importers.notations import ShapeReader, has_row_break
from sc_print.deck.importers.painted import Grid, read_board, read_painted
from sc_print.deck.importers.table import HEADINGS, Columns, find_columns, holds_shape, read_table
from sc_print.deck.importers.text import read_text
from sc_print.deck.importers.words import is_unimportant, meaning, section
from sc_print.inputs.report import Place, Report, Where
from sc_print.inputs.tables import Table, read_csv
from sc_print.inputs.unread import warn_of_unread

_MOST_CELLS = 300_000
_LINES_JUDGED = 50


def read_csv_file(report: Report) -> dict[str, Any] | None:
    """Return the deck's data in the report's lines, or None if they are no table of pieces."""
    lines = list(report.lines)
    is_named = (report.file or "").lower().endswith((".csv", ".tsv"))
    cells = sum(line.count(mark) for line in lines for mark in ",;\t")
    if cells > _MOST_CELLS:
        return report.stop("table-too-large", most=_MOST_CELLS) if is_named else None
    table = read_csv(lines, _delimiter(lines, 1 if is_named else 2) or "\t;,")
    has_columns = any(len(row.cells) > 1 for row in table.rows)
    deck = read_sheets([table], report) if is_named or has_columns else None
    if deck is None and is_named and has_columns:
        report.stop("no-pieces-in-table")
    return deck


def _delimiter(lines: list[str], fewest: int) -> str | None:
    """Return the character that parts a row with Shape and at least `fewest` known headings."""
    best, most = None, fewest - 1
    for line in lines[:_LINES_JUDGED]:
        for mark in "\t;,|":
            known = {meaning(cell, *HEADINGS) for cell in line[:1_000].split(mark)} - {None}
            if mark in line and "shape" in known and len(known) > most:
                best, most = mark, len(known)
    return best


def read_sheets(sheets: list[Table], report: Report) -> dict[str, Any] | None:
    """Return the deck's data, or None if no sheet has pieces.

    Sheets count by their names. Without one named Pieces, the first that has any is read.
    """
    deck: dict[str, Any] = {"pieces": [], "starters": []}
    parts = [None if sheet.hidden else section(sheet.name or "") for sheet in sheets]
    has_pieces = "pieces" in parts
    read, unread = [], []
    for sheet, part in zip(sheets, parts, strict=True):
        if not (sheet.rows or sheet.fills):
            continue
        if part == "board" and "board" not in deck:
            deck["board"] = read_board(Grid(sheet), report)
            continue
        is_wanted = part in ("pieces", "starters") or not (part or has_pieces or sheet.hidden)
        lists, columns = _read_sheet(Grid(sheet), report) if is_wanted else (None, None)
        if lists is None:
            unread.append(sheet)
            continue
        deck[part or "pieces"] += lists["pieces"]
        deck["starters"] += lists["starters"]
        has_pieces = has_pieces or not part
        if columns:
            read.append((sheet, {*columns.of.values()}, columns.header))
    # The sheets that were passed over are named once, with the first table's columns and rows.
    for table, used, header in read or [(Table(()), set(), None)]:
        warn_of_unread(report, table, used, header, unread, is_unimportant)
        unread = []
    return deck if deck["pieces"] or report.errors else None


def _read_sheet(grid: Grid, report: Report) -> tuple[dict[str, Any] | None, Columns | None]:
    """Return a sheet's `pieces` and `starters`, and its columns if it is a table of pieces."""
    if columns := find_columns(grid, report):
        return read_table(grid, columns, report), columns
    for read in (_read_scattered, _read_pasted, read_painted):
        trial = Report(report.file, report.lines)
        if lists := read(grid, trial):
            report.include(trial.messages)
            return lists, None
    return None, None


def _read_scattered(grid: Grid, report: Report) -> dict[str, Any] | None:
    """Read whole drawings in the cells of several columns, each named by the cell above it."""
    drawn = {cell: text for cell, text in grid.texts.items() if holds_shape(text)}
    if not any(map(has_row_break, drawn.values())):
        return None
    if len(drawn) > limits.CARDS:
        report.stop("too-many-cards", most=limits.CARDS)
    rows = {row.line: row for row in grid.table.rows}
    words = {cell: text for cell, text in grid.texts.items() if cell not in drawn}
    pieces = []
    for line, column in drawn:
        piece = dict([ShapeReader(report).read(rows[line].cell(column))])
        piece["name"] = words.pop((line - 1, column), None)
        if grid.shows([(line, column)], report):
            pieces.append(at(grid.place(line, column), piece))
    top = min(drawn)[0]
    grid.warn_of_unread([cell for cell in words if cell[0] >= top], report)
    return {"pieces": pieces, "starters": []}


def _read_pasted(grid: Grid, report: Report) -> dict[str, Any] | None:
    """Read a text of drawings that was pasted into one column, with a line in each cell."""
    rows = grid.table.visible().rows
    columns = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    if len(columns) != 1 or grid.fills:
        return None
    (column,) = columns
    lines: list[tuple[Where, str]] = []
    for above, row in zip((rows[0], *rows), rows, strict=False):
        gap = [""] if row.line > above.line + 1 else []
        lines += [(grid.place(row.line, column), x) for x in gap + row.cell(column).split("\n")]
    deck = read_text(lines, report)
    if deck and "board" in deck:
        report.error("bad-board-sheet", Place(1, grid.table.name))
    warn_of_unread(report, grid.table)
    return deck
