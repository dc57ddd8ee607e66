"""Reading the indented outline of keys and dashes. A line that is out of place is one error."""

import re

from sc_print import limits
from sc_print.deck import keys
from sc_print.deck.data import Items, Pairs, Placed, Text
from sc_print.deck.outline import words
from sc_print.deck.outline.cursor import Cursor, typed_text
from sc_print.deck.outline.lines import (
    comment_start,
    has_word,
    is_dash,
    only_hashes,
    split_key,
    split_row,
)
from sc_print.deck.outline.rows import Opening, comment_like_row, read_rows
from sc_print.inputs.report import shortened

# A value's role says what it is for, and so how its text is to be taken.
_DRAWINGS = ("entry", "shape", "board", "row")
_PROSE = ("name", "notes")
_ITEM_ROLES = {"list": "entry", "notes": "notes", "colour": "colour"}
_ITEM_ROLES |= dict.fromkeys(_DRAWINGS, "row")

_LONGEST_PROPERTIES = 1_000
_BAR = re.compile(r"([|>])(?:[-+][1-9]?|[1-9][-+]?)?(\s+#.*)?")


def read_value(cursor: Cursor, role: str, column: int, start: int, text: str, dash: bool) -> Placed:
    """Read the value after the key or `dash` in `column`. `text` is the line from `start` on."""
    line = cursor.at + 1
    anchor, rest = _read_properties(cursor, text, column, prose=role in _PROSE)
    start, text = start + len(text) - len(rest), rest
    opening = Opening(role, column, start)
    value = _read_content(cursor, role, opening, text, dash)
    if (
        role in _DRAWINGS
        and role != "row"
        and (row := comment_like_row(cursor, opening, value, line))
    ):
        value = cursor.report_broken("row-or-comment", line, row=row.at + 1)
    value.line, value.end = line, cursor.at
    cursor.blanks += isinstance(value, Text) and not value
    if anchor:
        cursor.anchors[anchor] = value
    return value


def _read_content(cursor: Cursor, role: str, opening: Opening, text: str, dash: bool) -> Placed:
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
    value: Placed | None = words.read_curly(cursor, body)
    if value is None and body[0] in "*|>[{\"'":
        value = _read_yaml_mark(cursor, role, opening.column, start, body)
    if value is not None:
        return value
    if role not in _DRAWINGS:
        return words.read_plain(cursor, body, opening.column, role)
    row, comment = split_row(text, role == "board", in_block=False)
    cursor.keep_comment(cursor.at, comment)
    return read_rows(cursor, opening, row)


def _is_comment(cursor: Cursor, role: str, opening: Opening, text: str) -> bool:
    if role not in _DRAWINGS:
        return comment_start(text, role)[0] == 0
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


def _read_yaml_mark(cursor: Cursor, role: str, column: int, start: int, text: str) -> Placed | None:
    """Read a value that starts with one of YAML's marks. None if the mark is not meant so."""
    if text[0] in "[{":
        if role in _PROSE and not re.search(r"[\]}](?:\s+#.*)?$|[\[{,]$", text):
            return None
        from sc_print.deck.outline.brackets import read_brackets

        return read_brackets(cursor, text, start, column, colours=role in ("theme", "colour"))
    if text[0] in "\"'":
        return words.read_quoted(cursor, text, column, prose=role in _PROSE)
    if alias := cursor.alias_mark.fullmatch(text):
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
    value = read_rows(cursor, Opening(role, column, start), "", bar[1])
    if role == "row" and isinstance(value, Text):
        value.style = "quoted"
    return value


def _has_row_after_bar(cursor: Cursor, role: str, column: int, text: str) -> bool:
    """Tell whether a drawing's first row stands on the line of its `|`, and the others below."""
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


def _read_below(cursor: Cursor, role: str, opening: Opening, dash: bool) -> Placed:
    """Read the value that starts under its key or dash."""
    line = cursor.at + 1
    at, indent, text = cursor.next_line(line)
    listed = is_dash(text) and indent >= opening.column + dash
    if indent <= opening.column and not listed:
        text = ""
    key = split_key(text)
    if listed or (key and (role != "notes" or key[0] in keys.EVERY)):
        cursor.at = at
        return read_collection(cursor, role, opening.column, indent, text)
    marked = (
        text[:1] in tuple("[{\"'")
        or cursor.alias_mark.fullmatch(text)
        or cursor.property_mark.match(text)
    )
    if role in _DRAWINGS and not marked and text not in ("|", "|-"):
        return read_rows(cursor, opening, "")
    if not text:
        cursor.at = line
        return typed_text(line, "")
    cursor.at = at
    # Only anchors and tags on lines of their own lead back here, so they count as nesting.
    again = text[0] in "&!"
    if again:
        cursor.enter(at + 1)
    value = read_value(cursor, role, opening.column, indent, text, False)
    cursor.depth -= again
    return value


