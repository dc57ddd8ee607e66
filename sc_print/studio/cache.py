"""A cache of jobs' outputs, from which the page fetches the pictures and PDFs that it shows."""

import secrets
from threading import Lock

from flask import current_app

from sc_print.output.model import Output

_MOST_OUTPUTS = 8
_MOST_PAGES = 2_000


class OutputCache:
    """Keeps the last two outputs of each job, and a few before them while they are small."""

    def __init__(self) -> None:
        self._jobs: dict[str, dict[str, Output]] = {}
        self._lock = Lock()

    def put(self, job: str, output: Output) -> str:
        """Keep an output, and return its key."""
        key = secrets.token_hex(6)
        with self._lock:
            kept = self._jobs.setdefault(job, {})
            kept[key] = output
            while len(kept) > _MOST_OUTPUTS or (len(kept) > 2 and _pages(kept) > _MOST_PAGES):
                del kept[next(iter(kept))]
        return key

    def get(self, key: str) -> Output | None:
        """Return the output with this key, unless later ones have pushed it out."""
        with self._lock:
            return next((kept[key] for kept in self._jobs.values() if key in kept), None)


def outputs() -> OutputCache:
    """Return the cache of the application that is answering a request."""
    cache: OutputCache = current_app.extensions["outputs"]
    return cache


def _pages(kept: dict[str, Output]) -> int:
    return sum(len(file.pages) for output in kept.values() for file in output.files)
