"""Telling the rows of drawings from the words over them, in a text with no keys."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from sc_print import limits
from sc_print.deck.importers.parts.shapes import is_drawing
from sc_print.deck.read.syntax.lines import EMPTY, is_spaced
from sc_print.inputs.report import Place, Report

_NO_SQUARE = frozenset(EMPTY + "\t\ufe0f")
_USUAL_SQUARES = frozenset("xo1#*@+█■▓⬛")
_RULER = re.compile(r"([-=~_])\1{2,}|([#*])\2{7,}")
_ONE_LINE = re.compile(
    r"(?:(\S.{0,200}?)(?:\s*+[:=]\s*+|\s++))?([^\s/|]{1,40}(?:[/|][^\s/|]{1,40})++)"
)
_LONGEST_LINE = 1_000
_LARGEST_PICTURE = 100_000


class Line(NamedTuple):
    """A line's text, and where it is."""

    place: int | Place
    text: str


@dataclass
class Block:
    """The `rows` of one drawing or picture, and the lines of `words` right above them."""

    words: list[Line] = field(default_factory=list)
    rows: list[Line] = field(default_factory=list)

    @property
    def marks(self) -> set[str]:
        """The characters that draw its squares."""
        return _marks("".join(row.text for row in self.rows).lower()) - set("/|")

    @property
    def is_plain(self) -> bool:
        """Whether one character draws all its squares."""
        return len(self.marks) == 1

    @property
    def is_picture(self) -> bool:
        """Whether it has a character for each of several pieces. `XX/Xo` is sooner one piece."""
        marks = self.marks
        return len(marks) > 2 or (len(marks) == 2 and marks.isdisjoint("xo#"))


def blocks_in(lines: list[Line], report: Report) -> list[Block]:
    """The text's drawings, each with its words. Words that have no drawing are a block too."""
    # A line that is cut is still too long for a name or a row, and is refused as that.
    lines = [Line(line.place, line.text[:_LONGEST_LINE]) for line in lines]
    blocks: list[Block] = []
    for filled, group in groupby(_without_rulers(lines), lambda line: bool(line.text.strip())):
        for block in _split(list(group)) if filled else ():
            blocks.append(block)
            if len(blocks) > 2 * limits.CARDS:
                report.stop("too-many-cards", None, most=limits.CARDS)
    _settle_lone_letters([block for block in blocks if block.rows], report)
    return blocks


def _marks(text: str) -> set[str]:
    return set(text) - _NO_SQUARE


def _without_rulers(lines: list[Line]) -> Iterator[Line]:
    """The lines, with blank ones for the likes of `-----` unless drawings use that character."""
    others = (line.text for line in lines if not _RULER.fullmatch(line.text.strip()))
    drawn = set("".join(text for text in others if is_drawing(text)))
    for line in lines:
        ruler = _RULER.fullmatch(line.text.strip()) and line.text.strip()[0] not in drawn
        yield Line(line.place, "") if ruler else line


def _is_words(text: str) -> bool:
    """Whether a line can be no row, neither of a drawing nor of a picture."""
    text = text.strip()
    if text.endswith(":") or re.search(r"\w: ", text):
        return True
    if len(_marks(text.lower())) <= 1:
        return False
    if is_spaced(text.replace("\t", " ")):
        return bool(re.fullmatch(r"[#;] \w", text))
    # A row of a picture has one letter case, and its letters mostly come in runs.
    runs = len(list(groupby(text)))
    mixed_case = text != text.lower() and text != text.upper()
    letters = bool(re.search(r"[^\W\d_]{2}", text))
    spelt = " " in text or mixed_case or not re.fullmatch(r"[\w.#-]+", text)
    return (letters and spelt and runs > 0.7 * len(text)) or bool(
        re.fullmatch(r"(?:#|No\.) ?\d+|\d+[.)]|\d+ ?[x×] ?\d+|[x×] ?\d+|\[.+\]", text)
    )


