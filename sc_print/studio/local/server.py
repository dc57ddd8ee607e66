"""Listening on this computer alone."""

import logging
import secrets
import socket
from contextlib import suppress
from pathlib import Path

from waitress.server import create_server

from sc_print.messages import OptionError, error
from sc_print.options.designing import USUAL_PORT
from sc_print.studio.app import REQUEST_BYTES
from sc_print.studio.local.app import create_local_app
from sc_print.studio.local.disk import DeckFiles

_LOOPBACK = "127.0.0.1"
_NEVER = 2**40


class Server:
    """A studio that has its port, and answers at `url` once it is `run`.

    Raises `DeckError` if the deck's file cannot be read, and `OptionError` if `port` is not free.
    """

    def __init__(self, deck: str, folder: Path, port: int | None) -> None:
        files = DeckFiles(deck, folder)
        listener = _listen(port)
        token, port = secrets.token_hex(16), listener.getsockname()[1]
        self.url = f"http://{_LOOPBACK}:{port}/?token={token}"
        # A page that asks for many pictures at once is no cause for a warning.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._server = create_server(
            create_local_app(files, token, port),
            sockets=[listener],
            threads=8,
            ident="sc-print",
            max_request_body_size=REQUEST_BYTES + 1,
            # Or else large uploads and PDFs would pass through temporary files.
            inbuf_overflow=_NEVER,
            outbuf_overflow=_NEVER,
        )

    def run(self) -> None:
        """Answer requests until Ctrl-C."""
        self._server.run()


def _listen(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((_LOOPBACK, USUAL_PORT))
    try:
        return socket.create_server((_LOOPBACK, port or 0))
    except OSError as failure:
        code = "port-denied" if isinstance(failure, PermissionError) else "port-in-use"
        raise OptionError(error(code, port=str(port or 0))) from None
