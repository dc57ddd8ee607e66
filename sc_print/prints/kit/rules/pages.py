"""The illustrated rules: one page, unless the paper is tiny or the deck's notes are very long."""

from functools import cache

from sc_print.deck.model import Deck
from sc_print.drawing.dedication import dedication_label
from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.pictures import logo
from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error, warning
from sc_print.options.printing import BuildOptions
from sc_print.page import paths
from sc_print.page.layout.blocks import Block, DrawItems, fixed, stacked, total_height
from sc_print.page.layout.shrink import shrink_to_fit
from sc_print.page.model import PT, Box, Group, Item, Page
from sc_print.prints.kit.margins import shared_area
from sc_print.prints.kit.rules.pictures import RulesPictures
from sc_print.prints.kit.rules.text import (
    Section,
    WithNotes,
    aim,
    credit,
    line_blocks,
    marker,
    numbered_heading,
    plays_as,
    sections,
    solo,
    with_notes,
)
from sc_print.prints.kit.sheets.pages import sheet_has_list

_BODY = 10.0
"""The size of the text at scale 1, in points."""
_SCALES = (1.0, 0.97, 0.94, 0.91, 0.88, 0.84, 0.8, 0.75, 0.7, 0.65, 0.6)
_NARROWEST = 80.0
_PICTURE_SHARE = 0.44
_PAGE_OF_NOTES = 20_000
"""No page holds more letters than this."""


def rules_pages(press: Press, deck: Deck, options: BuildOptions) -> list[Page]:
    """Set the rules in the largest type at which they fit one page."""
    area = shared_area(options)
    if min(area.width, area.height) < _NARROWEST:
        raise OptionError(error("no-room-for-rules"))
    area = area.inset(area.width * 0.02, 1)
    largest = max(1, min(area.width / 189, area.height / 264))
    pictures = RulesPictures(press, deck, 8)
    text = sections(press, deck, sheet_has_list(deck, options))

    @cache
    def laid_out(scale: float) -> WithNotes:
        rules = _Rules(press, deck, pictures.with_captions(8 * scale), area, scale)
        return rules.pages(text, options.dedication)

    scales = [share * largest for share in _SCALES if len(deck.notes or "") < _PAGE_OF_NOTES]
    scale = shrink_to_fit(scales, lambda scale: len(laid_out(scale).pages) == 1)
    rules = laid_out(scale or min(0.85, max(0.7, area.width / 189)))
    pages = rules.checked(press, deck)
    if any(total_height(blocks) > area.height + 1e-6 for blocks in pages):
        raise OptionError(error("no-room-for-rules"))
    if len(pages) > 1 and not rules.cut:
        code = "long-rules" if deck.notes else "rules-on-small-paper"
        press.warnings.add(warning(code, where_in(deck), n=len(pages)))
    return [Page(options.paper.width, options.paper.height, stacked(page, area)) for page in pages]


