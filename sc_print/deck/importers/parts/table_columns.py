"""Finding the heading row of a table of pieces, and what each of its columns holds."""

import re
from collections import Counter
from typing import NamedTuple

from sc_print.deck.importers.parts.shapes import could_be_shape
from sc_print.deck.importers.parts.sheet_cells import cell_place
from sc_print.deck.importers.parts.words import meaning, slip_for
from sc_print.deck.read.syntax.nodes import Text
from sc_print.inputs.headings import folded
from sc_print.inputs.report import Report, shortened
from sc_print.inputs.tables import Table, TableRow, column_letters

_MEANINGS = (
    "name",
    "count",
    "colour",
    "text",
    "loose",
    "starters",
    "kind",
    "number",
    "shape",
    "label",
)
_ROWS_JUDGED = 200


class Columns(NamedTuple):
    """The column of each meaning, such as `shape` or `count`, and the row that heads them."""

    of: dict[str, int]
    heading: TableRow | None


def holds_shape(cell: str) -> bool:
    """Whether a cell is probably meant as a drawing, or as a list of squares."""
    text = cell.strip()
    if re.match(r"""\[\s*[\[{"']|\[?\(\s*-?\d+\s*,\s*-?\d+\s*\)""", text):
        return True
    return bool(text) and not re.fullmatch(r"[\d.,]+", text) and could_be_shape(Text(0, text))


def find_columns(table: Table, report: Report) -> Columns | None:
    """The table's columns; None if none of them holds drawings."""
    rows = table.rows[:_ROWS_JUDGED]
    drawings = Counter(c for row in rows for c, cell in enumerate(row.cells) if holds_shape(cell))
    whole = Counter(
        c
        for row in rows
        for c, cell in enumerate(row.cells)
        if len(cell.strip()) > 1 and holds_shape(cell)
    )
    heading = _heading(rows, drawings, whole)
    if heading is None:
        return _without_headings(table, report)
    meanings = {c: m for c, cell in enumerate(heading.cells) if (m := meaning(cell, _MEANINGS))}
    named = [c for c in drawings if meanings.get(c) == "shape"]
    candidates = (
        named
        if any(c in whole for c in named)
        else [c for c in whole if c not in meanings] or named
    )
    candidates = candidates or [c for c, m in meanings.items() if m == "shape"] or list(whole)
    shape = max(candidates, key=drawings.__getitem__)
    columns = {"shape": shape}
    for rival in candidates:
        if rival != shape and whole[rival] >= whole[shape] > 0:
            _two_columns(table, heading, shape, rival, report)
    below = [row for row in rows if row.line > heading.line and row.cell(shape)]
    for column, found in meanings.items():
        values = [row.cell(column).strip() for row in below]
        found = _by_content(found, [value for value in values if value]) if column != shape else ""
        if found in ("count", "colour") and found in columns and any(values):
            _two_columns(table, heading, columns[found], column, report)
        elif found and (any(values) or found == "colour"):
            columns.setdefault(found, column)
    if "label" in columns:
        columns.setdefault("name", columns.pop("label"))
    for column, cell in enumerate(heading.cells):
        near = slip_for(folded(cell), ("name", "count", "colour", "text"))
        if near and near not in columns and column not in meanings and column != shape:
            place = cell_place(table.name, (heading.line, column), cell)
            report.error("heading-misspelt", place, heading=shortened(cell), near=near.title())
    return Columns(columns, heading)


def _heading(
    rows: tuple[TableRow, ...], drawings: Counter[int], whole: Counter[int]
) -> TableRow | None:
    """The row with the most known headings, of those above the first drawing."""
    best, most = None, 0
    for row in rows:
        known = [meaning(cell, _MEANINGS) for cell in row.cells[:100] if cell]
        score = len(set(known) - {None})
        if "shape" not in known and any(holds_shape(row.cell(column)) for column in whole):
            break
        # Single crosses in several columns are a painted sheet, whatever stands over them.
        table = whole or ("shape" in known and (len(drawings) == 1 or (score > 1 and not drawings)))
        if table and score > most and ("shape" in known or len(known) > 1):
            best, most = row, score
    return best


def _by_content(found: str, values: list[str]) -> str:
    """What a column means whose heading could mean two things; "" if it is of no use."""
    numbers = all(value.isdecimal() and len(value) < 10 for value in values)
    if found == "number":
        # 1, 2, 3… number the rows. Anything else counts cards.
        rising = numbers and list(map(int, values)) == sorted(set(map(int, values)))
        return "count" if numbers and not rising else ""
    if found in ("shape", "label"):
        return "" if numbers or any(len(v) > 1 and holds_shape(v) for v in values) else "label"
    return found


def _two_columns(table: Table, heading: TableRow, one: int, other: int, report: Report) -> None:
    place = cell_place(table.name, (heading.line, other), heading.cell(other))
    names = (shortened(heading.cell(column)) or column_letters(column) for column in (one, other))
    report.error("two-columns", place, **dict(zip(("one", "other"), names, strict=True)))


def _without_headings(table: Table, report: Report) -> Columns | None:
    """A column of drawings with one of names. Numbers could be counts, sizes or anything."""
    drawn = [
        (row, column)
        for row in table.rows[:_ROWS_JUDGED]
        for column, cell in enumerate(row.cells)
        if re.search(r"\S\s*[/|\n]\s*\S|^[\[(]", cell.strip()[:200]) and holds_shape(cell)
    ]
    if not drawn:
        return None
    shapes = {column for _, column in drawn}
    shape = drawn[0][1]
    rows = [row for row in table.rows if holds_shape(row.cell(shape))]
    others = sorted({c for row in rows for c, cell in enumerate(row.cells) if cell} - {shape})
    if len(shapes) > 1:
        return None
    if len(others) > 1 or any(row.cell(c).strip().isdecimal() for row in rows for c in others):
        first = drawn[0][0]
        report.error(
            "table-needs-headings", cell_place(table.name, (first.line, shape), first.cell(shape))
        )
        others = []
    above = [row for row in table.rows if row.line < rows[0].line]
    return Columns(
        {"shape": shape} | ({"name": others[0]} if others else {}), above[-1] if above else None
    )
