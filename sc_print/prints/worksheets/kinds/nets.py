"""Pick the shapes that fold into an open box, or into a cube."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, ClassVar

from sc_print.drawing.grid import heart
from sc_print.locale import Phrase
from sc_print.options.teaching import HandoutOptions
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Box, Item
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Card, Cards, choice
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Wording
from sc_print.prints.worksheets.cutting import CutOuts, CutPiece
from sc_print.prints.worksheets.picking import (
    CHALLENGE,
    ShapeHandout,
    ShapeTask,
    first_unused,
    shapes_within,
    yes_or_no,
)
from sc_print.prints.worksheets.squared import prompt
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.folding import base, block, clash, fold
from sc_print.shapes.grid_moves import Squares, neighbours, squares_json

_BOX, _CUBE = 5, 6
_SOLIDS = {_BOX: "box", _CUBE: "cube"}
_COLUMNS, _ROWS = 5, 4
_PLAIN = {_BOX: {1: 4, 2: 3, 3: 2}, _CUBE: {1: 8, 2: 5, 3: 1}}
"""For each size and level, how many of the `_TO_TICK` shapes are plain cases. They come first."""
_TO_TICK = 10
_EXAMPLES = {
    _BOX: (".X../XXXX/.X..", "X.../XXXX/X...", "XX../.XXX/.X.."),
    _CUBE: (".X../XXXX/.X..", "XX../.XXX/.X..", ".X./XXX/.X."),
}
"""A sheet that may have every shape of its size shows the method on one of the other size."""


class Worksheet(ShapeHandout):
    """A higher level has fewer plain cases. The challenge adds a lid, or numbers a dice."""

    ages = (9, 13)
    curriculum = (statements.NETS,)
    sizes = range(_BOX, _CUBE + 1)
    usual_sizes: ClassVar = {1: _BOX, 2: _CUBE, 3: _CUBE}
    own_options = (HandoutOptions.deck, HandoutOptions.cell)
    size_picks_from_deck = True
    usual_cards = Cards(3, 49, challenge_columns=2)
    large_cards = Cards(2, 52, shrink=0.05, challenge_columns=2)
    word_bank = (terms.NET, terms.CUBE, terms.FACE)
    wrong_answers = ("counted", "cross", "corner")

    def wording(self) -> Wording:
        return self.wording_for(_SOLIDS[self.size])

    def wording_alone(self, task: ShapeTask) -> Wording:
        if task.marked:
            return Wording(self.phrase(f"challenge-{_SOLIDS[self.size]}"), None)
        do = self.phrase("ask-box" if self.size == _BOX else "example")
        return self.wording()._replace(do=do)

    def unusable(self, shape: Polyomino) -> Phrase | None:
        return None if len(shape) == self.size else self.phrase(f"unusable-{_SOLIDS[self.size]}")

    def usual_steps(self) -> Sequence[object]:
        plain = _PLAIN[self.size][self.level]
        return [*["plain"] * plain, *["hard"] * (_TO_TICK - plain), CHALLENGE]

    def all_shapes(self) -> list[Polyomino]:
        return shapes_within(self.size, _COLUMNS, _ROWS)

    def pools(self, random: Random, step: Any, used: list[Polyomino]) -> list[Sequence[Polyomino]]:
        plain = self.level == 1 if step == CHALLENGE else step == "plain"
        shapes = [shape for shape in self.all_shapes() if _obvious(shape) == plain]
        if step == CHALLENGE:
            return [shapes]
        folds = yes_or_no(random, (not clash(shape) for shape in used))
        return [[shape for shape in shapes if bool(clash(shape)) != folds], shapes]

    def marked(self, shape: Polyomino) -> Squares:
        """Return each place for a box's lid, or the squares of a dice that show 1, 2 and 3."""
        if clash(shape):
            return ()
        if self.size == _BOX:
            return tuple(s for s in neighbours(shape.cells) if not clash(Polyomino([*shape, s])))
        return tuple({abs(face): square for square, face in fold(shape).items()}.values())

    def task_json(self, task: ShapeTask) -> dict[str, object]:
        shape, marked = task
        answer: dict[str, object] = {"folds": not clash(shape)}
        if clash(shape):
            answer["reason"] = "corner" if block(shape) else "overlap"
        elif marked:
            answer["squares"] = squares_json(marked if self.size == _BOX else _dice(task))
        return {"shape": str(shape), "answer": answer}

    def draw_task(self, canvas: Canvas, room: Box, card: Card[ShapeTask]) -> None:
        task, index, tasks = card
        if not task.marked:
            words = [self.phrase("yes"), self.phrase("no")]
            picture = choice(canvas, room, words, 1 if clash(task.shape) else 0)
            side = parts.common_side((other.shape for other in tasks), picture.inset(3, 1))
            spot = parts.put_shape(canvas, task.shape, picture, index, side)
        else:
            picture = prompt(canvas, room, self.wording_alone(task).do).inset(0, 1)
            put = parts.put_on_grid if self.size == _BOX else parts.put_shape
            spot = put(canvas, task.shape, picture, index, 10)
            for number, square in enumerate(task.marked if self.size == _CUBE else (), 1):
                canvas.put(parts.on_square(canvas, str(number), spot, square))
        canvas.answer(*self._marks(canvas, task, spot))

    def _marks(self, canvas: Canvas, task: ShapeTask, spot: parts.Spot) -> list[Item]:
        """Mark a challenge's answer, a net's faces, or what stops a shape from folding."""
        (shape, marked), red = task, canvas.red
        if marked and self.size == _BOX:
            return parts.added_squares(canvas, marked, spot)
        if marked:
            numbered = enumerate(_dice(task)[3:], 4)
            return [parts.on_square(canvas, str(n), spot, square, red) for n, square in numbered]
        if squares := block(shape):
            width = min(0.7, spot.side / 8)
            return [paths.circle(spot.at(max(squares)), spot.side * 0.38, WHITE, red, width)]
        if squares := clash(shape):
            return parts.crosses(canvas, squares, spot)
        labels = {square: "ABC"[abs(face) - 1] for square, face in fold(shape).items()}
        if self.size == _BOX:
            labels = {base(shape): canvas.say(self.phrase("base"))}
        return [parts.on_square(canvas, text, spot, square, red) for square, text in labels.items()]

    def cut_outs(self, tasks: Sequence[ShapeTask]) -> CutOuts | None:
        if (cell := self.options.cell) is None:
            return None
        pieces = [CutPiece(task.shape, str(n + 1), n) for n, task in enumerate(tasks)]
        wording = Wording(self.phrase("cut-do"), self.phrase("cut-rule", cell=cell))
        return CutOuts(cell, wording, pieces, bounds=parts.rectangle(_CUBE, _ROWS))

    def example(self, tasks: Sequence[ShapeTask]) -> Example:
        shape = first_unused(_EXAMPLES[self.size], (task.shape for task in tasks))
        name = "example-for-box" if self.size == _BOX else "example"
        name = name if len(shape) == _CUBE else "example-no-lid"
        return self.worded_example(name, partial(_draw_folding, shape), 3)

    def class_key_legend(self) -> Phrase:
        return self.phrase("class-legend")

    def draw_small(self, canvas: Canvas, box: Box, task: ShapeTask, index: int) -> None:
        put = parts.put_on_grid if task.marked and self.size == _BOX else parts.put_shape
        spot = put(canvas, task.shape, box, index, 3.6)
        if task.marked and self.size == _CUBE:
            for number, square in enumerate(_dice(task), 1):
                canvas.put(parts.on_square(canvas, str(number), spot, square))
        elif task.marked or clash(task.shape) or spot.side >= parts.LETTERED_SIDE:
            canvas.put(*self._marks(canvas, task, spot))

    def short_answer(self, task: ShapeTask) -> list[Phrase]:
        return [] if task.marked else [self.phrase("no" if clash(task.shape) else "yes")]


