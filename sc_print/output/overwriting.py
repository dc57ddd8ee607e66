"""Refusing to write where that would destroy something."""

from __future__ import annotations

import codecs
import os
import re
from contextlib import suppress
from pathlib import Path

from sc_print.locale import Phrase
from sc_print.messages import OptionError, OutputError, Position, error
from sc_print.output.files import check_file_name
from sc_print.output.model import Output, OutputFile, PageImage, Replacing
from sc_print.page.model import Document

_STARTS = {
    "pdf": rb"%PDF-",
    "png": rb"\x89PNG",
    "svg": rb"(<\?xml[^>]*>\s*)?<svg",
    "log": rb'\{"starts"',
    "saved-object": rb'\{\s*"SaveName"',
}
"""How each kind of file that sc-print makes begins."""
_NOT_DECKS = (".csv", ".tsv", ".pdf", ".svg", ".jsonl")


def check_output(output: Output) -> None:
    """Raise an error if a file of `output` may not be written where it is meant to go."""
    deck_file = [Path(output.deck.file)] if output.deck and output.deck.file else []
    inputs = {_identity(path) for path in (*output.inputs, *deck_file)}
    written = set()
    for file in output.files:
        check_file_name(file.path)
        identity = _identity(file.path)
        if identity in inputs and file.replaces != "nothing":
            raise _taken(file.path, "input")
        if identity in written:
            raise _taken(file.path, "twice")
        written.add(identity)
        check_overwrite(file.path, file.replaces, _format(file))


def check_overwrite(path: Path, replaces: Replacing, format: str = "pdf") -> None:
    """Raise an error if `path` holds what may not be replaced. A long job asks before it starts.

    `format` is what `same-kind` means: `pdf`, `png`, `svg`, `log` or `saved-object`.
    """
    where = Position(str(path))
    if replaces == "nothing":
        if os.path.lexists(path):
            raise OutputError(error("file-exists", where))
        return
    start = _start(path)
    if replaces == "same-kind":
        if start.strip() and not re.match(_STARTS[format], start):
            raise _taken(path, "other-kind")
        return
    if start and (path.suffix.lower() in _NOT_DECKS or not _is_text(start)):
        raise _taken(path, "other-kind")
    if replaces == "unedited":
        from sc_print.output.deck_files import is_edited

        if is_edited(path):
            raise OutputError(error("typed-file", where))


def _format(file: OutputFile) -> str:
    if isinstance(file.content, PageImage):
        return file.content.format
    return "pdf" if isinstance(file.content, Document) else file.kind


def _identity(path: Path) -> object:
    """What is equal for two names of one file, through links and in any letter case."""
    with suppress(OSError, ValueError):
        found = path.stat()
        if found.st_ino:
            return (found.st_dev, found.st_ino)
    try:
        return os.path.normcase(os.path.realpath(path))
    except (OSError, ValueError):
        return path


def _start(path: Path) -> bytes:
    """The first bytes of a file. If it cannot be read, writing it will say why."""
    try:
        if not path.is_file():
            return b""
        with path.open("rb") as file:
            return file.read(1024)
    except (OSError, ValueError):
        return b""


def _is_text(start: bytes) -> bool:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return True
    return b"\0" not in start and not any(re.match(each, start) for each in _STARTS.values())


def _taken(path: Path, reason: str) -> OptionError:
    where = Position(str(path))
    return OptionError(error("place-taken", where, reason=Phrase(f"place-taken.{reason}")))
