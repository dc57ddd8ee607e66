"""Filling lines with words."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from sc_print.page.model import PT
from sc_print.page.text.breaking import compound_parts, letters_of

_MOST_LETTERS_IN_EM = 12
"""No real text is narrower, so more letters than this are too wide without being measured."""
_SURELY_FITS = 0.85
"""The share of a line that can be filled by adding up the widths of its parts."""


def most_letters(width: float, size: float) -> int:
    """More characters than could ever fit `width` mm in type of `size` points."""
    return 40 + int(_MOST_LETTERS_IN_EM * max(0, width) / (size * PT))


class LineFiller:
    """Fills lines of `width` mm. `measure` gives the width of any text at `size` points."""

    def __init__(self, measure: Callable[[str], float], width: float, size: float) -> None:
        self._measure, self._width = measure, width
        self._most = most_letters(width, size)

    def lines(self, words: Iterable[str]) -> Iterator[str]:
        """The lines of one paragraph. Each word has the space that follows it, if one does."""
        line, used = "", 0.0
        for part, starts_line in self._parts(words):
            # Letters change shape by their neighbours, so near its end a line is measured whole.
            is_roomy = used + self._measure(part) <= _SURELY_FITS * self._width
            if line and (starts_line or not (is_roomy or self._fits(line + part))):
                yield line.rstrip(" ")
                line, used = "", 0
            if line or part != " ":
                line, used = line + part, used + self._measure(part)
        if line:
            yield line.rstrip(" ")

    def _parts(self, words: Iterable[str]) -> Iterator[tuple[str, bool]]:
        """Each word, and False. One that is wider than a line comes in parts, the first with True.

        It is split at its hyphens if that is enough, and else letter by letter.
        """
        for word in words:
            if self._fits(word):
                yield word, False
                continue
            groups = (
                [part] if self._fits(part) else letters_of(part) for part in compound_parts(word)
            )
            for index, part in enumerate(chain.from_iterable(groups)):
                yield part, index == 0

    def _fits(self, text: str) -> bool:
        return len(text) <= self._most and self._measure(text.rstrip(" ")) <= self._width
