"""Finish a figure so that it has a mirror line, or looks the same after a turn."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from random import Random
from typing import ClassVar, NamedTuple

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.model import Box, Item, Path
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Card, Cards
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Question, Wording
from sc_print.prints.worksheets.squared import SquaredGrid, caption
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Cell, Move, Polyomino
from sc_print.shapes.enumeration import polyominoes
from sc_print.shapes.grid_moves import (
    FALLING,
    HORIZONTAL,
    RISING,
    VERTICAL,
    GridMove,
    Reflection,
    Rotation,
    Squares,
    Translation,
    completed,
    neighbours,
    squares_json,
)
from sc_print.shapes.symmetry import symmetry

_DIRECTIONS = {"vertical": VERTICAL, "horizontal": HORIZONTAL, "falling": FALLING, "rising": RISING}
_SMALL_GRID, _GRID = 6, 8
_MIDDLE = (_GRID // 2, _GRID // 2)
_INNER = [(row, column) for row in range(1, _GRID - 1) for column in range(1, _GRID - 1)]
"""From level 2, figures keep off the grid's edge, which would give a hint."""
_GAPS = 4
_HUB = frozenset(Translation(2, 2).squares(Polyomino("XXXX/X..X/X..X/XXXX")))
_HOOK = (1, 1)
"""A figure with quarter turns has the ring `_HUB` round its centre and lacks this square, so its
arms are mere stubs. Many other such figures look like a swastika."""


class Way(NamedTuple):
    """A square to add, and the mirror lines that the shape then has."""

    square: Cell
    lines: tuple[Reflection, ...]


class CompleteTask(NamedTuple):
    """Some `squares` on a grid that is `size` squares each way.

    With a `symmetry`, the answer is the squares that are `added`. Without one, the pupil finds
    all `ways` to add one square. `sort` names the task in the catalogue.
    """

    sort: str
    size: int
    squares: Squares
    symmetry: tuple[GridMove, ...] = ()
    added: Squares = ()
    ways: tuple[Way, ...] = ()

    def json(self) -> dict[str, object]:
        given = {"squares": squares_json(self.squares), "grid": [self.size, self.size]}
        if self.ways:
            ways = squares_json(way.square for way in self.ways)
            return {**given, "answer": {"squares": ways[:1], "ways": ways}}
        moves = [move.json() for move in self.symmetry]
        return {**given, "symmetry": moves, "answer": {"squares": squares_json(self.added)}}


def task_of(sort: str, size: int, squares: Squares, *moves: GridMove) -> CompleteTask:
    """Return the task of giving these squares this symmetry.

    It has one answer: every square that is added is the image of one that must be there.
    """
    added = tuple(square for square in completed(squares, moves) if square not in squares)
    return CompleteTask(sort, size, squares, moves, added)


def ways_to_add(squares: Sequence[Cell]) -> tuple[Way, ...]:
    """Return each square that shares a side with the shape and gives it a mirror line."""
    ways = []
    for square in neighbours(squares):
        figure = [*squares, square]
        shape, (rows, columns) = Polyomino(figure), zip(*figure, strict=True)
        middle = min(rows) + shape.height / 2, min(columns) + shape.width / 2
        if lines := tuple(Reflection(middle, _DIRECTIONS[m]) for m in symmetry(shape).mirrors):
            ways.append(Way(square, lines))
    return tuple(ways)


def _shapes(task: CompleteTask) -> list[Polyomino]:
    """Return the given shape and the finished one, each in its canonical orientation."""
    return [Polyomino(part).canonical() for part in (task.squares, task.squares + task.added)]


def _grown(random: Random, allowed: Sequence[Cell], count: int) -> Squares:
    """Pick `count` of the allowed squares, joined by their sides."""
    squares = [random.choice(allowed)]
    while len(squares) < count:
        squares.append(random.choice([near for near in neighbours(squares) if near in allowed]))
    return tuple(sorted(squares))


def _on_side(squares: Sequence[Cell], line: Reflection, side: int) -> list[Cell]:
    """Return the squares whose middles are on the line, or on its `side`, which is 1 or −1."""
    return [(r, c) for r, c in squares if line.side((r + 0.5, c + 0.5)) * side >= 0]


def _joined(task: CompleteTask) -> bool:
    return Polyomino(task.squares + task.added).connected


def _asymmetric(squares: Squares) -> bool:
    """Tell whether the squares have no symmetry, so that no slide or wrong flip can copy them."""
    return symmetry(Polyomino(squares)).kind == "none"


