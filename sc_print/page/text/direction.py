"""The Unicode bidirectional algorithm (UAX #9), whose rules the comments name.

It leaves out embeddings and overrides, which `letters.cleaned` removes. python-bidi gives no
levels from its complete implementation and has no build for browsers; the tests compare with it.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

_ISOLATE_STARTS = ("LRI", "RLI", "FSI")
_NEUTRALS = {"B", "S", "WS", "ON"}
_BRACKETS = dict(zip("([{⟨〈《「『【〔（［｛", ")]}⟩〉》」』】〕）］｝", strict=True))
_SEPARATOR = " · "
"""Stands between unrelated things in a caption, so that a name must not reorder a number."""
_MOST_OPEN_BRACKETS = 63
_DEEPEST = 60
_MOST_CARRIED = 4


def is_right_to_left(text: str) -> bool:
    """Whether a paragraph runs from right to left: its first strong letter decides (P2, P3)."""
    depth = 0
    for kind in () if text.isascii() else map(unicodedata.bidirectional, text):
        if kind in _ISOLATE_STARTS:
            depth += 1
        elif kind == "PDI":
            depth = max(0, depth - 1)
        elif not depth and kind in ("L", "R", "AL"):
            return kind != "L"
    return False


def open_isolates(line: str) -> str:
    """Return the characters that start the isolates which this line leaves open for the next."""
    opened: list[str] = []
    for letter in line:
        if unicodedata.bidirectional(letter) in _ISOLATE_STARTS:
            opened.append(letter)
        elif unicodedata.bidirectional(letter) == "PDI" and opened:
            opened.pop()
    return "".join(opened[:_MOST_CARRIED])


def levels(text: str) -> list[int]:
    """Return the embedding level of each character of a line. Odd ones run right to left."""
    base = int(is_right_to_left(text))
    found = _levels_of_parts(text, base) if _SEPARATOR in text else _levels(text, base)
    for index in reversed(range(len(text))):  # L1
        if unicodedata.bidirectional(text[index]) not in ("WS", "BN", "PDI", *_ISOLATE_STARTS):
            break
        found[index] = base
    return found


def visual_order(run_levels: Sequence[int]) -> list[int]:
    """Return the indexes of runs with these levels, from left to right (L2)."""
    order = list(range(len(run_levels)))
    for level in range(max(run_levels, default=0), 0, -1):
        groups = groupby(order, key=lambda index: run_levels[index] >= level)
        order = [index for turn, group in groups for index in list(group)[:: -1 if turn else 1]]
    return order


def _levels_of_parts(text: str, base: int) -> list[int]:
    """Return the levels of a line whose parts, between separators, are each an isolate."""
    found = []
    for part in text.split(_SEPARATOR):
        found += [base] * len(_SEPARATOR) + _levels(
            part, _level_above(base, is_right_to_left(part))
        )
    return found[len(_SEPARATOR) :]


def _level_above(base: int, right_to_left: bool) -> int:
    return base + 1 if (base + 1) % 2 == right_to_left else base + 2


def _levels(text: str, base: int) -> list[int]:
    """Return the levels of a line or an isolate. To the text around it, an isolate is neutral."""
    kinds = [unicodedata.bidirectional(letter) or "L" for letter in text]
    found: dict[int, int] = {}
    for start, end in _isolates(kinds) if base < _DEEPEST else ():
        inner = text[start + 1 : end]
        odd = is_right_to_left(inner) if kinds[start] == "FSI" else kinds[start] == "RLI"
        found |= enumerate(_levels(inner, _level_above(base, odd)), start + 1)
    outer = [index for index, kind in enumerate(kinds) if index not in found and kind != "BN"]
    side = "R" if base % 2 else "L"
    types = ["ON" if kinds[i] in ("PDI", *_ISOLATE_STARTS) else kinds[i] for i in outer]
    _resolve_weak(types, side)
    _resolve_brackets(types, [text[index] for index in outer], side)
    _resolve_neutral(types, side)
    raised = {"L": 1, "R": 0, "EN": 1, "AN": 1} if base % 2 else {"L": 0, "R": 1, "EN": 2, "AN": 2}
    found |= {index: base + raised.get(kind, 0) for index, kind in zip(outer, types, strict=True)}
    level = base
    return [level := found.get(index, level) for index in range(len(text))]


def _isolates(kinds: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Yield where each outermost isolate starts and ends."""
    depth = start = 0
    for index, kind in enumerate(kinds):
        if kind in _ISOLATE_STARTS:
            start, depth = start if depth else index, depth + 1
        elif kind == "PDI" and depth:
            depth -= 1
            if not depth:
                yield start, index
    if depth:
        yield start, len(kinds)


def _resolve_weak(types: list[str], side: str) -> None:
    """Give marks, digits and their separators a direction."""
    before = strong = side
    for index, kind in enumerate(types):  # W1 to W3
        kind = before = before if kind == "NSM" else kind
        strong = kind if kind in ("L", "R", "AL") else strong
        types[index] = "AN" if (kind, strong) == ("EN", "AL") else "R" if kind == "AL" else kind
    for index in range(1, len(types) - 1):  # W4
        if types[index - 1 : index + 2] in (
            ["EN", "ES", "EN"],
            ["EN", "CS", "EN"],
            ["AN", "CS", "AN"],
        ):
            types[index] = types[index - 1]
    for start, end in _runs_of(types, {"ET"}):  # W5
        if "EN" in types[max(0, start - 1) : end + 1]:
            types[start:end] = ["EN"] * (end - start)
    strong = side
    for index, kind in enumerate(types):  # W6, W7
        strong = kind if kind in ("L", "R") else strong
        if kind in ("ES", "ET", "CS"):
            types[index] = "ON"
        elif (kind, strong) == ("EN", "L"):
            types[index] = "L"


def _resolve_brackets(types: list[str], letters: Sequence[str], side: str) -> None:
    """Give both brackets of a pair the same direction (N0)."""
    opened: list[int] = []
    pairs = []
    for index, letter in enumerate(letters):
        if letter in _BRACKETS:
            if len(opened) == _MOST_OPEN_BRACKETS:
                break
            opened.append(index)
        elif matches := [start for start in opened if _BRACKETS[letters[start]] == letter]:
            pairs.append((matches[-1], index))
            del opened[opened.index(matches[-1]) :]
    for start, end in sorted(pairs):
        inside = {_strong(kind) for kind in types[start + 1 : end] if kind not in _NEUTRALS}
        if inside:
            before = (
                _strong(types[i]) for i in range(start - 1, -1, -1) if types[i] not in _NEUTRALS
            )
            types[start] = types[end] = side if side in inside else next(before, side)
            for index in (start + 1, end + 1):
                while index < len(types) and unicodedata.bidirectional(letters[index]) == "NSM":
                    types[index] = types[start]
                    index += 1


def _resolve_neutral(types: list[str], side: str) -> None:
    """Give spaces and punctuation the direction on both their sides, or else `side` (N1, N2)."""
    for start, end in _runs_of(types, _NEUTRALS):
        before = _strong(types[start - 1]) if start else side
        after = _strong(types[end]) if end < len(types) else side
        types[start:end] = [before if before == after else side] * (end - start)


def _strong(kind: str) -> str:
    return "L" if kind == "L" else "R"


def _runs_of(types: Sequence[str], wanted: set[str]) -> list[tuple[int, int]]:
    """Return the start and end of each run of the wanted types."""
    runs, start = [], 0
    for is_wanted, group in groupby(types, key=wanted.__contains__):
        end = start + len(list(group))
        if is_wanted:
            runs.append((start, end))
        start = end
    return runs
