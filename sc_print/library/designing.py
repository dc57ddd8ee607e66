"""Designing a deck."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Unpack

from sc_print.deck.model import Deck
from sc_print.jobs.given_deck import GivenDeck
from sc_print.library.keywords import File, GenerateKeywords, PlaytestKeywords, ShapesKeywords
from sc_print.library.running import make_and_write, run_job
from sc_print.output.result import Result
from sc_print.progress import Progress
from sc_print.shapes import Polyomino


@dataclass(frozen=True, kw_only=True)
class _GeneratedDeck(Result):
    """A result with the new `deck`."""

    deck: Deck = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class _Shapes(Result):
    """A result with its `shapes`, which can be counted and looped over as a list can."""

    shapes: tuple[Polyomino, ...] = field(repr=False)

    def __len__(self) -> int:
        return len(self.shapes)

    def __iter__(self) -> Iterator[Polyomino]:
        return iter(self.shapes)

    def __getitem__(self, index: int) -> Polyomino:
        return self.shapes[index]


def playtest(
    deck: GivenDeck = "classic",
    *,
    progress: Progress | None = None,
    **options: Unpack[PlaytestKeywords],
) -> Result:
    """Play a deck many times, as `sc-print playtest` does. `json()` has the figures and advice."""
    return run_job("playtest", options, progress, deck=deck)


def generate(
    out: File | None = None,
    *,
    progress: Progress | None = None,
    **options: Unpack[GenerateKeywords],
) -> _GeneratedDeck:
    """Design a deck, as `sc-print generate` does. It is the result's `deck`; `out` saves it."""
    output, result = make_and_write("generate", options, progress, out=out)
    return _GeneratedDeck(**vars(result), deck=output.deck)


def polyominoes(n: int, out: File | None = None, **options: Unpack[ShapesKeywords]) -> _Shapes:
    """Every shape of `n` squares, as `sc-print shapes` lists them. `out` saves them as a deck."""
    output, result = make_and_write("shapes", options, None, subject=str(n), out=out)
    return _Shapes(**vars(result), shapes=tuple(output.shapes))
