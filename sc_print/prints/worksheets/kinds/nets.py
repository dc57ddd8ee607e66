"""Pick the shapes that fold into an open box, or into a cube."""

from collections.abc import Sequence
from functools import cached_property, partial
from random import Random
from typing import ClassVar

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
from sc_print.prints.worksheets.picking import ShapeHandout, first_unused, shapes_within
from sc_print.shapes import Polyomino
from sc_print.shapes.folding import base, block, clash, fold

_BOX, _CUBE = 5, 6
_SOLIDS = {_BOX: "box", _CUBE: "cube"}
_COLUMNS, _ROWS = 5, 4
_COUNTS = {
    _BOX: {1: (4, 2), 2: (5, 4), 3: (8, 4)},
    _CUBE: {1: (4, 5), 2: (7, 5), 3: (5, 7)},
}
"""For each size and level, how many shapes fold and how many do not."""
_EXAMPLES = {
    _BOX: (".X../XXXX/.X..", "X.../XXXX/X...", "XX../.XXX/.X.."),
    _CUBE: (".X../XXXX/.X..", "XX../.XXX/.X..", ".X./XXX/.X."),
}
"""A sheet that may have every shape of its size shows the method on one of the other size."""


class Worksheet(ShapeHandout):
    """An open box has more shapes at each level. A cube has plain cases, then all, then hard."""

    ages = (9, 13)
    curriculum = (statements.NETS,)
    sizes = range(_BOX, _CUBE + 1)
    usual_sizes: ClassVar = {1: _BOX, 2: _CUBE, 3: _CUBE}
    own_options = (HandoutOptions.deck, HandoutOptions.cell)
    size_picks_from_deck = True
    word_bank = (terms.NET, terms.CUBE, terms.FACE)
    wrong_answers = ("counted", "cross", "corner")

    def wording(self) -> Wording:
        return self.wording_for(_SOLIDS[self.size])

    def unusable(self, shape: Polyomino) -> Phrase | None:
        return None if len(shape) == self.size else self.phrase(f"unusable-{_SOLIDS[self.size]}")

    def task_count(self) -> int:
        return sum(_COUNTS[self.size][self.level])

    def planned_shapes(self, random: Random) -> list[Polyomino]:
        counted = zip(self._pools, _COUNTS[self.size][self.level], strict=True)
        return [shape for pool, count in counted for shape in random.sample(pool, count)]

    def task_json(self, shape: Polyomino) -> dict[str, object]:
        why = {"reason": "corner" if block(shape) else "overlap"} if clash(shape) else {}
        return {"shape": str(shape), "answer": {"folds": not why, **why}}

    @cached_property
    def _pools(self) -> tuple[list[Polyomino], list[Polyomino]]:
        shapes = shapes_within(self.size, _COLUMNS, _ROWS)
        if self.size == _CUBE and self.level != 2:
            shapes = [shape for shape in shapes if _obvious(shape) == (self.level == 1)]
        return [s for s in shapes if not clash(s)], [s for s in shapes if clash(s)]

    def cards(self, large_print: bool) -> Cards:
        count = self.task_count()
        if large_print:
            return Cards(2, 52, shrink=0.05)
        return Cards(2, 66) if count <= 6 else Cards(3, 66 if count <= 9 else 49)

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Polyomino]) -> None:
        shape, index, tasks = card
        words = [self.phrase("yes"), self.phrase("no")]
        picture = choice(canvas, room, words, 1 if clash(shape) else 0)
        side = parts.common_side(tasks, picture.inset(3, 1.5))
        spot = parts.put_shape(canvas, shape, picture, index, side)
        canvas.answer(*self._marks(canvas, shape, spot))

    def _marks(self, canvas: Canvas, shape: Polyomino, spot: parts.Spot) -> list[Item]:
        """Mark the faces of a shape that folds, or the squares that stop it from folding."""
        red, width = canvas.red, min(0.7, spot.side / 8)
        if squares := block(shape):
            return [paths.circle(spot.at(max(squares)), spot.side * 0.38, WHITE, red, width)]
        if squares := clash(shape):
            return [paths.cross(spot.middle(s), spot.side * 0.22, red, width) for s in squares]
        labels = {square: "ABC"[abs(face) - 1] for square, face in fold(shape).items()}
        if self.size == _BOX:
            labels = {base(shape): canvas.say(self.phrase("base"))}
        return [parts.on_square(canvas, text, spot, square, red) for square, text in labels.items()]

    def cut_outs(self, tasks: Sequence[Polyomino]) -> CutOuts | None:
        if (cell := self.options.cell) is None:
            return None
        pieces = [CutPiece(shape, str(index + 1), index) for index, shape in enumerate(tasks)]
        wording = Wording(self.phrase("cut-do"), self.phrase("cut-rule", cell=cell))
        return CutOuts(cell, wording, pieces, bounds=parts.rectangle(_CUBE, _ROWS))

    def example(self, tasks: Sequence[Polyomino]) -> Example:
        shape = first_unused(_EXAMPLES[self.size], tasks)
        name = "example-for-box" if self.size == _BOX else "example"
        name = name if len(shape) == _CUBE else "example-no-lid"
        return self.worded_example(name, partial(_draw_folding, shape), 3)

    def class_key_legend(self) -> Phrase:
        return self.phrase("class-legend")

    def draw_small(self, canvas: Canvas, box: Box, shape: Polyomino, index: int) -> None:
        spot = parts.put_shape(canvas, shape, box, index, 3.6)
        if clash(shape):
            canvas.put(*self._marks(canvas, shape, spot))

    def short_answer(self, shape: Polyomino) -> list[Phrase]:
        return [self.phrase("no" if clash(shape) else "yes")]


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
