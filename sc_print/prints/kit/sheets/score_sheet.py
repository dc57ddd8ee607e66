"""A score sheet: the grid, a name line, a box for the score, and the pieces to cross off."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece, cards
from sc_print.drawing.grid import draw_grid, draw_marks, printed_marks
from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.pictures import logo
from sc_print.drawing.piece import draw_piece, gap_grid, piece_fill
from sc_print.drawing.press import Press
from sc_print.drawing.scoring import draw_patches, draw_signs
from sc_print.game.scoring import ways_to_score
from sc_print.messages import NOWHERE, Position
from sc_print.page import paths
from sc_print.page.colour import WHITE, lightness, mix
from sc_print.page.layout.flow import flow, spread
from sc_print.page.layout.shrink import shrinking
from sc_print.page.model import PT, Box, Group, Item, box_round
from sc_print.page.text.typesetter import SMALLEST, Align, leading
from sc_print.prints.kit.cards.card import Card, PlacedShape
from sc_print.prints.kit.sheets.plan import LARGE_TYPE, ROUND_BOX, SMALL_TYPE, SheetPlan
from sc_print.prints.kit.sheets.tally import line_markers, tally
from sc_print.shapes import Cell

_CROSS_OFF_SIDES = (4.0, 3.5, 3.0, 2.75, 2.5, 2.25, 2.0, 1.8, 1.6, 1.4)
_MOST_TO_CROSS_OFF = 200
_CHILDS_TYPE = 8.0
"""The smallest type for an instruction to a child, in points."""


class Seat(NamedTuple):
    """One pupil's sheet: a name (None leaves the line free), a starter, and what to do."""

    name: str | None
    starter: tuple[Cell, ...]
    instruction: str
    where: Position = NOWHERE
    large_print: bool = False


