"""Reading the board: a size, or a drawing with its marked squares."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sc_print import limits
from sc_print.deck.data import text_of
from sc_print.deck.drawings import drawing_rows, squares, symbols, warn_of_other_readings
from sc_print.deck.model import Board, SquareKind, drawn_marks, middle, plain_board
from sc_print.deck.outline.lines import EMPTY
from sc_print.deck.outline.squares import unmasked
from sc_print.deck.squares import Kinds, with_looks
from sc_print.deck.values import Field, Unreadable, read_keyword, whole_number
from sc_print.inputs.report import Where, shortened
from sc_print.shapes import Cell, Polyomino

_SIZE = re.compile(r"([-+]?[0-9]++(?:[.,][0-9]++)?)(?:\s*+(?:[x×✕*]|by)\s*+([-+]?[0-9]++))?", re.I)
OTHER_OS = "\u041e\u043e\u039f\u03bf"
"""The letter O as a Cyrillic or Greek keyboard types it."""


def read_board(field: Field, *, needs_mark: bool, kinds: Kinds) -> Board:
    """Read a size, a drawing, or a `Board` that a program made.

    Only starters need a mark. Without `needs_mark`, a board whose middle is a hole has none.
    """
    if isinstance(board := field.value, Board):
        _check_size(board.shape.width, board.shape.height)
        if (needs_mark and not board.marked) or not set(board.marked) <= set(board.shape):
            raise Unreadable("bad-marks")
        _check_kinds(board)
        return replace(board, squares=_placed(kinds, {k.key: k.cells for k in board.squares}))
    if text_of(field.value) and (size := _SIZE.fullmatch(unmasked(read_keyword(field)))):
        columns, rows = whole_number(size[1]) or 0, whole_number(size[2] or size[1]) or 0
        _check_size(columns, rows)
        return plain_board(columns, rows)
    try:
        return _drawn(field, needs_mark, kinds)
    except Unreadable as problem:
        if problem.code == "drawing-too-large":
            problem.code = "board-too-large"
        raise


def _check_size(columns: int, rows: int) -> None:
    if max(columns, rows) > limits.BOARD_SIDE:
        raise Unreadable("board-too-large", side=limits.BOARD_SIDE)
    if min(columns, rows) < 1:
        raise Unreadable("bad-board")


def _drawn(field: Field, needs_mark: bool, kinds: Kinds) -> Board:
    value = field.value
    if isinstance(value, dict) or (isinstance(value, list) and _is_size(value)):
        raise Unreadable("bad-board")
    typed = [unmasked(row) for row in drawing_rows(value, loose=True)]
    rows = _plain_rows(field, typed, kinds) if kinds else _with_latin_o(typed)
    marks = [mark for mark in symbols(rows) if mark not in "Oo"]
    cells = squares(rows)
    one_row = len(rows) == 1
    if not cells or any(mark in "23456789" for mark in marks) or (one_row and len(marks) > 1):
        raise Unreadable("bad-board")
    if len(marks) > 1:
        raise Unreadable("board-symbols", one=marks[0], other=marks[1])
    if one_row and " " in rows[0].strip():
        raise Unreadable("spaces-in-row", rows=shortened("/".join(rows[0].split())))
    shape = Polyomino(cells)
    _check_size(shape.width, shape.height)
    warn_of_other_readings(field, rows, shape)
    top, left = min(r for r, _ in cells), min(c for _, c in cells)
    marked = tuple((r - top, c - left) for r, c in cells if rows[r][c] in "Oo")
    unmarked = not marked and not set(middle(shape)) <= set(shape)
    if empty := _free_squares_as_holes(rows, shape, unmarked):
        symbol = rows[cells[0][0]][cells[0][1]]
        field.warn("board-inverted", empty=empty, symbol=symbol, n=len(shape))
    if unmarked and needs_mark:
        raise Unreadable("middle-is-hole")
    zeros = "".join(rows).count("0")
    if not (marked or empty) and marks != ["1"] and zeros and (zeros == 1 or "." in "".join(rows)):
        field.warn("zero-in-board")
    used = _placed(
        kinds,
        {
            k: [(r - top, c - left) for r, c in cells if _key(typed[r][c], kinds) == k]
            for k in kinds
        },
    )
    return Board(shape, () if unmarked else marked or middle(shape), used, marks_drawn=bool(marked))


def _placed(kinds: Kinds, cells: Mapping[str, Sequence[Cell]]) -> tuple[SquareKind, ...]:
    """Give each kind of square its cells, and leave out those that have none."""
    found = (replace(kinds[key][0], cells=tuple(sorted(cells.get(key, ())))) for key in kinds)
    return tuple(with_looks([kind for kind in found if kind.cells]))


def _check_kinds(board: Board) -> None:
    """Refuse a program's kinds of square if no drawing could show them."""
    free = set(board.shape).difference(drawn_marks(board))
    cells = [cell for kind in board.squares for cell in kind.cells]
    if len(free.intersection(cells)) < len(cells):
        raise Unreadable("bad-kind-cells")


