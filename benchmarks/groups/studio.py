"""The benchmark's row for the studio: how soon its preview follows an edit."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from measuring import Row

EDITS = 15
PAGES_IN_SIGHT = 4


def rows(folder: Path) -> Iterator[Row]:
    """Time from drawing a square of the classic deck to having the kit's first pages, over HTTP."""
    command = [sys.executable, "-m", "sc_print", "studio", "--port", "0", "--no-browser", "--json"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as studio:
        try:
            seconds = statistics.median(_edits(json.loads(studio.stdout.readline())["url"]))
        finally:
            studio.kill()
    yield Row("the studio's preview after an edit", 1000 * seconds, 300, "ms")


def _edits(url: str) -> list[float]:
    address = urlsplit(url)
    (token,) = parse_qs(address.query)["token"]
    with closing(HTTPConnection(address.netloc)) as connection:

        def ask(path: str, body: Any = None) -> bytes:
            method, sent = ("POST", json.dumps(body).encode()) if body else ("GET", None)
            connection.request(
                method, f"/{token}/{path}", sent, {"Content-Type": "application/json"}
            )
            response = connection.getresponse()
            assert response.status == 200, path
            return response.read()

        deck, times, seen = json.loads(ask("setup"))["start"]["deck"], [], set()
        for edit in range(EDITS):
            # A shape never drawn before, on the first card: nothing can come from a cache.
            row = f"{edit + 1:04b}".replace("0", ".").replace("1", "X")
            deck["pieces"][0]["shape"] = f"XXX../XXXXX/.{row}"
            start = time.perf_counter()
            ask("review", {"deck": deck})
            preview = json.loads(ask("preview/game", {"deck": deck, "options": {}}))
            kit = f"printouts/{preview['id']}/kit.pdf"
            seen.add(tuple(ask(f"{kit}/{page + 1}.svg") for page in range(PAGES_IN_SIGHT)))
            times.append(time.perf_counter() - start)
        assert len(seen) == EDITS, "an edit did not show"
        return times
