"""Moves and points, put into words."""

from sc_print.locale import Phrase, with_minus
from sc_print.prints.worksheets import terms
from sc_print.prints.worksheets.kinds.transform.tasks import Plane, TransformTask
from sc_print.shapes import grid_moves
from sc_print.shapes.grid_moves import GridMove, GridPoint, Reflection, Rotation, Translation

CORNER_NAMES = ("A", "A′", "A″")
"""The marked corner, and its image after each move."""
_TURNS = {1: "clockwise", 2: "half", 3: "anticlockwise"}
_MIRRORS = {grid_moves.VERTICAL: "reflect-vertical", grid_moves.HORIZONTAL: "reflect-horizontal"}


def phrase(key: str, /, **values: object) -> Phrase:
    """Return the catalogue entry `handout.transform.<key>`."""
    return Phrase(f"handout.transform.{key}", **values)


def prompt(task: TransformTask) -> Phrase:
    """Return what stands on a task's card."""
    if task.asked == "move":
        return phrase("describe")
    if task.asked != "image":
        return phrase(f"find-{task.asked}")
    first, *more = (_instruction(task.plane, move) for move in task.moves)
    return phrase("two-moves", first=first, second=more[0]) if more else first


def description(plane: Plane, move: GridMove) -> Phrase:
    """Return a move in full, as the key gives it. A turn is given in both directions."""
    if isinstance(move, Rotation):
        centre = _point(plane, move.about) if plane.origin else "C"
        return phrase(f"described.{_TURNS[move.turns]}", centre=centre)
    if isinstance(move, Reflection):
        return phrase("described.reflect", line=_equation(plane, move))
    assert isinstance(move, Translation)
    return phrase("described.translate", **_steps(move))


def short_answer(task: TransformTask) -> list[Phrase | str]:
    """Return the answer in a line or two, for the class key and the slides."""
    if task.asked != "move":
        return [named_answer(task)] if task.plane.origin else []
    return _in_short(task.plane, task.moves[0])


def _in_short(plane: Plane, move: GridMove) -> list[Phrase | str]:
    if isinstance(move, Translation):
        steps = _steps(move)
        return [terms.TRANSLATION.word, steps.get("step") or phrase("short.steps", **steps)]
    if isinstance(move, Reflection):
        line = [_equation(plane, move)] if plane.origin else []
        return [terms.REFLECTION.word, *line]
    assert isinstance(move, Rotation)
    turn = phrase(f"short.{_TURNS[move.turns]}")
    if plane.origin:
        return [turn, phrase("named-point", name=phrase("centre"), point=_point(plane, move.about))]
    return [terms.ROTATION.word, turn]


def asked_point(task: TransformTask) -> tuple[Phrase | str, GridPoint]:
    """Return the name and the place of the point whose coordinates the pupil writes."""
    if task.asked == "centre" and isinstance(task.moves[0], Rotation):
        return phrase("centre"), task.moves[0].about
    return CORNER_NAMES[len(task.moves)], task.corners[-1]


def named_answer(task: TransformTask) -> Phrase:
    """Return the `asked_point` with its coordinates."""
    name, place = asked_point(task)
    return phrase("named-point", name=name, point=_point(task.plane, place))


def _point(plane: Plane, place: GridPoint) -> Phrase:
    x, y = map(with_minus, plane.coordinates(place))
    return phrase("point", x=x, y=y)


def axis_of(plane: Plane, line: Reflection) -> str | None:
    """Return `x` or `y`, if the line is that axis."""
    if plane.origin is None or line.diagonal or line.side(plane.origin):
        return None
    return "x" if line.direction == grid_moves.HORIZONTAL else "y"


def _instruction(plane: Plane, move: GridMove) -> Phrase:
    if isinstance(move, Translation):
        steps = _steps(move)
        return phrase("translate-straight" if "step" in steps else "translate", **steps)
    if isinstance(move, Rotation):
        if plane.four_quadrants:
            return phrase(f"degrees.{_TURNS[move.turns]}", centre=_point(plane, move.about))
        return phrase(f"rotate.{_TURNS[move.turns]}")
    assert isinstance(move, Reflection)
    if axis := axis_of(plane, move):
        return phrase("reflect-in-axis", axis=axis)
    if plane.four_quadrants:
        return phrase("reflect-in-line", line=_equation(plane, move))
    return phrase(_MIRRORS.get(move.direction, "reflect"))


def _steps(move: Translation) -> dict[str, Phrase]:
    """Return the steps `across` and `down`, or the only `step` of a move along the grid's lines."""
    across = phrase("right" if move.right > 0 else "left", n=abs(move.right))
    down = phrase("down" if move.down > 0 else "up", n=abs(move.down))
    if move.right and move.down:
        return {"across": across, "down": down}
    return {"step": across if move.right else down}


def _equation(plane: Plane, line: Reflection) -> str:
    """Return the equation of a vertical or horizontal line, or of a diagonal through the origin."""
    x, y = map(with_minus, plane.coordinates(line.through))
    if line.diagonal:
        equation = "y = x" if line.direction == grid_moves.RISING else "y = −x"
    else:
        equation = f"y = {y}" if line.direction == grid_moves.HORIZONTAL else f"x = {x}"
    return equation.replace(" ", "\N{NO-BREAK SPACE}")
