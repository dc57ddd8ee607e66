"""What the leaflet has besides the rules: its cover, its back, and a table for best scores."""

import re
from functools import cached_property

from sc_print.deck.model import Deck
from sc_print.drawing.names import piece_name
from sc_print.drawing.pictures import logo
from sc_print.drawing.press import Press
from sc_print.page import paths
from sc_print.page.layout.blocks import Block, DrawItems, fixed, total_height
from sc_print.page.model import Box, Group, Item
from sc_print.page.text.typesetter import Type
from sc_print.prints.kit.boxed.art import BoxArt
from sc_print.prints.kit.rules.text import Blocks, aim, credit, line_blocks

SMALLEST_TYPE = 7.0
EDGE = 4.2
"""Between the words and a cut or a fold."""
BETWEEN = 3.0
"""The space above a heading."""
_MOST_NAMES = 200
"""No page holds the names of more pieces than this."""


class LeafletExtras:
    """Makes those pages. Words fill the `room` of a `page`, and `command` reprints a card."""

    def __init__(self, press: Press, deck: Deck, page: Box, room: Box, command: str) -> None:
        self._press, self._deck, self._command = press, deck, command
        self._page, self._room = page, room

    def heading(self, text: str, size: float) -> Block[DrawItems]:
        """Make a small heading, for text of this size."""
        type = self._press.type(1.3 * size, "title", self._press.ink.heading)
        lines, height = self._press.paragraph(text, 0, 0, self._room.width, type)
        return Block(lambda _: lines, height + 0.6, keep_with_next=True, space_before=BETWEEN)

    def _lines(self, text: str, size: float, soft: bool = False) -> Blocks:
        press = self._press
        type = press.type(size, colour=press.ink.soft if soft else None)
        return line_blocks(press, text, 0, self._room.width, type)

    def aside(self, heading: str, text: str, size: float) -> Blocks:
        """Make a small heading and a paragraph."""
        return [self.heading(heading, size), *self._lines(text, size)]

    def records(self, height: float, top: float) -> Block[DrawItems]:
        """Draw a table for the best scores, to fill room that would be empty."""
        press, width = self._press, self._room.width
        heading = self.heading(press.say("leaflet.records"), 8)
        small = press.type(SMALLEST_TYPE, "semibold", press.ink.soft)
        y = top + heading.height + 2.4
        score = press.say("sheet.empty")
        divide = width - press.setter.width(score, small) - 1.5
        rows = [y + 1 + 6.5 * row for row in range(int((height - y - 1) / 6.5) + 1)]
        lines = [((0.0, row), (width, row)) for row in rows]
        lines.append(((divide, rows[0]), (divide, rows[-1])))
        items = [
            Group(heading.draw(0), 0, top),
            press.text(press.say("sheet.name"), 0, y, small),
            press.text(score, width, y, small, "right"),
            paths.lines(lines, press.ink.faint, 0.15),
        ]
        return fixed(items, height)

    def cover(self) -> list[Item]:
        """Draw the cover: the front of the box in a frame, over the aim of the game."""
        press, page = self._press, self._page
        width = page.width - 2 * EDGE
        heading = press.type(min(13, page.width / 4.5), "title", press.ink.heading)
        type = press.type(max(SMALLEST_TYPE, page.width / 8))
        title, y = press.paragraph(press.say("part.rules"), EDGE, 0, width, heading, "centre")
        words, y = press.paragraph(aim(press, self._deck), EDGE, y, width, type, "centre")
        plate = Box(3.2, 3.2, page.width - 6.4, page.height - y - EDGE - 4.7)
        art = BoxArt(press, self._deck, plate.width, plate.height, SMALLEST_TYPE)
        high, dip = 0.3 * plate.height, 0.17 * plate.height
        shape = (0, high), (0.3, dip), (0.7, dip), (1, high)
        skyline = [(share * plate.width, height) for share, height in shape]
        picture = [
            paths.rectangle(art.wall, art.colours.ground),
            art.heap(plate.width, skyline),
            *art.front(4, dip + 1, high, motto=False),
        ]
        return [
            Group(picture, plate.x, plate.y, clip=art.wall),
            paths.rectangle(plate, None, press.ink.heading, 0.3),
            Group([*title, *words], 0, plate.bottom + 1.5),
        ]

    @cached_property
    def back(self) -> Blocks:
        """The least that the last page has: how to print a lost card again, and the credit."""
        return self._back([])

    def whole_back(self) -> Blocks:
        """Return `back` with the studio's way to reprint a card too, if a page has room."""
        press = self._press
        steps = "studio.view.print", "studio.more-options", "studio.option.cards"
        field = " › ".join(map(press.say, steps))
        studio = self._lines(press.say("leaflet.studio", field=field), SMALLEST_TYPE)
        longer = self._back([fixed([], 0.8), *studio])
        return longer if total_height(longer) <= self._room.height else self.back

    def card_list(self) -> Blocks:
        """List the cards' names, by which to tell a lost one. There is no list if any has none."""
        press, deck = self._press, self._deck
        every = (*deck.pieces, *deck.starters)
        if len(every) > _MOST_NAMES or not all(piece.name for piece in every):
            return []
        blocks = [self.heading(press.say("leaflet.cards"), SMALLEST_TYPE)]
        for kind, pieces in (("piece", deck.pieces), ("starter", deck.starters)):
            names = (piece_name(press, deck, p) + f"\xa0×{p.count}" * (p.count > 1) for p in pieces)
            if pieces:
                count = press.say(f"box.count.{kind}", n=sum(p.count for p in pieces))
                text = press.say("leaflet.names", count=count, names=", ".join(names))
                blocks += [*self._lines(text, SMALLEST_TYPE), fixed([], 0.6)]
        return blocks

    def _back(self, under_command: Blocks) -> Blocks:
        press = self._press
        typed = press.type(SMALLEST_TYPE, "semibold", press.ink.heading)
        how = press.say("leaflet.reprint-starters" if self._deck.starters else "leaflet.reprint")
        return [
            *self.aside(press.say("leaflet.lost"), how, SMALLEST_TYPE),
            fixed([], 0.8),
            *line_blocks(press, self._command_lines(typed), 0, self._room.width, typed),
            *under_command,
            fixed([], 2),
            *self._lines(credit(press, self._deck), SMALLEST_TYPE, soft=True),
        ]

    def emblem(self, height: float) -> Block[DrawItems]:
        """Draw the logo in the middle of this much room, if that is enough for it."""
        size = min(18, 0.7 * height)
        corner = (self._room.width - size) / 2, (height - size) / 2
        return fixed([logo(self._press.ink, *corner, size)] if size > 7 else [], height)

    def _command_lines(self, type: Type) -> list[str]:
        """Break the command only before an option, so that it is easy to type again."""
        setter, width = self._press.setter, self._room.width
        lines: list[str] = []
        for part in re.split(r" (?=--)", self._command):
            if lines and setter.width(f"{lines[-1]} {part}", type) <= width:
                lines[-1] += f" {part}"
            else:
                lines += setter.wrap(part, width, type)
        return lines