def read_collection(cursor: Cursor, role: str, outer: int, column: int, text: str) -> Items | Pairs:
    """Read the list or mapping that `text` starts in `column`, under what stands in `outer`."""
    listed = is_dash(text)
    value = Items() if listed else Pairs()
    value.line, value.column = cursor.at + 1, column
    cursor.enter(value.line)
    indent = column
    while True:
        line = cursor.at + 1
        dash = is_dash(text)
        if dash != listed or not (dash or split_key(text)):
            _skip_out_of_place(cursor, value, role, indent, text)
        else:
            if indent != column:
                cursor.report.error("not-lined-up", line, other=value.line)
            _read_member(cursor, value, role, indent, text)
        at, indent, text = cursor.next_line(cursor.at)
        dash = is_dash(text)
        beside_key = listed and dash and indent == column
        if (indent <= outer and not beside_key) or (dash and not listed and indent < column):
            break
        cursor.at = at
    cursor.depth -= 1
    return value


def _read_member(cursor: Cursor, value: Items | Pairs, role: str, column: int, text: str) -> None:
    pair = None if is_dash(text) else split_key(text)
    if pair is None:
        inner = _ITEM_ROLES.get(role, "other")
        cursor.add(value, read_value(cursor, inner, column, column + 2, text[2:], True))
        return
    key = _read_key(cursor, pair[0])
    inner = _role_under(role, keys.spelt(key))
    start = column + len(text) - len(pair[1])
    cursor.add(value, read_value(cursor, inner, column, start, pair[1], False), key)


def _role_under(role: str, key: str) -> str:
    """Return the role of the value under a key: the kind of value that the format has there."""
    if role == "deck":
        misspelt = key not in keys.DECK and key[:1] in "ps" and keys.nearest(key, keys.LISTS)
        return "list" if misspelt else keys.DECK_KINDS.get(key, "other")
    if role == "list" and key in keys.ALSO_NAMES:
        return "entry"
    if role in ("list", "entry"):
        kind = keys.ENTRY_KINDS.get(key, "entry").replace("card-text", "notes")
        return "entry" if kind in keys.ALSO_NAMES else kind
    if role in ("squares", "square"):
        return "square" if role == "squares" else keys.SQUARE_KINDS.get(key, "other")
    if role == "theme":
        return "theme" if key == "theme" else "colour"
    return "other"


def _skip_out_of_place(
    cursor: Cursor, value: Items | Pairs, role: str, column: int, text: str
) -> None:
    """Go past a key among dashes, a dash among keys, or a line that is neither."""
    line = cursor.at + 1
    pair = None if is_dash(text) else split_key(text)
    if pair and role == "list" and column == value.column and keys.spelt(pair[0]) == "all":
        entry = Pairs()
        _read_member(cursor, entry, "entry", column, text)
        entry.line, entry.end, entry.column = line, cursor.at, column
        cursor.add(value, entry)
        return
    value.damaged = True
    if value:
        (value[-1] if isinstance(value, Items) else next(reversed(value.values()))).damaged = True
    if pair or is_dash(text):
        cursor.report.error("key-among-dashes" if pair else "dash-among-keys", line)
        _read_member(cursor, Items(), "entry" if pair else "list", column, text)
        return
    cursor.report.error("stray-line" if has_word(text.partition(" #")[0]) else "stray-row", line)
    at, indent, text = cursor.next_line(line)
    while indent >= column and not (is_dash(text) or split_key(text) or has_word(text)):
        line = at + 1
        at, indent, text = cursor.next_line(line)
    cursor.at = line


def _read_properties(
    cursor: Cursor, text: str, column: int, *, prose: bool
) -> tuple[str | None, str]:
    """Split `text` into the anchor (`&name`) before a value and the rest. Check any tag (`!!str`).

    `column` is that of the value's key or dash. Prose that is nothing but `&co` or `!Wow` is text.
    """
    line, anchor, rest = cursor.at + 1, None, text
    while rest.lstrip()[:1] in ("&", "!") and (found := cursor.property_mark.match(rest.lstrip())):
        after = rest.lstrip()[found.end() :]
        if prose and re.match(r"$|#\s", after) and cursor.next_line(line)[1] <= column:
            cursor.report.warn("tag-like-text", line, value=shortened(found[0].strip()))
            break
        cursor.check_tag(found[2] or "", line)
        anchor, rest = found[1] or anchor, after
        if len(text) - len(rest) > _LONGEST_PROPERTIES:
            break
    return anchor, rest


def _read_key(cursor: Cursor, typed: str) -> Text:
    """Read the key on the line in hand. It may have quotes, an anchor or a tag, or be an alias."""
    line, anchor = cursor.at + 1, None
    for _ in ("anchor", "tag"):
        if (found := cursor.property_mark.match(typed)) and found.end() < len(typed):
            cursor.check_tag(found[2] or "", line)
            anchor, typed = found[1] or anchor, typed[found.end() :]
    key: Placed | None = None
    if (alias := cursor.alias_mark.fullmatch(typed)) and alias[1] in cursor.anchors:
        if not isinstance(key := cursor.alias(alias[1], line), Text):
            cursor.report.error("not-one-value", line, key=typed)
    elif typed[0] in "\"'":
        key = words.read_quoted(cursor, typed, 0, prose=False)
        cursor.at = line - 1
    elif (inside := words.unquoted(typed)) is not None:
        key = typed_text(line, inside, "quoted")
    if not isinstance(key, Text):
        key = typed_text(line, typed)
    if anchor:
        cursor.anchors[anchor] = key
    return key
