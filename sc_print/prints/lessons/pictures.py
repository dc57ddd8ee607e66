"""Parts of a worksheet by themselves, in a box of any size: for slides and the teacher's notes."""

from collections.abc import Sequence

from sc_print.drawing.press import Press
from sc_print.options.printing import PageOptions
from sc_print.page import paths
from sc_print.page.layout.scale import scaled
from sc_print.page.model import PT, Box, Group, Item
from sc_print.prints.paper import Paper
from sc_print.prints.worksheets.blocks import GAP, numbered_card
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.pages.help import (
    LARGE_PICTURE,
    PICTURE,
    example_block,
    word_bank_block,
)
from sc_print.prints.worksheets.versions import Version, Versions


def example_picture(press: Press, versions: Versions, box: Box) -> Item:
    """Draw just the picture of a level's worked example, which gives no answer away."""
    versions.example.picture(canvas := _canvas(press), PICTURE)
    return _fitted(canvas.items, PICTURE, box)


def show_example(press: Press, versions: Versions, box: Box) -> Item:
    """Draw a level's worked example."""
    canvas = _canvas(press)
    block = example_block(canvas, versions.example, 182, 13, LARGE_PICTURE)
    block.draw(canvas, drawn := Box(0, 0, 182, block.height))
    return _fitted(canvas.items, drawn, box)


def show_word_bank(press: Press, versions: Versions, box: Box) -> Item:
    """Draw a level's word bank."""
    canvas = _canvas(press)
    block = word_bank_block(canvas, versions.worksheet.terms(), 160, 13)
    block.draw(canvas, drawn := Box(0, 0, 160, block.height))
    return _fitted(canvas.items, drawn, box)


def show_task(
    press: Press, versions: Versions, version: Version, index: int, box: Box
) -> tuple[Item, Item]:
    """Return one task on its card, and its answer to lay over it."""
    canvas, cards = _canvas(press), versions.worksheet.cards(large_print=False)
    card = Box(0, 0, canvas.paper.box.width, cards.height).split(cards.columns, 1, GAP)[0]
    room = numbered_card(canvas, card, index + 1)
    versions.worksheet.draw_on_slide(canvas, room, version.tasks, index)
    return _fitted(canvas.items, card, box), _fitted(canvas.answers, card, box)


def number_disc(press: Press, number: int, centre: paths.Point, radius: float) -> list[Item]:
    """Draw a lesson's number on a disc in the lesson's own colour."""
    ink, size = press.ink, radius / PT * (1.25 if number < 100 else 0.9)
    return [
        paths.circle(centre, radius, ink.of_size(number, 0.25), ink.dark, radius * 0.07),
        press.centred(str(number), *centre, press.type(size, "black")),
    ]


def _canvas(press: Press) -> Canvas:
    return Canvas(press, Paper(PageOptions(paper="a4")))


def _fitted(items: Sequence[Item], drawn: Box, box: Box) -> Item:
    scale = min(box.width / drawn.width, box.height / drawn.height)
    x, y = box.centre
    return Group(scaled(items, scale), x - drawn.width * scale / 2, y - drawn.height * scale / 2)
