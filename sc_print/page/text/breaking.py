"""Breaking text into words, letters and lines."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from itertools import chain

from sc_print.page.model import PT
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
_MOST_LETTERS_IN_EM = 12
"""No real text is narrower, so more letters than this are too wide without being measured."""
_SURELY_FITS = 0.85
"""The share of a line that can be filled by adding up the widths of its parts."""


def most_letters(width: float, size: float) -> int:
    """Return more characters than could ever fit `width` mm in type of `size` points."""
    return 40 + int(_MOST_LETTERS_IN_EM * max(0, width) / (size * PT))


def fill_lines(
    words: Iterable[str], measure: Callable[[str], float], width: float, size: float
) -> Iterator[str]:
    """Yield one paragraph's lines of `width` mm. `measure` gives a text's width at `size` points.

    A word that is wider than a line starts a new one. It is split at its hyphens if that is
    enough, and else letter by letter.
    """
    most = most_letters(width, size)

    def fits(text: str) -> bool:
        return len(text) <= most and measure(text.rstrip(" ")) <= width

    line, used = "", 0.0
    for word in words:
        parts: Iterable[str] = [word]
        if must_break := not fits(word):
            halves = _AFTER_DASH.split(word)
            parts = chain.from_iterable([h] if fits(h) else letters_of(h) for h in halves)
        for part in parts:
            # Letters change shape by their neighbours, so near its end a line is measured whole.
            is_roomy = used + measure(part) <= _SURELY_FITS * width
            if line and (must_break or not (is_roomy or fits(line + part))):
                yield line.rstrip(" ")
                line, used = "", 0
            if line or part != " ":
                line, used = line + part, used + measure(part)
            must_break = False
    if line:
        yield line.rstrip(" ")


def single_spaced(text: str) -> str:
    """Put text on one line, with one space between words. Spaces that forbid a break are kept."""
    return " ".join(_WORD.findall(text))


def words(text: str, glued: Collection[str]) -> Iterator[str]:
    """Yield the parts of a cleaned paragraph that a line may end after, each with its space.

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


def letters_of(word: str) -> Iterator[str]:
    """Yield the letters of a word as a reader sees them, each with its marks."""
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
    """Yield words, or in scripts without spaces the parts that Unicode's rules (UAX #14) give."""
    for word in _WORD.finditer(text):
        if word[0].isascii() or not any(map(_breaks_without_spaces, set(word[0]))):
            yield word[0] + " "
            continue
        from uniseg.linebreak import line_break_units

        for part in re.split(_BETWEEN_IDEOGRAPHS, word[0] + " "):
            yield from _in_batches(line_break_units, part) if len(part) > 1 else part


def _breaks_without_spaces(letter: str) -> bool:
    """Tell whether it is among the scripts from Thai and Tibetan to Chinese, or the emoji."""
    is_asian = "\u0e00" <= letter < "\u1d00" or "\u2e80" <= letter < "\ufb00" or letter >= "\uff00"
    return is_asian and not is_plain(letter)


def _in_batches(split: Callable[[str], Iterable[str]], text: str) -> Iterator[str]:
    """Split a text a batch at a time, since `split` is slow and reads all that it gets."""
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
