"""Other people's words for our keys, in any of our languages, and typing mistakes in them."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from sc_print.inputs.headings import folded, known_headings, words
from sc_print.inputs.images import SUFFIXES
from sc_print.inputs.unread import is_aside

_COUNT = re.compile(r"[x×] ?(\d{1,9})|(\d{1,9}) ?[x×]", re.IGNORECASE)
_NOT_TYPOS = ("game", "same", "next", "test", "shade", "mount", "role", "nodes", "form", "start")
"""Words in their own right that are close to one of our keys."""


@lru_cache(maxsize=1_024)
def meaning(text: str, *meanings: str) -> str | None:
    """Return the first of `meanings` that has `text` under `headings.deck.*` in a catalogue.

    A remark in brackets after the word is ignored.
    """
    heading = folded(re.sub(r"[(\[].*", "", text[:100], flags=re.DOTALL))
    return next((each for each in meanings if heading in known_headings(f"deck.{each}")), None)


def section(title: str) -> str | None:
    """Return "pieces", "starters" or "board" for a title such as "Pieces 2"; else None."""
    return meaning(title[:100].rstrip("0123456789 "), "starters", "board", "pieces")


def is_unimportant(heading: str, values: list[str]) -> bool:
    """Tell whether a column or a key that was not read need not be named.

    In a deck, short numbers under any heading but that of an ID may be costs, times or points.
    """
    if words(heading) and all(value.isdecimal() and len(value) < 5 for value in values):
        return not {"id", "version"}.isdisjoint(words(heading))
    return is_aside(heading, values)


def is_picture_name(text: str) -> bool:
    """Tell whether a text is the path of a picture's file, and no address on the web."""
    return text.lower().endswith(SUFFIXES) and "://" not in text


def count_in(text: str) -> str | None:
    """Return the number in `x3` or `3×`, or None for any other text."""
    found = _COUNT.fullmatch(text.strip())
    return found[1] or found[2] if found else None


@lru_cache(maxsize=1_024)
def misspelt_key(word: str, keys: tuple[str, ...]) -> str | None:
    """Return the one of `keys` that `word` is a typing mistake for, if any."""
    if word in _NOT_TYPOS or not 3 <= len(word) <= 30:
        return None
    spellings = {key: key for key in keys if len(key) > 3}
    spellings |= {"color": "colour"} if "colour" in keys else {}
    return next((key for spelling, key in spellings.items() if _is_typo(word, spelling)), None)


def _is_typo(word: str, key: str) -> bool:
    """Tell whether a few letters are missing, one is wrong or extra, or two are swapped."""
    if len(word) < len(key):
        return SequenceMatcher(None, word, key).ratio() >= 0.75
    if len(word) > len(key):
        return any(word[:at] + word[at + 1 :] == key for at in range(len(word)))
    wrong = sum(typed != right for typed, right in zip(word, key, strict=True))
    return wrong == 1 or (wrong == 2 and sorted(word) == sorted(key))
