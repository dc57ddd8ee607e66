"""Printing for a class."""

import os
from typing import Unpack

from sc_print.jobs.given_deck import GivenDeck
from sc_print.library.keywords import ClassroomKeywords, File, HandoutKeywords, LessonsKeywords
from sc_print.library.running import run_job
from sc_print.output.result import Result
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


def lessons(
    plan: File,
    out: File | None = None,
    *,
    progress: Progress | None = None,
    **options: Unpack[LessonsKeywords],
) -> Result:
    """Write a plan's sheets, notes and slides, as `sc-print lessons` does.

    `plan` is a file, or a bundled plan's name. `json()` has the lessons and the pupils.
    """
    return run_job("lessons", options, progress, subject=os.fspath(plan), out=out)


def classroom(
    deck: GivenDeck = "classic",
    out: File | None = None,
    *,
    progress: Progress | None = None,
    **options: Unpack[ClassroomKeywords],
) -> Result:
    """Write sheets and slides to play with a whole class, as `sc-print classroom` does."""
    return run_job("classroom", options, progress, deck=deck, out=out)
