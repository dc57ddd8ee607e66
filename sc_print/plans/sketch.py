"""The picture beside a question on a slide, which a plan gives as a line of text.

It is one or more drawings with spaces between them, whose rows end in `/` as a deck's shapes do.
"""

import re
from typing import NamedTuple

from sc_print.shapes import Cell

SIGNS = "XO+.|*"
"""Squares in two colours, squares of the answer, an empty square, a mirror line, and a point."""
MOST_SQUARES = 40
"""A picture's greatest width and height."""


class Sketch(NamedTuple):
    """A picture on squared paper, which has a margin of one square all round."""

    rows: int
    columns: int
    squares: dict[str, list[Cell]]
    """The squares of each of `X`, `O` and `+`."""
    mirrors: set[int]
    """The columns that have a vertical mirror line at their left."""
    points: list[Cell]
    """The squares whose top left corner is marked."""


def read_sketch(text: str) -> Sketch | None:
    """Return the picture that a text describes, or None if it describes none."""
    drawings = [drawing.split("/") for drawing in text.upper().split()]
    if not drawings or re.search(rf"[^{re.escape(SIGNS)}/\s]", text.upper()):
        return None
    height, left = max(map(len, drawings)), 1
    sketch = Sketch(height + 2, 0, {"X": [], "O": [], "+": []}, set(), [])
    for drawing in drawings:
        right = left
        for row, signs in enumerate(drawing, 1 + (height - len(drawing)) // 2):
            column = left
            for sign in signs:
                if sign == "|":
                    sketch.mirrors.add(column)
                elif sign == "*":
                    sketch.points.append((row, column))
                else:
                    sketch.squares.get(sign, []).append((row, column))
                    column += 1
            right = max(right, column)
        left = right + 1
    return sketch._replace(columns=left) if max(height, left - 2) <= MOST_SQUARES else None
