"""What is printed on the box's panels. Each panel is drawn upright, from its own corner."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from sc_print.deck.model import Deck, Piece
from sc_print.deck.translation import deck_tagline
from sc_print.drawing.contrast import FOR_TEXT, contrast, readable
from sc_print.drawing.dedication import dedication_label
from sc_print.drawing.doodles import doodle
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
from sc_print.page.text.typesetter import SMALLEST, Align, Fitted, Type, leading
from sc_print.prints.kit.boxed.heap import heap, mascots, showpieces
from sc_print.shapes import Cell

CLEAR = 3.5
"""Words stay this far from a cut or a fold."""
_MASCOTS = ((-9, 3), (3, 1), (10, 7))
"""For each piece on the front: its tilt, and the size of piece whose colour it takes."""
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
        self._photo = press.ink.theme.backs["piece"].picture if press.ink.filled else None
        self._palette = press.ink.theme.box.pieces or press.ink.theme.pieces
        self.colours = box_colours(press.ink)
        self.wall = Box(0, 0, width, height)
        self.unit = min(width / 65, height / 72)
        """The size of type and pictures, as a multiple of those on a box for poker cards."""
        self._title = deck_title(press, deck)
        usual = median(max(p.shape.width, p.shape.height) for p in showpieces(deck.whole))
        self.square = min(width / 11, height / 14) / max(1, usual / 4)
        """About the side of a square in the heap."""

    def heap(self, width: float, skyline: Sequence[paths.Point]) -> Item:
        """Heap pieces along the foot of walls this wide, up to a line of points (x, height)."""
        columns = round(width / self.square)
        side = width / columns
        middles = ((column + 0.5) * side for column in range(columns))
        limits = [round(_height_at(x, skyline) / side) for x in middles]
        items: list[Item] = []
        for piece, squares, colour in heap(self.deck.whole, limits, len(self._palette)):
            items += self._piece(piece, squares, side, colour)
        return Group([Group(items, 0, self.wall.height)], clip=self.wall._replace(width=width))

    def front_skyline(self, dedication: str | None) -> tuple[list[paths.Point], float]:
        """Return the line up to which pieces are heaped on the front, and the room that they take.

        The heap rises towards the sides, unless a photo or a dedication needs the room.
        """
        rows = max(1, round(0.14 * self.wall.height / self.square))
        dip = rows * self.square
        high = dip if self._photo or dedication else dip + self.square
        shape = (0, high), (0.14, high), (0.3, dip), (0.7, dip), (0.86, high), (1, high)
        return [(share * self.wall.width, height) for share, height in shape], high + 1.5

    def front(
        self, top: float, foot: float, dedication: str | None, motto: bool = True
    ) -> list[Item]:
        """Draw the name and motto, the photo or some pieces, and the dedication, from `top` down.

        `foot` is the height that is left to the heap.
        """
        press, unit, wall = self.press, self.unit, self.wall
        room = Box(0, top, wall.width, wall.height - foot - top).inset(CLEAR + unit, 0)
        sky = wall._replace(height=room.bottom)
        taken, items = [_narrowed(wall._replace(height=top), 20 * unit)], list[Item]()
        if dedication:
            most = room._replace(y=room.y + 0.6 * room.height, height=0.4 * room.height - 0.5)
            items, label = dedication_label(press, dedication, most, 11 * unit, self._least)
            room = room._replace(height=label.y - room.y - unit)
            taken.append(label)
        small = self._mottoes(room.width) if motto else []
        share = 0.45 if not self._photo else 0.2 if len(self._title) < 24 else 0.35
        spare = room.height - sum(press.size_of(fitted)[1] for fitted in small)
        for fitted in (self._name(room.width, min(spare, share * room.height)), *small):
            width, height = press.size_of(fitted)
            items += press.set(fitted, room._replace(height=height), "centre")
            taken.append(_narrowed(room._replace(height=height), width))
            room = room._replace(y=room.y + height + unit, height=room.height - height - unit)
        if self._photo and room.height > 6 * unit:
            room = room.inset(0, 0.5)
            shown, room = snapshot(press, self._photo, room, 1.2 * unit, self.colours.soft)
        else:
            shown, room = self._mascots(room.inset(0, unit))
        return [*_ornaments(press.ink, sky, [*taken, room]), *items, *shown]

    def _name(self, width: float, height: float) -> Fitted:
        press = self.press
        large = press.type(34 * self.unit, "title", self.colours.text)
        name = press.fit(self._title, width, height, large, where_in(self.deck), self._least)
        # Two lines of large letters look better than one line that has shrunk.
        for share in (0.95, 0.8):
            wrapped = press.setter.fit(self._title, width, height, large, share * large.size)
            if " ".join(wrapped.lines) == self._title and wrapped.type.size > name.type.size:
                return wrapped
        return name

    def _mottoes(self, width: float) -> list[Fitted]:
        """Fit the name of an expansion's base, and the tagline. Ours makes way for a photo."""
        press, deck = self.press, self.deck
        motto = press.say.format_field(deck_tagline(deck), "")
        if not (motto or self._photo):
            motto = press.say("box.motto-points" if deck.scored else "box.motto")
        texts = [motto] if motto else []
        if deck.base:
            texts.insert(0, press.say("box.expansion", name=deck_title(press, deck.base)))
        type = press.type(9.5 * self.unit, "semibold", self.colours.soft)
        return [press.fit(text, width, 2 * leading(type), type, where_in(deck)) for text in texts]

    def _mascots(self, room: Box) -> tuple[list[Item], Box]:
        """Draw up to three of the deck's pieces side by side. Also return their box."""
        ink, pieces = self.press.ink, mascots(self.deck)
        across = sum(piece.shape.width + 0.55 for piece in pieces)
        down = max(piece.shape.height for piece in pieces) + 0.5
        side = min(1.15 * self.square, room.width / across, room.height / down)
        box = around(room.centre, across * side, down * side)
        if side < 0.4 * self.square:
            return [], box
        x, items = box.x, list[Item]()
        for piece, (tilt, size) in zip(pieces, _MASCOTS, strict=False):
            width = (piece.shape.width + 0.55) * side
            fill = piece_fill(ink, piece) if piece.colour else ink.of_size(size)
            drawn = self.doodled(piece, side, fill, tilt, sticker=True)
            items.append(Group(drawn, x + width / 2, room.centre[1]))
            x += width
        return items, box

    def doodled(
        self, piece: Piece, side: float, fill: str, tilt: float, sticker: bool = False
    ) -> list[Item]:
        """Draw a piece with its doodle, round the origin. A `sticker` has a white rim."""
        art = doodle(self.press, piece, side, fill, WHITE)
        drawn = draw_piece(self.press.ink, piece.shape, side, fill, doodle=art, ground=None)
        if sticker and isinstance(edge := drawn[-1], Path):
            drawn = edge._replace(stroke=WHITE, width=edge.width + 0.22 * side), *drawn
        return tilted(drawn, (piece.shape.width * side / 2, piece.shape.height * side / 2), tilt)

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


def tilted(items: Sequence[Item], middle: paths.Point, degrees: float) -> list[Item]:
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
