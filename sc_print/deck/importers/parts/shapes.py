"""Other programs' ways to write one shape, turned into our `shape` or `cells`."""

import re
from math import isqrt

from sc_print.deck.importers.parts.coordinates import (
    PairsAre,
    list_of,
    numbers_in,
    pairs_in,
    reading_of,
    square_in,
    text_of,
)
from sc_print.deck.read.entries import Entry
from sc_print.deck.read.pieces import read_shape
from sc_print.deck.read.syntax.lines import EMPTY
from sc_print.deck.read.syntax.nodes import Items, Node, Pairs, Text
from sc_print.deck.read.values import Field
from sc_print.inputs.report import Report
from sc_print.shapes import Polyomino

_WORDS = {"true": "X", "false": ".", "null": ".", "none": ".", "~": ".", "0.0": ".", "1.0": "1"}
_NOT_SQUARES = re.compile(f"[{re.escape(EMPTY)}/|;,\\s\ufe0f]")
_ROUND_PAIR = re.compile(r"\( *-?\d")
_MOST_IMAGES = 8
"""A piece has four turns, each also flipped."""


def is_drawing(text: str) -> bool:
    """Whether a text has squares, all drawn with one character."""
    return len(set(_NOT_SQUARES.sub("", text[:5_000]).lower())) == 1


def could_be_shape(node: Node) -> bool:
    """Whether a value is probably meant as a shape, rightly written or not."""
    if isinstance(node, Text):
        text = node.text.strip()
        parted = re.fullmatch(r"[^\s/|]{1,40}(?:[/|\n][^\s/|]{1,40})++", text[:5_000])
        few = len(set(_NOT_SQUARES.sub("", text[:5_000]))) <= 2
        plain = (
            is_drawing(text) and (len(text) > 1 or text in "Xx#") and not re.search("[2-9]", text)
        )
        return plain or bool(parted and few)
    if not isinstance(node, Items) or not node.values:
        return False
    first = node.values[0]
    if _ROUND_PAIR.match(text_of(first)):
        return True
    if isinstance(first, Text):
        return all(isinstance(row, Text) and _is_row(row.text) for row in node.values[:50])
    if isinstance(first, Pairs):
        return square_in(first) is not None
    return numbers_in(first) is not None or could_be_shape(first)


def our_shape(field: Field, report: Report, *, width: int = 0, usual: PairsAre = None) -> Field:
    """The field under the key `shape` or `cells`, in our notation. What is unclear is left alone.

    `width` is that of the rows of a flat list. `usual` is how the file's other pieces are written,
    and settles a list of pairs that could be either coordinates or rows.
    """
    node = field.node
    if isinstance(node, Text):
        if _ROUND_PAIR.match(node.text):
            return field._replace(key="cells")
        if field.key == "cells" and not (could_be_shape(node) and re.search(r"[/|\n]", node.text)):
            return field
        return field._replace(key="shape", node=_parted(node, width))
    if not isinstance(node, Items) or not node.values:
        return field
    if _is_rotations(node):
        return _first_rotation(field, node, report, width, usual)
    squares = [square for square in map(square_in, node.values) if square]
    if len(squares) == len(node.values):
        return field._replace(key="cells", node=list_of(node, squares))
    if pairs := pairs_in(node):
        reading = "coordinates" if field.key == "cells" else reading_of(pairs) or usual
        if reading == "coordinates":
            return field._replace(key="cells")
        # Under the key `shape`, two columns of 0 and 1 are rows. Otherwise the reader asks.
        keyed = field.key == "shape" and (0, 0) not in pairs and set().union(*pairs) <= {0, 1}
        if not (reading or keyed):
            return field
        drawing = "/".join("".join("X" if number else "." for number in pair) for pair in pairs)
        return field._replace(key="shape", node=Text(node.line, drawing))
    if all(isinstance(row, Text) for row in node.values):
        rounded = _ROUND_PAIR.match(text_of(node.values[0]))
        return field._replace(key="cells") if rounded else _flat(field, node, width)
    if field.key == "cells" and not all(map(_is_matrix_row, node.values)):
        return field
    rows = [list_of(r, map(_place, r.values)) if isinstance(r, Items) else r for r in node.values]
    return field._replace(key="shape", node=list_of(node, rows))


def try_shape(field: Field) -> Polyomino | None:
    """The field's shape, joined or not; None if it is wrong. Nothing is reported."""
    loose = Field("loose", field.line, Text(field.line, "yes"))
    return read_shape(Entry(field.line, field.line, {"loose": loose}, field), Report(None))


