"""Draw mirror lines and, from level 2, give the order of rotation."""

from collections.abc import Sequence
from functools import cached_property, partial
from math import hypot
from random import Random
from typing import ClassVar

from sc_print.locale import Phrase
from sc_print.options.teaching import HandoutOptions
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Box, Path
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Blank, Card, Cards, blanks
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Wording
from sc_print.prints.worksheets.picking import (
    ShapeHandout,
    add_least_used,
    first_unused,
    shapes_within,
)
from sc_print.shapes import Polyomino
from sc_print.shapes.outline import outline
from sc_print.shapes.symmetry import CLASSES, symmetry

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


class Worksheet(ShapeHandout):
    """Level 2 adds shapes that only turn or have a slanting line, and level 3 the rare classes."""

    ages = (7, 13)
    curriculum = (statements.MIRROR_LINES,)
    sizes = range(4, 11)
    usual_sizes: ClassVar = {1: 7, 2: 8, 3: 10}
    own_options = (HandoutOptions.deck,)
    most_rows = _EXTENT
    usual_cards, large_cards = Cards(3, 66), Cards(2, 64, shrink=0.05)

    def wording(self) -> Wording:
        return self.wording_for("lines" if self.level == 1 else "turns")

    def planned_shapes(self, random: Random) -> list[Polyomino]:
        used: list[Polyomino] = []
        for kind, count in _CLASSES[self.level].items():
            for _ in range(count):
                add_least_used(random, self._pools[kind] or self._pools[_STAND_INS[kind]], used)
        return used

    def task_json(self, shape: Polyomino) -> dict[str, object]:
        mirrors, rotation = symmetry(shape)
        answer = {"mirrors": len(mirrors), "rotation": rotation, "lines": list(mirrors)}
        return {"shape": str(shape), "answer": answer}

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

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Polyomino]) -> None:
        shape, index, tasks = card
        wanted = [Blank(self.phrase("lines"), len(symmetry(shape).mirrors))]
        if self.level > 1:
            wanted.append(Blank(self.phrase("order"), symmetry(shape).rotation))
        picture = blanks(canvas, room, wanted)
        # A deck's shapes differ so much that each has its own scale.
        alike = [shape] if self.deck_shapes else tasks
        side = parts.common_side(alike, picture.inset(_OVERHANG + 0.5), 10)
        spot = parts.put_shape(canvas, shape, picture, index, side)
        canvas.answer(*self._marks(shape, spot, canvas.red))

    def _marks(self, shape: Polyomino, spot: parts.Spot, colour: str) -> list[Path]:
        """Make the mirror lines and, if it is asked about, the centre of rotation."""
        (mirrors, rotation), weight = symmetry(shape), min(1, spot.side / 6)
        marks = [_line(mirror, shape, spot, colour) for mirror in mirrors]
        if self.level > 1 and rotation > 1:
            centre = spot.at((shape.height / 2, shape.width / 2))
            marks.append(paths.circle(centre, 1.6 * weight, colour, WHITE, 0.5 * weight))
        return marks

    def example(self, tasks: Sequence[Polyomino]) -> Example:
        sort, shapes = ("lines", _ONE_LINE) if self.level == 1 else ("turns", _OBLONGS)
        picture = partial(self._draw_tries, first_unused(shapes, tasks))
        return self.worded_example(f"example-{sort}", picture, 3)

    def _draw_tries(self, shape: Polyomino, canvas: Canvas, box: Box) -> None:
        """Draw the shape twice: with its mirror lines, ticked, and with a wrong line, crossed."""
        pictures, verdicts = parts.above(box.inset(0, box.height * 0.06), box.height * 0.16)
        (good, bad), dark = pictures.split(2), canvas.ink.dark
        side = parts.common_side([shape], good.inset(_OVERHANG + 1))
        canvas.put(*self._marks(shape, parts.put_shape(canvas, shape, good, 0, side), dark))
        spot = parts.put_shape(canvas, shape, bad, 0, side)
        if self.level == 1:
            canvas.put(_line("horizontal", shape, spot, dark))
        else:
            corners = spot.at((0, 0)), spot.at((shape.height, shape.width))
            canvas.put(paths.line(*corners, dark, 0.7, (2, 1.5)))
        for mark, place in zip((parts.tick, paths.cross), verdicts.split(2), strict=True):
            canvas.put(mark(place.centre, verdicts.height * 0.3, dark, 0.8))

    def terms(self) -> list[terms.Term]:
        more = [terms.ROTATION, terms.ORDER_OF_ROTATION] if self.level > 1 else [terms.SAME_SHAPE]
        return [terms.LINE_OF_SYMMETRY, terms.REFLECTION, *more]

    def mistakes(self) -> Sequence[str]:
        return ["halves", "slanting", "zero" if self.level > 1 else "twice"]

    def draw_small(self, canvas: Canvas, box: Box, shape: Polyomino, index: int) -> None:
        spot = parts.put_shape(canvas, shape, box.inset(0.8), index, 3.2)
        canvas.put(*self._marks(shape, spot, canvas.red))

    def short_answer(self, shape: Polyomino) -> list[Phrase]:
        lines = self.phrase("short-lines", n=len(symmetry(shape).mirrors))
        order = self.phrase("short-order", n=symmetry(shape).rotation)
        return [lines] if self.level == 1 else [lines, order]


def _line(mirror: str, shape: Polyomino, spot: parts.Spot, colour: str) -> Path:
    """Make a dashed line through the shape's centre. On small squares it is finer and shorter."""
    across, down = (part / hypot(*_DIRECTIONS[mirror]) for part in _DIRECTIONS[mirror])
    row, column, weight = shape.height / 2, shape.width / 2, min(1, spot.side / 6)
    # How many squares along the line each corner lies, from the middle of the shape.
    corners = (corner for loop in outline(shape) for corner in loop)
    reaches = [(x - column) * across + (y - row) * down for x, y in corners]
    beyond = _OVERHANG * weight / spot.side
    ends = min(reaches) - beyond, max(reaches) + beyond
    start, end = (spot.at((row + reach * down, column + reach * across)) for reach in ends)
    return paths.line(start, end, colour, 0.7 * weight, (2 * weight, 1.5 * weight))
