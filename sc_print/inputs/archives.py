"""Reading a zip file that nobody vouches for: in memory, and only up to a limit."""

import io
import posixpath
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress

from sc_print.inputs.report import Report, shortened

MOST_FILES = 5_000
MOST_BYTES = 100_000_000

_ENCRYPTED = 1
_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_FAILURES = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError)


class Archive(Mapping[str, bytes]):
    """The files of a zip archive by their paths, each unpacked when it is first asked for.

    Whatever is wrong with it is refused through `report.stop`, with a code that starts with `kind`.
    No path leads out of the archive, and all that is unpacked may add up to `most_bytes`.
    """

    def __init__(
        self, content: bytes, report: Report, most_bytes: int = MOST_BYTES, kind: str = "archive"
    ) -> None:
        self._report, self._kind = report, kind
        self._most_bytes = self._bytes_left = most_bytes
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except _FAILURES:
            report.stop(f"{kind}-damaged")
        if len(self._zip.infolist()) > MOST_FILES:
            report.stop("archive-too-many-files", most=MOST_FILES)
        self._entries: dict[str, zipfile.ZipInfo] = {}
        self._unpacked: dict[str, bytes] = {}
        for entry in self._zip.infolist():
            path = entry.filename.replace("\\", "/")
            if path.endswith("/"):
                continue
            if _OUTSIDE.search(path):
                report.stop("archive-path-outside", name=shortened(path))
            path = _as_typed(path)
            # One file must not hide another from the limits.
            if self._entries.get(path, entry).filename != entry.filename:
                report.stop(f"{kind}-damaged")
            self._entries[path] = entry

    def __contains__(self, path: object) -> bool:
        return path in self._entries

    def __getitem__(self, path: str) -> bytes:
        if path not in self._unpacked:
            self._unpacked[path] = self._unpack(self._entries[path])
        return self._unpacked[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def _unpack(self, entry: zipfile.ZipInfo) -> bytes:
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
            self._report.stop(f"{self._kind}-damaged")


def _as_typed(path: str) -> str:
    """Mend a path from macOS, which uses UTF-8 without saying so and splits off accents."""
    with suppress(UnicodeError):
        path = path.encode("cp437").decode()
    return posixpath.normpath(unicodedata.normalize("NFC", path))
