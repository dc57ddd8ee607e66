"""Other programs' ways to write a shape or a colour, turned into ours.

What is unclear is left as it is, for `make_deck` to refuse with its usual message.
"""

import re
from collections.abc import Iterable
from math import isqrt
from typing import Any, Literal

from sc_print.deck import keys
from sc_print.deck.data import BROKEN, at, line_of, place_of, style_of
from sc_print.deck.outline.lines import EMPTY
from sc_print.deck.shapes import shape_of
from sc_print.inputs.report import Report
from sc_print.shapes import Cell, Polyomino

ROW_AND_COLUMN = (("y", "x"), ("dy", "dx"), ("row", "column"), ("row", "col"), ("r", "c"))
"""The keys of a square that is written as a mapping."""

_PairsAre = Literal["coordinates", "rows"] | None
_MARKS = {"true": "X", "false": ".", "null": ".", "none": ".", "~": ".", "0.0": ".", "1.0": "1"}
_NOT_SQUARES = re.compile(f"[{re.escape(EMPTY)}/|;,\\s\ufe0f]")
_ROUND_PAIR = re.compile(r"\( *-?\d")
_ROW_BREAK = re.compile(r"\S\s*[/|\n]\s*\S")
_ORIENTATIONS = 8


def is_drawing(text: str) -> bool:
    """Tell whether a text has squares, all drawn with one character."""
    return len(_symbols(text.lower())) == 1


def has_row_break(text: str) -> bool:
    """Tell whether a text has several rows, parted by `/`, `|` or line breaks."""
    return bool(_ROW_BREAK.search(text[:1_000]))


def could_be_shape(value: Any) -> bool:
    """Tell whether a value is probably meant as a shape, rightly written or not."""
    if isinstance(value, str):
        text = value.strip()[:5_000]
        if is_drawing(text) and (len(text) > 1 or text in "Xx#") and not re.search("[2-9]", text):
            return True
        rows = re.fullmatch(r"[^\s/|]{1,40}(?:[/|\n][^\s/|]{1,40})++", text)
        return bool(rows) and len(_symbols(text)) <= 2
    if not isinstance(value, list) or not value:
        return False
    first = value[0]
    if isinstance(first, str):
        return bool(_ROUND_PAIR.match(first)) or all(
            isinstance(row, str) and len(_symbols(_mark(row).lower())) <= 1 for row in value[:50]
        )
    return bool(_square(first) or _numbers(first)) or could_be_shape(first)


class ShapeReader:
    """Turns the shapes of one file into our notation.

    Pairs such as `[[0, 1], [1, 1]]` may be squares or a drawing's rows. They are read as the
    clear shapes among `examples` are written.
    """

    def __init__(self, report: Report, examples: Iterable[Any] = ()) -> None:
        self._report = report
        readings = _readings(examples) - {None}
        self._usual = readings.pop() if len(readings) == 1 else None

    def read(self, value: Any, key: str = "shape", width: int = 0) -> tuple[str, Any]:
        """Return the key `shape` or `cells`, and the value for it at the place of this one.

        `key` is the one that the value was under, or "" for none; it is returned if nothing
        speaks for another. `width` is the number of squares in each row of a flat list.
        """
        new_key, new = key, value
        if isinstance(value, str):
            new_key, new = _read_text(value, key, width)
        elif isinstance(value, list) and value:
            new_key, new = self._read_list(value, key, width)
        return new_key, value if new is value else at(place_of(value), new)

    def _read_list(self, items: list[Any], key: str, width: int) -> tuple[str, Any]:
        if _is_rotations(items):
            return self._first_rotation(items, key, width)
        if all(squares := [_square(item) for item in items]):
            return "cells", squares
        if pairs := _pairs(items):
            reading = "coordinates" if key == "cells" else _reading(pairs) or self._usual
            # Under the key `shape`, two columns of 0 and 1 are rows.
            binary = key == "shape" and (0, 0) not in pairs and set().union(*pairs) <= {0, 1}
            if reading == "coordinates":
                return "cells", items
            drawing = "/".join("".join("X" if n else "." for n in pair) for pair in pairs)
            return ("shape", drawing) if reading or binary else (key, items)
        if all(isinstance(item, str) for item in items):
            return ("cells", items) if _ROUND_PAIR.match(items[0]) else _flat(items, key, width)
        if not all(isinstance(row, list) for row in items):
            return key, items
        rows = [[_mark(square) for square in row] for row in items]
        # Two numbers may be a pair, so under the key `cells` only other rows make a drawing.
        is_matrix = all(
            {*map(_text, row)} <= ({*"X."} if len(row) == 2 else {*"X.01"}) for row in rows
        )
        return ("shape", rows) if is_matrix or key != "cells" else (key, items)

    def _first_rotation(self, items: list[Any], key: str, width: int) -> tuple[str, Any]:
        written = [self.read(item, key or "shape", width) for item in items[: _ORIENTATIONS + 1]]
        first, *others = (shape_of(dict([pair])) for pair in written)
        if first is None:
            return written[0]
        if len(items) <= _ORIENTATIONS and all(x and first.same_piece(x) for x in others):
            return written[0]
        if all(isinstance(item, str) for item in items):
            return key, items
        self._report.error("not-rotations", place_of(items))
        return "shape", BROKEN


