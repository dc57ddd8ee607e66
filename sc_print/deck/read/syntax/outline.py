"""Reading the indented outline of keys and dashes. A line that is out of place is one error."""

import re

from sc_print import limits
from sc_print.deck import keys
from sc_print.deck.read.syntax import words
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.lines import (
    has_word,
    is_dash,
    only_hashes,
    split_key,
    split_row,
)
from sc_print.deck.read.syntax.mapping_keys import read_key
from sc_print.deck.read.syntax.nodes import Collection, Items, Node, Pairs, Text
from sc_print.deck.read.syntax.properties import ALIAS, PROPERTY, read_properties
from sc_print.deck.read.syntax.rows import Opening, comment_like_row, read_rows
from sc_print.deck.read.syntax.shortcuts import read_common, read_common_items

# A value's role says what it is for, and so how its text is to be taken.
_DRAWINGS = ("entry", "shape", "board", "row")
_PROSE = ("name", "notes")
_DECK_ROLES = {key: key for key in ("name", "notes", "board", "theme")} | {"author": "name"}
_ENTRY_ROLES = {key: key for key in ("name", "colour", "shape")} | {"text": "notes", "<<": "entry"}
_ITEM_ROLES = {"list": "entry", "notes": "notes", "colour": "colour"}
_ITEM_ROLES |= dict.fromkeys(_DRAWINGS, "row")

_BAR = re.compile(r"([|>])(?:[-+][1-9]?|[1-9][-+]?)?(\s+#.*)?")


def read_value(cursor: Cursor, role: str, column: int, start: int, text: str, dash: bool) -> Node:
    """The value after the key or `dash` in `column`. Its `text` is the line from `start` on."""
    line = cursor.at + 1
    anchor, rest = read_properties(cursor, text, column, prose=role in _PROSE)
    start, text = start + len(text) - len(rest), rest
    opening = Opening(role, column, start)
    node = _read_content(cursor, role, opening, text, dash)
    if (
        role in _DRAWINGS
        and role != "row"
        and (row := comment_like_row(cursor, opening, node, line))
    ):
        node = cursor.report_broken("row-or-comment", line, row=row.at + 1)
    node.line, node.end = line, cursor.at
    if anchor:
        cursor.anchor(anchor, node)
    return node


def _read_content(cursor: Cursor, role: str, opening: Opening, text: str, dash: bool) -> Node:
    body = text.lstrip()
    start = opening.start + len(text) - len(body)
    if not body or (body[0] == "#" and _is_comment(cursor, role, opening, body)):
        cursor.keep_comment(cursor.at, body)
        if body and role == "row":
            cursor.at += 1
            return cursor.report_broken("row-or-comment", cursor.at, row=cursor.at)
        return _read_below(cursor, role, opening, dash)
    if dash and role != "notes" and _opens_outline(cursor, role, start, body):
        return read_collection(cursor, role, opening.column, start, body)
    if body[0] in "*|>[{\"'" and (
        node := _read_yaml_mark(cursor, role, opening.column, start, body)
    ):
        return node
    if curly := words.read_curly(cursor, body):
        return curly
    if role not in _DRAWINGS:
        return words.read_plain(cursor, body, opening.column, role)
    row, comment = split_row(text, role == "board", in_block=False)
    cursor.keep_comment(cursor.at, comment)
    return read_rows(cursor, opening, row)


def _is_comment(cursor: Cursor, role: str, opening: Opening, text: str) -> bool:
    if role not in _DRAWINGS:
        return words.comment_start(text, role)[0] == 0
    _, indent, below = cursor.next_line(cursor.at + 1)
    row = split_row(text, role == "board", in_block=False)[0]
    if indent > opening.column and (split_key(below) or not only_hashes(row, role == "board")):
        return True
    return not row


def _opens_outline(cursor: Cursor, role: str, start: int, text: str) -> bool:
    if not is_dash(text):
        return split_key(text) is not None
    if text.startswith("- " * (limits.NESTING - 2)):
        cursor.report.stop("too-deep", cursor.at + 1, most=limits.NESTING)
    if role not in _DRAWINGS or has_word(text):
        return True
    # A dash is also an empty square: only a second one below it makes this a list.
    _, indent, below = cursor.next_line(cursor.at + 1)
    return indent == start and is_dash(below)


def _read_yaml_mark(cursor: Cursor, role: str, column: int, start: int, text: str) -> Node | None:
    """The value, if its first character is meant as YAML's mark of an alias, a block and so on."""
    if text[0] in "[{":
        if role in _PROSE and not re.search(r"[\]}](?:\s+#.*)?$|[\[{,]$", text):
            return None
        if common := read_common(cursor, text):
            return common
        from sc_print.deck.read.syntax.brackets import read_brackets

        return read_brackets(cursor, text, start, column, colours=role in ("theme", "colour"))
    if text[0] in "\"'":
        curly = words.read_curly(cursor, text)
        return curly or words.read_quoted(cursor, text, column, prose=role in _PROSE)
    if alias := ALIAS.fullmatch(text):
        cursor.keep_comment(cursor.at, alias[2] or "")
        cursor.at += 1
        return cursor.alias(alias[1], cursor.at)
    if role in _DRAWINGS and _has_row_after_bar(cursor, role, column, text):
        line = cursor.at + 1
        read_rows(cursor, Opening(role, column, start), "", "|")
        return cursor.report_broken("row-after-bar", line)
    bar = _BAR.fullmatch(text)
    if not bar or (role in _DRAWINGS and bar[2] and only_hashes(bar[2]) and bar[2].strip() != "#"):
        return None
    cursor.keep_comment(cursor.at, bar[2] or "")
    if role not in _DRAWINGS:
        return words.read_prose_block(cursor, bar[1], column)
    node = read_rows(cursor, Opening(role, column, start), "", bar[1])
    if role == "row" and isinstance(node, Text):
        node.style = "quoted"
    return node


