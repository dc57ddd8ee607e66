"""Drawings in plain text: parted by blank lines and perhaps labelled, or all in one picture."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from sc_print import limits
from sc_print.deck.data import BROKEN, Pairs, at
from sc_print.deck.importers.notations import ShapeReader, is_drawing
from sc_print.deck.importers.painted import patches
from sc_print.deck.importers.words import count_in, section
from sc_print.deck.outline.lines import EMPTY, is_spaced
from sc_print.deck.shapes import shape_of
from sc_print.inputs.report import Report, Where, shortened
from sc_print.shapes import Polyomino

_NO_SQUARE = frozenset(EMPTY + "\t\ufe0f")
_USUAL_SQUARES = frozenset("xo1#*@+█■▓⬛")
_RULER = re.compile(r"([-=~_])\1{2,}|([#*])\2{7,}")
_LABEL = r"(?:(\S.{0,200}?)(?:\s*+[:=]\s*+|\s++))?"
_ROWS_ON_A_LINE = re.compile(_LABEL + r"([^\s/|]{1,40}(?:[/|][^\s/|]{1,40})++)")
_BAR_ON_A_LINE = re.compile(_LABEL + r"([Xx#.]++)")
_NAME_AND_COUNT = re.compile(r"(.*?)[ ,]*\(?(?<![^ (])([x×] ?\d+|\d+ ?[x×])\)?")
_LONGEST_LINE = 1_000
"""A line that is cut to this length is still too long for a name or a row, and is refused."""
_LARGEST_PICTURE = 100_000


class _Line(NamedTuple):
    place: Where
    text: str


@dataclass
class _Block:
    """The `rows` of one drawing or picture, and the lines of `words` right above them."""

    words: list[_Line] = field(default_factory=list)
    rows: list[_Line] = field(default_factory=list)

    @property
    def marks(self) -> set[str]:
        """The characters that draw its squares."""
        return _marks("".join(row.text for row in self.rows)) - set("/|")

    @property
    def is_picture(self) -> bool:
        """Whether it has a character for each of several pieces. `XX/Xo` is a mistyped piece."""
        marks = self.marks
        return len(marks) > 2 or (len(marks) == 2 and marks.isdisjoint("xo#"))


def read_text(lines: Iterable[tuple[Where, str]], report: Report) -> Pairs | None:
    """Return the deck's data in lines, each given with its place. None if they are mostly words."""
    blocks = _blocks([_Line(place, text[:_LONGEST_LINE]) for place, text in lines], report)
    rows = sum(len(block.rows) for block in blocks)
    if not rows or sum(len(block.words) for block in blocks) > 2 * rows + 3:
        return None
    _settle_lone_letters([block for block in blocks if block.rows], report)
    _move_labels_down(blocks)
    # Among plain drawings, one with a second character is a mistake and not a picture.
    has_pictures = not any(len(block.marks) == 1 and not _is_board(block) for block in blocks)
    deck = Pairs([("pieces", []), ("starters", [])])
    part, unread = "pieces", []
    for block in blocks:
        label, is_picture = None, has_pictures and block.is_picture
        for line in block.words:
            text = _bare(line.text)
            title, _, value = text.partition(":")
            at_top = block is blocks[0] and line is block.words[0]
            size = re.fullmatch(r"\d+(?: ?[x×] ?\d+)?", value.strip() or text)
            if size and (section(title) if value else part) == "board":
                deck.add(at(line.place, "board"), size[0])
                part = "pieces" if part == "board" else part
            elif (title := section(text) or "") and not (text[-1].isdigit() and block.rows):
                part = title
            elif line is block.words[-1] and block.rows and not is_picture and part != "board":
                label = _Line(line.place, text)
            elif at_top and len(text) <= limits.NAME_LENGTH:
                deck.add(at(line.place, "name"), text)
            elif text and not re.match(r"\s*(?:#|//|;)\s", line.text):
                unread.append(line)
        if block.rows and part == "board":
            deck.add(at(block.rows[0].place, "board"), "\n".join(row.text for row in block.rows))
            part = "pieces"
        elif block.rows:
            deck[part] += _picture(block, report) if is_picture else [_piece(block, label, report)]
    if unread:
        text = shortened(unread[0].text.strip())
        report.warn("text-not-read", unread[0].place, n=len(unread), text=text)
    return deck if deck["pieces"] or deck["starters"] else None


