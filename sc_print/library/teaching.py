"""Printing for a class."""

from typing import Unpack

from sc_print.jobs.given_deck import GivenDeck
from sc_print.jobs.result import Result
from sc_print.library.keywords import ClassroomKeywords, File, HandoutKeywords
from sc_print.library.running import run_job
from sc_print.progress import Progress


def handout(
    kind: str,
    out: File | None = None,
    *,
    progress: Progress | None = None,
    **options: Unpack[HandoutKeywords],
) -> Result:
    """Write a worksheet and its key, as `sc-print handout` does. `json()` has the tasks."""
    return run_job("handout", options, progress, subject=str(kind).lower(), out=out)


def classroom(
    deck: GivenDeck = "classic",
    out: File | None = None,
    *,
    progress: Progress | None = None,
    **options: Unpack[ClassroomKeywords],
) -> Result:
    """Write sheets and slides to play with a whole class, as `sc-print classroom` does."""
    return run_job("classroom", options, progress, deck=deck, out=out)
