"""Reading a deck's file, in any layout, into a `Deck`. Our own format is tried first."""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sc_print import limits
from sc_print.deck.bundled import bundled_decks, bundled_name
from sc_print.deck.make import Draft, draft_deck, name_from_file
from sc_print.deck.model import Deck
from sc_print.deck.named_files import FolderFiles, ThemeFiles
from sc_print.deck.outline import Outline, read_outline
from sc_print.inputs.report import Report
from sc_print.inputs.text import decode, file_kind
from sc_print.locale import Phrase
from sc_print.messages import DeckError, reason_for

DECK_SUFFIXES = (".yaml", ".yml", ".json", ".txt", ".zip", ".xlsx", ".xls", ".ods", ".csv", ".tsv")


class DeckFile(NamedTuple):
    """A deck, and what its file is."""

    deck: Deck
    text: str | None
    """The file's text if that is in our own format. Any other file must never be saved over."""
    packed_text: str | None = None
    """The text of the deck in an archive, if that is in our own format."""


def load_deck(deck: str | os.PathLike[str] = "classic") -> Deck:
    """Read the deck in a file or, if no file has that name, the bundled deck that has it.

    Raises `DeckError` with every problem. Warnings alone are in the deck's `messages`.
    """
    file = os.fspath(deck)
    path = deck_path(file)
    content, bundled = read_file(path, file), bundled_name(path)
    # Our own files are UTF-8, which spares the time that chardet takes to load.
    read = read_deck(content.decode() if bundled else content, file, FolderFiles(path.parent))
    return replace(read, bundled=bundled)


@cache
def load_bundled(name: str) -> Deck:
    """Read the bundled deck of that name, even where a file has that name too."""
    return load_deck(bundled_decks()[name])


def read_deck(content: bytes | str, file: str, files: ThemeFiles | None = None) -> Deck:
    """Read a deck in any layout from memory. Raises `DeckError`.

    `file` names it in messages, and names a deck that has no name. `files` are those that it
    may name.
    """
    return open_deck(content, file, files).deck


def open_deck(content: bytes | str, file: str, files: ThemeFiles | None = None) -> DeckFile:
    """Read a deck as `read_deck` does, for a caller who may want to save over the file."""
    if isinstance(content, bytes) and is_zip(content) and _is_archive(content, file):
        return _open_archive(content, file)
    text, outline, decoding = None, None, Report(file)
    try:
        text = decode(content, decoding)
        outline = read_outline(text, file)
        draft = outline_draft(outline, files)
        if draft.is_sound:
            return DeckFile(_with_notices(draft.deck, decoding), text)
        refusal = draft.deck.messages
    except DeckError as stopped:
        refusal = stopped.messages
    from sc_print.deck.importers import import_deck

    binary = content if isinstance(content, bytes) else b""
    if deck := import_deck(binary, file, text, outline, files):
        return DeckFile(deck if text is None else _with_notices(deck, decoding), None)
    raise DeckError(*refusal)


def outline_draft(outline: Outline, files: ThemeFiles | None, *, keep_twins: bool = False) -> Draft:
    """Make the deck of a file in our own format. Its messages include those about its syntax."""
    report = Report(outline.report.file, outline.report.lines)
    report.include(outline.report.messages)
    return draft_deck(outline.data, report, files, keep_twins=keep_twins)


def _with_notices(deck: Deck, decoding: Report) -> Deck:
    return replace(deck, messages=(*decoding.messages, *deck.messages))


def _is_archive(content: bytes, file: str) -> bool:
    """Tell whether a zip file is neither a workbook nor a word processor's document."""
    return file.lower().endswith(".zip") or file_kind(content, file) in ("archive", "binary")


def _open_archive(content: bytes, file: str) -> DeckFile:
    from sc_print.deck.archive import unpack_deck

    inner = unpack_deck(content, file)
    inner_file = f"{file}/{inner.path}"
    # Only text is taken, so an archive in the archive is refused.
    decode(inner.content, Report(inner_file))
    opened = open_deck(inner.content, inner_file, inner.files)
    name = name_from_file(file) if opened.deck.name == "deck" else opened.deck.name
    return DeckFile(replace(opened.deck, name=name, file=file), None, opened.text)


def deck_path(deck: str | os.PathLike[str]) -> Path:
    """Return a file of that very name if there is one, or else the bundled deck of that name."""
    given = os.fspath(deck)
    if os.path.isfile(given):  # noqa: PTH113 (never raises, whatever the name)
        return Path(given)
    return bundled_decks().get(given.lower(), Path(given))


def read_file(path: Path, file: str) -> bytes:
    """Read a deck's file, up to one byte past the limit. `file` is its name as given."""
    report = Report(file or None)
    if file and os.path.isdir(path):  # noqa: PTH112 (never raises, whatever the name)
        inside = _decks_in(path)
        hint = Phrase("deck.such-as", example=str(inside[0])) if inside else ""
        report.stop("deck-is-folder", None, hint=hint)
    try:
        with (path if file else path / "\0").open("rb") as stream:
            start = stream.read(limits.FILE_BYTES + 1)
            if len(start) > limits.FILE_BYTES and is_zip(start):
                return start + stream.read(limits.ARCHIVE_BYTES - limits.FILE_BYTES)
            return start
    except (FileNotFoundError, NotADirectoryError, ValueError):
        report.stop("no-such-deck", None, hint=_near(path), names=", ".join(bundled_decks()))
    except OSError as failure:
        report.stop("cannot-read", None, reason=reason_for(failure))


def is_zip(content: bytes) -> bool:
    """Tell whether a file starts like a zip archive, as a workbook or a document may too."""
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def _decks_in(folder: Path) -> list[Path]:
    try:
        return sorted(
            path for path in folder.iterdir() if path.name.lower().endswith(DECK_SUFFIXES)
        )
    except (OSError, ValueError):
        return []


def _near(path: Path) -> Phrase | str:
    from difflib import get_close_matches

    known = {name: name for name in bundled_decks()}
    known |= {near.name.lower().split(".")[0]: str(near) for near in _decks_in(path.parent)}
    matches = get_close_matches(path.name.lower().split(".")[0], known, 1)
    return Phrase("deck.did-you-mean", near=known[matches[0]]) if matches else ""
