"""Saving a deck that sc-print made, without destroying one that somebody typed."""

import hashlib
from pathlib import Path

from sc_print import limits
from sc_print.output.model import OutputFile, Replacing


def is_edited(path: Path) -> bool:
    """Whether a file has anything in it but what `deck_file` wrote."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES).replace(b"\r\n", b"\n")
    except OSError:
        return True
    body = content[: content.rfind(b"\n#") + 1]
    return bool(content.strip()) and content != _sealed(body)


def replacing(force: bool) -> Replacing:
    """What a made deck may replace, with and without `--force`."""
    return "any-text" if force else "unedited"


def deck_file(path: Path, text: str, force: bool) -> OutputFile:
    """A deck's text, with a last line by which an unedited file is known again."""
    return OutputFile(path, "deck", _sealed(text.encode() + b"\n"), replacing(force))


def _sealed(body: bytes) -> bytes:
    digest = hashlib.sha256(body).hexdigest()[:8]
    return body + f"# Once edited, this file is safe from being overwritten ({digest}).\n".encode()
