"""The rules as a booklet: a cover, a page for each section if they fit, and a back."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import cached_property

from sc_print.drawing.logo import logo
from sc_print.drawing.names import where_in
from sc_print.messages import warning
from sc_print.options.printing import BuildOptions
from sc_print.page import paths
from sc_print.page.model import PT, Box, Group, Item, Page
from sc_print.page.text.typesetter import Type
from sc_print.prints.kit.boxed.art import BoxArt
from sc_print.prints.kit.boxed.booklet import PAGES, booklet_sheet, page_size
from sc_print.prints.kit.cards.faces import Faces
from sc_print.prints.kit.reprint import reprint_command
from sc_print.prints.kit.rules.blocks import (
    Block,
    WithNotes,
    fixed,
    height_of,
    line_blocks,
    paginate,
    stacked,
    with_notes,
)
from sc_print.prints.kit.rules.panels import PanelRow
from sc_print.prints.kit.rules.pictures import RulesPictures
from sc_print.prints.kit.rules.text import Section, credit, numbered_heading, sections, solo

_SIZES = (9, 8.5, 8, 7.5, 7)
"""The sizes of the text to try, in points."""
_SMALLEST = _SIZES[-1]
_PICTURES_TO_DROP = ("scoring", "start", "second_chance", "round", "moves")
"""The order in which sections lose their pictures, if that saves a second booklet."""
_BOOKLET_OF_NOTES = 10_000
"""No booklet holds more letters than this."""
_TALL = 70.0
_BETWEEN = 3.0
_EDGE = 4.2
_FOOT = 2.4
"""The room for the page's number."""


def leaflet_pages(faces: Faces, options: BuildOptions) -> list[Page]:
    """One sheet for each booklet. There is one, unless cards are small or notes are long."""
    press, deck = faces.press, faces.deck
    leaflet = _Leaflet(faces, options)
    pages = leaflet.pages()
    count = len(pages) // PAGES
    if count > 1:
        press.warn(warning("long-leaflet", where_in(deck), n=count))
    sheets = []
    for number in range(count):
        key = "leaflet.heading" if count == 1 else "leaflet.heading-of"
        heading = press.say(key, number=number + 1, total=count)
        sheets.append(booklet_sheet(press, options, pages[number * PAGES :][:PAGES], heading))
    return [sheets[0]._replace(bookmark=press.say("part.leaflet")), *sheets[1:]]


