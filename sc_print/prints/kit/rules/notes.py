"""Text that runs on from page to page, above all a deck's notes after the rules."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from sc_print.deck.model import Deck
from sc_print.drawing.names import deck_notes, where_in
from sc_print.drawing.press import Press
from sc_print.messages import warning
from sc_print.page.layout.blocks import Block, DrawItems, paginate
from sc_print.page.model import PT, Box
from sc_print.page.text.typesetter import Type

MOST_PAGES = 20
"""Notes that run past this many pages are cut."""
_MOST_LETTERS = 500_000
"""More than those pages hold, even with several accents on every letter."""
_LINE_SPACING = 1.26

Blocks = list[Block[DrawItems]]


def line_blocks(
    press: Press, text: str | Sequence[str], x: float, width: float, type: Type
) -> Blocks:
    """Make a block of each line: of a text wrapped to `width`, or of lines already broken."""
    step = type.size * PT * _LINE_SPACING
    lines = press.setter.wrap(text, width, type) if isinstance(text, str) else text

    def block(line: str) -> Block[DrawItems]:
        return Block(lambda _: [press.line_in(line, x, 0.76 * step, width, type)], step)

    return [block(line) for line in lines]


class WithNotes(NamedTuple):
    """The pages of the rules, and whether the notes had to be cut."""

    pages: list[Blocks]
    cut: bool

    def checked(self, press: Press, deck: Deck) -> list[Blocks]:
        """Return the pages, and warn if the notes were cut."""
        if self.cut:
            press.warnings.add(warning("notes-cut", where_in(deck), n=MOST_PAGES))
        return self.pages


def with_notes(
    press: Press,
    deck: Deck,
    before: Blocks,
    heading: Block[DrawItems],
    after: Blocks,
    column: Box,
    type: Type,
) -> WithNotes:
    """Paginate `before`, the deck's notes under `heading` if it has any, and `after`.

    `column` gives the notes' indent and width, and the height of a page.
    """
    notes = deck_notes(press, deck).strip()
    if not notes:
        return WithNotes(paginate([*before, *after], column.height), False)
    # Only as much is wrapped as could be printed, since notes may be megabytes long.
    most_lines = MOST_PAGES * int(column.height / (type.size * PT * _LINE_SPACING))
    wrapped = press.setter.wrapped(notes[:_MOST_LETTERS], column.width, type)
    lines = list(islice(wrapped, most_lines + 1))
    whole = len(notes) <= _MOST_LETTERS

    def pages(count: int) -> list[Blocks]:
        ending = [] if whole and count == len(lines) else [press.say("rules.notes-cut")]
        shown = line_blocks(press, [*lines[:count], *ending], column.x, column.width, type)
        return paginate([*before, heading, *shown, *after], column.height)

    count = min(len(lines), most_lines)
    while count and (over := pages(count)[MOST_PAGES:]):
        count = max(0, count - sum(map(len, over)))
    press.warnings.note_source("\n".join(lines[:count]), where_in(deck))
    return WithNotes(pages(count), not whole or count < len(lines))
