"""Reading a value in brackets: find its end, quote what YAML would lose, hand it to PyYAML."""

import re
from collections import Counter
from typing import Any

import yaml

from sc_print import limits
from sc_print.deck import keys
from sc_print.deck.data import Items, Pairs, Placed, Style, Text
from sc_print.deck.outline.cursor import Cursor, typed_text
from sc_print.deck.outline.lines import (
    CURLY_QUOTED,
    DOUBLE_QUOTED,
    SINGLE_QUOTED,
    TAG,
    TIGHT_KEY,
    comment_start,
    is_dash,
    only_hashes,
    split_key,
    split_row,
)
from sc_print.messages import ScPrintError

_AS_TYPED = "\ufdd0"
"""Starts a value in single quotes that was typed without quotes. No text uses this character."""

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ESCAPE = r"\\(?:\\|u([dD][89abAB]\w\w)\\u([dD][c-fC-F]\w\w))"
_TOKEN = rf"""(?P<space>\s+)|(?P<mark>[\[\]{{}},])|(?P<quoted>{DOUBLE_QUOTED}|{SINGLE_QUOTED})
    |(?P<open>["'].*)|(?P<curly>(?:{CURLY_QUOTED})(?=\s*+(?:[,:\]}}\#]|$)))
    |(?P<property>&NAME(?=\s|[\[{{]|$)|!![a-z][^\s,\]}}]*+(?=\s|$)|!(?=\s+["'])
        |{TAG}(?=\s+[^\s,\]}}\#])
        |\*NAME(?=\s*+(?:[,\]}}\#]|$)))
    |(?P<plain>[^,\[\]{{}}]+)"""
_KEY = re.compile(rf"{TIGHT_KEY}|\?(?=\s+[!\"])|(?:[^:#,\[\]{{}}]++|#(?=\d))*+:(?=[\s,\[\]{{}}]|$)")
_NEEDS_QUOTES = re.compile(r"^[*&!|>%@`?]|^-(?:\s|$)|[#:?\t]")


def read_brackets(cursor: Cursor, text: str, start: int, column: int, *, colours: bool) -> Placed:
    """Read the value that `text` opens at `start`, after the key or the dash in `column`.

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
        self.token = re.compile(_TOKEN.replace("NAME", cursor.anchor_name), re.VERBOSE)
        self.depth = 0
        self.last = "["
        self.quote = ""
        self.key = ""
        self.lettered = False
        """Whether the last value in these brackets was something else than a row of `#`."""
        self.commas: Counter[int] = Counter()
        """The commas so far in the open brackets, by depth."""

    def line(self, at: int, text: str) -> str:
        """Return the line as YAML must have it, without its comment."""
        # A quote that is still open is put before the line, and taken off again.
        text, skip, self.quote = self.quote + text, len(self.quote), ""
        parts = []
        place = 0
        while place < len(text) and (token := self.token.match(text, place)):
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
        """Count a bracket or a comma, and refuse early what is past a limit."""
        self.last = mark
        if mark == ",":
            self.commas[self.depth] += 1
        else:
            self.lettered = mark in "]}"
            self.depth += -1 if self.lettered else 1
            self.commas[self.depth + self.lettered] = 0
        if self.depth > limits.NESTING:
            self.cursor.report.stop("too-deep", at + 1, most=limits.NESTING)
        if self.commas[self.depth] > limits.CARDS:
            self.cursor.stop_long_list(at + 1)

    def _plain(self, at: int, text: str, start: int, end: int) -> tuple[str, int]:
        """Return the key or the unquoted value at `start`, and where to go on."""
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
        safe = _in_quotes(_AS_TYPED + value) if _NEEDS_QUOTES.search(value) else value
        return safe, start + len(value)

    def _value(self, text: str, *, ends_line: bool) -> str:
        """Return as much of `text` as is no comment."""
        if self.last in "v]}" and text[0] == "#":
            # After a row, another whose comma is missing must not pass for a comment.
            return text if self.last == "v" and not self.lettered and only_hashes(text) else ""
        key = keys.spelt(self.key) if self.last == ":" else ""
        if self.colours and re.match(r"#[0-9A-Fa-f]{3,6}\b", text):
            key = "colour"
        if key in ("name", "author", "tagline", "notes", "text", "colour"):
            return text[: comment_start(text, "colour" if key == "colour" else "name")[0]].rstrip()
        if text[0] == "#" and not only_hashes(text, board=True):
            row = split_row(text, False, in_block=False)[0]
            return row if only_hashes(row) and not self.lettered else ""
        if text[0] == "#" and ends_line and self.last == "," and self.lettered and "/" not in text:
            return ""
        return split_row(text, True, in_block=False)[0]


def _in_quotes(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def read_yaml(cursor: Cursor, lines: list[str], first: int) -> Placed:
    """Read the one value in `lines`, which stand for the file's lines from index `first` on."""
    text = "\n".join(lines)
    if "\\ud" in text or "\\uD" in text:
        text = re.sub(_ESCAPE, _one_escape, text)
        lines = text.split("\n")
    depth = cursor.depth
    try:
        return _from_events(cursor, _LOADER(text), lines, first)
    except ScPrintError:
        raise
    except (yaml.YAMLError, ValueError, OverflowError) as failure:
        cursor.depth = depth
        mark = getattr(failure, "problem_mark", None)
        line = first + 1 + min(mark.line if mark else 0, len(lines) - 1)
        if "nesting" in str(failure):
            cursor.report.stop("too-deep", line, most=limits.NESTING)
        escape = re.search("escape|hexdecimal|hexadecimal", str(failure))
        return cursor.report_broken("bad-escape" if escape else "bad-brackets", line)


