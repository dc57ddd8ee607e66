"""The tasks of `transform`: what each level asks, and where its shapes may lie."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import Literal, NamedTuple

from sc_print.prints.worksheets.picking import add_least_used
from sc_print.prints.worksheets.squared import corners_of, outer_corners
from sc_print.shapes import Polyomino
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

Asked = Literal["image", "move", "mirror", "centre"]
_TRIES, _PICKY_TRIES = 20_000, 3_000
"""After the picky tries, any one move of the right type will do: some decks leave no choice."""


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


PLANES = {1: Plane(8, 8), 2: Plane(7, 12, (7, 0)), 3: Plane(10, 16, (5, 8))}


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


class Step(NamedTuple):
    """A place on the sheet: what is asked there, and the sort of each move.

    A step that `keeps` has the shape of the task before, in the same place and with the same
    centre, so that only the move changes. `later` are the sorts of the steps that keep its own.
    """

    asked: Asked
    sorts: tuple[str, ...]
    keeps: bool = False
    later: tuple[str, ...] = ()


# A sort is one of `--moves`, narrowed by more words; see `_offers`. `any` is a move to choose.
_FIRST_SORTS = {
    "translate": ("translate", "translate", "translate"),
    "reflect": ("reflect vertical", "reflect vertical", "reflect diagonal"),
    "rotate": ("rotate half", "rotate quarter", "rotate quarter origin"),
}
"""What a sheet of several moves starts with, at levels 1 to 3."""


def _draw(*sorts: str) -> list[Step]:
    """Return steps that each draw an image of one and the same shape."""
    first, *later = sorts
    kept = (Step("image", (sort,), keeps=True) for sort in later)
    return [Step("image", (first,), later=tuple(later)), *kept]


def _ask(asked: Asked, *sorts: str) -> Step:
    return Step(asked, sorts)


_ONE_MOVE = {
    ("translate", 1): [
        *_draw("translate across", "translate up-or-down", "translate"),
        *_draw("translate", "translate", "translate"),
        _ask("move", "translate across"),
        _ask("move", "translate up-or-down"),
        _ask("move", "translate"),
    ],
    ("translate", 2): [
        *_draw("translate across", "translate", "translate"),
        *[_ask("move", "translate")] * 2,
        _ask("image", "translate", "translate"),
    ],
    ("translate", 3): [
        *_draw("translate", "translate", "translate"),
        *[_ask("move", "translate")] * 2,
        _ask("image", "translate", "translate"),
    ],
    ("reflect", 1): [
        *_draw("reflect vertical touching", "reflect vertical"),
        *_draw("reflect horizontal touching", "reflect horizontal"),
        *_draw("reflect vertical", "reflect horizontal"),
        _ask("mirror", "reflect vertical"),
        _ask("mirror", "reflect horizontal"),
        _ask("image", "reflect diagonal"),
    ],
    ("reflect", 2): [
        *_draw("reflect vertical touching", "reflect vertical", "reflect horizontal"),
        _ask("move", "reflect vertical"),
        _ask("move", "reflect horizontal"),
        _ask("image", "reflect diagonal"),
    ],
    ("reflect", 3): [
        *_draw("reflect vertical touching", "reflect vertical axis", "reflect horizontal axis"),
        _ask("move", "reflect"),
        _ask("image", "reflect diagonal"),
        _ask("move", "reflect diagonal"),
    ],
    ("rotate", 1): [
        *_draw("rotate half", "rotate clockwise", "rotate anticlockwise"),
        *_draw("rotate half", "rotate anticlockwise", "rotate clockwise"),
        *_draw("rotate quarter"),
        _ask("centre", "rotate half"),
        _ask("centre", "rotate quarter"),
    ],
    ("rotate", 2): [
        *_draw("rotate half", "rotate clockwise", "rotate anticlockwise"),
        *_draw("rotate quarter apart"),
        _ask("move", "rotate quarter"),
        _ask("centre", "rotate quarter apart"),
    ],
    ("rotate", 3): [
        *_draw("rotate half origin", "rotate quarter origin"),
        *_draw("rotate half apart", "rotate quarter apart"),
        _ask("centre", "rotate quarter apart"),
        _ask("move", "rotate quarter apart"),
    ],
}


def steps_of(level: int, moves: Sequence[str]) -> list[Step]:
    """Return a sheet's steps. With several moves, half or more ask which one was made."""
    if len(moves) == 1:
        return _ONE_MOVE[moves[0], level]
    drawn = [sorts[level - 1] for move, sorts in _FIRST_SORTS.items() if move in moves]
    if level == 1:
        hardest = "reflect diagonal" if "reflect" in moves else "rotate quarter apart"
        return [*_draw(*drawn), *[_ask("move", "any")] * (8 - len(drawn)), _ask("move", hardest)]
    first = "translate" if "translate" in moves else "reflect vertical"
    challenge = _ask("image", first, "reflect axis" if level == 3 else "reflect")
    if "rotate" in moves and len(moves) == 2:
        challenge = _ask("image", first, drawn[-1])
    return [*_draw(*drawn[-2:]), *[_ask("move", "any")] * 3, challenge]


