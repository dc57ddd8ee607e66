"""Other programs' ways to write a colour."""

import re

from sc_print.deck.read.syntax.nodes import Node, Pairs, Text


def our_colour(node: Node) -> Node:
    """`[r, g, b]`, `{r, g, b}`, `rgb(r, g, b)`, `0xrrggbb` or `#rrggbbaa` as `#rrggbb`."""
    if isinstance(node, Text):
        text = node.text.strip().lower()
        if found := re.fullmatch(r"0x([0-9a-f]{6})|#([0-9a-f]{6})ff", text):
            return Text(node.line, f"#{found[1] or found[2]}")
        listed = re.fullmatch(r"(?:rgba?)?[(\[]?([\d., ]{5,60})[)\]]?", text)
        parts = listed[1].split(",") if listed else []
    elif isinstance(node, Pairs):
        values = {key.text[:1].lower(): value for key, value in node.pairs}
        parts = [getattr(values.get(channel), "text", "") for channel in "rgb"]
    else:
        parts = [getattr(value, "text", "") for value in getattr(node, "values", [])]
    if len(parts) not in (3, 4) or not all(
        re.fullmatch(r" *[0-9]{1,3}(\.[0-9]*)? *", p) for p in parts
    ):
        return node
    channels = [float(part) for part in parts[:3]]
    scale = 255 if max(channels) <= 1 else 1
    if max(channels) > 255:
        return node
    return Text(node.line, "#" + bytes(round(channel * scale) for channel in channels).hex())
