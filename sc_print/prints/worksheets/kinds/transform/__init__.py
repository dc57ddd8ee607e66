"""Reflect, translate and rotate a shape on a grid, and say what move was made."""

from collections.abc import Sequence
from functools import cached_property, partial
from random import Random
from typing import ClassVar

from sc_print.locale import Phrase
from sc_print.options.teaching import HandoutOptions
from sc_print.page.model import Box
from sc_print.prints.worksheets import statements, terms
from sc_print.prints.worksheets.blocks import Cards
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Question, Term, Wording
from sc_print.prints.worksheets.kinds.transform import drawing, words
from sc_print.prints.worksheets.kinds.transform.tasks import (
    Plane,
    TransformTask,
    example_moves,
    make_tasks,
    moves_at,
    task_of,
)
from sc_print.prints.worksheets.picking import first_unused, shapes_within
from sc_print.prints.worksheets.squared import caption
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino
from sc_print.shapes.grid_moves import Translation
from sc_print.shapes.symmetry import symmetry

_LONGEST = 5
_WIDEST = {1: 3, 2: 4, 3: 4}
"""For each level, how large a shape may be so that its image has room on the grid too."""
_EXAMPLES = ("XX/.X/.X", "XX/XX/.X", ".XX/XXX/..X", "XXX/XXX/..X")
"""Each is three high and has both corners on its right, so the examples' words fit them all."""


class Worksheet(Handout[TransformTask]):
    """Level 1 has no axes, level 2 has the first quadrant, and level 3 has all four."""

    ages = (8, 14)
    curriculum = (
        statements.COORDINATES.only(levels=(2, 3)),
        statements.REFLECT.only(moves=("reflect", "translate")),
        statements.TURN.only(levels=(2, 3), moves=("rotate",)),
    )
    sizes = range(4, 7)
    usual_sizes: ClassVar = {1: 5, 2: 5, 3: 6}
    own_options = (HandoutOptions.deck, HandoutOptions.moves)
    class_key_height = 28

    @cached_property
    def _moves(self) -> list[str]:
        return moves_at(self.level, self.options.moves)

    @cached_property
    def _shapes(self) -> Sequence[Polyomino]:
        ours = shapes_within(self.size, _LONGEST, _LONGEST)
        return self.deck_shapes or [shape for shape in ours if not self.unusable(shape)]

    def unusable(self, shape: Polyomino) -> Phrase | None:
        if symmetry(shape).kind != "none":
            return self.phrase("unusable-symmetric")
        short, long = sorted((shape.width, shape.height))
        if long > _LONGEST or short > _WIDEST[self.level]:
            return self.phrase("unusable-large", long=_LONGEST, short=_WIDEST[self.level])
        return None

    def tasks(self, random: Random) -> list[TransformTask]:
        return make_tasks(random, self.level, self._moves, self._shapes)

    def wording(self) -> Wording:
        do = self.phrase("do" if self.level == 1 else "do-coordinates")
        return Wording(do, self.phrase(f"rule-{self.level}"), self.phrase("legend"))

    def cards(self, large_print: bool) -> Cards:
        if self.level == 1:
            return Cards(2, 68, shrink=0.05, grow=0.1) if large_print else Cards(3, 68, grow=0.12)
        if large_print:
            return Cards(1, 98, shrink=0.12, grow=0.1 if self.level == 2 else 0.3)
        return Cards(2, 58, shrink=0.1, grow=0.4) if self.level == 2 else Cards(2, 98, grow=0.08)

    def draw_task(
        self, canvas: Canvas, room: Box, tasks: Sequence[TransformTask], index: int
    ) -> None:
        task = tasks[index]
        room = caption(canvas, room, words.prompt(task), map(words.prompt, tasks))
        drawing.draw_task(canvas, drawing.draw_answer_row(canvas, room, task), task, index)

    def questions(self, tasks: Sequence[TransformTask]) -> list[Question]:
        if self.level != 2:
            return []
        return [Question(self.phrase("question"), self.phrase("question.answer"), lines=1)]

    def example(self, tasks: Sequence[TransformTask]) -> Example:
        """Show the hardest of the level's moves, with a shape that none of the tasks has."""
        level = self.level
        name = "rotate" if level > 1 and "rotate" in self._moves else self._moves[0]
        name = "centre" if (level, name) == (3, "rotate") else name
        plane = Plane(5, 8, (5, 0) if level > 1 else None)
        shape = first_unused(_EXAMPLES, (Polyomino(task.images[0]) for task in tasks))
        squares = Translation(1, 3 - shape.width).squares(shape)
        move = example_moves(plane)[name]
        task = task_of(plane, "centre" if name == "centre" else "image", squares, (1, 3), [move])
        steps = [self.phrase(f"example.{name}.step-{number}") for number in (1, 2, 3)]
        answer = words.short_answer(task)[0] if level > 1 else self.phrase("example.congruent")
        return Example(words.prompt(task), partial(drawing.draw_example, task), steps, answer)

    def terms(self) -> list[Term]:
        by_move = {
            "reflect": [terms.REFLECTION],
            "translate": [terms.TRANSLATION],
            "rotate": [terms.ROTATION, terms.CLOCKWISE],
        }
        own = [term for move in self._moves for term in by_move[move]]
        return [*own, terms.IMAGE, terms.CONGRUENT]

    def class_key_legend(self) -> Phrase:
        turn_described = self.level == 2 and "rotate" in self._moves
        return self.phrase("legend-turns" if turn_described else "legend")

    def draw_small(self, canvas: Canvas, box: Box, task: TransformTask, index: int) -> None:
        drawing.draw_small(canvas, box, task, index)

    def short_answer(self, task: TransformTask) -> list[Phrase]:
        return words.short_answer(task)

    def mistakes(self) -> Sequence[str]:
        by_move = {"reflect": ["slid"], "translate": [], "rotate": ["centre"]}
        names = [name for move in self._moves for name in by_move[move]]
        return [*names, "gap", "swapped" if self.level > 1 else "changed"]