def _piece(block: _Block, label: _Line | None, report: Report) -> Any:
    place = block.rows[0].place
    piece = dict([ShapeReader(report).read("\n".join(row.text for row in block.rows))])
    # The usual message would advise `loose: yes`, which a text has no way to say.
    if (shape := shape_of(piece)) and not shape.connected:
        report.error("drawing-in-parts", place, shape=shortened(str(shape)))
        piece = {"shape": BROKEN}
    if label:
        counted = _NAME_AND_COUNT.fullmatch(label.text[:300])
        piece["name"] = at(label.place, counted[1] if counted else label.text)
        piece["count"] = at(label.place, count_in(counted[2])) if counted else None
    return at(place, piece)


def _picture(block: _Block, report: Report) -> list[Any]:
    """Make a piece of each patch of one character. A letter or a digit is its name."""
    texts = [row.text.replace("\ufe0f", "") for row in block.rows]
    margin = min(len(text) - len(text.lstrip(" ")) for text in texts)
    rows: list[Any] = [text[margin:] for text in texts]
    if any("\t" in row for row in rows):
        rows = [[cell.strip() for cell in row.split("\t")] for row in rows]
    elif not any(row[1::2].strip() for row in rows):
        rows = [row[::2] for row in rows]
    picture = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x not in EMPTY}
    found = [(picture[patch[0]], patch) for patch in patches(picture)]
    ((mark, times),) = Counter(mark for mark, _ in found).most_common(1)
    if times > 1:
        report.warn("letter-in-parts", block.rows[0].place, letter=mark, n=times)
    return [
        at(
            block.rows[patch[0][0]].place,
            {"shape": Polyomino(patch), "name": mark * mark.isalnum()},
        )
        for mark, patch in found
    ]


def _bare(label: str) -> str:
    """Strip the marks round a label, as in `# Gate`, `[Gate]` or `Gate:`."""
    text = " ".join(label.split())
    text = re.sub(r"^(?:#+|//|;|[-=*•]+)(?:\s+|$)|\s+(?:#+|[-=*]{2,})$", "", text)
    return re.sub(r'^\[(.*)\]$|^"(.*)"$', r"\1\2", text.removesuffix(":").rstrip())


def _marks(text: str) -> set[str]:
    return set(text.lower()) - _NO_SQUARE


def _is_board(block: _Block) -> bool:
    return any(section(_bare(line.text)) == "board" for line in block.words)


def _blocks(lines: list[_Line], report: Report) -> list[_Block]:
    """Part a text at blank lines, rulers and labels. Words with no drawing are a block too."""
    others = (line.text for line in lines if not _RULER.fullmatch(line.text.strip()))
    drawn = set("".join(filter(is_drawing, others)))

    def is_gap(line: _Line) -> bool:
        text = line.text.strip()
        return not text or (bool(_RULER.fullmatch(text)) and text[0] not in drawn)

    blocks: list[_Block] = []
    for gap, paragraph in groupby(lines, is_gap):
        blocks += [] if gap else map(_with_label, _split(list(paragraph)))
        if len(blocks) > 2 * limits.CARDS:
            report.stop("too-many-cards", most=limits.CARDS)
    return blocks


def _split(lines: list[_Line]) -> Iterator[_Block]:
    """Find the blocks in lines that have no blank one between them."""
    listed = [_ROWS_ON_A_LINE.fullmatch(line.text.strip()) for line in lines]
    is_list = any(found and is_drawing(found[2]) for found in listed)
    block = _Block()
    for line, found in zip(lines, listed, strict=True):
        whole = (found or _BAR_ON_A_LINE.fullmatch(line.text.strip())) if is_list else None
        is_words = not whole and _is_words(line.text.strip())
        if block.rows and (whole or is_words):
            yield block
            block = _Block()
        if whole:
            label = [_Line(line.place, whole[1])] if whole[1] else []
            yield _Block(block.words + label, [_Line(line.place, whole[2])])
            block = _Block()
        else:
            (block.words if is_words else block.rows).append(line)
    if block.words or block.rows:
        yield block


