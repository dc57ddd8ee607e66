"""Where the files that a deck or a theme names come from: a folder, or memory.

Decks are sent between people, so a path may not lead out of the folder of the file that names it.
"""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Protocol

from sc_print.deck.theme import NamedFile
from sc_print.messages import reason_for
from sc_print.options.files import is_inside


class Unavailable(Exception):
    """A named file cannot be had. `code` and `values` make the message."""

    def __init__(self, code: str, **values: object) -> None:
        self.code, self.values = code, values


class ThemeFiles(Protocol):
    """The files in one folder and below it, by paths that `inner_path` has checked."""

    def read(self, path: str, most: int) -> bytes:
        """Read a file's content, up to one byte past `most`. Raises `Unavailable`."""

    def folder_of(self, path: str) -> ThemeFiles:
        """Return the files that the file at `path` may name."""

    def shown(self, path: str) -> str:
        """Return how a message names the file."""


def inner_path(typed: str) -> str:
    """Return a typed path in its plain form, with `/`. Raises `Unavailable` if it leads outside."""
    path = posixpath.normpath(typed.replace("\\", "/"))
    if re.match(r"/|~/|\.\.(/|$)", path) or ":" in path:
        raise Unavailable("theme-path-outside")
    return path


class FolderFiles:
    """The files in a folder on disk. A link may not lead out of it either."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, path: str, most: int) -> bytes:
        file = self._folder / path
        try:
            if not is_inside(file, self._folder):
                raise Unavailable("theme-path-outside")
            # Opening a pipe or a device could wait for ever.
            if not file.is_file():
                raise Unavailable("theme-file-missing")
            with file.open("rb") as stream:
                return stream.read(most + 1)
        except ValueError:
            raise Unavailable("theme-file-missing") from None
        except OSError as failure:
            raise Unavailable("theme-file-unreadable", reason=reason_for(failure)) from None

    def folder_of(self, path: str) -> FolderFiles:
        return FolderFiles((self._folder / path).parent)

    def shown(self, path: str) -> str:
        return str(self._folder / path)


class Contents(Mapping[str, bytes]):
    """The bytes of some `files` by their paths, each read when it is asked for."""

    def __init__(self, files: Mapping[str, NamedFile]) -> None:
        self.files = files

    def __contains__(self, path: object) -> bool:
        return path in self.files

    def __getitem__(self, path: str) -> bytes:
        return self.files[path].content

    def __iter__(self) -> Iterator[str]:
        return iter(self.files)

    def __len__(self) -> int:
        return len(self.files)


class MemoryFiles:
    """Files from an archive or an upload, by their paths. `folder` is empty or ends in `/`."""

    def __init__(self, files: Mapping[str, bytes], folder: str = "") -> None:
        self._files, self._folder = files, folder

    def read(self, path: str, most: int) -> bytes:
        if self._folder + path not in self._files:
            raise Unavailable("theme-file-missing")
        return self._files[self._folder + path][: most + 1]

    def known(self, path: str) -> NamedFile | None:
        """Return the file at `path` if it was read before, which spares reading it again."""
        files = self._files.files if isinstance(self._files, Contents) else {}
        return files.get(self._folder + path)

    def folder_of(self, path: str) -> MemoryFiles:
        return MemoryFiles(self._files, self._folder + path[: path.rfind("/") + 1])

    def shown(self, path: str) -> str:
        return self._folder + path
