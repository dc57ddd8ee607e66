"""Reading a mapping's keys, and the small values under them: words, numbers, flags, colours."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeVar

from sc_print import limits
from sc_print.deck import keys
from sc_print.deck.data import BROKEN, is_blank, is_broken, pairs_of, place_of, style_of, text_of
from sc_print.deck.outline.squares import unmasked
from sc_print.inputs.report import Report, Where, shortened
from sc_print.locale import Phrase

YES = ("yes", "y", "true", "on", "1", "ano")
NO = ("no", "n", "false", "off", "0", "ne")
_HOMES = {"deck": keys.DECK, "rules": keys.RULES, "entry": keys.ENTRY}
_CONTROL = r"\x1b\[[0-9;]*m|[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]"
"""A terminal's colour code, or one control character."""
_HUGE = 10**12
_T = TypeVar("_T")


class Unreadable(Exception):
    """A value cannot be read. `code` names the message; None if the error was reported already."""

    def __init__(self, code: str | None = None, **values: object) -> None:
        self.code = code
        self.values = values


class Field(NamedTuple):
    """The value under a key, with the place and the report that its problems go to."""

    key: str
    value: Any
    place: Where
    report: Report

    def read(self, reader: Callable[..., _T], **options: object) -> _T | None:
        """Return what `reader` makes of this field. Report it and return None if it is wrong."""
        try:
            return reader(self, **options)
        except Unreadable as problem:
            if problem.code and not is_broken(self.value):
                self.report.error(problem.code, self.place, **problem.values)
            return None

    def warn(self, code: str, **values: object) -> None:
        """Note a warning about this field."""
        self.report.warn(code, self.place, **values)


def read_fields(
    mapping: Mapping[Any, Any], known: tuple[str, ...], place: Where, report: Report
) -> dict[str, Field]:
    """Return a mapping's values by key. `place` serves those that have none of their own.

    A misspelt key is reported, and stands in for the one that was meant.
    """
    fields: dict[str, Field] = {}
    merged: dict[str, Field] = {}
    guessed: dict[str, Field] = {}
    for typed, value in pairs_of(mapping):
        key = re.sub("[_ ]", "-", keys.spelt(str(typed))) if typed not in known else str(typed)
        where = place_of(typed) or place_of(value) or place
        if key == "<<":
            for part in value if isinstance(value, list) else [value]:
                if isinstance(part, Mapping):
                    merged = read_fields(part, known, where, report) | merged
                elif not is_broken(part):
                    report.error("bad-merge", place_of(part) or where)
        elif key in fields:
            below = where != fields[key].place and style_of(typed) == "plain"
            code = "missing-dash" if known is keys.ENTRY and below else "key-twice"
            report.error(code, where, key=key, other=fields[key].place)
        elif key not in known:
            if near := report_unknown(str(typed), known, where, report):
                guessed[near] = Field(near, value if near in keys.LISTS else BROKEN, where, report)
        elif not _is_left_out(typed, key, value):
            fields[key] = Field(key, value, where, report)
    return guessed | merged | fields


def _is_left_out(typed: object, key: str, value: object) -> bool:
    """Tell whether a value is how a program writes that there is none: `null`, or `""` in JSON."""
    if value is None or style_of(typed) == "quoted":
        return is_blank(value)
    return is_blank(value) and value != "" and keys.DECK_KINDS.get(key) not in ("name", "notes")


def report_unknown(typed: str, known: tuple[str, ...], place: Where, report: Report) -> str | None:
    """Report a key that does not belong here, and return the one that was probably meant."""
    key, near = keys.spelt(typed), None
    homes = [name for name, its in _HOMES.items() if key in its and known in _HOMES.values()]
    if homes and not (known is keys.ENTRY and keys.synonym(key, known)):
        hint = Phrase(f"deck.belongs.{homes[0]}")
    elif near := keys.nearest(key, known):
        hint = Phrase("deck.meant", near=near)
    else:
        hint = Phrase("deck.keys-are", keys=", ".join(known))
    report.error("unknown-key", place, key=shortened(unmasked(typed)), hint=hint)
    return near


def read_small_values(fields: Mapping[str, Field], kinds: Mapping[str, str]) -> dict[str, Any]:
    """Read the fields whose kind is in `READERS`, and return the sound ones by attribute name."""
    small = (field for field in fields.values() if kinds[field.key] in READERS)
    values = {field.key.replace("-", "_"): field.read(READERS[kinds[field.key]]) for field in small}
    return {name: value for name, value in values.items() if value is not None}


def read_word(field: Field) -> str:
    """Read a single value as text."""
    if (text := text_of(field.value)) is None:
        raise Unreadable("not-one-value", key=field.key)
    return text.strip()


def read_keyword(field: Field) -> str:
    """Read a word or a number of the format, which an East Asian keyboard may type full-width."""
    return unicodedata.normalize("NFKC", read_word(field)[:5_000])


