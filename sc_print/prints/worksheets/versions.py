"""Making the versions of a worksheet, and the codes that tell them apart."""

from collections.abc import Iterator
from random import Random
from typing import Any

from sc_print.prints.worksheets.worksheet import Handout, T

_LETTERS = "BCDFGHJKLMNPRTVXZ"
"""No vowels, so that a code is never a word, and nothing that looks like a digit."""
_TRIES = 20


def versions(handout: Handout[T], seed: int) -> Iterator[tuple[T, ...]]:
    """The tasks of one version after another, each unlike all before it while that can be done.

    Asking for more versions does not change the earlier ones.
    """
    random = _random(handout, seed, "tasks")
    seen = set()
    while True:
        for _ in range(_TRIES):
            tasks = tuple(handout.tasks(random))
            if tasks not in seen:
                break
        seen.add(tasks)
        yield tasks


def code(handout: Handout[Any], seed: int, version: int) -> str:
    """Two letters for the set of sheets, and the number of the version."""
    return "".join(_random(handout, seed, "code").sample(_LETTERS, 2)) + f"-{version}"


def _random(handout: Handout[Any], seed: int, purpose: str) -> Random:
    return Random(f"{purpose} {handout.name()} {handout.size} {handout.level} {seed}")
