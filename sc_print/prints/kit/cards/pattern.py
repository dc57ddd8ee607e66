"""The all-over pattern of pieces on a back."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from sc_print.drawing.figures import around, figure, is_clear
from sc_print.drawing.theme import Back, Ink
from sc_print.page import paths
from sc_print.page.model import Box, Item
from sc_print.prints.kit.cards.card import card_unit
from sc_print.shapes import Cell
from sc_print.shapes.outline import outline

_Loop = list[paths.Point]


def pattern(
    ink: Ink, back: Back, size: tuple[float, float], covered: Box, plate: Box
) -> list[Item]:
    """Cover all of `covered` with pieces. A theme's figures among them keep off `plate`.

    The pattern repeats from card to card, so a cut that is a little off shows no seam.
    """
    side = 63 / back.squares_across * card_unit(size)
    columns, rows = (max(4, round(length / side)) for length in size)
    across, down = size[0] / columns, size[1] / rows
    by_shade: list[list[_Loop]] = [[] for _ in back.tiles]
    for shade, cells in _tiling(columns, rows, len(back.tiles)):
        # Half a square off, so that no cut runs along the pattern's own lines.
        corners = [((x - 0.5) * across, (y - 0.5) * down) for x, y in outline(cells)[0]]
        if back.outlined:
            corners = _shrunk(corners, 0.075 * side)
        by_shade[shade] += _repeats(corners, size, covered)
    radius = (0.17 if back.outlined else 0.24) * side
    if not ink.filled:
        return [
            paths.rounded([loop for some in by_shade for loop in some], radius, None, ink.faint)
        ]
    ground = ink.fill(back.ground)
    xs = [(column - 0.5) * across for column in range(-2, columns + 4)]
    ys = [(row - 0.5) * down for row in range(-2, rows + 4)]
    squares = [((x, covered.y), (x, covered.bottom)) for x in xs if covered.x < x < covered.right]
    squares += [((covered.x, y), (covered.right, y)) for y in ys if covered.y < y < covered.bottom]
    shades = list(zip(by_shade, back.tiles, strict=True))
    if back.outlined:
        return [
            *(paths.rounded(loops, radius, ink.fill(colour, 0.87)) for loops, colour in shades),
            paths.lines(squares, ground, 0.25),
            *(paths.rounded(loops, radius, None, ink.line(c), 0.28) for loops, c in shades),
        ]
    items: list[Item] = [
        paths.rectangle(covered, ground),
        *(paths.rounded(loops, radius, ink.fill(c), ground, 0.13 * side) for loops, c in shades),
        paths.lines(squares, ground, 0.13),
    ]
    if name := ink.theme.art.on_pattern:
        for column, row in ((columns - 1, 1), (2, rows - 1), (1, 3)):
            centre = column * across, row * down
            if is_clear(around(centre, side), [plate]):
                items += figure(ink, name, centre, side, main=ground)
    return items


def _shrunk(loop: _Loop, by: float) -> _Loop:
    """Move every side of a clockwise loop inwards. Its sides are horizontal or vertical."""
    moved = []
    for before, (x, y), after in zip([loop[-1], *loop], loop, [*loop[1:], loop[0]], strict=False):
        right = (after[0] > before[0]) - (after[0] < before[0])
        down = (after[1] > before[1]) - (after[1] < before[1])
        moved.append((x - down * by, y + right * by))
    return moved


def _repeats(
    corners: list[paths.Point], size: tuple[float, float], covered: Box
) -> Iterator[list[paths.Point]]:
    """Repeat a loop, a whole card apart, wherever it reaches into `covered`."""
    xs, ys = zip(*corners, strict=True)
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    for dx in (-size[0], 0, size[0], 2 * size[0]):
        for dy in (-size[1], 0, size[1], 2 * size[1]):
            if min(box.moved(dx, dy).within(covered)[2:]) > 0:
                yield [(x + dx, y + dy) for x, y in corners]


@lru_cache(maxsize=8)
def _tiling(columns: int, rows: int, shades: int) -> list[tuple[int, list[Cell]]]:
    """Tile a grid whose edges wrap round with pieces, each shaded unlike its neighbours."""
    chance = Random(4)
    taken: dict[Cell, int] = {}

    def wrapped(cell: Cell) -> Cell:
        return cell[0] % rows, cell[1] % columns

    def beside(cells: list[Cell]) -> list[Cell]:
        return [n for r, c in cells for n in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c))]

    pieces = []
    for start in ((row, column) for row in range(rows) for column in range(columns)):
        if start in taken:
            continue
        cells, taken[start] = [start], -1
        for _ in range(3 + (chance.random() < 0.6)):
            if free := [cell for cell in beside(cells) if wrapped(cell) not in taken]:
                cells.append(free[int(chance.random() * len(free))])
                taken[wrapped(cells[-1])] = -1
        near = [taken.get(wrapped(cell)) for cell in beside(cells)]
        shade = min(range(shades), key=lambda shade: near.count(shade) + chance.random())
        taken |= dict.fromkeys(map(wrapped, cells), shade)
        pieces.append((shade, cells))
    return pieces