class _Rules:
    """The blocks of the rules at one scale. Pictures are only drawn once a scale is chosen."""

    def __init__(
        self, press: Press, deck: Deck, pictures: RulesPictures, area: Box, scale: float
    ) -> None:
        self._press, self._deck, self._pictures = press, deck, pictures
        self._width, self._height, self._scale = area.width, area.height, scale
        self._body = press.type(_BODY * scale)
        self._aside_type = press.type(10.5 * scale, "title", press.ink.heading)
        headings = (press.say(f"rules.heading.{name}") for name in ("solo", "notes"))
        widest = max(press.setter.width(heading, self._aside_type) for heading in headings)
        self._aside_indent = max(31 * scale, widest + 3 * scale)

    def pages(self, text: list[Section], dedication: str | None) -> WithNotes:
        """Return the blocks of each page."""
        press, deck, indent = self._press, self._deck, self._aside_indent
        numbered = enumerate(text, 1)
        blocks = [self._header(), *(self._section(*pair) for pair in numbered)]
        if dedication:
            room = Box(0.2, 0.2, self._width - 0.4, 0.15 * self._height)
            label, box = dedication_label(press, dedication, room, 14 * self._scale)
            blocks.insert(0, fixed([Group(label, 0, 0.2 - box.y)], box.height + 3 * self._scale))
        if aside := solo(press.say, deck):
            title, words = aside
            lines = line_blocks(press, words, indent, self._width - indent, self._body)
            blocks += [self._aside(title), *lines]
        heading = self._aside(press.say("rules.heading.notes"))
        column = Box(indent, 0, self._width - indent, self._height)
        return with_notes(press, deck, blocks, heading, [self._credit()], column, self._body)

    def _header(self) -> Block[DrawItems]:
        press, deck, k = self._press, self._deck, self._scale
        left = 21 * k
        words, type = aim(press, deck), press.type(11 * k, "semibold")
        lines, bottom = press.paragraph(words, left, 12.2 * k, self._width - left, type)

        def draw(height: float) -> list[Item]:
            small = press.type(9 * k, "semibold", press.ink.soft)
            known = (name for name in ("classic", "junior") if plays_as(deck, name))
            about = press.say(f"about.{next(known, 'any')}")
            room = Box(left, 0, self._width - left - press.setter.width(about, small) - 4, 12 * k)
            items = [logo(press.ink, 0.3, 0.6 * k, 16.5 * k), *lines]
            if room.width > 30 * k:
                items.append(press.text(about, self._width, 9.2 * k, small, "right"))
            else:
                room = room._replace(width=self._width - left)
            large = press.type(28 * k, "title", press.ink.heading)
            return press.label(deck_title(press, deck), room, large, where=where_in(deck)) + items

        return Block(draw, bottom + 3.6 * k)

    def _section(self, number: int, section: Section) -> Block[DrawItems]:
        """Set a section with its picture beside it, or below it if the captions need the width."""
        press, k = self._press, self._scale
        beside = self._pictures.picture(section.name, self._width * _PICTURE_SHARE - 2)
        below = None if beside else self._pictures.picture(section.name, 0.8 * self._width)
        text_width = self._width * (1 - _PICTURE_SHARE) - 4 * k if beside else self._width
        indent, top = 8 * k, 2.4 * k
        heading, y = numbered_heading(press, number, section.heading, text_width, k)
        items: list[Item] = [self._rule(), Group(heading, 0, top)]
        y += top + 0.9 * k
        for place, point in enumerate(section.points):
            mark, hang = marker(press, section, place, self._body)
            items.append(Group(mark, indent - hang, y))
            lines, y = press.paragraph(point, indent, y, text_width - indent, self._body)
            items += lines
            y += 0.8 * k
        row = beside or below
        usual = 38 if section.icons else 18 if section.name == "moves" else 28
        least = max(usual * k, row.least_height + 6 * k if row else 0)

        def draw(height: float) -> list[Item]:
            if beside:
                room = Box(self._width - beside.width - 1, 0, beside.width, height)
                return [*items, *beside.draw(room.inset(0, 3 * k).moved(0, 0.6 * k))]
            if below:
                room = Box(0.1 * self._width, y + k, below.width, height - y - 3 * k)
                return [*items, *below.draw(room)]
            return items

        if beside:
            height = max(y + 1.2 * k, least + beside.caption_height)
        else:
            height = y + (least + below.caption_height if below else 1.6 * k)
        return Block(draw, height, grow=0.25 * height if beside or below else 0)

    def _rule(self) -> Item:
        return paths.line((0.2, 0), (self._width - 0.2, 0), self._press.ink.faint, 0.2)

    def _aside(self, heading: str) -> Block[DrawItems]:
        """Draw a line across the page, and a small heading beside the text that follows."""
        top = 2 * self._scale
        words = self._press.text(heading, 0, top + self._body.size * PT * 0.96, self._aside_type)
        items = [self._rule(), words]
        return Block(lambda _: items, top, keep_with_next=True, space_before=0.9 * top)

    def _credit(self) -> Block[DrawItems]:
        press = self._press
        small = press.type(7 * self._scale, colour=press.ink.soft)
        lines, bottom = press.paragraph(credit(press, self._deck), 0, 0.6, self._width, small)
        return Block(lambda _: lines, bottom, space_before=1.8 * self._scale)
