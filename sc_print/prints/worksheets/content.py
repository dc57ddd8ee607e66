"""The words and pictures that a kind of worksheet supplies, besides its tasks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sc_print.locale import Phrase
from sc_print.page.model import Box
from sc_print.prints.worksheets.canvas import Canvas

Drawing = Callable[[Canvas, Box], None]
"""Draws something on a canvas, to fit a box."""


class Wording(NamedTuple):
    """The one sentence that says what to `do`, the `rule` under it, and the key's `legend`."""

    do: Phrase
    rule: Phrase
    legend: Phrase | None = None


class SlideWording(NamedTuple):
    """The same for one task on a slide, where the `legend` comes with the answer."""

    do: Phrase
    rule: Phrase | None
    legend: Phrase | None


class Question(NamedTuple):
    """A question under the tasks, with `lines` to write on.

    If `answer` refers to one version's tasks, `in_general` is the answer for the class key.
    """

    asked: Phrase
    answer: Phrase
    lines: int = 2
    in_general: Phrase | None = None


class Example(NamedTuple):
    """A worked example. Its picture gets from 40 × 32 to 110 × 70 of room."""

    asked: Phrase
    picture: Drawing
    steps: Sequence[Phrase]
    answer: Phrase


class Term(NamedTuple):
    """An entry of the word bank. Its words are `handout.word.<name>` and `….<name>.means`.

    The icon is drawn in a box of 15 × 10, and then scaled.
    """

    name: str
    icon: Drawing

    @property
    def word(self) -> Phrase:
        return Phrase(f"handout.word.{self.name}")

    @property
    def meaning(self) -> Phrase:
        return Phrase(f"handout.word.{self.name}.means")


class Mistake(NamedTuple):
    """A wrong answer as the teacher sees it, and what it probably means."""

    seen: Phrase
    means: Phrase
