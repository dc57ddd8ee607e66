"""Cleaning text for print, and telling which text can be set without shaping."""

import re
import unicodedata
from functools import lru_cache

from sc_print.page.text.fonts import our_face

RIGHT_TO_LEFT_MARK, LEFT_TO_RIGHT_MARK = "\u200f", "\u200e"
DIRECTION_MARKS = "\u061c\u200e\u200f\u2066\u2067\u2068\u2069"

_DROPPED = re.compile("[\u00ad\u202a-\u202e\u2061-\u2065\ufeff]")
"""Soft hyphens, byte order marks, and the overrides that would let text pass for other text."""
_INVISIBLE = re.compile(
    f"[{DIRECTION_MARKS}\u034f\u180b-\u180f\u200b-\u200d\u2060\ufe00-\ufe0f"
    "\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)
_MOST_MARKS = 30
"""On one letter. Unicode's stream-safe format has the same limit, and no language nears it."""
_LONG_NON_ASCII = re.compile(f"[^\\x00-\\x7f]{{{_MOST_MARKS + 1},}}")


def cleaned(text: str) -> str:
    """Return text in its composed form, without what is never printed."""
    if text.isascii():
        return text
    # Composing takes quadratic time in a run of marks, so those are cut first.
    text = _LONG_NON_ASCII.sub(_with_few_marks, _DROPPED.sub("", text))
    return unicodedata.normalize("NFC", text)


def _with_few_marks(run: re.Match[str]) -> str:
    kept, marks = [], 0
    for letter in run[0]:
        marks = marks + 1 if is_mark(letter) or is_invisible(letter) else 0
        if marks <= _MOST_MARKS:
            kept.append(letter)
    return "".join(kept)


def is_mark(letter: str) -> bool:
    """Tell whether it is drawn on the letter before it, as an accent is."""
    return unicodedata.category(letter).startswith("M")


def is_invisible(letter: str) -> bool:
    """Tell whether it only guides joining, direction or line breaks."""
    return _INVISIBLE.match(letter) is not None


def visible(text: str) -> str:
    """Return text without its invisible characters."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


def without_direction_marks(text: str) -> str:
    """Return text for a title or a label, where a program might show those marks as boxes."""
    return text.translate(dict.fromkeys(map(ord, DIRECTION_MARKS)))


def is_plain(text: str) -> bool:
    """Tell whether our typeface sets cleaned text letter by letter, from left to right."""
    return (text.isascii() and text.isprintable()) or all(map(_is_plain_letter, set(text)))


@lru_cache(maxsize=4096)
def _is_plain_letter(letter: str) -> bool:
    if letter.isspace() or is_invisible(letter):
        return letter not in "\u061c\u200f\u2067"
    # ReportLab would give a letter above U+FFFF the wrong text to copy or search for.
    return is_ours(letter) and not is_mark(letter) and letter <= "\uffff"


def is_ours(letter: str) -> bool:
    """Tell whether our typeface has it. All its weights have the same letters."""
    return letter.isprintable() and ord(letter) in our_face("black").letters
