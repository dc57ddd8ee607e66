"""The keys of the deck format, and what someone may have meant by another.

A new key is a line in one of these tables and a field of the same name in `model.py`. If its kind
of value has a reader in `values.READERS`, that is all: it is then read, checked and written.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache

DECK_KINDS = {
    "format": "format",
    "name": "name",
    "author": "name",
    "tagline": "name",
    "notes": "notes",
    "extends": "extends",
    "board": "board",
    "rules": "rules",
    "scoring": "scoring",
    "squares": "squares",
    "theme": "theme",
    "duplicates": "duplicates",
    "pieces": "list",
    "starters": "list",
}
"""The kind of value under each key of a deck, in the order in which the keys are written."""
ENTRY_KINDS = {
    "name": "name",
    "count": "count",
    "colour": "colour",
    "points": "points",
    "picture": "picture",
    "text": "card-text",
    "shape": "shape",
    "cells": "cells",
    "all": "size",
    "loose": "flag",
}
"""The same for an entry of `pieces` or `starters`."""
RULE_KINDS = {
    "rotate": "flag",
    "flip": "flag",
    "offer": "offer",
    "second-chance": "flag",
    "rounds": "rounds",
}
"""The same under `rules`."""
SCORING_KINDS = {"empty": "points", "row": "points", "column": "points"}
"""The same under `scoring`."""
SQUARE_KINDS = {
    "name": "name",
    "sign": "sign",
    "colour": "colour",
    "points": "points",
    "filled": "points",
}
"""The same for an entry of `squares`."""

DECK, ENTRY, RULES = tuple(DECK_KINDS), tuple(ENTRY_KINDS), tuple(RULE_KINDS)
SCORING, SQUARE = tuple(SCORING_KINDS), tuple(SQUARE_KINDS)
LISTS = ("pieces", "starters")
SOURCES = ("shape", "cells", "all")
"""The keys that give an entry its shape."""
DUPLICATES = ("drop", "add", "keep", "error")
"""The values of the key `duplicates`, the default first."""
ALSO_NAMES = (
    *("text", "theme", "points", "picture", "tagline", "scoring", "squares", "extends"),
    *("offer", "second-chance", "rounds"),
)
"""Keys that are also fine names for a piece, as in `- Text: XX/X.`."""
EVERY = frozenset((*DECK, *ENTRY, *RULES)).difference(ALSO_NAMES)
"""The words that are taken for keys wherever they stand."""
ENTRY_ONLY = tuple(key for key in ENTRY if key in EVERY)

_OTHER_WORDS = {
    "name": "title label id název nazev jméno jmeno",
    "author": "by designer",
    "notes": "description comment poznámky poznamky",
    "board": "grid size mřížka mrizka",
    "rules": "pravidla",
    "format": "version",
    "pieces": "cards shapes tiles deck dílky dilky karty",
    "starters": "start starts starting startovní startovni",
    "count": "copies quantity qty amount number times počet pocet",
    "colour": "fill barva",
    "shape": "drawing pattern rows grid form tvar",
    "cells": "squares coordinates coords",
    "rotate": "turn turns rotation rotations",
    "extends": "base expands from",
    "tagline": "slogan subtitle motto",
    "scoring": "score scores points bodování",
    "points": "score value worth vp body",
    "picture": "image photo art obrázek obrazek",
    "sign": "symbol icon picture image",
    "filled": "patch full complete",
    "offer": "draw choices",
    "flip": "mirror reflect reflection reflections",
}


def spelt(key: str) -> str:
    """Return a key in the letter case and the spelling that the format lists."""
    word = key.strip().lower()
    return "colour" if word == "color" else word


def nearest(
    word: str, known: Collection[str], synonyms: Mapping[str, str] = _OTHER_WORDS
) -> str | None:
    """Return the one of `known` that `word` is a misspelling or a synonym of.

    `synonyms` has the other words for each, with spaces between them. By default they are a deck's.
    """
    return synonym(word, known, synonyms) or _closest_spelling(word, tuple(known))


def synonym(
    word: str, known: Collection[str], synonyms: Mapping[str, str] = _OTHER_WORDS
) -> str | None:
    """Return the one of `known` that `word` is another word for."""
    return next((key for key in known if word in synonyms.get(key, "").split()), None)


@lru_cache(maxsize=256)
def _closest_spelling(word: str, known: tuple[str, ...]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word, known, 1, 0.7)), None) if len(word) <= 30 else None
