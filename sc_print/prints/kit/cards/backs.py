"""Card backs: an all-over pattern of pieces, with a label in the middle."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from sc_print.deck.model import Deck
from sc_print.drawing.grid import target
from sc_print.drawing.logo import logo
from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.press import Press
from sc_print.drawing.theme import Back
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.model import Box, Item, Path
from sc_print.page.text.typesetter import leading
from sc_print.prints.kit.cards.card import SAFE, Card, card_unit
from sc_print.shapes import Cell
from sc_print.shapes.outline import outline


def card_back(press: Press, deck: Deck, size: tuple[float, float], kind: str, reach: float) -> Card:
    """The back of every card of one kind, with its pattern running `reach` past the cut.

    The pattern repeats from card to card, so a cut that is a little off shows no seam.
    """
    look = press.ink.theme.backs[kind]
    items = (*_pattern(press, look, size, reach), *_label(press, deck, size, kind, look))
    return Card(f"{kind}-back", items)


def _pattern(press: Press, look: Back, size: tuple[float, float], reach: float) -> list[Item]:
    ink = press.ink
    side = 63 / look.squares_across * card_unit(size)
    columns, rows = (max(4, round(length / side)) for length in size)
    across, down = size[0] / columns, size[1] / rows
    covered = Box(0, 0, *size).inset(-reach - 0.2)
    loops: list[list[list[paths.Point]]] = [[] for _ in look.tiles]
    for shade, cells in _tiling(columns, rows, len(look.tiles)):
        # Half a square off, so that no cut runs along the pattern's own lines.
        corners = [((x - 0.5) * across, (y - 0.5) * down) for x, y in outline(cells)[0]]
        loops[shade] += _repeats(corners, size, covered)
    radius = 0.24 * side
    if not ink.filled:
        return [paths.rounded([loop for some in loops for loop in some], radius, None, ink.faint)]
    ground = ink.fill(look.ground)
    tiles: list[Path] = [
        paths.rounded(some, radius, ink.fill(colour), ground, 0.13 * side)
        for some, colour in zip(loops, look.tiles, strict=True)
    ]
    xs = [(column - 0.5) * across for column in range(-2, columns + 4)]
    ys = [(row - 0.5) * down for row in range(-2, rows + 4)]
    squares = [((x, covered.y), (x, covered.bottom)) for x in xs if covered.x < x < covered.right]
    squares += [((covered.x, y), (covered.right, y)) for y in ys if covered.y < y < covered.bottom]
    return [paths.rectangle(covered, ground), *tiles, paths.lines(squares, ground, 0.13)]


def _repeats(
    corners: list[paths.Point], size: tuple[float, float], covered: Box
) -> Iterator[list[paths.Point]]:
    """A loop, moved by whole cards to every place where it reaches into `covered`."""
    xs, ys = zip(*corners, strict=True)
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    for dx in (-size[0], 0, size[0], 2 * size[0]):
        for dy in (-size[1], 0, size[1], 2 * size[1]):
            if min(box.moved(dx, dy).within(covered)[2:]) > 0:
                yield [(x + dx, y + dy) for x, y in corners]


@lru_cache(maxsize=8)
def _tiling(columns: int, rows: int, shades: int) -> list[tuple[int, list[Cell]]]:
    """Pieces that fill a grid whose edges wrap round, shaded unlike their neighbours."""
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


def _label(
    press: Press, deck: Deck, size: tuple[float, float], kind: str, look: Back
) -> list[Item]:
    """A plate with a sign, the kind of card unless it is a piece, and the deck's name."""
    ink, unit = press.ink, card_unit(size)
    pad = 3 * unit
    most = Box(0, 0, *size).inset(SAFE + pad + 1)
    heading = {"starter": "card.start", "reference": "card.reference"}.get(kind)
    type = press.type((8.5 if heading else 19) * unit, "semibold" if heading else "black")
    title = deck_title(press, deck)
    width = min(most.width, (31 if len(title) < 24 else 46) * unit)
    lines = [press.fit(title, width, most.height * 0.45, type, where_in(deck))]
    if heading:
        type = press.type((19 if kind == "starter" else 14) * unit, "black")
        lines.insert(0, press.fit(press.say(heading), min(most.width, 36 * unit), 12 * unit, type))
    heights = [len(fitted.lines) * leading(fitted.type) for fitted in lines]
    icon = 11 * unit if kind != "reference" and sum(heights) + 11 * unit < most.height else 0
    width = max(press.setter.width(line, f.type) for f in lines for line in f.lines)
    width, height = max(width, 16 * unit), icon + sum(heights)
    words = Box((size[0] - width) / 2, (size[1] - height) / 2, width, height)
    edge = ink.line(look.ground) if ink.filled else ink.dark
    paper = mix(WHITE, ink.fill(look.tiles[0]), 0.04)
    items: list[Item] = [
        paths.rectangle(words.inset(-pad - 0.2, -pad), paper, edge, 0.8 * unit, 3 * unit)
    ]
    if icon and kind == "starter":
        items += target((size[0] / 2, words.y + 0.44 * icon), 0.36 * icon, ink.dark)
    elif icon:
        items.append(logo(ink, size[0] / 2 - 0.42 * icon, words.y + 0.04 * icon, 0.84 * icon))
    y = words.y + icon
    for fitted, tall in zip(lines, heights, strict=True):
        items += press.set(fitted, Box(words.x, y, width, tall), "centre")
        y += tall
    return items
