"""Choosing shapes for a sheet."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random

from sc_print.shapes import Polyomino
from sc_print.shapes.enumeration import polyominoes


@cache
def shapes_within(size: int, columns: int, rows: int) -> list[Polyomino]:
    """The shapes of `size` squares that fit a box which is no taller than it is wide."""
    return [s for s in polyominoes(size) if s.width <= columns and s.height <= rows]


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


def shuffled_and_turned(random: Random, shapes: Sequence[Polyomino], rows: int) -> list[Polyomino]:
    """The shapes in a random order, each in a random orientation; a repeat in another one."""
    shown: list[Polyomino] = []
    for shape in random.sample(shapes, len(shapes)):
        add_least_used(random, low_orientations(shape, rows), shown)
    return shown


def from_deck(
    random: Random, shapes: Sequence[Polyomino], count: int, rows: int
) -> list[Polyomino]:
    """Up to `count` of a deck's shapes, each turned at random; on its side if over `rows` high."""
    picked = random.sample(shapes, min(count, len(shapes)))
    return [
        random.choice(low_orientations(shape, rows) or low_orientations(shape)) for shape in picked
    ]


def first_unused(candidates: Sequence[str], used: Iterable[Polyomino]) -> Polyomino:
    """The first of these drawings that is none of the `used` shapes, however they are turned.

    This picks a worked example's shape. If all are used, it is the last, so end the candidates
    with two that only a deck can have.
    """
    shapes, taken = [Polyomino(drawing) for drawing in candidates], set(used)
    return next((s for s in shapes if taken.isdisjoint(s.orientations())), shapes[-1])
