"""The figures of `measure`, and choosing those of a sheet and the sides that a sketch hides."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise, product
from random import Random
from typing import Literal, NamedTuple

from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.outline import outline

LETTERS = ("a", "b")
WIDEST, HIGHEST = 7, {"grid": 3, "ruler": 4}
"""The most centimetres that a figure of true size takes."""
Shown = Literal["grid", "ruler", "sketch"]

_RECTANGLE = ("X",)
_CORNER_CUT = ("X./XX",)
_TWO_CORNERS_CUT = ("XXX/.X.", ".XX/XX.", "X../XX./XXX")
_NOTCH = ("X.X/XXX",)
_TWO_NOTCHES = ("X.X/XXX/X.X", "X.X.X/XXXXX", "XXX.X/XXXXX/X.XXX")
_UNEVEN_NOTCH = ("..X/X.X/XXX",)
_STEPS = ("X../XX./XXX", ".XX/XXX/XX.")
"""No two of their sides are in line, so a sketch says nothing of where a step lies."""
_MANY_SIDES = ("X.X./XXXX", "X.X/XXX/XX.", "X.../XX.X/XXXX", "X.X./XXXX/.XXX", "X.X./XXXX/XX..")
"""Each has a horizontal and a vertical side that no other side need equal."""


class FigureSide(NamedTuple):
    """A side, passed clockwise. Its ends are (row, column) in units from the figure's top left."""

    start: Cell
    end: Cell

    @property
    def length(self) -> int:
        return abs(self.end[0] - self.start[0]) + abs(self.end[1] - self.start[1])

    @property
    def horizontal(self) -> bool:
        return self.start[0] == self.end[0]

    @property
    def forwards(self) -> bool:
        """Whether it runs to the right or downwards."""
        return self.end > self.start


class Figure(NamedTuple):
    """The squares of a `plan`, with its columns and rows stretched to these lengths."""

    plan: Polyomino
    widths: tuple[int, ...]
    heights: tuple[int, ...]

    @property
    def width(self) -> int:
        return sum(self.widths)

    @property
    def height(self) -> int:
        return sum(self.heights)

    @property
    def corners(self) -> list[Cell]:
        """The corners, clockwise from the left end of the top."""
        columns, rows = [0, *accumulate(self.widths)], [0, *accumulate(self.heights)]
        [loop] = outline(self.plan)
        corners = [(rows[y], columns[x]) for x, y in loop]
        first = corners.index(min(corners))
        return corners[first:] + corners[:first]

    @property
    def sides(self) -> list[FigureSide]:
        """The sides, each starting at the corner that has its index."""
        corners = self.corners
        return [FigureSide(start, end) for start, end in pairwise([*corners, corners[0]])]

    @property
    def area(self) -> int:
        return sum(self.heights[row] * self.widths[column] for row, column in self.plan)

    @property
    def perimeter(self) -> int:
        return sum(side.length for side in self.sides)

    def with_side_moved(self, index: int, by: int) -> Figure:
        """Return the figure with an inner side, and all in line with it, moved down or right."""
        side = self.sides[index]

        def moved(lengths: Sequence[int], place: int) -> tuple[int, ...]:
            lines = [line + by * (line == place) for line in (0, *accumulate(lengths))]
            return tuple(after - before for before, after in pairwise(lines))

        if side.horizontal:
            return self._replace(heights=moved(self.heights, side.start[0]))
        return self._replace(widths=moved(self.widths, side.start[1]))


class MeasuringTask(NamedTuple):
    """A figure to find the area and the perimeter of."""

    figure: Figure
    shown: Shown
    letters: tuple[str | None, ...] = ()
    """For each side of a sketch, the letter that stands in place of its length, if one does."""
    area_given: bool = False
    also_fits: Figure | None = None
    """A figure with the same labels and perimeter but another area, if there is one."""

    @property
    def unit(self) -> str:
        return "m" if self.shown == "sketch" else "cm"

    @property
    def area(self) -> int | None:
        """The area, or None if the labels do not determine it."""
        return None if self.also_fits else self.figure.area

    @property
    def hidden(self) -> dict[str, int | None]:
        """The length that each letter stands for, or None if that is undetermined."""
        lengths = self.lettered(self.figure)
        return {letter: None if self.also_fits else length for letter, length in lengths.items()}

    def lettered(self, figure: Figure) -> dict[str, int]:
        """Return the lengths of the lettered sides in one of the figures that fit."""
        sides = zip(self.letters, figure.sides, strict=False)
        return dict(sorted((letter, side.length) for letter, side in sides if letter))

    def json(self) -> dict[str, object]:
        answer: dict[str, object] = {"area": self.area, "perimeter": self.figure.perimeter}
        task: dict[str, object] = {
            "corners": [list(corner) for corner in self.figure.corners],
            "unit": self.unit,
            "shown": self.shown,
        }
        if self.letters:
            sides = zip(self.letters, self.figure.sides, strict=True)
            task["labels"] = [letter or side.length for letter, side in sides]
            answer["sides"] = self.hidden
        if self.area_given:
            task["area"] = self.area
        if self.also_fits:
            answer["also_fits"] = [list(corner) for corner in self.also_fits.corners]
        return {**task, "answer": answer}


