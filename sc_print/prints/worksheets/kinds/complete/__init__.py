"""Finish a figure so that it has a mirror line, or looks the same after a turn."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import ClassVar

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.model import Box, Item
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Cards
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Mistake, Question, Term, Wording
from sc_print.prints.worksheets.kinds.complete.tasks import CompleteTask, level_tasks, task_of
from sc_print.prints.worksheets.squared import Squared, caption, squared_within
from sc_print.prints.worksheets.statements import Serves
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes.grid_moves import RISING, VERTICAL, Reflection, Rotation

_EXAMPLES = {
    1: task_of("mirror", 4, ((0, 1), (1, 1), (2, 0), (2, 1)), Reflection((2, 2), VERTICAL)),
    2: task_of("diagonal", 4, ((1, 0), (1, 1), (1, 2), (0, 0)), Reflection((2, 2), RISING)),
    3: task_of("half-turn", 4, ((0, 0), (1, 0), (1, 1), (1, 2)), Rotation(2, (2, 2))),
}
"""They are on a smaller grid than any task, with a shape that no such task has."""
_FOLLOWED = {1: (2, 0), 2: (1, 0), 3: (0, 0)}
"""The square of each example that its steps call A."""
_MISTAKES = {
    1: ("copied", "distance", "upside-down"),
    2: ("copied", "upright", "one-side", "too-many"),
    3: ("mirrored", "z", "stopped", "too-many"),
}


class Worksheet(Handout[CompleteTask]):
    """Level 2 adds diagonals, two mirrors and gaps; level 3 has turns, and one square to add."""

    ages = (6, 13)
    curriculum = (Serves(statements.SYMMETRIC),)
    sizes = range(0)
    usual_sizes: ClassVar = {1: 6, 2: 7, 3: 7}
    class_key_height = 26

    def tasks(self, random: Random) -> list[CompleteTask]:
        return level_tasks(random, self.level)

    def wording(self) -> Wording:
        do, rule = (self.phrase(f"{part}-{self.level}") for part in ("do", "rule"))
        return Wording(do, rule, self.phrase("legend-ways" if self.level == 3 else "legend"))

    def cards(self, large_print: bool) -> Cards:
        if self.level == 1:
            return Cards(2, 62, shrink=0.1) if large_print else Cards(3, 61, grow=0.15)
        return Cards(2, 68, shrink=0.05, grow=0.1) if large_print else Cards(3, 68, grow=0.12)

    def draw_task(
        self, canvas: Canvas, room: Box, tasks: Sequence[CompleteTask], index: int
    ) -> None:
        task = tasks[index]
        if self.level > 1:
            room = caption(canvas, room, self._prompt(task), map(self._prompt, tasks))
        else:
            room = Box(room.x, room.y + 3, room.width, room.height - 3)
        grid = squared_within(canvas, room.inset(1.2), task.size, task.size)
        canvas.put(grid.ruling(), *grid.shape(task.squares, index), *_symmetry(grid, task))
        canvas.answer(*_answer(grid, task))

    def _prompt(self, task: CompleteTask) -> Phrase:
        return self.phrase(f"task.{task.sort}")

    def questions(self, tasks: Sequence[CompleteTask]) -> list[Question]:
        if self.level > 1:
            return []
        return [Question(self.phrase("question"), self.phrase("question.answer"), lines=1)]

    def example(self, tasks: Sequence[CompleteTask]) -> Example:
        return self.worded_example(f"example-{self.level}", partial(_draw_example, self.level), 3)

    def terms(self) -> list[Term]:
        if self.level == 3:
            centre = Term("centre-of-rotation", _centre_icon)
            return [terms.ROTATION, centre, terms.LINE_OF_SYMMETRY]
        diagonal = [Term("diagonal", _diagonal_icon)] if self.level == 2 else []
        return [terms.LINE_OF_SYMMETRY, terms.REFLECTION, *diagonal, terms.congruent(self.level)]

    def draw_small(self, canvas: Canvas, box: Box, task: CompleteTask, index: int) -> None:
        grid = squared_within(canvas, box.inset(1, 0), task.size, task.size)
        canvas.put(grid.ruling(), *grid.shape(task.squares, index), *_answer(grid, task))

    def short_answer(self, task: CompleteTask) -> list[Phrase]:
        if task.ways:
            return [self.phrase("short-ways", n=len(task.ways))]
        return [self.phrase("short-added", n=len(task.added))]

    def mistakes(self) -> list[Mistake]:
        return self.named_mistakes(*_MISTAKES[self.level])


def _symmetry(grid: Squared, task: CompleteTask) -> list[Item]:
    """The mirror lines, or the centre of rotation."""
    items: list[Item] = []
    for move in task.symmetry:
        if isinstance(move, Reflection):
            items.append(grid.mirror(move, grid.canvas.ink.dark, 1.4))
        elif isinstance(move, Rotation):
            items += grid.centre(move.about, grid.canvas.ink.dark)
    return items


def _answer(grid: Squared, task: CompleteTask) -> list[Item]:
    """The added squares, each with a dot; or for each way, a cross and its mirror line."""
    red = grid.canvas.red
    if not task.ways:
        dots = [paths.circle(grid.middle(square), grid.side / 9, red) for square in task.added]
        return [*grid.answer(task.added), *dots, *_symmetry(grid, task)]
    lines = [grid.mirror(line, red, 0.7) for way in task.ways for line in way.lines]
    items: list[Item] = []
    for square, _ in task.ways:
        items += grid.answer([square])
        items.append(parts.cross(grid.middle(square), grid.side / 4, red, grid.weight))
    return [*items, *lines]


def _draw_example(level: int, canvas: Canvas, box: Box) -> None:
    """The finished figure, in which one square and its image are named."""
    task, square, dark = _EXAMPLES[level], _FOLLOWED[level], canvas.ink.dark
    grid = squared_within(canvas, box.inset(2), task.size, task.size)
    [image] = task.symmetry[0].squares([square])
    canvas.put(grid.ruling(), *grid.dashed(task.added, dark), *grid.shape(task.squares, 2))
    canvas.put(*_symmetry(grid, task), grid.letter("A", square), grid.letter("B", image))


def _centre_icon(canvas: Canvas, box: Box) -> None:
    canvas.put(paths.circle(box.centre, 2.8, None, canvas.ink.dark, 0.6))
    canvas.put(paths.circle(box.centre, 1.1, canvas.ink.dark))


def _diagonal_icon(canvas: Canvas, box: Box) -> None:
    canvas.put(paths.rectangle(Box(3.5, 1, 8, 8), None, canvas.ink.dark, 0.45))
    canvas.put(paths.line((2.7, 9.8), (12.3, 0.2), canvas.ink.dark, 0.6, (1.3, 1.2)))
