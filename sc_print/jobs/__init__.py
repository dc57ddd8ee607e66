"""Everything that sc-print can make, one module a job. Each module has a `JOB`: see `job.py`.

The commands, the library and the studio all find their jobs here.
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
    """The job with one of the `JOB_NAMES`. Its module is loaded only now."""
    if name not in JOB_NAMES:
        raise KeyError(name)
    job: Job[Any, Any] = import_module(f"{__name__}.{name}").JOB
    return job
