"""The two commonest values in brackets, read without the time that PyYAML takes."""

import re
from collections.abc import Iterable

from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.nodes import Collection, Items, Node, Pairs, Text

_KEYS = r"\{(\w++: [\w./]++(?:, \w++: [\w./]++){0,9})\}(\s+#.*)?"
_CELLS = r"\[\[(\d++, ?\d++(?:\], ?\[\d++, ?\d++){0,99})\]\](\s+#.*)?"


def read_common(cursor: Cursor, text: str) -> Node | None:
    """The likes of `{shape: XX/X., count: 2}` and `[[0, 0], [0, 1]]`; None for anything else."""
    found = re.fullmatch(_KEYS if text[0] == "{" else _CELLS, text)
    if not found:
        return None
    cursor.keep(cursor.at, found[2] or "")
    line = cursor.at = cursor.at + 1
    words: list[Node] = [Text(line, word) for word in re.findall(r"[\w./]+", found[1])]
    if text[0] == "{":
        return _filled(cursor, Pairs(line), words)
    cells = (_filled(cursor, Items(line), words[at : at + 2]) for at in range(0, len(words), 2))
    return _filled(cursor, Items(line), cells)


def _filled(cursor: Cursor, collection: Collection, values: Iterable[Node]) -> Node:
    cursor.enter(collection.line)
    for value in values:
        cursor.add(collection, value)
    cursor.leave(collection)
    return collection
