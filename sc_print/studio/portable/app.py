"""The studio's routes as a worker calls them."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import NamedTuple

from werkzeug.test import EnvironBuilder, run_wsgi_app

from sc_print import __version__
from sc_print.progress import Progress
from sc_print.studio.app import create_app
from sc_print.studio.editing.opening import Opened, open_bundled

_STEPS = 200
"""The page hears of a playtest's progress at most this often."""


class Answer(NamedTuple):
    """What a route answered."""

    status: int
    content_type: str
    content: bytes


class _NoDeckFiles:
    """A `DeckStore` with no files. The page saves by handing the person what `file/copy` gives."""

    place = "portable"
    # A reload starts Python again, but is no new run to the person: all their work comes back.
    run = __version__
    folder = ""

    def names(self) -> list[str]:
        return []

    def start(self) -> Opened:
        return open_bundled("classic")

    def open(self, file: str) -> Opened:
        raise KeyError(file)

    def stamp(self, file: str) -> str:
        raise KeyError(file)

    def save(self, file: str, stamp: str, text: str, beside: Mapping[str, bytes]) -> Opened:
        raise KeyError(file)

    def create(self, file: str, text: str, beside: Mapping[str, bytes]) -> Opened:
        raise PermissionError(file)

    def reclaim(self, file: str, stamp: str) -> bool:
        return False


@dataclass
class _PortableHost:
    tell_progress: Callable[[float], None]
    decks: _NoDeckFiles = field(default_factory=_NoDeckFiles)

    def playtest(self, name: str) -> AbstractContextManager[Progress]:
        """Nothing here stops a playtest: the page ends its worker."""
        told = None

        def progress(done: int, total: int) -> None:
            nonlocal told
            step = _STEPS * done // max(total, 1)
            if step != told:
                told = step
                self.tell_progress(step / _STEPS)

        return nullcontext(progress)


class PortableStudio:
    """Answers the page's requests, one at a time.

    `languages` are the browser's, as in the header Accept-Language. `tell_progress` is given the
    share of a playtest that is done.
    """

    def __init__(self, languages: str, tell_progress: Callable[[float], None]) -> None:
        self._app = create_app(_PortableHost(tell_progress))
        self._headers = [("Accept-Language", languages), ("Content-Type", "application/json")]

    def answer(self, path: str, query: str, body: bytes | None = None) -> Answer:
        """Call a route: with POST if there is a body, or else with GET."""
        request = EnvironBuilder(
            f"/{path}",
            query_string=query,
            method="GET" if body is None else "POST",
            headers=self._headers,
            data=body,
        )
        chunks, status, headers = run_wsgi_app(self._app, request.get_environ(), buffered=True)
        return Answer(int(status.split()[0]), headers.get("Content-Type", ""), b"".join(chunks))