def _key(mark: str, kinds: Kinds) -> str | None:
    """Return the key of `squares` that a character stands for, perhaps in the other letter case."""
    return next((key for key in (mark, mark.swapcase()) if key in kinds), None)


def _plain_rows(field: Field, rows: list[str], kinds: Kinds) -> list[str]:
    """Draw every kind of square as X, and report each character that has no meaning."""
    plain = dict.fromkeys(OTHER_OS, "O") | {mark: mark for mark in "XxOo" + EMPTY}
    for row in rows:
        for mark in dict.fromkeys(row):
            if _key(mark, kinds):
                plain[mark] = "X"
            elif mark not in plain:
                plain[mark] = "X"
                field.report.error("square-unknown", _row_place(field, row), key=mark)
    return [row.translate(str.maketrans(plain)) for row in rows]


def _row_place(field: Field, row: str) -> Where:
    """Find the line of a row of the board, or else that of its key."""
    start = field.place if isinstance(field.place, int) else len(field.report.lines) + 1
    wanted = row.replace(" ", "")
    for number, line in enumerate(field.report.lines[start - 1 :], start):
        if wanted in re.sub("[\\s,\"'\ufe0f]", "", line):
            return number
    return field.place


def _with_latin_o(rows: list[str]) -> list[str]:
    """Make every letter O the Latin one, unless it is what squares are drawn with."""
    if all(mark in OTHER_OS + "Oo" for mark in symbols(rows)):
        return rows
    return [re.sub(f"[{OTHER_OS}]", "O", row) for row in rows]


def _free_squares_as_holes(rows: list[str], shape: Polyomino, unmarked: bool) -> str | None:
    """Find the character read as "no square" that seems to stand for the free squares."""
    drawn = "".join(rows)
    empty = max(EMPTY.strip(), key=drawn.count)
    if not drawn.count(empty):
        return None
    height = sum(bool(row.strip()) for row in rows)
    framed = shape.height < height or shape.width < max(len(row.strip()) for row in rows)
    mostly_empty = drawn.count(empty) > len(shape)
    # Dots round X are our own notation, so it takes more to doubt them.
    ours = empty == "." and set(drawn.upper()) <= set("XO. ")
    if mostly_empty and (not shape.connected or (framed and "O" not in drawn.upper())):
        return empty
    doubtful = (mostly_empty and framed) or (unmarked and (mostly_empty or _is_walled(shape)))
    return empty if doubtful and not ours else None


def _is_walled(shape: Polyomino) -> bool:
    """Tell whether the shape is a wall all round a room, which may have a few pillars."""
    room = (shape.width - 2) * (shape.height - 2)
    return min(shape.width, shape.height) > 3 and len(shape.holes) > 0.7 * room


def _is_size(listed: list[object]) -> bool:
    """Tell whether it is a list such as `[11, 11]`, which is hardly a drawing."""
    texts = [text for part in listed if (text := text_of(part)) is not None]
    return 0 < len(texts) <= 2 and all(text.isdigit() and len(text) <= 2 for text in texts)