def _true_size(
    random: Random, plans: Sequence[str], shown: Shown, before: MeasuringTask | None
) -> MeasuringTask:
    """Make a figure to measure. On a grid, one with corners cut is cut from the figure `before`."""
    widths, heights = range(5, WIDEST + 1), range(3, HIGHEST[shown] + 1)
    if before and shown == "grid" and plans in (_CORNER_CUT, _TWO_CORNERS_CUT):
        widths = range(before.figure.width, before.figure.width + 1)
    return MeasuringTask(_figure(random, plans, widths, heights, least=1), shown)


def _sketched(random: Random, plans: Sequence[str]) -> Figure:
    return _figure(random, plans, range(11, 19), range(8, 14), least=2)


def _figure(
    random: Random, plans: Sequence[str], widths: range, heights: range, least: int
) -> Figure:
    """Make a figure whose area and perimeter differ, so that swapping them is a wrong answer."""
    while True:
        turned = Polyomino(random.choice(plans)).orientations()
        plan = random.choice([drawing for drawing in turned if drawing.height <= 3])
        across = _parts(random, random.choice(widths), plan.width, least)
        figure = Figure(plan, across, _parts(random, random.choice(heights), plan.height, least))
        if figure.area != figure.perimeter:
            return figure


def _parts(random: Random, whole: int, count: int, least: int) -> tuple[int, ...]:
    """Split `whole` into parts of at least `least`, which are seldom very unequal."""
    parts = [least] * count
    for _ in range(whole - least * count):
        parts[random.randrange(count)] += 1
    return tuple(parts)


def _sketch(figure: Figure, a: Sequence[int], b: Sequence[int]) -> MeasuringTask | None:
    """Hide the sides at the indices `a` and `b`; return None if a hidden length could be copied.

    It could be if it equals the other hidden length, or any label.
    """
    hidden = dict.fromkeys(a, LETTERS[0]) | dict.fromkeys(b, LETTERS[1])
    task = MeasuringTask(figure, "sketch", tuple(map(hidden.get, range(len(figure.sides)))))
    labels = {side.length for index, side in enumerate(figure.sides) if index not in hidden}
    return task if len(set(task.lettered(figure).values()) - labels) == len(LETTERS) else None


def _missing_sides(random: Random, plans: Sequence[str]) -> MeasuringTask:
    """Hide one horizontal and one vertical side. Each follows from those parallel to it."""
    while True:
        figure = _sketched(random, plans)
        sides = list(enumerate(figure.sides))
        a = random.choice([index for index, side in sides if side.horizontal])
        b = random.choice([index for index, side in sides if not side.horizontal])
        if task := _sketch(figure, [a], [b]):
            return task


def _from_area(random: Random, plans: Sequence[str]) -> MeasuringTask:
    """Hide a notch's width, which follows from the labels, and its depth, from the given area."""
    while True:
        figure = _sketched(random, plans)
        sides = figure.sides
        inner = set(product(range(1, figure.height), range(1, figure.width)))
        [floor] = [index for index, side in enumerate(sides) if inner.issuperset(side)]
        walls = [(floor + step) % len(sides) for step in (-1, 1)]
        if task := _sketch(figure, [floor], walls):
            return task._replace(area_given=True)


def _undetermined(random: Random, plans: Sequence[str]) -> MeasuringTask:
    """Hide the sides before and after a step. Only their sum follows from the labels."""
    while True:
        figure = _sketched(random, plans)
        sides = figure.sides
        step = random.randrange(len(sides))
        before, after = (step - 1) % len(sides), (step + 1) % len(sides)
        if sides[before].forwards != sides[after].forwards:
            continue
        other = figure.with_side_moved(step, random.choice((-2, 2)))
        if min(*other.widths, *other.heights) > 0 and (task := _sketch(figure, [before], [after])):
            return task._replace(also_fits=other)


_ON_GRID = (_RECTANGLE, _CORNER_CUT, _TWO_CORNERS_CUT, _NOTCH, _UNEVEN_NOTCH, _TWO_NOTCHES)
STEPS: dict[int, Sequence[tuple[str, Sequence[str]]]] = {
    1: [("grid", plans) for plans in _ON_GRID],
    2: [
        *(("ruler", _CORNER_CUT), ("ruler", _TWO_CORNERS_CUT)),
        *(("sketch", _CORNER_CUT), ("sketch", _UNEVEN_NOTCH)),
    ],
    3: [("sketch", _UNEVEN_NOTCH), ("sketch", _MANY_SIDES), ("area", _NOTCH), ("open", _STEPS)],
}
"""For each task, its sort and the plans that its figure may have."""


def task_for(
    random: Random, sort: str, plans: Sequence[str], before: MeasuringTask | None
) -> MeasuringTask:
    """Make the task of one of the `STEPS`."""
    if sort in HIGHEST:
        return _true_size(random, plans, "grid" if sort == "grid" else "ruler", before)
    make = {"sketch": _missing_sides, "area": _from_area, "open": _undetermined}[sort]
    return make(random, plans)
