"""Choosing what a sheet asks the pupil to draw."""

from random import Random
from typing import Literal, NamedTuple

from sc_print.prints.worksheets.kinds.construct import building
from sc_print.shapes import Polyomino

Condition = Literal["no-rectangle", "shortest-perimeter", "largest-area", "mirror", "half-turn"]
Reason = Literal["odd", "too-short", "too-long"]
_REASONS: tuple[Reason, ...] = ("odd", "too-short", "too-long")


class DrawingTask(NamedTuple):
    """What a shape must have, and one `shape` that has it, or the `reason` why none can."""

    area: int | None
    perimeter: int | None
    shape: Polyomino | None
    condition: Condition | None = None
    reason: Reason | None = None

    def json(self) -> dict[str, object]:
        answer: dict[str, object] = {"shape": None, "reason": self.reason}
        if self.shape:
            shape = self.shape
            answer = {"shape": str(shape), "area": len(shape), "perimeter": shape.perimeter}
        asked = {"area": self.area, "perimeter": self.perimeter, "condition": self.condition}
        return {**asked, "answer": answer}


def sheet(random: Random, level: int) -> list[DrawingTask]:
    """The tasks of one version. None has an area under 6 or a perimeter of 8, as examples do."""
    return {1: _one_measure, 2: _both_measures, 3: _limits}[level](random)


def _one_measure(random: Random) -> list[DrawingTask]:
    """Three areas and three perimeters. The last of each three must not be a rectangle."""
    conditions: tuple[Condition | None, ...] = (None, None, "no-rectangle")
    tasks = []
    last = random.choice((8, 9, 10, 12, 14))
    areas = sorted(random.sample([area for area in range(6, 14) if area != last], 2))
    for area, condition in zip([*areas, last], conditions, strict=True):
        pairs = [(area, perimeter) for perimeter in building.perimeters(area)[:2]]
        tasks.append(DrawingTask(area, None, _any_of(random, pairs, condition), condition))
    lengths = sorted(random.sample(range(10, 20, 2), 3))
    for length, condition in zip(lengths, conditions, strict=True):
        pairs = [(area, length) for area in range(5, 15) if length in building.perimeters(area)]
        tasks.append(DrawingTask(None, length, _any_of(random, pairs, condition), condition))
    return tasks


def _any_of(random: Random, pairs: list[tuple[int, int]], condition: Condition | None) -> Polyomino:
    """A shape with one of these pairs of area and perimeter."""
    while True:
        shape = building.shape_with(random, *random.choice(pairs))
        if not condition or len(shape) < shape.width * shape.height:
            return shape


def _both_measures(random: Random) -> list[DrawingTask]:
    """Two share an area, two share a perimeter, and one is impossible, though never the first."""
    while True:
        first, *others = random.sample(range(6, 13), 5)
        shared = random.choice(building.perimeters(others[0]))
        pairs = [(first, length) for length in random.sample(building.perimeters(first), 2)]
        pairs += [(others[0], shared), (others[1], shared)]
        pairs.append((others[2], random.choice(building.perimeters(others[2]))))
        if all(area != length and length in building.perimeters(area) for area, length in pairs):
            break
    tasks = [DrawingTask(*pair, building.shape_with(random, *pair)) for pair in pairs]
    random.shuffle(tasks)
    reason = random.choice(_REASONS)
    area = others[3] if reason != "too-short" else random.choice((7, 8, 11))
    tasks.insert(random.randint(1, len(tasks)), _impossible(random, area, reason))
    return tasks


def _limits(random: Random) -> list[DrawingTask]:
    """An extreme, a symmetric shape, and two that are impossible for different reasons."""
    if random.randrange(2):
        area = random.choice((13, 14, 15, 17, 19, 21, 22, 23))
        shape = building.shape_with(random, area, building.shortest_perimeter(area))
        extreme = DrawingTask(area, None, shape, "shortest-perimeter")
    else:
        length = random.choice((14, 18, 20, 22))
        width, height = building.largest_rectangle(length)
        shape = Polyomino("/".join(["X" * width] * height))
        extreme = DrawingTask(None, length, shape, "largest-area")
    mirror = bool(random.randrange(2))
    shape = building.symmetric_shape(random, random.randrange(8, 13), mirror)
    symmetric = DrawingTask(len(shape), shape.perimeter, shape, "mirror" if mirror else "half-turn")
    cases = zip(random.sample((7, 8, 10, 11, 13, 15), 2), random.sample(_REASONS, 2), strict=True)
    return [extreme, symmetric, *(_impossible(random, area, reason) for area, reason in cases)]


def _impossible(random: Random, area: int, reason: Reason) -> DrawingTask:
    """A perimeter that only just fails, and for this one reason."""
    possible = building.perimeters(area)
    odd = random.choice(possible[:-1]) + 1
    perimeter = {"odd": odd, "too-short": possible[0] - 2, "too-long": possible[-1] + 2}[reason]
    return DrawingTask(area, perimeter, None, reason=reason)
