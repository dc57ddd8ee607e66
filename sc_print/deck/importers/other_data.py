"""Another program's JSON or YAML: its pieces are found, and its keys are replaced by ours."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from sc_print.deck import keys
from sc_print.deck.data import Pairs, at, is_blank, line_of, pairs_of, place_of, style_of
from sc_print.deck.importers.notations import (
    ROW_AND_COLUMN,
    ShapeReader,
    could_be_shape,
    is_drawing,
    our_colour,
)
from sc_print.deck.importers.text import read_text
from sc_print.deck.importers.words import is_unimportant, meaning, misspelt_key
from sc_print.deck.outline import read_outline
from sc_print.deck.outline.lines import is_spaced
from sc_print.deck.pictures import is_path
from sc_print.deck.values import whole_number
from sc_print.inputs.report import Report, shortened
from sc_print.locale import Phrase

_Pair = tuple[str, Any]
_DECK_WORDS = {"title": "name", "designer": "author", "by": "author"}
_PIECE_WORDS = {"name": "name", "label": "name"} | {x: x for x in ("count", "colour", "text")}
"""Our key for each meaning that a key may have, the surest first."""
_NO_PIECES = frozenset(keys.DECK) - {"squares"}
"""A deck's keys under which no other program has its pieces."""
_SIDES = {"width": "height", "columns": "rows", "cols": "rows", "w": "h"}
_MOST_NAMED = 40


def read_data(data: Any, report: Report) -> Pairs | None:
    """Return a deck's data with our keys and notation, or None if no pieces are found in it."""
    return _Translator(report).deck(data)