def _is_words(text: str) -> bool:
    """Tell whether a line can be no row, neither of a drawing nor of a picture."""
    if text.endswith(":") or re.search(r"\w: ", text):
        return True
    if len(_marks(text)) <= 1:
        return False
    if is_spaced(text.replace("\t", " ")):
        return bool(re.fullmatch(r"[#;] \w", text))
    if re.fullmatch(r"(?:#|No\.) ?\d+|\d+[.)]|\d+ ?[x×] ?\d+|[x×] ?\d+|\[.+\]", text):
        return True
    # A row of a picture has one letter case, and its letters mostly come in runs.
    like_a_row = text in (text.lower(), text.upper()) and re.fullmatch(r"[\w.#-]+", text)
    has_runs = len(list(groupby(text))) <= 0.7 * len(text)
    return bool(re.search(r"[^\W\d_]{2}", text)) and not (like_a_row or has_runs)


def _with_label(block: _Block) -> _Block:
    """Move to a block's words a first row such as `GATE` or `7`, and rows that draw nothing."""
    if len(block.rows) > 1:
        first, rest = block.rows[0].text.strip(), _Block([], block.rows[1:])
        own = _marks(first)
        apart = own.isdisjoint(rest.marks)
        stands_out = apart and (len(first) != len(rest.rows[0].text) or len(first) == 1)
        is_word = (apart or len(own) > 2) and rest.marks <= _USUAL_SQUARES
        is_zero = first == "0" and not any("0" in row.text for row in rest.rows)
        if len(rest.marks) == 1 and (is_zero or (len(block.marks) > 1 and (stands_out or is_word))):
            block = _Block([*block.words, block.rows[0]], rest.rows)
    return block if not block.rows or _is_drawn(block) else _Block(block.words + block.rows)


def _is_drawn(block: _Block) -> bool:
    """Tell whether rows are a drawing or a picture, and not a number or words in one case."""
    rows = ["".join(row.text.split()) for row in block.rows]
    if sum(map(len, rows)) > _LARGEST_PICTURE or not block.marks:
        return False
    if not block.is_picture:
        lone_square = rows[0].lower() in _USUAL_SQUARES - {"o", "1"}
        return len(rows) > 1 or len(rows[0]) > len(block.marks) or lone_square
    picture = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if _marks(x)}
    joined = sum(
        mark in (picture.get((r + 1, c)), picture.get((r, c + 1)))
        for (r, c), mark in picture.items()
    )
    return len(rows) > 1 and joined >= 0.4 * len(picture)


def _settle_lone_letters(blocks: list[_Block], report: Report) -> None:
    """Decide whether `T` over `TTT` is a label or a square, by how the other drawings begin."""
    doubtful: list[_Block] = []
    others: list[_Block] = []
    for block in blocks:
        first = block.rows[0].text
        lone = len(first) == 1 and first.isalnum() and len(block.rows) > 1
        (doubtful if lone and len(block.marks) == 1 and not block.words else others).append(block)
    if not all(block.words and len(block.words[-1].text.strip()) <= 2 for block in others):
        return
    all_differ = len({block.rows[0].text for block in doubtful}) == len(doubtful) > 1
    # A first square that touches no other is a label.
    if others or (all_differ and any(x.rows[1].text[0] in _NO_SQUARE for x in doubtful)):
        for block in doubtful:
            block.words.append(block.rows.pop(0))
    elif all_differ:
        report.warn("label-or-square", doubtful[0].rows[0].place, letter=doubtful[0].rows[0].text)


def _move_labels_down(blocks: list[_Block]) -> None:
    """Join each drawing to its label, if every one has a blank line between the two."""
    drawn = [n for n, block in enumerate(blocks) if block.rows]
    if len(drawn) > 1 and all(n and not (blocks[n].words or blocks[n - 1].rows) for n in drawn):
        for n in drawn:
            blocks[n].words.append(blocks[n - 1].words.pop())
