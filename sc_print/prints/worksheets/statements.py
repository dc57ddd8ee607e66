"""The statements of three curricula that worksheets serve. A kind may also make its own.

The Czech codes are those of the RVP ZV before its revision of 2025. England's statements have
years and no codes.
"""

from dataclasses import dataclass, replace
from typing import Self

from sc_print.options.teaching import LEVELS

CURRICULA = ("us", "england", "czech")
PARTLY = "~"
"""Stands before a code or a statement that is met only in part."""


@dataclass(frozen=True)
class Statement:
    """The catalogue has its gist as `lessons.curriculum.<name>`. `codes` follow `CURRICULA`.

    A kind meets it at these `levels` and, if there are `moves`, only when it may use one of them.
    """

    name: str
    codes: tuple[str, str, str]
    partly: bool = False
    levels: tuple[int, ...] = LEVELS
    moves: tuple[str, ...] = ()

    def only(
        self, partly: bool = False, levels: tuple[int, ...] = LEVELS, moves: tuple[str, ...] = ()
    ) -> Self:
        """Return the statement as met in part, or at some levels, or with some moves."""
        return replace(self, partly=partly, levels=levels, moves=moves)


COUNT = Statement("count", ("3.MD.C.5–6", "Y4", "M-5-3-04"))
MULTIPLY = Statement("multiply", ("3.MD.C.7, 4.MD.A.3", "Y5, KS3", "M-9-3-04"))
RULER = Statement("ruler", ("", "Y2–3", "M-3-3-02"))
PERIMETER = Statement("perimeter", ("3.MD.D.8", "Y3–5", "M-5-3-02"))
SAME_AREA = Statement("same-area", ("3.MD.D.8", "Y6", ""))
MIRROR_LINES = Statement("mirror-lines", ("4.G.A.3", "Y2, Y4", "M-3-3-03, M-5-3-05"))
SYMMETRIC = Statement("symmetric", ("", "Y4, KS3", "M-5-3-05"))
COORDINATES = Statement("coordinates", ("5.G.A.1, ~5.G.A.2", "Y4, Y6", ""))
REFLECT = Statement("reflect", ("8.G.A.1, ~8.G.A.3", "Y4–6, KS3", "~M-9-3-08"))
TURN = Statement("turn", ("8.G.A.1–2", "~Y2–3, KS3", "~M-9-3-08"))
FIRST_TURNS = Statement("turn", ("", "~Y2–3", ""))
NETS = Statement("nets", ("~6.G.A.4", "Y6", "~M-9-3-11"))
SCALE = Statement("scale", ("~7.G.A.1", "Y6, KS3", ""))
PUZZLES = Statement("puzzles", ("", "", "~M-3-3-01, M-5-4-01"))

ORDER = (
    *(COUNT, MULTIPLY, RULER, PERIMETER, SAME_AREA, MIRROR_LINES, SYMMETRIC),
    *(COORDINATES, REFLECT, TURN, FIRST_TURNS, NETS, SCALE, PUZZLES),
)
"""The order in which a lesson lists them. A kind's own statements come last."""
