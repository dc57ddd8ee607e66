"""Saying what of a table was passed over, for class lists and decks alike."""

import re
from collections.abc import Callable, Collection, Iterable

from sc_print.inputs.headings import folded, known_headings, words
from sc_print.inputs.report import Report, listed, shortened
from sc_print.inputs.tables import Table, TableRow, column_letters
from sc_print.locale import Phrase

_Test = Callable[[str, list[str]], bool]
_PLAINLY_ASIDE = re.compile(
    r"\S+@\S+|https?://\S+"  # an address
    r"|\d{1,4}[-./] ?\d\d?[-./] ?\d{2,4}\b.*|\d\d?:\d\d.*"  # a date or a time
    r"|[A-Za-z+(]{0,4}[-\d() /]{4,}"  # an ID or a telephone number
)


def warn_of_unread(
    report: Report,
    table: Table,
    read: Collection[int] | None = None,
    header: TableRow | None = None,
    sheets: Iterable[Table] = (),
    aside: _Test | None = None,
) -> None:
    """Name in one warning the table's hidden rows, its columns not in `read`, and other `sheets`.

    What is empty is not named, nor a column that is plainly of IDs, addresses, dates or the like.
    `aside` tells that from a column's heading and values, in place of `is_aside`.
    """
    columns = [] if read is None else _unread_columns(table, read, header, aside or is_aside)
    hidden = [(" ".join(x.filled[:3]), x.line) for x in table.rows if x.line in table.hidden_rows]
    others = [x.name or "" for x in sheets if (x.rows or x.fills) and not _is_for_notes(x)]
    unread = {
        "columns": listed(columns),
        "rows": listed(hidden),
        "sheets": shortened(", ".join(others), 200),
    }
    parts = [Phrase(f"not-read.{what}", names=names) for what, names in unread.items() if names]
    if parts:
        whole = parts[0]
        for part in parts[1:]:
            whole = Phrase("not-read.and", one=whole, other=part)
        report.warn("not-read", table.place(header.line) if header else None, parts=whole)


def _unread_columns(
    table: Table, read: Collection[int], header: TableRow | None, aside: _Test
) -> list[tuple[str, str]]:
    """Return the heading, or else the first value, and the letter of each column to be named."""
    columns: dict[int, list[str]] = {}
    for row in table.visible().rows:
        if header is None or row.line > header.line:
            for column, cell in enumerate(row.cells):
                if cell.strip() and column not in read:
                    columns.setdefault(column, []).append(cell.strip())
    unread = []
    for column, values in sorted(columns.items()):
        heading = header.cell(column).strip() if header else ""
        if not aside(heading, values):
            unread.append((heading or values[0], column_letters(column)))
    return unread


def is_aside(heading: str, values: list[str]) -> bool:
    """Return whether a column plainly has no bearing on what is printed."""
    if heading in ("#", "№") or {folded(heading), *words(heading)} & known_headings("aside"):
        return True
    numbering = [str(number) for number in range(1, len(values) + 1)]
    # 1, 2, 3 could be levels or counts.
    if len(values) > 3 and [value.rstrip(".") for value in values] == numbering:
        return True
    return all(_PLAINLY_ASIDE.fullmatch(value[:200]) for value in values)


def _is_for_notes(sheet: Table) -> bool:
    return folded(sheet.name or "") in known_headings("aside")
