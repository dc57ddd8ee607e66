"""A place in a deck's lines, and the tally that keeps reading within the limits."""

import re
from collections.abc import Iterator
from itertools import chain

from sc_print import limits
from sc_print.deck.data import Items, Pairs, Placed, Style, Text, at, pairs_of
from sc_print.deck.outline.lines import NAME, TAG
from sc_print.inputs.report import Report, shortened

_HARMLESS_TAGS = ("", "str", "int", "float", "bool", "null", "seq", "map")
_LETTERS_IN_A_VALUE = limits.FILE_BYTES // limits.VALUES
_ROW_LIKE_ANCHOR = r"&([-_0]{1,3})(?![^\s\[{])(?=( *+[^-_0.&\s/#,\]])?)"


def typed_text(line: int, text: str, style: Style = "plain") -> Text:
    """Make a single value that stands on this line."""
    value = Text(text)
    value.line, value.end, value.style = line, line, style
    return value


class Cursor:
    """The lines, with tabs in their indentation expanded; `at` is the index of the one in hand."""

    def __init__(self, report: Report, tab: int) -> None:
        self.report = report
        self.lines = [_untabbed(line, tab) if "\t" in line else line for line in report.lines]
        self.at = 0
        self.comments: dict[int, str] = {}
        self.content: set[int] = set()
        self.depth = 0
        self.blanks = 0
        """How many keys and dashes have no value."""
        self.anchors: dict[str, Placed] = {}
        """The values that aliases may stand for. Each is finished, so none contains itself."""
        self.anchor_name = name = _anchor_name("\n".join(self.lines))
        self.property_mark = re.compile(rf"(?:&({name})|({TAG}|!(?= +['\"])))(?:\s+|$)")
        self.alias_mark = re.compile(rf"\*({name})(\s+#.*)?")
        self._values = 0
        self._extents: dict[int, tuple[int, int, object]] = {}

    def below(self, index: int) -> Iterator[tuple[int, int, str]]:
        """Yield the index, indent and text of each line from `index` on that is not blank."""
        lines = self.lines
        for number in range(index, len(lines)):
            if line := lines[number]:
                text = line.lstrip(" ")
                yield number, len(line) - len(text), text

    def next_line(self, index: int) -> tuple[int, int, str]:
        """Return the first of those lines that is no comment. At the end, its indent is -1."""
        lines = self.lines
        for number in range(index, len(lines)):
            if (line := lines[number]) and (text := line.lstrip(" "))[0] != "#":
                return number, len(line) - len(text), text
        return len(lines), -1, ""

    def keep_comment(self, index: int, comment: str) -> None:
        """Remember a comment, for rewriting the file."""
        if comment := comment.strip():
            self.comments[index] = comment

    def report_broken(self, code: str, line: int, /, **values: object) -> Placed:
        """Report a value that cannot be read, and return a stand-in for it."""
        self.report.error(code, line, **values)
        broken = Placed()
        broken.line = broken.end = line
        return broken

    def enter(self, line: int) -> None:
        """Go into a list or a mapping."""
        self.depth += 1
        if self.depth > limits.NESTING:
            self.report.stop("too-deep", line, most=limits.NESTING)

    def add(self, collection: Items | Pairs, value: Placed, key: Text | None = None) -> None:
        """Put a value into a list, or under a key of a mapping, and count it."""
        if isinstance(collection, Items):
            collection.append(value)
        else:
            collection.add(key, value)
        self._values += 1 if key is None else 2
        if self._values > limits.VALUES:
            self.report.stop("too-many-values", value.line, most=limits.VALUES)
        if len(collection) + len(getattr(collection, "repeats", ())) > limits.CARDS:
            self.stop_long_list(value.line)

    def stop_long_list(self, line: int) -> None:
        """Refuse a list that is longer than any deck could use."""
        self.report.stop("list-too-long", line, most=limits.CARDS, side=limits.BOARD_SIDE)

    def alias(self, name: str, line: int) -> Placed:
        """Return the value that `*name` stands for, and count it in full."""
        if name not in self.anchors:
            return self.report_broken("unknown-alias", line, name=shortened(name))
        size, height = self._extent(self.anchors[name])
        self._values += size - 1
        if self.depth + height > limits.NESTING:
            self.report.stop("too-deep", line, most=limits.NESTING)
        copy: Placed = at(line, self.anchors[name])
        return copy

    def _extent(self, value: object) -> tuple[int, int]:
        """Count the values and the levels in a value, with its aliases expanded."""
        if not isinstance(value, Items | Pairs):
            # A long text counts as several, so aliases cannot stand for more than a file holds.
            return 1 + len(str(value)) // _LETTERS_IN_A_VALUE, 0
        if id(value) not in self._extents:
            parts = value if isinstance(value, Items) else chain(*pairs_of(value))
            sizes, heights = zip((0, 0), *map(self._extent, parts), strict=True)
            # The value is kept so that no other gets its id.
            self._extents[id(value)] = 1 + sum(sizes), 1 + max(heights), value
        return self._extents[id(value)][:2]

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


def _anchor_name(text: str) -> str:
    """Return the pattern of an anchor's name in this file.

    `&0` and `*_` could be rows of a drawing. Such a name counts if the file has an alias for it,
    or if something follows it that is not drawn with `&`.
    """
    found = {(name, bool(after)) for name, after in re.findall(_ROW_LIKE_ANCHOR, text)}
    names = sorted({name for name, followed in found if followed or f"*{name}" in text})
    return "(?:" + "|".join([NAME, *(rf"{name}(?![\w.-])" for name in names)]) + ")"
