"""Drawings in lines of text: parted by blank lines, perhaps labelled, or all in one picture."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from sc_print import limits
from sc_print.deck.importers.parts.entries import entry_at, field_at
from sc_print.deck.importers.parts.patches import as_drawing, patches
from sc_print.deck.importers.parts.shapes import our_shape, try_shape
from sc_print.deck.importers.parts.text_lines import Block, Line, blocks_in
from sc_print.deck.importers.parts.words import count_in, section
from sc_print.deck.read.assembly import Contents
from sc_print.deck.read.drawings import Unreadable, drawing_rows
from sc_print.deck.read.entries import Entry
from sc_print.deck.read.piece_lists import KEEP_AND_WARN
from sc_print.deck.read.syntax.lines import EMPTY
from sc_print.deck.read.syntax.nodes import Text
from sc_print.inputs.report import Place, Report, shortened


def read_drawings(lines: Iterable[tuple[int | Place, str]], report: Report) -> Contents | None:
    """The drawings in these lines, each given with its place. None if they are mostly words."""
    blocks = blocks_in([Line(place, text) for place, text in lines], report)
    drawn = [block for block in blocks if block.rows]
    rows, words = (sum(len(getattr(b, part)) for b in blocks) for part in ("rows", "words"))
    if not drawn or words > 2 * rows + 3:
        return None
    # Among plain drawings, one with a second character is a slip and no picture.
    reader = _Reader(
        report, pictures=not any(block.is_plain and not _is_board(block) for block in drawn)
    )
    _move_labels_down(blocks)
    for block in blocks:
        reader.read(block)
    if not (report.errors or any(reader.contents.entries.values())):
        return None
    if reader.unread:
        first = reader.unread[0]
        report.warn(
            "text-not-read", first.place, n=len(reader.unread), text=shortened(first.text.strip())
        )
    return reader.contents


def _is_board(block: Block) -> bool:
    return any(section(_bare(line.text)) == "board" for line in block.words)


def _move_labels_down(blocks: list[Block]) -> None:
    """Where every drawing has a blank line between itself and its label, take that line out."""
    drawn = [at for at, block in enumerate(blocks) if block.rows]
    if len(drawn) > 1 and all(at and not (blocks[at].words or blocks[at - 1].rows) for at in drawn):
        for at in drawn:
            blocks[at].words.append(blocks[at - 1].words.pop())


def _bare(label: str) -> str:
    """A label without the marks round it, as in `# Gate`, `[Gate]` or `Gate:`."""
    text = re.sub(
        r"^(?:#+|//|;|[-=*•]+)(?:\s+|$)|\s+(?:#+|[-=*]{2,})$", "", " ".join(label.split())
    )
    return re.sub(r'^\[(.*)\]$|^"(.*)"$', r"\1\2", text.removesuffix(":").rstrip())


@dataclass
class _Reader:
    """Goes through the blocks in order. A title such as "Starters" says what follows it."""

    report: Report
    pictures: bool
    contents: Contents = field(default_factory=lambda: Contents(duplicates=KEEP_AND_WARN))
    unread: list[Line] = field(default_factory=list)
    part: str = "pieces"
    at_start: bool = True

    def read(self, block: Block) -> None:
        label = self._label(block)
        if not block.rows:
            return
        place = block.rows[0].place
        text = "\n".join(row.text for row in block.rows)
        if self.part == "board":
            self._set("board", text, place)
            self.part = "pieces"
        elif block.is_picture and self.pictures:
            self.unread += [label] if label else []
            self.contents.entries[self.part] += self._picture(block, text)
        else:
            self.contents.entries[self.part].append(self._entry(label, text, place))

    def _set(self, key: str, value: str, place: int | Place) -> None:
        if key in self.contents.fields:
            self.report.error("key-twice", place, key=key, other=self.contents.fields[key].line)
        self.contents.fields[key] = field_at(key, value, place)

    def _label(self, block: Block) -> Line | None:
        """Read the words over a block, and give the line that names its drawing."""
        label = None
        for line in block.words:
            text = _bare(line.text)
            title, _, value = text.partition(":")
            at_start, self.at_start = self.at_start, False
            size = re.fullmatch(r"\d+(?: ?[x×] ?\d+)?", value.strip() or text)
            if size and (section(title) if value else self.part) == "board":
                self._set("board", size[0], line.place)
                self.part = "pieces" if self.part == "board" else self.part
            elif not text:
                continue
            elif (part := section(text)) and not (text[-1].isdigit() and block.rows):
                self.part = part
            elif line == block.words[-1] and block.rows and not (at_start and block.is_picture):
                label = line
            elif at_start and len(text) <= limits.NAME_LENGTH:
                self._set("name", text, line.place)
            elif not re.match(r"\s*(?:#|//|;)\s", line.text):
                self.unread.append(line)
        self.at_start = False
        return label

    def _entry(self, label: Line | None, text: str, place: int | Place) -> Entry:
        shape = our_shape(field_at("shape", text, place), self.report)
        drawn = try_shape(shape)
        if drawn and not drawn.connected:
            self.report.error("drawing-in-parts", place, shape=shortened(str(drawn)))
            return entry_at(place, {}, self.report)
        values = {shape.key: shape}
        if label:
            name = _bare(label.text)
            if found := re.fullmatch(
                r"(.*?)[ ,]*\(?((?<![^ (])[x×] ?\d+|(?<![^ (])\d+ ?[x×])\)?", name[:300]
            ):
                name = found[1]
                values["count"] = field_at("count", count_in(found[2]) or "", label.place)
            values["name"] = field_at("name", name, label.place)
        return entry_at(place, values, self.report)

    def _picture(self, block: Block, text: str) -> Iterator[Entry]:
        """Each patch of one character is a piece, and a letter or digit is its name."""
        try:
            rows = drawing_rows(Text(0, text, "block"), loose=True)
        except Unreadable as failure:
            self.report.error(
                failure.code or "not-a-drawing", block.rows[0].place, **failure.values
            )
            return
        picture = {
            (r, c): m for r, row in enumerate(rows) for c, m in enumerate(row) if m not in EMPTY
        }
        found = list(patches(picture))
        used = Counter(picture[patch[0]] for patch in found)
        for patch in found:
            mark = picture[patch[0]]
            place = block.rows[min(patch[0][0], len(block.rows) - 1)].place
            if drawing := as_drawing(patch):
                name = mark if mark.isalnum() else None
                yield entry_at(place, {"shape": drawing, "name": name}, self.report)
            else:
                self.report.error("drawing-too-large", place, side=limits.BOARD_SIDE)
        if repeated := [mark for mark, times in used.items() if times > 1]:
            self.report.warn(
                "letter-in-parts", block.rows[0].place, letter=repeated[0], n=used[repeated[0]]
            )
