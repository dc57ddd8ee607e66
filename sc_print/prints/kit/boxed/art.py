"""What is printed on the box's panels. Each panel is drawn upright, from its own corner."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.contrast import FOR_TEXT, contrast, readable
from sc_print.drawing.figures import around, figure, is_clear, strewn, sway, transformed
from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.pictures import logo, snapshot
from sc_print.drawing.piece import draw_piece, piece_fill, piece_paths
from sc_print.drawing.press import Press
from sc_print.drawing.theme import BoxColours, Ink
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.layout.imposition import Slot
from sc_print.page.model import PT, Box, Group, Item, Path
from sc_print.page.text.typesetter import SMALLEST, Align, Type, leading
from sc_print.prints.kit.boxed.heap import heap, showpieces
from sc_print.shapes import Cell

CLEAR = 3.5
"""Words stay this far from a cut or a fold."""
_PLAIN_SIZES = (4.2, 2.6, 3.4, 2.2, 3.0, 2.2)
_OWN_SIZES = (7.5, 5.0, 6.0, 4.2, 5.0)
"""The widths in mm of plain sparkles, and of a theme's own ornaments."""


class BoxArt:
    """The art for one deck, for walls of this width and height. The leaflet's cover uses it too.

    `least` is the smallest type for the deck's name, in points.
    """

    def __init__(
        self, press: Press, deck: Deck, width: float, height: float, least: float = SMALLEST
    ) -> None:
        self.press, self.deck = press, deck
        self._least = least
        self._palette = press.ink.theme.box.pieces or press.ink.theme.pieces
        self.colours = box_colours(press.ink)
        self.wall = Box(0, 0, width, height)
        self.unit = min(width / 65, height / 72)
        """The size of type and pictures, as a multiple of those on a box for poker cards."""
        self._title = deck_title(press, deck)
        usual = median(max(p.shape.width, p.shape.height) for p in showpieces(deck))
        self.square = min(width / 11, height / 14) / max(1, usual / 4)
        """About the side of a square in the heap."""

    def heap(self, width: float, skyline: Sequence[paths.Point]) -> Item:
        """Heap pieces along the foot of walls this wide, up to a line of points (x, height)."""
        columns = round(width / self.square)
        side = width / columns
        middles = ((column + 0.5) * side for column in range(columns))
        limits = [round(_height_at(x, skyline) / side) for x in middles]
        items: list[Item] = []
        for piece, squares, colour in heap(self.deck, limits, len(self._palette)):
            items += self._piece(piece, squares, side, colour)
        return Group([Group(items, 0, self.wall.height)], clip=self.wall._replace(width=width))

    def front(
        self, top: float, heap_height: float, heap_edges: float, motto: bool = True
    ) -> list[Item]:
        """Draw the name with a motto and a falling piece, or with the picture of the backs.

        The heap is `heap_height` high in the middle, and `heap_edges` at the sides.
        """
        press, unit, wall = self.press, self.unit, self.wall
        room = Box(0, top, wall.width, wall.height - heap_height - top).inset(CLEAR + unit, 0)
        picture = press.ink.theme.backs["piece"].picture if press.ink.filled else None
        motto = motto and not picture
        small = press.type(9.5 * unit, "semibold", self.colours.soft)
        saying = press.fit(press.say("box.motto"), room.width, 2 * leading(small), small)
        motto_height = press.size_of(saying)[1] if motto else 0
        large = press.type(36 * unit, "title", self.colours.text)
        tallest = min(room.height - motto_height - 2 * unit, max(0.6 * room.height, 27 * unit))
        if picture:
            tallest = (0.2 if len(self._title) < 24 else 0.4) * room.height
        name = press.fit(self._title, room.width, tallest, large, where_in(self.deck), self._least)
        # Two lines of large letters look better than one line that has shrunk.
        wrapped = press.setter.fit(self._title, room.width, tallest, large, 0.9 * large.size)
        if " ".join(wrapped.lines) == self._title and wrapped.type.size > name.type.size:
            name = wrapped
        name_width, name_height = press.size_of(name)
        spare = room.height - name_height - motto_height - 1.5 * unit
        above = max(0, spare - 19 * unit) / 2 if spare > 10 * unit else spare / 3
        name_box = Box(room.x, top if picture else top + above, room.width, name_height)
        motto_box = Box(room.x, name_box.bottom + 1.5 * unit, room.width, motto_height)
        words = [_narrowed(name_box, name_width), _narrowed(motto_box, press.size_of(saying)[0])]
        below = Box(0, motto_box.bottom, wall.width, room.bottom - motto_box.bottom)
        falling = _narrowed(below, 24 * unit)
        if picture:
            border = 1.2 * unit
            free = Box(room.x, below.y, room.width, max(4 * border, below.height - 1))
            centrepiece, falling = snapshot(press, picture, free, border, self.colours.soft)
        else:
            centrepiece = self._falling_piece(falling)
        sky = wall._replace(height=wall.height - heap_edges)
        notch = _narrowed(wall._replace(height=top), 20 * unit)
        return [
            *_ornaments(press.ink, sky, [*words, falling, notch]),
            *press.set(name, name_box, "centre"),
            *(press.set(saying, motto_box, "centre") if motto else []),
            *centrepiece,
        ]

    def side(self, depth: float, heap_height: float) -> list[Item]:
        """Draw the logo, and the name running down from it."""
        size = min(depth - 3, 13 * self.unit)
        top = CLEAR + 1 + size + 3 * self.unit
        spine = Box(0, top, depth, self.wall.height - heap_height - top - 1)
        along = Box(0, 0, spine.height, depth).inset(0, min(CLEAR, depth / 5))
        type = self._name_type(along.height, 16 * self.unit)
        words = _if_it_fits(self.press, self._title, along, type, "left")
        emblem = logo(self.press.ink, (depth - size) / 2, CLEAR + 1, size)
        return [emblem, Slot(spine, 90).place(words)]

    def lid(self, depth: float) -> list[Item]:
        """Draw the logo with the name beside it, in the middle."""
        press = self.press
        room = Box(0, 0, self.wall.width, depth).inset(CLEAR + 1, min(CLEAR, depth / 5))
        size = min(room.height, 11 * self.unit)
        indent = 1.25 * size
        type = self._name_type(room.height, 17 * self.unit)
        name = press.setter.fit(self._title, room.width - indent, room.height, type)
        both = _narrowed(room, size if name.cut else indent + press.size_of(name)[0])
        words = [] if name.cut else press.set(name, both.moved(indent, 0))
        return [logo(press.ink, both.x, (depth - size) / 2, size), *words]

    def tuck(self, width: float, length: float) -> list[Item]:
        """Set a greeting on the lid's flap, below the part that shows through the notch."""
        room = Box(0, 0.56 * length, width, 0.36 * length).inset(0.2 * width, 0)
        type = self.press.type(9 * self.unit, "black", self.colours.text)
        return _if_it_fits(self.press, self.press.say("box.greeting"), room, type, "centre")

    def bottom(self, depth: float) -> list[Item]:
        """Draw a gift label with lines for two names, if there is room to write."""
        press = self.press
        label = Box(0, 0, self.wall.width, depth).inset(CLEAR + 1, max(2.5, (depth - 20) / 2))
        if label.height < 6:
            return []
        type = press.type(7.5 * self.unit, "semibold")
        inner = label.inset(2.5, 0.8)
        rows = inner.split(1, 2) if label.height >= 12 else inner.split(2, 1, 2)
        items: list[Item] = [paths.rectangle(label, WHITE, self.colours.accent, 0.3, 1.8)]
        for key, row in zip(("box.for", "box.from"), rows, strict=True):
            word, y = press.say(key), row.y + 0.75 * row.height
            start = row.x + press.setter.width(word, type) + 1.5
            if start + 4 > row.right:
                return []
            items.append(press.text(word, row.x, y, type))
            items.append(paths.line((start, y + 0.2), (row.right, y + 0.2), press.ink.faint, 0.2))
        return items

    def two_cards(self, room: Box) -> list[Item]:
        """Draw two of the deck's cards, fanned out."""
        ink = self.press.ink
        height = min(room.height / 1.12, 30 * self.unit)
        card = around((0, 0), min(0.74 * height, 0.3 * room.width), height)
        pieces = showpieces(self.deck)
        fullest = sorted(pieces, key=lambda p: -min(p.shape.width, p.shape.height, 3))
        other = next((p for p in fullest if len(p.shape) != len(fullest[0].shape)), fullest[-1])
        shown = fullest[0], other
        side = 0.76 * card.width / max(3, *(max(p.shape.width, p.shape.height) for p in shown))
        items: list[Item] = []
        for piece, way in zip(shown, (-1, 1), strict=True):
            drawing = draw_piece(ink, piece.shape, side, piece_fill(ink, piece))
            frame = paths.rectangle(card, WHITE, self.colours.soft, 0.2, 0.07 * height)
            middle = piece.shape.width * side / 2, piece.shape.height * side / 2
            face = [*_tilted([frame], (0, 0), 7 * way), *_tilted(drawing, middle, 7 * way)]
            items.append(Group(face, room.centre[0] + way * 0.62 * card.width, room.centre[1]))
        return items

    def _falling_piece(self, room: Box) -> list[Item]:
        rules = self.deck.rules
        drawings = [
            (piece, shape)
            for piece in showpieces(self.deck)
            for shape in piece.shape.orientations(rules.rotate, rules.flip)
        ]
        # The best is two rows high and narrower at its foot, like a T.
        piece, shape = min(
            drawings,
            key=lambda pair: (
                abs(pair[1].height - 2) + abs(pair[1].width - 3),
                sum(row == pair[1].height - 1 for row, _ in pair[1]),
                (pair[1].height - 1, 1) not in pair[1],
            ),
        )
        side = min(self.square, room.height / (shape.height + 1), room.width / (shape.width + 1))
        if side < 0.55 * self.square:
            return []
        middle = shape.width * side / 2, shape.height * side / 2
        contrasts = [contrast(colour, self.colours.ground) for colour in self._palette]
        drawn = self._piece(piece, list(shape), side, contrasts.index(max(contrasts)))
        return [Group(_tilted(drawn, middle, -9), *room.centre)]

    def _piece(self, piece: Piece, squares: list[Cell], side: float, colour: int) -> Sequence[Item]:
        ink, wanted, ground = self.press.ink, self._palette[colour], self.colours.ground
        if not ink.filled:
            fill, stroke = WHITE, ink.dark
        elif piece.colour:
            fill, stroke = piece_fill(ink, piece), self.colours.soft
        elif ink.theme.box.outlined:
            fill, stroke = ink.fill(wanted, 0.8), ink.line(wanted)
        else:
            fill = readable(ink.fill(wanted), ground, 1.15)
            return piece_paths(squares, side, fill, ground, mix(fill, ground, 0.45), 0.15)
        return draw_piece(ink, squares, side, fill, stroke, ground=None)

    def _name_type(self, height: float, size: float) -> Type:
        return self.press.type(min(size, height / PT / 1.15), "title", self.colours.text)


