"""Doing a job for a function of the library."""

from collections.abc import Mapping
from typing import Any

from sc_print.jobs import find_job
from sc_print.jobs.job import Request
from sc_print.output.result import Result
from sc_print.progress import Progress, silent


def make_and_write(
    name: str, keywords: Mapping[str, object], progress: Progress | None, **arguments: Any
) -> tuple[Any, Result]:
    """A job's output, and the result of writing it. `arguments` are fields of its `Request`."""
    job = find_job(name)
    request = Request(job.options(**keywords), progress=progress or silent, **arguments)
    output = job.make(request)
    return output, job.write(output, request.progress)


def run_job(
    name: str, keywords: Mapping[str, object], progress: Progress | None, **arguments: Any
) -> Result:
    """The same, for a function that needs only the result."""
    _, result = make_and_write(name, keywords, progress, **arguments)
    return result
