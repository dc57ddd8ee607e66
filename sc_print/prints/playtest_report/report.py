"""The playtest report: advice, figures, a sample grid and charts.

It is one page on A4 or Letter. Much advice, many ways to score, small paper or wide margins make it
longer.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sc_print.deck.model import Deck
from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.piece import piece_fill, piece_within, side_within, starter_fill
from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error
from sc_print.options.printing import PageOptions
from sc_print.page import paths
from sc_print.page.layout.blocks import Block, DrawItems, fixed, paginate, stacked, total_height
from sc_print.page.layout.flow import flow
from sc_print.page.layout.scale import scaled
from sc_print.page.model import Box, Document, Group, Item, Page
from sc_print.page.text.typesetter import Type
from sc_print.prints.playtest_report.sections import Sections
from sc_print.simulate.advice.effects import Change, Effect, effects
from sc_print.simulate.advice.findings import STARTER, Finding
from sc_print.simulate.outcome import Playtest

_LEAST_ROOM = 108.0
"""The least width and height of the layout. Less room than this gets a reduced copy."""
_LEAST_SCALE = 0.75
_WIDE = 160.0
"""From this width on, the sample grid stands beside the figures, and two charts in a row."""
_EDGE = 13.0
_GAP = 6.0
_PADDING = 4.0
_LEAST_CHART = 40.0
_MOST_CHART = 76.0
_INDENT = 8.0
_SIDE = 2.2
"""The side of a square, in mm, in the pictures of cards to add and remove."""
_LARGEST_PICTURE = 14.0
_ENDLESS = 10_000.0


def room_on_paper(options: PageOptions) -> Box:
    """Return the report's part of the upright paper. Raises `OptionError` if it is too small."""
    width, height = sorted((options.paper.width, options.paper.height))
    room = Box(0, 0, width, height).inset(max(options.margin + 1, min(_EDGE, 0.065 * width)))
    least = _LEAST_ROOM * _LEAST_SCALE
    if room.width < least:
        side = round(least + 2 * room.x + 0.5)
        raise OptionError(error("report-paper", width=side, height=side))
    return room


def report(press: Press, test: Playtest, options: PageOptions) -> Document:
    """Make the report on the options' paper, upright."""
    room = room_on_paper(options)
    scale = min(1, room.width / _LEAST_ROOM)
    unscaled = Box(*(length / scale for length in room))
    size, name = (room.right + room.x, room.bottom + room.y), press.say("report.title")
    pages = [
        Page(*size, items if scale == 1 else scaled(items, scale), name)
        for items in _Layout(press, test, unscaled).pages
    ]
    title = press.say("report.document", name=deck_title(press, test.deck))
    return Document(title, press.language, pages, test.deck.author)


class _Layout:
    """Lays the pages out from the top. The advice gets what it needs, and the charts the rest."""

    def __init__(self, press: Press, test: Playtest, room: Box) -> None:
        self._press, self._test, self._room = press, test, room
        self._sections = Sections(press, test)
        self._y = room.y
        self.pages: list[list[Item]] = [[]]
        self._title()
        self._advice()
        self._figures()
        if test.deck.scored:
            band = self._band(self._sections.sources_height)
            self.pages[-1] += self._sections.sources(band)
        self._charts()

    def _band(self, height: float) -> Box:
        """Take the next strip of the page, or the first of a new page."""
        if self._y + height > self._room.bottom + 1e-6:
            self.pages.append([])
            self._y = self._room.y
        band = self._room._replace(y=self._y, height=height)
        self._y = band.bottom + _GAP
        return band

    def _title(self) -> None:
        press, deck, (x, y, width, _) = self._press, self._test.deck, self._room
        name, box = deck_title(press, deck), Box(x, y, width, 10)
        self.pages[0] += press.label(name, box, press.type(22, "black"), "left", where_in(deck))
        line = press.say("report.subtitle", setting=self._test.setting)
        type = press.type(10, colour=press.ink.soft)
        items, bottom = press.paragraph(line, x, y + 10.6, width, type)
        self.pages[0] += items
        self._y = bottom + 4

    def _advice(self) -> None:
        """Put the advice in a tinted panel, which may go on over the page."""
        ink, room = self._press.ink, self._room
        blocks = advice_blocks(self._press, self._test, room.width - 2 * _PADDING)
        # The panel's padding counts on every page, and the title's height on the first.
        first, *rest = paginate([fixed([], self._y - room.y), *blocks], room.height - _PADDING - 1)
        for number, page in enumerate((first[1:], *rest)):
            if number:
                self.pages.append([])
                self._y = room.y
            panel = room._replace(y=self._y, height=total_height(page) + _PADDING + 0.6)
            fill, edge = ink.fill(ink.theme.accent, 0.91), None if ink.filled else ink.soft
            inside = panel.moved(_PADDING, _PADDING - 1)
            self.pages[-1] += [paths.rectangle(panel, fill, edge, radius=2), *stacked(page, inside)]
            self._y = panel.bottom + _GAP

    def _figures(self) -> None:
        band = self._band(self._sections.figures_height)
        if band.width < _WIDE:
            self.pages[-1] += self._sections.figures(band)
        else:
            self.pages[-1] += _beside(band, self._sections.figures, self._sections.sample)

    def _charts(self) -> None:
        sections, has_starters = self._sections, bool(self._test.figures.starters)
        rows: list[Callable[[Box], list[Item]]]
        if self._room.width < _WIDE:
            rows = [lambda band: _beside(band, sections.scores, sections.sample)]
            rows += [sections.starters] if has_starters else []
        else:
            rows = [self._scores_and_starters if has_starters else sections.scores]
        if self._test.figures.least_picked(1):
            rows.append(sections.pieces)
        for number, row in enumerate(rows):
            left = self._room.bottom - self._y
            left = left if left >= _LEAST_CHART else self._room.height
            on_page = min(len(rows) - number, int((left + _GAP) / (_LEAST_CHART + _GAP)))
            band = self._band(min(_MOST_CHART, (left + _GAP) / on_page - _GAP))
            self.pages[-1] += row(band)

    def _scores_and_starters(self, band: Box) -> list[Item]:
        left, right = band.split(2, gap=1.5 * _GAP)
        return self._sections.scores(left) + self._sections.starters(right)


