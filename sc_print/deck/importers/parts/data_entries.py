"""Rewriting the pieces of another program's JSON or YAML with our keys and our notation."""

import re

from sc_print.deck import keys
from sc_print.deck.importers.parts.colours import our_colour
from sc_print.deck.importers.parts.coordinates import PairsAre, usual_reading
from sc_print.deck.importers.parts.data_keys import OtherKeys, mapping
from sc_print.deck.importers.parts.shapes import could_be_shape, our_shape
from sc_print.deck.importers.parts.words import meaning, slip_for
from sc_print.deck.read.syntax.nodes import Items, Node, Pairs, Text, is_blank
from sc_print.deck.read.values import Field
from sc_print.inputs.report import Report

_WIDTHS = ("width", "w", "cols", "columns")
_OTHER_WORDS = (
    ("name", "name"),
    ("label", "name"),
    ("count", "count"),
    ("colour", "colour"),
    ("text", "text"),
)
"""The meaning of a heading, and our key for it. The surest come first."""


def is_piece(node: Node) -> bool:
    """Whether a value is a mapping with a shape under a usual key."""
    return isinstance(node, Pairs) and any(
        keys.spelt(key.text) in ("shape", "cells")
        or (meaning(key.text, ("shape",)) and could_be_shape(value))
        for key, value in node.pairs
    )


class EntryRewriter:
    """Rewrites the lists of one file. What it does not understand is left for the usual errors."""

    def __init__(self, other_keys: OtherKeys, report: Report) -> None:
        self._other_keys, self._report = other_keys, report
        self._usual: PairsAre = None

    def listing(self, node: Node) -> Node:
        """A list of pieces, or a mapping of names to pieces."""
        self._usual = (
            usual_reading(node.values if isinstance(node, Items) else [node]) or self._usual
        )
        if isinstance(node, Items):
            items = Items(node.line, node.column)
            items.values = [self._item(item) for item in node.values]
            return items
        if not isinstance(node, Pairs):
            return node
        if any(
            keys.spelt(k.text) in ("shape", "cells") and not isinstance(v, Pairs)
            for k, v in node.pairs
        ):
            return self._entry(node)
        return mapping(node, [(name, self._named(name, value)) for name, value in node.pairs])

    def board(self, node: Node) -> Node:
        """A board's drawing. A flat list is left alone: `[9, 9]` is no drawing."""
        if isinstance(node, Items) and all(isinstance(row, Text) for row in node.values):
            return node
        field = our_shape(Field("shape", node.line, node), Report(None))
        return field.node if field.key == "shape" and isinstance(field.node, Text | Items) else node

    def _item(self, node: Node) -> Node:
        if isinstance(node, Pairs) and len(node.pairs) == 1 and not is_piece(node):
            ((name, value),) = node.pairs
            if keys.spelt(name.text) not in keys.EVERY:
                return mapping(node, [(name, self._named(name, value))])
        return self._entry(node) if isinstance(node, Pairs) else self._bare(node, "")

    def _named(self, name: Text, node: Node) -> Node:
        if isinstance(node, Pairs):
            return self._entry(node, named=True)
        return node if keys.spelt(name.text) in keys.EVERY else self._bare(node, "shape")

    def _bare(self, node: Node, key: str) -> Node:
        """A shape with no key of its own. It gets one only where that changes how it is read."""
        field = our_shape(Field(key, node.line, node), self._report, usual=self._usual)
        if field.key == key or (field.key == "shape" and isinstance(field.node, Text)):
            return field.node
        return mapping(node, [(Text(node.line, field.key), field.node)])

    def _entry(self, node: Pairs, *, named: bool = False) -> Pairs:
        pairs = self._with_our_words(node.pairs, named)
        sizes = (getattr(v, "text", "") for k, v in pairs if keys.spelt(k.text) in _WIDTHS)
        width = next((int(size) for size in sizes if re.fullmatch("[0-9]{1,2}", size)), 0)
        rewritten = []
        for key, value in pairs:
            word = keys.spelt(key.text)
            if word in ("shape", "cells"):
                field = our_shape(
                    Field(word, key.line, value), self._report, width=width, usual=self._usual
                )
                rewritten.append((Text(key.line, field.key), field.node))
            elif word == "colour" and re.fullmatch("[0-9]{1,2}", getattr(value, "text", "")):
                self._other_keys.ignore(key)  # A number in the other program's palette.
            elif word == "colour":
                rewritten.append((key, our_colour(value)))
            elif not self._other_keys.ignores(key, value, keys.ENTRY):
                rewritten.append((key, value))
        return mapping(node, rewritten)

    def _with_our_words(
        self, pairs: list[tuple[Text, Node]], named: bool
    ) -> list[tuple[Text, Node]]:
        """The pairs with our key in place of another word for it, where ours is missing."""
        used = {keys.spelt(key.text) for key, _ in pairs} | ({"name"} if named else set())
        others = [
            at
            for at, (key, value) in enumerate(pairs)
            if (word := keys.spelt(key.text)) not in keys.ENTRY
            and not is_blank(value)
            and (meaning(word, ("shape", "count")) or not slip_for(word, keys.ENTRY))
        ]
        pairs = list(pairs)

        def rename(at: int, ours: str) -> None:
            key, value = pairs[at]
            pairs[at] = self._other_keys.read_as(key, ours), value
            used.add(ours)
            others.remove(at)

        if used.isdisjoint((*keys.SOURCES, "<<")):
            shapes = [at for at in others if could_be_shape(pairs[at][1])]
            usual = [at for at in shapes if meaning(pairs[at][0].text, ("shape",))]
            # Of `blocks: 1` and `matrix: [[1]]`, the list is the shape.
            lists = [at for at in usual or shapes if isinstance(pairs[at][1], Items)]
            if len(found := lists or usual or shapes) == 1:
                coordinates = meaning(pairs[found[0]][0].text, ("coordinates",))
                rename(found[0], "cells" if coordinates else "shape")
        for word, ours in _OTHER_WORDS:
            for at in others:
                key, value = pairs[at]
                if ours not in used and meaning(key.text, (word,)) and _suits(word, value):
                    rename(at, ours)
                    break
        return pairs


def _suits(word: str, value: Node) -> bool:
    """Whether a value is of the kind that a key with this meaning has."""
    if word == "colour":
        return isinstance(our_colour(value), Text)
    if not isinstance(value, Text):
        return False
    return value.text.strip().isdigit() == (word == "count") or word == "name"
