"""Telling a file that sc-print made, and that nothing has changed since, from every other file.

Such a file holds a checksum of the rest of its bytes, its seal, where its format allows a comment.
So it is still known when it has been moved or downloaded, and no list of files has to be kept.
"""

import re
import zlib
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from sc_print import limits
from sc_print.output.model import OutputFile

_MARK = b"sc-print checksum "
_NOTE = re.compile(rb"Keywords \([\w ,]*\) (?=%b)" % _MARK)


class _Format(NamedTuple):
    start: bytes
    """How every file of this format begins."""
    seal_before: bytes
    """The seal goes before the last place that has these bytes."""
    as_comment: Callable[[bytes], bytes]
    unsealed: bytes
    """A regular expression for the layout in which version 1.0.0, which had no seals, wrote it."""


def _png_comment(text: bytes) -> bytes:
    chunk = b"tEXtComment\0" + text
    return (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)


_FORMATS = {
    "pdf": _Format(
        b"%PDF-",
        b"startxref",
        lambda text: b"%% %b\n" % text,
        rb"/Creator \(sc-print 1\.0\.0\)/Producer \(sc-print 1\.0\.0\)(/Keywords \([\w ,]*\))?>>\n"
        rb"endobj\nxref\n[0-9fn \n]+trailer\n<</Size [\w /]+>>\nstartxref\n\d+\n%%EOF\n\Z",
    ),
    "png": _Format(
        b"\x89PNG",
        b"\0\0\0\0IEND",
        _png_comment,
        rb"\A.{12}IHDR.{8}\x08\x02\0\0\0.{8}pHYs.{17}IDAT\x78\x5e",
    ),
    "svg": _Format(
        b"<svg ",
        b"</svg>",
        lambda text: b"<!-- %b -->\n" % text,
        rb'\A<svg xmlns="[^>]+ stroke-linecap="round" stroke-linejoin="round"><title>[^<]*</title>'
        rb'(<defs>.*</defs>)?<rect width="[\d.]+" height="[\d.]+" fill="#ffffff"/>\n',
    ),
    # A zip ends with the length of its comment. Where that was 0, it becomes the comment's end.
    "marks": _Format(
        b"PK\x03\x04",
        b"\0\0",
        lambda text: (len(text) + 2).to_bytes(2, "little") + text,
        rb"(?!)",
    ),
    "saved-object": _Format(
        b'{\n  "SaveName"',
        b"\n}",
        lambda text: b',\n  "Note": "%b"' % text,
        rb'\A\{\n  "SaveName": "[^\n]*",\n  "ObjectStates": \[\n.*\n  \]\n\}\n\Z',
    ),
}
_LOGGED_GAME = re.compile(rb'\{"starts":\[\S*,"rounds":\[\S*,"ending":"\w+"\S*\}\n')
"""JSON Lines allows no comment, so a log is known by each of its lines being a game."""


def sealed(content: bytes, format: str, keywords: str = "") -> bytes:
    """Add the seal to a file's content, if its format takes one. `keywords` go in its comment."""
    if format not in _FORMATS:
        return content
    place = content.rfind(_FORMATS[format].seal_before)
    note = f"Keywords ({keywords}) ".encode() if keywords else b""
    return content[:place] + _seal(content, format, note) + content[place:]


def own_format(path: Path) -> str | None:
    """Return the format of a file that is just as sc-print made it, and None for any other file.

    The formats are `pdf`, `png`, `svg`, `marks`, `saved-object` and `log`. Raises `OSError`.
    """
    if not path.is_file():
        return None
    with path.open("rb") as file:
        start = file.read(64)
        file.seek(0)
        if start.startswith(b'{"starts":'):
            return "log" if all(map(_LOGGED_GAME.fullmatch, file)) else None
        for format, known in _FORMATS.items():
            if start.startswith(known.start):
                return format if _is_intact(file.read(), format) else None
    return None


def _is_intact(content: bytes, format: str) -> bool:
    if _MARK not in content:
        return bool(re.search(_FORMATS[format].unsealed, content, re.DOTALL))
    end = content.rfind(_FORMATS[format].seal_before)
    note = b"".join(_NOTE.findall(content))
    start = end - len(_seal(b"", format, note))
    return content[start:end] == _seal(content[:start] + content[end:], format, note)


def _seal(content: bytes, format: str, note: bytes) -> bytes:
    return _FORMATS[format].as_comment(note + _MARK + sha256(content).hexdigest()[:16].encode())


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
