"""Filling a region with pieces that may be turned and flipped."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from sc_print.shapes.moves import Cell
from sc_print.shapes.polyomino import Polyomino

Tiling = tuple[tuple[Polyomino, tuple[Cell, ...]], ...]
"""Each piece that is used, drawn as it was given, and the squares that it covers."""


def tilings(region: Polyomino, pieces: Iterable[Polyomino]) -> Iterator[Tiling]:
    """Yield every way to cover `region` exactly, using each of the connected `pieces` at most once.

    Swapping two copies of one piece does not make a new tiling; turning the whole region does.
    Earlier pieces are tried first.
    """
    drawn: dict[Polyomino, Polyomino] = {}
    supply = Counter(drawn.setdefault(_canonical(piece), piece) for piece in pieces)
    kinds, unused = list(supply), list(supply.values())
    # Squares are bits, in lines along the short side, with an unused bit between the lines.
    stride = min(region.width, region.height) + 1
    tall = region.height >= region.width
    cells = {r * stride + c if tall else c * stride + r: (r, c) for r, c in region}
    whole = sum(1 << bit for bit in cells)

    @cache
    def starting_at(first: int) -> list[list[int]]:
        """Return each kind's places within the region whose first square is this one."""
        moved = ([mask * first for mask in _masks(piece, stride)] for piece in kinds)
        return [[mask for mask in masks if mask & whole == mask] for masks in moved]

    # Without a piece of one square, a free square with no free neighbour is a dead end.
    lone_square = any(len(piece) == 1 for piece in kinds)
    placed: list[tuple[int, int]] = []

    def fill(free: int) -> Iterator[Tiling]:
        if not free:
            yield tuple(
                (kinds[kind], tuple(sorted(cells[bit] for bit in cells if mask >> bit & 1)))
                for kind, mask in placed
            )
            return
        for kind, masks in enumerate(starting_at(free & -free)):
            if masks and unused[kind]:
                unused[kind] -= 1
                for mask in masks:
                    if mask & free == mask:
                        rest = free ^ mask
                        beside = rest << 1 | rest >> 1 | rest << stride | rest >> stride
                        if rest & beside == rest or lone_square:
                            placed.append((kind, mask))
                            yield from fill(rest)
                            placed.pop()
                unused[kind] += 1

    return fill(whole)


@lru_cache(maxsize=4096)
def _masks(piece: Polyomino, stride: int) -> list[int]:
    """Return each orientation that is narrow enough, with its first square as the lowest bit."""
    narrow = (shape for shape in piece.orientations() if shape.width < stride)
    return [sum(1 << r * stride + c for r, c in shape) >> shape.cells[0][1] for shape in narrow]


_canonical = lru_cache(maxsize=4096)(Polyomino.canonical)
