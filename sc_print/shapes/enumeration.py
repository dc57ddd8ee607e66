"""Listing and counting every polyomino of a size.

Both rest on Redelmeier's search, which meets each fixed polyomino exactly once. The list keeps a
shape when none of its seven images is smaller. The count needs no images at all: by Burnside's
lemma it follows from the number of fixed shapes and the few that are symmetric.
"""

from collections.abc import Iterator
from functools import cache

from sc_print.shapes.moves import Cell, Move, allowed_moves
from sc_print.shapes.polyomino import Polyomino

_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def polyominoes(n: int, rotate: bool = True, flip: bool = True) -> list[Polyomino]:
    """One drawing of each different piece of `n` squares, flattest first, in a stable order."""
    if rotate and flip:
        return list(_free(n))
    return [piece for shape in _free(n) for piece in variants(shape, rotate, flip)]


def variants(shape: Polyomino, rotate: bool = True, flip: bool = True) -> list[Polyomino]:
    """The different pieces among a shape's eight orientations, each lying if it may."""
    drawings = (shape, shape.moved(Move(flipped=True))) if rotate else shape.orientations()
    if rotate or flip:
        drawings = tuple({lying(drawing, rotate, flip) for drawing in drawings})
    return sorted(drawings, key=_order)


def lying(shape: Polyomino, rotate: bool = True, flip: bool = True) -> Polyomino:
    """The most natural drawing that the moves allow: no taller than wide, and top-heavy."""
    return min(shape.orientations(rotate, flip), key=_order)


def count_polyominoes(n: int, rotate: bool = True, flip: bool = True) -> int:
    """How many different pieces of `n` squares there are."""
    moves = allowed_moves(rotate, flip)
    fixed = sum(last.bit_count() for _, last in _search(n, [0] * (2 * n) ** 2))
    return (fixed + sum(_count_kept(n, move) for move in moves[1:])) // len(moves)


def _order(shape: Polyomino) -> tuple[int, int, tuple[Cell, ...]]:
    return shape.height, -shape.width, shape.cells


def _search(n: int, marks: list[int]) -> Iterator[tuple[int, int]]:
    """Each fixed shape of `n - 1` squares, and the squares that make it a new one of `n`.

    Squares are bits of a field `2n` wide, and a shape's first square is bit `n`. The shape is
    given as the union of its squares' `marks`.
    """
    if n < 1:
        raise ValueError("a polyomino needs at least one square")
    near = [
        (1 << bit) * (0b101 << 2 * n - 1 | 1 | 1 << 4 * n) >> 2 * n for bit in range(len(marks))
    ]
    stack = [(1, 0, 1 << n, (2 << n) - 1)]
    while stack:
        size, shape, untried, seen = stack.pop()
        if size == n:
            yield shape, untried
            continue
        while untried:
            bit = untried.bit_length() - 1
            untried ^= 1 << bit
            new = near[bit] & ~seen
            stack.append((size + 1, shape | marks[bit], untried | new, seen | new))


@cache
def _free(n: int) -> tuple[Polyomino, ...]:
    side = 2 * n
    field = side * side
    whole = (1 << field) - 1
    starts = range(field, 8 * field, field)
    # A square's mark is that square in all eight orientations of the field, side by side.
    marks = [0] * field
    for bit in range(n, n * side):
        row, column = divmod(bit, side)
        for index, move in enumerate(allowed_moves()):
            r, c = _moved((row, column - n), move)
            marks[bit] |= 1 << index * field + (r + n) * side + c + n
    found = []
    for shape, last in _search(n, marks):
        while last:
            bit = last.bit_length() - 1
            last ^= 1 << bit
            images = shape | marks[bit]
            own = (images & whole) >> n * side + n
            for start in starts:
                image = images >> start & whole
                if image < own * (image & -image):
                    break
            else:
                found.append(own << n)
    return tuple(sorted((lying(_shape(mask, side)) for mask in found), key=_order))


def _shape(mask: int, side: int) -> Polyomino:
    cells = []
    while mask:
        bit = mask.bit_length() - 1
        mask ^= 1 << bit
        cells.append(divmod(bit, side))
    return Polyomino(cells)


def _moved(point: Cell, move: Move) -> Cell:
    row, column = point
    if move.flipped:
        column = -column
    for _ in range(move.turns):
        row, column = column, -row
    return row, column


def _count_kept(n: int, move: Move) -> int:
    """How many fixed shapes of `n` squares `move` leaves as they are."""
    # In half squares, so that the move's centre or line can lie on squares or between them.
    found = set()
    for row, column in ((0, 0), (0, 1), (1, 0), (1, 1)):
        if move.turns % 2 == 0 or row == column:
            # A shape touches its mirror line, but may be a ring round its centre of rotation.
            reach = 1 if move.flipped else n // 4 + 1
            seeds = [(row, column + 2 * step) for step in range(reach)]
            if move == Move(True, 1):
                seeds = [(-row, column)]
            found |= _grow_kept(n, move, seeds)
    return sum(shape.connected for shape in found)


def _grow_kept(n: int, move: Move, seeds: list[Cell]) -> set[Polyomino]:
    @cache
    def orbit(point: Cell) -> frozenset[Cell]:
        points = [point]
        while (image := _moved(points[-1], move)) != point:
            points.append(image)
        return frozenset(points)

    found: set[frozenset[Cell]] = set()
    grown = {orbit(seed) for seed in seeds}
    while grown:
        found |= {shape for shape in grown if len(shape) == n}
        grown = {
            shape | orbit(point)
            for shape in grown
            if len(shape) < n
            for point in {(r + 2 * dr, c + 2 * dc) for r, c in shape for dr, dc in _STEPS} - shape
        }
    return {Polyomino((r // 2, c // 2) for r, c in shape) for shape in found}
