"""Refusing to write where that would destroy something."""

from __future__ import annotations

import codecs
import os
from contextlib import suppress
from pathlib import Path

from sc_print.locale import Phrase
from sc_print.messages import OptionError, OutputError, Position, error
from sc_print.output.deck_files import is_edited
from sc_print.output.failures import writing_to
from sc_print.output.files import check_file_name
from sc_print.output.model import Output, OutputFile
from sc_print.output.seals import own_format

_NOT_DECKS = (".csv", ".tsv", ".pdf", ".svg", ".jsonl")
_NOT_DECK_STARTS = (b"%PDF-", b"<svg", b"<?xml", b'{"starts"', b'{\n  "SaveName"')


def check_output(output: Output) -> None:
    """Raise an error if a file of `output` may not be written where it is meant to go.

    A long job also asks before it starts, with files that are still empty.
    """
    deck_file = [Path(output.deck.file)] if output.deck and output.deck.file else []
    inputs = {_identity(path) for path in (*output.inputs, *deck_file)}
    written = set()
    for file in output.files:
        check_file_name(file.path)
        if file.replaces == "nothing" and os.path.lexists(file.path):
            raise OutputError(error("file-exists", Position(str(file.path))))
        identity = _identity(file.path)
        if identity in inputs:
            raise _taken(file.path, "input")
        if identity in written:
            raise _taken(file.path, "twice")
        written.add(identity)
        with writing_to(file.path):
            if file.path.is_file() and file.path.stat().st_size:
                _check_replaceable(file)


def _check_replaceable(file: OutputFile) -> None:
    path = file.path
    if file.replaces == "own":
        found = own_format(path)
        if found != file.format:
            raise _taken(path, "other-kind" if found else "not-ours")
    elif not _may_be_deck(path):
        raise _taken(path, "other-kind")
    elif file.replaces == "unedited" and is_edited(path):
        raise OutputError(error("typed-file", Position(str(path))))


def _may_be_deck(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(1024)
    is_text = b"\0" not in start or start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    is_other = start.startswith(_NOT_DECK_STARTS) or path.suffix.lower() in _NOT_DECKS
    return is_text and not is_other


def _identity(path: Path) -> object:
    """Return what is equal for two names of one file, through links and in any letter case."""
    with suppress(OSError, ValueError):
        found = path.stat()
        if found.st_ino:
            return (found.st_dev, found.st_ino)
    try:
        return os.path.normcase(os.path.realpath(path))
    except (OSError, ValueError):
        return path


def _taken(path: Path, reason: str) -> OptionError:
    where = Position(str(path))
    return OptionError(error("place-taken", where, reason=Phrase(f"place-taken.{reason}")))
