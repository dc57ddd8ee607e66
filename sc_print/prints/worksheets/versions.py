"""A worksheet's versions, the codes that tell them apart, and the command that remakes them."""

import json
import unicodedata
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from sc_print.locale import Phrase
from sc_print.options.command_line import sc_print_command
from sc_print.options.teaching import MIXED
from sc_print.prints.worksheets.content import Example
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.progress import Progress, silent
from sc_print.roster.model import Pupil

_LETTERS = "BCDFGHJKLMNPRTVXZ"
"""No vowels, so that a code is never a word, and nothing that looks like a digit."""
_DIGITS = "23456789"
_TRIES = 20


def code_of(tasks: object) -> str:
    """Make a code such as `KM4-TR8-BX2` from the plain data of a sheet's tasks.

    There are 12 billion codes, so two of a thousand sheets share one once in 25,000 times.
    """
    pick = Random(json.dumps(tasks, sort_keys=True)).choice
    return "-".join(pick(_LETTERS) + pick(_LETTERS) + pick(_DIGITS) for _ in range(3))


def version_index(pupil: Pupil, seed: int, count: int, turn: int) -> int:
    """Pick one of `count` versions by a pupil's name and the seed; with no name, by `turn`."""
    if not pupil.name:
        return turn % count
    return Random(f"{seed} {plain_name(pupil.name)}".encode(errors="replace")).randrange(count)


def plain_name(name: str) -> str:
    """Return a name in a form that is the same whatever its letter case, spaces and encoding."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


class Version(NamedTuple):
    """One sheet's tasks, and the code that is made from them."""

    number: int
    code: str
    tasks: tuple[Any, ...]


class Versions:
    """The first `count` versions of a worksheet, each unlike the others while that can be done.

    Asking for more versions does not change the earlier ones. `deck` is what the command on the
    keys calls the deck that the shapes came from: empty if that is in no file.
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
        self.all: list[Version] = []
        name, level = worksheet.name(), worksheet.level
        random, seen = Random(f"tasks {name} {self._size} {level} {seed}"), set()
        for number in range(1, count + 1):
            for _ in range(_TRIES):
                tasks = tuple(worksheet.tasks(random))
                if tasks not in seen:
                    break
            seen.add(tasks)
            # Levels may ask different things about the same shapes.
            code = code_of([name, level, worksheet.tasks_json(tasks)])
            self.all.append(Version(number, code, tasks))
            progress(number, count)
        self.different = len(seen)

    @property
    def codes(self) -> str:
        """The first version's code, and a sign that more follow if they do."""
        return self.all[0].code + (", …" if self.all[1:] else "")

    @cached_property
    def example(self) -> Example:
        """The worked example that all versions share."""
        return self.worksheet.example([task for version in self.all for task in version.tasks])

    @cached_property
    def foot(self) -> Phrase:
        """The small print of the keys: the seed, and the command that makes the same tasks.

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