def _if_it_fits(press: Press, text: str, room: Box, type: Type, align: Align) -> list[Item]:
    fitted = press.setter.fit(text, max(1, room.width), room.height, type)
    return [] if fitted.cut else press.set(fitted, room, align)


def _narrowed(box: Box, width: float) -> Box:
    return box.inset((box.width - width) / 2, 0)


def _height_at(x: float, skyline: Sequence[paths.Point]) -> float:
    for (x0, y0), (x1, y1) in pairwise(skyline):
        if x <= x1:
            return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
    return skyline[-1][1]


def _tilted(items: Sequence[Item], middle: paths.Point, degrees: float) -> list[Item]:
    """Move the paths among `items` so that `middle` is the origin, and turn them clockwise."""
    shift = -middle[0], -middle[1]
    centred = (transformed(item, shift) for item in items if isinstance(item, Path))
    return [transformed(path, (0, 0), tilt=degrees) for path in centred]


def box_colours(ink: Ink) -> BoxColours:
    """Return the box's colours in this ink, with text that is legible on panels and flaps."""
    box = ink.theme.box
    ground, flap = ink.fill(box.ground), ink.fill(box.flap)
    if not ink.filled:
        return BoxColours(ground, flap, ink.dark, ink.soft, ink.soft)
    text, soft = (readable(ink.line(colour), ground) for colour in (box.text, box.soft))
    if min(contrast(text, flap), contrast(soft, flap)) < FOR_TEXT:
        flap = ground
    return BoxColours(ground, flap, text, soft, ink.line(box.accent))


def _ornaments(ink: Ink, panel: Box, keep_clear: Sequence[Box]) -> list[Item]:
    """Strew the theme's ornaments over `panel`, and hang its corner piece at the top right."""
    art, box = ink.theme.art, ink.theme.box
    items, taken = [], list(keep_clear)
    if art.corner:
        for size in (18, 15, 12):
            room = Box(panel.right - size, panel.y, size, size)
            if is_clear(room.inset(0.15 * size), keep_clear):
                colour = mix(box.accent, box.ground, 0.25)
                items += figure(ink, art.corner, (panel.right, panel.y), size, main=colour)
                taken.append(room)
                break
    name, sizes = (art.ornament, _OWN_SIZES) if art.ornament else ("signs/sparkle", _PLAIN_SIZES)
    for spot in strewn(panel.inset(3), sizes, taken, 6):
        tilt = sway(spot.centre, art.sway)
        items += figure(ink, name, spot.centre, spot.width, tilt, main=box.accent)
    return items