def _one_escape(found: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes, YAML as one."""
    try:
        return f"\\U{ord(bytes.fromhex(found[1] + found[2]).decode('utf-16-be')):08x}"
    except (TypeError, ValueError):
        return found[0]


def _from_events(cursor: Cursor, loader: Any, lines: list[str], first: int) -> Placed:
    """Build the value from PyYAML's events, counting them as they come."""

    def value_from(event: Any) -> Placed:
        line = first + 1 + event.start_mark.line
        if isinstance(event, yaml.AliasEvent):
            return cursor.alias(str(event.anchor), line)
        if event.tag:
            cursor.check_tag(event.tag, line)
        scalar = isinstance(event, yaml.ScalarEvent)
        value = _text(event, line, lines) if scalar else collection_from(event, line)
        if event.anchor:
            cursor.anchors[event.anchor] = value
        return value

    def collection_from(start: Any, line: int) -> Placed:
        collection = Items() if isinstance(start, yaml.SequenceStartEvent) else Pairs()
        collection.line = collection.end = line
        cursor.enter(line)
        while not isinstance(event := loader.get_event(), yaml.CollectionEndEvent):
            value = value_from(event)
            if isinstance(collection, Items):
                cursor.add(collection, value)
            elif isinstance(value, Text):
                cursor.add(collection, value_from(loader.get_event()), key=value)
            else:
                raise ValueError("a key that is not text")
        cursor.depth -= 1
        return collection

    events = iter(loader.get_event, None)
    (value,) = (value_from(event) for event in events if isinstance(event, yaml.NodeEvent))
    return value


def _text(event: Any, line: int, lines: list[str]) -> Text:
    start, text = event.start_mark, event.value
    style: Style = "quoted" if event.style else "plain"
    if event.style == "'" and text.startswith(_AS_TYPED):
        text, style = text[1:], "plain"
    if start.line != event.end_mark.line and " " in text:
        style = "folded"
    column, gap = start.column, 0
    typed = lines[start.line] if start.line < len(lines) else ""
    if typed[column - 1 : column] == " " and typed[column - 2] not in ",:":
        before = typed[max(0, column - 80) : column]
        mark = before.rstrip()[-1:]
        gap = len(before) - len(before.rstrip()) - (mark in (",", ":"))
        if mark == ":" and style == "plain":
            text = " " * gap + text
    value = typed_text(line, text, style)
    value.column, value.gap = column, gap
    return value