def _beside(
    band: Box, main: Callable[[Box], list[Item]], grid: Callable[[Box], list[Item]]
) -> list[Item]:
    """Draw one section with the sample grid at its right."""
    side = min(max(band.height - 11.4, 42), 0.38 * band.width)
    left = band._replace(width=band.width - side - 1.5 * _GAP)
    return main(left) + grid(band._replace(x=band.right - side, width=side))


def advice_blocks(press: Press, test: Playtest, width: float) -> list[Block[DrawItems]]:
    """Make blocks of the heading, each finding or else the verdict, and the notes."""

    def paragraph(text: str, type: Type, y: float = 0) -> Block[DrawItems]:
        items, bottom = press.paragraph(text, 0, y, width, type)
        return fixed(items, bottom + 0.9)

    blocks = [paragraph(press.say(test.heading), press.type(10, "black"))]
    for finding, effect in zip(test.findings, effects(test), strict=True):
        blocks += _finding(press, test.deck, finding, effect, width)
    if test.verdict:
        blocks.append(paragraph(press.say(test.verdict), press.type(9)))
    if notes := " ".join(map(press.say, test.notes)):
        blocks.append(paragraph(notes, press.type(7, colour=press.ink.soft), 0.6))
    return blocks


def _finding(
    press: Press, deck: Deck, finding: Finding, effect: Effect | None, width: float
) -> list[Block[DrawItems]]:
    text = press.say(finding.phrase)
    type = press.type(9, "semibold" if finding.edit else "regular")
    items, bottom = press.paragraph(text, _INDENT, 0, width - _INDENT, type)
    sign = Box(0, 0.1, 6, 3.9)
    if len(finding.pieces) == 1:
        (piece,) = finding.pieces
        fill = (starter_fill if finding.about == STARTER else piece_fill)(press.ink, piece)
        side = min(1.4, side_within(piece.shape, sign.width, sign.height))
        press.warnings.note_source(piece.name or "", where_in(deck, piece))
        items.append(piece_within(press.ink, piece.shape, side, fill, sign))
    else:
        items.append(paths.circle(sign.centre, 0.7, press.ink.dark))
    blocks = [fixed(items, bottom + 0.9)]
    if effect and (effect.remove or effect.add):
        tiles = _tiles(press, "remove", effect.remove) + _tiles(press, "add", effect.add)
        blocks.append(_in_rows(tiles, width))
    return blocks


class _Tile(NamedTuple):
    """A label or a picture, with its top left corner at the origin."""

    items: list[Item]
    width: float
    height: float


def _tiles(press: Press, verb: str, changes: Sequence[Change]) -> list[_Tile]:
    """Draw each shape with its number of cards. The first has the label before it."""
    tiles: list[_Tile] = []
    label_type, count_type = press.type(8, "black"), press.type(8, "semibold")
    for card, is_starter, _, _ in changes:
        shape = card.shape
        side = min(_SIDE, side_within(shape, _LARGEST_PICTURE, _LARGEST_PICTURE))
        height = max(3.5, shape.height * side)
        label = "" if tiles else press.say(f"advice.picture.{verb}")
        left = press.setter.width(label, label_type) + 3 if label else 0
        box, count = Box(left, 0, shape.width * side, height), f"×{card.count}"
        fill = (starter_fill if is_starter else piece_fill)(press.ink, card)
        items = [
            *([press.centred(label, 0, height / 2, label_type, "left")] if label else []),
            piece_within(press.ink, shape, side, fill, box),
            press.centred(count, box.right + 1, height / 2, count_type, "left"),
        ]
        tiles.append(_Tile(items, box.right + 1 + press.setter.width(count, count_type), height))
    return tiles


def _in_rows(tiles: list[_Tile], width: float) -> Block[DrawItems]:
    room = Box(_INDENT, 0.6, width - _INDENT, _ENDLESS)
    (boxes,) = flow([(tile.width, tile.height) for tile in tiles], room, across=4.5, down=2)
    items: list[Item] = [Group(t.items, b.x, b.y) for t, b in zip(tiles, boxes, strict=True)]
    return fixed(items, max(box.bottom for box in boxes) + 2)
