"""The pupils of a list. Every line that could be a pupil gets a sheet, or a warning."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_high

from sc_print import limits
from sc_print.inputs.csv_files import read_rows
from sc_print.inputs.report import Report
from sc_print.inputs.tables import TableRow
from sc_print.messages import OptionError
from sc_print.options.files import GivenFile, Upload
from sc_print.roster.columns import asked_columns, find_header, name_columns
from sc_print.roster.decoding import text_lines
from sc_print.roster.headings import is_group, like_a_name, like_a_title, role
from sc_print.roster.model import ClassList, Pupil

_WORD = re.compile(r"\w+")
_MOST_WORDS = 200_000
_BULLET = re.compile(r"(\d{1,4}[.)]?\s+|\d{1,4}[.)]|[-–•*·]\s*)(?=[^\W\d])")
_DAMAGED = re.compile("[?\ufffd]|[ÃÄÅ][\x80-\xbf™šŒ›ˆ‡]")
"""A letter that was lost or garbled before the file was saved."""


def load_names(file: GivenFile, column: str | None = None, language: str = "en") -> ClassList:
    """Read the list in a file or an upload."""
    if isinstance(file, Upload):
        return read_names(file.content, file.name, column, language)
    try:
        with file.open("rb") as opened:
            content = opened.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as failure:
        reason = (getattr(failure, "strerror", None) or str(failure)).lower()
        Report(str(file), refusal=OptionError).stop("names-unreadable", reason=reason)
    return read_names(content, str(file), column, language)


def read_names(
    content: bytes, file: str, column: str | None = None, language: str = "en"
) -> ClassList:
    """Read a list that is text or CSV. `file` is its name in messages. Raises `OptionError`."""
    report = Report(file, refusal=OptionError)
    lines = text_lines(content, report, language)
    # Generous bounds, so that a file which is something else is refused before it is studied.
    written = sum(1 for line in lines if _WORD.search(line))
    if written > 5 * limits.COPIES:
        report.stop("too-many-pupils", most=limits.COPIES)
    if sum(1 for line in lines for _ in _WORD.finditer(line)) > _MOST_WORDS:
        report.stop("names-too-wordy", most=_MOST_WORDS)
    rows = _in_one_column(
        [TableRow(r.line, tuple(c.strip() for c in r.cells)) for r in read_rows(lines)], column
    )
    header = find_header(rows, column) if rows else None
    rows = _without_titles(_below(header, rows, report) if header else rows, header, report)
    if not rows:
        report.stop("no-names")
    if header and len(header.cells) == 1 and role(header.cells[0]) != "other" and not column:
        header = None  # A lone "Names" says nothing about which column they are in.
    if not (header or column) and len(rows) == 1 and _is_run_of_names(rows[0]):
        rows = [TableRow(rows[0].line, (name,)) for name in rows[0].filled]
        report.warn("names-in-one-row", rows[0].line, n=len(rows))
    if column:
        columns = asked_columns(column, header, rows, report)
    else:
        columns = name_columns(header, rows, report)
    pupils = _pupils(rows, header, columns, report)
    if not pupils:
        report.stop("no-names")
    if len(pupils) > limits.COPIES:
        report.stop("too-many-pupils", most=limits.COPIES)
    return ClassList(pupils, tuple(report.messages))


def _in_one_column(rows: list[TableRow], column: str | None) -> list[TableRow]:
    """Lists that stand side by side, under "Boys" and "Girls", as one list under "Name"."""
    top = next((row for row in rows if sum(map(is_group, row.cells)) > 1), None)
    if top is None or column:
        return rows
    lists = [number for number, cell in enumerate(top.cells) if is_group(cell)]
    below = [
        TableRow(row.line, (row.cell(n),)) for n in lists for row in rows if row.line > top.line
    ]
    return [TableRow(top.line, ("Name",)), *(row for row in below if row.filled)]


def _below(header: TableRow, rows: Sequence[TableRow], report: Report) -> list[TableRow]:
    """The rows under the header, without its repeats. What is above it is a title."""
    for row in rows[: rows.index(header)]:
        if not like_a_title(" ".join(row.filled)) and any(map(like_a_name, row.cells)):
            _skip(row, report)
    return [row for row in rows if row.line > header.line and row.cells != header.cells]


def _without_titles(
    rows: list[TableRow], header: TableRow | None, report: Report
) -> list[TableRow]:
    """The rows without a title before them, rules between them and a total after them."""
    rows = [row for row in rows if not re.fullmatch(r"[-=_:+*`~ ]{3,}", "".join(row.cells))]
    if len(rows) < 2:
        return rows
    width = median_high(len(row.filled) for row in rows)
    # In a list of "Class 4 pupil 1" and the like, that look tells nothing.
    telling = sum(like_a_title(row.filled[0]) for row in rows) <= max(len(rows) / 2, 1)

    def is_title(row: TableRow) -> bool:
        short = len(row.filled) == 1 < width and not like_a_name(row.filled[0])
        return short or (telling and like_a_title(row.filled[0]) and not row.filled[0].isdigit())

    if not header and len(rows[0].filled) == 1 < width:
        _skip(rows.pop(0), report)
    for end in (-1,) if header else (0, -1):
        while len(rows) > 1 and is_title(rows[end]):
            _skip(rows.pop(end), report)
    return rows


def _skip(row: TableRow, report: Report) -> None:
    report.warn("names-title", row.line)


def _is_run_of_names(row: TableRow) -> bool:
    """Whether one row is "Ann, Ben, Cara" or "Ann Lee, Ben Roy", and not one pupil's record."""
    names = row.filled
    several = len(names) > 2 or (len(names) == 2 and all(" " in name for name in names))
    return several and all(map(like_a_name, names))


def _first_apart(rows: Sequence[TableRow]) -> bool:
    """Whether the only blank line of a list follows its first row, as it would follow a title."""
    gaps = [below.line - above.line > 1 for above, below in pairwise(rows)]
    return len(gaps) > 2 and gaps[0] and not any(gaps[1:])


def _is_odd(name: str) -> bool:
    several = re.search(r"[\n\t;|]|,.*,", name)
    return bool(several or like_a_title(name) or role(name) == "name" or not like_a_name(name))


def _pupils(
    rows: Sequence[TableRow], header: TableRow | None, columns: list[int], report: Report
) -> tuple[Pupil, ...]:
    names = [" ".join(filter(None, map(row.cell, columns))) for row in rows]
    if sum(bool(_BULLET.match(name)) for name in names) > len(names) / 2:
        names = [name[found.end() :] if (found := _BULLET.match(name)) else name for name in names]
    odd = [name for name in names if name and _is_odd(name)]
    if len(odd) > len(names) / 2:
        # Numbers or nicknames throughout are the list's own way, and one warning is enough.
        odd = odd[:1]
    pupils = []
    for row, name in zip(rows, names, strict=True):
        if not name:
            report.warn("names-row-empty", row.line)
            continue
        if len(name) > limits.NAME_LENGTH:
            report.stop("names-too-long", row.line, most=limits.NAME_LENGTH)
        tidy = unicodedata.normalize("NFC", " ".join(name.split()))
        shifted = header and any(row.cells[len(header.cells) :])
        if _DAMAGED.search(name):
            report.warn("names-damaged", row.line, name=tidy)
        elif shifted or name in odd or (row is rows[0] and not header and _first_apart(rows)):
            report.warn("names-odd", row.line, name=tidy)
        pupils.append(Pupil(tidy, report.where(row.line)))
    return tuple(pupils)
