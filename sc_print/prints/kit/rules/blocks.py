"""The rules as a run of blocks, each as wide as the page, and sharing them out between pages."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from sc_print.deck.model import Deck
from sc_print.drawing.names import deck_notes, where_in
from sc_print.drawing.press import Press
from sc_print.messages import warning
from sc_print.page.model import PT, Box, Group, Item
from sc_print.page.text.typesetter import Type

MOST_PAGES = 20
"""Notes that run past this many pages are cut."""
_MOST_LETTERS = 500_000
"""More than those pages hold, even with several accents on every letter."""
_LINE_SPACING = 1.26
_SLACK = 1e-6


class Block(NamedTuple):
    """Something that is not split between pages."""

    height: float
    draw: Callable[[float], list[Item]]
    """Gets its height on the page, and draws it with its top left corner at the origin."""
    grows: bool = False
    """Whether it takes a share of a page's spare height."""
    keep_with_next: bool = False
    space_before: float = 0
    """Left out at the top of a page."""


def fixed(height: float, items: list[Item]) -> Block:
    """A block that is already drawn."""
    return Block(height, lambda _: items)


def line_blocks(
    press: Press, lines: Sequence[str], x: float, width: float, type: Type
) -> list[Block]:
    """A block for each line of text, so that the text can run on to the next page."""
    step = type.size * PT * _LINE_SPACING

    def block(line: str) -> Block:
        return Block(step, lambda _: [press.line_in(line, x, 0.76 * step, width, type)])

    return [block(line) for line in lines]


def height_of(blocks: Sequence[Block]) -> float:
    """The height of these blocks on one page."""
    return sum(b.height + b.space_before for b in blocks) - (
        blocks[0].space_before if blocks else 0
    )


def paginate(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    """The blocks of each page. One that is taller than a page has a page to itself."""
    pages: list[list[Block]] = [[]]
    used = 0.0
    for block in blocks:
        page = pages[-1]
        used += block.height + (block.space_before if page else 0)
        if page and used > height + _SLACK:
            pages.append([page.pop()] if len(page) > 1 and page[-1].keep_with_next else [])
            used = height_of([*pages[-1], block])
        pages[-1].append(block)
    return pages


def stacked(blocks: Sequence[Block], room: Box, most_growth: float) -> list[Item]:
    """One page's blocks, from the top of `room` down. `most_growth` is a share of a height."""
    growing = sum(block.height for block in blocks if block.grows)
    growth = min(most_growth, (room.height - height_of(blocks)) / growing) if growing else 0
    y, items = room.y - blocks[0].space_before, list[Item]()
    for block in blocks:
        height = block.height * (1 + growth * block.grows)
        items.append(Group(block.draw(height), room.x, y + block.space_before))
        y += block.space_before + height
    return items


class WithNotes(NamedTuple):
    """The pages of the rules, and whether the notes had to be cut."""

    pages: list[list[Block]]
    cut: bool

    def checked(self, press: Press, deck: Deck) -> list[list[Block]]:
        """The pages, with a warning if the notes were cut."""
        if self.cut:
            press.warnings.add(warning("notes-cut", where_in(deck), n=MOST_PAGES))
        return self.pages


def with_notes(
    press: Press,
    deck: Deck,
    before: Sequence[Block],
    heading: Block,
    after: Sequence[Block],
    column: Box,
    type: Type,
) -> WithNotes:
    """Pages of `before`, the deck's notes under `heading` if it has any, and `after`.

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

    def pages(count: int) -> list[list[Block]]:
        shown = (
            lines
            if whole and count == len(lines)
            else [*lines[:count], press.say("rules.notes-cut")]
        )
        blocks = [
            *before,
            heading,
            *line_blocks(press, shown, column.x, column.width, type),
            *after,
        ]
        return paginate(blocks, column.height)

    count = min(len(lines), most_lines)
    while count and (over := pages(count)[MOST_PAGES:]):
        count = max(0, count - sum(map(len, over)))
    press.warnings.note_source("\n".join(lines[:count]), where_in(deck))
    return WithNotes(pages(count), not whole or count < len(lines))
