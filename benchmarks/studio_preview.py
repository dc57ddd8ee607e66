"""How soon the studio's preview follows an edit to the classic deck.

python benchmarks/studio_preview.py
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from typing import Any
from urllib.parse import parse_qs, urlsplit

EDITS = 15
PAGES_IN_SIGHT = 4


def measure() -> float:
    """Median seconds from drawing a square to having the kit's first pages, over HTTP."""
    command = [sys.executable, "-m", "sc_print", "studio", "--port", "0", "--no-browser", "--json"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as studio,
    ):
        try:
            assert studio.stdout
            return statistics.median(_edits(json.loads(studio.stdout.readline())["url"]))
        finally:
            studio.kill()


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


if __name__ == "__main__":
    print(f"{1000 * measure():.0f} ms from an edit to the fresh preview (median of {EDITS})")
