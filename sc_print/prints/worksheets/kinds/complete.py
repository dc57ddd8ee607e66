"""Finish a figure so that it has a mirror line, or looks the same after a turn."""

from collections.abc import Hashable, Sequence
from functools import cache, partial
from random import Random
from typing import Any, ClassVar, NamedTuple

from sc_print.drawing.figures import around
from sc_print.locale import Phrase
from sc_print.options.teaching import HandoutOptions
from sc_print.page import paths
from sc_print.page.model import Box, Item, Path
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Card, Cards
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Question, Wording
from sc_print.prints.worksheets.infants import SQUARE, ForInfants
from sc_print.prints.worksheets.squared import SquaredGrid, caption
from sc_print.prints.worksheets.worksheet import Handout, Options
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
_INFANTS_GRID, _SMALL_GRID, _GRID = 4, 6, 8
_MIDDLE = (_GRID // 2, _GRID // 2)
_INNER = [(row, column) for row in range(1, _GRID - 1) for column in range(1, _GRID - 1)]
"""From level 2, figures keep off the grid's edge, which would give a hint."""
_GAPS, _TRIES_TO_GROW = 4, 20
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


def _grown(random: Random, allowed: Sequence[Cell], count: int, start: Squares = ()) -> Squares:
    """Pick `count` of the allowed squares, joined by their sides, beginning with `start`."""
    squares = list(start) or [random.choice(allowed)]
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


def _half(
    random: Random,
    direction: tuple[int, int],
    count: int,
    size: int,
    before: CompleteTask | None = None,
) -> CompleteTask | None:
    """Offer half a figure: where it can be, the half `before` with one more square."""
    line, side = Reflection((size // 2, size // 2), direction), random.choice((-1, 1))
    start: Squares = ()
    if before and before.symmetry == (line,) and len(before.squares) == count - 1:
        start, side = before.squares, 1 if _on_side(before.squares, line, 1) else -1
    squares = _grown(random, _on_side(parts.rectangle(size, size).cells, line, side), count, start)
    task = task_of("mirror", size, squares, line)
    slides = count > 2 and Polyomino(squares) == Polyomino(task.added)
    plain_enough = size == _INFANTS_GRID or _asymmetric(squares)
    return task if _joined(task) and plain_enough and not slides else None


def _diagonal_half(random: Random, direction: tuple[int, int], count: int) -> CompleteTask | None:
    line, side = Reflection(_MIDDLE, direction), random.choice((-1, 1))
    squares = _grown(random, _on_side(_INNER, line, side), count)
    task = task_of("diagonal", _GRID, squares, line)
    if len(task.added) != count - 2:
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


def _turning(random: Random, turns: int, count: int) -> CompleteTask | None:
    squares = _grown(random, _INNER, count)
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
    # Its long instruction leaves little room, so the grid has just one square to spare all round.
    size = max(shape.height, shape.width) + 2
    squares = Translation((size - shape.height) // 2, (size - shape.width) // 2).squares(shape)
    return CompleteTask("add-one", size, squares, ways=ways_to_add(squares))


def _halves(size: int, *halves: tuple[tuple[int, int], int]) -> list[tuple[Any, ...]]:
    return [(_half, direction, count, size) for direction, count in halves]


_V, _H = VERTICAL, HORIZONTAL
_TWO_MIRRORS = (_quarter,)
_DIAGONALS = [
    (_diagonal_half, FALLING, 5),
    (_diagonal_half, RISING, 6),
    (_diagonal_half, FALLING, 7),
]
_GAPPED = [(_with_gaps, direction) for direction in (_V, _H, FALLING, RISING)]
_HALF_TURNS = [(_turning, 2, count) for count in (4, 4, 5, 5, 6, 6, 7, 7)]
_QUARTER_TURN = (_turning, 1, 5)
_ONE_WAY, _SEVERAL_WAYS = (_lacking_a_square, False), (_lacking_a_square, True)
_MIRROR_STEPS: dict[int, Sequence[Any]] = {
    1: [
        *_halves(
            _SMALL_GRID, (_V, 4), (_V, 5), (_V, 7), (_V, 8), (_H, 4), (_H, 5), (_H, 7), (_H, 8)
        ),
        _TWO_MIRRORS,
    ],
    2: [*_halves(_GRID, (_H, 8)), *_GAPPED[:2], *[_TWO_MIRRORS] * 2, *_DIAGONALS, _ONE_WAY],
    3: [_GAPPED[1], _TWO_MIRRORS, *_DIAGONALS, *_GAPPED[2:], _ONE_WAY, _SEVERAL_WAYS],
}
"""For each task, the function that offers it, and that function's settings."""
_TURN_STEPS = {
    1: [*_HALF_TURNS, _QUARTER_TURN],
    2: [*_HALF_TURNS[1:-1], *[_QUARTER_TURN] * 3],
    3: [*_HALF_TURNS[3:], *[_QUARTER_TURN] * 4],
}
_MIXED_STEPS = [
    _TWO_MIRRORS,
    _DIAGONALS[-1],
    *_HALF_TURNS[::2],
    *[_QUARTER_TURN] * 2,
    _SEVERAL_WAYS,
]

_EXAMPLES = {
    1: task_of("mirror", 4, ((0, 1), (1, 1), (2, 0), (2, 1)), Reflection((2, 2), VERTICAL)),
    2: task_of("diagonal", 4, ((1, 0), (1, 1), (1, 2), (0, 0)), Reflection((2, 2), RISING)),
    3: task_of("half-turn", 4, ((0, 0), (1, 0), (1, 1), (1, 2)), Rotation(2, (2, 2))),
}
"""They are on a smaller grid than any task, with a shape that no such task has."""
_PROMPTS = {"mirror": "example-1", "add-one": "task.crosses"}
_MISTAKES = {
    1: ("copied", "distance", "upside-down"),
    2: ("copied", "upright", "one-side", "too-many"),
    3: ("mirrored", "z", "stopped", "too-many"),
}
_FOLLOWED = {1: (2, 0), 2: (1, 0), 3: (0, 0)}
"""The square of each example that its steps call A."""


class Worksheet(Handout[CompleteTask]):
    """Level 2 adds diagonals, two mirrors and gaps; level 3 has turns, and one square to add."""

    ages = (6, 13)
    curriculum = (statements.SYMMETRIC,)
    usual_sizes: ClassVar = {1: 6, 2: 7, 3: 7}
    own_options: ClassVar[Options] = (HandoutOptions.moves, HandoutOptions.infants)
    steps: ClassVar = _MIRROR_STEPS
    most_tasks = 15
    class_key_height = 26
    usual_cards: ClassVar = {1: Cards(3, 59, grow=0.15), 2: Cards(3, 66), 3: Cards(3, 66)}
    large_cards = Cards(2, 66, shrink=0.08, grow=0.1)

    @property
    def _topic(self) -> int:
        """1 is one vertical or horizontal mirror, 2 is any mirrors, and 3 has turns."""
        moves = self.options.moves
        if self.for_infants:
            return 1
        turns = "rotate" in moves and (self.level == 3 or "reflect" not in moves)
        return 3 if turns else min(self.level, 2)

    def usual_steps(self) -> Sequence[Any]:
        if self._topic < 3:
            return super().usual_steps()
        return _MIXED_STEPS if "reflect" in self.options.moves else _TURN_STEPS[self.level]

    def task(self, random: Random, step: Any, earlier: Sequence[CompleteTask]) -> CompleteTask:
        offer, *settings = step
        task: CompleteTask | None = None
        if offer is _half and earlier:
            direction, count, size = settings
            offers = (
                _half(random, direction, count, size, earlier[-1]) for _ in range(_TRIES_TO_GROW)
            )
            task = next(filter(None, offers), None)
        while task is None:
            task = offer(random, *settings)
        return task

    def likeness(self, task: CompleteTask) -> Hashable:
        return Polyomino(task.squares + task.added).canonical()

    def wording(self) -> Wording:
        rule = self.phrase("rule-turns" if self._topic == 3 else f"rule-{self._topic}")
        legend = self.phrase("legend-ways" if self.level > 1 else "legend")
        return Wording(self.phrase(f"do-{self._topic}"), rule, legend)

    def wording_alone(self, task: CompleteTask) -> Wording:
        do = self._prompt(task) if task.ways or self._topic == 1 else self.phrase("do-one")
        legend = self.phrase("legend-ways" if task.ways else "legend")
        return self.wording()._replace(do=do, legend=legend)

    def draw_task(self, canvas: Canvas, room: Box, card: Card[CompleteTask]) -> None:
        task, index, tasks = card
        if self._topic > 1 or task.sort != "mirror":
            others = (self._prompt(other) for other in tasks if not other.ways)
            room = caption(canvas, room, self._prompt(task), others)
        else:
            room = parts.below(room, room.y + 3)
        grid = SquaredGrid(canvas, room.inset(1.2), task.size, task.size)
        canvas.put(grid.ruling(), *grid.shape(task.squares, index), *_symmetry(grid, task))
        canvas.answer(*_answer(grid, task))

    def _prompt(self, task: CompleteTask) -> Phrase:
        return self.phrase(_PROMPTS.get(task.sort, f"task.{task.sort}"))

    def questions(self, tasks: Sequence[CompleteTask]) -> list[Question]:
        if self._topic > 1:
            return []
        return [Question(self.phrase("question"), self.phrase("question.answer"), lines=1)]

    def example(self, tasks: Sequence[CompleteTask]) -> Example:
        return self.worded_example(f"example-{self._topic}", partial(_draw_example, self._topic), 3)

    def terms(self) -> list[terms.Term]:
        if self._topic == 3:
            return [terms.ROTATION, terms.CENTRE_OF_ROTATION, terms.LINE_OF_SYMMETRY]
        diagonal = [terms.DIAGONAL] if self._topic == 2 else []
        return [terms.LINE_OF_SYMMETRY, terms.REFLECTION, *diagonal, terms.congruent(self.level)]

    def mistakes(self) -> Sequence[str]:
        return _MISTAKES[self._topic]

    def draw_small(self, canvas: Canvas, box: Box, task: CompleteTask, index: int) -> None:
        grid = SquaredGrid(canvas, box.inset(1, 0), task.size, task.size)
        canvas.put(grid.ruling(), *grid.shape(task.squares, index), *_answer(grid, task))

    def short_answer(self, task: CompleteTask) -> list[Phrase]:
        if task.ways:
            return [self.phrase("short-ways", n=len(task.ways))]
        return [self.phrase("short-added", n=len(task.added))]


class Infants(ForInfants[CompleteTask], Worksheet):
    """Half a figure of true size, on which the pupil can lay a piece and flip it over the line."""

    steps: ClassVar = {
        1: _halves(_INFANTS_GRID, (_V, 2), (_V, 3), (_V, 4), (_H, 3)),
        2: _halves(_INFANTS_GRID, (_V, 3), (_V, 4), (_H, 3), (_H, 4)),
        3: _halves(_INFANTS_GRID, (_V, 4), (_V, 5), (_H, 4), (_H, 6)),
    }
    most_tasks = 6

    def likeness(self, task: CompleteTask) -> Hashable:
        return Polyomino(task.squares + task.added), task.symmetry

    def draw_task(self, canvas: Canvas, room: Box, card: Card[CompleteTask]) -> None:
        task, index, _ = card
        room = parts.below(room, room.y + 4)
        length = min(task.size * canvas.true_length(SQUARE), room.width, room.height)
        grid = SquaredGrid(canvas, around(room.centre, length, length), task.size, task.size)
        canvas.put(grid.ruling(), *grid.shape(task.squares, index), *_symmetry(grid, task))
        canvas.answer(*_answer(grid, task))

    def example(self, tasks: Sequence[CompleteTask]) -> Example:
        return self.in_simple_words(super().example(tasks))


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


def _draw_example(topic: int, canvas: Canvas, box: Box) -> None:
    """Draw the finished figure, in which one square and its image are named."""
    task, square, dark = _EXAMPLES[topic], _FOLLOWED[topic], canvas.ink.dark
    grid = SquaredGrid(canvas, box.inset(2), task.size, task.size)
    [image] = task.symmetry[0].squares([square])
    canvas.put(grid.ruling(), *grid.dashed(task.added, dark), *grid.shape(task.squares, 2))
    canvas.put(*_symmetry(grid, task), grid.letter("A", square), grid.letter("B", image))
