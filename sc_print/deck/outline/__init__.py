"""Reading YAML or JSON into plain data, in which every value is a string that knows its line.

YAML's own rules for unquoted values lose drawings: `#` starts a comment, `*` an alias, leading
spaces go, and lines are folded. So the indented outline and unquoted values are read here, knowing
which of them are drawings. PyYAML reads what stands in brackets or quotes.
"""

import re
from itertools import islice
from typing import NamedTuple

from sc_print import limits
from sc_print.deck.data import Items, Pairs, Placed
from sc_print.deck.outline.blocks import read_collection, read_value
from sc_print.deck.outline.cursor import Cursor
from sc_print.deck.outline.lines import DOUBLE_QUOTED, is_dash, split_key
from sc_print.deck.outline.squares import mask_squares
from sc_print.inputs.report import Report
from sc_print.inputs.text import split_lines
from sc_print.messages import DeckError, ScPrintError

_TAB_WIDTHS = (2, 4, 8)
_LOST_PIECE = r"(?m)\n ++#(?:[#.]*+(?:/[#.]++)++|[0-9]++: *+[Xx#./]++)$"
_ODD_SPACE = "[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]"
_INVISIBLE = "[\ufeff\u200b\u2060\ufffe\uffff]"


class Outline(NamedTuple):
    """A file's data, the problems of its syntax, and what it takes to find its comments."""

    data: Placed | None
    """None if the file has nothing but comments."""
    report: Report
    lines: list[str]
    comments: dict[int, str]
    """The comments that follow something else on their line, or lie in a value, by index."""
    content: set[int]
    """The indexes of the lines that start with `#` and are no comments."""


def read_outline(
    text: str, file: str | None, role: str = "deck", refusal: type[ScPrintError] = DeckError
) -> Outline:
    """Read a text as far as it can be read. Only one that is past a limit raises `refusal`.

    `role` says what the text holds: a deck, a list of pieces ("list"), a theme, or anything else.
    """
    lines = tidy_lines(text)
    _refuse_if_huge(text, Report(file, lines, refusal))
    tried: dict[tuple[int, int], Outline] = {}
    # A tab's width matters only where tabs and spaces are mixed; take the one that makes sense.
    for tab in _TAB_WIDTHS if "\t" in text else _TAB_WIDTHS[:1]:
        cursor = Cursor(Report(file, lines, refusal), tab)
        data = _read_document(cursor, role)
        outline = Outline(data, cursor.report, cursor.lines, cursor.comments, cursor.content)
        faults = cursor.report.errors, cursor.blanks
        tried.setdefault(faults, outline)
        if not any(faults):
            break
    return tried[min(tried)]


def tidy_lines(text: str) -> list[str]:
    """Split a text into lines, without what a word processor adds unseen."""
    if not text.isascii():
        text = re.sub(_INVISIBLE, "", text)
        # Between words a non-breaking space is meant, unless the layout is full of them too.
        if re.search(rf"(?:^|[-:,\[{{\s]){_ODD_SPACE}|{_ODD_SPACE}[#\]}}]", text):
            text = re.sub(_ODD_SPACE, " ", text)
    return [line.rstrip() for line in split_lines(text)]


def _refuse_if_huge(text: str, report: Report) -> None:
    """Refuse a text that is past a limit by a quick count, which errs low."""
    if len(re.findall(r'\b(?:shape|cells)"?:', re.sub("#.*", "", text))) > limits.CARDS:
        report.stop("too-many-cards", most=limits.CARDS)
    if len(text) > limits.VALUES:
        bare = re.sub(rf"#.*|{DOUBLE_QUOTED}|\".*", "", text)
        commas = bare.count(",")
        if commas + min(commas, bare.count("[")) + len(re.findall("[-:] ", bare)) > limits.VALUES:
            report.stop("too-many-values", most=limits.VALUES)


def _read_document(cursor: Cursor, role: str) -> Placed | None:
    _drop_markers(cursor)
    if role == "deck":
        mask_squares(cursor.lines)
    cursor.at, indent, text = cursor.next_line(0)
    if not text:
        return None
    second = cursor.next_line(cursor.at + 1)[2]
    if is_dash(text) or split_key(text) or (text[0] not in "[{&!" and split_key(second)):
        top: Placed = read_collection(cursor, role, -1, indent, text)
    else:
        top = read_value(cursor, role, -1, indent, text, False)
    while isinstance(top, Items | Pairs):
        cursor.at, indent, text = cursor.next_line(cursor.at)
        if not (is_dash(text) or split_key(text)):
            if text:
                cursor.report.error("stray-line", cursor.at + 1)
            break
        cursor.report.error("not-lined-up", cursor.at + 1, other=top.line)
        read_collection(cursor, role, -1, indent, text)
    if role == "deck" and not cursor.report.errors:
        _warn_of_lost_pieces(cursor)
    return top


def _warn_of_lost_pieces(cursor: Cursor) -> None:
    """Warn of comments that look like pieces: `##/#.` with no dash, or the name in `#1: XX`."""
    text = "\n".join(cursor.lines)
    for found in islice(re.finditer(_LOST_PIECE, text), 100):
        if (at := text.count("\n", 0, found.end())) not in cursor.content:
            cursor.report.warn("comment-like-piece", at + 1)


def _drop_markers(cursor: Cursor) -> None:
    """Blank YAML's marks for a file's start and end, and the fence of a copy from Markdown."""
    lines, markers = cursor.lines, []
    for at, line in enumerate(lines):
        if line.startswith(("%YAML", "%TAG", "```")):
            lines[at] = ""
        elif line.startswith(("---", "...")) and not line[3:4].strip():
            lines[at] = ("   " + line[3:]).rstrip()
            markers.append(at)
    if markers:
        filled = [at for at, line in enumerate(lines) if line.lstrip()[:1] not in ("", "#")]
        for at in markers:
            if filled and filled[0] < at <= filled[-1]:
                cursor.report.error("end-marker", at + 1)
