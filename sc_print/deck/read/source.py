"""From a file's bytes to its lines, whatever saved it."""

import re
import unicodedata
from typing import NoReturn

from sc_print import limits
from sc_print.inputs.report import Report
from sc_print.inputs.text_files import other_kind, split_lines, unicode_encoding
from sc_print.locale import Phrase

_CONTROL = r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]"
_ODD_SPACE = "[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]"
_INVISIBLE = ("\ufeff", "\u200b", "\u2060", "\ufffe", "\uffff")


def decoded(content: bytes | str, file: str) -> str:
    """The text of a deck's file. What is too large, not text, or not Unicode is refused."""
    report = Report(file)
    if isinstance(content, str):
        content = content[: limits.FILE_BYTES + 1].encode(errors="replace")
    if kind := other_kind(content, file):
        report.stop("not-a-deck", None, kind=kind)
    if len(content) > limits.FILE_BYTES:
        report.stop("file-too-large", None, most=limits.FILE_BYTES // 1_000_000)
    encoding = unicode_encoding(content)
    text = content.decode(encoding, "replace").rstrip("\x1a\0")
    if len(re.findall(_CONTROL, text[:2000])) > len(text[:2000]) // 25 + 1:
        report.stop("not-a-deck", None, kind=Phrase("file-kind.binary"))
    try:
        content.decode(encoding)
    except UnicodeDecodeError as failure:
        before = content[: failure.start].decode(encoding, "replace")
        _refuse_at("not-utf8", before, text, file)
    if found := re.search(_CONTROL, text):
        number = f"U+{ord(found[0]):04X}"
        _refuse_at("control-character", text[: found.start()], text, file, character=number)
    return text


def tidy_lines(text: str) -> list[str]:
    """The lines without what a word processor adds unseen."""
    if not text.isascii():
        for mark in _INVISIBLE:
            text = text.replace(mark, "")
        # Between words a non-breaking space is meant, unless the layout is full of them too.
        if re.search(rf"(?:^|[-:,\[{{\s]){_ODD_SPACE}|{_ODD_SPACE}[#\]}}]", text):
            text = re.sub(_ODD_SPACE, " ", text)
    return [line.rstrip() for line in split_lines(text)]


def composed(text: str) -> str:
    """`text` with each accent joined to its letter."""
    # Composing takes quadratic time on a long run of accents, which no language has.
    parts = re.findall(r"(?s).{1,500}\S{0,100}", text)
    return "".join(unicodedata.normalize("NFC", part) for part in parts)


def _refuse_at(code: str, before: str, text: str, file: str, **values: object) -> NoReturn:
    Report(file, split_lines(text)).stop(code, len(split_lines(before)), **values)
