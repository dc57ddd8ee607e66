"""A workbook or a CSV file: which of its sheets hold the pieces, the starters and the board."""

from dataclasses import replace

from sc_print.deck.importers import Source, read_any_sheet
from sc_print.deck.importers.parts.board_sheet import read_board_sheet
from sc_print.deck.importers.parts.words import section
from sc_print.deck.read.assembly import Contents
from sc_print.deck.read.piece_lists import KEEP_AND_WARN
from sc_print.inputs.report import Place, Report
from sc_print.inputs.tables import Table, read_csv
from sc_print.inputs.text import is_workbook

RANK = 20

_MOST_CELLS = 300_000


def read_file(source: Source, report: Report) -> Contents | None:
    """The deck in a workbook, or in a text that has columns."""
    if is_workbook(source.content, source.file):
        from sc_print.inputs.workbooks import read_workbook

        sheets = [sheet for sheet in read_workbook(source.content, report) if not sheet.hidden]
        return read_sheets(sheets, report) or report.stop("no-pieces-in-table")
    if source.lines is None or source.has_keys:
        return None
    named = source.file.lower().endswith((".csv", ".tsv"))
    cells = sum(line.count(mark) for line in source.lines for mark in ",;\t")
    if named and cells > _MOST_CELLS:
        report.stop("table-too-large", most=_MOST_CELLS)
    # Without one of those marks there are no columns: `XX|X.` is a drawing.
    if not (named or 0 < cells <= _MOST_CELLS):
        return None
    table = read_csv(source.lines)
    columns = any(len(row.cells) > 1 for row in table.rows)
    if not (named or columns):
        return None
    contents = read_sheets([table], report)
    if contents is None and named and columns:
        report.stop("no-pieces-in-table")
    return contents


def read_sheets(sheets: list[Table], report: Report) -> Contents | None:
    """Sheets count by their names. Without one named Pieces, the first that has any is taken."""
    contents = Contents(duplicates=KEEP_AND_WARN)
    parts = [section(sheet.name or "") for sheet in sheets]
    has_pieces = "pieces" in parts
    for sheet, part in zip(sheets, parts, strict=True):
        whole = Place(1, sheet.name)
        if not (sheet.rows or sheet.fills):
            continue
        if part == "board" and "board" not in contents.fields:
            if board := read_board_sheet(sheet, report):
                contents.fields["board"] = board
        elif part == "board" or (part is None and has_pieces):
            if _has_sound_pieces(sheet):
                report.warn("sheet-not-read", whole)
        elif (lists := read_any_sheet(sheet, report)) is not None:
            contents.entries[part or "pieces"] += lists["pieces"]
            contents.entries["starters"] += lists["starters"]
            has_pieces = has_pieces or part is None
        elif part == "starters":
            report.warn("sheet-without-pieces", whole)
    found = contents.entries["pieces"] or report.errors
    return replace(contents, may_lack_pieces=bool(report.errors)) if found else None


def _has_sound_pieces(sheet: Table) -> bool:
    trial = Report(None)
    return read_any_sheet(sheet, trial) is not None and not trial.errors
