"""Rows of cards whose tasks may be of different kinds, each under its own instruction."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from sc_print.locale import Phrase
from sc_print.page.layout.flow import Size, rows_of
from sc_print.page.model import Box
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.blocks import GAP, Block, Card, numbered_card, sentence
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.worksheet import Handout

_BADGE = 4.5
"""The room that a card's number takes from its first lines."""
_NARROWEST, _WIDEST = 42, 120
"""The least width of a card, and the most that it needs."""
_LEAST_ZOOM = 0.85
"""A card that is smaller than this gets smaller squares, but its words shrink no further."""


class Task(NamedTuple):
    """One task and the worksheet that made it. Over it stand `words`, and `notes` in small type."""

    worksheet: Handout[Any]
    content: Any
    words: Sequence[Phrase] = ()
    notes: Sequence[Phrase] = ()

    def json(self) -> dict[str, object]:
        """Describe the task and its answer, as `--json` does."""
        worksheet = self.worksheet
        described = worksheet.task_json(self.content)
        return {"kind": worksheet.name(), "level": worksheet.level} | described

    def for_key(self) -> "Task":
        """Add what the key's marks mean, and which other answers are right."""
        legend = self.worksheet.wording_alone(self.content).legend
        return self._replace(notes=[*self.notes, legend]) if legend else self


def worded(worksheet: Handout[Any], content: Any) -> Task:
    """Give a task the instructions that it needs by itself."""
    do, rule, _ = worksheet.wording_alone(content)
    said = worksheet.said_alone
    return Task(
        worksheet, content, [do] * ("do" in said), [rule] if rule and "rule" in said else []
    )


def task_rows(canvas: Canvas, tasks: Sequence[Task], share: float = 1) -> list[Block]:
    """Make rows of numbered cards, at this share of their usual sizes and widened to fill a row."""
    width = canvas.paper.box.width
    numbered = enumerate(tasks, 1)
    blocks = []
    for row in rows_of([_size(canvas, task, share) for task in tasks], width, GAP):
        widening = (width - GAP * (len(row) - 1)) / sum(across for across, _ in row)
        cards, x, height = [], 0.0, 0.0
        for (number, task), (across, down) in zip(islice(numbered, len(row)), row, strict=True):
            words = instructions(canvas, task, across * widening - 6 - _BADGE, 9.5)
            cards.append((x, across * widening, partial(_draw_card, task, number, words, share)))
            x += across * widening + GAP
            height = max(height, down + sum(block.height for block in words))
        blocks.append(Block(partial(_draw_row, cards), height, grow=0.3 * height))
    return blocks


def _size(canvas: Canvas, task: Task, share: float) -> Size:
    cards = task.worksheet.cards_on(canvas)
    width = canvas.paper.box.split(cards.columns, 1, GAP)[0].width
    return max(_NARROWEST, min(_WIDEST, width) * share), cards.height * share


def instructions(canvas: Canvas, task: Task, width: float, size: float) -> list[Block]:
    """Set a task's words in type of this size, or larger for infants, and then its notes."""
    strong = canvas.type(max(size, 12) if task.worksheet.for_infants else size, "semibold")
    texts = [(said, strong) for said in task.words]
    texts += [(said, canvas.type(max(8.5, size - 2))) for said in task.notes]
    return [sentence(canvas, said, width, type) for said, type in texts]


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
    task.worksheet.draw_alone(card, inner, Card(task.content, number - 1, [task.content] * number))
    canvas.put_scaled(card, zoom, room.x, room.y)
