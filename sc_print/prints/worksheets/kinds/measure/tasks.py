"""The figures of `measure`, and choosing those of a sheet and the sides that a sketch hides."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise
from random import Random
from typing import Literal, NamedTuple

from sc_print.shapes import Polyomino
from sc_print.shapes.outline import outline

LETTERS = ("a", "b")
WIDEST, HIGHEST = 7, 4
"""The most centimetres that a figure of true size takes."""
Shown = Literal["grid", "ruler", "sketch"]

_RECTANGLE = ("X",)
_CORNER_CUT = ("X./XX",)
_TWO_CORNERS_CUT = ("XXX/.X.", ".XX/XX.", "X../XX./XXX")
_NOTCH = ("X.X/XXX",)
_UNEVEN_NOTCH = ("..X/X.X/XXX",)
_STEPS = ("X../XX./XXX", ".XX/XXX/XX.")
"""No two of their sides are in line, so a sketch says nothing of where a step lies."""
_MANY_SIDES = ("X.X./XXXX", "X.X/XXX/XX.", "X.../XX.X/XXXX", "X.X./XXXX/.XXX", "X.X./XXXX/XX..")
"""Each has a horizontal and a vertical side that no other side need equal."""


class Corner(NamedTuple):
    """A point, in whole units from the top left of its figure."""

    row: int
    column: int


class FigureSide(NamedTuple):
    """A side, as one passes it on the way round, clockwise."""

    start: Corner
    end: Corner

    @property
    def length(self) -> int:
        return abs(self.end.row - self.start.row) + abs(self.end.column - self.start.column)

    @property
    def horizontal(self) -> bool:
        return self.start.row == self.end.row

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
    def corners(self) -> list[Corner]:
        """The corners, clockwise from the left end of the top."""
        columns, rows = [0, *accumulate(self.widths)], [0, *accumulate(self.heights)]
        [loop] = outline(self.plan)
        corners = [Corner(rows[y], columns[x]) for x, y in loop]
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
        """The figure with an inner side moved down or right, and all sides in line with it."""
        side = self.sides[index]
        if side.horizontal:
            return self._replace(heights=_line_moved(self.heights, side.start.row, by))
        return self._replace(widths=_line_moved(self.widths, side.start.column, by))


def _line_moved(lengths: Sequence[int], place: int, by: int) -> tuple[int, ...]:
    lines = [line + by * (line == place) for line in (0, *accumulate(lengths))]
    return tuple(after - before for before, after in pairwise(lines))


class MeasuringTask(NamedTuple):
    """A figure to find the perimeter and the area of."""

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
        """The lengths of the lettered sides in one of the figures that fit."""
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


def sheet(random: Random, level: int) -> list[MeasuringTask]:
    """Four tasks that share no area and no perimeter. One at least has a notch."""
    while True:
        if level == 1:
            sorts = (_RECTANGLE, _CORNER_CUT, _TWO_CORNERS_CUT, _NOTCH)
            tasks = [_true_size(random, plans, "grid") for plans in sorts]
        elif level == 2:
            tasks = [
                _true_size(random, plans, "ruler") for plans in (_CORNER_CUT, _TWO_CORNERS_CUT)
            ]
            tasks += [_missing_sides(random, plans) for plans in (_CORNER_CUT, _UNEVEN_NOTCH)]
        else:
            rest = [_missing_sides(random, _MANY_SIDES), _from_area(random), _undetermined(random)]
            tasks = [_missing_sides(random, _UNEVEN_NOTCH), *random.sample(rest, len(rest))]
        areas = {task.figure.area for task in tasks}
        if len(areas) == len({task.figure.perimeter for task in tasks}) == len(tasks):
            return tasks


def _true_size(random: Random, plans: Sequence[str], shown: Shown) -> MeasuringTask:
    widths = range(5, WIDEST + 1)
    heights = range(2 if plans == _RECTANGLE else 3, HIGHEST + 1)
    return MeasuringTask(_figure(random, plans, widths, heights, least=1), shown)


def _sketched(random: Random, plans: Sequence[str]) -> Figure:
    return _figure(random, plans, range(11, 19), range(8, 14), least=2)


def _figure(
    random: Random, plans: Sequence[str], widths: range, heights: range, least: int
) -> Figure:
    """A figure whose area and perimeter differ, so that a pupil who swaps them is found out."""
    while True:
        turned = Polyomino(random.choice(plans)).orientations()
        plan = random.choice([drawing for drawing in turned if drawing.height <= 3])
        across = _parts(random, random.choice(widths), plan.width, least)
        figure = Figure(plan, across, _parts(random, random.choice(heights), plan.height, least))
        if figure.area != figure.perimeter:
            return figure


def _parts(random: Random, whole: int, count: int, least: int) -> tuple[int, ...]:
    """`whole` in parts of at least `least`, which are seldom very unequal."""
    parts = [least] * count
    for _ in range(whole - least * count):
        parts[random.randrange(count)] += 1
    return tuple(parts)


def _letters(figure: Figure, a: Sequence[int], b: Sequence[int]) -> tuple[str | None, ...]:
    """Each side's letter, given the indices of the sides that have each."""
    letters = dict.fromkeys(a, LETTERS[0]) | dict.fromkeys(b, LETTERS[1])
    return tuple(letters.get(index) for index in range(len(figure.sides)))


def _cannot_be_copied(task: MeasuringTask) -> bool:
    """Whether the hidden lengths differ from each other and from every label."""
    sides = zip(task.letters, task.figure.sides, strict=True)
    labels = {side.length for letter, side in sides if not letter}
    return len(set(task.lettered(task.figure).values()) - labels) == len(LETTERS)


def _missing_sides(random: Random, plans: Sequence[str]) -> MeasuringTask:
    """Hide one horizontal and one vertical side. Each follows from those parallel to it."""
    while True:
        figure = _sketched(random, plans)
        sides = list(enumerate(figure.sides))
        a = random.choice([index for index, side in sides if side.horizontal])
        b = random.choice([index for index, side in sides if not side.horizontal])
        task = MeasuringTask(figure, "sketch", _letters(figure, [a], [b]))
        if _cannot_be_copied(task):
            return task


def _from_area(random: Random) -> MeasuringTask:
    """The width of a notch follows from the labels, and then its depth from the area."""
    while True:
        figure = _sketched(random, _NOTCH)
        sides = figure.sides
        [floor] = [
            index
            for index, side in enumerate(sides)
            if all(0 < row < figure.height and 0 < column < figure.width for row, column in side)
        ]
        walls = [(floor + step) % len(sides) for step in (-1, 1)]
        task = MeasuringTask(figure, "sketch", _letters(figure, [floor], walls), area_given=True)
        if _cannot_be_copied(task):
            return task


def _undetermined(random: Random) -> MeasuringTask:
    """Hide the sides before and after a step. Only their sum follows from the labels."""
    while True:
        figure = _sketched(random, _STEPS)
        sides = figure.sides
        step = random.randrange(len(sides))
        before, after = (step - 1) % len(sides), (step + 1) % len(sides)
        if sides[before].forwards != sides[after].forwards:
            continue
        other = figure.with_side_moved(step, random.choice((-2, 2)))
        task = MeasuringTask(figure, "sketch", _letters(figure, [before], [after]), also_fits=other)
        if min(*other.widths, *other.heights) > 0 and _cannot_be_copied(task):
            return task
