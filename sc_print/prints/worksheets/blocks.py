"""A sheet is a list of blocks, each as wide as the page. Here they are made and put on pages."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.layout.shrink import shrink_to_fit, shrinking
from sc_print.page.model import PT, Box
from sc_print.page.text.typesetter import SMALLEST
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Drawing, Question

GAP = 4.0
"""The room between blocks, and between cards."""
_WRITING_LINE = 8.5
_SLACK = 1e-6


class Block(NamedTuple):
    """A strip of this `height`. It may `shrink` so much to save a page, or `grow` to fill one."""

    draw: Drawing
    height: float
    shrink: float = 0
    grow: float = 0


class Cards(NamedTuple):
    """How many cards stand in a row, and a card's height, which may shrink and grow by a share.

    A page is 180 wide or more, and has about 205 for cards. In large print it is 115 wide or
    more, and has about 100 on the first page and 140 on the others.
    """

    columns: int
    height: float
    shrink: float = 0.2
    grow: float = 0.25


class Placed(NamedTuple):
    """A block, and where it goes on its page."""

    block: Block
    box: Box


def total_height(blocks: Sequence[Block], gap: float = GAP) -> float:
    """The room that the blocks take at their usual heights."""
    return sum(block.height + gap for block in blocks) - gap


def paginate(blocks: Sequence[Block], room: Box, gap: float = GAP) -> list[list[Placed]]:
    """The blocks on as few pages as they fit. They all stretch alike, so that cards match."""
    fewest = len(_pages(blocks, room.height, gap, 1))
    # Blocks shrink no more than saves a page, so that the first page is not crammed for nothing.
    choices = (_pages(blocks, room.height, gap, share) for share in (0, 0.25, 0.5, 0.75, 1))
    pages = next(pages for pages in choices if len(pages) == fewest)
    stretch = min(_stretch(page, room, gap) for page in pages)
    placed: list[list[Placed]] = []
    for page in pages:
        placed.append([])
        y = room.y
        for block in page:
            height = block.height - block.shrink + stretch * (block.shrink + block.grow)
            placed[-1].append(Placed(block, Box(room.x, y, room.width, height)))
            y += height + gap
    return placed


def _pages(blocks: Sequence[Block], height: float, gap: float, share: float) -> list[list[Block]]:
    """The blocks of each page, if each uses this share of its `shrink`."""
    pages: list[list[Block]] = [[]]
    free = height
    for block in blocks:
        needed = block.height - share * block.shrink
        if needed > free + _SLACK and pages[-1]:
            pages.append([])
            free = height
        pages[-1].append(block)
        free -= needed + gap
    return pages


def _stretch(page: Sequence[Block], room: Box, gap: float) -> float:
    """How far the page lets its blocks stretch: 0 is their least height, and 1 their greatest."""
    spare = room.height - total_height(page, gap) + sum(block.shrink for block in page)
    elastic = sum(block.shrink + block.grow for block in page)
    return max(0, min(1, spare / elastic)) if elastic else 1


def card_rows(
    indices: Sequence[int], cards: Cards, draw: Callable[[Canvas, Box, int], None]
) -> list[Block]:
    """Rows of numbered cards. `draw` gets the room inside a card, and its task's index."""

    def draw_row(row: Sequence[int], canvas: Canvas, strip: Box) -> None:
        for index, box in zip(row, strip.split(cards.columns, 1, GAP), strict=False):
            draw(canvas, numbered_card(canvas, box, index + 1), index)

    rows = [indices[at : at + cards.columns] for at in range(0, len(indices), cards.columns)]
    shrink, grow = cards.shrink * cards.height, cards.grow * cards.height
    return [Block(partial(draw_row, row), cards.height, shrink, grow) for row in rows]


def numbered_card(canvas: Canvas, box: Box, number: int) -> Box:
    """Draw a card's edge and number, and give the room inside it."""
    badge = (box.x + 2.6, box.y + 2.6)
    canvas.put(
        paths.rectangle(box, None, canvas.ink.faint, 0.3, 2.5),
        paths.circle(badge, 3.2, WHITE, canvas.ink.dark, 0.35),
        canvas.centred(str(number), *badge, canvas.type(11, "black")),
    )
    return box.inset(3)


def question_block(canvas: Canvas, question: Question) -> Block:
    """A question, with lines to write on. The key has its answer on them."""
    width = canvas.paper.box.width
    type = canvas.type(13, "semibold")
    if canvas.width(question.asked, type) > width:
        type = canvas.type(12, "semibold")
    asking = canvas.height(question.asked, width, type)

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.put(*canvas.paragraph(question.asked, box.x, box.y, width, type)[0])
        press, answer = canvas.press, canvas.say(question.answer)

        def wrapped(size: float) -> list[str]:
            return press.setter.wrap(answer, width, press.type(size, "semibold"))

        sizes = shrinking(12, SMALLEST)
        size = shrink_to_fit(sizes, lambda size: len(wrapped(size)) <= question.lines) or SMALLEST
        written = wrapped(size)
        for line in range(question.lines):
            y = box.y + asking + _WRITING_LINE * (line + 1) - 0.5
            canvas.put(paths.line((box.x, y), (box.right, y), canvas.ink.faint, 0.25))
            if line < len(written):
                pen = press.type(size, "semibold", canvas.red)
                canvas.answer(press.text(written[line], box.x, y - 0.35 * 12 * PT, pen))

    return Block(draw, asking + _WRITING_LINE * question.lines)
