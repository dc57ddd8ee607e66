"""Reading a whole file into its tree, after a rough count that refuses a huge one early."""

import re
from itertools import islice

from sc_print import limits
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.lines import DOUBLE_QUOTED, is_dash, split_key
from sc_print.deck.read.syntax.nodes import Node
from sc_print.deck.read.syntax.outline import read_collection, read_value
from sc_print.inputs.report import Report

_LOST_PIECE = r"(?m)\n ++#(?:[#.]*+(?:/[#.]++)++|[0-9]++: *+[Xx#./]++)$"
_MARKER = r"(?:---|\.\.\.)(?=\s|$)"


def refuse_if_huge(report: Report) -> None:
    """Refuse a file past the limits from a quick count of its punctuation, which errs low."""
    text = "\n".join(report.lines)
    if len(text) > limits.VALUES:
        bare = re.sub(rf"#.*|{DOUBLE_QUOTED}|\".*", "", text)
        commas = bare.count(",")
        dashes = sum(bare.count(f"\n{' ' * indent}- ") for indent in range(12))
        if commas + min(commas, bare.count("[")) + dashes + bare.count(": ") > limits.VALUES:
            report.stop("too-many-values", None, most=limits.VALUES)
        # Only the deck itself and its rules stand in braces without being an entry.
        if min(bare.count("{"), bare.count("}"), commas + dashes) - 2 > limits.CARDS:
            report.stop("too-many-cards", None, most=limits.CARDS)
    if len(report.lines) > limits.CARDS:
        entries = 0
        lists = r"(?mi)^(?:pieces|starters) *:.*+(?:\n *+(?:#.*+)?(?=\n))*+(\n[ \t]*+- )"
        for found in re.finditer(rf"{lists}(?:.*+\n(?!\w))*+.*", text):
            entries += text.count(found[1], found.start(), found.end())
            if entries > limits.CARDS:
                line = text.count("\n", 0, found.start()) + 1
                report.stop("too-many-cards", line, most=limits.CARDS)


def read_document(cursor: Cursor, role: str = "deck") -> Node | None:
    """The file's one value; None if it has nothing but comments. `role` says what the file is."""
    _drop_markers(cursor)
    cursor.at, indent, text = cursor.next_line(0)
    if not text:
        return None
    second = cursor.next_line(cursor.at + 1)[2]
    if is_dash(text) or split_key(text) or (text[0] not in "[{&!" and split_key(second)):
        top: Node = read_collection(cursor, role, -1, indent, text)
    else:
        top = read_value(cursor, role, -1, indent, text, False)
    at, indent, text = cursor.next_line(cursor.at)
    while text and (is_dash(text) or split_key(text)) and hasattr(top, "values"):
        cursor.report.error("not-lined-up", at + 1, other=top.line)
        cursor.at = at
        read_collection(cursor, role, -1, indent, text)
        at, indent, text = cursor.next_line(cursor.at)
    if text and hasattr(top, "values"):
        cursor.report.error("stray-line", at + 1)
    if role == "deck" and not cursor.report.errors:
        _warn_of_lost_pieces(cursor)
    return top


def _warn_of_lost_pieces(cursor: Cursor) -> None:
    """Warn of comments that look like pieces: `##/#.` with no dash, or the name in `#1: XX`."""
    text = "\n".join(cursor.lines)
    at = place = 0
    for found in islice(re.finditer(_LOST_PIECE, text), 100):
        at, place = at + text.count("\n", place, found.end()), found.end()
        if at not in cursor.content:
            cursor.report.warn("comment-like-piece", at + 1)


def _drop_markers(cursor: Cursor) -> None:
    """Blank YAML's marks for a file's start and end, and the fence of a copy from Markdown."""
    lines = cursor.lines
    marked = [at for at, line in enumerate(lines) if line and line[0] in "-.%`"]
    marked = [at for at in marked if lines[at].startswith(("---", "...", "%YAML", "%TAG", "```"))]
    found = []
    for at in marked:
        if lines[at][0] in "%`":
            lines[at] = ""
        elif re.match(_MARKER, lines[at]):
            lines[at] = ("   " + lines[at][3:]).rstrip()
            found.append(at)
    if not found:
        return
    first = cursor.next_line(0)[0]
    last = next((at for at in range(len(lines) - 1, first, -1) if _is_content(lines[at])), first)
    for at in found:
        if first < at <= last:
            cursor.report.error("end-marker", at + 1)


def _is_content(line: str) -> bool:
    return bool(line) and not line.lstrip().startswith("#")
