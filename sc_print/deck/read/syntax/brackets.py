"""Reading a value in brackets: find its end, put quotes round what YAML would lose, pass it on."""

import re

from sc_print import limits
from sc_print.deck import keys
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.lines import (
    CURLY_QUOTED,
    DOUBLE_QUOTED,
    NAME,
    SINGLE_QUOTED,
    TAG,
    TIGHT_KEY,
    is_dash,
    only_hashes,
    split_key,
    split_row,
)
from sc_print.deck.read.syntax.nodes import Node
from sc_print.deck.read.syntax.pyyaml import AS_TYPED, read_yaml
from sc_print.deck.read.syntax.words import comment_start

_SAFE_QUOTED = re.compile(rf"(?<![^\s\[{{,:]){DOUBLE_QUOTED}")
_RISK = re.compile(r"""[^\w .,:/\[\]{}\0-]|- |:[^,:\[{]*+:|\w:\S|\w \0""")
_TOKEN = re.compile(
    rf"""(?P<space>\s+)|(?P<mark>[\[\]{{}},])|(?P<quoted>{DOUBLE_QUOTED}|{SINGLE_QUOTED})
    |(?P<open>["'].*)|(?P<curly>(?:{CURLY_QUOTED})(?=\s*+(?:[,:\]}}\#]|$)))
    |(?P<property>&{NAME}(?=\s|[\[{{]|$)|!![a-z][^\s,\]}}]*+(?=\s|$)|!(?=\s+["'])
        |{TAG}(?=\s+[^\s,\]}}\#])
        |\*{NAME}(?=\s*+(?:[,\]}}\#]|$)))
    |(?P<plain>[^,\[\]{{}}]+)""",
    re.VERBOSE,
)
_KEY = re.compile(rf"{TIGHT_KEY}|\?(?=\s+[!\"])|(?:[^:#,\[\]{{}}]++|#(?=\d))*+:(?=[\s,\[\]{{}}]|$)")
_NEEDS_QUOTES = re.compile(r"^[*&!|>%@`?]|^-(?:\s|$)|[#:?\t]")


def read_brackets(cursor: Cursor, text: str, start: int, column: int, *, colours: bool) -> Node:
    """The value that `text` opens at `start`, after the key or the dash in `column`.

    With `colours`, any value in it may be an unquoted code such as #55b9de.
    """
    first = last = cursor.at
    scan = _Scan(cursor, colours)
    lines = [" " * max(start, 1) + scan.line(first, text)]
    for at, indent, more in cursor.below(first + 1):
        ended = is_dash(more) or (scan.last not in ",[{" and split_key(more))
        if scan.depth <= 0 or (indent <= column and ended):
            break
        lines += [""] * (at - last - 1) + [" " * max(indent, 1) + scan.line(at, more)]
        if more[0] == "#" and lines[-1].strip():
            cursor.content.add(at)
        last = at
    cursor.at = last + 1
    if scan.depth > 0:
        return cursor.report_broken("open-quote" if scan.quote else "open-bracket", first + 1)
    return read_yaml(cursor, lines, first)


