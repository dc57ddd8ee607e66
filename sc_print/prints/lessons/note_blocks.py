"""The parts that the teacher's pages are built from: headed sections of paragraphs, and tables."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.model import Box, Page
from sc_print.page.text.typesetter import Type
from sc_print.prints.worksheets.blocks import Block, paginate
from sc_print.prints.worksheets.canvas import Canvas

SIZE = 10.5
MARGIN = 31
"""The width of the column of headings."""
GAP = 1.2
_OVER_SECTION = 3.4


class Words(NamedTuple):
    """A paragraph, and its type."""

    text: Phrase | str
    type: Type


def height_of(canvas: Canvas, words: Sequence[Words], width: float) -> float:
    """The height of paragraphs that stand under one another."""
    return sum(canvas.height(text, width, type) for text, type in words)


def put_words(canvas: Canvas, words: Sequence[Words], box: Box) -> None:
    """Set paragraphs under one another, from the top of `box`."""
    y = box.y
    for text, type in words:
        items, y = canvas.paragraph(text, box.x, y, box.width, type)
        canvas.put(*items)


def text_block(canvas: Canvas, words: Sequence[Words], indent: float = MARGIN) -> Block:
    """Paragraphs that stay together on a page."""
    width = canvas.paper.box.width - indent

    def draw(canvas: Canvas, box: Box) -> None:
        put_words(canvas, words, Box(box.x + indent, box.y, width, box.height))

    return Block(draw, height_of(canvas, words, width))


def section(canvas: Canvas, heading: Phrase, blocks: Sequence[Block]) -> list[Block]:
    """Blocks under a line, with a heading in the margin beside the first. None, without any."""
    if not blocks:
        return []
    words = [Words(heading, canvas.type(SIZE, "black"))]

    def draw(canvas: Canvas, box: Box) -> None:
        top = box.bottom - height
        y = (box.y - GAP + top) / 2
        canvas.put(paths.line((box.x, y), (box.right, y), canvas.ink.faint, 0.2))
        put_words(canvas, words, Box(box.x, top, MARGIN - 3, height))
        blocks[0].draw(canvas, Box(box.x, top, box.width, blocks[0].height))

    # A heading may run on beside the blocks that follow the first.
    following = sum(block.height + GAP for block in blocks[1:])
    height = max(blocks[0].height, height_of(canvas, words, MARGIN - 3) - following)
    return [Block(draw, height + _OVER_SECTION, shrink=1.2, grow=3), *blocks[1:]]


def table(canvas: Canvas, rows: Sequence[Sequence[Words]], shares: Sequence[float]) -> Block:
    """A table right of the margin. `shares` part its width among the columns."""
    widths = [share * (canvas.paper.box.width - MARGIN) for share in shares]
    heights = [0.5 + max(map(partial(_cell_height, canvas), row, widths)) for row in rows]

    def draw(canvas: Canvas, box: Box) -> None:
        y = box.y + 0.5
        for row, height in zip(rows, heights, strict=True):
            x = box.x + MARGIN
            for cell, width in zip(row, widths, strict=True):
                put_words(canvas, [cell], Box(x, y, width - 2, height))
                x += width
            y += height

    return Block(draw, sum(heights))


def _cell_height(canvas: Canvas, cell: Words, width: float) -> float:
    return height_of(canvas, [cell], width - 2)


def flowed(blank: Canvas, blocks: Sequence[Block], foot: str, bookmark: str) -> list[Page]:
    """The blocks on as many pages as they take, each with `foot` as its small print."""
    paper, pages = blank.paper, list[Page]()
    placed = paginate(blocks, paper.box, GAP)
    for number, page in enumerate(placed, 1):
        canvas = blank.blank()
        for block, box in page:
            block.draw(canvas, box)
        count = f"{number}/{len(placed)}" if len(placed) > 1 else ""
        items = [*canvas.printed(canvas.items), *paper.foot(blank.press, foot, count)]
        pages.append(Page(paper.width, paper.height, items, None if pages else bookmark))
    return pages
