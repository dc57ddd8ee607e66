"""Other people's words for our keys, and slips of the pen."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from sc_print.inputs.headings import folded, known_headings

SECTIONS = ("starters", "board", "pieces")

_COUNT = re.compile(r"[x×] ?(\d{1,9})|(\d{1,9}) ?[x×]", re.IGNORECASE)
_WORDS_OF_THEIR_OWN = frozenset(
    ("game", "same", "next", "test", "shade", "mount", "role", "nodes", "form", "start")
)
"""Each is close to a key, and is no slip."""


@lru_cache(maxsize=1_024)
def meaning(text: str, meanings: tuple[str, ...]) -> str | None:
    """The first of `meanings` with this heading in a catalogue. A part in brackets is ignored."""
    heading = folded(re.sub(r"[(\[].*", "", text[:100], flags=re.DOTALL))
    return next((each for each in meanings if heading in known_headings(f"deck.{each}")), None)


def section(text: str) -> str | None:
    """Which of `SECTIONS` a sheet's name or a title stands for. It may end in a number."""
    return meaning(text[:100].rstrip("0123456789 "), SECTIONS)


def count_in(text: str) -> str | None:
    """The number in `x3` or `3×`."""
    found = _COUNT.fullmatch(text.strip())
    return found[1] or found[2] if found else None


@lru_cache(maxsize=1_024)
def slip_for(word: str, keys: tuple[str, ...]) -> str | None:
    """The one of `keys` that `word` nearly is: one letter differs, or a few are missing."""
    if word in _WORDS_OF_THEIR_OWN or not 3 <= len(word) <= 30:
        return None
    spellings = {key: key for key in keys if len(key) > 3}
    spellings |= {"color": "colour"} if "colour" in keys else {}
    return next((key for typed, key in spellings.items() if _is_near(word, typed)), None)


def _is_near(word: str, key: str) -> bool:
    shorter = len(word) < len(key) and SequenceMatcher(None, word, key).ratio() >= 0.75
    return shorter or _one_slip(word, key)


def _one_slip(word: str, key: str) -> bool:
    same = next((at for at, (a, b) in enumerate(zip(word, key, strict=False)) if a != b), None)
    if same is None:
        return abs(len(word) - len(key)) == 1
    word, key = word[same:], key[same:]
    swapped = word[:2] == key[1::-1] and word[2:] == key[2:]
    return swapped or word[1:] in (key, key[1:]) or word == key[1:]
