"""The printouts that the page is showing, kept so that their pages and PDFs can be fetched."""

import secrets
from threading import Lock

from flask import abort

from sc_print.output.contents import pdf_bytes
from sc_print.output.model import Output
from sc_print.page.model import Document

_PRINTOUTS = 8
_PAGES = 2_000


class Shelf:
    """The latest printout of each job, and a few before it while they are small."""

    def __init__(self) -> None:
        self._jobs: dict[str, dict[str, Output]] = {}
        self._lock = Lock()

    def put(self, job: str, printout: Output) -> str:
        """Keep a printout, and return the key to it."""
        key = secrets.token_hex(6)
        with self._lock:
            kept = self._jobs.setdefault(job, {})
            kept[key] = printout
            while len(kept) > _PRINTOUTS or (len(kept) > 2 and _pages(kept) > _PAGES):
                del kept[next(iter(kept))]
        return key

    def printout(self, key: str) -> Output:
        """A printout that is still kept."""
        with self._lock:
            printout = next((kept[key] for kept in self._jobs.values() if key in kept), None)
        return printout or abort(404)

    def document(self, key: str, name: str) -> Document:
        """One of its documents."""
        return self.printout(key).documents.get(name) or abort(404)

    def pdf(self, key: str, name: str) -> bytes:
        """The same as a PDF."""
        return pdf_bytes(self.document(key, name))


def _pages(kept: dict[str, Output]) -> int:
    return sum(len(file.pages) for printout in kept.values() for file in printout.files)