class _Scan:
    """Goes through the lines in brackets. `last` is the last mark seen, or `v` after a value."""

    def __init__(self, cursor: Cursor, colours: bool) -> None:
        self.cursor = cursor
        self.colours = colours
        self.depth = 0
        self.last = "["
        self.quote = ""
        self.key = ""
        self.lettered = False
        """Whether the last value in these brackets was something else than a row of `#`."""
        self.commas: dict[int, int] = {}

    def line(self, at: int, text: str) -> str:
        """The line as YAML must have it, without its comment."""
        bare = _SAFE_QUOTED.sub("\0", text) if '"' in text else text
        if self.quote or self.last == ":" or _RISK.search(bare):
            return self._mended(at, text)
        opened, closed = bare.count("[") + bare.count("{"), bare.count("]") + bare.count("}")
        if opened or closed:
            self.commas.clear()
        self._count(at, opened - closed, 0 if opened or closed else bare.count(","))
        self.last = bare[-1] if bare[-1] in "[]{},:" else "v"
        values = text.rpartition("[")[2].replace(",", "").replace('"', "")
        self.key, self.lettered = "", not only_hashes(values, board=True)
        return text

    def _mended(self, at: int, text: str) -> str:
        # A quote that is still open is put before the line, and taken off again.
        text, skip, self.quote = self.quote + text, len(self.quote), ""
        parts = []
        place = 0
        while place < len(text) and (token := _TOKEN.match(text, place)):
            part, place = token[0], token.end()
            match token.lastgroup:
                case "mark":
                    self._mark(part, at)
                case "plain":
                    part, place = self._plain(at, text, token.start(), place)
                case "curly":
                    self._value_seen(part[1:-1])
                    part = _in_quotes(part[1:-1])
                case "quoted" | "open":
                    self._value_seen(part[1:-1])
                    self.quote = part[0] if token.lastgroup == "open" else ""
                case "space":
                    part = part.replace("\t", " ")
                case "property" if part[0] == "*":
                    self.last = "v"
            parts.append(part)
        return "".join(parts)[skip:]

    def _value_seen(self, value: str) -> None:
        self.key, self.last, self.lettered = value, "v", not only_hashes(value, board=True)

    def _mark(self, mark: str, at: int) -> None:
        self.last = mark
        if mark == ",":
            self._count(at, 0, 1)
            return
        self.lettered = mark in "]}"
        self._count(at, -1 if self.lettered else 1, 0)
        self.commas.pop(self.depth + self.lettered, None)

    def _count(self, at: int, levels: int, commas: int) -> None:
        """Refuse early what YAML's events would show to be past a limit."""
        self.depth += levels
        self.commas[self.depth] = self.commas.get(self.depth, 0) + commas
        if self.depth > limits.NESTING:
            self.cursor.report.stop("too-deep", at + 1, most=limits.NESTING)
        if self.commas[self.depth] > limits.CARDS:
            self.cursor.stop_long_list(at + 1)

    def _plain(self, at: int, text: str, start: int, end: int) -> tuple[str, int]:
        """The key or the unquoted value at `start`, and where to go on."""
        if self.last == "v" and text[start] == ":":
            self.last = ":"
            return ":", start + 1
        if self.last != ":" and text[start] != "#" and (key := _KEY.match(text, start)):
            if key[0] != "?":
                self.key, self.last = key[0][:-1], ":"
            return key[0] + " " * text[key.end() : key.end() + 1].isalnum(), key.end()
        value = self._value(text[start:end].rstrip(), ends_line=end == len(text))
        if not value:
            self.cursor.keep_comment(at, text[start:])
            return "", len(text)
        self._value_seen(value)
        safe = _in_quotes(AS_TYPED + value) if _NEEDS_QUOTES.search(value) else value
        return safe, start + len(value)

    def _value(self, text: str, *, ends_line: bool) -> str:
        """As much of `text` as is no comment."""
        if self.last in "v]}" and text[0] == "#":
            # After a row, another whose comma is missing must not pass for a comment.
            return text if self.last == "v" and not self.lettered and only_hashes(text) else ""
        key = keys.spelt(self.key) if self.last == ":" else ""
        if self.colours and re.match(r"#[0-9A-Fa-f]{3,6}\b", text):
            key = "colour"
        if key in ("name", "author", "notes", "text", "colour"):
            return text[: comment_start(text, "colour" if key == "colour" else "name")[0]].rstrip()
        if text[0] == "#" and not only_hashes(text, board=True):
            row = split_row(text, False, in_block=False)[0]
            return row if only_hashes(row) and not self.lettered else ""
        if text[0] == "#" and ends_line and self.last == "," and self.lettered and "/" not in text:
            return ""
        return split_row(text, True, in_block=False)[0]


def _in_quotes(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