def _has_row_after_bar(cursor: Cursor, role: str, column: int, text: str) -> bool:
    """Whether a drawing's first row stands on the line of its `|`, and the others below."""
    found = re.fullmatch(r"[|>][-+1-9]{0,2} +([^|>\s].*)", text)
    _, indent, below = next(cursor.below(cursor.at + 1), (0, -1, ""))
    if not found or indent <= column or split_key(below):
        return False
    board = role == "board"
    row = split_row(found[1], board, in_block=True)[0]
    if row == "#" and only_hashes(below, board):
        # This may as well be an empty comment, as it is to YAML.
        cursor.report.warn("row-after-bar", cursor.at + 1)
        return False
    # After a bar YAML starts a comment at any #, so it is a row only among rows of #.
    return bool(row) and (row[0] != "#" or (only_hashes(row, board) and only_hashes(below, board)))


def _read_below(cursor: Cursor, role: str, opening: Opening, dash: bool) -> Node:
    """The value that starts under its key or dash."""
    line = cursor.at + 1
    at, indent, text = cursor.next_line(line)
    listed = is_dash(text) and indent >= opening.column + dash
    if indent <= opening.column and not listed:
        text = ""
    key = split_key(text)
    if listed or (key and (role != "notes" or key[0] in keys.EVERY)):
        cursor.at = at
        return read_collection(cursor, role, opening.column, indent, text)
    marked = text[:1] in tuple("[{\"'") or ALIAS.fullmatch(text) or PROPERTY.match(text)
    if role in _DRAWINGS and not marked and text not in ("|", "|-"):
        return read_rows(cursor, opening, "")
    if not text:
        cursor.at = line
        return Text(line, "")
    cursor.at = at
    # Only anchors and tags on lines of their own lead back here, so they count as nesting.
    again = text[0] in "&!"
    if again:
        cursor.enter(at + 1)
    node = read_value(cursor, role, opening.column, indent, text, False)
    cursor.depth -= again
    return node


def read_collection(cursor: Cursor, role: str, outer: int, column: int, text: str) -> Collection:
    """The list or mapping that `text` starts in `column`, under what stands in `outer`."""
    listed = is_dash(text)
    node = (Items if listed else Pairs)(cursor.at + 1, column)
    cursor.enter(node.line)
    indent, first = column, node.line
    while True:
        if listed and role == "list" and indent == column and cursor.at >= first:
            read_common_items(cursor, node, column)
            text = cursor.lines[cursor.at][column:]
        line = cursor.at + 1
        dash = is_dash(text)
        if dash != listed or not (dash or split_key(text)):
            _skip_out_of_place(cursor, node, role, indent, text)
        else:
            if indent != column:
                cursor.report.error("not-lined-up", line, other=first)
            _read_member(cursor, node, role, indent, text)
        at, indent, text = cursor.next_line(cursor.at)
        dash = is_dash(text)
        beside_key = listed and dash and indent == column
        if (indent <= outer and not beside_key) or (dash and not listed and indent < column):
            break
        cursor.at = at
    cursor.leave(node)
    return node


def _read_member(cursor: Cursor, node: Collection, role: str, column: int, text: str) -> None:
    pair = None if is_dash(text) else split_key(text)
    if pair is None:
        inner = _ITEM_ROLES.get(role, "other")
        cursor.add(node, read_value(cursor, inner, column, column + 2, text[2:], True))
        return
    key = read_key(cursor, pair[0])
    inner = _role_under(role, keys.spelt(key.text))
    cursor.add(node, key)
    start = column + len(text) - len(pair[1])
    cursor.add(node, read_value(cursor, inner, column, start, pair[1], False))


def _role_under(role: str, key: str) -> str:
    if role == "deck":
        near = key if key in keys.DECK or key[:1] not in "ps" else keys.nearest(key, keys.LISTS)
        return "list" if near in keys.LISTS else _DECK_ROLES.get(key, "other")
    if role == "list" and key in keys.ALSO_NAMES:
        return "entry"
    if role in ("list", "entry"):
        return _ENTRY_ROLES.get(key, "other" if key in keys.ENTRY else "entry")
    if role == "theme":
        return "theme" if key == "theme" else "colour"
    return "other"


def _skip_out_of_place(cursor: Cursor, node: Collection, role: str, column: int, text: str) -> None:
    """Go past a key among dashes, a dash among keys, or a line that is neither."""
    line = cursor.at + 1
    pair = None if is_dash(text) else split_key(text)
    if pair and role == "list" and column == node.column and keys.spelt(pair[0]) == "all":
        entry = Pairs(line, column)
        _read_member(cursor, entry, "entry", column, text)
        entry.end = cursor.at
        cursor.add(node, entry)
        return
    for near in (node, *node.values[-1:]):
        if isinstance(near, Collection):
            near.damaged = True
    if pair or is_dash(text):
        cursor.report.error("key-among-dashes" if pair else "dash-among-keys", line)
        _read_member(cursor, Items(line), "entry" if pair else "list", column, text)
        return
    cursor.report.error("stray-line" if has_word(text.partition(" #")[0]) else "stray-row", line)
    at, indent, text = cursor.next_line(line)
    while indent >= column and not (is_dash(text) or split_key(text) or has_word(text)):
        line = at + 1
        at, indent, text = cursor.next_line(line)
    cursor.at = line
