"""What the studio's routes need from the place where they run.

The routes themselves start no thread, open no socket and touch no file of the user's.
"""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Protocol

from sc_print.progress import Progress
from sc_print.studio.editing.opening import Opened


class ChangedOnDisk(Exception):
    """A file is not as it was read, so it was not saved."""


class DeckStore(Protocol):
    """The deck files that the page may read and save. A `stamp` tells one content from another."""

    place: str
    """The same for every run whose unsaved work the browser should bring back."""
    run: str
    """While this stays the same, the browser brings back saved work too."""
    folder: str
    """Where new files go, as the page shows it."""

    def names(self) -> list[str]:
        """The files that `open`, `stamp` and `save` take."""

    def start(self) -> Opened:
        """The deck to show first."""

    def open(self, file: str) -> Opened:
        """A file as it is now."""

    def stamp(self, file: str) -> str:
        """The stamp that `open` would give."""

    def save(self, file: str, stamp: str, text: str, beside: Mapping[str, bytes]) -> Opened:
        """Replace a deck of our own format that has this stamp, or raise `ChangedOnDisk`.

        `beside` are the files that its theme names, by path. Returns the deck as it was written.
        """

    def create(self, file: str, text: str, beside: Mapping[str, bytes]) -> Opened:
        """The same for a new file. Raises `OutputError` if there is one of that name."""

    def reclaim(self, file: str, stamp: str) -> bool:
        """Add to `names` a file that an earlier run created, if it still has this stamp."""


class Host(Protocol):
    """One place where the studio runs."""

    @property
    def decks(self) -> DeckStore:
        """Its deck files."""

    def playtest(self, name: str) -> AbstractContextManager[Progress]:
        """The function that a playtest reports to while it runs. It raises to stop the games."""
