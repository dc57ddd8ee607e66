"""A place in a deck's lines, and the tally that keeps reading within the limits."""

import re
from collections.abc import Iterator

from sc_print import limits
from sc_print.deck.read.syntax.nodes import Collection, Node, Pairs
from sc_print.inputs.report import Report, shortened

_HARMLESS_TAGS = ("", "str", "int", "float", "bool", "null", "seq", "map")


class Cursor:
    """The lines, with tabs in their indentation expanded; `at` is the index of the one in hand."""

    def __init__(self, report: Report, tab: int) -> None:
        self.report = report
        self.lines = [_untabbed(line, tab) if "\t" in line else line for line in report.lines]
        self.at = 0
        self.comments: dict[int, str] = {}
        """The comments that follow something else on their line, or lie in a value, by index."""
        self.content: set[int] = set()
        """The lines that start with `#` and are no comments."""
        self.depth = 0
        self._values = 0
        self._anchors: dict[str, Node] = {}

    def below(self, index: int) -> Iterator[tuple[int, int, str]]:
        """The index, indentation and text of each line from `index` on that is not blank."""
        lines = self.lines
        for at in range(index, len(lines)):
            if line := lines[at]:
                text = line.lstrip(" ")
                yield at, len(line) - len(text), text

    def next_line(self, index: int) -> tuple[int, int, str]:
        """The same for the first that is no comment. At the end, the indentation is -1."""
        lines = self.lines
        for at in range(index, len(lines)):
            if (line := lines[at]) and (text := line.lstrip(" "))[0] != "#":
                return at, len(line) - len(text), text
        return len(lines), -1, ""

    def keep_comment(self, index: int, comment: str) -> None:
        """Remember a comment, for rewriting the file."""
        if comment := comment.strip():
            self.comments[index] = comment

    def report_broken(self, code: str, line: int, /, **values: object) -> Node:
        """Report a value that cannot be read, and give the node that stands for it."""
        self.report.error(code, line, **values)
        return Node(line)

    def enter(self, line: int) -> None:
        """Go into a list or a mapping."""
        self.depth += 1
        if self.depth > limits.NESTING:
            self.report.stop("too-deep", line, most=limits.NESTING)

    def add(self, collection: Collection, node: Node) -> None:
        """Put a value into the collection in hand, and count it."""
        collection.values.append(node)
        self._values += 1
        if self._values > limits.VALUES:
            self.report.stop("too-many-values", node.line, most=limits.VALUES)
        if len(collection.values) > limits.CARDS * (2 if type(collection) is Pairs else 1):
            self.stop_long_list(node.line)

    def fill(self, collection: Collection, values: list[Node]) -> Collection:
        """Give a short list or mapping all its values at once, and count them."""
        self.enter(collection.line)
        collection.values = values
        self._values += len(values)
        self.leave(collection)
        return collection

    def stop_long_list(self, line: int) -> None:
        """Refuse a list that is longer than any deck could use."""
        self.report.stop("list-too-long", line, most=limits.CARDS, side=limits.BOARD_SIDE)

    def leave(self, collection: Collection) -> None:
        """Come out of a list or a mapping."""
        self.depth -= 1
        size, height = 1, 0
        for node in collection.values:
            size += node.size
            if node.height > height:
                height = node.height
        collection.size, collection.height = size, height + 1

    def anchor(self, name: str, node: Node) -> None:
        """Name a value for aliases. It is finished by then, so it cannot contain itself."""
        self._anchors[name] = node

    def has_anchor(self, name: str) -> bool:
        """Whether a value has been given this name."""
        return name in self._anchors

    def alias(self, name: str, line: int) -> Node:
        """The value that `*name` stands for, counted in full."""
        from copy import copy

        if name not in self._anchors:
            return self.report_broken("unknown-alias", line, name=shortened(name))
        node = copy(self._anchors[name])
        node.line = node.end = line
        self._values += node.size - 1
        if self.depth + node.height > limits.NESTING:
            self.report.stop("too-deep", line, most=limits.NESTING)
        return node

    def check_tag(self, tag: str, line: int) -> None:
        """Refuse a YAML tag that would make its value something other than it looks."""
        name = re.sub(r"^(?:!<)?tag:yaml.org,2002:|^!!|^!$|>$", "", tag)
        if name not in _HARMLESS_TAGS:
            self.report.error(
                "unknown-tag", line, tag=shortened(tag.replace("tag:yaml.org,2002:", "!!"))
            )


def _untabbed(line: str, tab: int) -> str:
    layout = re.match(r"[ \t]*+(?:-[ \t]++)?", line)
    end = layout.end() if layout else 0
    return line[:end].expandtabs(tab) + line[end:]
