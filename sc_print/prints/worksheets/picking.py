"""Choosing shapes for a sheet, and the kinds whose task is just a shape."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import ClassVar

from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino
from sc_print.shapes.enumeration import polyominoes


class ShapeHandout(Handout[Polyomino]):
    """A kind whose task is one shape, turned at random: a deck's, or else one that it plans."""

    most_rows: ClassVar[int] = 4
    """How high a shape may be shown. A deck's shape that is higher lies on its side."""

    @abstractmethod
    def planned_shapes(self, random: Random) -> list[Polyomino]:
        """Pick the shapes of a version that has no deck, in any order."""

    def task_count(self) -> int:
        """Return how many of a deck's shapes a version may have."""
        return 9

    def tasks(self, random: Random) -> list[Polyomino]:
        if deck := self.deck_shapes:
            picked = random.sample(deck, min(self.task_count(), len(deck)))
            ways = (low_orientations(s, self.most_rows) or low_orientations(s) for s in picked)
            return [random.choice(some) for some in ways]
        shapes, shown = self.planned_shapes(random), list[Polyomino]()
        for shape in random.sample(shapes, len(shapes)):
            # A shape that comes twice is turned another way.
            add_least_used(random, low_orientations(shape, self.most_rows), shown)
        return shown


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
