"""The kinds of value that an option can take, each read from text or from a Python value."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from sc_print.locale import Phrase
from sc_print.options.files import GivenFile, Rows, Upload

T = TypeVar("T")

_NUMBER = r"[-+]?(?:[0-9]{1,9}(?:[.,][0-9]*)?|[.,][0-9]+)"
_UNITS = {"mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4}
_LENGTH = rf'\s*({_NUMBER})\s*(mm|cm|in|")?\s*'
_SPELLINGS = {"color": "colour", "gray": "grey", "cz": "cs"}


class BadValue(ValueError):
    """A value was refused. Its one argument is a `Phrase` that says why."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(Phrase(key, **values))


class Kind(NamedTuple, Generic[T]):
    """How to read a value, and what a front end needs to know to ask for it.

    `control` is one of choice, choices, size, whole, number, length, pair, flag, text, file (one
    to read) and output (one to write).
    """

    read: Callable[[object], T]
    control: str
    metavar: str = ""
    choices: tuple[str, ...] = ()
    bounds: tuple[float, float] | None = None


class Size(NamedTuple):
    """A paper or a card, in mm."""

    name: str
    width: float
    height: float


def _word(value: object) -> str:
    word = re.sub(r"[ _]", "-", str(value).strip().lower())
    return _SPELLINGS.get(word, word)


def choice(*choices: str) -> Kind[str]:
    """One of some words, in any letter case."""

    def read(value: object) -> str:
        if _word(value) not in choices:
            raise BadValue("value.choice", value=str(value), choices=", ".join(choices))
        return _word(value)

    return Kind(read, "choice", "|".join(choices), choices)


def several(*choices: str) -> Kind[tuple[str, ...]]:
    """One or more of some words: a list, or text with commas."""
    one = choice(*choices)

    def read(value: object) -> tuple[str, ...]:
        words = value if isinstance(value, list | tuple | set | frozenset) else [value]
        parts = [part for word in words for part in str(word).split(",") if part.strip()]
        if not parts:
            raise BadValue("value.none-chosen", choices=", ".join(choices))
        picked = {one.read(part) for part in parts}
        return tuple(word for word in choices if word in picked)

    return Kind(read, "choices", "LIST", choices)


def repeated(each: Kind[T], separator: str | None = None) -> Kind[tuple[T, ...]]:
    """Any number of values: a list or one value, which a `separator` may divide."""

    def read(value: object) -> tuple[T, ...]:
        given = value if isinstance(value, list | tuple | set | range) else [value]
        if separator:
            given = [part for one in given for part in str(one).split(separator)]
        return tuple(map(each.read, given))

    return Kind(read, "choices", each.metavar)


def whole_choice(*choices: int) -> Kind[int]:
    """One of some whole numbers."""
    words = choice(*map(str, choices))
    return Kind(lambda value: int(words.read(value)), "choice", words.metavar, words.choices)


def whole(least: int, most: int) -> Kind[int]:
    """A whole number within bounds."""

    def read(value: object) -> int:
        written = str(value).strip()
        if not re.fullmatch(r"[-+]?[0-9]{1,30}", written) or not least <= int(written) <= most:
            raise BadValue("value.whole", value=written, least=least, most=most)
        return int(written)

    return Kind(read, "whole", "N", bounds=(least, most))


def number(least: float, most: float) -> Kind[float]:
    """A number within bounds, with a decimal point or comma."""

    def read(value: object) -> float:
        written = _written(value).strip().replace(",", ".")
        if not re.fullmatch(_NUMBER, written) or not least <= float(written) <= most:
            raise BadValue("value.number", value=str(value), least=least, most=most)
        return float(written)

    return Kind(read, "number", "N", bounds=(least, most))


def _written(value: object) -> str:
    return f"{value:f}" if isinstance(value, float) else str(value)


def _mm(digits: str, unit: str | None) -> float:
    return round(float(digits.replace(",", ".")) * _UNITS[unit or "mm"], 6)


def length(least: float, most: float, such_as: str = "3, 2.5mm, 0.25in") -> Kind[float]:
    """A length within bounds, in mm unless it ends in cm or in."""

    def read(value: object) -> float:
        found = re.fullmatch(_LENGTH, _written(value).lower())
        if not found or not least <= _mm(found[1], found[2]) <= most:
            raise BadValue("value.length", value=str(value), least=least, most=most, such=such_as)
        return _mm(found[1], found[2])

    return Kind(read, "length", "MM", bounds=(least, most))


def pair(each: Kind[float]) -> Kind[tuple[float, float]]:
    """Two values: a sequence, or text with a space between them."""

    def read(value: object) -> tuple[float, float]:
        parts = list(value) if isinstance(value, list | tuple) else str(value).split()
        if len(parts) != 2:
            raise BadValue("value.pair", value=str(value))
        return each.read(parts[0]), each.read(parts[1])

    return Kind(read, "pair", "X Y", bounds=each.bounds)


def size(named: Mapping[str, tuple[float, float]], least: float, most: float) -> Kind[Size]:
    """A named size, or `WxH` in mm unless it ends in cm or in."""

    def read(value: object) -> Size:
        if isinstance(value, Size):
            return value
        if _word(value) in named:
            return Size(_word(value), *named[_word(value)])
        found = re.fullmatch(f"{_LENGTH}[x×]{_LENGTH}", str(value).lower())
        if not found:
            raise BadValue("value.size", value=str(value), choices=", ".join(named))
        width, height = _mm(found[1], found[2] or found[4]), _mm(found[3], found[4] or found[2])
        if not least <= min(width, height) <= max(width, height) <= most:
            raise BadValue("value.size-range", value=str(value), least=least, most=most)
        return Size(f"{width:g}x{height:g}mm", width, height)

    return Kind(read, "size", "|".join([*named, "WxH"]), tuple(named), (least, most))


def _flag(value: object) -> bool:
    if _word(value) in ("true", "yes", "on", "1"):
        return True
    if _word(value) in ("false", "no", "off", "0"):
        return False
    raise BadValue("value.flag", value=str(value))


def _path(value: object) -> Path:
    return Path(value if isinstance(value, os.PathLike) else str(value))


def _given_file(value: object) -> GivenFile:
    return value if isinstance(value, Upload) else _path(value)


def _class_list(value: object) -> GivenFile:
    return (
        Rows("", b"", rows=tuple(value)) if isinstance(value, list | tuple) else _given_file(value)
    )


FLAG = Kind(_flag, "flag")
FILE = Kind(_path, "file", "FILE")
GIVEN_FILE = Kind(_given_file, "file", "FILE")
"""A file to read."""
CLASS_LIST = Kind(_class_list, "file", "FILE")
"""A file to read or, from Python, the pupils themselves."""
OUTPUT_FILE = Kind(_path, "output", "FILE")
"""A file to write."""
TEXT = Kind(str, "text", "TEXT")
SEED = whole(0, 2**63 - 1)
