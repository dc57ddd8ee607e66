"""Count area and perimeter, and look for a pattern."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import combinations, pairwise
from math import floor
from random import Random
from typing import Any, ClassVar

from sc_print.locale import Phrase
from sc_print.options.teaching import HandoutOptions
from sc_print.page import paths
from sc_print.page.model import PT, Box
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Card, Cards, area_blank, blanks, perimeter_blank
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Question, Wording
from sc_print.prints.worksheets.picking import (
    CHALLENGE,
    ShapeHandout,
    ShapeTask,
    first_unused,
    shapes_within,
)
from sc_print.prints.worksheets.squared import prompt
from sc_print.shapes import Polyomino
from sc_print.shapes.grid_moves import Squares, neighbours, squares_json
from sc_print.shapes.outline import outline

_COLUMNS, _ROWS = 5, 4
_HOLE_NEEDS = 8
"""The fewest squares that can close round a hole, corners included."""
_STEPS = (
    *((2, "shortest"), (2, "longest"), (1, "longest"), (1, "shortest")),
    *((0, "shortest"), (0, "shorter"), (0, "longest"), (0, "hole")),
)
"""For each task, how many squares it has fewer than the size, and what its perimeter is like.
From one to the next, only one of the two changes."""
_EXAMPLES = (
    "XXX/XX.",
    "XXX/XXX/X..",
    "XXX/XXX/XX.",
    "XXXX/XX..",
    "XXXX/XXXX/XXX.",
    "XXXX/XXXX/XX..",
)
_SMALLEST_SIZE = 4
"""With this many squares at most there are just nine shapes, too few for the usual steps."""


class Worksheet(ShapeHandout):
    """Each level asks for a harder pattern. Level 3 has holes, if its size allows one."""

    ages = (8, 12)
    curriculum = (statements.COUNT, statements.PERIMETER.only(partly=True), statements.SAME_AREA)
    sizes = range(_SMALLEST_SIZE, 11)
    usual_sizes: ClassVar = {1: 6, 2: 8, 3: 10}
    own_options = (HandoutOptions.deck,)
    usual_cards = Cards(3, 58)
    large_cards = Cards(1, 45, shrink=0.05, grow=0.1, challenge_height=66)
    word_bank = (terms.AREA, terms.SQUARE_UNIT, terms.PERIMETER, terms.UNIT)
    wrong_answers = ("swapped", "border", "odd")

    def wording(self) -> Wording:
        holes = self.level == 3 and self.size >= _HOLE_NEEDS
        if self.deck_shapes:
            holes = any(shape.holes for shape in self.deck_shapes)
        rule = self.phrase("rule-holes" if holes else "rule")
        return Wording(self.phrase("do"), rule, self.phrase("legend"))

    def unusable(self, shape: Polyomino) -> Phrase | None:
        return self.phrase("open-hole") if shape.holes and not _closed_hole(shape) else None

    def wording_alone(self, task: ShapeTask) -> Wording:
        if task.marked:
            return Wording(self.phrase(f"challenge-{self._aim}"), None)
        return self.wording()._replace(do=self.phrase("example"))

    @property
    def _aim(self) -> str:
        """What the challenge asks. Only a shape of five squares or more can have a notch."""
        if self.level == 3:
            return "most"
        return "shorter" if self.level == 2 and self.size > _SMALLEST_SIZE else "same"

    def usual_steps(self) -> Sequence[object]:
        if self.size == _SMALLEST_SIZE:
            return [*((area, "shortest") for area in (1, 2, 3, 3, 4, 4, 4, 4)), CHALLENGE]
        return [*((self.size - fewer, sort) for fewer, sort in _STEPS), CHALLENGE]

    def all_shapes(self) -> list[Polyomino]:
        return [shape for area in range(1, self.size + 1) for shape in _pool(area, "any")]

    def pools(self, random: Random, step: Any, used: list[Polyomino]) -> list[Sequence[Polyomino]]:
        area, sort = (self.size, "any") if step == CHALLENGE else step
        if sort == "hole" and (self.level < 3 or area < _HOLE_NEEDS):
            sort = "longest"
        return [_pool(area, sort), _pool(area, "any")]

    def marked(self, shape: Polyomino) -> Squares:
        """Return the squares to add: all that fill out its rectangle, or else the only one."""
        if self._aim == "most":
            bounds = parts.rectangle(shape.width, shape.height)
            missing = tuple(square for square in bounds if square not in shape)
            return missing if shape.perimeter == bounds.perimeter else ()
        wanted = shape.perimeter - (2 if self._aim == "shorter" else 0)
        found = [s for s in neighbours(shape.cells) if Polyomino([*shape, s]).perimeter == wanted]
        return tuple(found) if len(found) == 1 and not shape.holes else ()

    def task_json(self, task: ShapeTask) -> dict[str, object]:
        shape, marked = task
        more = {"squares": squares_json(marked)} if marked else {}
        answer = {"area": len(shape), "perimeter": shape.perimeter, **more}
        return {"shape": str(shape), "answer": answer}

    def draw_task(self, canvas: Canvas, room: Box, card: Card[ShapeTask]) -> None:
        (shape, marked), index, tasks = card
        if marked:
            picture = prompt(canvas, room, self.wording_alone(card.task).do)
            spot = parts.put_on_grid(canvas, shape, picture, index, 10)
            canvas.answer(*parts.added_squares(canvas, marked, spot))
            return
        wanted = [area_blank(len(shape)), perimeter_blank(shape.perimeter)]
        if canvas.large_print:
            picture, boxes = parts.beside(room, room.width / 2)
            blanks(canvas, boxes.inset(0, boxes.height / 5), wanted)
        else:
            picture = blanks(canvas, room, wanted)
        side = parts.common_side((task.shape for task in tasks), picture.inset(3, 1.8), 10)
        parts.put_shape(canvas, shape, picture, index, side)

    def questions(self, tasks: Sequence[ShapeTask]) -> list[Question]:
        answer = in_general = self.phrase(f"in-general-{self.level}")
        pairs = combinations(enumerate((task.shape for task in tasks if not task.marked), 1), 2)
        for (first, one), (second, other) in pairs if self.level < 3 else ():
            if len(one) == len(other) and one.perimeter != other.perimeter:
                values = {"area": len(one), "one": one.perimeter, "other": other.perimeter}
                answer = self.phrase(f"pattern-{self.level}", first=first, second=second, **values)
                break
        return [Question(self.phrase(f"ask-{self.level}"), answer, in_general=in_general)]

    def example(self, tasks: Sequence[ShapeTask]) -> Example:
        shape = first_unused(_EXAMPLES, (task.shape for task in tasks))
        values = {"area": len(shape), "perimeter": shape.perimeter}
        return self.worded_example("example", partial(_draw_counting, shape), 2, **values)

    def draw_small(self, canvas: Canvas, box: Box, task: ShapeTask, index: int) -> None:
        spot = parts.put_shape(canvas, task.shape, box, index, 3.2)
        canvas.put(*parts.added_squares(canvas, task.marked, spot))

    def short_answer(self, task: ShapeTask) -> list[Phrase]:
        shape, marked = task
        if marked:
            return [Phrase("handout.complete.short-added", n=len(marked))]
        area = Phrase("handout.short-area", n=len(shape))
        return [area, Phrase("handout.short-perimeter", n=shape.perimeter)]


def _draw_counting(shape: Polyomino, canvas: Canvas, box: Box) -> None:
    """Draw the shape twice: with its squares counted, and with the sides round it counted."""
    side = min(box.width / (2 * shape.width + 2), box.height / (shape.height + 1.4))
    left, right = parts.beside(box, (shape.width + 0.4) / (2 * shape.width + 2) * box.width)
    spot = parts.put_shape(canvas, shape, left, 0, side)
    type = canvas.type(0.42 * side / PT, "black")
    for number, square in enumerate(shape, 1):
        canvas.put(canvas.centred(str(number), *spot.middle(square), type))
    spot = parts.put_shape(canvas, shape, right, 0, side)
    for number, (x, y) in enumerate(_beside_each_side(shape), 1):
        canvas.put(canvas.centred(str(number), *spot.at((y, x)), type))
    canvas.put(paths.circle((spot.x, spot.y), 0.13 * side, canvas.ink.dark))


def _beside_each_side(shape: Polyomino) -> Iterator[paths.Point]:
    """Yield a point just outside each side of a square on the edge, clockwise from the top left."""
    [corners] = outline(shape)
    first = corners.index((0, 0))
    corners = corners[first:] + corners[: first + 1]
    for (x, y), (to_x, to_y) in pairwise(corners):
        length = abs(to_x - x) + abs(to_y - y)
        dx, dy = (to_x - x) // length, (to_y - y) // length
        for step in range(length):
            # In an inner corner two numbers would touch, so each moves away from it.
            before, after = (
                (floor(y + dy * at - dx / 2), floor(x + dx * at + dy / 2)) in shape
                for at in (step - 0.5, step + 1.5)
            )
            along = step + 0.5 + 0.25 * (before - after)
            yield x + dx * along + 0.33 * dy, y + dy * along - 0.33 * dx


def _closed_hole(shape: Polyomino) -> bool:
    """Tell whether a hole is closed. With a corner missing, the rounded outline leaves a slit."""
    return bool(shape.holes) and len(outline(shape)) > 1


@cache
def _pool(area: int, sort: str) -> list[Polyomino]:
    if sort == "hole":
        return [shape for shape in shapes_within(area, _COLUMNS, _ROWS) if _closed_hole(shape)]
    if sort == "any":
        return shapes_within(area, _COLUMNS, _ROWS, holes=False)
    perimeters = {shape: shape.perimeter for shape in _pool(area, "any")}
    lengths = sorted(set(perimeters.values()))
    wanted = {"longest": lengths[-1:], "shortest": lengths[:1], "shorter": lengths[:-1] or lengths}
    return [shape for shape, length in perimeters.items() if length in wanted[sort]]
