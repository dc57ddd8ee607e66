"""Printing a game."""

from typing import Literal, Unpack

from sc_print.jobs.given_deck import GivenDeck
from sc_print.library.keywords import BuildKeywords, CalibrateKeywords, ExportKeywords, File
from sc_print.library.running import run_job
from sc_print.output.result import Result
from sc_print.progress import Progress


def build(
    deck: GivenDeck = "classic",
    out: File | None = None,
    *,
    progress: Progress | None = None,
    **options: Unpack[BuildKeywords],
) -> Result:
    """Write a game's PDFs into the folder `out`, which is `output/<deck>/` if left out.

    `options` are those of `sc-print build`, such as `paper="letter"` or `score_sheets=12`.
    `progress` is called with the pages done and the pages in all. Raises `DeckError`,
    `OptionError` or `OutputError`, and then leaves the folder as it was.
    """
    return run_job("build", options, progress, deck=deck, out=out)


def export(
    format: Literal["png", "svg", "tts"],
    deck: GivenDeck = "classic",
    out: File | None = None,
    *,
    progress: Progress | None = None,
    **options: Unpack[ExportKeywords],
) -> Result:
    """Write a picture of each card, or files for Tabletop Simulator, as `sc-print export` does."""
    return run_job("export", options, progress, subject=format, deck=deck, out=out)


def calibrate(
    out: File | None = None,
    *,
    progress: Progress | None = None,
    **options: Unpack[CalibrateKeywords],
) -> Result:
    """Write the test sheet for printing on both sides, as `sc-print calibrate` does."""
    return run_job("calibrate", options, progress, out=out)
