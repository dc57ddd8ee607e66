"""What the leaflet has besides the rules: its cover, its back, and a table for best scores."""

from dataclasses import replace
from functools import cached_property

from sc_print.drawing.names import piece_name
from sc_print.page import paths
from sc_print.page.layout.blocks import Block, DrawItems, fixed
from sc_print.page.model import Box, Group, Item
from sc_print.prints.kit.boxed.art import BoxArt
from sc_print.prints.kit.rules.column import BETWEEN, SMALLEST_TYPE, Column
from sc_print.prints.kit.rules.text import Blocks, aim

EDGE = 4.2
"""Between the words and a cut or a fold."""
_MOST_NAMES = 200
"""No page holds the names of more pieces than this."""


class LeafletExtras:
    """Makes those pages, each the size of `page`, with words as wide as the `column`."""

    def __init__(self, column: Column, page: Box, dedication: str | None) -> None:
        self._column, self._press, self._deck = column, column.press, column.deck
        self._page, self._room, self._dedication = page, column.room, dedication

    def records(self, height: float, top: float) -> Block[DrawItems]:
        """Draw a table for the best scores, to fill room that would be empty."""
        press, width = self._press, self._room.width
        heading = self._column.heading(press.say("leaflet.records"), 8)
        small = press.type(SMALLEST_TYPE, "semibold", press.ink.soft)
        y = top + heading.height + 2.4
        score = press.say("sheet.total" if self._deck.scored else "sheet.empty")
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
        skyline, foot = art.front_skyline(self._dedication)
        picture = [
            paths.rectangle(art.wall, art.colours.ground),
            art.heap(plate.width, skyline),
            *art.front(4, foot, self._dedication, motto=False),
        ]
        return [
            Group(picture, plate.x, plate.y, clip=art.wall),
            paths.rectangle(plate, None, press.ink.heading, 0.3),
            Group([*title, *words], 0, plate.bottom + 1.5),
        ]

    @cached_property
    def back(self) -> Blocks:
        """What the last page has: where to find how to print a lost card, and the credit."""
        first, *rest = self._column.lines(self._press.say("leaflet.lost-card"))
        return [replace(first, space_before=BETWEEN), *rest, self._column.credit()]

    def card_list(self) -> Blocks:
        """List the cards' names, by which to tell a lost one. There is no list if any has none."""
        press, deck = self._press, self._deck
        every = (*deck.pieces, *deck.starters)
        if len(every) > _MOST_NAMES or not all(piece.name for piece in every):
            return []
        blocks = [self._column.heading(press.say("leaflet.cards"), SMALLEST_TYPE)]
        for kind, pieces in (("piece", deck.pieces), ("starter", deck.starters)):
            names = (piece_name(press, deck, p) + f"\xa0×{p.count}" * (p.count > 1) for p in pieces)
            if pieces:
                count = press.say(f"box.count.{kind}", n=sum(p.count for p in pieces))
                text = press.say("leaflet.names", count=count, names=", ".join(names))
                blocks += [*self._column.lines(text), fixed([], 0.6)]
        return blocks