def our_colour(value: Any) -> Any:
    """Turn `[r, g, b]`, `{r, g, b}`, `rgb(r, g, b)`, `0xrrggbb` or `#rrggbbff` into `#rrggbb`."""
    parts = value if isinstance(value, list) else []
    if isinstance(value, dict):
        parts = [{key[:1].lower(): part for key, part in value.items()}.get(x) for x in "rgb"]
    elif isinstance(value, str):
        text = value.strip().lower()
        if found := re.fullmatch(r"0x([0-9a-f]{6})|#([0-9a-f]{6})ff", text):
            return at(place_of(value), f"#{found[1] or found[2]}")
        parts = re.sub(r"^(?:rgba?)?[(\[]?|[)\]]$", "", text).split(",")
    numbers = [float(x) for x in parts if re.fullmatch(r"[0-9]{1,3}(\.[0-9]*)?", _text(x))]
    if not 3 <= len(numbers) == len(parts) <= 4 or max(numbers[:3]) > 255:
        return value
    scale = 255 if max(numbers[:3]) <= 1 else 1
    return at(place_of(value), "#" + bytes(round(n * scale) for n in numbers[:3]).hex())


def _text(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""


def _symbols(text: str) -> set[str]:
    return set(_NOT_SQUARES.sub("", text[:5_000]))


def _mark(square: Any) -> Any:
    """Turn true, false and null into X and dots."""
    mark = _MARKS.get(_text(square).lower())
    return at(place_of(square), mark) if mark else square


def _read_text(value: str, key: str, width: int) -> tuple[str, str]:
    """Put `/` between the rows of a drawing that has `|`, `;`, `,` or only a known width."""
    if _ROUND_PAIR.match(value):
        return "cells", value
    if key == "cells" and not (could_be_shape(value) and has_row_break(value)):
        return key, value
    text = value.strip()
    if "/" in text or "\n" in text or not is_drawing(text):
        return "shape", value
    mark = next((mark for mark in "|;," if mark in text), None)
    if mark is None:
        return "shape", _in_rows(text, width) or value
    # In `1,1;0,1` the commas part squares.
    if re.fullmatch(r"[^,](?: ?[,|;] ?[^,])*+", text):
        text = re.sub(", ?", "", text)
    rows = (text[1:-1] if text[0] == text[-1] == "|" else text).split(mark)
    # `XX, XXX` is more likely two pieces.
    even = mark == "|" or (len(set(map(len, rows))) == 1 and " " not in text)
    are_rows = even and len(rows) > 1 and all(map(str.strip, rows))
    return "shape", "/".join(rows) if are_rows else value


def _flat(items: list[str], key: str, width: int) -> tuple[str, Any]:
    """Read a list of rows, or of single squares that a width or the line breaks part into rows."""
    marks = [_mark(item).strip() for item in items]
    if any(len(mark) != 1 for mark in marks):
        return "shape" if could_be_shape(items) else key, items
    side = isqrt(len(marks))
    is_square = side * side == len(marks) and not set(marks).isdisjoint(EMPTY)
    drawing = _in_rows("".join(marks), width or _typed_width(items) or side * is_square)
    return ("shape", drawing) if drawing else (key, items)


def _typed_width(items: list[Any]) -> int:
    """Return the number of items on each line, if the list was typed as a grid; else 0."""
    lines = [line_of(item) - line_of(items[0]) for item in items]
    width = lines.count(0)
    grid = 1 < width < len(items) and all(line == n // width for n, line in enumerate(lines))
    return width if grid else 0


def _in_rows(squares: str, width: int) -> str | None:
    if not width or len(squares) % width:
        return None
    return "/".join(squares[start : start + width] for start in range(0, len(squares), width))


def _is_rotations(items: list[Any]) -> bool:
    """Tell whether each item is a whole shape, and not a row or a square of one."""
    if len(items) == 1 and isinstance(items[0], str):
        return False
    return any(map(_has_rows, items)) and all(map(could_be_shape, items))


def _has_rows(value: Any) -> bool:
    if not isinstance(value, list):
        return has_row_break(_text(value))
    if not all(isinstance(part, str) for part in value):
        return True
    if any(style_of(part) == "plain" and re.fullmatch(r"-?[0-9][0-9.]*", part) for part in value):
        return _typed_width(value) > 0
    return any(len(_mark(part).strip()) > 1 for part in value)


def _numbers(value: Any) -> list[int]:
    """Return the items of a list of whole numbers, and nothing for any other value."""
    texts = [_text(item) for item in value[:50]] if isinstance(value, list) else []
    whole = all(re.fullmatch(r"-?[0-9]{1,12}(?:\.0)?", text) for text in texts)
    return [int(float(text)) for text in texts] if whole else []


def _square(value: Any) -> list[Any] | None:
    """Turn `{x: 2, y: 0}` into the pair `[0, 2]`. Return None for any other value."""
    parts = {keys.spelt(key): n for key, n in value.items()} if isinstance(value, dict) else {}
    for row, column in ROW_AND_COLUMN:
        if row in parts and column in parts and _text(parts.get("z")) in ("", "0"):
            return [parts[row], parts[column]]
    return None


def _pairs(items: list[Any]) -> list[Cell]:
    """Return the items if they are pairs of whole numbers, no two alike; else nothing."""
    pairs = [(pair[0], pair[1]) for pair in map(_numbers, items) if len(pair) == 2]
    return pairs if len(set(pairs)) == len(items) else []


def _reading(pairs: list[Cell]) -> _PairsAre:
    """Return the one reading of these pairs that makes a joined piece, or None if in doubt."""
    marks = {number for pair in pairs for number in pair} - {0}
    if len(marks) != 1 or min(marks) < 0:
        return "coordinates"
    drawn = [(r, c) for r, pair in enumerate(pairs) for c, number in enumerate(pair) if number]
    as_coordinates, as_rows = Polyomino(pairs).connected, Polyomino(drawn).connected
    if as_coordinates != as_rows and (as_coordinates or (0, 0) not in pairs):
        return "coordinates" if as_coordinates else "rows"
    return None


def _readings(values: Iterable[Any]) -> set[_PairsAre]:
    """Collect what the lists of lists of numbers in these values are, at any depth."""
    found: set[_PairsAre] = set()
    for value in values:
        if isinstance(value, dict):
            found |= _readings(part for key, part in value.items() if keys.spelt(key) != "cells")
        elif isinstance(value, list) and value and _numbers(value[0]):
            found.add(_reading(pairs) if (pairs := _pairs(value)) else "rows")
        elif isinstance(value, list):
            found |= _readings(value)
    return found
