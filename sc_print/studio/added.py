"""Files that were added on the page, such as fonts and pictures. They are held in memory only.

The page refers to one as `{"id": …, "name": …}`. The browser has its own copy, and sends that
again when it is told that the file is missing here.
"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PureWindowsPath
from posixpath import basename
from threading import Lock

from flask import current_app, request

from sc_print.deck.theme import NamedFile
from sc_print.messages import OptionError, Position, error
from sc_print.options.files import Upload
from sc_print.studio.exchange import Json, required

ADDED_BYTES = 40_000_000
"""The limit for one file: enough for a collection of Chinese fonts."""
_ALL_BYTES = 5 * ADDED_BYTES


class MissingFiles(OptionError):
    """The page referred to the files with these `ids`, which are not here."""

    def __init__(self, names_by_id: dict[str, str]) -> None:
        names = names_by_id.values()
        super().__init__(*(error("studio-added-gone", Position(name)) for name in names))
        self.ids = list(names_by_id)


class AddedFiles:
    """The latest files, by the hash of their content. A deck's large pictures stay on its disk."""

    def __init__(self) -> None:
        self._files: dict[str, NamedFile] = {}
        self._lock = Lock()

    def add(self, file: Upload | NamedFile) -> Json:
        """Keep a file, and return the reference to it."""
        name = file.name if isinstance(file, Upload) else basename(file.path)
        kept = NamedFile(name, file.content) if isinstance(file, Upload) else file
        with self._lock:
            self._files.pop(kept.digest, None)
            self._files[kept.digest] = kept
            while sum(map(_held_bytes, self._files.values())) > _ALL_BYTES:
                del self._files[next(iter(self._files))]
        return {"id": kept.digest, "name": name}

    def content(self, key: str) -> bytes | None:
        """Return the content of the file with this id, if it is here."""
        file = self._files.get(key)
        return file.content if file else None

    def find(self, references: Iterable[object]) -> list[Upload]:
        """Return the files that the page refers to. Raises `MissingFiles`."""
        return [Upload(file.path, file.content) for file in self.find_unread(references)]

    def find_unread(self, references: Iterable[object]) -> list[NamedFile]:
        """Do as `find` does, without reading the files."""
        found, missing = [], {}
        for reference in references:
            key, name = required(reference, "id", str), required(reference, "name", str)
            if file := self._files.get(key):
                found.append(replace(file, path=name))
            else:
                missing[key] = name
        if missing:
            raise MissingFiles(missing)
        return found


def _held_bytes(file: NamedFile) -> int:
    return len(file.source) if isinstance(file.source, bytes) else 0


def added_files() -> AddedFiles:
    """Return the added files of the application that is answering a request."""
    files: AddedFiles = current_app.extensions["added"]
    return files


def sent_file() -> Upload:
    """Return the request's file. Its name is for messages; nothing is ever opened by it."""
    file = Upload(PureWindowsPath(request.args["name"]).name, request.get_data())
    if len(file.content) > ADDED_BYTES:
        where = Position(file.name)
        raise OptionError(error("studio-added-too-large", where, most=ADDED_BYTES // 1_000_000))
    return file
