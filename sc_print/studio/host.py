"""What the studio's routes need from the place where they run: a server, or a browser's worker.

The routes themselves start no thread, open no socket and touch no file of the user's.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from flask import current_app

from sc_print.progress import Progress
from sc_print.studio.editing.opening import Opened


@dataclass(frozen=True, kw_only=True)
class Host:
    """One place where the studio runs."""

    place: str
    """The name under which the browser keeps the work. A later run with it gets unsaved work."""
    run: str
    """While this stays the same, the browser brings back saved work too."""
    start: Callable[[], Opened]
    """Opens the deck to show first."""
    playtest: Callable[[str], AbstractContextManager[Progress]]
    """Gives a named playtest its progress callback, which raises to stop the games."""
    folder: str = ""
    """Where new files go, as the page shows it."""
    files: Callable[[], list[str]] = list
    """Lists the deck files that the page may read and save."""
    lacks: tuple[str, ...] = ()
    """The options that cannot be offered here."""


def host() -> Host:
    """Return the host of the application that is answering a request."""
    found: Host = current_app.extensions["host"]
    return found