class _Translator:
    """Translates one file, and notes the keys that it renames or leaves out."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._shapes = ShapeReader(report)
        self._renamed: dict[str, int] = {}
        self._ignored: dict[str, int] = {}

    def deck(self, top: Any) -> Pairs | None:
        """Translate the value at the top of the file."""
        if isinstance(top, list) and any(map(_is_listed_piece, top)):
            pairs: list[_Pair] | None = [("pieces", self._reread(top))]
        else:
            pairs = self._find_pieces(top) if isinstance(top, dict) else None
        if pairs is None:
            return None
        lists = (value for key, value in pairs if keys.spelt(key) in keys.LISTS)
        self._shapes = ShapeReader(self._report, lists)
        deck, used = Pairs(), {keys.spelt(key) for key, _ in pairs}
        for key, value in pairs:
            word = keys.spelt(key)
            if word in keys.LISTS:
                deck.add(key, self._pieces(value))
            elif word == "board":
                deck.add(key, _board(value))
            elif word in _DECK_WORDS and _DECK_WORDS[word] not in used and isinstance(value, str):
                used.add(_DECK_WORDS[word])
                deck.add(self._rename(key, _DECK_WORDS[word]), value)
            elif _is_not_ours(word, value):
                self._ignore(key, value)
            elif word in keys.RULES and word not in keys.EVERY:
                # Only a warning, since other programs have `rounds` too.
                hint = Phrase("deck.belongs.rules")
                self._report.warn("unknown-key", place_of(key), key=word, hint=hint)
            elif self._keeps(key, value, keys.DECK):
                deck.add(key, value)
        self._warn_of_keys()
        return deck

    def _find_pieces(self, top: dict[str, Any]) -> list[_Pair] | None:
        """Return the mapping's pairs with its pieces under `pieces`, or None if it has none."""
        pairs = pairs_of(top)
        for word in keys.LISTS:
            same = [n for n, pair in enumerate(pairs) if _list_word(*pair) == word]
            if len(same) == 1 and word not in map(keys.spelt, top):
                key, value = pairs[same[0]]
                pairs[same[0]] = self._rename(key, word), self._reread(value)
        if any(keys.spelt(key) == "pieces" for key, _ in pairs):
            return pairs
        others = [(key, value) for key, value in pairs if keys.spelt(key) not in _NO_PIECES]
        if any(misspelt_key(keys.spelt(key), ("pieces",)) for key, _ in others):
            return None
        if _is_piece(top):
            return [("pieces", [top])]
        named = [pair for pair in others if _is_piece(pair[1]) or could_be_shape(pair[1])]
        if 2 * len(named) >= len(others) > 0:
            for key, value in named:
                if _may_mean_pieces(key, value, alone=len(named) == 1):
                    self._report.warn("name-or-pieces", place_of(key), name=shortened(key, 25))
            if len(named) == len(pairs):
                return [("pieces", self._reread(top))]
            # A list or mapping beside the pieces may be a piece that is wrongly written.
            pieces = Pairs(x for x in others if not isinstance(x[1], str) or could_be_shape(x[1]))
            return [*(pair for pair in pairs if pair[0] not in pieces), ("pieces", pieces)]
        holders = [pair for pair in others if _holds_pieces(pair[1])]
        if len(holders) != 1:
            return None
        return self._lift(*holders[0], [pair for pair in pairs if pair[0] != holders[0][0]])

    def _lift(self, key: str, value: Any, beside: list[_Pair]) -> list[_Pair] | None:
        """Take the pieces, starters, name and author out of a value, to the pairs `beside` it."""
        if isinstance(value, list):
            return [*beside, (self._rename(key, "pieces"), self._reread(value))]
        inside = self._find_pieces(value)
        wanted = {"name", "author", *_DECK_WORDS, *keys.LISTS} - {keys.spelt(k) for k, _ in beside}
        for inner, part in inside or ():
            if keys.spelt(inner) in wanted:
                beside.append((inner, part))
            else:
                self._ignore(inner, part)
        return inside and beside

    def _reread(self, listing: Any) -> Any:
        """Parse an indented value again as a list of pieces, so that rows keep `#` and spaces."""
        if not listing or listing.column is None:
            return listing
        typed = self._report.lines
        first = line_of(next(iter(listing))) - 1
        values = listing if isinstance(listing, list) else [part for _, part in pairs_of(listing)]
        # Rows of `#` at its end were taken for comments, so it goes on to its next margin.
        below = range(max(value.end for value in values), len(typed))
        end = next((n for n in below if typed[n][: listing.column + 1].strip()), len(typed))
        again = read_outline("\n" * first + "\n".join(typed[first:end]), self._report.file, "list")
        return listing if again.data is None or again.report.errors else again.data

    def _pieces(self, value: Any) -> Any:
        """Translate a list of pieces, a mapping of names to pieces, or a text of drawings."""
        if isinstance(value, list):
            return at(place_of(value), [self._listed(item) for item in value])
        if isinstance(value, dict):
            shapes = [part for key, part in value.items() if keys.spelt(key) in ("shape", "cells")]
            is_one = not all(isinstance(shape, dict) for shape in shapes)
            return self._piece(value) if is_one else self._named(value)
        rows = value.split("\n") if isinstance(value, str) and style_of(value) == "block" else []
        # With dashes it is a list of ours, under a stray `|`.
        if not rows or any(row.startswith("- ") and not is_spaced(row) for row in rows):
            return value
        drawn = read_text(enumerate(rows, line_of(value) + 1), self._report)
        for key, part in drawn.items() if drawn else ():
            if part and key != "pieces":
                self._ignore(at(place_of(value), key), part)
        return drawn["pieces"] if drawn else value

    def _listed(self, item: Any) -> Any:
        if not isinstance(item, dict):
            return self._bare(item, "")
        is_name = len(item) == 1 and keys.EVERY.isdisjoint(map(keys.spelt, item))
        return self._named(item) if is_name and not _is_piece(item) else self._piece(item)

    def _named(self, mapping: dict[str, Any]) -> Any:
        named = Pairs()
        for name, value in pairs_of(mapping):
            if isinstance(value, dict):
                named.add(name, self._piece(value, has_name=True))
            else:
                named.add(name, value if keys.spelt(name) in keys.EVERY else self._bare(value))
        return at(place_of(mapping), named)

    def _bare(self, value: Any, key: str = "shape") -> Any:
        """Translate a shape with no key. It gets one only where that changes how it is read."""
        new_key, shape = self._shape(value, key)
        if new_key == key or (new_key == "shape" and isinstance(shape, str)):
            return shape
        return at(place_of(value), {new_key: shape})

    def _shape(self, value: Any, key: str, width: int = 0) -> _Pair:
        for pair in _keys_in_squares(value):
            self._ignore(*pair)
        return self._shapes.read(value, key, width)

    def _piece(self, mapping: dict[str, Any], *, has_name: bool = False) -> Any:
        ours = _our_keys(mapping, has_name)
        sizes = (size for key, size in mapping.items() if keys.spelt(key) in _SIDES)
        width = next((int(size) for size in sizes if _is_small_number(size)), 0)
        piece = Pairs()
        for typed, value in pairs_of(mapping):
            key = self._rename(typed, ours[typed]) if typed in ours else typed
            word = keys.spelt(key)
            if word in ("shape", "cells"):
                word, shape = self._shape(value, word, width)
                piece.add(key if keys.spelt(key) == word else at(place_of(key), word), shape)
            elif word == "colour" and _is_small_number(value):
                self._ignore(key, value)  # A number in the other program's palette.
            elif _is_not_ours(word, value):
                self._ignore(key, value)
            elif self._keeps(key, value, keys.ENTRY):
                piece.add(key, our_colour(value) if word == "colour" else value)
        return at(place_of(mapping), piece)

    def _keeps(self, key: str, value: Any, known: tuple[str, ...]) -> bool:
        """Tell whether a key is passed on: one of ours, or a likely mistake to be refused."""
        word = keys.spelt(key)
        if word in known or word in keys.EVERY or word == "<<" or misspelt_key(word, known):
            return True
        # What no program would call a key is a line that has lost its colon or its place.
        if not re.fullmatch(r"[\w$@#/][\w .()/%-]*", word) or " - " in word:
            return True
        if isinstance(value, str) and len(value) > 1 and "X" in value and is_drawing(value):
            return True
        self._ignore(key, value)
        return False

    def _ignore(self, key: str, value: Any) -> None:
        if not (isinstance(value, str) and is_unimportant(key, [value])):
            self._ignored.setdefault(shortened(key, 25), line_of(key))

    def _rename(self, key: str, ours: str) -> Any:
        self._renamed.setdefault(f"{shortened(key, 25)} → {ours}", line_of(key))
        return at(place_of(key), ours)

    def _warn_of_keys(self) -> None:
        """Name the keys that were renamed or left out in one warning, at the first of them."""
        if lines := [*self._ignored.values(), *self._renamed.values()]:
            ignored, renamed = (
                ", ".join([*names][:_MOST_NAMED]) + ", …" * (len(names) > _MOST_NAMED)
                for names in (self._ignored, self._renamed)
            )
            both = "other-keys-both" if ignored else "other-keys-read"
            code = both if renamed else "other-keys"
            self._report.warn(code, min(lines), ignored=ignored, renamed=renamed)


