"""Sharing blocks out between pages, and stacking them from the top of each page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from sc_print.page.model import Box, Group, Item

_SLACK = 1e-6

Draw = TypeVar("Draw")
DrawItems = Callable[[float], list[Item]]
"""Takes a block's height on its page, and draws it with its top left corner at the origin."""


@dataclass(frozen=True)
class Block(Generic[Draw]):
    """Something as wide as the page that is never split between pages. Lengths are in mm.

    `draw` is a `DrawItems`, or a worksheet's function that draws on its canvas.
    """

    draw: Draw
    height: float
    shrink: float = 0
    """How much lower it may be, to save a page."""
    grow: float = 0
    """How much higher it may be, to fill a page."""
    space_before: float = 0
    """Extra space above it, which is left out at the top of a page."""
    keep_with_next: bool = False


def fixed(items: list[Item], height: float) -> Block[DrawItems]:
    """Make a block of items that are already drawn."""
    return Block(lambda _: items, height)


def total_height(blocks: Sequence[Block[Draw]], gap: float = 0) -> float:
    """Return the height of the blocks on one page, `gap` apart and at their usual heights."""
    spaces = sum(gap + block.space_before for block in blocks[1:])
    return spaces + sum(block.height for block in blocks)


def paginate(
    blocks: Sequence[Block[Draw]], height: float, gap: float = 0
) -> list[list[Block[Draw]]]:
    """Return the blocks of each page, on as few pages of this height as they fit.

    A block that is higher than a page has a page to itself.
    """
    fewest = len(_break_pages(blocks, height, gap, 1))
    # Blocks shrink no more than saves a page, so that the first page is not crammed for nothing.
    choices = (_break_pages(blocks, height, gap, share) for share in (0, 0.25, 0.5, 0.75, 1))
    return next(pages for pages in choices if len(pages) == fewest)


def place(
    pages: Sequence[Sequence[Block[Draw]]], room: Box, gap: float = 0
) -> list[list[tuple[Block[Draw], Box]]]:
    """Give each block its box in `room`. All these pages stretch alike, so that blocks match."""
    stretch = min(_stretch(page, room.height, gap) for page in pages)
    placed: list[list[tuple[Block[Draw], Box]]] = []
    for page in pages:
        placed.append([])
        y = room.y
        for block in page:
            y += block.space_before if placed[-1] else 0
            height = block.height - block.shrink + stretch * (block.shrink + block.grow)
            placed[-1].append((block, Box(room.x, y, room.width, height)))
            y += height + gap
    return placed


def stacked(page: Sequence[Block[DrawItems]], room: Box) -> list[Item]:
    """Draw one page's blocks from the top of `room` down."""
    [placed] = place([page], room)
    return [Group(block.draw(box.height), box.x, box.y) for block, box in placed]


def _break_pages(
    blocks: Sequence[Block[Draw]], height: float, gap: float, share: float
) -> list[list[Block[Draw]]]:
    """Return the blocks of each page, if each block uses this share of its `shrink`."""
    pages: list[list[Block[Draw]]] = [[]]
    used = 0.0
    for block in blocks:
        page = pages[-1]
        used += block.height - share * block.shrink + (gap + block.space_before if page else 0)
        if page and used > height + _SLACK:
            page = [page.pop()] if len(page) > 1 and page[-1].keep_with_next else []
            pages.append(page)
            moved = [*page, block]
            used = total_height(moved, gap) - share * sum(each.shrink for each in moved)
        page.append(block)
    return pages


def _stretch(page: Sequence[Block[Draw]], height: float, gap: float) -> float:
    """Return how far a page lets its blocks stretch: 0 is their least height, 1 their greatest."""
    spare = height - total_height(page, gap) + sum(block.shrink for block in page)
    elastic = sum(block.shrink + block.grow for block in page)
    return max(0, min(1, spare / elastic)) if elastic else 1
