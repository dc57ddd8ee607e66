"""What one line is: a key, a dash, a row of a drawing, a comment."""

import re

from sc_print.deck import keys

EMPTY = "._-0·□⬜… "
"""The characters that draw no square."""

DOUBLE_QUOTED = r'"(?:[^"\\]++|\\.)*+"'
SINGLE_QUOTED = r"'(?:[^']++|'')*+'"
CURLY_QUOTED = r"[“„”][^“”„]*+[”“]|[‘‚’][^‘’‚]*+[’‘]"
NAME = r"(?=[-_0.]*+[^\W_0])[\w.-]++"
"""An anchor's name, unless it is made of empty squares alone, as the row `*_-` is."""
TAG = r"!(?:!?[A-Za-z][^\s,\[\]{}]*+|<[^\s>]++>)"
"""A YAML tag, such as `!!str` or `!include`."""
_NUMBER_KEYS = "|".join((*keys.SCORING, "points", "filled", "offer", "rounds"))
TIGHT_KEY = (
    rf"(?:(?i:{'|'.join(sorted(keys.EVERY))}|color) *:(?=\S)|(?:{_NUMBER_KEYS}):(?=[-+]?\d))"
)
"""A key of the format with no space after its colon."""

_KEY = re.compile(
    rf"({DOUBLE_QUOTED}|{SINGLE_QUOTED})[ \t]*+:[ \t]?"
    r"""|(?![\[{"'#:|>])((?:[^:#]++|:(?=\S)|(?<=\S)#|#(?=\d))++):[ \t]?"""
)
_TIGHT_KEY = re.compile(TIGHT_KEY)
_NO_SQUARE = EMPTY + "#/\t\xa0\ufe0e\ufe0f\u20e3"
_HASH = re.compile(r"(?<!\S)#")
"""A `#` that could start a comment."""


def is_dash(text: str) -> bool:
    """Tell whether the text starts an item of a list, perhaps with a word processor's dash."""
    return text[:2] in ("- ", "-", "– ", "— ", "-\t")


def split_key(text: str) -> tuple[str, str] | None:
    """Split a line into its key, as typed, and what follows the colon and one space."""
    if ":" not in text:
        return None
    if tight := _TIGHT_KEY.match(text):
        return tight[0][:-1].rstrip(), text[tight.end() :]
    found = _KEY.match(text)
    if found and " #" in (found[2] or ""):
        # `XX #1: the first` is a drawing and a comment; `Piece #1: XX` is a name and a drawing.
        before = found[2].partition(" #")[0].strip()
        if len(before) > 1 and not has_word(before):
            return None
    return ((found[1] or found[2]).rstrip(), text[found.end() :]) if found else None


def only_hashes(text: str, board: bool = False) -> bool:
    """Tell whether the text could be rows drawn with `#`, and on a board with `O`."""
    return not text.strip(_NO_SQUARE + "Oo" if board else _NO_SQUARE)


def is_spaced(text: str) -> bool:
    """Tell whether every second character is a space."""
    return len(text) > 2 and not text[1::2].strip()


def has_word(text: str) -> bool:
    """Tell whether the text has two different characters that could be squares, `#` aside."""
    return len(set(text.lower()).difference(_NO_SQUARE)) > 1


def split_row(text: str, board: bool, *, in_block: bool) -> tuple[str, str]:
    """Split a line into a row of a drawing and the comment beside it.

    What is not clearly a comment stays in the row, where a wrong character is reported.
    """
    first = _HASH.search(text) if "#" in text else None
    if not first:
        return text, ""
    start = first.start()
    words = text[start:].lstrip(_NO_SQUARE + "Oo" if board else _NO_SQUARE)
    if not only_hashes(text[:start], board):
        after = text[start:]
        rows = "/" in after and after[1] != " " and not has_word(after)
        return (text, "") if rows or (in_block and not words) else (text[:start].rstrip(), after)
    if not words or (in_block and is_spaced(text) and not has_word(text)):
        return text, ""
    for found in _HASH.finditer(text, start, len(text) - len(words)):
        start = found.start()
    row, comment = text[:start], text[start:]
    if comment[1] in " \t" or row.endswith("  ") or (comment[1].isalpha() and has_word(comment)):
        return row.rstrip(), comment
    return text, ""


def comment_start(text: str, role: str) -> tuple[int, bool]:
    """Find where the comment starts in an unquoted value, and whether a `#` leaves a doubt."""
    doubt = False
    for found in _HASH.finditer(text) if "#" in text else ():
        start = found.start()
        after = text[start + 1 : start + 60]
        if role == "colour" and not start and re.match(r"\S| +[0-9A-Fa-f]{6}\b", after):
            continue
        if role not in ("name", "notes") or text[max(0, start - 2) : start] == "  ":
            return start, doubt
        if after[:1].isdigit() or (not start and after[:1].strip()):
            continue
        if not re.fullmatch(r"(?: \d+|[^\s#]+)(?:\s+#.*)?", after):
            return start, doubt or after[:1] not in ("", " ", "#")
        doubt = True
    return len(text), doubt
