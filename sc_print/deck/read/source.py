"""Tidying a file's text, whatever saved it."""

import re
import unicodedata

from sc_print.inputs.text import split_lines

_ODD_SPACE = "[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]"
_INVISIBLE = ("\ufeff", "\u200b", "\u2060", "\ufffe", "\uffff")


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
