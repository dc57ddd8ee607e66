"""Choosing shapes for a sheet, and the kinds whose task is just a shape."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from random import Random
from typing import Any, ClassVar, NamedTuple

from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino
from sc_print.shapes.enumeration import polyominoes
from sc_print.shapes.grid_moves import Squares, neighbours

CHALLENGE = "challenge"
"""The last of a kind's steps."""


class ShapeTask(NamedTuple):
    """A shape. A challenge asks something else of it, to do with the squares that are `marked`."""

    shape: Polyomino
    marked: Squares = ()


class ShapeHandout(Handout[ShapeTask]):
    """A kind whose task is one shape: a deck's, or else one from the pools of its step.

    Where it can be, a shape is the one before it with one square added, moved or taken away.
    """

    most_rows: ClassVar[int] = 4
    """How high a shape may be shown. A deck's shape that is higher lies on its side."""

    @abstractmethod
    def all_shapes(self) -> Sequence[Polyomino]:
        """Return every shape that a sheet without a deck may have."""

    @abstractmethod
    def pools(self, random: Random, step: Any, used: list[Polyomino]) -> list[Sequence[Polyomino]]:
        """Return the shapes for a step: the best, and then those that will do if all are used."""

    @abstractmethod
    def marked(self, shape: Polyomino) -> Squares:
        """Return the squares of the challenge about this shape; none if it cannot have one."""

    def drawings(self, shape: Polyomino, step: Any) -> Sequence[Polyomino]:
        """Return the ways in which a shape may lie."""
        return low_orientations(shape, self.most_rows) or low_orientations(shape)

    def task_limit(self) -> int:
        return min(self.most_tasks, len(self.deck_shapes) or len(self.all_shapes()) + 1)

    def likeness(self, task: ShapeTask) -> Hashable:
        return task.shape.canonical(), bool(task.marked)

    def tasks(self, random: Random) -> Sequence[ShapeTask]:
        tasks = super().tasks(random)
        if not self.deck_shapes or len(tasks) == 1:
            return tasks
        shapes = sorted((task.shape for task in tasks), key=lambda s: (len(s), s.perimeter))
        last = next(filter(self.marked, reversed(shapes)), shapes[-1])
        shapes.remove(last)
        return [*map(ShapeTask, shapes), ShapeTask(last, self.marked(last))]

    def task(self, random: Random, step: Any, earlier: Sequence[ShapeTask]) -> ShapeTask:
        used = [task.shape for task in earlier]
        if self.deck_shapes:
            deck = [shape.canonical() for shape in self.deck_shapes]
            shape = add_least_used(random, deck, [shape.canonical() for shape in used])
            return ShapeTask(random.choice(self.drawings(shape, None)))
        pools = [*self.pools(random, step, used), self.all_shapes()]
        taken = {way for shape in used for way in shape.orientations()}
        if step == CHALLENGE:
            ordered = (sorted(shuffled(random, pool), key=taken.__contains__) for pool in pools)
            offered = (shape for pool in ordered for shape in pool if self.marked(shape))
            shape = random.choice(self.drawings(next(offered), step))
            return ShapeTask(shape, self.marked(shape))
        unused = next(filter(None, ([s for s in pool if s not in taken] for pool in pools)), used)
        wanted, sizes = set(unused), set(map(len, unused))
        for shape in shuffled(random, one_change(earlier[-1].shape) if earlier else []):
            suits = len(shape) in sizes and not wanted.isdisjoint(shape.orientations())
            if suits and shape in self.drawings(shape, step):
                return ShapeTask(shape)
        return ShapeTask(random.choice(self.drawings(random.choice(unused), step)))


def shuffled(random: Random, shapes: Sequence[Polyomino]) -> list[Polyomino]:
    """Return the shapes in a random order."""
    return random.sample(shapes, len(shapes))


def yes_or_no(random: Random, earlier: Iterable[bool]) -> bool:
    """Pick a task's answer at random, but keep either answer from getting more than two ahead."""
    lead = sum(1 if answer else -1 for answer in earlier)
    return lead < 0 if abs(lead) >= 2 else random.random() < 0.5


@cache
def one_change(shape: Polyomino) -> list[Polyomino]:
    """Return the shapes, loose ones too, that adding, taking away or moving one square makes."""
    fewer = [[square for square in shape if square != gone] for gone in shape if len(shape) > 1]
    more = [[*some, new] for some in (shape.cells, *fewer) for new in neighbours(some)]
    return [other for other in dict.fromkeys(map(Polyomino, fewer + more)) if other != shape]


@cache
def shapes_within(size: int, columns: int, rows: int, holes: bool = True) -> list[Polyomino]:
    """Return the shapes of `size` squares that fit a box which is no taller than it is wide."""
    fitting = (s for s in polyominoes(size) if s.width <= columns and s.height <= rows)
    return [shape for shape in fitting if holes or not shape.holes]


def add_least_used(random: Random, pool: Sequence[Polyomino], used: list[Polyomino]) -> Polyomino:
    """Pick a shape of `pool` that is in `used` as seldom as any, add it there, and return it."""
    some = random.sample(pool, min(len(pool), len(used) + 1))
    used.append(min(some, key=used.count))
    return used[-1]


@cache
def low_orientations(shape: Polyomino, rows: int | None = None) -> list[Polyomino]:
    """Return the orientations that are at most `rows` high; by default, those that lie flat."""
    most = rows or min(shape.width, shape.height)
    return [drawing for drawing in shape.orientations() if drawing.height <= most]


def first_unused(candidates: Sequence[str], used: Iterable[Polyomino]) -> Polyomino:
    """Return the first of these drawings that is none of the `used` shapes, turned any way.

    This picks a worked example's shape. If all are used, it is the last, so end the candidates
    with two that only a deck can have.
    """
    shapes, taken = [Polyomino(drawing) for drawing in candidates], set(used)
    return next((s for s in shapes if taken.isdisjoint(s.orientations())), shapes[-1])
