"""From the lines of CSV, TSV or a plain list to rows of cells."""

import csv
import re

from sc_print.inputs.tables import Table, TableRow

_DELIMITERS = "\t;|,"
_ONE_COLUMN = "\x1f"
_SAMPLE = 200


def read_csv(lines: list[str], delimiters: str = _DELIMITERS) -> Table:
    """The table, parted by the likeliest of `delimiters`. A plain list has one column.

    Spaces at the start of a cell in quotes are kept, since they may be part of a drawing.
    """
    if hint := re.match(r'"?sep=([^"])"?\W*$', lines[0], re.IGNORECASE):
        return Table(tuple(_rows(["", *lines[1:]], hint[1])))
    sample = [line for line in lines if line.strip()][:_SAMPLE]
    delimiter = max(delimiters, key=lambda delimiter: _share(sample, delimiter))
    return Table(tuple(_rows(lines, delimiter if _share(sample, delimiter) else _ONE_COLUMN)))


def _share(lines: list[str], delimiter: str) -> float:
    """How well a character parts these lines; 0 if it seems to be part of a name or two.

    A comma counts for less, since it also stands in "Smith, Ann" and in "1,5".
    """
    rows = _rows(lines, delimiter)
    share = sum(len(row.cells) > 1 for row in rows) / max(1, len(rows))
    # Title rows may outnumber a very short table, but they never come after it.
    at_the_end = len(rows) > 1 and all(len(row.cells) > 1 for row in rows[-2:])
    if share <= (0.2 if at_the_end else 0.5):
        return 0
    return share * 0.6 if delimiter == "," else share


def _rows(lines: list[str], delimiter: str) -> list[TableRow]:
    try:
        rows = _quoted(lines, delimiter, 1)
    except csv.Error:
        # A stray quotation mark must not swallow the lines below it.
        rows = [row for n, line in enumerate(lines, 1) for row in _alone(line, delimiter, n)]
    return [row for row in rows if any(row.cells)]


def _quoted(lines: list[str], delimiter: str, first: int) -> list[TableRow]:
    ended = (line.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line = [], first
    for cells in reader:
        rows.append(TableRow(line, tuple(cell and _tidy(cell) for cell in cells)))
        line = first + reader.line_num
    return rows


def _alone(line: str, delimiter: str, number: int) -> list[TableRow]:
    try:
        return _quoted([re.sub(f'" +(?={re.escape(delimiter)})', '"', line)], delimiter, number)
    except csv.Error:
        return [TableRow(number, tuple(map(_tidy, line.split(delimiter))))]


def _tidy(cell: str) -> str:
    """A cell without spaces or a comma after it, or Excel's `="…"`."""
    cell = cell.rstrip().rstrip(",;")
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell
