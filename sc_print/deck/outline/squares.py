"""Hiding from the outline the YAML marks that a deck with `squares` uses as squares.

`*`, `!`, `&` and `#` may then start a key or a row with no quotes. Each is swapped for a private
character before the outline is read, and `unmasked` swaps it back.
"""

import re

from sc_print.deck.outline.lines import EMPTY, is_spaced

_MARKS = "#*!&|>%@`?"
_PRIVATE = "".join(chr(0xFDD1 + number) for number in range(len(_MARKS)))
_MASK_KEY = str.maketrans(_MARKS, _PRIVATE)
_MASK_ROW = str.maketrans(_MARKS[:4], _PRIVATE[:4])
_UNMASK = str.maketrans(_PRIVATE, _MARKS)
_KEY = re.compile(r"""(?:^|(?<=[{,]))\s*+["'“]?(\S)["'”]? *+:(?=\s*+(?:[{#&*]|$))""")
_LONGEST_LINE = 5_000


def unmasked(text: str) -> str:
    """Return a key or a row of the board as it was typed."""
    return text.translate(_UNMASK)


def mask_squares(lines: list[str]) -> None:
    """Mask the marks in the keys under `squares` and in the rows of `board`."""
    known = "XxOo/,[]" + EMPTY
    section = _section(lines, "squares")
    if not (section or _section(lines, "extends")):
        return
    for at in section:
        known += "".join(_KEY.findall(lines[at]))
        lines[at] = _KEY.sub(lambda key: key[0].translate(_MASK_KEY), lines[at])
    for at in _section(lines, "board"):
        end = _comment_start(lines[at], known)
        lines[at] = lines[at][:end].translate(_MASK_ROW) + lines[at][end:]


def _section(lines: list[str], key: str) -> list[int]:
    """List the indexes of the line of one of the deck's own keys, and of its value's lines."""
    first = next((line for line in lines if line.lstrip()[:1] not in ("", "#")), "")
    margin = " " * (len(first) - len(first.lstrip()))
    opening = re.compile(f"(?i){margin}{key} *:")
    start = next((at for at, line in enumerate(lines) if opening.match(line)), len(lines))
    found = []
    for at in range(start, len(lines)):
        if at == start or lines[at].startswith((margin + " ", margin + "-")):
            found.append(at)
        elif lines[at].lstrip()[:1] not in ("", "#"):
            break
    return [at for at in found if len(lines[at]) < _LONGEST_LINE]


def _comment_start(line: str, known: str) -> int:
    """Find the first `#` of a line that starts words, and not more of the `known` characters."""
    for found in re.finditer(r"(?<!\S)#.*?(?=\s#|$)", line):
        text = found[0]
        is_lone_word = len(text.split()) == 1 and not line[: found.start()].strip(" -")
        is_drawn = set(text) <= set(known) or "X" in text.split()[0] or is_spaced(text)
        if not (is_drawn or (is_lone_word and text.strip() != "#")):
            return found.start()
    return len(line)
