"""A worksheet's versions, the codes that tell them apart, and the command that remakes them."""

from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from sc_print.locale import Phrase
from sc_print.options.command_line import sc_print_command
from sc_print.options.teaching import MIXED
from sc_print.prints.worksheets.content import Example
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.progress import Progress, silent

_LETTERS = "BCDFGHJKLMNPRTVXZ"
"""No vowels, so that a code is never a word, and nothing that looks like a digit."""
_TRIES = 20


class Version(NamedTuple):
    """One sheet's tasks. Its code is such as `KM-3`."""

    number: int
    code: str
    tasks: tuple[Any, ...]


class Versions:
    """The first `count` versions of a worksheet, each unlike the others while that can be done.

    Asking for more versions does not change the earlier ones. `deck` is what the command at the
    foot calls the deck that the shapes came from: empty if that is in no file.
    """

    def __init__(
        self,
        worksheet: Handout[Any],
        seed: int,
        count: int,
        deck: str | None = None,
        progress: Progress = silent,
    ) -> None:
        self.worksheet, self.seed, self._deck = worksheet, seed, deck
        self._size = MIXED if worksheet.mixed else worksheet.size
        self.letters = "".join(self._random("code").sample(_LETTERS, 2))
        self.all: list[Version] = []
        random, seen = self._random("tasks"), set()
        for number in range(1, count + 1):
            for _ in range(_TRIES):
                tasks = tuple(worksheet.tasks(random))
                if tasks not in seen:
                    break
            seen.add(tasks)
            self.all.append(Version(number, f"{self.letters}-{number}", tasks))
            progress(number, count)
        self.different = len(seen)

    @cached_property
    def example(self) -> Example:
        """The worked example that all versions share."""
        return self.worksheet.example([task for version in self.all for task in version.tasks])

    @cached_property
    def foot(self) -> Phrase:
        """The small print: the seed, and the command that makes the same tasks and their key.

        No command can make them from a deck that is in no file.
        """
        if self._deck == "":
            return Phrase("class.seed", seed=str(self.seed))
        worksheet = self.worksheet
        has_size = worksheet.sizes and (not self._deck or worksheet.size_picks_from_deck)
        own = worksheet.options.chosen(*(o.name for o in worksheet.own_options if o.name != "deck"))
        command = sc_print_command(
            "handout",
            worksheet.name(),
            level=worksheet.level,
            size=self._size if has_size else None,
            tasks=worksheet.options.tasks,
            seed=self.seed,
            versions=len(self.all) if len(self.all) > 1 else None,
            **{name: f"{v:g}mm" if isinstance(v, float) else v for name, v in own.items()},
            deck=self._deck,
            lang=worksheet.options.bundled_lang,
        )
        return Phrase("handout.foot", seed=str(self.seed), command=command)

    def _random(self, purpose: str) -> Random:
        name, level = self.worksheet.name(), self.worksheet.level
        return Random(f"{purpose} {name} {self._size} {level} {self.seed}")
