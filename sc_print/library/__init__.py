"""The jobs as functions for other programs. `sc_print` offers them under its own name."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Unpack

from sc_print.deck.model import Deck
from sc_print.jobs import Done, run
from sc_print.jobs.given import GivenDeck
from sc_print.library import keywords
from sc_print.library.keywords import File
from sc_print.output.model import Result
from sc_print.progress import silent
from sc_print.shapes import Polyomino


def build(
    deck: GivenDeck = "classic", out: File | None = None, **options: Unpack[keywords.Build]
) -> Result:
    """Write a game's PDFs into the folder `out`, which is `output/<deck>/` if left out.

    `options` are those of `sc-print build`, such as `paper="letter"` or `score_sheets=12`.
    `progress` is called with the pages done and the pages in all. Raises `DeckError`,
    `OptionError` or `OutputError`, and then leaves the folder as it was.
    """
    return _run("build", options, deck=deck, out=out).result


def export(
    format: Literal["png", "svg", "tts"],
    deck: GivenDeck = "classic",
    out: File | None = None,
    **options: Unpack[keywords.Export],
) -> Result:
    """Write a picture of each card, or files for Tabletop Simulator, as `sc-print export` does."""
    return _run("export", options, subject=format, deck=deck, out=out).result


def calibrate(out: File | None = None, **options: Unpack[keywords.Calibrate]) -> Result:
    """Write the test sheet for printing on both sides, as `sc-print calibrate` does."""
    return _run("calibrate", options, out=out).result


def handout(kind: str, out: File | None = None, **options: Unpack[keywords.Handout]) -> Result:
    """Write a worksheet and its key, as `sc-print handout` does. `json()` has the tasks."""
    return _run("handout", options, subject=str(kind).lower(), out=out).result


def lessons(
    plan: File = "", out: File | None = None, **options: Unpack[keywords.Lessons]
) -> Result:
    """Write a plan's sheets, notes and slides, as `sc-print lessons` does.

    `plan` is a file, or a bundled plan's name. `json()` has the lessons and the pupils.
    With `marks`, a filled workbook, it writes the follow-up and needs no plan.
    """
    return _run("lessons", options, subject=os.fspath(plan), out=out).result


def classroom(
    deck: GivenDeck = "classic", out: File | None = None, **options: Unpack[keywords.Classroom]
) -> Result:
    """Write sheets and slides to play with a whole class, as `sc-print classroom` does."""
    return _run("classroom", options, deck=deck, out=out).result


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


def playtest(deck: GivenDeck = "classic", **options: Unpack[keywords.Playtest]) -> Result:
    """Play a deck many times, as `sc-print playtest` does. `json()` has the figures and advice."""
    return _run("playtest", options, deck=deck).result


def generate(out: File | None = None, **options: Unpack[keywords.Generate]) -> _GeneratedDeck:
    """Design a deck, as `sc-print generate` does. It is the result's `deck`; `out` saves it."""
    _, output, result = _run("generate", options, out=out)
    return _GeneratedDeck(**vars(result), deck=output.deck)


def polyominoes(n: int, out: File | None = None, **options: Unpack[keywords.Shapes]) -> _Shapes:
    """List every shape of `n` squares, as `sc-print shapes` does. `out` saves them as a deck."""
    _, output, result = _run("shapes", options, subject=str(n), out=out)
    return _Shapes(**vars(result), shapes=tuple(output.shapes))


def _run(name: str, options: Mapping[str, Any], **arguments: Any) -> Done:
    given = dict(options)
    return run(name, given, given.pop("progress", None) or silent, **arguments)
