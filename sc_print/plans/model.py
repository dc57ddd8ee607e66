"""A plan: lessons in order, each with its worksheets and what the teacher wrote about it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sc_print.deck.model import Deck
from sc_print.messages import NOWHERE, Message, Position

NOTES = ("aim", "bring", "start", "stuck", "quick", "check", "curriculum")
"""The keys of a lesson that hold paragraphs for the teacher."""


class Prompt(NamedTuple):
    """A question to ask the class, and the answer to listen for. See `sketch` for its picture."""

    question: str
    answer: str | None = None
    picture: str | None = None


class Sheet(NamedTuple):
    """One worksheet. `settings` are options of `handout`, as they were typed."""

    kind: str
    settings: Mapping[str, str]
    deck: Deck | None = None
    where: Position = NOWHERE


class Lesson(NamedTuple):
    """One lesson. `notes` has paragraphs by the keys of `NOTES`; the sheets supply the rest."""

    title: str | None
    sheets: Sequence[Sheet]
    notes: Mapping[str, Sequence[str]]
    ask: Sequence[Prompt] = ()
    picture: str | None = None
    """The picture of its starter, which is the first paragraph of `start`."""
    where: Position = NOWHERE


class Plan(NamedTuple):
    """A unit of lessons. `level` is the class's, where nothing else gives one."""

    name: str
    lessons: Sequence[Lesson]
    level: int | None = None
    ages: str | None = None
    notes: Sequence[str] = ()
    inputs: Sequence[Path] = ()
    """The files on disk that it was read from."""
    messages: Sequence[Message] = ()

    @property
    def age_range(self) -> range | None:
        """Its `ages` as numbers, if they are such as `8`, `8+` or `8 to 10 years`."""
        found = re.fullmatch(r"(\d\d?)(?:\D{1,5}(\d\d?)|(\+))?(?: \D*)?", self.ages or "")
        if not found:
            return None
        return range(int(found[1]), int(found[2] or (99 if found[3] else found[1])) + 1) or None

    @property
    def for_infants(self) -> bool:
        """Whether none of its pupils is older than seven."""
        return self.age_range is not None and self.age_range[-1] <= 7
