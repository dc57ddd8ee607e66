"""The illustrated rules: one page, unless the paper is tiny or the deck's notes are very long."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from sc_print.deck.model import Deck
from sc_print.drawing.logo import logo
from sc_print.drawing.names import deck_notes, deck_title, where_in
from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error, warning
from sc_print.options.printing import PageOptions
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.layout.shrink import shrink_to_fit
from sc_print.page.model import PT, Box, Group, Item, Page
from sc_print.prints.kit.rules.pictures import RulesPictures
from sc_print.prints.kit.rules.text import Section, sections
from sc_print.prints.kit.sheets.pages import page_area

_BODY = 10.0
"""The size of the text at scale 1, in points."""
_SCALES = (1.0, 0.97, 0.94, 0.91, 0.88, 0.84, 0.8, 0.75, 0.7, 0.65, 0.6)
_NARROWEST = 80.0


class _Block(NamedTuple):
    """Something as wide as the page. `draw` gets its height, which is more if it `grows`."""

    height: float
    draw: Callable[[float], list[Item]]
    grows: bool = False


def rules_pages(press: Press, deck: Deck, options: PageOptions) -> list[Page]:
    """The rules in the largest type at which they fit one page."""
    area = page_area(options.paper[1:], options.margin)
    if min(area.width, area.height) < _NARROWEST:
        raise OptionError(error("no-room-for-rules"))
    area = area.inset(area.width * 0.02, 1)
    largest = max(1, min(area.width / 189, area.height / 264))

    @cache
    def blocks(scale: float) -> list[_Block]:
        return _Rules(press, deck, area.width, scale).blocks()

    scale = shrink_to_fit(
        (share * largest for share in _SCALES),
        lambda scale: sum(block.height for block in blocks(scale)) <= area.height,
    )
    pages = _paginate(blocks(scale or min(0.85, max(0.6, area.width / 189))), area)
    if len(pages) > 1:
        press.warn(warning("long-rules", where_in(deck), n=len(pages)))
    return [
        Page(*options.paper[1:], items, None if number else press.say("part.rules"))
        for number, items in enumerate(pages)
    ]


def _paginate(blocks: list[_Block], area: Box) -> list[list[Item]]:
    runs: list[list[_Block]] = [[]]
    for block in blocks:
        if runs[-1] and sum(other.height for other in [*runs[-1], block]) > area.height + 1e-6:
            runs.append([])
        runs[-1].append(block)
    pages = []
    for run in runs:
        if (spare := area.height - sum(block.height for block in run)) < -1e-6:
            raise OptionError(error("no-room-for-rules"))
        growing = sum(block.height for block in run if block.grows)
        y, items = area.y, list[Item]()
        for block in run:
            height = block.height * (1 + min(0.25, spare / growing) if block.grows else 1)
            items.append(Group(block.draw(height), area.x, y))
            y += height
        pages.append(items)
    return pages


class _Rules:
    """The blocks of the rules at one scale. Pictures are only drawn once a scale is chosen."""

    def __init__(self, press: Press, deck: Deck, width: float, scale: float) -> None:
        self._press, self._deck, self._width, self._scale = press, deck, width, scale
        self._body = press.type(_BODY * scale)
        self._pictures: RulesPictures | None = None

    def blocks(self) -> list[_Block]:
        press, deck = self._press, self._deck
        numbered = enumerate(sections(press.say, deck), 1)
        blocks = [self._header(), *(self._section(*pair) for pair in numbered)]
        goal = "classic" if deck.bundled == "classic" else "other"
        blocks += self._aside(press.say("rules.heading.solo"), press.say(f"rules.solo.{goal}"))
        if deck.notes:
            notes = deck_notes(press, deck)
            press.typed(notes, where_in(deck))
            blocks += self._aside(press.say("rules.heading.notes"), notes)
        return [*blocks, self._credit()]

    def _header(self) -> _Block:
        press, deck, k = self._press, self._deck, self._scale
        left = 21 * k
        aim, bottom = press.paragraph(
            press.say("rules.aim"),
            left,
            12.2 * k,
            self._width - left,
            press.type(11 * k, "semibold"),
        )

        def draw(height: float) -> list[Item]:
            small = press.type(9 * k, "semibold", press.ink.soft)
            about = press.say.entries.get(f"about.{deck.bundled}") or press.say("about.any")
            room = Box(left, 0, self._width - left - press.setter.width(about, small) - 4, 12 * k)
            title = deck_title(press, deck)
            return [
                logo(press.ink, 0.3, 0.6 * k, 16.5 * k),
                *press.label(title, room, press.type(28 * k, "black"), where=where_in(deck)),
                press.text(about, self._width, 9.2 * k, small, "right"),
                *aim,
            ]

        return _Block(bottom + 3.6 * k, draw)

    def _section(self, number: int, section: Section) -> _Block:
        press, ink, k = self._press, self._press.ink, self._scale
        picture_width = self._width * 0.44
        indent, top = 8 * k, 2.4 * k
        blue, centre = ink.line(ink.theme.accent), (2.9 * k, top + 2.7 * k)
        digit = press.type(11 * k, "black", WHITE if ink.filled else blue)
        items: list[Item] = [
            paths.line((0.2, 0), (self._width - 0.2, 0), ink.faint, 0.2),
            paths.circle(centre, 2.7 * k, ink.fill(ink.theme.accent), blue, 0.3),
            press.centred(str(number), *centre, digit),
            press.centred(
                section.heading, indent, centre[1], press.type(13.5 * k, "black"), "left"
            ),
        ]
        y, width = top + 6.3 * k, self._width - picture_width - indent - 4 * k
        for point in section.points:
            if len(section.points) > 1:
                middle = y + self._body.size * PT * 0.68
                items.append(paths.circle((indent - 2.2 * k, middle), 0.55 * k, blue))
            lines, y = press.paragraph(point, indent, y, width, self._body)
            items += lines
            y += 0.8 * k

        def draw(height: float) -> list[Item]:
            self._pictures = self._pictures or RulesPictures(press, self._deck, 8 * k)
            room = Box(self._width - picture_width, 0, picture_width, height).inset(1, 3 * k)
            return [*items, *getattr(self._pictures, section.name)(room.moved(0, 0.6 * k))]

        return _Block(max(y + 1.2 * k, (22 if section.name == "moves" else 34) * k), draw, True)

    def _aside(self, heading: str, text: str) -> list[_Block]:
        """A small heading with text beside it; a block for each line, so that it can run on."""
        press, k = self._press, self._scale
        left = 31 * max(k, 0.65)
        step = self._body.size * PT * 1.26
        title = press.type(10.5 * k, "black")
        rule = paths.line((0.2, 0), (self._width - 0.2, 0), press.ink.faint, 0.2)
        first, *rest = [
            press.text(line, left, step * 0.76, self._body)
            for line in press.setter.wrap(text, self._width - left, self._body) or [""]
        ]
        top = Group([press.text(heading, 0, step * 0.76, title), first], 0, 2 * k)
        lines = [_fixed(step, [line]) for line in rest]
        return [_fixed(2 * k + step, [rule, top]), *lines, _fixed(1.8 * k, [])]

    def _credit(self) -> _Block:
        press, deck = self._press, self._deck
        text = press.say("rules.credit")
        if deck.author:
            press.typed(deck.author, where_in(deck))
            text = f"{press.say('rules.author', author=' '.join(deck.author.split()))} {text}"
        small = press.type(7 * self._scale, colour=press.ink.soft)
        lines, bottom = press.paragraph(text, 0, 0.6, self._width, small)
        return _fixed(bottom, lines)


def _fixed(height: float, items: list[Item]) -> _Block:
    return _Block(height, lambda _: items)
