"""A class: its pupils, and how each one's sheets should differ from the others'."""

from typing import NamedTuple

from sc_print.messages import NOWHERE, Message, Position


class Pupil(NamedTuple):
    """One pupil, and `where` in the list."""

    name: str
    where: Position = NOWHERE
    level: int | None = None
    """From 1 to 3, or None for the class's level."""
    language: str | None = None
    """The pupil's own language as the option `lang` takes it, or None if the list gives none."""
    large_print: bool = False


class ClassList(NamedTuple):
    """The pupils in the order of the list, and the warnings from reading it."""

    pupils: tuple[Pupil, ...]
    messages: tuple[Message, ...] = ()
