"""Rows of cards whose tasks may be of different kinds, each under its own instruction."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from sc_print.locale import Phrase
from sc_print.page.layout.flow import Size, rows_of
from sc_print.page.layout.scale import scaled
from sc_print.page.model import Box, Group
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.blocks import GAP, Block, numbered_card, sentence
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.worksheet import Handout

_BADGE = 4.5
"""The room that a card's number takes from its first lines."""
_LEAST_ZOOM = 0.85
"""A card that is smaller than this gets smaller squares, but its words shrink no further."""


class Task(NamedTuple):
    """One task, the worksheet that made it, and the `words` to set over it."""

    worksheet: Handout[Any]
    content: Any
    words: Sequence[Phrase] = ()

    def json(self) -> dict[str, object]:
        """Describe the task and its answer, as `--json` does."""
        worksheet = self.worksheet
        described = worksheet.task_json(self.content)
        return {"kind": worksheet.name(), "level": worksheet.level} | described


def task_rows(canvas: Canvas, tasks: Sequence[Task], share: float = 1) -> list[Block]:
    """Make rows of numbered cards, at this share of their usual sizes and widened to fill a row."""
    width = canvas.paper.box.width
    numbered = enumerate(tasks, 1)
    sizes = [_usual_size(canvas, task) for task in tasks]
    blocks = []
    for row in rows_of([(across * share, down * share) for across, down in sizes], width, GAP):
        widening = min(1.6, (width - GAP * (len(row) - 1)) / sum(across for across, _ in row))
        cards, x, height = [], 0.0, 0.0
        for (number, task), (across, down) in zip(islice(numbered, len(row)), row, strict=True):
            words = _words(canvas, task, across * widening - 6 - _BADGE)
            cards.append((x, across * widening, partial(_draw_card, task, number, words, share)))
            x += across * widening + GAP
            height = max(height, down + sum(block.height for block in words))
        blocks.append(Block(partial(_draw_row, cards), height, 0.04 * height, 0.3 * height))
    return blocks


def _usual_size(canvas: Canvas, task: Task) -> Size:
    cards = task.worksheet.cards(canvas.large_print)
    return canvas.paper.box.split(cards.columns, 1, GAP)[0].width, cards.height


def _words(canvas: Canvas, task: Task, width: float) -> list[Block]:
    """Set the instruction, and in lighter type whatever follows it."""
    first, rest = canvas.type(12 if task.worksheet.for_infants else 9.5, "black"), canvas.type(8.5)
    return [
        sentence(canvas, said, width, rest if n else first) for n, said in enumerate(task.words)
    ]


def _draw_row(cards: Sequence[tuple[float, float, Any]], canvas: Canvas, row: Box) -> None:
    for x, width, draw in cards:
        draw(canvas, Box(row.x + x, row.y, width, row.height))


def _draw_card(
    task: Task, number: int, words: Sequence[Block], share: float, canvas: Canvas, box: Box
) -> None:
    room = numbered_card(canvas, box, number)
    for block in words:
        block.draw(canvas, room.moved(_BADGE, -1))
        room = parts.below(room, room.y + block.height)
    zoom, card = max(share, _LEAST_ZOOM), canvas.blank()
    inner = Box(0, 0, room.width / zoom, room.height / zoom)
    # A task's place among its fellows gives it its colour.
    task.worksheet.draw_on_slide(card, inner, [task.content] * number, number - 1)
    canvas.put_scaled(card, zoom, room.x, room.y)
    canvas.answer(Group(scaled(card.answers, zoom), room.x, room.y))
