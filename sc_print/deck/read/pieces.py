"""Reading the shape of one written entry, from its drawing or its cells."""

import re

from sc_print import limits
from sc_print.deck.read.drawings import (
    Unreadable,
    drawing_rows,
    spacing_warning,
    squares,
    symbols,
)
from sc_print.deck.read.entries import Entry
from sc_print.deck.read.flat_lists import meant_drawing
from sc_print.deck.read.syntax.nodes import Items, Node, Text, is_blank, is_broken
from sc_print.deck.read.values import Field, read_flag, whole_number
from sc_print.inputs.report import Report, shortened
from sc_print.shapes import Cell, Polyomino

_PAIR = r"\( *(-?[0-9]{1,12}) *, *(-?[0-9]{1,12}) *\)"


def read_shape(entry: Entry, report: Report) -> Polyomino | None:
    """The entry's shape as it was drawn; None if it is wrong."""
    loose = read_flag(entry.fields.get("loose"), report)
    source = entry.source
    if source is None:
        return None
    try:
        if source.key == "cells":
            shape = _within_limit(_cells(source.node))
        else:
            shape = _drawn(source, bool(loose), report)
        in_doubt = loose is None and "loose" in entry.fields
        if not loose and not in_doubt and not shape.connected:
            raise Unreadable("not-joined", shape=shortened(str(shape)))
    except Unreadable as failure:
        if failure.code:
            report.error(failure.code, source.place, **failure.values)
        return None
    return shape


def _drawn(source: Field, loose: bool, report: Report) -> Polyomino:
    if is_blank(source.node):
        raise Unreadable("no-squares")
    rows = drawing_rows(source.node, loose=loose)
    marks = symbols(rows)
    if not source.key and _is_pairs(source.node):
        raise Unreadable("pairs-as-shape")
    if len(rows) == 1 and marks:
        _check_single_row(rows[0].strip(), source, report)
    if len(marks) > 1:
        raise Unreadable("two-symbols", one=marks[0], other=marks[1])
    if marks and not marks[0].isprintable():
        raise Unreadable("not-a-drawing")
    shape = _within_limit(squares(rows))
    if code := spacing_warning(rows) or _other_warning(source.node, rows):
        report.warn(code, source.place, shape=shortened(str(shape)))
    if (drawing := meant_drawing(source.node)) is not None:
        report.warn("flat-list", source.place, shape=shortened(str(shape)), rows=drawing)
    return shape


def _other_warning(node: Node, rows: list[str]) -> str | None:
    """The code of a warning for `XX/ XX`, which may be a block, and `3/3`, which may be a size."""
    if len(rows) > 1 and all(re.fullmatch("[2-9]", row) for row in rows):
        return "digits-as-rows"
    one_line = isinstance(node, Text) and "/ " in node.text and "\n" not in node.text.strip()
    spaced = (
        len(rows) > 1 and " " not in rows[0] and all(re.fullmatch(r" \S+", r) for r in rows[1:])
    )
    even = len({len(row.strip()) for row in rows}) == 1
    return "space-after-slash" if one_line and spaced and even else None


def _check_single_row(row: str, source: Field, report: Report) -> None:
    """Refuse a letter, a word or a number by itself: it is probably a name or a size."""
    if row.isdecimal() and (row.strip("01") or row == "10") and len(set(row)) == len(row):
        if not source.key or len(row) > 1:
            raise Unreadable("lone-number", value=row)
    elif not (len(row) == 1 and row.isalpha() and row.isascii() and row not in "Xx"):
        if row.isalpha() and len(set(row.lower())) > 2:
            raise Unreadable("word-as-shape", value=shortened(row))
        return
    if not source.key:
        raise Unreadable("lone-letter", value=row)
    report.warn("one-square", source.place, value=row)


def _is_pairs(node: Node) -> bool:
    """Whether a list with no key could be cells just as well as a matrix."""
    rows = node.values if isinstance(node, Items) else []
    pairs = {
        tuple(getattr(part, "text", "") for part in row.values)
        for row in rows
        if isinstance(row, Items) and len(row.values) == 2
    }
    return len(pairs) == len(rows) > 0 and all("".join(pair).isdigit() for pair in pairs)


def _cells(node: Node) -> list[Cell]:
    if is_broken(node):
        raise Unreadable()
    parts = node.values if isinstance(node, Items) else [node]
    if len(parts) > 2 * limits.BOARD_SIDE**2:
        raise Unreadable("drawing-too-large", side=limits.BOARD_SIDE)
    if parts and all(isinstance(part, Text) for part in parts):
        cells = _round_pairs(",".join(getattr(part, "text", "") for part in parts))
    else:
        cells = [_cell(part) for part in parts]
    if len(set(cells)) < len(cells):
        seen: set[Cell] = set()
        for cell in cells:
            if cell in seen:
                raise Unreadable("cell-twice", cell=str(list(cell)))
            seen.add(cell)
    return cells


def _round_pairs(text: str) -> list[Cell]:
    """Pairs as Python and school write them: `(0, 0), (0, 1)`."""
    if re.sub(_PAIR, "", text[:50_000]).strip(", \n") or len(text) > 50_000:
        raise Unreadable("bad-cells")
    return [(int(row), int(column)) for row, column in re.findall(_PAIR, text)]


def _cell(node: Node) -> Cell:
    parts = node.values if isinstance(node, Items) else [node]
    if any(map(is_broken, parts)):
        raise Unreadable()
    match [whole_number(part.text.strip()) if isinstance(part, Text) else None for part in parts]:
        case [int(row), int(column)]:
            if max(abs(row), abs(column)) >= 10**12:
                raise Unreadable("drawing-too-large", side=limits.BOARD_SIDE)
            return row, column
    raise Unreadable("bad-cells")


def _within_limit(cells: list[Cell]) -> Polyomino:
    if not cells:
        raise Unreadable("no-squares")
    shape = Polyomino(cells)
    if max(shape.width, shape.height) > limits.BOARD_SIDE:
        raise Unreadable("drawing-too-large", side=limits.BOARD_SIDE)
    return shape