def _half(random: Random, direction: tuple[int, int], side: int) -> CompleteTask | None:
    line = Reflection((_SMALL_GRID // 2, _SMALL_GRID // 2), direction)
    grid = parts.rectangle(_SMALL_GRID, _SMALL_GRID).cells
    squares = _grown(random, _on_side(grid, line, side), 6)
    task = task_of("mirror", _SMALL_GRID, squares, line)
    return task if _joined(task) and _asymmetric(squares) else None


def _diagonal_half(random: Random, direction: tuple[int, int]) -> CompleteTask | None:
    line, side = Reflection(_MIDDLE, direction), random.choice((-1, 1))
    squares = _grown(random, _on_side(_INNER, line, side), 7)
    task = task_of("diagonal", _GRID, squares, line)
    if len(task.added) != 5:
        return None
    # What is added must not be a copy of what is there, nor its image in a vertical mirror.
    beside = Polyomino(line.squares(task.added))
    wrong = (beside, beside.moved(Move(True, 0)), beside.moved(Move(True, 2)))
    return None if Polyomino(task.added) in wrong else task


def _quarter(random: Random) -> CompleteTask | None:
    lines = Reflection(_MIDDLE, VERTICAL), Reflection(_MIDDLE, HORIZONTAL)
    allowed = _INNER
    for line in lines:
        allowed = _on_side(allowed, line, random.choice((-1, 1)))
    task = task_of("two-mirrors", _GRID, _grown(random, allowed, random.choice((4, 5))), *lines)
    return task if _joined(task) and _asymmetric(task.squares) else None


def _with_gaps(random: Random, direction: tuple[int, int]) -> CompleteTask | None:
    line = Reflection(_MIDDLE, direction)
    half = _grown(random, _on_side(_INNER, line, 1), 8)
    gaps = random.sample(half, _GAPS)
    missing = {*gaps[: _GAPS // 2], *line.squares(gaps[_GAPS // 2 :])}
    squares = tuple(square for square in completed(half, [line]) if square not in missing)
    shape = Polyomino(squares)
    if shape.connected and not shape.holes and _asymmetric(half) and _asymmetric(squares):
        return task_of("gaps", _GRID, squares, line)
    return None


def _turning(random: Random, turns: int) -> CompleteTask | None:
    squares = _grown(random, _INNER, 6 if turns == 2 else 5)
    sort = "half-turn" if turns == 2 else "quarter-turn"
    task = task_of(sort, _GRID, squares, Rotation(turns, _MIDDLE))
    copies = 1 if turns == 2 else 3
    if len(task.added) != copies * len(squares) or not _joined(task):
        return None
    figure = squares + task.added
    if turns == 1 and (_HOOK in figure or not _HUB.issubset(figure)):
        return None
    # The figure has no mirror line, and a half turn of the given part is not a slide of it.
    turned = symmetry(Polyomino(figure)).kind == sort
    return task if turned and symmetry(Polyomino(squares)).rotation == 1 else None


@cache
def _heptominoes(several: bool) -> list[Polyomino]:
    """Return the shapes of seven squares with no symmetry that can gain a mirror line.

    They can do so in `several` ways, or else in just one.
    """
    shapes = (shape for shape in polyominoes(7) if _asymmetric(shape.cells))
    return [shape for shape in shapes if min(2, len(ways_to_add(shape.cells))) == 1 + several]


def _lacking_a_square(random: Random, several: bool) -> CompleteTask:
    shape = random.choice(random.choice(_heptominoes(several)).orientations())
    squares = Translation((_GRID - shape.height) // 2, (_GRID - shape.width) // 2).squares(shape)
    return CompleteTask("add-one", _GRID, squares, ways=ways_to_add(squares))


_EXAMPLES = {
    1: task_of("mirror", 4, ((0, 1), (1, 1), (2, 0), (2, 1)), Reflection((2, 2), VERTICAL)),
    2: task_of("diagonal", 4, ((1, 0), (1, 1), (1, 2), (0, 0)), Reflection((2, 2), RISING)),
    3: task_of("half-turn", 4, ((0, 0), (1, 0), (1, 1), (1, 2)), Rotation(2, (2, 2))),
}
"""They are on a smaller grid than any task, with a shape that no such task has."""
_FOLLOWED = {1: (2, 0), 2: (1, 0), 3: (0, 0)}
"""The square of each example that its steps call A."""


class Worksheet(Handout[CompleteTask]):
    """Level 2 adds diagonals, two mirrors and gaps; level 3 has turns, and one square to add."""

    ages = (6, 13)
    curriculum = (statements.SYMMETRIC,)
    usual_sizes: ClassVar = {1: 6, 2: 7, 3: 7}
    class_key_height = 26
    wrong_answers: ClassVar = {
        1: ("copied", "distance", "upside-down"),
        2: ("copied", "upright", "one-side", "too-many"),
        3: ("mirrored", "z", "stopped", "too-many"),
    }

    def tasks(self, random: Random) -> list[CompleteTask]:
        """Return six tasks, no two of which start from the same shape or end in the same figure."""
        tasks: list[CompleteTask] = []

        def add(offer: Callable[..., CompleteTask | None], *settings: object) -> None:
            shown = {shape for task in tasks for shape in _shapes(task)}
            task = None
            while task is None or not shown.isdisjoint(_shapes(task)):
                task = offer(random, *settings)
            tasks.append(task)

        if self.level == 1:
            for direction in (VERTICAL, HORIZONTAL):
                for side in (-1, 1, random.choice((-1, 1))):
                    add(_half, direction, side)
        elif self.level == 2:
            for direction in (FALLING, RISING):
                add(_diagonal_half, direction)
            for _ in range(2):
                add(_quarter)
            for direction in (VERTICAL, HORIZONTAL):
                add(_with_gaps, direction)
        else:
            for turns in (2, 2, 1, 1):
                add(_turning, turns)
            for several in random.sample((False, True), 2):
                add(_lacking_a_square, several)
        return tasks

    def wording(self) -> Wording:
        do, rule = (self.phrase(f"{part}-{self.level}") for part in ("do", "rule"))
        return Wording(do, rule, self.phrase("legend-ways" if self.level == 3 else "legend"))

    def cards(self, large_print: bool) -> Cards:
        if self.level == 1:
            return Cards(2, 62, shrink=0.1) if large_print else Cards(3, 61, grow=0.15)
        return Cards(2, 68, shrink=0.05, grow=0.1) if large_print else Cards(3, 68, grow=0.12)

    def draw_task(self, canvas: Canvas, room: Box, card: Card[CompleteTask]) -> None:
        task, index, tasks = card
        if self.level > 1:
            room = caption(canvas, room, self._prompt(task), map(self._prompt, tasks))
        else:
            room = parts.below(room, room.y + 3)
        grid = SquaredGrid(canvas, room.inset(1.2), task.size, task.size)
        canvas.put(grid.ruling(), *grid.shape(task.squares, index), *_symmetry(grid, task))
        canvas.answer(*_answer(grid, task))

    def _prompt(self, task: CompleteTask) -> Phrase:
        return self.phrase(f"task.{task.sort}")

    def questions(self, tasks: Sequence[CompleteTask]) -> list[Question]:
        if self.level > 1:
            return []
        return [Question(self.phrase("question"), self.phrase("question.answer"), lines=1)]

    def example(self, tasks: Sequence[CompleteTask]) -> Example:
        return self.worded_example(f"example-{self.level}", partial(_draw_example, self.level), 3)

    def terms(self) -> list[terms.Term]:
        if self.level == 3:
            return [terms.ROTATION, terms.CENTRE_OF_ROTATION, terms.LINE_OF_SYMMETRY]
        diagonal = [terms.DIAGONAL] if self.level == 2 else []
        return [terms.LINE_OF_SYMMETRY, terms.REFLECTION, *diagonal, terms.congruent(self.level)]

    def draw_small(self, canvas: Canvas, box: Box, task: CompleteTask, index: int) -> None:
        grid = SquaredGrid(canvas, box.inset(1, 0), task.size, task.size)
        canvas.put(grid.ruling(), *grid.shape(task.squares, index), *_answer(grid, task))

    def short_answer(self, task: CompleteTask) -> list[Phrase]:
        if task.ways:
            return [self.phrase("short-ways", n=len(task.ways))]
        return [self.phrase("short-added", n=len(task.added))]


def _symmetry(grid: SquaredGrid, task: CompleteTask) -> list[Path]:
    """Make the mirror lines, or the centre of rotation."""
    dark = grid.canvas.ink.dark
    lines = [grid.mirror(move, dark, 1.4) for move in task.symmetry if isinstance(move, Reflection)]
    return lines + grid.centres(task.symmetry, dark)


def _answer(grid: SquaredGrid, task: CompleteTask) -> list[Item]:
    """Make the added squares, each with a dot; or for each way, a cross and its mirror line."""
    red = grid.canvas.red
    if not task.ways:
        dots = [paths.circle(grid.middle(square), grid.side / 9, red) for square in task.added]
        return [*grid.answer(task.added), *dots, *_symmetry(grid, task)]
    lines = [grid.mirror(line, red, 0.7) for way in task.ways for line in way.lines]
    items: list[Item] = []
    for square, _ in task.ways:
        items += grid.answer([square])
        items.append(paths.cross(grid.middle(square), grid.side / 4, red, grid.weight))
    return [*items, *lines]


def _draw_example(level: int, canvas: Canvas, box: Box) -> None:
    """Draw the finished figure, in which one square and its image are named."""
    task, square, dark = _EXAMPLES[level], _FOLLOWED[level], canvas.ink.dark
    grid = SquaredGrid(canvas, box.inset(2), task.size, task.size)
    [image] = task.symmetry[0].squares([square])
    canvas.put(grid.ruling(), *grid.dashed(task.added, dark), *grid.shape(task.squares, 2))
    canvas.put(*_symmetry(grid, task), grid.letter("A", square), grid.letter("B", image))