def _our_keys(piece: dict[str, Any], has_name: bool) -> dict[str, str]:
    """Map another program's keys in a piece to those of ours that the piece lacks."""
    used = {*map(keys.spelt, piece), *["name"] * has_name}
    others = {
        key: value
        for key, value in piece.items()
        if ((word := keys.spelt(key)) not in keys.ENTRY or _is_not_ours(word, value))
        and not is_blank(value)
        and (meaning(word, "shape", "count") or not misspelt_key(word, keys.ENTRY))
    }
    ours = {}
    if used.isdisjoint((*keys.SOURCES, "<<")):
        shapes = [key for key, value in others.items() if could_be_shape(value)]
        shapes = [key for key in shapes if meaning(key, "shape")] or shapes
        # Of `blocks: 1` and `matrix: [[1]]`, the list is the shape.
        shapes = [key for key in shapes if isinstance(others[key], list)] or shapes
        if len(shapes) == 1:
            ours[shapes[0]] = "cells" if meaning(shapes[0], "coordinates") else "shape"
    for word, our_key in _PIECE_WORDS.items():
        for key, value in others.items():
            is_free = our_key not in used and key not in ours
            if is_free and meaning(key, word) and _suits(word, value):
                ours[key] = our_key
                used.add(our_key)
    return ours


