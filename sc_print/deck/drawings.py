"""From a drawing, in any notation, to its rows. Where two readings are likely, it is refused."""

import re
import unicodedata
from itertools import groupby
from math import isqrt

from sc_print import limits
from sc_print.deck.data import Items, Text, is_broken, line_of, style_of, text_of
from sc_print.deck.outline.lines import EMPTY
from sc_print.deck.outline.words import unquoted
from sc_print.deck.values import Field, Unreadable
from sc_print.inputs.report import shortened
from sc_print.shapes import Cell, Polyomino

_BLANKS = frozenset(EMPTY)
_DOTS = _BLANKS - {" "}
_SHORTEST_WRAPPED = 10
_LONGEST_ROW = 25 * limits.BOARD_SIDE
# Variation selectors, skin tones and the keycap only change how an emoji looks.
_UNSEEN = "[\ufe00-\ufe0f\U0001f3fb-\U0001f3ff\u20e3\u200c\u200e\u200f\xad]"


def drawing_rows(value: object, *, loose: bool) -> list[str]:
    """Return the rows of a drawing, with one character for each place.

    Spaces can often be read in two ways, and the reading whose squares join is preferred.
    With `loose` the squares need not join, so that cannot decide.
    """
    if isinstance(value, list):
        return _unspaced(_listed_rows(value, loose))
    if (text := text_of(value)) is None:
        raise Unreadable("not-a-drawing")
    return _unspaced(_text_rows(text, style_of(text), loose))


def symbols(rows: list[str]) -> list[str]:
    """List the characters that draw squares, letter case aside, in the order of their use."""
    used = {mark.lower(): mark for mark in dict.fromkeys("".join(rows)) if mark not in _BLANKS}
    return list(used.values())


def squares(rows: list[str]) -> list[Cell]:
    """Return the places that are not empty. More of them than any board has are refused."""
    if sum(len(row.strip(EMPTY)) for row in rows) > limits.BOARD_SIDE**2:
        raise Unreadable("drawing-too-large", side=limits.BOARD_SIDE)
    return [(r, c) for r, row in enumerate(rows) for c, m in enumerate(row) if m not in _BLANKS]


def warn_of_other_readings(field: Field, rows: list[str], shape: Polyomino) -> None:
    """Warn if the drawing of a piece or a board may be meant as another shape than `shape`."""
    if code := _spacing_warning(rows):
        field.warn(code, shape=shortened(str(shape)))
    if drawing := _meant_by_flat_list(field.value):
        field.warn("flat-list", shape=shortened(str(shape)), rows=drawing)


def _spacing_warning(rows: list[str]) -> str | None:
    """Return the code of a warning, if the drawing's spaces may not be meant as they are read."""
    if not any(" " in row for row in rows):
        return None
    texts = [row.strip() for row in rows if row.strip()]
    shifted = len({len(row) - len(row.lstrip()) for row in rows if row.strip()}) > 1
    if shifted and _is_full(texts):
        return "uneven-rows"
    wide = any(unicodedata.east_asian_width(mark) == "W" for mark in symbols(rows))
    return "spaces-beside-emoji" if wide and (shifted or " " in "".join(texts)) else None


def _meant_by_flat_list(value: object) -> str | None:
    """Return the drawing that a flat list such as `[0, 1, 1, 1]` may stand for, if there is one.

    Such a list is read as one column, but its author may have typed a row to each line.
    """
    rows = _places_by_line(value) if isinstance(value, list) else []
    places = "".join(rows)
    if len(rows) == 1 and "." in places:
        if (side := isqrt(len(places))) ** 2 == len(places):
            rows = [places[at : at + side] for at in range(0, len(places), side)]
    elif len(rows) in (1, len(places)):
        return None
    return shortened("/".join(rows))


def plain_places(text: str) -> str:
    """Join accents and remove invisible marks, so that each place is one character."""
    if len(text) > _LONGEST_ROW * limits.BOARD_SIDE:
        raise Unreadable("drawing-too-large", side=limits.BOARD_SIDE)
    if text.isascii():
        return text.replace("\r\n", "\n").replace("\r", "\n")
    text = unicodedata.normalize("NFC", re.sub(_UNSEEN, "", text)).replace("…", "...")
    return re.sub(r"[^\S\n\t]", " ", text)


