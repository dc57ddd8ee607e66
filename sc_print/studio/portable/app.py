"""The studio's routes as a worker calls them."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import NamedTuple

from werkzeug.test import EnvironBuilder, run_wsgi_app

from sc_print import __version__
from sc_print.inputs.images import decoding_with
from sc_print.page.image import NotDecodedYet
from sc_print.progress import Progress
from sc_print.studio.app import create_app
from sc_print.studio.editing.opening import open_bundled
from sc_print.studio.host import Host
from sc_print.studio.portable.pictures import BrowserDecoder

_STEPS = 200
"""The page hears of a playtest's progress at most this often."""


class Answer(NamedTuple):
    """What a route answered."""

    status: int
    content_type: str
    content: bytes


def _reporter(tell_progress: Callable[[float], None]) -> Progress:
    """Make a playtest's progress callback. It never stops the games: the page ends its worker."""
    told = None

    def progress(done: int, total: int) -> None:
        nonlocal told
        step = _STEPS * done // max(total, 1)
        if step != told:
            told = step
            tell_progress(step / _STEPS)

    return progress


class PortableStudio:
    """Answers the page's requests, one at a time.

    `languages` are the browser's, as in the header Accept-Language. `tell_progress` is given the
    share of a playtest that is done.
    """

    def __init__(self, languages: str, tell_progress: Callable[[float], None]) -> None:
        host = Host(
            place="portable",
            # A reload starts Python again, but is no new run to the person: their work comes back.
            run=__version__,
            start=lambda: open_bundled("classic"),
            playtest=lambda _: nullcontext(_reporter(tell_progress)),
            lacks=("cmyk",),  # It needs Pillow's colour management.
        )
        self.pictures = BrowserDecoder()
        self._app = create_app(host)
        self._headers = [("Accept-Language", languages), ("Content-Type", "application/json")]

    def answer(self, path: str, query: str, body: bytes | None = None) -> Answer | None:
        """Call a route: with POST if there is a body, or else with GET.

        None means that the browser must first do each `pictures.task`, and then ask again.
        """
        request = EnvironBuilder(
            f"/{path}",
            query_string=query,
            method="GET" if body is None else "POST",
            headers=self._headers,
            data=body,
        )
        try:
            with decoding_with(self.pictures):
                chunks, status, headers = run_wsgi_app(
                    self._app, request.get_environ(), buffered=True
                )
        except NotDecodedYet:
            return None
        self.pictures.forget()
        return Answer(int(status.split()[0]), headers.get("Content-Type", ""), b"".join(chunks))
