"""The files of someone who edits a deck: the one that they named, and those that they create."""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from sc_print.deck.bundled import bundled_decks, bundled_name
from sc_print.deck.model import Deck
from sc_print.deck.read.finding import deck_path, read_file
from sc_print.deck.read.reader import read_deck
from sc_print.deck.read.source import decoded
from sc_print.deck.write.rewrite import rewrite_deck
from sc_print.deck.write.writer import write_deck, write_json
from sc_print.jobs.writing.file_names import safe_name
from sc_print.jobs.writing.files import write_files, write_new_file
from sc_print.messages import DeckError, Message, OutputError, error

_UNREADABLE = "unreadable"


class Opened(NamedTuple):
    """A deck's text as it was read. Where that has errors, `text` and `deck` are None.

    `file` is set if it may be saved to, and `stamp` then tells this content from any other.
    """

    text: str | None
    deck: Deck | None
    messages: tuple[Message, ...]
    name: str | None = None
    file: str | None = None
    stamp: str | None = None


class ChangedOnDisk(Exception):
    """A file is no longer as it was read, so it was not saved."""


def open_content(content: bytes, name: str) -> Opened:
    """Read a deck that is in no file of ours, under the limits of any other."""
    try:
        deck = read_deck(content, name)
    except DeckError as refusal:
        return Opened(None, None, refusal.messages, name)
    return Opened(decoded(content, name), deck, deck.messages, name)


def bundled_names() -> list[str]:
    """The decks that `open_bundled` knows."""
    return list(bundled_decks())


def open_bundled(name: str) -> Opened:
    """A bundled deck to start from. Raises KeyError for a name that none has."""
    text, deck, messages, *_ = open_content(bundled_decks()[name].read_bytes(), name)
    return Opened(text, deck and replace(deck, bundled=name), messages)


def new_file_name(name: str) -> str:
    """The safe name of a deck's file, from what a person typed."""
    return (safe_name(re.sub(r"(?i)\.ya?ml$", "", name.strip())) or "deck") + ".yaml"


def saved_text(old_text: str, deck: Deck, file: str) -> str:
    """The text of `file` with `deck` in it, and every comment of `old_text`."""
    deck = replace(deck, file=file)
    if file.lower().endswith(".json") and _is_json(old_text):
        return write_json(read_deck(write_deck(deck), file))
    return rewrite_deck(old_text, deck) if old_text else write_deck(deck)


def _is_json(text: str) -> bool:
    try:
        json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        return False
    return True


class DeckFiles:
    """The only files that an editor may touch. A bundled deck is never one of them.

    Raises `DeckError` if `deck` cannot be read at all; a deck with errors in it is accepted.
    """

    def __init__(self, deck: str, folder: Path) -> None:
        path = deck_path(deck)
        read_file(path, deck)
        self.folder = folder.absolute()
        self.bundled = bundled_name(path)
        self.paths: dict[str, Path] = {} if self.bundled else {deck: path.absolute()}
        self._latest = deck
        self._writing = Lock()

    def start(self) -> Opened:
        """The file that was last created, or else the deck that was given."""
        return self.open(self._latest) if self.paths else open_bundled(self.bundled or "")

    def open(self, file: str) -> Opened:
        """One of `paths` as it is now."""
        try:
            content = read_file(self.paths[file], file)
            opened, stamp = open_content(content, file), _stamp(content)
        except DeckError:
            gone = error("studio-file-gone", (file, None, None))
            opened, stamp = Opened(None, None, (gone,)), _UNREADABLE
        return opened._replace(name=Path(file).name, file=file, stamp=stamp)

    def stamp(self, file: str) -> str:
        """The stamp that `open` would give."""
        try:
            return _stamp(read_file(self.paths[file], file))
        except DeckError:
            return _UNREADABLE

    def save(self, file: str, stamp: str, old_text: str, deck: Deck) -> str:
        """Save over a sound file that still has this stamp, and return its new one."""
        content = saved_text(old_text, deck, file).encode()

        def if_unchanged() -> Iterator[tuple[Path, bytes]]:
            yield self.paths[file], content
            # By now it is written beside its place, and only the rename is left.
            if self.stamp(file) != stamp:
                raise ChangedOnDisk

        with self._writing, _explained(file):
            now = self.open(file)
            if now.stamp != stamp or now.deck is None:
                raise ChangedOnDisk
            write_files(if_unchanged())
        return _stamp(content)

    def create(self, name: str, old_text: str, deck: Deck) -> tuple[str, str]:
        """Save as a new file in the folder, and return that file and its stamp."""
        file = new_file_name(name)
        content = saved_text(old_text, deck, file).encode()
        with self._writing, _explained(file):
            write_new_file(self.folder / file, content)
            self.paths[file], self._latest = self.folder / file, file
        return file, _stamp(content)


def _stamp(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@contextmanager
def _explained(file: str) -> Iterator[None]:
    """Failures to write, in words that do not speak of the command line."""
    try:
        yield
    except OutputError as failure:
        code = "file-exists" if failure.messages[0].code == "file-exists" else "studio-cannot-save"
        raise OutputError(error(code, (file, None, None))) from None