def _is_not_ours(word: str, value: Any) -> bool:
    """Tell whether a key of ours holds what other programs put under it: a shape or a remark."""
    if word == "picture" and isinstance(value, str):
        return "://" in value or could_be_shape(value) or not is_path(value)
    if word == "points" and isinstance(value, str):
        return could_be_shape(value) and whole_number(value) is None
    if word in ("scoring", "squares") and isinstance(value, str):
        return ":" not in value
    return word in ("points", "picture") and isinstance(value, list)


def _suits(word: str, value: Any) -> bool:
    """Tell whether a value is of the kind that a key with this meaning has."""
    if word == "colour":
        return isinstance(our_colour(value), str)
    return isinstance(value, str) and (word == "name" or value.isdigit() == (word == "count"))


def _is_small_number(value: Any) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[0-9]{1,2}", value))


def _is_piece(value: Any) -> bool:
    """Tell whether a value is a mapping with a shape under a usual key."""
    return isinstance(value, dict) and any(
        keys.spelt(key) in ("shape", "cells") or (meaning(key, "shape") and could_be_shape(part))
        for key, part in value.items()
    )


def _is_listed_piece(item: Any) -> bool:
    named = isinstance(item, dict) and len(item) == 1 and could_be_shape(*item.values())
    return named or _is_piece(item) or could_be_shape(item)


def _holds_pieces(value: Any) -> bool:
    """Tell whether a value has pieces in it, at any depth."""
    if isinstance(value, list):
        return any(map(_is_piece, value))
    return isinstance(value, dict) and any(
        _list_word(key, part) or _is_piece(part) or could_be_shape(part) or _holds_pieces(part)
        for key, part in value.items()
    )


def _list_word(key: str, value: Any) -> str | None:
    """Return "pieces" or "starters" for a list under a word for these, such as `tiles`."""
    is_whole_deck = isinstance(value, dict) and any(
        inner == "pieces" or (meaning(inner, "pieces") and _holds_pieces(part))
        for inner, part in value.items()
    )
    listed = isinstance(value, list | dict) and not is_whole_deck
    return meaning(key, "starters", "pieces") if listed else None


def _may_mean_pieces(key: str, value: Any, *, alone: bool) -> bool:
    """Tell whether what is read as a piece's name and rows may be a misspelt `pieces`."""
    if not isinstance(value, list) or not all(isinstance(row, str) for row in value):
        return False
    word = keys.spelt(key)
    alike = word.startswith("p") and SequenceMatcher(None, word[:30], "pieces").ratio() > 0.6
    # Rows with no empty square are pieces in their own right, and one piece alone makes no deck.
    return alike or (alone and len(value) > 1 and len(set("".join(value))) == 1)


def _keys_in_squares(value: Any) -> Iterator[_Pair]:
    """Find what squares such as `{x: 0, y: 1, bonus: 2}` hold beside their position."""
    for item in value if isinstance(value, list) else ():
        if isinstance(item, dict):
            position = {"z"}.union(*ROW_AND_COLUMN)
            yield from (pair for pair in item.items() if keys.spelt(pair[0]) not in position)
        else:
            yield from _keys_in_squares(item)


def _board(value: Any) -> Any:
    """Translate `{width: 10, height: 20}` or a drawing. A flat list such as `[9, 9]` is neither."""
    if isinstance(value, dict):
        sides = {keys.spelt(key): size for key, size in value.items() if _is_small_number(size)}
        for across, down in _SIDES.items():
            if len(value) == 2 and sides.keys() == {across, down}:
                return at(place_of(value), f"{sides[across]}x{sides[down]}")
    if isinstance(value, list) and all(isinstance(row, str) for row in value):
        return value
    quiet = Report(None)
    key, drawing = ShapeReader(quiet).read(value)
    return drawing if key == "shape" and not quiet.errors else value