class _Leaflet:
    """The upright pages of the leaflet."""

    def __init__(self, faces: Faces, options: BuildOptions) -> None:
        self._press, self._deck = faces.press, faces.deck
        self._page = Box(0, 0, *page_size(options))
        room = self._page.inset(_EDGE)
        self._room = room._replace(height=room.height - _FOOT)
        self._sections = sections(self._press.say, self._deck)
        self._pictures = RulesPictures(self._press, self._deck, _SMALLEST, _SMALLEST)
        self._command = f"{reprint_command(faces, options)} 1"

    def pages(self) -> list[list[Item]]:
        """Every page, in whole booklets."""
        room, inner = self._room, self._inner_pages()
        if self._back_shares_a_page(inner):
            back = [[*inner.pop(), *self._back]]
        else:
            back = paginate(self._back, room.height)
            back[0].insert(0, self._emblem(room.height - height_of(back[0]) - _BETWEEN))
        spare = -(1 + len(inner) + len(back)) % PAGES
        free = room.height - height_of(inner[-1])
        if not spare and free > 34:
            inner[-1].append(self._records(free, 4))
        inner += [[self._records(room.height, 0)] for _ in range(spare)]
        numbered = [
            [*stacked(blocks, room, 1), self._number(number)]
            for number, blocks in enumerate([*inner, *back[:-1]], 2)
        ]
        return [self._cover(), *numbered, stacked(back[-1], room, 1)]

    def _back_shares_a_page(self, inner: list[list[Block]]) -> bool:
        """Whether the rules reach a booklet's last page, and leave room there for the back."""
        fits = height_of([*inner[-1], *self._back]) <= self._room.height
        return (1 + len(inner)) % PAGES == 0 and fits

    def _inner_pages(self) -> list[list[Block]]:
        """The best layout that one booklet holds, or else the rules in the smallest type."""
        if len(self._deck.notes or "") < _BOOKLET_OF_NOTES:
            for pages in self._layouts():
                fits = max(map(height_of, pages)) <= self._room.height
                if fits and (
                    len(pages) <= PAGES - 2
                    or (len(pages) < PAGES and self._back_shares_a_page(pages))
                ):
                    return pages
        return self._run_on(_SMALLEST, ()).checked(self._press, self._deck)

    def _layouts(self) -> Iterator[list[list[Block]]]:
        """Best first: a page for each section, then sections that run on, then fewer pictures."""
        for size in _SIZES:
            sections = [self._section(n, s, size, True) for n, s in enumerate(self._sections, 1)]
            yield [*sections, *filter(None, self._with_notes(self._solo(size), size).pages)]
        for count in range(len(_PICTURES_TO_DROP) + 1):
            yield self._run_on(_SMALLEST, _PICTURES_TO_DROP[:count]).pages

    def _run_on(self, size: float, without_pictures: Collection[str]) -> WithNotes:
        blocks = [
            block
            for number, section in enumerate(self._sections, 1)
            for block in self._section(number, section, size, section.name not in without_pictures)
        ]
        return self._with_notes([*blocks, *self._solo(size)], size)

    def _solo(self, size: float) -> list[Block]:
        aside = solo(self._press.say, self._deck)
        return self._aside(aside.heading, aside.text, size) if aside else []

    def _with_notes(self, blocks: list[Block], size: float) -> WithNotes:
        press = self._press
        heading = self._heading(press.say("rules.heading.notes"), size)
        room = self._room._replace(x=0)
        return with_notes(press, self._deck, blocks, heading, [], room, press.type(size))

    def _section(self, number: int, section: Section, size: float, pictured: bool) -> list[Block]:
        press, width, k = self._press, self._room.width, size / 10
        heading, height = numbered_heading(press, number, section.heading, width, 1.05 * k)
        blocks = [
            Block(height + 1.2 * k, lambda _: heading, keep_with_next=True, space_before=_BETWEEN)
        ]
        body, indent = press.type(size), 3 * k if len(section.points) > 1 else 0
        for point in section.points:
            first, *rest = line_blocks(
                press, press.setter.wrap(point, width - indent, body), indent, width - indent, body
            )
            if indent:
                dot = paths.circle(
                    (0.7 * k, size * PT * 0.68), 0.55 * k, press.ink.line(press.ink.theme.accent)
                )
                first = fixed(first.height, [dot, *first.draw(0)])
            *lines, last = [first, *rest]
            blocks += [*lines, last._replace(height=last.height + k)]
        if not pictured:
            return blocks
        if section.name == "moves" and self._room.height > _TALL:
            # This section has few words, so its picture takes two rows to fill a tall page.
            rows = self._pictures.moves_in_two_rows(width)
        else:
            rows = list(filter(None, [self._pictures.picture(section.name, width)]))
        return [*blocks, *map(self._picture, rows)]

    def _picture(self, row: PanelRow) -> Block:
        width = self._room.width
        least = row.caption_height + min(row.best_height, 0.3 * width)
        most = row.caption_height + row.best_height + 6

        def draw(height: float) -> list[Item]:
            return row.draw(Box((width - row.width) / 2, 2, row.width, min(height - 2, most)))

        return Block(least + 2, draw, grows=True)

    def _heading(self, text: str, size: float) -> Block:
        type = self._press.type(1.3 * size, "title", self._press.ink.heading)
        lines, height = self._press.paragraph(text, 0, 0, self._room.width, type)
        return Block(height + 0.6, lambda _: lines, keep_with_next=True, space_before=_BETWEEN)

    def _lines(self, text: str, size: float, soft: bool = False) -> list[Block]:
        press = self._press
        type = press.type(size, colour=press.ink.soft if soft else None)
        return line_blocks(
            press, press.setter.wrap(text, self._room.width, type), 0, self._room.width, type
        )

    def _aside(self, heading: str, text: str, size: float) -> list[Block]:
        return [self._heading(heading, size), *self._lines(text, size)]

    def _records(self, height: float, top: float) -> Block:
        """A table for the best scores, which fills what would be empty."""
        press, width = self._press, self._room.width
        heading = self._heading(press.say("leaflet.records"), 8)
        small = press.type(_SMALLEST, "semibold", press.ink.soft)
        y = top + heading.height + 2.4
        score = press.say("sheet.empty")
        divide = width - press.setter.width(score, small) - 1.5
        rows = [y + 1 + 6.5 * row for row in range(int((height - y - 1) / 6.5) + 1)]
        lines = [((0, row), (width, row)) for row in rows]
        return fixed(
            height,
            [
                Group(heading.draw(0), 0, top),
                press.text(press.say("sheet.name"), 0, y, small),
                press.text(score, width, y, small, "right"),
                paths.lines(
                    [*lines, ((divide, rows[0]), (divide, rows[-1]))], press.ink.faint, 0.15
                ),
            ],
        )

    def _cover(self) -> list[Item]:
        """The front of the box again, in a frame, over the aim of the game."""
        press, page = self._press, self._page
        width = page.width - 2 * _EDGE
        heading = press.type(min(13, page.width / 4.5), "title", press.ink.heading)
        aim = press.type(max(_SMALLEST, page.width / 8))
        title, y = press.paragraph(press.say("part.rules"), _EDGE, 0, width, heading, "centre")
        words, y = press.paragraph(press.say("rules.aim"), _EDGE, y, width, aim, "centre")
        plate = Box(3.2, 3.2, page.width - 6.4, page.height - y - _EDGE - 4.7)
        art = BoxArt(press, self._deck, plate.width, plate.height, _SMALLEST)
        high, dip = 0.3 * plate.height, 0.17 * plate.height
        skyline = [
            (0, high),
            (0.3 * plate.width, dip),
            (0.7 * plate.width, dip),
            (plate.width, high),
        ]
        picture = [
            paths.rectangle(art.wall, art.colours.ground),
            art.heap(plate.width, skyline),
            *art.front(4, dip + 1, high, motto=False),
        ]
        return [
            Group(picture, plate.x, plate.y, clip=art.wall),
            paths.rectangle(plate, None, press.ink.heading, 0.3),
            Group([*title, *words], 0, plate.bottom + 1.5),
        ]

    @cached_property
    def _back(self) -> list[Block]:
        """How to print a lost card again, and the credit."""
        press = self._press
        typed = press.type(_SMALLEST, "semibold", press.ink.heading)
        return [
            *self._aside(
                press.say("leaflet.lost"),
                press.say(f"leaflet.reprint{'-starters' if self._deck.starters else ''}"),
                _SMALLEST,
            ),
            fixed(0.8, []),
            *line_blocks(press, self._command_lines(typed), 0, self._room.width, typed),
            fixed(2, []),
            *self._lines(credit(press, self._deck), _SMALLEST, soft=True),
        ]

    def _emblem(self, height: float) -> Block:
        """The logo in the middle of this much room, if that is enough for it."""
        size = min(18, 0.7 * height)
        corner = (self._room.width - size) / 2, (height - size) / 2
        return fixed(height, [logo(self._press.ink, *corner, size)] if size > 7 else [])

    def _command_lines(self, type: Type) -> list[str]:
        """The command, broken only before an option, so that it is easy to type again."""
        setter, width = self._press.setter, self._room.width
        lines: list[str] = []
        for part in re.split(r" (?=--)", self._command):
            if lines and setter.width(f"{lines[-1]} {part}", type) <= width:
                lines[-1] += f" {part}"
            else:
                lines += setter.wrap(part, width, type)
        return lines

    def _number(self, number: int) -> Item:
        press, room = self._press, self._room
        type, y = press.type(_SMALLEST, "semibold", press.ink.soft), self._page.height - 3.3
        if number % 2:
            return press.text(str(number), room.right, y, type, "right")
        return press.text(str(number), room.x, y, type)