def _text_rows(typed: str, style: str, loose: bool) -> list[str]:
    text = plain_places(typed)
    if style == "plain" and text.startswith(" "):
        return _indented_rows(text, loose)
    if "\n" in text.strip("\n") and style != "folded":
        rows = re.split(r"/ *\n *|[/\n]", text) if "/" in text else text.split("\n")
        if "- " in text:
            _check_lost_dashes(rows)
        return rows
    text = unquoted(text) or text
    if style == "folded" or (" " in text.strip() and "/" not in text):
        return _folded_rows(text.strip(), style == "folded", loose)
    rows = text.strip("\n").split("/")
    return _slashed_rows(rows, loose) if " " in text and len(rows) > 1 else rows


def _check_lost_dashes(rows: list[str]) -> None:
    """Refuse rows of which only some start with `- `: a list's dash, or two empty squares."""
    rows = _at_margin(rows)
    starts = {row[:2] for row in rows if row[:2].strip()}
    if "- " in starts and len(starts) > 1 and not _is_spaced_out(rows):
        raise Unreadable("some-rows-dashed")


def _indented_rows(text: str, loose: bool) -> list[str]:
    """Split an unquoted drawing after spare spaces, which may be empty squares of its first row."""
    rows = _text_rows(text.strip(), "plain", loose)
    if "/" not in text or _is_full(rows):
        return rows
    kept = _slashed_rows(text.split("/"), loose)
    if _is_same_shape(rows, kept) or not (_is_joined(kept) or (loose and not _has_dots(rows))):
        return rows
    if not loose and not _is_joined(rows):
        return kept
    raise Unreadable("two-readings", one=_as_drawing(rows), other=_as_drawing(kept))


def _folded_rows(text: str, folded: bool, loose: bool) -> list[str]:
    """Split one line with spaces: a row, or rows whose line breaks were lost."""
    if folded and "/" in text and not any(" " in row.strip() for row in text.split("/")):
        rows = [row.strip() for row in text.split("/")]
        if _has_dots(rows) or len(set(map(len, rows))) == 1 == len(rows[0]):
            return rows
    parts = text.split()
    even = len(set(map(len, parts))) == 1 and len(parts[0]) > 1 and "/" not in text
    if even and not loose and _has_dots(parts) and (folded or _is_joined(parts)):
        return parts
    if folded:
        raise Unreadable("rows-run-on")
    if even and " ".join(parts) == text and (_has_dots(parts) if loose else _is_joined(parts)):
        raise Unreadable("spaces-in-row", rows=shortened("/".join(parts)))
    return [text]


def _slashed_rows(rows: list[str], loose: bool) -> list[str]:
    """Split rows parted by `/`. Spaces round a slash may be empty squares, or may mean nothing."""
    bare = [row.strip() for row in rows]
    if _is_full(bare):
        return bare
    padded = all(row.endswith(" ") for row in rows[:-1]) and all(r[:1] == " " for r in rows[1:])
    if not padded:
        return rows
    roomy = [rows[0], *(row[1:] for row in rows[1:])]
    if _has_dots(bare) or _is_same_shape(rows, roomy) or not (loose or _is_joined(rows)):
        return roomy
    if not _is_joined(roomy) and not loose:
        return rows
    raise Unreadable("two-readings", one=_as_drawing(roomy), other=_as_drawing(rows))


def _listed_rows(listed: list[object], loose: bool) -> list[str]:
    if any(map(is_broken, listed)):
        raise Unreadable()
    texts = [text for row in listed if (text := text_of(row)) is not None]
    if not texts:
        return _matrix_rows(listed)
    if len(texts) < len(listed):
        raise Unreadable("not-a-drawing")
    if any(style_of(row) in ("folded", "block") for row in texts):
        raise Unreadable("rows-run-on")
    if len(texts) == 1:
        return _text_rows(texts[0], style_of(texts[0]), loose)
    rows = [plain_places(unquoted(row.strip()) or row).rstrip("\n") for row in texts]
    if any("/" in row or "\n" in row for row in rows):
        raise Unreadable("slash-in-row")
    plain = [row for row in texts if style_of(row) == "plain"]
    if len(plain) < len(texts) and any(row.startswith(" ") for row in plain):
        raise Unreadable("some-rows-quoted")
    if plain and isinstance(listed, Items) and listed.column is None:
        _check_lost_spaces(listed, rows, loose)
    return rows