def _split(lines: list[Line]) -> Iterator[Block]:
    """The blocks in lines that have no blank one between them."""
    listed = [_ONE_LINE.fullmatch(line.text.strip()) for line in lines]
    one_line_each = any(found and is_drawing(found[2]) for found in listed)
    block = Block()
    for line, found in zip(lines, listed, strict=True):
        if one_line_each and not found:
            found = re.fullmatch(
                r"(?:(\S.{0,200}?)(?:\s*+[:=]\s*+|\s++))?([Xx#.]++)", line.text.strip()
            )
        if one_line_each and found:
            label = [Line(line.place, found[1])] if found[1] else []
            yield from _with_label(block) if block.rows else ()
            yield Block(
                (block.words if not block.rows else []) + label, [Line(line.place, found[2])]
            )
            block = Block()
        elif not _is_words(line.text):
            block.rows.append(line)
        elif block.rows:
            yield from _with_label(block)
            block = Block([line])
        else:
            block.words.append(line)
    yield from _with_label(block)


def _with_label(block: Block) -> Iterator[Block]:
    """The block, with a first row such as `GATE` or `7` taken for the label that it is."""
    rows = block.rows
    if len(rows) > 1 and not block.is_plain:
        first, rest = rows[0].text.strip(), Block([], rows[1:])
        own = _marks(first.lower())
        apart = own.isdisjoint(rest.marks) and (
            len(first) != len(rows[1].text) or len(own) == 1 == len(first)
        )
        word = len(own) > 2 or own.isdisjoint(rest.marks)
        if rest.is_plain and (apart or (word and rest.marks <= _USUAL_SQUARES)):
            block = Block([*block.words, rows[0]], rest.rows)
    elif (
        len(rows) > 1
        and rows[0].text.strip() == "0"
        and "0" not in "".join(r.text for r in rows[1:])
    ):
        block = Block([*block.words, rows[0]], rows[1:])
    if block.rows and not _is_drawn(block):
        block = Block(block.words + block.rows)
    if block.words or block.rows:
        yield block


def _is_drawn(block: Block) -> bool:
    """Whether the rows are a drawing or a picture, and not words in one letter case or a number."""
    texts = ["".join(row.text.split()) for row in block.rows]
    if sum(map(len, texts)) > _LARGEST_PICTURE:
        return False
    if block.is_plain:
        return (
            len(texts) > 1 or len(texts[0]) > 1 or texts[0].lower() in _USUAL_SQUARES - {"o", "1"}
        )
    if len(block.marks) == 2 and not block.is_picture:
        return len(texts) > 1 or len(texts[0]) > 2
    squares = {
        (r, c): m for r, row in enumerate(texts) for c, m in enumerate(row) if m not in _NO_SQUARE
    }
    joined = sum(
        mark in (squares.get((r + 1, c)), squares.get((r, c + 1)))
        for (r, c), mark in squares.items()
    )
    return len(texts) > 1 and joined >= 0.4 * len(squares) > 0


def _settle_lone_letters(blocks: list[Block], report: Report) -> None:
    """Decide whether `T` over `TTT` is a label or a square, by how the other drawings begin."""
    doubtful = [block for block in blocks if _starts_with_lone_letter(block)]
    others = [block for block in blocks if not _starts_with_lone_letter(block)]
    if not doubtful or not all(b.words and len(b.words[-1].text.strip()) <= 2 for b in others):
        return
    letters = {block.rows[0].text for block in doubtful}
    if others or (len(letters) == len(doubtful) > 1 and any(map(_is_surely_labelled, doubtful))):
        for block in doubtful:
            block.words.append(block.rows.pop(0))
    elif len(letters) == len(doubtful) > 1:
        report.warn("label-or-square", doubtful[0].rows[0].place, letter=doubtful[0].rows[0].text)


def _starts_with_lone_letter(block: Block) -> bool:
    first = block.rows[0].text
    return (
        not block.words
        and len(block.rows) > 1
        and len(first) == 1
        and first.isalnum()
        and block.is_plain
    )


def _is_surely_labelled(block: Block) -> bool:
    """Whether the first line joins no square, or is the only one not filled out with dots."""
    rest = [row.text for row in block.rows[1:]]
    return rest[0][0] in _NO_SQUARE or (
        len(set(map(len, rest))) == 1 and any(row[-1] in _NO_SQUARE for row in rest)
    )
