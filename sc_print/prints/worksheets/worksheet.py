"""What a kind of worksheet must declare."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from random import Random
from typing import ClassVar, Generic, Protocol, TypeVar

from sc_print.locale import Phrase
from sc_print.options.teaching import HandoutOptions
from sc_print.prints.worksheets.sheet import Sheet, Wording


class Task(Hashable, Protocol):
    """One question on a sheet."""

    def json(self) -> dict[str, object]:
        """The question and its `answer`, as `--json` gives them."""


T = TypeVar("T", bound=Task)


class Handout(ABC, Generic[T]):
    """One kind of worksheet, at one size and level.

    A kind is the class `Worksheet` of a module in `worksheets/`. Its words are the catalogue's
    `handout.<kind>.title`, `.about` and `.sizes`, and whatever else it asks `phrase` for.
    """

    ages: ClassVar[tuple[int, int]]
    sizes: ClassVar[range]
    usual_sizes: ClassVar[dict[int, int]]
    """Its levels, each with the size that it has if none is asked for."""
    has_versions: ClassVar[bool] = True
    has_key: ClassVar[bool] = True
    has_cell: ClassVar[bool] = False
    """Whether it is printed at the true size that `--cell` gives."""

    def __init__(self, options: HandoutOptions) -> None:
        self.level = options.level
        self.size = options.size or self.usual_sizes[options.level]
        self.cell = options.cell

    @classmethod
    def name(cls) -> str:
        """Its name on the command line."""
        return cls.__module__.rpartition(".")[2].replace("_", "-")

    @classmethod
    def phrase(cls, key: str, /, **values: object) -> Phrase:
        """Some of this kind's own words."""
        return Phrase(f"handout.{cls.name()}.{key}", **values)

    def wording(self) -> Wording:
        """What stands at the top of each page."""
        return Wording(self.phrase("do"), self.phrase("rule"), self.phrase("legend"))

    @abstractmethod
    def tasks(self, random: Random) -> Sequence[T]:
        """The tasks of one version. All versions must be equally hard."""

    @abstractmethod
    def draw(self, sheet: Sheet, tasks: Sequence[T]) -> None:
        """Put the tasks on the sheet, and their answers on its key."""
