"""From the bytes of a class list to one table: a text file's, or a sheet of a workbook."""

import re

from sc_print import limits
from sc_print.inputs.report import Place, Report, listed, shortened
from sc_print.inputs.tables import Table, TableRow, read_csv
from sc_print.inputs.text import decode, is_workbook
from sc_print.locale import Phrase
from sc_print.messages import OptionError
from sc_print.roster.header import find_header
from sc_print.roster.headings import NAME_PARTS, meaning
from sc_print.roster.writer import is_our_header, unguarded

_JSON = re.compile(r'\s*[\[{]\s*["{]')
_UNSEEN = re.compile("[\ufeff\u200b\u2060\u00ad]")
_CONTROL = re.compile("[\0-\x08\x0e-\x1f]")
_WORD = re.compile(r"\w+")
# Generous bounds, so that a file which is something else is refused before it is studied.
_MOST_ROWS = 5 * limits.COPIES
_MOST_WORDS = 200_000
_MOST_COLUMNS = 300


class ListReport(Report):
    """The report of a class list. Once `table` is set, each message names its sheet."""

    def __init__(self, file: str) -> None:
        super().__init__(file, refusal=OptionError)
        self.table = Table(())

    def place_of(self, at: int | Place | None) -> int | Place | None:
        """A line as a row of the table."""
        return self.table.place(at) if isinstance(at, int) else at


def read_table(
    content: bytes, report: ListReport, column: str | None
) -> tuple[list[TableRow], str | None]:
    """The list's rows, and `column` without the sheet that it may name before a colon."""
    if is_workbook(content, report.file or ""):
        table, column = _sheet(content, report, column)
    else:
        table = _text_table(content, report)
    report.table = table
    rows = [_tidy(row) for row in table.rows if row.line not in table.hidden_rows]
    if hidden := [row for row in table.rows if row.line in table.hidden_rows]:
        named = listed([(" ".join(row.filled[:3]), row.line) for row in hidden])
        report.warn("names-hidden", hidden[0].line, rows=named)
    return [row for row in rows if row.filled], column


def _tidy(row: TableRow) -> TableRow:
    return TableRow(row.line, tuple(x and _tidy_cell(x) for x in row.cells[:_MOST_COLUMNS]))


def _tidy_cell(cell: str) -> str:
    if not cell.isprintable():
        cell = _CONTROL.sub(" ", _UNSEEN.sub("", cell))
    return unguarded(cell.strip())


def _text_table(content: bytes, report: Report) -> Table:
    text = decode(content, report, not_text="names-not-text", too_large="names-too-large")
    if _JSON.match(text):
        report.stop("names-not-text", kind=Phrase("file-kind.markup"))
    report.lines = lines = [_UNSEEN.sub("", line) for line in report.lines]
    _refuse_if_huge(lines, report)
    for delimiter in ",;":
        if any(map(is_our_header, read_csv(lines[:1], delimiter).rows)):
            return read_csv(lines, delimiter)
    return read_csv(lines)


def _refuse_if_huge(lines: list[str], report: Report) -> None:
    if sum(1 for line in lines if line.strip(' \t,;"')) > _MOST_ROWS:
        report.stop("too-many-pupils", most=limits.COPIES)
    if sum(1 for line in lines for _ in _WORD.finditer(line)) > _MOST_WORDS:
        report.stop("names-too-wordy", most=_MOST_WORDS)


def _sheet(content: bytes, report: Report, column: str | None) -> tuple[Table, str | None]:
    """The sheet that `column` names, or else the first with a heading for names, or the first."""
    from sc_print.inputs.workbooks import read_workbook

    tables = [table for table in read_workbook(content, report) if table.rows]
    shown = [table for table in tables if not table.hidden]
    name, colon, rest = (column or "").partition(":")
    asked = [table for table in tables if (table.name or "").casefold() == name.strip().casefold()]
    if colon and asked:
        table, column = asked[0], rest.strip() or None
    elif colon and not rest:
        report.stop("names-no-such-sheet", sheet=name, sheets=_sheet_names(tables))
    elif not shown:
        report.stop("no-names")
    else:
        table = next(filter(_has_heading_for_names, shown), shown[0])
        if others := [other for other in shown if other is not table]:
            sheets = {"others": _sheet_names(others), "example": others[0].name}
            report.warn("names-other-sheets", None, sheet=table.name, **sheets)
    _refuse_if_huge([" ".join(row.filled) for row in table.rows], report)
    return table, column


def _has_heading_for_names(table: Table) -> bool:
    top = [row for row in map(_tidy, table.rows[:20]) if row.filled]
    header = find_header(top, None) if top else None
    return header is not None and any(meaning(cell) in NAME_PARTS for cell in header.filled)


def _sheet_names(tables: list[Table]) -> str:
    return shortened(", ".join(table.name or "" for table in tables), 200)
