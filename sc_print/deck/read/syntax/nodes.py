"""The tree that a deck's file is read into. Every value is text; nothing is converted."""

from __future__ import annotations

from typing import Literal

from sc_print import limits

_LETTERS_IN_A_VALUE = limits.FILE_BYTES // limits.VALUES

Style = Literal["plain", "quoted", "folded", "block"]
"""`folded` is a value whose line breaks YAML has turned into spaces."""


class Node:
    """A value that starts on `line`. A plain `Node` stands for one that could not be read.

    `end` is its last line, set for the values of an indented list or mapping. `size` and `height`
    count its values and its levels with aliases expanded.
    """

    __slots__ = ("end", "height", "line", "size")

    def __init__(self, line: int) -> None:
        self.line = self.end = line
        self.size = 1
        self.height = 0


class Text(Node):
    """A single value. In brackets it has its `column`, and a `gap` of spare spaces before it."""

    __slots__ = ("column", "gap", "style", "text")

    def __init__(self, line: int, text: str, style: Style = "plain") -> None:
        self.line = self.end = line
        # A long text counts as several, so aliases cannot stand for more than a file could hold.
        self.size = 1 + len(text) // _LETTERS_IN_A_VALUE
        self.height = self.column = self.gap = 0
        self.text = text
        self.style = style


class Collection(Node):
    """Values under dashes or keys that stand in `column`; that is None for values in brackets."""

    __slots__ = ("column", "damaged", "values")

    def __init__(self, line: int, column: int | None = None) -> None:
        super().__init__(line)
        self.column = column
        self.values: list[Node] = []
        self.damaged = False
        """Whether a line that may belong to it could not be read."""


class Items(Collection):
    """A list."""

    __slots__ = ()


class Pairs(Collection):
    """A mapping. Its `values` are key, value, key, value; a key may come twice."""

    __slots__ = ()

    @property
    def pairs(self) -> list[tuple[Text, Node]]:
        """Each key with its value."""
        both = zip(self.values[::2], self.values[1::2], strict=False)
        return [(key, value) for key, value in both if isinstance(key, Text)]


def is_broken(node: Node) -> bool:
    """Whether the value could not be read, and an error already says so."""
    return type(node) is Node


def is_blank(node: Node) -> bool:
    """Whether nothing was written, or YAML's or JSON's word for nothing."""
    if not isinstance(node, Text):
        return False
    return not node.text or (node.style == "plain" and node.text.lower() in ("~", "null"))
