"""Pick the shapes that fold into an open box, or into a cube."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import ClassVar, NamedTuple

from sc_print.page.model import PT, Item
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.picking import shapes_within, shuffled_and_turned
from sc_print.prints.worksheets.sheet import Sheet, Wording
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.folding import base, block, clash, fold

_BOX, _CUBE = 5, 6
_COLUMNS, _ROWS = 5, 4
_COUNTS = {
    _BOX: {1: (4, 2), 2: (5, 4), 3: (8, 4)},
    _CUBE: {1: (4, 5), 2: (7, 5), 3: (5, 7)},
}
"""For each size and level, how many shapes fold and how many do not."""


class Net(NamedTuple):
    """A shape, and the squares that stop it from folding: none if it is a net."""

    shape: Polyomino
    clashing: tuple[Cell, ...]

    def json(self) -> dict[str, object]:
        return {"shape": str(self.shape), "answer": {"folds": not self.clashing}}


class Worksheet(Handout[Net]):
    """An open box has more shapes at each level. A cube has plain cases, then all, then hard."""

    ages = (9, 13)
    sizes = range(_BOX, _CUBE + 1)
    usual_sizes: ClassVar = {1: _BOX, 2: _CUBE, 3: _CUBE}

    def wording(self) -> Wording:
        solid = "box" if self.size == _BOX else "cube"
        return Wording(*(self.phrase(f"{part}-{solid}") for part in ("do", "rule", "legend")))

    def tasks(self, random: Random) -> list[Net]:
        counted = zip(self._pools, _COUNTS[self.size][self.level], strict=True)
        shapes = [shape for pool, count in counted for shape in random.sample(pool, count)]
        return [Net(shape, clash(shape)) for shape in shuffled_and_turned(random, shapes, _ROWS)]

    @cached_property
    def _pools(self) -> tuple[list[Polyomino], list[Polyomino]]:
        shapes = shapes_within(self.size, _COLUMNS, _ROWS)
        if self.size == _CUBE and self.level != 2:
            shapes = [shape for shape in shapes if _plain(shape) == (self.level == 1)]
        return [s for s in shapes if not clash(s)], [s for s in shapes if clash(s)]

    def draw(self, sheet: Sheet, tasks: Sequence[Net]) -> None:
        shapes = [task.shape for task in tasks]
        words = [self.phrase("yes"), self.phrase("no")]
        for number, card in enumerate(parts.cards(sheet, len(shapes), 3 if shapes[6:] else 2)):
            shape, (picture, row) = shapes[number], parts.above(card, 7)
            spot = parts.centred(shape, parts.common_side(shapes, picture.inset(3, 1.5)), picture)
            sheet.put(parts.piece(sheet, shape.cells, spot, number))
            parts.choice(sheet, row, words, 1 if tasks[number].clashing else 0)
            sheet.answer(*self._marks(sheet, tasks[number], spot))

    def _marks(self, sheet: Sheet, task: Net, spot: parts.Spot) -> list[Item]:
        press, pen, shape = sheet.press, sheet.frame.pen, task.shape
        if squares := task.clashing:
            return [parts.cross(spot.middle(square), spot.side * 0.2, pen) for square in squares]
        labels: dict[Cell, str] = {square: "ABC"[abs(f) - 1] for square, f in fold(shape).items()}
        if self.size == _BOX:
            labels = {base(shape): press.say(self.phrase("base"))}
        type = press.type(0.7 * spot.side / PT, "black", pen)
        return [press.centred(text, *spot.middle(square), type) for square, text in labels.items()]


def _plain(shape: Polyomino) -> bool:
    """Whether one glance settles it: a row of four or more, or four squares round a point."""
    lines = [[square[axis] for square in shape] for axis in (0, 1)]
    return bool(block(shape)) or any(line.count(at) >= 4 for line in lines for at in line)
