"""Listing and counting every polyomino of a size.

Both rest on Redelmeier's search, which meets each fixed polyomino exactly once. The list keeps a
shape when none of its other orientations is smaller. The count needs none at all: by Burnside's
lemma it follows from the number of fixed shapes and the few that are symmetric.

Shapes are bit masks here, on a field wide enough that no shape wraps round its edge.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial

from sc_print.shapes.moves import Cell, Move, allowed_moves
from sc_print.shapes.polyomino import Polyomino


def polyominoes(n: int, rotate: bool = True, flip: bool = True) -> list[Polyomino]:
    """List each different piece of `n` squares once, flattest first, in a stable order."""
    if rotate and flip:
        return list(_free(n))
    return [piece for shape in _free(n) for piece in variants(shape, rotate, flip)]


def variants(shape: Polyomino, rotate: bool = True, flip: bool = True) -> list[Polyomino]:
    """List the different pieces among a shape's eight orientations, as `lying` draws them."""
    drawings = (shape, shape.moved(Move(flipped=True))) if rotate else shape.orientations()
    if rotate or flip:
        drawings = tuple({lying(drawing, rotate, flip) for drawing in drawings})
    return sorted(drawings, key=_order)


def lying(shape: Polyomino, rotate: bool = True, flip: bool = True) -> Polyomino:
    """Turn a shape for print: no taller than wide if the moves allow, its full rows on top."""
    moves = allowed_moves(rotate, flip)
    if rotate and shape.width != shape.height:
        moves = moves[shape.height > shape.width :: 2]
    return shape._redrawn(min(map(shape._moved, moves)))


def count_polyominoes(n: int, rotate: bool = True, flip: bool = True) -> int:
    """Return how many different pieces of `n` squares there are."""
    moves = allowed_moves(rotate, flip)
    fixed = sum(last.bit_count() for _, last in _search(n, [0] * (2 * n * n)))
    # Equally many shapes are symmetric in either mirror along the grid, so one is counted twice.
    # The same holds for the two diagonals, and for the two quarter turns.
    alike = Counter(
        Move(m.flipped, m.turns % 2 if m.flipped or m.turns == 3 else m.turns) for m in moves[1:]
    )
    symmetric = sum(times * _count_symmetric(n, move) for move, times in alike.items())
    return (fixed + symmetric) // len(moves)


def bits(mask: int) -> Iterator[int]:
    """Yield the places of a mask's set bits, lowest first."""
    while mask:
        low = mask & -mask
        mask ^= low
        yield low.bit_length() - 1


def _order(shape: Polyomino) -> tuple[int, int, tuple[Cell, ...]]:
    return shape.height, -shape.width, shape.cells


def beside(mask: int, side: int) -> int:
    """Return the squares that touch a mask's own, on a field `side` wide."""
    return mask << 1 | mask >> 1 | mask << side | mask >> side


def _moved(point: Cell, move: Move) -> Cell:
    row, column = point
    if move.flipped:
        column = -column
    for _ in range(move.turns):
        row, column = column, -row
    return row, column


def _search(n: int, marks: list[int]) -> Iterator[tuple[int, int]]:
    """Yield each fixed shape of `n - 1` squares, and the squares that make it a new one of `n`.

    The field is `2n` wide and `n` high, and a shape's first square is bit `n`. The shape is given
    as the union of its squares' `marks`.
    """
    if n < 1:
        raise ValueError("a polyomino needs at least one square")
    near = [beside(1 << bit, 2 * n) for bit in range(len(marks))]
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
    field, origin = side * side, n * side + n
    whole = (1 << field) - 1
    # A square's mark is that square in all eight orientations of the field, side by side.
    marks = [0] * (n * side)
    for bit in range(n, n * side):
        for index, move in enumerate(allowed_moves()):
            row, column = _moved((bit // side, bit % side - n), move)
            marks[bit] |= 1 << (index * field + origin + row * side + column)
    found = []
    for shape, last in _search(n, marks):
        for bit in bits(last):
            orientations = shape | marks[bit]
            own = (orientations & whole) >> origin
            for start in range(field, 8 * field, field):
                other = (orientations >> start) & whole
                if other < own * (other & -other):
                    break
            else:
                found.append(lying(Polyomino([divmod(b + n, side) for b in bits(own)])))
    return tuple(sorted(found, key=_order))


def _count_symmetric(n: int, move: Move) -> int:
    """Return how many fixed shapes of `n` squares `move` leaves as they are."""
    side = 2 * n + 4
    # A shape touches its mirror line, but may be a ring round its centre of rotation.
    reach = 1 if move.flipped else n // 4 + 1
    found = set()
    # The move's centre is a square's own centre, or half a square up or to the left of it.
    for centre in ((0, 0), (1, 1)) if move.turns % 2 else ((0, 0), (0, 1), (1, 0), (1, 1)):
        orbit = cache(partial(_orbit, side=side, centre=centre, move=move))
        grown = {orbit(side // 2 * (side + 1) + step) for step in range(reach)}
        while grown:
            found |= {shape // (shape & -shape) for shape in grown if shape.bit_count() == n}
            grown = {
                shape | orbit(bit)
                for shape in grown
                if shape.bit_count() < n
                for bit in bits(beside(shape, side) & ~shape)
            }
    return sum(_joined(shape, side) for shape in found)


def _orbit(bit: int, side: int, centre: Cell, move: Move) -> int:
    """Return a square, and all that it becomes when `move` is repeated."""
    top, left = side - centre[0], side - centre[1]
    point, mask = (bit // side * 2 - top, bit % side * 2 - left), 0  # in half squares
    for _ in range(4):
        point = _moved(point, move)
        mask |= 1 << ((point[0] + top) // 2 * side + (point[1] + left) // 2)
    return mask


def _joined(shape: int, side: int) -> bool:
    part = shape & -shape
    while more := beside(part, side) & shape & ~part:
        part |= more
    return part == shape
