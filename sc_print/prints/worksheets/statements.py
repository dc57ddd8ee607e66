"""The statements of three curricula that worksheets serve. A kind may also make its own.

The Czech codes are those of the RVP ZV before its revision of 2025. England's statements have
years and no codes.
"""

import re
from dataclasses import dataclass, replace
from typing import Self

from sc_print.options.teaching import LEVELS

CURRICULA = ("us", "england", "czech")
PARTLY = "~"
"""Stands before a code or a statement that is met only in part."""
_STAGES = {"KS3": range(12, 15), "M-3": range(6, 9), "M-5": range(9, 12), "M-9": range(12, 16)}
"""The ages of stages that last several years. Eleven counts as the end of primary school."""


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

    def codes_for(self, curriculum: str, ages: range | None) -> list[str]:
        """Return its codes in one of the `CURRICULA` that are taught at any of these ages."""
        codes = filter(None, self.codes[CURRICULA.index(curriculum)].split(", "))
        return [code for code in codes if ages is None or set(ages) & set(_ages_of(code) or ages)]


def _ages_of(code: str) -> range | None:
    """Return the ages of the school year or stage that a code names, if it names one."""
    code = code.removeprefix(PARTLY)
    if grade := re.match(r"([K\d])\.", code):
        first = 5 + int(grade[1].replace("K", "0"))
        return range(first, first + 2)
    if year := re.fullmatch(r"Y(\d)", code):
        return range(4 + int(year[1]), 6 + int(year[1]))
    return _STAGES.get(code[:3])


COMPOSE = Statement("compose", ("K.G.B.6, 1.G.A.2", "Y1", "~M-3-3-01"))
COUNT = Statement("count", ("3.MD.C.5–6", "Y4", "M-5-3-04"))
MULTIPLY = Statement("multiply", ("3.MD.C.7, 4.MD.A.3", "Y5, KS3", "M-9-3-04"))
RULER = Statement("ruler", ("2.MD.A.1", "Y2, Y3", "M-3-3-02"))
PERIMETER = Statement("perimeter", ("3.MD.D.8", "Y3, Y4, Y5", "M-5-3-02"))
SAME_AREA = Statement("same-area", ("3.MD.D.8", "Y6", ""))
MIRROR_LINES = Statement("mirror-lines", ("4.G.A.3", "Y2, Y4", "M-3-3-03, M-5-3-05"))
SYMMETRIC = Statement("symmetric", ("~4.G.A.3", "~Y2, Y4, KS3", "M-3-3-03, M-5-3-05, M-9-3-08"))
COORDINATES = Statement("coordinates", ("5.G.A.1", "Y4, ~Y6, ~KS3", ""))
FOUR_QUADRANTS = Statement("four-quadrants", ("6.NS.C.6", "Y6, KS3", ""))
TRANSLATE = Statement("translation", ("8.G.A.1, ~8.G.A.3", "Y4, Y5, Y6, KS3", ""))
REFLECT = Statement("reflection", ("8.G.A.1, ~8.G.A.3", "Y5, Y6, KS3", "M-9-3-08"))
ROTATE = Statement("rotation", ("8.G.A.1, ~8.G.A.3", "KS3", "~M-9-3-08"))
TURN = Statement("turn", ("K.G.B.4, 8.G.A.2", "Y1, Y2, KS3", "M-3-3-01"))
NETS = Statement("nets", ("~6.G.A.4", "Y6", "~M-9-3-11"))
SCALE = Statement("scale", ("~7.G.A.1, ~8.G.A.4", "Y6, KS3", ""))
PUZZLES = Statement("puzzles", ("", "", "M-5-4-01"))

ORDER = (
    *(COMPOSE, COUNT, MULTIPLY, RULER, PERIMETER, SAME_AREA, MIRROR_LINES, SYMMETRIC, TRANSLATE),
    *(REFLECT, ROTATE, TURN, COORDINATES, FOUR_QUADRANTS, NETS, SCALE, PUZZLES),
)
"""The order in which a lesson lists them. A kind's own statements come last."""
