"""The tasks of `transform`: what each level asks, and where its shapes may lie."""

from collections.abc import Sequence
from itertools import pairwise, product
from random import Random
from typing import Literal, NamedTuple

from sc_print.prints.worksheets.picking import add_least_used
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.grid_moves import (
    FALLING,
    HORIZONTAL,
    RISING,
    VERTICAL,
    GridMove,
    GridPoint,
    Reflection,
    Rotation,
    Squares,
    Translation,
    neighbours,
    squares_json,
)

Asked = Literal["image", "move", "centre"]
_TRIES = 20_000
_PICKY_TRIES = 2_000
"""After so many tries, any mirror line or turn will do: some shapes of a deck leave no choice."""
_MOVES_PER_PLACE = 6


class Plane(NamedTuple):
    """A grid, and the point where its axes cross, if it has any."""

    rows: int
    columns: int
    origin: tuple[int, int] | None = None

    @property
    def four_quadrants(self) -> bool:
        return self.origin is not None and self.origin[1] > 0

    def coordinates(self, point: GridPoint) -> tuple[int, int]:
        """Return a point's x and y. Without axes they count from the bottom left corner."""
        row, column = self.origin or (self.rows, 0)
        return round(point[1] - column), round(row - point[0])

    def point(self, x: int, y: int) -> GridPoint:
        """Return the point that has these coordinates."""
        row, column = self.origin or (self.rows, 0)
        return row - y, column + x

    def holds(self, squares: Squares) -> bool:
        """Tell whether the squares are on the grid, and clear of the numbers along its axes."""
        if not all(0 <= r < self.rows and 0 <= c < self.columns for r, c in squares):
            return False
        row, column = self.point(-1, 0)
        return not any(r == row or c == column for r, c in squares)

    def shows_a_swap(self, point: GridPoint) -> bool:
        """Tell whether a pupil who swaps x and y gets other numbers for this point."""
        x, y = self.coordinates(point)
        return self.origin is None or abs(x) != abs(y)


PLANES = {1: Plane(8, 8), 2: Plane(7, 12, (7, 0)), 3: Plane(12, 12, (6, 6))}


class TransformTask(NamedTuple):
    """A shape and its `moves`.

    `images` and `corners` start with the shape and its corner A, and have one more for each move.
    """

    plane: Plane
    asked: Asked
    moves: tuple[GridMove, ...]
    images: tuple[Squares, ...]
    corners: tuple[GridPoint, ...]

    def json(self) -> dict[str, object]:
        plane = self.plane
        return {
            "squares": squares_json(self.images[0]),
            "moves": [move.json() for move in self.moves],
            "asked": self.asked,
            "grid": [plane.rows, plane.columns],
            "origin": list(plane.origin) if plane.origin else None,
            "corner": list(self.corners[0]),
            "answer": {"squares": squares_json(self.images[-1]), "corner": list(self.corners[-1])},
        }


def task_of(
    plane: Plane, asked: Asked, squares: Squares, corner: GridPoint, moves: Sequence[GridMove]
) -> TransformTask:
    """Return the task in which these moves are made, one after the other."""
    images, corners = [squares], [corner]
    for move in moves:
        images.append(move.squares(images[-1]))
        corners.append(move.point(corners[-1]))
    return TransformTask(plane, asked, tuple(moves), tuple(images), tuple(corners))


_Slot = tuple[Asked, Sequence[str]]
"""A place on the page: what is asked there, and the sort of each move.

A sort is one of `--moves`, or one of the narrower sorts of `_MIRRORS` and `quarter-turn`.
"""


_MIRRORS = {
    "reflect": (VERTICAL, HORIZONTAL),
    "vertical": (VERTICAL,),
    "horizontal": (HORIZONTAL,),
    "axis": (VERTICAL, HORIZONTAL),
    "diagonal": (FALLING, RISING),
}


def _slots(random: Random, level: int, moves: list[str]) -> list[_Slot]:
    """Plan what one version asks. It has only these moves."""
    if level == 1:
        sorts = {
            "reflect": ("vertical", "horizontal", "reflect"),
            "translate": ("translate",) * 3,
            "rotate": ("rotate", "quarter-turn", "quarter-turn"),
        }
        return [("image", [sort]) for move in (moves[0], moves[-1]) for sort in sorts[move]]
    if level == 2:
        drawn = [move.replace("rotate", "quarter-turn") for move in (moves * 3)[:3]]
        return [*(("image", [sort]) for sort in drawn), ("move", [random.choice(moves)])]
    first = "diagonal" if "reflect" in moves else moves[0]
    second = moves[-1].replace("rotate", "quarter-turn")
    third: _Slot = ("centre", ["quarter-turn"])
    if "rotate" not in moves:
        third = ("move", [random.choice(moves)])
    pair = ["translate", random.choice(moves[::2])] if len(moves) == 3 else (moves * 2)[:2]
    both = [move.replace("reflect", "axis") for move in random.sample(pair, 2)]
    return [("image", [first]), ("image", [second]), third, ("image", both)]


def example_moves(plane: Plane) -> dict[str, GridMove]:
    """Return the move of each worked example, as it would be on this plane."""
    return {
        "reflect": Reflection((0, plane.point(4, 0)[1]), VERTICAL),
        "translate": Translation(1, 4),
        "rotate": Rotation(1, plane.point(3, 1)),
        "centre": Rotation(1, plane.point(4, 1)),
    }


