"""The commonest items and values in brackets, read without the time that others take."""

import re

from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.nodes import Collection, Items, Node, Pairs, Text

_KEYS = r"\{(\w++: [\w./]++(?:, \w++: [\w./]++){0,9})\}(\s+#.*)?"
_CELLS = r"\[\[(\d++, ?\d++(?:\], ?\[\d++, ?\d++){0,99})\]\](\s+#.*)?"

_ITEM = re.compile(
    r"- (?:shape: ([X./]++)|([X./]++)|\{(\w++: [\w./]++(?:, \w++: [\w./]++){0,9})\})"
)


def read_common_items(cursor: Cursor, items: Collection, column: int) -> None:
    """Read on while the lines are like `- XX/X.`, `- shape: XX/X.` or `- {shape: X, count: 2}`.

    A line is only taken if the next starts an item too, so nothing can continue it.
    """
    lines, dash = cursor.lines, " " * column + "- "
    at = cursor.at
    while at + 1 < len(lines) and lines[at + 1].startswith(dash):
        found = _ITEM.fullmatch(lines[at], column)
        if not found:
            break
        at += 1
        shape, bare, braces = found.groups()
        if bare:
            cursor.add(items, Text(at, bare))
            continue
        words = braces.replace(":", ",").split(", ") if braces else ["shape", shape]
        entry = Pairs(at, None if braces else column + 2)
        cursor.add(items, cursor.fill(entry, [Text(at, word) for word in words]))
    cursor.at = at


def read_common(cursor: Cursor, text: str) -> Node | None:
    """The likes of `{shape: XX/X., count: 2}` and `[[0, 0], [0, 1]]`; None for anything else."""
    found = re.fullmatch(_KEYS if text[0] == "{" else _CELLS, text)
    if not found:
        return None
    cursor.keep_comment(cursor.at, found[2] or "")
    line = cursor.at = cursor.at + 1
    words: list[Node] = [Text(line, word) for word in re.findall(r"[\w./]+", found[1])]
    if text[0] == "{":
        return cursor.fill(Pairs(line), words)
    cells = (cursor.fill(Items(line), words[at : at + 2]) for at in range(0, len(words), 2))
    return cursor.fill(Items(line), list(cells))
