"""Saving a deck that sc-print made, without destroying one that somebody typed."""

import hashlib
import shlex
from pathlib import Path

from sc_print import limits
from sc_print.jobs.writing.files import write_files
from sc_print.messages import OutputError, error
from sc_print.options import Options


def check_replaceable(path: Path, force: bool) -> None:
    """Refuse a file that has anything in it but what `save_deck` wrote."""
    try:
        if force or not path.is_file():
            return
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES).replace(b"\r\n", b"\n")
    except OSError:
        content = b"unreadable"
    body = content[: content.rfind(b"\n#") + 1]
    if content.strip() and content != _sealed(body):
        raise OutputError(error("typed-file", (str(path), None, None)))


def save_deck(path: Path, text: str, force: bool) -> None:
    """Write a deck's text, with a last line by which an unedited file is known again."""
    check_replaceable(path, force)
    write_files([(path, _sealed(text.encode() + b"\n"))])


def _sealed(body: bytes) -> bytes:
    digest = hashlib.sha256(body).hexdigest()[:8]
    return body + f"# Once edited, this file is safe from being overwritten ({digest}).\n".encode()


def options_typed(options: Options) -> str:
    """The options that were given and that shape the deck, as on a command line."""
    words = []
    for option in options.declared():
        value = getattr(options, option.name)
        if option.name in options.given - {"force", "strict"} and value is not False:
            words += [option.flag] if value is True else [option.flag, _typed(value)]
    return shlex.join(words)


def _typed(value: object, between: str = ",") -> str:
    if isinstance(value, tuple):
        return between.join(_typed(part, ":") for part in value) or "none"
    return f"{value:g}" if isinstance(value, float) else str(value).strip().replace("\n", "/")