def read_name(field: Field) -> str | None:
    """Read a name: one line of text, within the limit."""
    name = read_word(field)
    if len(name) <= 10_000:
        # A name prints alike with either kind of space, so a word processor's makes no other name.
        name = " ".join(filter(None, printable(name.replace("\xa0", " ")).split("\n")))
    if len(name) > limits.NAME_LENGTH:
        start = shortened(name, 20)
        raise Unreadable("name-too-long", name=start, n=len(name), most=limits.NAME_LENGTH)
    return name or None


def read_notes(field: Field) -> str | None:
    """Read a text of any number of lines. Each item of a list is one."""
    parts = field.value if isinstance(field.value, list) else [field.value]
    lines = (field._replace(value=part).read(read_word) or "" for part in parts)
    return printable("\n".join(lines)) or None


def read_card_text(field: Field) -> str | None:
    """Read the text on a piece's card, within the limit."""
    text = None if is_blank(field.value) else read_notes(field)
    if text and len(text) > limits.CARD_TEXT_LENGTH:
        raise Unreadable("card-text-too-long", n=len(text), most=limits.CARD_TEXT_LENGTH)
    return text


def read_count(field: Field) -> int:
    """Read a number of copies, such as `3` or `x3`."""
    text = read_keyword(field)
    count = whole_number(text.strip("xX× "))
    if count is None or count < 1:
        raise Unreadable("bad-count", value=shortened(text))
    return count


def read_number(field: Field, *, least: int, most: int) -> int:
    """Read a whole number within limits."""
    text = read_keyword(field)
    number = whole_number(re.sub("^[-–—−] ?", "-", text))
    if number is None or not least <= number <= most:
        raise Unreadable("bad-number", key=field.key, value=shortened(text), least=least, most=most)
    return number


def read_choice(field: Field, *, choices: tuple[str, ...]) -> str:
    """Read one of some words."""
    text = read_keyword(field)
    if text.lower() not in choices:
        values = {"key": field.key, "value": shortened(text), "choices": ", ".join(choices)}
        raise Unreadable("bad-choice", hint=did_you_mean(text, choices), **values)
    return text.lower()


def read_flag(field: Field) -> bool:
    """Read yes or no."""
    text = read_keyword(field)
    if text.lower() not in YES + NO:
        raise Unreadable("bad-flag", key=field.key, value=shortened(text))
    return text.lower() in YES


def read_colour(field: Field) -> str | None:
    """Read a colour as `#rrggbb`, from that, `#rgb`, or a name that web pages know."""
    if is_blank(field.value) or not (text := read_keyword(field)):
        return None
    word = "".join(text.lower().split())
    if found := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", word):
        return "#" + (found[1] or "".join(2 * digit for digit in found[2]))
    import webcolors

    name = word.replace("-", "").replace("_", "")
    try:
        return webcolors.name_to_hex(name)
    except ValueError:
        hint = did_you_mean(name, tuple(webcolors.names()))
        raise Unreadable("bad-colour", value=shortened(text), hint=hint) from None


READERS: dict[str, Callable[[Field], object]] = {
    "name": read_name,
    "notes": read_notes,
    "card-text": read_card_text,
    "count": read_count,
    "flag": read_flag,
    "points": partial(read_number, least=-limits.POINTS, most=limits.POINTS),
    "offer": partial(read_number, least=1, most=limits.OFFER),
    "rounds": partial(read_number, least=1, most=limits.CARDS),
    "colour": read_colour,
}
"""The reader of each kind of value that depends on no other key."""


def did_you_mean(text: str, known: tuple[str, ...]) -> Phrase | str:
    """Return the hint that names the nearest of the `known` words, or nothing if none is near."""
    near = keys.nearest(text.lower(), known)
    return Phrase("deck.did-you-mean", near=near) if near else ""


def printable(text: str) -> str:
    """Remove a text's control characters, and join each accent to its letter."""
    if not text.isprintable():
        text = re.sub(_CONTROL, "", text)
        text = "\n".join(line.rstrip() for line in text.replace("\t", " ").splitlines())
    # Composing takes quadratic time on a long run of accents, which no language has.
    parts = re.findall(r"(?s).{1,500}\S{0,100}", text)
    return "".join(unicodedata.normalize("NFC", part) for part in parts).strip()


def whole_number(text: str) -> int | None:
    """Parse a whole number, in tens even if it starts with 0. A huge one is capped."""
    if re.fullmatch(r"-?\d([.,]\d{1,15})?[Ee]\+0\d", text):  # A spreadsheet's scientific format.
        text = str(float(text.replace(",", ".")))
    found = re.fullmatch(r"([-+−]?)0*?([^\D0]\d*+|0)(?:[.,]00?)?", text[:5_000])
    if not found:
        return None
    number = int(found[2]) if len(found[2]) < 12 else _HUGE
    return number if found[1] in ("", "+") else -number
