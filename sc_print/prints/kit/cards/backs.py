"""Card backs: a pattern or a picture, with a plate that names the deck and the kind of card."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from sc_print.deck.model import Deck
from sc_print.drawing.contrast import readable
from sc_print.drawing.figures import around, figure, is_clear
from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.pictures import can_cover, logo, place_picture, snapshot
from sc_print.drawing.press import Press
from sc_print.drawing.theme import Back, Ink, ThemePicture
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.model import Box, Group, Item, box_round
from sc_print.page.text.typesetter import Fitted
from sc_print.prints.kit.cards.card import SAFE, Card, Sign, card_unit, is_tall
from sc_print.shapes import Cell
from sc_print.shapes.outline import outline

_Loop = list[paths.Point]
_HEADINGS = {"starter": "card.start", "reference": "card.reference", "rules": "part.rules"}


def card_back(press: Press, deck: Deck, size: tuple[float, float], kind: str, reach: float) -> Card:
    """Draw the back of one kind of card. It runs `reach` mm past the cut."""
    back = press.ink.theme.backs["reference" if kind == "rules" else kind]
    card = Box(0, 0, *size)
    covered = card.inset(-reach - 0.2)
    plate = _plate(press, deck, card, kind, back)
    picture = back.picture if press.ink.filled else None
    if picture and can_cover(picture, card):
        ground = [place_picture(press, picture, covered, cover=True)]
    else:
        plate = _with_whole_picture(press, back, picture, card, plate) if picture else plate
        ground = _pattern(press.ink, back, size, covered, plate.box)
    return Card(f"{kind}-back", (*ground, *plate.items))


def _with_whole_picture(
    press: Press, back: Back, picture: ThemePicture, card: Box, plate: Sign
) -> Sign:
    """Draw the whole picture with the plate under it, together in the middle of the card."""
    border = 1.2 * card_unit((card.width, card.height))
    safe = card.inset(SAFE + 0.2)
    room = safe._replace(height=max(4 * border, plate.box.y - safe.y))
    items, box = snapshot(press, picture, room, border, press.ink.line(back.edge or back.ground))
    up = room.bottom - box.bottom
    return Sign([*items, Group(plate.items, 0, -up)], box_round([box, plate.box.moved(0, -up)]))


def _plate(press: Press, deck: Deck, card: Box, kind: str, back: Back) -> Sign:
    """Draw the plate: a logo or target, the kind of card (but not "piece"), and the deck's name.

    Over a picture the plate is small and stands at the foot, to leave the picture in view.
    """
    ink, unit = press.ink, card_unit((card.width, card.height))
    fill = ink.fill(back.plate) if back.plate else mix(WHITE, ink.fill(back.tiles[0]), 0.04)
    edge = ink.line(back.edge or back.ground) if ink.filled else ink.dark
    colour = readable(ink.line(back.text) if back.text and ink.filled else ink.dark, fill)
    pad = (1.5 if back.picture else 3) * unit
    most = card.inset(SAFE + pad + 1)
    lines = _words(press, deck, most, kind, colour, unit, bool(back.picture))
    widths, heights = zip(*map(press.size_of, lines), strict=True)
    own_emblem = kind == "piece" and (ink.theme.logo or ink.theme.art.emblem)
    icon = ((19 if is_tall(card) else 15) if own_emblem else 11) * unit
    if kind in ("reference", "rules") or back.picture or sum(heights) + icon >= most.height:
        icon = 0
    width, height = max(*widths, icon, 16 * unit), icon + sum(heights)
    top = most.bottom - height if back.picture else (card.height - height) / 2
    words = Box((card.width - width) / 2, top, width, height)
    box = words.inset(-pad - 0.2, -pad)
    items: list[Item]
    if ink.theme.art.plate and not back.picture:
        items = ink.theme.art.plate(ink, words, card.inset(SAFE + 0.5), fill, edge)
    else:
        line = (0.35 if back.outlined or back.picture else 0.8) * unit
        items = [paths.rectangle(box, fill, edge, line, pad)]
    x = card.centre[0]
    if icon and kind == "starter":
        items += figure(ink, "signs/target", (x, words.y + 0.44 * icon), 0.36 * icon, main=colour)
    elif icon:
        items.append(logo(ink, x - 0.42 * icon, words.y + 0.04 * icon, 0.84 * icon))
    items += press.stack(lines, words.moved(0, icon), "centre")
    return Sign(items, box.inset(-1))


def _words(
    press: Press, deck: Deck, most: Box, kind: str, colour: str, unit: float, over_picture: bool
) -> list[Fitted]:
    """Fit the plate's words, from top to bottom."""
    title = deck_title(press, deck)
    scale = unit * (0.6 if over_picture else 1)
    width = most.width if over_picture else min(most.width, (31 if len(title) < 24 else 46) * scale)
    if kind not in _HEADINGS:
        type = press.type(19 * scale, "title", colour)
        return [press.fit(title, width, most.height * 0.45, type, where_in(deck))]
    large = press.type((19 if kind == "starter" else 14) * scale, "title", colour)
    small = press.type(8.5 * scale, "semibold", colour)
    heading_width = most.width if over_picture else min(most.width, 36 * scale)
    return [
        press.fit(press.say(_HEADINGS[kind]), heading_width, 12 * scale, large),
        press.fit(title, width, most.height * 0.45, small, where_in(deck)),
    ]


def _pattern(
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
        every = [loop for some in by_shade for loop in some]
        return [paths.rounded(every, radius, None, ink.faint)]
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


def _repeats(corners: _Loop, size: tuple[float, float], covered: Box) -> Iterator[_Loop]:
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
