"""Printing a game."""

import os

from sc_print.jobs import find_job
from sc_print.jobs.given_deck import GivenDeck
from sc_print.jobs.job import Request
from sc_print.jobs.result import Result
from sc_print.progress import Progress, silent


def build(
    deck: GivenDeck = "classic",
    out: str | os.PathLike[str] | None = None,
    *,
    progress: Progress | None = None,
    **options: object,
) -> Result:
    """Write a game's PDFs into the folder `out`, which is `output/<deck>/` if left out."""
    job = find_job("build")
    return job.run(Request(job.options(**options), deck, out=out, progress=progress or silent))
