"""All that the commands, the library and the studio can ask sc-print to do.

A job that takes options is the `JOB` of the module with its name: see `job.py`.
"""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from sc_print.output.model import Result
from sc_print.progress import Progress, part_of

if TYPE_CHECKING:
    from sc_print.jobs.job import Job


class Done(NamedTuple):
    """A finished job: its checked options, what it made, and what it wrote."""

    options: Any
    output: Any
    result: Result


def find_job(name: str) -> "Job[Any, Any]":
    """Import and return the job of that name."""
    job: Job[Any, Any] = import_module(f"{__name__}.{name}").JOB
    return job


def run(name: str, given: Mapping[str, object], progress: Progress, **arguments: Any) -> Done:
    """Make a job's files and write them, all or none. Raises `ScPrintError`.

    `given` are the options, and `arguments` the other fields of the `Request`.
    """
    from sc_print.jobs.job import Request
    from sc_print.output.write import write_output

    job = find_job(name)
    options = job.options(**given)
    output = job.make(Request(options, on_disk=True, progress=progress, **arguments))
    return Done(options, output, write_output(output, part_of(progress, job.making_share, 1)))