def _dice(task: ShapeTask) -> list[Cell]:
    """Return the squares that show 1 to 6, so that opposite faces add up to 7."""
    faces = fold(task.shape)
    squares = {face: square for square, face in faces.items()}
    return [*task.marked, *(squares[-faces[square]] for square in reversed(task.marked))]


def _draw_folding(shape: Polyomino, canvas: Canvas, box: Box) -> None:
    """Draw a net with the steps' numbers on its base, walls and lid, and what it folds into."""
    flat, rest = parts.beside(box, box.width * 0.58)
    between, solid = parts.beside(rest, box.width * 0.14)
    spot, faces = parts.put_shape(canvas, shape, flat.inset(1), 0, 14), fold(shape)
    bottom = faces[heart(shape.cells)]
    for square, face in faces.items():
        step = {bottom: "1", -bottom: "3"}.get(face, "2")
        canvas.put(parts.on_square(canvas, step, spot, square))
    y = between.centre[1]
    parts.draw_arrow(canvas, (between.x + 1, y), (between.right - 1.5, y))
    terms.draw_cube(canvas, solid.inset(1), lid=len(shape) == _CUBE)


def _obvious(shape: Polyomino) -> bool:
    """Tell whether a shape has a row of four or more, or four squares round a point."""
    lines = [[square[axis] for square in shape] for axis in (0, 1)]
    return bool(block(shape)) or any(line.count(at) >= 4 for line in lines for at in line)
