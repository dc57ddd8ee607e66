"""The one way in which a job's files reach the disk, and its refusals to destroy anything."""

import codecs
import os
from contextlib import suppress
from pathlib import Path

from sc_print.locale import Phrase
from sc_print.messages import OptionError, OutputError, Position, error
from sc_print.output.contents import file_contents
from sc_print.output.files import check_file_name, transaction, writing_to
from sc_print.output.model import (
    Output,
    OutputFile,
    Result,
    WrittenFile,
    refuse_if_strict,
)
from sc_print.output.records import (
    around_filled,
    leftover_warnings,
    move_notices,
    moves_to_earlier,
    note_source,
    other_deck_warnings,
)
from sc_print.output.seals import is_edited, own_format
from sc_print.progress import Progress, silent

_NOT_DECKS = (".csv", ".tsv", ".pdf", ".svg", ".jsonl")
_NOT_DECK_STARTS = (b"%PDF-", b"<svg", b"<?xml", b'{"starts"', b'{\n  "SaveName"')


def write_output(output: Output, progress: Progress = silent) -> Result:
    """Write all of a job's files, or none."""
    with transaction(file.path for file in output.files) as writing:
        output = around_filled(output)
        paths = [file.path for file in output.files]
        check_output(output)
        messages = (*output.messages, *leftover_warnings(output), *other_deck_warnings(output))
        refuse_if_strict(messages, output.strict)
        moves = moves_to_earlier(output)
        writing.write(zip(paths, file_contents(output.files, progress), strict=True), moves)
    note_source(output)
    files = tuple(map(_described, output.files))
    listed = [{"path": str(f.path), "pages": f.pages, "items": f.items} for f in files]
    return Result(files, (*messages, *move_notices(moves)), {"files": listed, **output.fields})


def _described(file: OutputFile) -> WrittenFile:
    pages = enumerate(file.pages, 1)
    items = tuple({**item, "page": number} for number, page in pages for item in page.contents)
    return WrittenFile(file.path, len(file.pages), items)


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
