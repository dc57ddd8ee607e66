"""Gathering a drawing's rows from the lines as they were typed."""

import re
from typing import NamedTuple

from sc_print import limits
from sc_print.deck.data import Items, Placed, Text, is_broken
from sc_print.deck.outline.cursor import Cursor, typed_text
from sc_print.deck.outline.lines import (
    EMPTY,
    has_word,
    is_spaced,
    only_hashes,
    split_key,
    split_row,
)

_MOST_ROWS = 25 * limits.BOARD_SIDE
_SHORTEST_RULER = 8
_TALLEST_BANNER = 8


class RowLine(NamedTuple):
    """A line that is, or may be, a row. `apart`: a blank line or an outer comment is above it."""

    at: int
    indent: int
    text: str
    apart: bool = False


class Opening(NamedTuple):
    """Where a drawing stands: after the key or dash in `column`, with its text from `start` on.

    `kind` is board, shape, entry (a drawing with no key) or row (an item of a list of rows).
    """

    kind: str
    column: int
    start: int


def read_rows(cursor: Cursor, opening: Opening, first: str, bar: str = "") -> Placed:
    """Read the drawing whose `first` row, if any, is on the line in hand. `bar` is `|` or `>`."""
    at = cursor.at
    rows, outer, notes = _candidates(cursor, opening)
    cursor.at = at + 1
    if not rows and not outer:
        return typed_text(at + 1, first)
    board = opening.kind == "board"
    hashed = only_hashes(first, board) and all(
        only_hashes(row.text, board) for row in rows if row.text[0] != "#"
    )
    rows, doubtful = _without_comments(cursor, rows, first, hashed)
    if rows:
        cursor.at = rows[-1].at + 1
        cursor.content.update(row.at for row in rows if row.text[0] == "#")
    if hashed and (first or rows):
        doubtful = (
            doubtful
            or _outer_row(cursor, outer, rows, at, first)
            or _comment_among_rows(notes, rows)
        )
    if doubtful:
        return cursor.report_broken("row-or-comment", at + 1, row=doubtful.at + 1)
    if not rows:
        return typed_text(at + 1, first)
    if _uneven_tabs(cursor, rows):
        return cursor.report_broken("tabs-in-drawing", at + 1)
    lines = _rows_after_key(opening, first, rows) if first else _block(cursor, rows, bar)
    if lines is None:
        return cursor.report_broken("rows-run-on", at + 1)
    return typed_text(at + 1, "\n".join(lines), "block")


def comment_like_row(
    cursor: Cursor, opening: Opening, drawing: Placed, line: int
) -> RowLine | None:
    """Find a comment that may be a row of this `drawing` of `#`, lacking its dash or quotes.

    The drawing starts on `line`, and has just been read.
    """
    if isinstance(drawing, Items) and drawing.column is not None:
        if any(map(is_broken, drawing)):
            return None
        margin = drawing.column
    elif isinstance(drawing, Text) and drawing.style == "quoted" and "/" not in drawing:
        margin = opening.column + 1
    else:
        return None
    board = opening.kind == "board"
    rows = _texts(drawing)
    if not any("#" in row for row in rows) or not all(only_hashes(row, board) for row in rows):
        return None
    width = max(map(len, rows))
    for at, indent, text in cursor.below(line):
        if at > cursor.at or (at == cursor.at and indent < margin):
            break
        row = RowLine(at, indent, text)
        comment = text[0] == "#" and at not in cursor.content
        if comment and only_hashes(text, board) and not _is_banner(cursor, row, width):
            return row
    return None


def _texts(value: Placed) -> list[str]:
    if isinstance(value, Items):
        return [text for value in value for text in _texts(value)]
    return value.split("\n") if isinstance(value, Text) else []


def _candidates(
    cursor: Cursor, opening: Opening
) -> tuple[list[RowLine], list[RowLine], list[RowLine]]:
    """List the lines indented below, outer comments like rows, and inner comments."""
    rows: list[RowLine] = []
    outer: list[RowLine] = []
    notes: list[RowLine] = []
    board = opening.kind == "board"
    last = cursor.at
    for at, indent, text in cursor.below(cursor.at + 1):
        if indent <= opening.column:
            if text[0] != "#":
                break
            if len(outer) < _MOST_ROWS and only_hashes(text, board):
                outer.append(RowLine(at, indent, text))
            continue
        if (key := split_key(text)) and has_word(key[0]):
            break
        row, comment = split_row(text, board, in_block=True)
        if row:
            rows.append(RowLine(at, indent, row, at > last + 1))
            if len(rows) > _MOST_ROWS:
                cursor.report.stop("drawing-too-large", cursor.at + 1, side=limits.BOARD_SIDE)
        if comment:
            cursor.keep_comment(at, comment)
            if len(notes) < _MOST_ROWS:
                before = text.removesuffix(comment)
                notes.append(RowLine(at, indent + len(before), comment, before.endswith("  ")))
        last = at
    return rows, outer, notes


