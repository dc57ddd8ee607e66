"""A table of pieces: a row for each piece, with its drawing in one cell."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import Any, NamedTuple

from sc_print import limits
from sc_print.deck.data import at
from sc_print.deck.importers.notations import ShapeReader, could_be_shape, has_row_break, our_colour
from sc_print.deck.importers.painted import BLANKS, CROSSES, Grid
from sc_print.deck.importers.words import is_picture_name, meaning, misspelt_key, section
from sc_print.deck.outline import read_outline
from sc_print.deck.values import NO, YES, whole_number
from sc_print.inputs.headings import folded
from sc_print.inputs.report import Report, shortened
from sc_print.inputs.tables import TableRow, column_letters
from sc_print.messages import DeckError

PIECE_COLUMNS = ("name", "count", "colour", "text", "loose")
"""The keys of a piece that a column may give. Each has its `headings.deck.*` in the catalogues."""
_OR_SHAPE = ("points", "picture")
"""Keys that a column gives if its cells suit them. Under these headings may also stand shapes."""
HEADINGS = (*PIECE_COLUMNS, "starters", "kind", "number", "shape", "label", *_OR_SHAPE)

_ROWS_JUDGED = 200


class Columns(NamedTuple):
    """The column for each key, such as `shape` or `count`, and the row of headings above them."""

    of: dict[str, int]
    header: TableRow | None


def holds_shape(cell: str) -> bool:
    """Tell whether a cell is probably meant as a drawing, or as a list of squares."""
    text = cell.strip()
    if re.match(r"""\[\s*[\[{"']|\[?\(\s*-?\d+\s*,\s*-?\d+\s*\)""", text):
        return True
    return not re.fullmatch(r"[\d.,]*|-\d\d?", text) and could_be_shape(text)


def find_columns(grid: Grid, report: Report) -> Columns | None:
    """Return what each column holds, or None if the sheet has no one column of drawings."""
    rows = grid.table.rows[:_ROWS_JUDGED]
    drawn = [(c, x.strip()) for row in rows for c, x in enumerate(row.cells) if holds_shape(x)]
    # A single cross may be a drawing, but is more often a tick or a painted square.
    marked, drawings = Counter(c for c, _ in drawn), Counter(c for c, x in drawn if len(x) > 1)
    header = _header(rows, marked, drawings)
    if header is None:
        return _columns_without_header(grid, report)
    meanings = {c: x for c, cell in enumerate(header.cells) if (x := meaning(cell, *HEADINGS))}
    headed = [column for column in meanings if meanings[column] == "shape"]
    shapes = [c for c in headed if c in drawings] or [c for c in drawings if c not in meanings]
    shape = max(shapes or headed or drawings, key=marked.__getitem__)
    columns = {"shape": shape}
    twins = [(shape, c) for c in shapes if c != shape and drawings[c] >= drawings[shape]]
    body = [row for row in grid.table.rows if row.line > header.line and row.cell(shape)]
    for column, key in meanings.items():
        values = [value for row in body if (value := row.cell(column).strip())]
        key = _key_by_values(key, header.cell(column), values) if column != shape else ""
        if key in ("count", "colour", *_OR_SHAPE) and key in columns and values:
            twins.append((columns[key], column))
        elif key and (values or key == "colour"):
            columns.setdefault(key, column)
    if "label" in columns:
        columns.setdefault("name", columns.pop("label"))
    for pair in twins:
        one, other = (shortened(header.cell(column)) or column_letters(column) for column in pair)
        report.error("two-columns", grid.place(header.line, pair[1]), one=one, other=other)
    for column, cell in enumerate(header.cells):
        near = misspelt_key(folded(cell), PIECE_COLUMNS)
        if near and near not in columns and column not in meanings and column != shape:
            place = grid.place(header.line, column)
            report.error("heading-misspelt", place, heading=shortened(cell), near=near.title())
    return Columns(columns, header)


def _header(
    rows: tuple[TableRow, ...], marked: Counter[int], drawings: Counter[int]
) -> TableRow | None:
    """Return the row above the first drawing, or two rows joined, with the most known headings."""
    best, most = None, 0
    for above, row in zip((None, *rows), rows, strict=False):
        if any(holds_shape(row.cell(column)) for column in drawings):
            break
        header = _joined(above, row) if above and _is_second_header(above, row) else row
        known = {meaning(cell, *HEADINGS) for cell in header.cells[:100]} - {None}
        if "shape" in known:
            # Single crosses in several columns are a painted sheet, whatever stands over them.
            is_table = bool(drawings) or len(marked) == 1 or (len(known) > 1 and not marked)
        else:
            is_table = bool(drawings and known) and len(header.filled) > 1
        if is_table and (len(known) > most or (len(known) == most and header is not row)):
            best, most = header, len(known)
    return best


def _is_second_header(above: TableRow, row: TableRow) -> bool:
    """Tell whether a row goes on with the headings above it, or explains them in brackets."""
    if row.line != above.line + 1 or len(above.filled) < 2 or _title(row):
        return False
    joined = _joined(above, row).cells[:100]
    return all(cell.startswith("(") for cell in row.filled) or any(
        cell and heading != upper and meaning(heading, *HEADINGS)
        for upper, cell, heading in zip_longest(above.cells[:100], row.cells[:100], joined)
    )


def _joined(above: TableRow, row: TableRow) -> TableRow:
    """Give each column the heading that is known: of both rows together, the lower or the upper."""
    cells = []
    for upper, lower in zip_longest(above.cells, row.cells, fillvalue=""):
        both = f"{upper} {lower}".strip()
        cells.append(next((x for x in (both, lower, upper) if meaning(x, *HEADINGS)), both))
    return TableRow(row.line, tuple(cells))


def _key_by_values(heading: str, typed: str, values: list[str]) -> str:
    """Return the key for a column whose heading can mean two things, or "" if it gives none."""
    if meaning(typed, "points") and any(re.fullmatch(r"[-+−–]? ?\d+([.,]\d+)?", v) for v in values):
        return "points"
    if meaning(typed, "picture") and any(map(is_picture_name, values)):
        return "picture"
    numbers = [n for n in map(whole_number, values) if n is not None and 0 <= n < 10**9]
    if heading == "number" and len(numbers) == len(values):
        # 1, 2, 3… number the rows. Other rising numbers may do so too, or may count cards.
        in_turn = numbers == list(range(1, len(numbers) + 1))
        return "number" if in_turn else "" if numbers == sorted({*numbers}) else "count"
    if heading in ("kind", "number"):
        return heading if any(map(section, values)) else ""
    if heading in ("shape", "label"):
        drawn = any(len(value) > 1 and holds_shape(value) for value in values)
        return "" if drawn or len(numbers) == len(values) else "label"
    return "" if heading in _OR_SHAPE else heading


def _columns_without_header(grid: Grid, report: Report) -> Columns | None:
    """Accept a column of drawings beside one of names. Numbers could be counts or anything."""
    drawn = [
        cell
        for cell, text in grid.texts.items()
        if (has_row_break(text) or text[0] in "[(") and holds_shape(text)
    ]
    if len({column for _, column in drawn}) != 1:
        return None
    shape = drawn[0][1]
    rows = [row for row in grid.table.rows if holds_shape(row.cell(shape))]
    others = {c for row in rows for c, cell in enumerate(row.cells) if cell} - {shape}
    if len(others) > 1 or any(row.cell(c).strip().isdecimal() for row in rows for c in others):
        report.error("table-needs-headings", grid.place(*drawn[0]))
    above = [row for row in grid.table.rows if row.line < rows[0].line and not _title(row)]
    names = {"name": min(others)} if others else {}
    return Columns({"shape": shape} | names, above[-1] if above else None)


def read_table(grid: Grid, columns: Columns, report: Report) -> dict[str, list[Any]]:
    """Return the `pieces` and `starters` in the rows that are not hidden."""
    if len(grid.table.rows) > 2 * limits.CARDS:
        report.stop("too-many-cards", grid.place(1, 0), most=limits.CARDS)
    column, header = columns.of["shape"], columns.header or TableRow(0, ())
    unmerged = {row.line: row for row in grid.table.unmerged().rows}
    shapes = ShapeReader(report, (_value(x.cell(column)) for x in grid.table.rows[:_ROWS_JUDGED]))
    lists: dict[str, list[Any]] = {"pieces": [], "starters": []}
    part = "pieces"
    for row, drawing in _drawings(grid, columns, report):
        place = grid.place(row.line, column)
        cells = {
            key: at(grid.place(row.line, c), text)
            for key, c in columns.of.items()
            if (text := unmerged[row.line].cell(c).strip())
        }
        if title := _title(row):
            part = title
        elif row.line <= header.line or _is_no_piece(row, drawing, header):
            continue
        elif drawing and (len(row.filled) > 1 or holds_shape(drawing) or len({*drawing}) < 4):
            value = at(place, _value(drawing))
            is_cells = isinstance(value, list) and meaning(header.cell(column), "coordinates")
            piece = {key: cells[key] for key in PIECE_COLUMNS if key in cells}
            piece |= {key: cells[key] for key in _OR_SHAPE if cells.get(key, "").strip("-–—")}
            piece.update([shapes.read(value, "cells" if is_cells else "shape")])
            piece["colour"] = our_colour(piece.get("colour") or _fill(grid, columns, row.line))
            piece["loose"] = _flag(piece.get("loose"))
            lists["starters" if _is_starter(cells, report) else part].append(at(place, piece))
        elif name := drawing or cells.get("name") or cells.get("text"):
            report.warn("row-without-shape", place, name=shortened(name))
    return lists


def _title(row: TableRow) -> str | None:
    """Return "pieces" or "starters" for a row that says only that."""
    title = section(row.filled[0]) if len(row.filled) == 1 else None
    return None if title == "board" else title


def _is_no_piece(row: TableRow, drawing: str, header: TableRow) -> bool:
    """Tell whether a row is a total, a ruler such as `---`, or the headings again."""
    is_total = any(meaning(cell, "total") for cell in row.filled[:2])
    is_ruler = not "".join(row.cells).strip("-: ")
    is_header = all(cell in header.cell(column) for column, cell in enumerate(row.cells))
    return is_ruler or (not holds_shape(drawing) and (is_total or (is_header and bool(drawing))))


def _drawings(grid: Grid, columns: Columns, report: Report) -> Iterator[tuple[TableRow, str]]:
    """Give each visible row with its drawing. One that runs down over several rows is joined."""
    column, rows = columns.of["shape"], grid.table.visible().rows
    start = columns.header.line if columns.header else 0
    one_row_each = "loose" not in columns.of and not any(
        re.search(r"[/|\n\[(]", row.cell(column).strip()) for row in rows if row.line > start
    )
    groups: list[list[TableRow]] = []
    for above, row in zip((TableRow(-1, ()), *rows), rows, strict=False):
        goes_on = row.line == above.line + 1 and row.filled == [row.cell(column)]
        has_details = goes_on and len(groups[-1][0].filled) > 1 and above.line > start
        if one_row_each and has_details and holds_shape(row.cell(column)):
            groups[-1].append(row)
        else:
            groups.append([row])
    # A bar needs no dots, so dots show that cells are the rows of larger drawings. So does a name
    # that is merged over them.
    dotted = any("." in row.cell(column) for group in groups if len(group) > 1 for row in group)
    merged = {first for first, last in grid.table.merged if last.line > first.line}
    indents = {row.line: _indent(row, column, report) for row in rows if row.cell(column)}
    usual = min(indents.values(), default=0)
    for group in groups:
        is_one = len(group) == 1 or dotted or (group[0].line, columns.of.get("name")) in merged
        if not is_one:
            report.warn("row-or-piece", grid.place(group[1].line, column))
        for drawn in [group] if is_one else [[row] for row in group]:
            drawing = "\n".join(row.cell(column).rstrip() for row in drawn)
            for row in drawn:
                if indents.get(row.line, 0) > usual and _starts_short(row.cell(column), drawing):
                    report.warn("space-before-drawing", grid.place(row.line, column))
            yield drawn[0], drawing


def _indent(row: TableRow, column: int, report: Report) -> int:
    """Count the spaces that were typed before a cell of CSV. A sheet has no typed lines."""
    before = "".join(report.lines[row.line - 1 : row.line]).rpartition(row.cell(column))[0]
    return len(before) - len(before.rstrip(" "))


def _starts_short(cell: str, drawing: str) -> bool:
    """Tell whether a cell's first row is narrower than its drawing, and marks no empty square."""
    first = re.split("[/|]", cell)[0]
    return len(first) < max(map(len, re.split("[/|\n]", drawing))) and BLANKS.isdisjoint(first)


def _value(cell: str) -> Any:
    """Return a cell's drawing, or the list that it holds in brackets."""
    text = cell.strip()
    if text.startswith("[("):
        return text[1:-1]
    if text.startswith("[") and len(text) < 20_000:
        with suppress(DeckError):
            outline = read_outline(text.replace("\n", " "), None)
            return cell if outline.report.errors else outline.data
    return cell


def _fill(grid: Grid, columns: Columns, line: int) -> str | None:
    """Return the fill of a row's cell under Colour, unless it only stripes the table."""
    fill = grid.fills.get((line, columns.of.get("colour", -1)))
    return None if fill == grid.fills.get((line, columns.of["shape"])) else fill


def _flag(cell: str | None) -> str | None:
    """Turn a cross, or yes or no in any language, into "yes" or "no". Other text is kept."""
    return cell and ("yes" if cell in CROSSES else meaning(cell, "yes", "no") or cell)


def _is_starter(cells: dict[str, Any], report: Report) -> bool:
    """Tell whether a row says under Starter or Kind that it is one."""
    if any(section(cells.get(key, "")) == "starters" for key in ("kind", "starters")):
        return True
    flag = (_flag(cells.get("starters")) or "no").lower()
    if flag not in (*YES, *NO):
        report.error("bad-flag", cells["starters"].cell, key="starters", value=shortened(flag))
    return flag in YES