def example_task(plane: Plane, name: str, squares: Squares) -> TransformTask:
    """Return the worked example of this name, for a shape whose top right corner is (1, 3)."""
    asked: dict[str, Asked] = {"centre": "centre", "choose": "move"}
    return task_of(plane, asked.get(name, "image"), squares, (1, 3), [_example_moves(plane)[name]])


def _example_moves(plane: Plane) -> dict[str, GridMove]:
    return {
        "reflect": Reflection((0, plane.point(4, 0)[1]), VERTICAL),
        "translate": Translation(1, 4),
        "rotate": Rotation(1, plane.point(3, 1)),
        "choose": Rotation(1, plane.point(3, 1)),
        "centre": Rotation(1, plane.point(4, 1)),
    }


def _name_of(move: GridMove) -> str:
    """Return what `--moves` calls a move."""
    return next(iter(move.json()))


class _Start(NamedTuple):
    """A shape where it lies, its corner A, and the centre of its rotations if that is settled."""

    squares: Squares
    corner: GridPoint
    centre: GridPoint | None = None


def make_task(
    random: Random,
    plane: Plane,
    step: Step,
    moves: Sequence[str],
    shapes: Sequence[Polyomino],
    earlier: Sequence[TransformTask],
) -> TransformTask:
    """Make a step's task with one of these shapes, which have no symmetry."""
    if step.sorts == ("any",):
        found = [_name_of(task.moves[0]) for task in earlier if task.asked != "image"]
        step = step._replace(sorts=(min(random.sample(moves, len(moves)), key=found.count),))
    taken = _taken(plane, step, earlier)
    if step.keeps and earlier:
        start = _start_of(earlier[-1])
        made = [task.moves[0] for task in earlier if task.images[0] == start.squares]
        if task := _fitting(random, plane, step, start, [*taken, *made]):
            return task
    used = [Polyomino(task.images[0]).canonical() for task in earlier]
    # A deck's large shapes seldom suit a step, and each try is slow.
    picky = _PICKY_TRIES if min(map(len, shapes)) <= 6 else _PICKY_TRIES // 50
    for attempt in range(_TRIES):
        if attempt == picky:
            step, taken = Step(step.asked, (step.sorts[-1].split()[0],)), []
        shape = random.choice(shapes) if attempt > 50 else add_least_used(random, shapes, [*used])
        drawing = random.choice(shape.orientations())
        top = random.randint(0, plane.rows - drawing.height)
        left = random.randint(0, plane.columns - drawing.width)
        squares = Translation(top, left).squares(drawing)
        if not plane.holds(squares):
            continue
        start = _Start(squares, random.choice(list(outer_corners(squares))))
        task = _fitting(random, plane, step, start, taken)
        later = (Step("image", (sort,)) for sort in step.later)
        if task and all(_fitting(random, plane, s, _start_of(task), task.moves) for s in later):
            return task
    raise AssertionError(f"{shapes} have no place on the grid for {step}")


def _start_of(task: TransformTask) -> _Start:
    move = task.moves[0]
    return _Start(
        task.images[0], task.corners[0], move.about if isinstance(move, Rotation) else None
    )


def _taken(plane: Plane, step: Step, earlier: Sequence[TransformTask]) -> list[GridMove]:
    """Return the moves to avoid: a translation, or one with coordinates to find, comes once."""
    shown = [*_example_moves(plane).values(), *(move for task in earlier for move in task.moves)]
    if step.asked != "image" and plane.origin:
        row, column = plane.point(0, 0)
        return [*shown, Reflection((0, column), VERTICAL), Reflection((row, 0), HORIZONTAL)]
    found = [task.moves[0] for task in earlier if task.asked != "image" and plane.origin]
    return [*found, *(move for move in shown if isinstance(move, Translation))]


