"""Having PyYAML read a part of the file. Its events are counted as they come."""

import re
from typing import Any

import yaml

from sc_print import limits
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.nodes import Collection, Items, Node, Pairs, Text
from sc_print.messages import DeckError

AS_TYPED = "\ufdd0"
"""Starts a value in single quotes that was typed without quotes. No text uses this character."""

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ESCAPE = r"\\(?:\\|u([dD][89abAB]\w\w)\\u([dD][c-fC-F]\w\w))"


def read_yaml(cursor: Cursor, lines: list[str], first: int) -> Node:
    """The one value in `lines`, which stand for the file's lines from index `first` on."""
    text = "\n".join(lines)
    if "\\ud" in text or "\\uD" in text:
        text = re.sub(_ESCAPE, _one_escape, text)
        lines = text.split("\n")
    depth = cursor.depth
    try:
        return _tree(cursor, _LOADER(text), lines, first)
    except DeckError:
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


def _tree(cursor: Cursor, loader: Any, lines: list[str], first: int) -> Node:
    top = Items(first + 1)
    inner: Collection = top
    outer: list[tuple[Collection, str | None]] = []
    while event := loader.get_event():
        kind = type(event)
        line = first + 1 + event.start_mark.line
        anchor = getattr(event, "anchor", None)
        if getattr(event, "tag", None):
            cursor.check_tag(event.tag, line)
        if kind is yaml.ScalarEvent:
            node: Node = _text(event, line, lines)
        elif kind is yaml.SequenceStartEvent or kind is yaml.MappingStartEvent:
            cursor.enter(line)
            outer.append((inner, anchor))
            inner = Items(line) if kind is yaml.SequenceStartEvent else Pairs(line)
            continue
        elif kind is yaml.SequenceEndEvent or kind is yaml.MappingEndEvent:
            cursor.leave(inner)
            node = inner
            inner, anchor = outer.pop()
        elif kind is yaml.AliasEvent:
            node, anchor = cursor.alias(event.anchor, line), None
        else:
            continue
        if anchor:
            cursor.anchor(anchor, node)
        if inner is top:
            top.values.append(node)
            continue
        if type(node) is not Text and type(inner) is Pairs and len(inner.values) % 2 == 0:
            raise ValueError("a key that is not text")
        cursor.add(inner, node)
    (value,) = top.values
    return value


def _text(event: Any, line: int, lines: list[str]) -> Text:
    start = event.start_mark
    node = Text(line, event.value, "quoted" if event.style else "plain")
    if event.style == "'" and node.text.startswith(AS_TYPED):
        node.text, node.style = node.text[1:], "plain"
    if start.line != event.end_mark.line and " " in node.text:
        node.style = "folded"
    node.column = column = start.column
    typed = lines[start.line] if start.line < len(lines) else ""
    if typed[column - 1 : column] == " " and typed[column - 2] not in ",:":
        before = typed[max(0, column - 80) : column]
        mark = before.rstrip()[-1:]
        node.gap = len(before) - len(before.rstrip()) - (mark in (",", ":"))
        if mark == ":" and node.style == "plain":
            node.text = " " * node.gap + node.text
    return node
