"""Draw mirror lines and, from level 2, give the order of rotation."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import product
from math import hypot
from random import Random
from typing import ClassVar, NamedTuple

from sc_print.locale import Phrase
from sc_print.options.teaching import HandoutOptions
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Box, Item, Path
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Blank, Cards, blanks
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Term, Wording
from sc_print.prints.worksheets.picking import (
    add_least_used,
    first_unused,
    from_deck,
    shapes_within,
    shuffled_and_turned,
)
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino
from sc_print.shapes.symmetry import CLASSES, Symmetry, symmetry

_EXTENT = 5
_OVERHANG = 2.5
"""How far a mirror line runs past its shape."""
_CLASSES = {
    1: {"mirror": 4, "two-mirrors": 2, "full": 1, "none": 2},
    2: {"mirror": 2, "diagonal": 2, "half-turn": 2, "two-mirrors": 1, "full": 1, "none": 1},
    3: dict.fromkeys(CLASSES, 1) | {"half-turn": 2},
}
"""For each level, how many shapes there are of each class of symmetry."""
_STAND_INS = {"two-diagonals": "diagonal", "quarter-turn": "half-turn"}
"""The class to use in place of one that has no shapes of a small size."""
_ONE_LINE = ("XXX/.X./.X.", "XXXXX/..X../..X..", "XXXXX/XXXXX/..X..", "XXXXX/XXXXX/.XXX.")
_OBLONGS = ("XXXX/XXXX/XXXX", "XXXXX/XXXXX/XXXXX")
"""The shapes of the worked examples."""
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
    curriculum = (statements.MIRROR_LINES,)
    sizes = range(4, 11)
    usual_sizes: ClassVar = {1: 7, 2: 8, 3: 10}
    own_options = (HandoutOptions.deck,)

    def wording(self) -> Wording:
        sort = "lines" if self.level == 1 else "turns"
        return Wording(*(self.phrase(f"{part}-{sort}") for part in ("do", "rule", "legend")))

    def tasks(self, random: Random) -> list[SymmetryTask]:
        if self.deck_shapes:
            shown = from_deck(random, self.deck_shapes, sum(_CLASSES[self.level].values()), _EXTENT)
        else:
            shown = shuffled_and_turned(random, self._planned_shapes(random), _EXTENT)
        return [SymmetryTask(shape, symmetry(shape)) for shape in shown]

    def _planned_shapes(self, random: Random) -> list[Polyomino]:
        used: list[Polyomino] = []
        for kind, count in _CLASSES[self.level].items():
            for _ in range(count):
                add_least_used(random, self._pools[kind] or self._pools[_STAND_INS[kind]], used)
        return used

    @cached_property
    def _pools(self) -> dict[str, list[Polyomino]]:
        """For each class its largest shapes, and smaller ones until there is a choice."""
        pools: dict[str, list[Polyomino]] = {kind: [] for kind in CLASSES}
        for size in range(self.size, 1, -1):
            short = {kind for kind, pool in pools.items() if len(pool) < 6}
            for shape in shapes_within(size, _EXTENT, _EXTENT):
                kind = symmetry(shape).kind
                if kind in short and (self.level == 3 or not shape.holes):
                    pools[kind].append(shape)
        return pools

    def cards(self, large_print: bool) -> Cards:
        return Cards(2, 64, shrink=0.05) if large_print else Cards(3, 66)

    def draw_task(
        self, canvas: Canvas, room: Box, tasks: Sequence[SymmetryTask], index: int
    ) -> None:
        task = tasks[index]
        wanted = [Blank(self.phrase("lines"), len(task.answer.mirrors))]
        if self.level > 1:
            wanted.append(Blank(self.phrase("order"), task.answer.rotation))
        picture = blanks(canvas, room, wanted)
        # A deck's shapes differ so much that each has its own scale.
        alike = [task] if self.deck_shapes else tasks
        side = parts.common_side((t.shape for t in alike), picture.inset(_OVERHANG + 0.5), 10)
        spot = parts.put_shape(canvas, task.shape, picture, index, side)
        canvas.answer(*self._marks(task, spot, canvas.red))

    def _marks(self, task: SymmetryTask, spot: parts.Spot, colour: str) -> list[Item]:
        """The mirror lines and, if it is asked about, the centre of rotation."""
        shape, weight = task.shape, min(1, spot.side / 6)
        centre = spot.x + shape.width * spot.side / 2, spot.y + shape.height * spot.side / 2
        marks: list[Item] = [
            _line(mirror, shape, spot.side, centre, colour, weight)
            for mirror in task.answer.mirrors
        ]
        if self.level > 1 and task.answer.rotation > 1:
            marks.append(paths.circle(centre, 1.6 * weight, colour, WHITE, 0.5 * weight))
        return marks

    def example(self, tasks: Sequence[SymmetryTask]) -> Example:
        shapes = _ONE_LINE if self.level == 1 else _OBLONGS
        shape = first_unused(shapes, (task.shape for task in tasks))
        picture = partial(self._draw_tries, SymmetryTask(shape, symmetry(shape)))
        return self.worded_example(
            "example-lines" if self.level == 1 else "example-turns", picture, 3
        )

    def _draw_tries(self, task: SymmetryTask, canvas: Canvas, box: Box) -> None:
        """The shape with its mirror lines and a tick, and with a line that is none and a cross."""
        pictures, verdicts = parts.above(box.inset(0, box.height * 0.06), box.height * 0.16)
        (good, bad), dark = pictures.split(2), canvas.ink.dark
        side = parts.common_side([task.shape], good.inset(_OVERHANG + 1))
        canvas.put(*self._marks(task, parts.put_shape(canvas, task.shape, good, 0, side), dark))
        x, y, _ = parts.put_shape(canvas, task.shape, bad, 0, side)
        if self.level == 1:
            canvas.put(_line("horizontal", task.shape, side, bad.centre, dark, min(1, side / 6)))
        else:
            far = (x + task.shape.width * side, y + task.shape.height * side)
            canvas.put(paths.line((x, y), far, dark, 0.7, (2, 1.5)))
        for mark, place in zip((parts.tick, paths.cross), verdicts.split(2), strict=True):
            canvas.put(mark(place.centre, verdicts.height * 0.3, dark, 0.8))

    def terms(self) -> list[Term]:
        turning = (
            [terms.ROTATION, terms.ORDER_OF_ROTATION] if self.level > 1 else [terms.SAME_SHAPE]
        )
        return [terms.LINE_OF_SYMMETRY, terms.REFLECTION, *turning]

    def draw_small(self, canvas: Canvas, box: Box, task: SymmetryTask, index: int) -> None:
        spot = parts.put_shape(canvas, task.shape, box.inset(0.8), index, 3.2)
        canvas.put(*self._marks(task, spot, canvas.red))

    def short_answer(self, task: SymmetryTask) -> list[Phrase]:
        lines = self.phrase("short-lines", n=len(task.answer.mirrors))
        order = self.phrase("short-order", n=task.answer.rotation)
        return [lines] if self.level == 1 else [lines, order]

    def mistakes(self) -> Sequence[str]:
        return ["halves", "slanting", "zero" if self.level > 1 else "twice"]


def _line(
    mirror: str, shape: Polyomino, side: float, centre: paths.Point, colour: str, weight: float
) -> Path:
    """A dashed line through the shape's centre. A `weight` below 1 makes it finer and shorter."""
    across, down = (part / hypot(*_DIRECTIONS[mirror]) for part in _DIRECTIONS[mirror])
    # How far along the line each corner of each square lies, from the middle of the shape.
    reaches = [
        side * ((c + dc - shape.width / 2) * across + (r + dr - shape.height / 2) * down)
        for r, c in shape
        for dr, dc in product((0, 1), repeat=2)
    ]
    start, end = (
        (centre[0] + reach * across, centre[1] + reach * down)
        for reach in (min(reaches) - _OVERHANG * weight, max(reaches) + _OVERHANG * weight)
    )
    return paths.line(start, end, colour, 0.7 * weight, (2 * weight, 1.5 * weight))
