"""Flat lists such as `[0, 1, 1, 1]`, which other programs use for whole drawings."""

from math import isqrt

from sc_print.deck.read.syntax.lines import EMPTY
from sc_print.deck.read.syntax.nodes import Items, Node, Text
from sc_print.inputs.report import shortened


def meant_drawing(node: Node) -> str | None:
    """The drawing that a flat list such as `[0, 1, 1, 1]` may stand for, or None for other values.

    Such a list is read as one column, but its author may have typed a row to each line.
    """
    places = node.values if isinstance(node, Items) else []
    lines: dict[int, str] = {}
    for place in places:
        if not isinstance(place, Text) or len(place.text.strip()) != 1:
            return None
        lines[place.line] = lines.get(place.line, "") + (
            "." if place.text.strip() in EMPTY else "X"
        )
    rows = list(lines.values())
    if len(rows) == 1 and "." in rows[0]:
        side = isqrt(len(places))
        square = side * side == len(places)
        rows = [rows[0][at : at + side] for at in range(0, len(places), side)] if square else rows
    elif len(rows) in (0, 1, len(places)):
        return None
    return shortened("/".join(rows))
