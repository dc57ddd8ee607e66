"""Reading values that are words: unquoted, in quotes, or as a block of prose."""

import re

from sc_print.deck import keys
from sc_print.deck.data import Placed, Text
from sc_print.deck.outline.cursor import Cursor, typed_text
from sc_print.deck.outline.lines import (
    CURLY_QUOTED,
    DOUBLE_QUOTED,
    SINGLE_QUOTED,
    comment_start,
    is_dash,
    split_key,
)
from sc_print.inputs.report import shortened

_QUOTED = re.compile(f"{DOUBLE_QUOTED}|{SINGLE_QUOTED}", re.DOTALL)
_CURLY = CURLY_QUOTED + r'|[“„”][^“”„"]*+"|"[^“”„"]*+[”“]'


def unquoted(text: str) -> str | None:
    """Return the text inside curly quotes, or one curly and one plain; None without them."""
    if text.isascii():
        return None
    return text[1:-1] if re.fullmatch(_CURLY, text) else None


def read_curly(cursor: Cursor, text: str) -> Text | None:
    """Read a value in curly quotes, if that is all there is on the line."""
    found = None if text.isascii() else re.fullmatch(rf"({_CURLY})(\s+#.*)?", text)
    if not found or (text[0] == '"' and _QUOTED.match(text)) or _goes_on(cursor, text):
        return None
    cursor.keep_comment(cursor.at, found[2] or "")
    cursor.at += 1
    return typed_text(cursor.at, found[1][1:-1], "quoted")


def _goes_on(cursor: Cursor, text: str) -> bool:
    """Tell whether a plain quote that opens on this line closes on the next."""
    below = cursor.next_line(cursor.at + 1)[2]
    return text[0] == '"' and not (is_dash(below) or split_key(below) or not below)


def read_quoted(cursor: Cursor, text: str, column: int, *, prose: bool) -> Placed | None:
    """Read the value in quotes that `text` starts. None if prose only starts with a quote."""
    first = last = cursor.at
    found = _QUOTED.match(text)
    if not found:
        lines = [text]
        for at, indent, more in cursor.below(first + 1):
            if indent <= column and more != text[0]:
                break
            lines += [""] * (at - last - 1) + [" " + more]
            last = at
        found = _QUOTED.match("\n".join(lines))
        inner = range(first, first + found[0].count("\n") + 1) if found else ()
        cursor.content.update(at for at in inner if cursor.lines[at].lstrip().startswith("#"))
    after = found.string[found.end() :].partition("\n")[0].strip() if found else ""
    if found and after[:1] in ("", "#"):
        cursor.at = first + found[0].count("\n") + 1
        cursor.keep_comment(cursor.at - 1, after)
        inside = found[0][1:-1]
        if "\\" not in inside and "\n" not in inside and text[0] not in inside:
            return typed_text(first + 1, inside, "quoted")
        from sc_print.deck.outline.brackets import read_yaml

        return read_yaml(cursor, found[0].split("\n"), first)
    if prose and found and not after.endswith(text[0]):
        return None
    cursor.at = last + 1
    return cursor.report_broken("open-quote", first + 1)


def read_prose_block(cursor: Cursor, header: str, column: int) -> Placed:
    """Read the text under a `|` or a `>`."""
    first = last = cursor.at
    margin = None
    lines = []
    for at, indent, text in cursor.below(first + 1):
        margin = indent if margin is None else margin
        if indent <= column or (indent < margin and (text[0] == "#" or _is_setting(text))):
            break
        lines.append("\n" * (at - last - 1) + " " * max(0, indent - margin) + text)
        if text[0] == "#":
            cursor.content.add(at)
        last = at
    cursor.at = last + 1
    text = "\n".join(lines)
    if header[0] == ">":
        # As in YAML, a line break between two lines that are not indented becomes a space.
        text = re.sub(r"(?m)^([^ \n].*+)\n(\n*+)(?=[^ \n])", lambda m: m[1] + (m[2] or " "), text)
    return typed_text(first + 1, text + "\n" * bool(text), "block")


def read_plain(cursor: Cursor, text: str, column: int, role: str) -> Placed:
    """Read an unquoted value that starts with `text`, and the lines indented under it."""
    first = last = cursor.at
    parts = [_without_comment(cursor, first, text, role)]
    for at, indent, more in cursor.below(first + 1):
        if more[0] == "#":
            continue
        is_layout = _is_setting(more) if role == "notes" else is_dash(more) or split_key(more)
        if indent <= column or is_layout:
            break
        parts += ["\n" if "" in cursor.lines[last:at] else " "]
        parts += [_without_comment(cursor, at, more, role)]
        last = at
    cursor.at = last + 1
    value = "".join(parts).strip()
    if (inside := unquoted(value)) is not None:
        return typed_text(first + 1, inside, "quoted")
    return typed_text(first + 1, value, "plain" if last == first else "folded")


def _without_comment(cursor: Cursor, at: int, text: str, role: str) -> str:
    start, doubt = comment_start(text, role)
    value = text[:start].rstrip()
    cursor.keep_comment(at, text[start:])
    if doubt:
        cursor.report.warn("hash-in-text", at + 1, value=shortened(value))
    return value


def _is_setting(text: str) -> bool:
    key = split_key(text)
    return key is not None and key[0] in keys.EVERY
