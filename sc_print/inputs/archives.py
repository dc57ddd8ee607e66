"""Reading a zip file that nobody vouches for: in memory, and only up to a limit."""

import io
import re
import zipfile
import zlib
from typing import NoReturn

from sc_print.inputs.report import Report, shortened

MOST_FILES = 5_000
MOST_BYTES = 100_000_000

_ENCRYPTED = 1
_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_FAILURES = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError)


class Archive:
    """The files of a zip archive. Whatever is wrong with it is refused through `report.stop`.

    All that is read from it may add up to `most_bytes`. `kind` starts the codes of its messages.
    """

    def __init__(
        self, content: bytes, report: Report, most_bytes: int = MOST_BYTES, kind: str = "archive"
    ) -> None:
        self._report, self._kind = report, kind
        self._most_bytes = self._bytes_left = most_bytes
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except _FAILURES:
            self._damaged()
        if len(self._zip.infolist()) > MOST_FILES:
            report.stop("archive-too-many-files", most=MOST_FILES)
        entries = {entry.filename.replace("\\", "/"): entry for entry in self._zip.infolist()}
        self._entries = {name: entry for name, entry in entries.items() if not name.endswith("/")}
        for name in self._entries:
            if _OUTSIDE.search(name):
                report.stop("archive-path-outside", name=shortened(name))

    @property
    def names(self) -> list[str]:
        """The paths of its files, with `/` between folders. None leads out of the archive."""
        return list(self._entries)

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def read(self, name: str) -> bytes:
        """One file's content. An archive that lacks the file counts as damaged."""
        entry = self._entries.get(name)
        if entry is None:
            self._damaged()
        if entry.flag_bits & _ENCRYPTED:
            self._report.stop(f"{self._kind}-locked")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # Python unpacks the other methods without any limit on memory.
            self._report.stop("archive-method")
        self._bytes_left -= entry.file_size
        if self._bytes_left < 0:
            self._report.stop(f"{self._kind}-unpacks-too-large", most=self._most_bytes // 1_000_000)
        try:
            with self._zip.open(entry) as file:
                # Asking for the stated size keeps a file that lies about it from unpacking further.
                return file.read(entry.file_size)
        except _FAILURES:
            self._damaged()

    def _damaged(self) -> NoReturn:
        self._report.stop(f"{self._kind}-damaged")
