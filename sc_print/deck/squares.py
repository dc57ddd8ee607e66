"""Reading `squares`: what the other characters of a board mean, and how each kind looks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from sc_print import limits
from sc_print.deck import keys
from sc_print.deck.data import is_blank, is_broken, line_of, pairs_of, place_of
from sc_print.deck.drawings import plain_places
from sc_print.deck.model import SIGNS, SquareKind
from sc_print.deck.outline.lines import EMPTY
from sc_print.deck.outline.squares import unmasked
from sc_print.deck.pictures import Pictures, is_path
from sc_print.deck.theme import NamedFile
from sc_print.deck.values import (
    Field,
    Unreadable,
    read_choice,
    read_fields,
    read_small_values,
    read_word,
)
from sc_print.inputs.report import Report, Where, shortened

_TAKEN = "XxOo/:" + EMPTY
"""The characters that mean something else in a drawing."""
_COLOURS = ("#87ceeb", "#f0c75e", "#8fcf8a", "#f2a0a0", "#c3a6e1", "#c9a37c", "#7fd1c7", "#b8b8b8")
"""For kinds of square that give no colour."""

Kinds = dict[str, tuple[SquareKind, Where]]
"""Each kind of square by its character, and where it is defined.

An expansion's have no place if they are just as its base has them.
"""


def read_squares(field: Field, *, pictures: Pictures, inherited: Kinds) -> Kinds:
    """Read the kinds of square. One with a wrong value is kept, so its character has a meaning."""
    if is_blank(field.value):
        return inherited
    if not isinstance(field.value, Mapping):
        raise Unreadable("bad-squares")
    kinds: Kinds = {}
    for typed, value in pairs_of(field.value):
        key, place = plain_places(unmasked(str(typed))[:100]), place_of(typed) or field.place
        if len(key) != 1 or key in _TAKEN or not key.isprintable():
            field.report.error("bad-square-key", place, key=shortened(key, 20))
        elif key in kinds:
            field.report.error("key-twice", place, key=key, other=kinds[key][1])
        else:
            values = Field(key, value, place, field.report).read(_read_kind, pictures=pictures)
            usual = inherited[key][0] if key in inherited else SquareKind(key, ())
            kinds[key] = replace(usual, line=line_of(typed) or None, **values or {}), place
    if len(kinds := inherited | kinds) > limits.SQUARE_KINDS:
        raise Unreadable("too-many-kinds", most=limits.SQUARE_KINDS)
    return kinds


def _read_kind(field: Field, *, pictures: Pictures) -> dict[str, Any]:
    if not isinstance(field.value, Mapping):
        raise Unreadable(None if is_broken(field.value) else "bad-squares")
    fields = read_fields(field.value, keys.SQUARE, field.place, field.report)
    sign = fields["sign"].read(_read_sign, pictures=pictures) if "sign" in fields else None
    return read_small_values(fields, keys.SQUARE_KINDS) | ({"sign": sign} if sign else {})


def _read_sign(field: Field, *, pictures: Pictures) -> str | NamedFile | None:
    if not isinstance(field.value, str) or is_blank(field.value) or is_path(read_word(field)):
        return pictures.read(field)
    return read_choice(field, choices=SIGNS)


def with_looks(kinds: Sequence[SquareKind]) -> Iterator[SquareKind]:
    """Give each kind with neither sign nor colour one that no other has: a colour to a patch."""
    signs = [sign for sign in SIGNS if all(sign != kind.sign for kind in kinds)]
    colours = [colour for colour in _COLOURS if all(colour != kind.colour for kind in kinds)]
    for kind in kinds:
        if kind.sign or kind.colour:
            yield kind
        elif not signs or (colours and kind.filled and not kind.points):
            yield replace(kind, colour=colours.pop(0) if colours else _COLOURS[0])
        else:
            yield replace(kind, sign=signs.pop(0))


def warn_of_kinds(kinds: Kinds, on_board: Sequence[SquareKind], report: Report) -> None:
    """Warn of each kind that the board does not use, or that looks like an earlier one."""
    looks = {kind.key: (kind.sign, kind.colour) for kind in on_board}
    firsts: dict[object, str] = {}
    for key, (_, place) in kinds.items():
        first = firsts.setdefault(looks.get(key, key), key)
        if place and key not in looks:
            report.warn("square-unused", place, key=key)
        elif place and first != key:
            report.warn("squares-alike", place, key=key, other=first)
