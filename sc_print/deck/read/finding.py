"""Finding the file that a path or a bundled deck's name stands for."""

import os
from pathlib import Path

from sc_print import limits
from sc_print.deck.bundled import bundled_decks
from sc_print.inputs.report import Report
from sc_print.locale import Phrase

_SUFFIXES = (".yaml", ".yml", ".json", ".txt", ".zip", ".xlsx", ".xls", ".ods", ".csv", ".tsv")


def deck_path(deck: str | os.PathLike[str]) -> Path:
    """A file of that very name if there is one, or else the bundled deck of that name."""
    given = os.fspath(deck)
    if os.path.isfile(given):  # noqa: PTH113 (never raises, whatever the name)
        return Path(given)
    return bundled_decks().get(given.lower(), Path(given))


def read_file(path: Path, file: str) -> bytes:
    """The content of a deck's file, up to one byte past the limit. `file` is its name as given."""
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
        report.stop("cannot-read", None, reason=(failure.strerror or str(failure)).lower())


def is_zip(content: bytes) -> bool:
    """Whether a file starts like a zip archive. A workbook or a document may be one too."""
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def _decks_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.name.lower().endswith(_SUFFIXES))
    except (OSError, ValueError):
        return []


def _near(path: Path) -> Phrase | str:
    from difflib import get_close_matches

    known = {name: name for name in bundled_decks()}
    known |= {near.name.lower().split(".")[0]: str(near) for near in _decks_in(path.parent)}
    matches = get_close_matches(path.name.lower().split(".")[0], known, 1)
    return Phrase("deck.did-you-mean", near=known[matches[0]]) if matches else ""
