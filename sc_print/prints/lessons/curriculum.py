"""Which statements of three curricula each kind of worksheet serves.

The Czech codes are those of the RVP ZV before its revision of 2025. England's statements have
years and no codes.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sc_print.options.teaching import LEVELS
from sc_print.prints.lessons.unit import Stack

PARTLY = "~"
CURRICULA = ("us", "england", "czech")


class Statement(NamedTuple):
    """The catalogue has its gist as `lessons.curriculum.<name>`. `codes` follow `CURRICULA`.

    `PARTLY` stands before a code that is met only in part, and before a kind that meets the
    statement only in part. A kind meets it at these `levels`, if it may use one of these `moves`.
    """

    name: str
    codes: tuple[str, str, str]
    kinds: str
    levels: tuple[int, ...] = LEVELS
    moves: tuple[str, ...] = ()


_TURNS = ("8.G.A.1–2", "~Y2–3, KS3", "~M-9-3-08")
_STATEMENTS = (
    Statement("count", ("3.MD.C.5–6", "Y4", "M-5-3-04"), "area-perimeter ~tiling"),
    Statement("multiply", ("3.MD.C.7, 4.MD.A.3", "Y5, KS3", "M-9-3-04"), "measure"),
    Statement("ruler", ("", "Y2–3", "M-3-3-02"), "measure", (1, 2)),
    Statement("perimeter", ("3.MD.D.8", "Y3–5", "M-5-3-02"), "measure ~area-perimeter"),
    Statement("same-area", ("3.MD.D.8", "Y6", ""), "construct area-perimeter"),
    Statement("mirror-lines", ("4.G.A.3", "Y2, Y4", "M-3-3-03, M-5-3-05"), "symmetry"),
    Statement("symmetric", ("", "Y4, KS3", "M-5-3-05"), "complete"),
    Statement("coordinates", ("5.G.A.1, ~5.G.A.2", "Y4, Y6", ""), "transform", (2, 3)),
    Statement(
        "reflect",
        ("8.G.A.1, ~8.G.A.3", "Y4–6, KS3", "~M-9-3-08"),
        "transform",
        moves=("reflect", "translate"),
    ),
    Statement("turn", _TURNS, "transform", (2, 3), ("rotate",)),
    Statement("turn", _TURNS, "~same-or-different", (2, 3)),
    Statement("turn", ("", "~Y2–3", ""), "~same-or-different", (1,)),
    Statement("nets", ("~6.G.A.4", "Y6", "~M-9-3-11"), "nets"),
    Statement("scale", ("~7.G.A.1", "Y6, KS3", ""), "enlarge"),
    Statement("puzzles", ("", "", "~M-3-3-01, M-5-4-01"), "cut-outs tiling find-all"),
)


class Met(NamedTuple):
    """A statement that a lesson serves, wholly or `partly`."""

    name: str
    codes: tuple[str, str, str]
    partly: bool


def statements_met(stacks: Sequence[Stack]) -> list[Met]:
    """The statements that these sheets serve, at the levels and with the moves that they have."""
    met: dict[str, Met] = {}
    for statement in _STATEMENTS:
        names = {stack.sheets.kind.name() for stack in stacks if _applies(statement, stack)}
        listed = statement.kinds.split()
        if names.intersection(listed):
            met[statement.name] = Met(statement.name, statement.codes, partly=False)
        elif any(PARTLY + name in listed for name in names):
            met.setdefault(statement.name, Met(statement.name, statement.codes, partly=True))
    return list(met.values())


def _applies(statement: Statement, stack: Stack) -> bool:
    moves = stack.sheets.options.moves
    if statement.moves and not set(moves).intersection(statement.moves):
        return False
    return any(level in statement.levels for level in stack.sheets.levels)
