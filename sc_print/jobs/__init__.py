"""All that the commands, the library and the studio can ask sc-print to do.

A job that takes options is the `JOB` of the module with its name: see `job.py`.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sc_print.jobs.job import Job

JOB_NAMES = (
    "build",
    "export",
    "calibrate",
    "playtest",
    "generate",
    "shapes",
    "handout",
    "lessons",
    "classroom",
    "language",
)


def find_job(name: str) -> Job[Any, Any]:
    """Import and return the job with one of the `JOB_NAMES`."""
    if name not in JOB_NAMES:
        raise KeyError(name)
    job: Job[Any, Any] = import_module(f"{__name__}.{name}").JOB
    return job