class ScoreSheet:
    """Makes one deck's score sheets to one plan."""

    def __init__(self, press: Press, deck: Deck, plan: SheetPlan) -> None:
        self._press, self._deck, self._plan = press, deck, plan
        self._small = press.type(SMALL_TYPE * plan.unit, "semibold", press.ink.soft)
        board = deck.board
        self._drawn = (PlacedShape(board.shape, plan.grid.x, plan.grid.y, plan.side),)
        lines = draw_grid(press.ink, board.shape, plan.side)
        grid = Group([*draw_patches(press, deck, plan.side), *lines], plan.grid.x, plan.grid.y)
        self._signs = draw_signs(press, deck, plan.side)
        self._common = Group([grid, *self._title(), *self._score(), *self._rounds()])
        self._for_all_pupils = cache(self._pupils_part)

    def blank(self) -> Card:
        """Make the sheet that a player fills in."""
        items = [
            self._common,
            self._marks(self._press.ink.faint),
            *self._line("sheet.name", self._plan.name),
            *self._cross_off(),
        ]
        return Card("sheet", items, self._drawn)

    def for_pupil(self, seat: Seat) -> Card:
        """Make a sheet with a name and a starter already on it."""
        press, plan = self._press, self._plan
        items = [self._common, self._for_all_pupils(seat.instruction)]
        if seat.starter:
            ink = press.ink
            fill = ink.fill(ink.theme.starter, 0.2)
            # A white starter could not be told from free squares.
            fill = fill if lightness(fill) < 0.95 else mix(WHITE, ink.dark, 0.14)
            starter = draw_piece(ink, seat.starter, plan.side, fill)
            items.append(Group(starter, plan.grid.x, plan.grid.y))
        items.append(self._marks(press.ink.soft))
        if seat.name and press.can_print(seat.name, seat.where):
            start = press.setter.width(press.say("sheet.name"), self._small) + 2
            x, y, width, height = plan.name
            room = Box(x + start, y, width - start, height * 0.8 - 0.2)
            type = press.type(13 * plan.unit, "semibold")
            items += press.label(seat.name, room, type, where=seat.where, down=1)
        return Card("sheet", items, self._drawn)

    def _marks(self, colour: str) -> Item:
        plan, marked = self._plan, printed_marks(self._deck)
        marks = draw_marks(self._press.ink, marked, plan.side, 0.22 * plan.side, colour)
        return Group([*self._signs, marks], plan.grid.x, plan.grid.y)

    def _title(self) -> list[Item]:
        press, box, unit = self._press, self._plan.title, self._plan.unit
        title = deck_title(press, self._deck)
        align: Align
        if self._plan.stacked_title:
            emblem, size, align, down = 0.44 * box.height, 21 * unit, "centre", 0.2
            corner = box.centre[0] - emblem / 2, box.y + 0.3
            words = Box(box.x, box.y + 1.12 * emblem, box.width, box.height - 1.12 * emblem)
        else:
            emblem = min(10.5 * unit, box.height - 0.4)
            size, align, down = 1.9 * emblem, "left", 0.5
            corner = box.x + 0.2, box.centre[1] - emblem / 2
            words = Box(box.x + 1.26 * emblem, box.y, box.width - 1.26 * emblem, box.height)
        type, where = press.type(size, "title", press.ink.heading), where_in(self._deck)
        if press.setter.fit(title, words.width, words.height, type).cut:
            return press.label(title, box, type, align, where)
        lines = press.label(title, words, type, align, where, down)
        return [logo(press.ink, *corner, emblem), *lines]

    def _line(self, key: str, box: Box) -> list[Item]:
        """Draw a word, and a line to write on after it."""
        press, y = self._press, box.y + box.height * 0.8
        start = box.x + press.setter.width(press.say(key), self._small) + 1.5
        return [
            press.text(press.say(key), box.x, y, self._small),
            paths.line((start, y + 0.2), (box.right, y + 0.2), press.ink.faint, 0.25),
        ]

    def _score(self) -> list[Item]:
        press, room, unit = self._press, self._plan.score, self._plan.unit
        if not room.width:
            return []
        if columns := self._plan.tally_columns:
            ways = ways_to_score(self._deck)
            markers = line_markers(press, ways, self._plan.grid, self._plan.side)
            return [*markers, *tally(press, self._deck, ways, room, columns)]
        bold = press.type(10 * unit, "black")
        align: Align = "right" if room.width > 1.5 * room.height else "centre"
        fewest = press.say("sheet.fewest")
        if align == "right":
            box = Box(room.right - 22 * unit, room.y, 22 * unit, room.height)
            words = room._replace(width=room.width - box.width - 2.5 * unit).inset(0, 2.4 * unit)
            above, below = words.split(1, 2)
            if (more := self._lacking_height(fewest, below)) > 0:
                above = above.moved(0, -more / 2)
                below = Box(below.x, above.bottom, below.width, below.height + more)
        else:
            above = room._replace(height=4.4 * unit)
            below = above.moved(0, room.height - above.height)
            box = room.inset(0, 5.2 * unit)
            if (more := self._lacking_height(fewest, below)) > 0:
                box = box._replace(height=box.height - more)
                below = Box(below.x, below.y - more, below.width, below.height + more)
        return [
            paths.rectangle(box, None, press.ink.dark, 0.6 * unit, 2.2 * unit),
            *press.label(press.say("sheet.empty"), above, bold, align, down=1),
            *press.label(fewest, below, self._small, align, down=0),
        ]

    def _rounds(self) -> list[Item]:
        """Draw a numbered box to tick for each round, if the numbers can be read."""
        press, room, unit = self._press, self._plan.rounds, self._plan.unit
        if not (room and (count := self._deck.rules.rounds)):
            return []
        word = press.say("sheet.round")
        if room.y < self._plan.score.y:  # Over a tally, the caption has a line of its own.
            items = [press.text(word, room.x, room.y + 2.8 * unit, self._small)]
            room = Box(room.x, room.y + 4 * unit, room.width, room.height - 4 * unit)
        else:
            items = [press.centred(word, room.x, room.centre[1], self._small, "left")]
            start = press.setter.width(word, self._small) + 2 * unit
            room = room._replace(x=room.x + start, width=room.width - start)
        steps = {
            across: min(room.width / across, room.height / -(-count // across), 6.5 * unit)
            for across in range(1, count + 1)
        }
        columns, step = max(steps.items(), key=lambda pair: pair[1])
        type = self._small._replace(size=max(SMALLEST, min(self._small.size, 0.55 * step / PT)))
        if step < 0.9 * ROUND_BOX or (self._plan.large_print and type.size < LARGE_TYPE):
            return []
        for index in range(count):
            row, column = divmod(index, columns)
            box = Box(room.x + column * step, room.y + row * step, step, step).inset(0.05 * step)
            items.append(paths.rectangle(box, None, press.ink.soft, 0.2, 0.16 * step))
            items.append(press.centred(str(index + 1), *box.centre, type))
        return items

    def _lacking_height(self, caption: str, box: Box) -> float:
        """Return how much `box` must grow for a second line, if the caption is cut in it."""
        if not self._press.setter.fit(caption, box.width, box.height, self._small).cut:
            return 0
        return 2.02 * leading(self._press.type(SMALLEST)) - box.height

    def _pupils_part(self, instruction: str) -> Item:
        """Draw what all pupils' sheets share: the lines to write on, and the instruction."""
        room, unit = self._plan.extras, self._plan.unit
        name = self._line("sheet.name", self._plan.name)
        if self._plan.large_print:
            return Group([*name, *self._instruction(instruction, room, LARGE_TYPE)])
        date = Box(room.x, room.y - 2 * unit, min(room.width, 70 * unit), 8 * unit)
        top = date.bottom + min(4 * unit, 0.06 * room.height)
        words = self._instruction(instruction, Box(room.x, top, room.width, room.bottom - top))
        return Group([*name, *self._line("sheet.date", date), *words])

    def _instruction(self, text: str, room: Box, least: float = _CHILDS_TYPE) -> list[Item]:
        """Set every paragraph of `text` if a child could still read them, or else the first."""
        press, paragraphs = self._press, text.splitlines() or [""]
        largest = max(least, 12 * self._plan.unit)
        for size in shrinking(largest, least):
            items: list[Item] = []
            type, top = press.type(size), room.y
            for paragraph in paragraphs:
                lines, bottom = press.paragraph(paragraph, room.x, top, room.width, type)
                items += lines
                top = bottom + 0.6 * size * PT
            if bottom <= room.bottom:
                return items
        return press.label(paragraphs[0], room, press.type(largest), down=0)

    def _cross_off(self) -> list[Item]:
        """Draw one small piece for each card, to cross off, if they all fit."""
        press, plan = self._press, self._plan
        if not (listed := cross_off_list(self._deck, plan)):
            return []
        heading = plan.extras._replace(height=4.4 * plan.unit)
        items = press.label(press.say("sheet.cross-off"), heading, self._small)
        for piece, place, side in listed:
            # At this size the grid behind a loose piece needs short, dark dashes to show.
            behind = gap_grid(piece.shape, side, press.ink.soft, (0.25, 0.35))
            fill = piece_fill(press.ink, piece, 0.4)
            drawing = draw_piece(press.ink, piece.shape, side, fill, press.ink.soft)
            items.append(Group([*behind, *drawing], place.x, place.y))
        return items


def cross_off_list(deck: Deck, plan: SheetPlan) -> list[tuple[Piece, Box, float]]:
    """Return each card's piece with its place and the side of its squares, if they all fit."""
    if sum(piece.count for piece in deck.whole.pieces) > _MOST_TO_CROSS_OFF:
        return []
    pieces = sorted(cards(deck.whole.pieces), key=lambda piece: len(piece.shape))
    x, y, width, height = plan.extras
    room = Box(x + 0.2, y + 5.4 * plan.unit, width - 0.4, height - 5.6 * plan.unit)
    for side in _CROSS_OFF_SIDES:
        if places := _in_rows(pieces, side, room):
            spread_out = zip(pieces, spread(places, room, 2.5), strict=True)
            return [(piece, place, side) for piece, place in spread_out]
    return []


def _in_rows(pieces: Sequence[Piece], side: float, room: Box) -> list[Box]:
    """Place the pieces in rows of like length. Return no places if they do not all fit."""
    sizes = [(piece.shape.width * side, piece.shape.height * side) for piece in pieces]
    best: list[Box] = []
    for share in (1, 0.96, 0.92, 0.88, 0.84, 0.8):
        narrower = room._replace(width=room.width * share)
        first, *more = flow(sizes, narrower, 1 + 0.45 * side, 0.7 + 0.4 * side)
        used = box_round(first)
        rows = sum(box.x == room.x for box in first)
        fits = not more and used.right <= room.right and used.bottom <= room.bottom
        if fits and (not best or rows == sum(box.x == room.x for box in best)):
            best = first
        if not best:
            break
    return best
