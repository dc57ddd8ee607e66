"""Folding a shape round a cube."""

from collections import Counter

from sc_print.shapes.moves import Cell
from sc_print.shapes.polyomino import Polyomino

CubeFace = int
"""A face of the cube: ±1, ±2 or ±3. Opposite faces differ only in sign."""


def fold(shape: Polyomino) -> dict[Cell, CubeFace]:
    """Roll a cube over a connected shape, and return the face on which each square lands."""
    first = shape.cells[0]
    # With the cube on each square: its faces that point at the paper, right, and down the page.
    positions = {first: (1, 2, 3)}
    todo = [first]
    while todo:
        row, column = todo.pop()
        under, right, near = positions[row, column]
        for square, position in (
            ((row, column + 1), (right, -under, near)),
            ((row, column - 1), (-right, under, near)),
            ((row + 1, column), (near, right, -under)),
            ((row - 1, column), (-near, right, under)),
        ):
            if square in shape and square not in positions:
                positions[square] = position
                todo.append(square)
    return {square: positions[square][0] for square in shape}


def block(shape: Polyomino) -> tuple[Cell, ...]:
    """Find four squares round one point, if any. A cube has only three faces at a corner."""
    blocks = (((r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)) for r, c in shape)
    return next((four for four in blocks if all(square in shape for square in four)), ())


def clash(shape: Polyomino) -> tuple[Cell, ...]:
    """Return the squares that stop a shape from folding: a `block`, or those that land on one face.

    A net has none. A net of five squares makes an open box, and one of six a cube.
    """
    faces = fold(shape)
    [(face, count)] = Counter(faces.values()).most_common(1)
    return block(shape) or tuple(s for s in shape if faces[s] == face and count > 1)


def base(net: Polyomino) -> Cell:
    """Return the square of an open box's net that lies opposite the opening."""
    faces = fold(net)
    return next(square for square, face in faces.items() if -face not in faces.values())
