"""A task or a worked example by itself, in a box of any size: for slides."""

from collections.abc import Sequence
from typing import NamedTuple

from sc_print.drawing.press import Press
from sc_print.options.printing import PageOptions
from sc_print.page.layout.scale import scaled
from sc_print.page.model import Box, Group, Item
from sc_print.prints.paper import Paper
from sc_print.prints.worksheets.blocks import GAP, numbered_card
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.pages.help import example_block, word_bank_block
from sc_print.prints.worksheets.versions import Version, Versions


class Shown(NamedTuple):
    """A task as the pupil sees it, and the `answers` to lay over it."""

    task: Sequence[Item]
    answers: Sequence[Item]


def show_example(press: Press, versions: Versions, box: Box) -> Item:
    """A level's worked example, as large as fits `box`."""
    canvas = _canvas(press)
    block = example_block(canvas, versions.example, 182, 13, Box(0, 0, 92, 62))
    block.draw(canvas, drawn := Box(0, 0, 182, block.height))
    return _fitted(canvas.items, drawn, box)


def show_word_bank(press: Press, versions: Versions, box: Box) -> Item:
    """A level's word bank, as large as fits `box`."""
    canvas = _canvas(press)
    block = word_bank_block(canvas, versions.worksheet.terms(), 160, 13)
    block.draw(canvas, drawn := Box(0, 0, 160, block.height))
    return _fitted(canvas.items, drawn, box)


def show_task(press: Press, versions: Versions, version: Version, index: int, box: Box) -> Shown:
    """One task on its card, as large as fits `box`."""
    canvas, cards = _canvas(press), versions.worksheet.cards(large_print=False)
    card = Box(0, 0, canvas.paper.box.width, cards.height).split(cards.columns, 1, GAP)[0]
    room = numbered_card(canvas, card, index + 1)
    versions.worksheet.draw_on_slide(canvas, room, version.tasks, index)
    return Shown([_fitted(canvas.items, card, box)], [_fitted(canvas.answers, card, box)])


def _canvas(press: Press) -> Canvas:
    return Canvas(press, Paper(PageOptions(paper="a4")))


def _fitted(items: Sequence[Item], drawn: Box, box: Box) -> Item:
    scale = min(box.width / drawn.width, box.height / drawn.height)
    x, y = box.centre
    return Group(scaled(items, scale), x - drawn.width * scale / 2, y - drawn.height * scale / 2)
