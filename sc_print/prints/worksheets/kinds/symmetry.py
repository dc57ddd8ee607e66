"""Draw mirror lines and, from level 2, give the order of rotation."""

from collections.abc import Sequence
from functools import cached_property, partial
from math import hypot
from random import Random
from typing import Any, ClassVar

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
    CHALLENGE,
    ShapeHandout,
    ShapeTask,
    first_unused,
    shapes_within,
    shuffled,
)
from sc_print.prints.worksheets.squared import prompt
from sc_print.shapes import Polyomino
from sc_print.shapes.grid_moves import Squares, squares_json
from sc_print.shapes.outline import outline
from sc_print.shapes.symmetry import CLASSES, symmetry

_EXTENT = 5
_OVERHANG = 2.5
"""How far a mirror line runs past its shape."""
_FIRST = ("mirror",)
_PLAIN = ("mirror", "none", "two-mirrors")
_SLY = ("diagonal", "half-turn")
_RARE = ("full", "two-diagonals", "quarter-turn")
_STEPS = {
    1: (_FIRST, *[("mirror", "none")] * 2, *[_PLAIN] * 4, ("full",), CHALLENGE),
    2: (_FIRST, *[_PLAIN] * 4, ("full",), *[_SLY] * 4, CHALLENGE),
    3: (*[_PLAIN] * 3, *[_SLY] * 4, *[_RARE] * 3, CHALLENGE),
}
"""The classes of symmetry from which each task is taken. The `_FIRST` has a vertical line."""
_STAND_INS = {"two-diagonals": "diagonal", "quarter-turn": "half-turn"}
"""The class to use in place of one that has no shapes of a small size."""
_CHALLENGES_TRIED = 40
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
    own_options = (HandoutOptions.deck, HandoutOptions.moves)
    most_rows = _EXTENT
    usual_cards: ClassVar = {
        1: Cards(3, 66),
        **dict.fromkeys((2, 3), Cards(4, 64, grow=0.1, challenge_columns=2)),
    }
    large_cards = Cards(2, 64, shrink=0.05, challenge_columns=2)

    @cached_property
    def _turns(self) -> bool:
        """Whether the order of rotation is asked for. Level 1 has it only without reflections."""
        moves = self.options.moves
        return "rotate" in moves and (self.level > 1 or "reflect" not in moves)

    @cached_property
    def _aim(self) -> str:
        """What the challenge's shape is to gain by losing a square."""
        turning = self._turns and (self.level == 3 or "reflect" not in self.options.moves)
        return "turn" if turning else "mirror"

    def wording(self) -> Wording:
        return self.wording_for("turns" if self._turns else "lines")

    def wording_alone(self, task: ShapeTask) -> Wording:
        if task.marked:
            return Wording(self.phrase(f"challenge-{self._aim}"), None)
        do = self.phrase("example-turns" if self._turns else "example-lines")
        return self.wording()._replace(do=do)

    def usual_steps(self) -> Sequence[object]:
        if self.level == 1 and self._turns:
            return (*[_PLAIN] * 4, ("full",), *[("half-turn",)] * 3, CHALLENGE)
        return _STEPS[self.level]

    def all_shapes(self) -> list[Polyomino]:
        return [shape for pool in self._pools.values() for shape in pool]

    def pools(self, random: Random, step: Any, used: list[Polyomino]) -> list[Sequence[Polyomino]]:
        if step == CHALLENGE:
            # A higher level has more squares to find.
            some = shuffled(random, self._pools["none"])[:_CHALLENGES_TRIED]
            return [[s for s in some if len(self.marked(s)) == min(2, self.level)], some]
        had = [symmetry(shape).kind for shape in used]
        kinds = [kind if self._pools[kind] else _STAND_INS[kind] for kind in step]
        random.shuffle(kinds)
        return [self._pools[kind] for kind in sorted(kinds, key=had.count)]

    def drawings(self, shape: Polyomino, step: Any) -> Sequence[Polyomino]:
        ways = super().drawings(shape, step)
        if step != _FIRST:
            return ways
        return [way for way in ways if "vertical" in symmetry(way).mirrors] or ways

    def marked(self, shape: Polyomino) -> Squares:
        """Return each square without which the shape has the symmetry of the challenge."""

        def has_it(figure: Polyomino) -> bool:
            mirrors, rotation = symmetry(figure)
            return rotation > 1 if self._aim == "turn" else bool(mirrors)

        if has_it(shape):
            return ()
        rests = {square: Polyomino(set(shape) - {square}) for square in shape}
        found = tuple(square for square, rest in rests.items() if has_it(rest))
        # Whether a shape in two parts counts would be open to argument.
        return found if all(rests[square].connected for square in found) else ()

    def task_json(self, task: ShapeTask) -> dict[str, object]:
        mirrors, rotation = symmetry(task.shape)
        answer = {"mirrors": len(mirrors), "rotation": rotation, "lines": list(mirrors)}
        more = {"squares": squares_json(task.marked)} if task.marked else {}
        return {"shape": str(task.shape), "answer": answer | more}

    @cached_property
    def _pools(self) -> dict[str, list[Polyomino]]:
        """For each class its largest shapes, and smaller ones until there is a choice."""
        pools: dict[str, list[Polyomino]] = {kind: [] for kind in CLASSES}
        for size in range(self.size, 1, -1):
            short = {kind for kind, pool in pools.items() if len(pool) < 6}
            for shape in shapes_within(size, _EXTENT, _EXTENT):
                kind = symmetry(shape).kind
                if kind in short and (not shape.holes or (self.level == 3 and kind in _RARE)):
                    pools[kind].append(shape)
        return pools

    def draw_task(self, canvas: Canvas, room: Box, card: Card[ShapeTask]) -> None:
        (shape, marked), index, tasks = card
        if marked:
            picture = prompt(canvas, room, self.wording_alone(card.task).do)
            spot = parts.put_shape(canvas, shape, picture.inset(1.5), index, 10)
            canvas.answer(*parts.crosses(canvas, marked, spot))
            return
        wanted = [Blank(self.phrase("lines"), len(symmetry(shape).mirrors))]
        if self._turns:
            wanted.append(Blank(self.phrase("order"), symmetry(shape).rotation))
        picture = blanks(canvas, room, wanted)
        # A deck's shapes differ so much that each has its own scale.
        alike = [shape] if self.deck_shapes else [task.shape for task in tasks]
        side = parts.common_side(alike, picture.inset(_OVERHANG - 1, _OVERHANG + 0.5), 10)
        spot = parts.put_shape(canvas, shape, picture, index, side)
        canvas.answer(*self._marks(shape, spot, canvas.red))

    def _marks(self, shape: Polyomino, spot: parts.Spot, colour: str) -> list[Path]:
        """Make the mirror lines and, if it is asked about, the centre of rotation."""
        (mirrors, rotation), weight = symmetry(shape), min(1, spot.side / 6)
        marks = [_line(mirror, shape, spot, colour) for mirror in mirrors]
        if self._turns and rotation > 1:
            centre = spot.at((shape.height / 2, shape.width / 2))
            marks.append(paths.circle(centre, 1.6 * weight, colour, WHITE, 0.5 * weight))
        return marks

    def example(self, tasks: Sequence[ShapeTask]) -> Example:
        sort, shapes = ("turns", _OBLONGS) if self._turns else ("lines", _ONE_LINE)
        picture = partial(self._draw_tries, first_unused(shapes, (task.shape for task in tasks)))
        return self.worded_example(f"example-{sort}", picture, 3)

    def _draw_tries(self, shape: Polyomino, canvas: Canvas, box: Box) -> None:
        """Draw the shape twice: with its mirror lines, ticked, and with a wrong line, crossed."""
        pictures, verdicts = parts.above(box.inset(0, box.height * 0.06), box.height * 0.16)
        (good, bad), dark = pictures.split(2), canvas.ink.dark
        side = parts.common_side([shape], good.inset(_OVERHANG + 1))
        canvas.put(*self._marks(shape, parts.put_shape(canvas, shape, good, 0, side), dark))
        spot = parts.put_shape(canvas, shape, bad, 0, side)
        if not self._turns:
            canvas.put(_line("horizontal", shape, spot, dark))
        else:
            corners = spot.at((0, 0)), spot.at((shape.height, shape.width))
            canvas.put(paths.line(*corners, dark, 0.7, (2, 1.5)))
        for mark, place in zip((parts.tick, paths.cross), verdicts.split(2), strict=True):
            canvas.put(mark(place.centre, verdicts.height * 0.3, dark, 0.8))

    def terms(self) -> list[terms.Term]:
        more = [terms.ROTATION, terms.ORDER_OF_ROTATION] if self._turns else [terms.SAME_SHAPE]
        return [terms.LINE_OF_SYMMETRY, terms.REFLECTION, *more]

    def mistakes(self) -> Sequence[str]:
        return ["halves", "slanting", "zero" if self._turns else "twice"]

    def draw_small(self, canvas: Canvas, box: Box, task: ShapeTask, index: int) -> None:
        spot = parts.put_shape(canvas, task.shape, box.inset(0.8), index, 3.2)
        crosses = parts.crosses(canvas, task.marked, spot)
        canvas.put(*(crosses or self._marks(task.shape, spot, canvas.red)))

    def short_answer(self, task: ShapeTask) -> list[Phrase]:
        if task.marked:
            return [Phrase("handout.complete.short-ways", n=len(task.marked))]
        mirrors, rotation = symmetry(task.shape)
        lines = self.phrase("short-lines", n=len(mirrors))
        return [lines, self.phrase("short-order", n=rotation)] if self._turns else [lines]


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