def _check_lost_spaces(texts: list[Text], rows: list[str], loose: bool) -> None:
    """In brackets YAML drops the spaces before a row. Refuse if they would make another shape."""
    if not any(getattr(text, "gap", 0) for text in texts) or _is_full(rows):
        return
    own_lines = len({text.line for text in texts}) == len(texts)
    gaps = [text.column or 0 if own_lines else text.gap for text in texts]
    # The first space after the bracket may be a square's too, or only a matter of style.
    for first in (gaps[0], gaps[0] - (not own_lines)):
        spaces = zip([first, *gaps[1:]], rows, strict=True)
        kept = [" " * min(gap, _LONGEST_ROW) + row for gap, row in spaces]
        if not _is_same_shape(kept, rows) and (loose or _is_joined(kept)):
            raise Unreadable("two-readings", one=_as_drawing(rows), other=_as_drawing(kept))


def _matrix_rows(listed: list[object]) -> list[str]:
    """Join a list of rows, each a list of single places."""
    matrix = []
    for row in listed:
        if not isinstance(row, list):
            raise Unreadable("not-a-drawing")
        if any(map(is_broken, row)):
            raise Unreadable()
        lines = _places_by_line(row)
        # A formatter puts each place on a line of its own, or breaks only a long row.
        if 1 < len(lines) < len(row) and len(lines[0]) < _SHORTEST_WRAPPED:
            raise Unreadable("row-over-lines", rows=shortened("/".join(lines)))
        matrix.append(["??" if (m := text_of(p)) is None else plain_places(m).strip() for p in row])
    marks = {mark for row in matrix for mark in row}
    pairs = {tuple(row) for row in matrix if len(row) == 2}
    numbers = all(mark.lstrip("-").isdigit() for mark in marks)
    if numbers and len(pairs) == len(matrix) > 0 and (("0", "0") in pairs or marks - {"0", "1"}):
        raise Unreadable("pairs-as-shape")
    if any(len(mark) > 1 for mark in marks):
        raise Unreadable("not-a-drawing")
    return ["".join(mark or "." for mark in row) for row in matrix]


def _places_by_line(places: list[object]) -> list[str]:
    """Draw a list of single places with a row for each line. Any other list gives no rows."""
    if any(len((text_of(place) or "").strip()) != 1 for place in places):
        return []
    rows = (row for _, row in groupby(places, line_of))
    return ["".join("." if str(place).strip() in EMPTY else "X" for place in row) for row in rows]


def _unspaced(rows: list[str]) -> list[str]:
    """Return the rows without the spaces or tabs that only part their places."""
    if len(rows) > _LONGEST_ROW or any(len(row) > _LONGEST_ROW for row in rows):
        raise Unreadable("drawing-too-large", side=limits.BOARD_SIDE)
    whole = "".join(rows)
    if "\t" in whole:
        table = [[place.strip() for place in row.split("\t")] for row in rows]
        if any(len(place) > 1 for row in table for place in row):
            raise Unreadable("tabs-in-drawing")
        return ["".join(place or "." for place in row) for row in table]
    if " " not in whole:
        return rows
    rows = _at_margin(rows)
    return [row[::2] for row in rows] if _is_spaced_out(rows) else rows


def _at_margin(rows: list[str]) -> list[str]:
    margin = min((len(row) - len(row.lstrip()) for row in rows if row.strip()), default=0)
    return [row[margin:].rstrip() for row in rows]


def _is_spaced_out(rows: list[str]) -> bool:
    return not any(row[1::2].strip() for row in rows)


def _has_dots(rows: list[str]) -> bool:
    """Tell whether empty places are written out, so that spaces need not stand for them."""
    return not _DOTS.isdisjoint("".join(rows))


def _is_full(rows: list[str]) -> bool:
    """Tell whether the rows are also equally long, so that they can line up in only one way."""
    return _has_dots(rows) and len(set(map(len, rows))) == 1


def _shape(rows: list[str]) -> Polyomino | None:
    cells = squares(_unspaced(rows))
    return Polyomino(cells) if cells else None


def _is_joined(rows: list[str]) -> bool:
    shape = _shape(rows)
    return shape is not None and shape.connected


def _is_same_shape(rows: list[str], others: list[str]) -> bool:
    return _shape(rows) == _shape(others)


def _as_drawing(rows: list[str]) -> str:
    return shortened(str(_shape(rows)))
