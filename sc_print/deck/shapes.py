"""Reading the shape of one piece, from its drawing or its cells."""

import re
from collections import Counter
from collections.abc import Mapping

from sc_print import limits
from sc_print.deck.data import is_blank, is_broken, text_of
from sc_print.deck.drawings import drawing_rows, squares, symbols, warn_of_other_readings
from sc_print.deck.values import Field, Unreadable, whole_number
from sc_print.inputs.report import Report, shortened
from sc_print.shapes import Cell, Polyomino

_PAIR = r"\( *(-?[0-9]{1,12}) *, *(-?[0-9]{1,12}) *\)"


def shape_of(entry: Mapping[str, object]) -> Polyomino | None:
    """Return the shape of `{"shape": …}` or `{"cells": …}`, joined or not; None if it is wrong."""
    ((key, value),) = entry.items()
    return Field(key, value, None, Report(None)).read(read_shape, loose=True)


def read_shape(source: Field, *, loose: bool) -> Polyomino:
    """Read the field `shape` or `cells`, or a bare drawing, whose key is empty."""
    if isinstance(source.value, Polyomino):
        shape = _within_limit(source.value)
    elif source.key == "cells":
        shape = _within_limit(_cells(source.value))
    else:
        shape = _drawn(source, loose)
    if not loose and not shape.connected:
        raise Unreadable("not-joined", shape=shortened(str(shape)))
    return shape


def _drawn(source: Field, loose: bool) -> Polyomino:
    if is_blank(source.value):
        raise Unreadable("no-squares")
    rows = drawing_rows(source.value, loose=loose)
    marks = symbols(rows)
    if not source.key and _is_pairs(source.value):
        raise Unreadable("pairs-as-shape")
    if len(rows) == 1 and marks:
        _check_single_row(rows[0].strip(), source)
    if len(marks) > 1:
        raise Unreadable("two-symbols", one=marks[0], other=marks[1])
    if marks and not marks[0].isprintable():
        raise Unreadable("not-a-drawing")
    shape = _within_limit(squares(rows))
    warn_of_other_readings(source, rows, shape)
    if code := _other_warning(source.value, rows):
        source.warn(code, shape=shortened(str(shape)))
    return shape


def _other_warning(value: object, rows: list[str]) -> str | None:
    """Return the code of a warning for `XX/ XX`, perhaps a block, or `3/3`, perhaps a size."""
    if len(rows) > 1 and all(re.fullmatch("[2-9]", row) for row in rows):
        return "digits-as-rows"
    if not isinstance(value, str) or "/ " not in value or "\n" in value.strip() or len(rows) < 2:
        return None
    spaced = " " not in rows[0] and all(re.fullmatch(r" \S+", row) for row in rows[1:])
    even = len({len(row.strip()) for row in rows}) == 1
    return "space-after-slash" if spaced and even else None


def _check_single_row(row: str, source: Field) -> None:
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
    source.warn("one-square", value=row)


def _is_pairs(value: object) -> bool:
    """Tell whether a list with no key could be cells just as well as a matrix."""
    rows = value if isinstance(value, list) else []
    pairs = {tuple(map(str, row)) for row in rows if isinstance(row, list) and len(row) == 2}
    return len(pairs) == len(rows) > 0 and all("".join(pair).isdigit() for pair in pairs)


def _cells(value: object) -> list[Cell]:
    parts = value if isinstance(value, list) else [value]
    if len(parts) > 2 * limits.BOARD_SIDE**2:
        raise Unreadable("drawing-too-large", side=limits.BOARD_SIDE)
    if parts and all(isinstance(part, str) for part in parts):
        cells = _round_pairs(",".join(map(str, parts)))
    else:
        cells = [_cell(part) for part in parts]
    for cell, times in Counter(cells).items():
        if times > 1:
            raise Unreadable("cell-twice", cell=str(list(cell)))
    return cells


def _round_pairs(text: str) -> list[Cell]:
    """Parse pairs as Python and school write them: `(0, 0), (0, 1)`."""
    if re.sub(_PAIR, "", text[:50_000]).strip(", \n") or len(text) > 50_000:
        raise Unreadable("bad-cells")
    return [(int(row), int(column)) for row, column in re.findall(_PAIR, text)]


def _cell(value: object) -> Cell:
    parts = value if isinstance(value, list) else [value]
    if any(map(is_broken, parts)):
        raise Unreadable()
    match [whole_number((text_of(part) or "").strip()) for part in parts]:
        case [int(row), int(column)]:
            if max(abs(row), abs(column)) >= 10**12:
                raise Unreadable("drawing-too-large", side=limits.BOARD_SIDE)
            return row, column
    raise Unreadable("bad-cells")


def _within_limit(cells: Polyomino | list[Cell]) -> Polyomino:
    if not cells:
        raise Unreadable("no-squares")
    shape = cells if isinstance(cells, Polyomino) else Polyomino(cells)
    if max(shape.width, shape.height) > limits.BOARD_SIDE:
        raise Unreadable("drawing-too-large", side=limits.BOARD_SIDE)
    return shape
