"""The files of someone who edits a deck: the one that they named, and the folder's decks."""

import hashlib
import os
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from threading import Lock

from sc_print.deck.bundled import bundled_name
from sc_print.deck.named_files import FolderFiles
from sc_print.deck.reader import DECK_SUFFIXES, deck_path, load_deck, read_file
from sc_print.inputs.images import SUFFIXES
from sc_print.messages import DeckError, OutputError, Position, error
from sc_print.options.files import is_inside
from sc_print.output.files import write_files, write_new_file
from sc_print.studio.editing.opening import Opened, open_bundled, open_content

_UNREADABLE = "unreadable"
_OWN_SUFFIXES = (".yaml", ".yml", ".json", ".zip")
_MOST_TRIED = 40
"""How many files of the folder are read to see whether they are decks."""
_NAMED_SUFFIXES = (*SUFFIXES, ".ttf", ".otf", ".ttc", *DECK_SUFFIXES)


class ChangedOnDisk(Exception):
    """A file is not as it was read, so it was not saved."""


class DeckFiles:
    """The deck files that the page may read and save. A bundled deck is never one of them.

    A `stamp` is the hash of a file's content. `beside` has the files that a deck names.
    Raises `DeckError` if `deck` cannot be read at all; a deck with errors in it is accepted.
    """

    def __init__(self, deck: str, folder: Path) -> None:
        path = deck_path(deck)
        read_file(path, deck)
        self._folder = folder.absolute()
        self._bundled = bundled_name(path)
        self._paths: dict[str, Path] = {} if self._bundled else {deck: path.absolute()}
        self._latest = deck
        self._writing = Lock()
        self.folder = str(self._folder)
        self.run = secrets.token_hex(4)
        # Browsers hold work under this name, so the way it is made must never change.
        given = os.fsencode(repr([self._folder, *self._paths.values(), self._bundled]))
        self.place = hashlib.sha256(given).hexdigest()[:16]

    def names(self) -> list[str]:
        """List the file that was given, and those that were created or found since."""
        return list(self._paths)

    def find_in_folder(self) -> list[str]:
        """Add the folder's most recently changed decks to `names`, and return all of those."""
        known = {path.resolve() for path in self._paths.values()}
        with suppress(OSError):
            paths = filter(self._may_be_deck, self._folder.iterdir())
            for path in sorted(paths, key=lambda path: -path.stat().st_mtime)[:_MOST_TRIED]:
                if path.resolve() not in known and _is_deck(path, path.stat().st_mtime):
                    self._paths[path.name] = path
        return sorted(self._paths, key=str.casefold)

    def _may_be_deck(self, path: Path) -> bool:
        """Say whether a path is a file of the folder that is named like a deck, and is no link."""
        named_so = path.suffix.lower() in _OWN_SUFFIXES and not path.name.startswith(".")
        is_file = os.path.isfile(path) and not path.is_symlink()  # noqa: PTH113 (never raises)
        return named_so and path.parent == self._folder and is_file

    def start(self) -> Opened:
        """Open the file that was last created, or else the deck that was given."""
        return (
            self.open(self._latest)
            if self._latest in self._paths
            else open_bundled(self._bundled or "")
        )

    def open(self, file: str) -> Opened:
        """Open a file as it is now."""
        try:
            return self._opened(file, read_file(self._paths[file], file))
        except DeckError:
            gone = error("studio-file-gone", Position(file))
            return Opened(messages=(gone,), name=Path(file).name, file=file, stamp=_UNREADABLE)

    def stamp(self, file: str) -> str:
        """Return the stamp that `open` would give."""
        return _stamp_of(self._paths[file])

    def save(self, file: str, stamp: str, text: str, beside: Mapping[str, bytes]) -> Opened:
        """Save over a sound deck of our own format that still has this stamp."""
        path, content = self._paths[file], text.encode()

        def if_unchanged() -> Iterator[tuple[Path, bytes]]:
            yield from _lacking(path.parent, beside)
            yield path, content
            # By now it is written beside its place, and only the rename is left.
            if self.stamp(file) != stamp:
                raise ChangedOnDisk

        with self._writing, _explained(file):
            now = self.open(file)
            if now.stamp != stamp or now.deck is None or now.foreign:
                raise ChangedOnDisk
            write_files(if_unchanged())
        return self._opened(file, content)

    def create(self, file: str, text: str, beside: Mapping[str, bytes]) -> Opened:
        """Save as a new file in the folder."""
        path = self._folder / file
        with self._writing, _explained(file):
            lacking = dict(_lacking(self._folder, beside))
            for name, content in beside.items():
                other = self._folder / name
                if other not in lacking and not (other.is_file() and other.read_bytes() == content):
                    raise OutputError(error("studio-theme-file-taken", Position(name)))
            write_new_file(path, text.encode())
            try:
                write_files(lacking.items())
            except OutputError:
                path.unlink()
                raise
            self._paths[file], self._latest = path, file
        return self._opened(file, text.encode())

    def reclaim(self, file: str, stamp: str) -> bool:
        """Take back a file of the folder. Its stamp shows that the page has had all of it."""
        path = self._folder / file
        if file != path.name or not self._may_be_deck(path):
            return False
        if stamp == _UNREADABLE or _stamp_of(path) != stamp:
            return False
        self._paths[file], self._latest = path, file
        return True

    def _opened(self, file: str, content: bytes) -> Opened:
        opened = open_content(content, file, FolderFiles(self._paths[file].parent))
        return replace(opened, name=Path(file).name, file=file, stamp=_stamp(content))


@lru_cache(maxsize=_MOST_TRIED)
def _is_deck(path: Path, changed: float) -> bool:
    """Say whether a file reads as a deck. The time when it was `changed` is for the cache."""
    try:
        load_deck(path)
    except DeckError:
        return False
    return True


def _lacking(folder: Path, beside: Mapping[str, bytes]) -> Iterator[tuple[Path, bytes]]:
    """Yield those of a deck's files that the folder lacks. None is ever replaced."""
    for name, content in beside.items():
        path = folder / name
        if os.path.lexists(path):
            continue
        if not is_inside(path, folder) or not name.lower().endswith(_NAMED_SUFFIXES):
            raise OutputError(error("studio-theme-file-place", Position(name)))
        yield path, content


def _stamp(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _stamp_of(path: Path) -> str:
    try:
        return _stamp(read_file(path, path.name))
    except DeckError:
        return _UNREADABLE


@contextmanager
def _explained(file: str) -> Iterator[None]:
    """Report failures to write in words that do not speak of the command line."""
    try:
        yield
    except OSError as failure:
        cause = failure.messages[0].code if isinstance(failure, OutputError) else ""
        if cause.startswith("studio-"):
            raise
        code = cause if cause == "file-exists" else "studio-cannot-save"
        raise OutputError(error(code, Position(file))) from None
