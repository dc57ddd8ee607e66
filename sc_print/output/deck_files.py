"""Saving a deck that sc-print made, without destroying one that somebody typed."""

from hashlib import sha256
from pathlib import Path

from sc_print import limits
from sc_print.output.model import OutputFile


def deck_file(path: Path, text: str, force: bool) -> OutputFile:
    """Make a deck's file, with a checksum in its last line. With `force` it replaces any text."""
    content = _with_checksum(text.encode() + b"\n")
    return OutputFile(path, "deck", content, "any-text" if force else "unedited")


def is_edited(path: Path) -> bool:
    """Tell whether a file has anything in it but what `deck_file` made. Raises `OSError`."""
    with path.open("rb") as file:
        content = file.read(limits.FILE_BYTES).replace(b"\r\n", b"\n")
    body = content[: content.rfind(b"\n#") + 1]
    return bool(content.strip()) and content != _with_checksum(body)


def _with_checksum(body: bytes) -> bytes:
    digest = sha256(body).hexdigest()[:8]
    return body + f"# Once edited, this file is safe from being overwritten ({digest}).\n".encode()
