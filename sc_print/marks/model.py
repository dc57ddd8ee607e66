"""A week's check with its marks, and the signs that a mark may be written in."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sc_print.plans.model import Plan
from sc_print.roster.model import Pupil

RIGHT, WRONG, ABSENT = "1", "0", "a"
SIGNS = {
    # Wingdings, which teachers use for these, shows ü and þ as ticks, and û and ý as crosses.
    RIGHT: ("1", *"✓✔☑✅√🗸🗹⍻üþ\uf0fc\uf0fe", "TRUE"),
    WRONG: ("0", *"xX×✗✘✕✖❌❎☒☓⨯╳🗙🗴🗵🗶🗷ûý\uf0fb\uf0fd\u0445\u0425", "FALSE"),
    ABSENT: ("a", "A", "\u0430", "\u0410"),
}
"""The ways to write each mark. The escapes from U+0400 on are the Cyrillic look-alikes."""


class Question(NamedTuple):
    """A question of the check: the number of its lesson, and which of that lesson's sheets."""

    lesson: int
    sheet: int
    title: str


class Sitter(NamedTuple):
    """A pupil who is to sit the check, with the `code` of their check and its first `page`."""

    pupil: Pupil
    code: str
    page: int


class Week(NamedTuple):
    """All that it takes to deal a week again.

    `folder` names its usual folder, and `options` are those of `lessons`, with the seed.
    """

    plan: Plan
    folder: str
    options: Mapping[str, object]
    questions: Sequence[Question]
    sitters: Sequence[Sitter]

    @property
    def who_sits(self) -> list[tuple[str, str]]:
        """Each pupil's name and code, sorted. Two weeks that agree in it can share a workbook."""
        return sorted((sitter.pupil.name, sitter.code) for sitter in self.sitters)


class Row(NamedTuple):
    """A pupil's row of the workbook. Each of the `marks` is a key of `SIGNS`, or empty."""

    name: str
    code: str
    marks: Sequence[str]

    @property
    def absent(self) -> bool:
        """Whether the pupil missed the whole check: the row says absent, and nothing else."""
        return set(self.marks) - {""} == {ABSENT}

    @property
    def missed(self) -> list[int]:
        """The indices of the questions that a pupil who sat the check got wrong or was away for."""
        wrong = [index for index, mark in enumerate(self.marks) if mark in (WRONG, ABSENT)]
        return [] if self.absent else wrong
