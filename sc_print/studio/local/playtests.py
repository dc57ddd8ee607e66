"""Following and stopping a playtest from other requests than the one that plays it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from flask import Blueprint

from sc_print.messages import OptionError, error
from sc_print.progress import Progress
from sc_print.studio.exchange import Json

_PATIENCE_SECONDS = 90
"""A playtest that nobody asks about for this long ends. A hidden tab may ask once a minute."""


@dataclass
class _Run:
    share: float = 0
    stopped: bool = False
    last_asked: float = field(default_factory=time.monotonic)

    def progress(self, done: int, total: int) -> None:
        if self.stopped or time.monotonic() > self.last_asked + _PATIENCE_SECONDS:
            raise OptionError(error("playtest-stopped"))
        self.share = done / max(total, 1)


class RunningPlaytests:
    """The playtests that are under way, by the names that the page gave them."""

    def __init__(self) -> None:
        self._runs: dict[str, _Run] = {}

    @contextmanager
    def __call__(self, name: str) -> Iterator[Progress]:
        try:
            yield self._runs.setdefault(name, _Run()).progress
        finally:
            self._runs.pop(name, None)

    def routes(self) -> Blueprint:
        """Make the routes that follow and stop them."""
        blueprint = Blueprint("playtests", __name__)

        @blueprint.get("/playtests/<name>")
        def follow(name: str) -> Json:
            run = self._runs.get(name, _Run())
            run.last_asked = time.monotonic()
            return {"progress": run.share}

        @blueprint.post("/playtests/<name>/stop")
        def stop(name: str) -> Json:
            # This may overtake the request that starts the playtest.
            self._runs.setdefault(name, _Run()).stopped = True
            return {}

        return blueprint