def _fitting(
    random: Random, plane: Plane, step: Step, start: _Start, taken: Sequence[GridMove]
) -> TransformTask | None:
    """Make the step's task from this start, if there are moves for it that are not `taken`."""
    task = task_of(plane, step.asked, start.squares, start.corner, [])
    for sort in step.sorts:
        offers = list(_offers(plane, sort.split(), task.images[-1], start.centre))
        random.shuffle(offers)
        fresh = (
            move
            for move in offers
            if plane.holds(move.squares(task.images[-1])) and move not in (*taken, *task.moves)
        )
        tried = (task_of(plane, step.asked, *start[:2], [*task.moves, move]) for move in fresh)
        if not (longer := next(filter(_is_clear, tried), None)):
            return None
        task = longer
    return task


def _offers(
    plane: Plane, sort: Sequence[str], squares: Squares, centre: GridPoint | None
) -> Iterator[GridMove]:
    """Yield the moves of a sort, which is given as its words."""
    if "translate" in sort:
        reach = range(-7, 8) if plane.origin else range(-5, 6)
        downs, rights = ([0] if word in sort else reach for word in ("across", "up-or-down"))
        for down, right in product(downs, rights):
            # With equal steps, a pupil who swaps them would be right.
            if abs(down) != abs(right) and (len(sort) > 1 or down * right):
                yield Translation(down, right)
    elif "reflect" in sort:
        corners = corners_of(squares)
        for line in _mirror_lines(plane, sort):
            sides = [line.side(corner) for corner in corners]
            if min(sides) * max(sides) >= 0 and (0 in sides) == ("touching" in sort):
                yield line
    else:
        named = {"half": [2], "clockwise": [1], "anticlockwise": [3], "quarter": [1, 3]}
        turns = next((named[word] for word in sort if word in named), [1, 2, 3])
        centres = _centres(plane, sort, squares)
        for count, about in product(turns, [centre] if centre in centres else centres):
            yield Rotation(count, about)


def _mirror_lines(plane: Plane, sort: Sequence[str]) -> list[Reflection]:
    row, column = plane.point(0, 0)
    if "diagonal" in sort:
        ways = (RISING, FALLING) if plane.four_quadrants else (RISING,)
        return [Reflection((row, column), way) for way in ways]
    # A line has one way to be written, so that equal lines compare equal.
    columns = [column] if "axis" in sort else range(1, plane.columns)
    rows = [row] if "axis" in sort else range(1, plane.rows)
    vertical = [Reflection((0, n), VERTICAL) for n in columns if "horizontal" not in sort]
    return [*vertical, *(Reflection((n, 0), HORIZONTAL) for n in rows if "vertical" not in sort)]


def _centres(plane: Plane, sort: Sequence[str], squares: Squares) -> list[GridPoint]:
    """Return the origin, the points near the shape but `apart` from it, or its outer corners."""
    if "origin" in sort:
        return [plane.point(0, 0)]
    points = list(outer_corners(squares))
    if "apart" in sort or plane.four_quadrants:
        near = neighbours(neighbours(squares))
        points = sorted(corners_of(near).keys() - corners_of(squares).keys())
        points = [(r, c) for r, c in points if 0 < r < plane.rows and 0 < c < plane.columns]
    return [point for point in points if plane.shows_a_swap(point)]


def _is_clear(task: TransformTask) -> bool:
    """Tell whether the last move ends in a free place, and shows up the usual mistakes."""
    plane, move, (*before, image) = task.plane, task.moves[-1], task.images
    earlier = [square for shape in before for square in shape]
    if not set(earlier).isdisjoint(image):
        return False
    # Shapes may touch only where a mirror line or a centre on the shape makes them.
    still = [point for point in corners_of(before[-1]) if move.point(point) == point]
    if not still and not set(neighbours(earlier)).isdisjoint(image):
        return False
    if len(set(task.corners)) < len(task.corners) or not all(map(plane.shows_a_swap, task.corners)):
        return False
    if isinstance(move, Reflection):
        # A corner halfway across the shape would land in the right place after a mere slide.
        sides = [move.side(point) for point in corners_of(before[-1])]
        if 2 * move.side(task.corners[-2]) == min(sides) + max(sides):
            return False
        if len({move.side((row + 0.5, column + 0.5)) > 0 for row, column in earlier}) > 1:
            return False
    # Each corner's letter needs a free place of its own, just outside the shape.
    letters = {at: outer_corners(s)[at] for s, at in zip(task.images, task.corners, strict=True)}
    places = set(letters.values())
    # A′ is wider than a small square, and must not reach the numbers of the y-axis.
    reached = {c + 1 if c == at[1] else c - 1 for at, (_, c) in list(letters.items())[1:]}
    if plane.origin and plane.origin[1] - 1 in reached:
        return False
    if isinstance(move, Rotation) and move.about in corners_of(places):
        return False
    free = places.isdisjoint([*earlier, *image]) and plane.holds(tuple(places))
    return free and len(places) == len(task.corners)
