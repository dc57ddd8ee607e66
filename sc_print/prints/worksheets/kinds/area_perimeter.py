"""Count area and perimeter, and look for a pattern."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from random import Random
from typing import ClassVar, NamedTuple

from sc_print.locale import Phrase
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.picking import add_least_used, shapes_within, shuffled_and_turned
from sc_print.prints.worksheets.sheet import Sheet, Wording
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino
from sc_print.shapes.outline import outline

_COLUMNS, _ROWS = 5, 4
_HOLE_NEEDS = 8
"""The fewest squares that can close round a hole, corners included."""
_PLAN = (
    (0, "longest"),
    (0, "shortest"),
    (0, "hole"),
    (1, "longest"),
    (1, "shorter"),
    (2, "longest"),
    (2, "hole"),
    (3, "shorter"),
    (4, "longest"),
)
"""For each task, how much smaller than the size its shape is, and what its perimeter is like."""
_FEWEST = 4
"""With this many squares at most there are just nine shapes, and a sheet has them all."""


class CountingTask(NamedTuple):
    """A shape, and its area and perimeter."""

    shape: Polyomino
    area: int
    perimeter: int

    def json(self) -> dict[str, object]:
        answer = {"area": self.area, "perimeter": self.perimeter}
        return {"shape": str(self.shape), "answer": answer}


class Worksheet(Handout[CountingTask]):
    """Each level asks for a harder pattern. Level 3 has holes, if its size allows one."""

    ages = (8, 12)
    sizes = range(_FEWEST, 11)
    usual_sizes: ClassVar = {1: 6, 2: 8, 3: 10}

    def wording(self) -> Wording:
        holes = self.level == 3 and self.size >= _HOLE_NEEDS
        return Wording(self.phrase("do"), self.phrase("rule-holes" if holes else "rule"))

    def tasks(self, random: Random) -> list[CountingTask]:
        if self.size == _FEWEST:
            shapes = [shape for area in range(1, _FEWEST + 1) for shape in _pool(area, "any")]
        else:
            shapes = []
            for less, sort in _PLAN:
                no_hole = sort == "hole" and (self.level < 3 or self.size - less < _HOLE_NEEDS)
                add_least_used(random, _pool(self.size - less, "any" if no_hole else sort), shapes)
        shown = shuffled_and_turned(random, shapes, _ROWS)
        return [CountingTask(shape, len(shape), shape.perimeter) for shape in shown]

    def draw(self, sheet: Sheet, tasks: Sequence[CountingTask]) -> None:
        shapes = [task.shape for task in tasks]
        parts.question(sheet, self.phrase(f"ask-{self.level}"), self._pattern(shapes))
        for number, card in enumerate(parts.cards(sheet, len(shapes), 3)):
            shape, (picture, row) = shapes[number], parts.above(card, 13.5)
            side = parts.common_side(shapes, picture.inset(3, 1.8), 10)
            sheet.put(parts.piece(sheet, shape.cells, parts.centred(shape, side, picture), number))
            area, perimeter = Phrase("handout.area"), self.phrase("perimeter")
            parts.blanks(
                sheet, row, [(area, tasks[number].area), (perimeter, tasks[number].perimeter)]
            )

    def _pattern(self, shapes: list[Polyomino]) -> Phrase:
        (first, one), (second, other) = next(
            (a, b)
            for a, b in combinations(enumerate(shapes, 1), 2)
            if len(a[1]) == len(b[1]) and a[1].perimeter != b[1].perimeter
        )
        return self.phrase(
            f"pattern-{self.level}",
            first=first,
            second=second,
            area=len(one),
            one=one.perimeter,
            other=other.perimeter,
        )


def _closed_hole(shape: Polyomino) -> bool:
    """Whether a hole looks like one: with a corner missing, the rounded outline leaves a slit."""
    return bool(shape.holes) and len(outline(shape)) > 1


@cache
def _pool(area: int, sort: str) -> list[Polyomino]:
    if sort == "hole":
        return [shape for shape in shapes_within(area, _COLUMNS, _ROWS) if _closed_hole(shape)]
    if sort == "any":
        return [shape for shape in shapes_within(area, _COLUMNS, _ROWS) if not shape.holes]
    perimeters = {shape: shape.perimeter for shape in _pool(area, "any")}
    lengths = sorted(set(perimeters.values()))
    wanted = {"longest": lengths[-1:], "shortest": lengths[:1], "shorter": lengths[:-1] or lengths}
    return [shape for shape, length in perimeters.items() if length in wanted[sort]]