def _comment_among_rows(notes: list[RowLine], rows: list[RowLine]) -> RowLine | None:
    """Find a comment in a drawing of `#` whose own `#` may be a square with a note beside it.

    `# word` is just a comment at the drawing's left edge, or two spaces `apart` from a row.
    """
    if not rows:
        return None
    left, right = min(row.indent for row in rows), max(row.indent + len(row.text) for row in rows)
    for note in notes:
        touches = rows[0].at - 1 <= note.at <= rows[-1].at + 1
        usual = (note.indent == left or note.apart) and re.match(r"#+ ?\w", note.text)
        if touches and left <= note.indent < right and not usual:
            return note
    return None


def _without_comments(
    cursor: Cursor, candidates: list[RowLine], first: str, hashed: bool
) -> tuple[list[RowLine], RowLine | None]:
    """Return the rows that are no comments, and the first that could be either."""
    rows: list[RowLine] = []
    doubtful = None
    margin = min((row.indent for row in candidates if row.text[0] != "#"), default=10**9)
    dropping = False
    width = 0
    for row in candidates:
        if row.text[0] != "#":
            dropping = False
        elif not hashed:
            wordy = has_word(row.text) or (row.indent < margin and not only_hashes(row.text))
            dropping = dropping or bool(first) or row.apart or wordy or _is_banner(cursor, row)
        elif rows and (row.apart or row.indent < margin) and _is_banner(cursor, row, width):
            doubtful = doubtful or row
        if dropping:
            cursor.keep_comment(row.at, cursor.lines[row.at])
        else:
            rows.append(row)
            margin, width = min(margin, row.indent), max(width, len(row.text))
    return rows, doubtful


def _outer_row(
    cursor: Cursor, outer: list[RowLine], rows: list[RowLine], at: int, first: str
) -> RowLine | None:
    """Find a comment that touches a drawing of `#`, and may be a row with too little indent."""
    last = rows[-1].at if rows else at
    width = max(map(len, [first, *(row.text for row in rows)]))
    for row in outer:
        whole = "/" in first and "/" not in row.text
        if row.at <= last + 1 and not whole and not _is_banner(cursor, row, width):
            return row
    return None


def _is_banner(cursor: Cursor, row: RowLine, width: int = 0) -> bool:
    """Tell whether a line with no words is a ruler, a frame round words, or an entry put aside.

    Beside a drawing made of `#`, of this `width`, it takes more to be sure.
    """
    text = row.text
    if is_spaced(text):
        return False
    if len(text) >= max(_SHORTEST_RULER, 2 * width) and len(set(text.strip("# "))) <= 1:
        return True
    if re.match(r"# *- |# +[-_]{3}", text):
        return True
    typed, *below = cursor.lines[row.at : row.at + _TALLEST_BANNER]
    if text.strip("#") or not below or not below[0].startswith(" " * row.indent + "#"):
        return False
    words = below[0].lstrip()
    closed = typed in below or not width
    return closed and has_word(words) and not split_row(words, False, in_block=True)[0]


def _uneven_tabs(cursor: Cursor, rows: list[RowLine]) -> bool:
    """Tell whether the rows' places depend on how wide a tab is."""
    if len({row.indent for row in rows}) == 1:
        return False
    typed = (cursor.report.lines[row.at] for row in rows)
    return len({line[: len(line) - len(line.lstrip())].rstrip(" ") for line in typed}) > 1


def _block(cursor: Cursor, rows: list[RowLine], bar: str) -> list[str]:
    """Line up rows under their key. A blank line between them is an empty row, except after `>`."""
    margin = min(row.indent for row in rows)
    lines: list[str] = []
    for above, row in zip([rows[0], *rows], rows, strict=False):
        if row.apart and bar != ">":
            lines += [line for line in cursor.lines[above.at : row.at] if not line]
        lines.append(" " * (row.indent - margin) + row.text)
    return lines


def _rows_after_key(opening: Opening, first: str, rows: list[RowLine]) -> list[str] | None:
    """Line up rows that start on their key's line, if it is plain how they line up."""
    texts = [first.strip(), *(row.text for row in rows)]
    if opening.kind == "row" or any(row.apart for row in rows):
        return None
    even = len({row.indent for row in rows}) == 1
    if any("/" in text for text in texts):
        return texts if even and all(text.endswith("/") for text in texts[:-1]) else None
    full = len(set(map(len, texts))) == 1
    if even and full and not set("".join(texts)).isdisjoint(EMPTY.strip()):
        return texts
    # After a dash, rows of different lengths may be pieces whose own dashes are missing.
    if min(row.indent for row in rows) == opening.start and (full or opening.kind != "entry"):
        return [first, *(" " * (row.indent - opening.start) + row.text for row in rows)]
    return None