def _is_row(text: str) -> bool:
    return text.lower() in _WORDS or len(set(_NOT_SQUARES.sub("", text[:5_000]).lower())) <= 1


def _is_matrix_row(node: Node) -> bool:
    """Whether a list is a row of 0 and 1, or of true and false, and could be no pair."""
    places = {text_of(place).lower() for place in getattr(node, "values", [node])}
    pair = len(getattr(node, "values", ())) == 2
    return isinstance(node, Items) and (
        places <= {"true", "false"} or (places <= {"0", "1"} and not pair)
    )


def _parted(node: Text, width: int) -> Text:
    """A drawing with `/` between its rows, where it had `|`, `;`, `,` or only a known width."""
    text = node.text.strip()
    if "/" in text or "\n" in text or not is_drawing(text):
        return node
    if mark := next((mark for mark in "|;," if mark in text), None):
        # In `1,1;0,1` the commas part squares.
        if re.fullmatch(r"[^,](?: ?[,|;] ?[^,])*+", text):
            text = re.sub(", ?", "", text)
        rows = (text[1:-1] if text[0] == text[-1] == "|" else text).split(mark)
        # `XX, XXX` is sooner two pieces.
        even = mark == "|" or (len(set(map(len, rows))) == 1 and " " not in text)
        if len(rows) > 1 and all(map(str.strip, rows)) and even:
            return Text(node.line, "/".join(rows), "quoted")
        return node
    if width and len(text) % width == 0:
        return Text(node.line, _in_rows(text, width), "quoted")
    return node


def _in_rows(places: str, width: int) -> str:
    return "/".join(places[at : at + width] for at in range(0, len(places), width))


def _place(node: Node) -> Node:
    """One place of a matrix: true, false and null become X and dots."""
    mark = _WORDS.get(text_of(node).lower())
    return Text(node.line, mark) if mark else node


def _flat(field: Field, node: Items, width: int) -> Field:
    """A list of texts: rows, or single places that a width or the line breaks part into rows."""
    places = [text_of(_place(value)) for value in node.values]
    if any(len(place) != 1 for place in places):
        return field._replace(key="shape") if could_be_shape(node) else field
    lines = [value.line for value in node.values]
    first, side = lines.count(lines[0]), isqrt(len(places))
    if not width and 1 < first < len(places):
        even = all(line - lines[0] == at // first for at, line in enumerate(lines))
        width = first if even else 0
    elif not width and side * side == len(places) and not set(places).isdisjoint(EMPTY):
        width = side
    if not width or len(places) % width:
        return field
    return field._replace(key="shape", node=Text(node.line, _in_rows("".join(places), width)))


def _is_rotations(node: Items) -> bool:
    """Whether each item is a whole shape, and no row or square of one."""
    if len(node.values) == 1 and isinstance(node.values[0], Text):
        return False
    return any(map(_has_rows, node.values)) and all(map(could_be_shape, node.values))


def _has_rows(node: Node) -> bool:
    """Whether a value has rows or squares in it, and so cannot be one row or square itself."""
    if isinstance(node, Text):
        return any(mark in node.text.strip() for mark in "/|\n")
    parts = node.values if isinstance(node, Items) else []
    digits = any(isinstance(p, Text) and p.style == "plain" and p.text in ("0", "1") for p in parts)
    return not digits and any(map(_is_row_or_square, parts))


def _is_row_or_square(node: Node) -> bool:
    if not isinstance(node, Text):
        return True
    text = text_of(_place(node))
    return len(text) > 1 and (node.style == "quoted" or not re.fullmatch(r"-?[0-9][0-9.]*", text))


def _first_rotation(
    field: Field, node: Items, report: Report, width: int, usual: PairsAre
) -> Field:
    keyed = field._replace(key=field.key or "shape")
    fields = [
        our_shape(keyed._replace(node=one), report, width=width, usual=usual)
        for one in node.values[: _MOST_IMAGES + 1]
    ]
    first, *others = map(try_shape, fields)
    if first is None:
        return fields[0]
    if len(others) < _MOST_IMAGES and all(other and first.same_piece(other) for other in others):
        return fields[0]
    if all(isinstance(one, Text) for one in node.values):
        return field
    report.error("not-rotations", field.place)
    return field._replace(node=Node(node.line))
