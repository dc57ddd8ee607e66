"""The words and pictures that a kind of worksheet supplies, besides its tasks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sc_print.locale import Phrase
from sc_print.page.model import Box
from sc_print.prints.worksheets.canvas import Canvas

Drawing = Callable[[Canvas, Box], None]
"""Draws something on a canvas, to fit a box."""


class Wording(NamedTuple):
    """A sentence that says what to `do`, the `rule` under it, and the `legend` of the key."""

    do: Phrase
    rule: Phrase | None
    legend: Phrase | None = None


class Question(NamedTuple):
    """A question under the tasks, with `lines` to write on.

    If `answer` refers to one version's tasks, `in_general` is one that holds for all.
    """

    asked: Phrase
    answer: Phrase
    lines: int = 2
    in_general: Phrase | None = None

    @property
    def general_answer(self) -> Phrase:
        return self.in_general or self.answer


class Example(NamedTuple):
    """A worked example. Its picture gets from 40 × 32 to 110 × 70 of room."""

    asked: Phrase
    picture: Drawing
    steps: Sequence[Phrase]
    answer: Phrase
