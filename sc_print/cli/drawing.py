"""Drawing shapes in a terminal."""

import shutil
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from itertools import zip_longest

from sc_print.cli.console import can_show, say, shown
from sc_print.shapes import Cell, Polyomino

_BLOCKS = ("██", "▒▒", "  ")
_LETTERS = ("[]", "()", "  ")
_GAP = "   "
_LONGEST_CAPTION = 24


def shape_lines(shape: Polyomino, marked: Collection[Cell] = ()) -> list[str]:
    """Draw a shape, two characters to a square, in blocks if the console has them."""
    square, mark, empty = _BLOCKS if can_show("".join(_BLOCKS)) else _LETTERS
    rows = [[empty] * shape.width for _ in range(shape.height)]
    for row, column in shape:
        rows[row][column] = mark if (row, column) in marked else square
    return ["".join(row) for row in rows]


def show_shapes(
    shapes: Iterable[tuple[Polyomino, str]], width: int | None = None, indent: int = 0
) -> None:
    """Print (shape, caption) pairs side by side, as many to a row as the terminal holds."""
    for row in _rows(shapes, (width or shutil.get_terminal_size().columns) - indent):
        sizes = [max(map(_width, tile)) for tile in row]
        lines = (
            _GAP.join(
                part + " " * (size - _width(part)) for part, size in zip(parts, sizes, strict=True)
            )
            for parts in zip_longest(*row, fillvalue="")
        )
        say("\n".join((" " * indent + line).rstrip() for line in lines) + "\n")


def _rows(shapes: Iterable[tuple[Polyomino, str]], width: int) -> Iterator[list[list[str]]]:
    row: list[list[str]] = []
    used = 0
    for shape, caption in shapes:
        tile = [*([_shortened(caption)] if caption else []), *shape_lines(shape)]
        size = max(map(_width, tile))
        if row and used + size >= width:
            yield row
            row, used = [], 0
        row.append(tile)
        used += size + len(_GAP)
    if row:
        yield row


def _shortened(caption: str) -> str:
    """Put a caption on one line. A long one loses its middle, as its end often has a count."""
    text = shown(" ".join(caption.split()))
    if len(text) <= _LONGEST_CAPTION:
        return text
    return f"{text[: _LONGEST_CAPTION - 10]}...{text[-7:]}"


def _width(text: str) -> int:
    if text.isascii() or not text.strip("█▒ "):
        return len(text)
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in ("W", "F") else 1
        for c in text
    )
