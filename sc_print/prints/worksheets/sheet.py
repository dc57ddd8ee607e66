"""The frame that all worksheets share, and the pages of one version.

A worksheet is drawn once. What is `put` goes on the pupil's page and on the key, and what is
given as an `answer` goes on the key alone, so the two cannot differ in anything else.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import NamedTuple

from sc_print.drawing.ink import BLUE
from sc_print.drawing.piece import draw_piece
from sc_print.drawing.press import Press
from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import BLACK, WHITE
from sc_print.page.model import Box, Group, Item, Page
from sc_print.prints.paper import Paper

_RED_PEN = "#c4213b"
_CODE_WIDTH = 30


class Wording(NamedTuple):
    """The one sentence that says what to `do`, the `rule` under it, and the key's `legend`."""

    do: Phrase
    rule: Phrase
    legend: Phrase | None = None


class Frame:
    """What is the same on every version. `pen` is the colour of answers."""

    def __init__(self, press: Press, paper: Paper, title: str, wording: Wording, foot: str) -> None:
        self.press, self.paper, self.title, self.foot = press, paper, title, foot
        self.pen = _RED_PEN if press.ink.coloured else BLACK
        self.piece = cache(partial(draw_piece, press.ink))
        box = paper.box
        heading = Box(box.x, box.y, box.width - _CODE_WIDTH - 4, 11)
        row = Box(box.x, box.y + 14, box.width, 10)
        band, bottom = self._instructions(wording, row.bottom + 4)
        shared = (*press.label(title, heading, press.type(26, "black")), *band)
        self.pupil_head = paper.printed((*shared, *self._name_and_date(row)))
        self.key_head = paper.printed((*shared, *self._key_row(row, wording.legend)))
        self.body = Box(box.x, bottom + 4, box.width, box.bottom - bottom - 4)

    def code(self, code: str) -> list[Item]:
        """A version's code, in the top right corner."""
        press, box = self.press, self.paper.box
        tag = Box(box.right - _CODE_WIDTH, box.y, _CODE_WIDTH, 11)
        small = press.type(9, colour=press.ink.soft)
        return [
            press.text(press.say("handout.version"), tag.right, tag.y + 3.2, small, "right"),
            press.text(code, tag.right, tag.y + 8.6, press.type(14, "black"), "right"),
        ]

    def _instructions(self, wording: Wording, top: float) -> tuple[list[Item], float]:
        press, box = self.press, self.paper.box
        x, width = box.x + 4, box.width - 8
        do, y = press.paragraph(
            press.say(wording.do), x, top + 2.6, width, press.type(14, "semibold")
        )
        rule, y = press.paragraph(press.say(wording.rule), x, y + 0.4, width, press.type(12))
        return [panel(press, Box(box.x, top, box.width, y + 2.6 - top)), *do, *rule], y + 2.6

    def _name_and_date(self, row: Box) -> list[Item]:
        press = self.press
        type = press.type(12, "semibold", press.ink.soft)
        split, y = row.x + row.width * 0.68, row.bottom - 1
        items: list[Item] = []
        for key, left, right in (("name", row.x, split - 6), ("date", split, row.right)):
            word = press.say(f"handout.{key}")
            start = left + press.setter.width(word, type) + 2
            items.append(press.text(word, left, y, type))
            items.append(paths.line((start, y + 0.5), (right, y + 0.5), press.ink.soft, 0.25))
        return items

    def _key_row(self, row: Box, legend: Phrase | None) -> list[Item]:
        press = self.press
        word, type = press.say("handout.key"), press.type(13, "black", WHITE)
        tag = Box(row.x, row.y + 1, press.setter.width(word, type) + 8, row.height - 1)
        items = [paths.rectangle(tag, self.pen, radius=2), press.centred(word, *tag.centre, type)]
        if legend:
            room = Box(tag.right + 4, tag.y, row.right - tag.right - 4, tag.height)
            items += press.label(press.say(legend), room, press.type(11, "semibold", self.pen))
        return items


def panel(press: Press, box: Box) -> Item:
    """A pale ground for words or pieces; only an edge where ink is being saved."""
    if press.ink.filled:
        return paths.rectangle(box, press.ink.fill(BLUE, 0.91), radius=2.5)
    return paths.rectangle(box, None, press.ink.faint, 0.25, 2.5)


@dataclass
class _Side:
    bare: bool
    items: list[Item] = field(default_factory=list)
    answers: list[Item] = field(default_factory=list)
    contents: list[Mapping[str, object]] = field(default_factory=list)


class Sheet:
    """One version's pages. `body` is the room that is left on the page being drawn."""

    def __init__(self, frame: Frame, code: str) -> None:
        self.frame, self.press, self.code = frame, frame.press, code
        self._sides: list[_Side] = []
        self.new_page()

    def new_page(self, bare: bool = False) -> None:
        """Start another page. A `bare` one has no heading, and reaches to the printer's margin."""
        self._sides.append(_Side(bare))
        self.body = self.frame.paper.whole if bare else self.frame.body

    def put(self, *items: Item) -> None:
        """Draw on the pupil's page and on the key."""
        self._sides[-1].items += items

    def answer(self, *items: Item) -> None:
        """Draw on the key alone."""
        self._sides[-1].answers += items

    def describe(self, item: Mapping[str, object]) -> None:
        """Add to what `--json` says is on this page."""
        self._sides[-1].contents.append(item)

    def take(self, height: float, top: bool = False, gap: float = 4) -> Box:
        """Take a strip from the bottom of `body`, or from its top."""
        x, y, width, whole = self.body
        self.body = Box(x, y + (height + gap) * top, width, whole - height - gap)
        return Box(x, y if top else y + whole - height, width, height)

    def pages(self, key: bool) -> list[Page]:
        """The pupil's pages, or those of the key."""
        frame, paper = self.frame, self.frame.paper
        head = Group(frame.key_head if key else frame.pupil_head)
        pages = []
        for number, side in enumerate(self._sides, 1):
            items = [*side.items, *side.answers] if key else side.items
            heading = [] if side.bare else [head, *paper.printed(frame.code(self.code))]
            count = f" · {number}/{len(self._sides)}" if len(self._sides) > 1 else ""
            foot = paper.foot(self.press, frame.foot, self.code + count)
            bookmark = self.code if number == 1 else None
            drawn = [*heading, *paper.printed(items), *foot]
            pages.append(Page(paper.width, paper.height, drawn, bookmark, side.contents))
        return pages
