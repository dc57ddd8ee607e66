"""A plan: lessons in order, each with its worksheets and what the teacher wrote about it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sc_print.deck.model import Deck
from sc_print.messages import NOWHERE, Message, Position

NOTES = ("aim", "bring", "start", "stuck", "quick", "check", "curriculum")
"""The keys of a lesson that hold paragraphs for the teacher."""


class Prompt(NamedTuple):
    """A question to ask the class, and the answer to listen for."""

    question: str
    answer: str | None = None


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
