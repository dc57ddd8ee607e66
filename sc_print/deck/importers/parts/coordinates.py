"""Lists of squares. Pairs such as `[[0, 1], [1, 1]]` may be squares, or a drawing's rows."""

import re
from collections.abc import Iterable
from typing import Literal

from sc_print import limits
from sc_print.deck import keys
from sc_print.deck.read.syntax.nodes import Items, Node, Pairs, Text
from sc_print.shapes import Polyomino

PairsAre = Literal["coordinates", "rows"] | None
"""What a list of pairs stands for; None if it could be either."""

_ROW_AND_COLUMN = (("y", "x"), ("dy", "dx"), ("row", "column"), ("row", "col"), ("r", "c"))
_NUMBER = re.compile(r"-?[0-9]{1,12}(?:\.0)?")


def text_of(node: Node) -> str:
    """A single value's text; nothing for a list or a mapping."""
    return node.text.strip() if isinstance(node, Text) else ""


def list_of(like: Node, values: Iterable[Node]) -> Items:
    """A list with these values, at the place of `like`."""
    items = Items(like.line, getattr(like, "column", None))
    items.values, items.size, items.end = list(values), like.size, like.end
    return items


def numbers_in(node: Node) -> list[int] | None:
    """The values of a list of whole numbers; None for any other value."""
    texts = [text_of(value) for value in node.values[:50]] if isinstance(node, Items) else []
    return (
        [int(float(text)) for text in texts]
        if texts and all(map(_NUMBER.fullmatch, texts))
        else None
    )


def square_in(node: Node) -> Items | None:
    """`{x: 2, y: 0}` as the pair `[0, 2]`; None for any other value."""
    values = {keys.spelt(k.text): v for k, v in node.pairs} if isinstance(node, Pairs) else {}
    for row, column in _ROW_AND_COLUMN:
        if row in values and column in values and text_of(values.get("z", node)) in ("", "0"):
            return list_of(node, [values[row], values[column]])
    return None


def pairs_in(node: Node) -> list[tuple[int, int]] | None:
    """The values of a list of pairs of whole numbers, no two alike; None for any other value."""
    if not isinstance(node, Items) or not 0 < len(node.values) <= limits.BOARD_SIDE**2:
        return None
    pairs = [(pair[0], pair[1]) for pair in map(numbers_in, node.values) if pair and len(pair) == 2]
    return pairs if len(set(pairs)) == len(node.values) else None


def reading_of(pairs: list[tuple[int, int]]) -> PairsAre:
    """The only reading of these pairs that makes one piece, if there is only one."""
    marks = {number for pair in pairs for number in pair} - {0}
    if len(marks) != 1 or min(marks) < 0:
        return "coordinates"
    drawn = [(r, c) for r, pair in enumerate(pairs) for c, number in enumerate(pair) if number]
    as_coordinates, as_rows = Polyomino(pairs).connected, Polyomino(drawn).connected
    if as_coordinates != as_rows and (as_coordinates or (0, 0) not in pairs):
        return "coordinates" if as_coordinates else "rows"
    return None


def usual_reading(values: Iterable[Node]) -> PairsAre:
    """What all the clear lists of lists in these values are, if they agree."""
    found: set[PairsAre] = set()
    todo = list(values)
    while todo:
        node = todo.pop()
        if isinstance(node, Pairs):
            todo += [value for key, value in node.pairs if keys.spelt(key.text) != "cells"]
        elif isinstance(node, Items) and node.values:
            if numbers_in(node.values[0]) is None:
                todo += node.values
            else:
                found.add(reading_of(pairs) if (pairs := pairs_in(node)) else "rows")
    found.discard(None)
    return found.pop() if len(found) == 1 else None
