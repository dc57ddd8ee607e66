"""Reading a plan's keys, lists and prose."""

import unicodedata
from collections.abc import Mapping, Sequence

from sc_print.deck.data import BROKEN, is_blank, is_broken, line_of, pairs_of, place_of
from sc_print.deck.keys import nearest
from sc_print.deck.values import Field, printable, read_word
from sc_print.inputs.report import shortened
from sc_print.locale import Phrase

MOST_LETTERS = 500
MOST_PARAGRAPHS = 8

_OTHER_WORDS = {
    "name": "title název",
    "title": "name topic název",
    "lessons": "days weeks hodiny",
    "sheets": "worksheets worksheet handouts handout kind kinds listy",
    "kind": "type worksheet handout sheet druh",
    "aim": "goal objective objectives cíl",
    "bring": "materials resources equipment pomůcky",
    "start": "starter warm-up opening",
    "ask": "questions otázky",
    "stuck": "support help",
    "quick": "extension challenge more",
    "check": "plenary exit assessment",
    "curriculum": "standards codes",
    "notes": "description about",
}


def spelt(word: object) -> str:
    """Return a key or a kind as we write it: in small letters, with dashes between its words."""
    plain = unicodedata.normalize("NFKC", str(word)[:100])
    return "-".join(plain.lower().replace("_", " ").replace("–", " ").split())


def fields_of(field: Field, known: Sequence[str]) -> dict[str, Field]:
    """Return a mapping's values by key. A misspelt key is reported, and stands in for ours."""
    fields: dict[str, Field] = {}
    guessed: dict[str, Field] = {}
    for typed, value in pairs_of(field.value):
        key, place, report = spelt(typed), place_of(typed) or field.place, field.report
        if key == "<<" and isinstance(value, Mapping):
            guessed |= fields_of(field._replace(value=value), known)
        elif key in fields:
            report.error("key-twice", place, key=key, other=fields[key].place)
        elif key in known:
            fields[key] = Field(key, value, place, report)
        else:
            hint = Phrase("deck.keys-are", keys=", ".join(known))
            if near := nearest(key, known, _OTHER_WORDS):
                hint = Phrase("deck.meant", near=near)
                guessed[near] = Field(near, BROKEN, place, report)
            report.error("unknown-key", place, key=shortened(str(typed)), hint=hint)
    return guessed | fields


def members(field: Field | None) -> list[Field]:
    """Return the items of a list. A single value is a list of one, and a blank item is none."""
    if field is None:
        return []
    items = field.value if isinstance(field.value, list | tuple) else [field.value]
    return [
        field._replace(value=item, place=place_of(item) or field.place)
        for item in items
        if not is_blank(item)
    ]


def few_members(field: Field | None) -> list[Field]:
    """Return the items of a list that may have at most `MOST_PARAGRAPHS`."""
    items = members(field)
    if field and len(items) > MOST_PARAGRAPHS:
        field.report.error("plan-list-too-long", field.place, key=field.key, most=MOST_PARAGRAPHS)
    return items[:MOST_PARAGRAPHS]


def paragraphs(field: Field | None) -> list[str]:
    """Read a text, or a list of texts."""
    return [text for item in few_members(field) if (text := prose(item))]


def _as_sentence(item: Field) -> Field:
    """Mend a list's item such as "- Think: why?", which YAML takes for a key and its value."""
    if isinstance(item.value, Mapping) and len(item.value) == 1 and line_of(item.value):
        [(opening, rest)] = item.value.items()
        if isinstance(rest, str):
            return item._replace(value=f"{opening}: {rest}")
    return item


def prose(field: Field | None, most: int = MOST_LETTERS) -> str | None:
    """Read one paragraph of at most so many letters. Return None if it is blank or wrong."""
    if field is None or is_broken(field.value) or is_blank(field.value):
        return None
    text = _as_sentence(field).read(read_word) or ""
    if len(text) > most:
        field.report.error("plan-text-too-long", field.place, key=field.key, n=len(text), most=most)
        return None
    if " " not in text:
        text = text.replace("\xa0", " ")  # Text copied from a web page could not be wrapped.
    return " ".join(filter(None, printable(text).replace("\n", " ").split(" "))) or None
