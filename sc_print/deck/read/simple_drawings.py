"""The quick way to read the usual drawing: X and dots, one piece, nothing to warn of."""

import re
from functools import lru_cache

from sc_print import limits
from sc_print.shapes import Cell, Polyomino

_ROW = rf"[X.]{{1,{limits.BOARD_SIDE}}}+"
_MORE = f"{{0,{limits.BOARD_SIDE - 1}}}+"
_SIMPLE = re.compile(rf"{_ROW}(?:/{_ROW}){_MORE}|{_ROW}(?:\n{_ROW}){_MORE}")
_AS_BITS = str.maketrans("X./", "100")


def read_simple_drawing(text: str) -> Polyomino | None:
    """The shape of `XX./.XX`, or of such rows on lines; None if it needs the full reader."""
    if "X" not in text or not _SIMPLE.fullmatch(text):
        return None
    rows = text.replace("\n", "/").split("/")
    if not _is_joined(rows):
        return None
    cells: list[Cell] = []
    for number, row in enumerate(rows):
        cells += _squares(number, row)
    return Polyomino(cells)


def _is_joined(rows: list[str]) -> bool:
    """Whether a flood from one square reaches all. The drawing is an integer, a bit a place."""
    width = max(map(len, rows))
    squares = int("/".join([row.ljust(width, ".") for row in rows]).translate(_AS_BITS), 2)
    stride = width + 1
    reached, before = squares & -squares, 0
    while reached != before:
        before = reached
        reached |= (reached << 1 | reached >> 1 | reached << stride | reached >> stride) & squares
    return reached == squares


@lru_cache(maxsize=4_096)
def _squares(number: int, row: str) -> tuple[Cell, ...]:
    return tuple((number, column) for column, mark in enumerate(row) if mark == "X")
