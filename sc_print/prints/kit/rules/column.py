"""The rules in a narrow column, for the small pages of the leaflet and for cards."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from sc_print.deck.model import Deck
from sc_print.drawing.pictures import logo
from sc_print.drawing.press import Press
from sc_print.page.layout.blocks import Block, DrawItems, fixed, total_height
from sc_print.page.model import Box, Item
from sc_print.prints.kit.rules import text
from sc_print.prints.kit.rules.panels import PanelRow
from sc_print.prints.kit.rules.pictures import RulesPictures
from sc_print.prints.kit.rules.text import Blocks, Section, WithNotes

SMALLEST_TYPE = 7.0
BETWEEN = 3.0
"""The space above a heading."""
_SIZES = (9, 8.5, 8, 7.5, SMALLEST_TYPE)
"""The sizes of the text to try, in points."""
_TALL = 70.0
"""On a page with more room than this, a picture may take two rows."""


class Column:
    """Sets a deck's rules on pages that each have this `room`.

    `has_list` says whether the players' sheets list the pieces to cross off.
    """

    def __init__(self, press: Press, deck: Deck, room: Box, has_list: bool = False) -> None:
        self.press, self.deck, self.room = press.with_least_type(SMALLEST_TYPE), deck, room
        self._sections = text.sections(self.press, deck, has_list)
        self._pictures = RulesPictures(self.press, deck.whole, SMALLEST_TYPE, SMALLEST_TYPE)

    def heading(self, words: str, size: float) -> Block[DrawItems]:
        """Make a small heading, for text of this size."""
        type = self.press.type(1.3 * size, "title", self.press.ink.heading)
        lines, height = self.press.paragraph(words, 0, 0, self.room.width, type)
        return Block(lambda _: lines, height + 0.6, keep_with_next=True, space_before=BETWEEN)

    def lines(self, words: str, size: float = SMALLEST_TYPE, colour: str | None = None) -> Blocks:
        """Make a paragraph that may run on to the next page."""
        type = self.press.type(size, colour=colour)
        return text.line_blocks(self.press, words, 0, self.room.width, type)

    def credit(self) -> Block[DrawItems]:
        """Say who made the deck and the game."""
        press = self.press
        words, type = (
            text.credit(press, self.deck),
            press.type(SMALLEST_TYPE, colour=press.ink.soft),
        )
        lines, height = press.paragraph(words, 0, 0, self.room.width, type)
        return Block(lambda _: lines, height, space_before=2)

    def emblem(self, height: float) -> Block[DrawItems]:
        """Draw the logo in the middle of this much room, if that is enough for it."""
        size = min(18, 0.7 * height)
        corner = (self.room.width - size) / 2, (height - size) / 2
        return fixed([logo(self.press.ink, *corner, size)] if size > 7 else [], max(0, height))

    def page_a_section(self, last: Sequence[Block[DrawItems]] = ()) -> Iterator[WithNotes]:
        """Yield the whole rules with a page for each section, in each size of type that fits.

        The largest comes first. The ending shares the last section's page if it all fits there.
        """
        for size in _SIZES:
            pages = [self._section(n, s, size) for n, s in enumerate(self._sections, 1)]
            if max(map(total_height, pages)) <= self.room.height:
                ending = self._with_ending(pages[-1], size, last)
                if len(ending.pages) == 1:
                    pages.pop()
                else:
                    ending = self._with_ending([], size, last)
                yield ending._replace(pages=[*pages, *ending.pages])

    def run_on(
        self, without_pictures: Collection[str] = (), last: Sequence[Block[DrawItems]] = ()
    ) -> WithNotes:
        """Set the sections one after another, in the smallest type."""
        blocks = []
        for number, section in enumerate(self._sections, 1):
            pictured = section.name not in without_pictures
            blocks += self._section(number, section, SMALLEST_TYPE, pictured, own_page=False)
        return self._with_ending(blocks, SMALLEST_TYPE, last)

    def _with_ending(
        self, blocks: Blocks, size: float, last: Sequence[Block[DrawItems]]
    ) -> WithNotes:
        """Paginate these blocks, the solo rules, the deck's notes and `last`."""
        press, room = self.press, self.room._replace(x=0)
        if solo := text.solo(press.say, self.deck):
            blocks = [*blocks, self.heading(solo[0], size), *self.lines(solo[1], size)]
        heading = self.heading(press.say("rules.heading.notes"), size)
        return text.with_notes(press, self.deck, blocks, heading, [*last], room, press.type(size))

    def _section(
        self,
        number: int,
        section: Section,
        size: float,
        pictured: bool = True,
        own_page: bool = True,
    ) -> Blocks:
        press, width, k = self.press, self.room.width, size / 10
        heading, height = text.numbered_heading(press, number, section.heading, width, 1.05 * k)
        blocks = [
            Block(lambda _: heading, height + 1.2 * k, keep_with_next=True, space_before=BETWEEN)
        ]
        body = press.type(size)
        for place, point in enumerate(section.points):
            mark, indent = text.marker(press, section, place, body)
            first, *rest = text.line_blocks(press, point, indent, width - indent, body)
            first = fixed([*mark, *first.draw(0)], first.height)
            *lines, last = [first, *rest]
            blocks += [*lines, replace(last, height=last.height + k)]
        if not pictured:
            return blocks
        if section.name == "moves" and own_page and self.room.height > _TALL:
            # This section has few words, so its picture takes two rows to fill a tall page.
            rows = self._pictures.moves_in_two_rows(width)
        else:
            rows = list(filter(None, [self._pictures.picture(section.name, width)]))
        # The worked score of a game with dozens of ways to score is taller than a page.
        pictures = map(self._picture, rows)
        return [*blocks, *(block for block in pictures if block.height <= self.room.height)]

    def _picture(self, row: PanelRow) -> Block[DrawItems]:
        width = self.room.width
        least = row.caption_height + max(row.least_height, min(row.best_height, 0.3 * width))
        most = row.caption_height + row.best_height + 6

        def draw(height: float) -> list[Item]:
            return row.draw(Box((width - row.width) / 2, 2, row.width, min(height - 2, most)))

        return Block(draw, least + 2, grow=least + 2)
