"""Draw mirror lines and, from level 2, give the order of rotation."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product
from math import hypot
from random import Random
from typing import ClassVar, NamedTuple

from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Path
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.picking import add_least_used, shapes_within, shuffled_and_turned
from sc_print.prints.worksheets.sheet import Sheet, Wording
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino
from sc_print.shapes.symmetry import CLASSES, Symmetry, symmetry

_REACH = 5
_OVERHANG = 2.5
"""How far a mirror line runs past its shape."""
_CLASSES = {
    1: {"mirror": 4, "two-mirrors": 2, "full": 1, "none": 2},
    2: {"mirror": 2, "diagonal": 2, "half-turn": 2, "two-mirrors": 1, "full": 1, "none": 1},
    3: dict.fromkeys(CLASSES, 1) | {"half-turn": 2},
}
"""For each level, how many shapes there are of each class of symmetry."""
_STAND_INS = {"two-diagonals": "diagonal", "quarter-turn": "half-turn"}
"""For the classes that have no small shapes."""
_DIRECTIONS = {"vertical": (0, 1), "horizontal": (1, 0), "falling": (1, 1), "rising": (1, -1)}


class SymmetryTask(NamedTuple):
    """A shape, and the symmetries that the pupil is to find."""

    shape: Polyomino
    answer: Symmetry

    def json(self) -> dict[str, object]:
        mirrors, rotation = self.answer
        answer = {"mirrors": len(mirrors), "rotation": rotation, "lines": list(mirrors)}
        return {"shape": str(self.shape), "answer": answer}


class Worksheet(Handout[SymmetryTask]):
    """Level 2 adds shapes that only turn or have a slanting line, and level 3 the rare classes."""

    ages = (7, 13)
    sizes = range(4, 11)
    usual_sizes: ClassVar = {1: 7, 2: 8, 3: 10}

    def wording(self) -> Wording:
        sort = "lines" if self.level == 1 else "turns"
        return Wording(*(self.phrase(f"{part}-{sort}") for part in ("do", "rule", "legend")))

    def tasks(self, random: Random) -> list[SymmetryTask]:
        used: list[Polyomino] = []
        for kind, count in _CLASSES[self.level].items():
            for _ in range(count):
                add_least_used(random, self._pools[kind] or self._pools[_STAND_INS[kind]], used)
        return [
            SymmetryTask(shape, symmetry(shape))
            for shape in shuffled_and_turned(random, used, _REACH)
        ]

    @cached_property
    def _pools(self) -> dict[str, list[Polyomino]]:
        """For each class its largest shapes, and smaller ones until there is a choice."""
        pools: dict[str, list[Polyomino]] = {kind: [] for kind in CLASSES}
        for size in range(self.size, 1, -1):
            short = {kind for kind, pool in pools.items() if len(pool) < 6}
            for shape in shapes_within(size, _REACH, _REACH):
                kind = symmetry(shape).kind
                if kind in short and (self.level == 3 or not shape.holes):
                    pools[kind].append(shape)
        return pools

    def draw(self, sheet: Sheet, tasks: Sequence[SymmetryTask]) -> None:
        shapes = [task.shape for task in tasks]
        for number, card in enumerate(parts.cards(sheet, len(shapes), 3)):
            shape, (picture, row) = shapes[number], parts.above(card, 13.5)
            side = parts.common_side(shapes, picture.inset(_OVERHANG + 0.5), 10)
            sheet.put(parts.piece(sheet, shape.cells, parts.centred(shape, side, picture), number))
            mirrors, order = tasks[number].answer
            for mirror in mirrors:
                sheet.answer(_line(mirror, shape, side, picture.centre, sheet.frame.pen))
            answers = [(self.phrase("lines"), len(mirrors))]
            if self.level > 1:
                answers.append((self.phrase("order"), order))
                if order > 1:
                    sheet.answer(paths.circle(picture.centre, 1.6, sheet.frame.pen, WHITE, 0.5))
            parts.blanks(sheet, row, answers)


def _line(mirror: str, shape: Polyomino, side: float, centre: paths.Point, colour: str) -> Path:
    across, down = (part / hypot(*_DIRECTIONS[mirror]) for part in _DIRECTIONS[mirror])
    # How far along the line each corner of each square lies, from the middle of the shape.
    reaches = [
        side * ((c + dc - shape.width / 2) * across + (r + dr - shape.height / 2) * down)
        for r, c in shape
        for dr, dc in product((0, 1), repeat=2)
    ]
    start, end = (
        (centre[0] + reach * across, centre[1] + reach * down)
        for reach in (min(reaches) - _OVERHANG, max(reaches) + _OVERHANG)
    )
    return paths.line(start, end, colour, 0.7, (2, 1.5))