def make_tasks(
    random: Random, level: int, moves: list[str], shapes: Sequence[Polyomino]
) -> list[TransformTask]:
    """Make the tasks of one version from these moves and shapes.

    A move that is to be found is no other task's and no worked example's. No two tasks have
    the same translation, and none has an example's translation or rotation.
    """
    plane, used = PLANES[level], list[Polyomino]()
    slots = _slots(random, level, moves)
    planned = [(slot, add_least_used(random, shapes, used)) for slot in slots]
    examples, origin = example_moves(plane).values(), plane.point(0, 0)
    axes = Reflection((0, origin[1]), VERTICAL), Reflection((origin[0], 0), HORIZONTAL)
    to_find = {
        place: _task(random, plane, slot, shape, [*examples, *axes])
        for place, (slot, shape) in enumerate(planned)
        if slot[0] != "image"
    }
    tasks, taken = [], [task.moves[0] for task in to_find.values()]
    taken += [move for move in examples if not isinstance(move, Reflection)]
    for place, (slot, shape) in enumerate(planned):
        tasks.append(to_find.get(place) or _task(random, plane, slot, shape, taken))
        taken += [move for move in tasks[-1].moves if isinstance(move, Translation)]
    return tasks


def _task(
    random: Random, plane: Plane, slot: _Slot, shape: Polyomino, taken: Sequence[GridMove]
) -> TransformTask:
    """Make a task with this shape, which has no symmetry, and with no move that is `taken`."""
    (asked, sorts), orientations = slot, shape.orientations()
    for attempt in range(_TRIES):
        drawing = random.choice(orientations)
        top = random.randint(0, plane.rows - drawing.height)
        left = random.randint(0, plane.columns - drawing.width)
        squares = Translation(top, left).squares(drawing)
        if not plane.holds(squares):
            continue
        images, moves = [squares], list[GridMove]()
        for sort in sorts:
            sort = sort if attempt < _PICKY_TRIES else _widened(sort)
            offers = (_move(random, plane, sort, images[-1]) for _ in range(_MOVES_PER_PLACE))
            move = next((m for m in offers if m not in taken and _suits(plane, m, images)), None)
            if move is None:
                break
            moves.append(move)
            images.append(move.squares(images[-1]))
        else:
            corner = random.choice(list(outer_corners(squares)))
            task = task_of(plane, asked, squares, corner, moves)
            if _corner_suits(task):
                return task
    raise AssertionError(f"{shape} has no place on the grid for {slot}")


def outer_corners(squares: Squares) -> dict[GridPoint, Cell]:
    """Return the points that only one of the squares touches, each with that square."""
    touching = _squares_at_corners(squares)
    return {point: found[0] for point, found in touching.items() if len(found) == 1}


def _squares_at_corners(squares: Squares) -> dict[GridPoint, list[Cell]]:
    touching: dict[GridPoint, list[Cell]] = {}
    for (row, column), down, right in product(squares, (0, 1), (0, 1)):
        touching.setdefault((row + down, column + right), []).append((row, column))
    return touching


def _widened(sort: str) -> str:
    """Return the one of `--moves` that a narrower sort belongs to."""
    return "reflect" if sort in _MIRRORS else sort.replace("quarter-turn", "rotate")


def _move(random: Random, plane: Plane, sort: str, squares: Squares) -> GridMove:
    if sort == "translate":
        down, right = random.sample(range(1, 8 if plane.origin else 6), 2)
        return Translation(down * random.choice((-1, 1)), right * random.choice((-1, 1)))
    row, column = random.randint(1, plane.rows - 1), random.randint(1, plane.columns - 1)
    if sort in _MIRRORS:
        direction = random.choice(_MIRRORS[sort])
        if sort in ("axis", "diagonal"):
            row, column = map(round, plane.point(0, 0))
        # A line has one way to be written, so that equal lines compare equal.
        through = {VERTICAL: (0, column), HORIZONTAL: (row, 0)}.get(direction, (row, column))
        return Reflection(through, direction)
    turns = random.choice((1, 3) if sort == "quarter-turn" else (1, 2, 3))
    if plane.four_quadrants:
        return Rotation(turns, plane.point(random.randint(-3, 3), random.randint(-3, 3)))
    return Rotation(turns, random.choice(list(outer_corners(squares))))


def _suits(plane: Plane, move: GridMove, images: Sequence[Squares]) -> bool:
    """Tell whether the move takes the last of the images to a free place, and is easy to read."""
    squares, image = images[-1], move.squares(images[-1])
    earlier = [square for shape in images for square in shape]
    if not plane.holds(image) or not set(earlier).isdisjoint(image):
        return False
    if isinstance(move, Rotation) and not plane.four_quadrants:
        return plane.shows_a_swap(move.about)
    if not set(neighbours(earlier)).isdisjoint(image):
        return False
    corners = _squares_at_corners(squares)
    if isinstance(move, Reflection):
        sides = [move.side(corner) for corner in corners]
        return min(sides) > 0 or max(sides) < 0
    if isinstance(move, Rotation):
        return plane.shows_a_swap(move.about) and move.about not in corners
    return True


def _corner_suits(task: TransformTask) -> bool:
    """Tell whether corner A has room for its letter, and its image shows up the usual mistakes."""
    move, corner, corners = task.moves[0], task.corners[0], outer_corners(task.images[0])
    if isinstance(move, Rotation) and corners.get(move.about) == corners[corner]:
        return False
    if isinstance(move, Reflection):
        # A corner halfway across the shape would land in the right place after a mere slide.
        sides = [move.side(point) for point in corners]
        if 2 * move.side(corner) == min(sides) + max(sides):
            return False
    if any(first == second for first, second in pairwise(task.moves)):
        return False
    return all(map(task.plane.shows_a_swap, task.corners))
