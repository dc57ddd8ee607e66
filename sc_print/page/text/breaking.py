"""Where a line may be broken, and where a word may be cut."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache

from sc_print.page.text.letters import is_plain

_WORD = re.compile("(?:\\S|[\u00a0\u2007\u202f])+")
_CLOSING = re.compile(r"[!?:;,.)\]}»]+")
_OPENING = re.compile(r"[(\[{«¿¡]+")
_AFTER_DASH = re.compile(r"(?<=\w[-/–—])(?=[^\W\d])|(?<=\u200b)")
_BETWEEN_IDEOGRAPHS = "(?<=[\u4e00-\u9fff])(?=[\u4e00-\u9fff])"
"""A break is always allowed there, so the slow rules need not be asked. It is slow to compile."""
_BEFORE_ITS_CONSONANT = "เแโใไເແໂໃໄ"
_AFTER_ITS_CONSONANT = "ะาๅๆະາໆ"
"""Thai and Lao vowels, which Unicode counts as letters of their own."""
_BATCH = 200


def single_spaced(text: str) -> str:
    """Text on one line, with one space between words. Spaces that forbid a break are kept."""
    return " ".join(_WORD.findall(text))


def words(text: str, glued: Collection[str]) -> Iterator[str]:
    """The parts of a cleaned paragraph that a line may end after, with any space that follows.

    A word in `glued` stays with the next one.
    """
    held = ""
    for part in _parts(text):
        last = held[-20:].rstrip(" ").rpartition(" ")[2]
        is_bound = last.lower() in glued or _OPENING.fullmatch(last)
        if held and not ((is_bound or _CLOSING.fullmatch(part.rstrip(" "))) and len(held) < _BATCH):
            yield held
            held = ""
        held += part
    if held:
        yield held


def compound_parts(word: str) -> list[str]:
    """A word split after its hyphens and slashes, where it is broken if it must be."""
    return _AFTER_DASH.split(word)


def letters_of(word: str) -> Iterator[str]:
    """The letters of a word as a reader sees them, each with its marks."""
    if is_plain(word):
        yield from word
        return
    from uniseg.graphemecluster import grapheme_clusters

    held = ""
    for letter in _in_batches(grapheme_clusters, word):
        is_bound = held[-1:] in _BEFORE_ITS_CONSONANT or letter[0] in _AFTER_ITS_CONSONANT
        if held and not (is_bound and len(held) < 10):
            yield held
            held = ""
        held += letter
    if held:
        yield held


def _parts(text: str) -> Iterator[str]:
    """Words, or in scripts without spaces the parts that Unicode's rules (UAX #14) give."""
    for word in _WORD.finditer(text):
        if word[0].isascii() or not any(map(_breaks_without_spaces, set(word[0]))):
            yield word[0] + " "
            continue
        from uniseg.linebreak import line_break_units

        for part in re.split(_BETWEEN_IDEOGRAPHS, word[0] + " "):
            yield from _in_batches(line_break_units, part) if len(part) > 1 else part


def _breaks_without_spaces(letter: str) -> bool:
    """Whether it is among the scripts from Thai and Tibetan to Chinese, or the emoji."""
    is_asian = "\u0e00" <= letter < "\u1d00" or "\u2e80" <= letter < "\ufb00" or letter >= "\uff00"
    return is_asian and not is_plain(letter)


def _in_batches(split: Callable[[str], Iterable[str]], text: str) -> Iterator[str]:
    """The parts of a text, found a batch at a time, since `split` is slow and reads all it gets."""
    start = 0
    while start < len(text):
        parts = list(_split_once(split, text[start : start + _BATCH]))
        if len(parts) > 1 and start + _BATCH < len(text):
            parts.pop()  # It may go on in the next batch.
        start += sum(map(len, parts))
        yield from parts


@lru_cache(maxsize=256)
def _split_once(split: Callable[[str], Iterable[str]], text: str) -> tuple[str, ...]:
    return tuple(split(text))
