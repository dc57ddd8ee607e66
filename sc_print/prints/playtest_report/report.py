"""The playtest report: advice, figures, a sample grid and charts.

It is one page on A4 or Letter. Much advice, small paper or wide margins make it longer.
"""

from collections.abc import Callable

from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error
from sc_print.options.printing import PageOptions
from sc_print.page import paths
from sc_print.page.layout.blocks import fixed, paginate, stacked, total_height
from sc_print.page.layout.scale import scaled
from sc_print.page.model import Box, Document, Item, Page
from sc_print.prints.playtest_report.advice import advice_blocks
from sc_print.prints.playtest_report.sections import Sections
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


def room_on_paper(options: PageOptions) -> Box:
    """The part of the upright paper that the report fills. Raises `OptionError` if too small."""
    width, height = sorted((options.paper.width, options.paper.height))
    room = Box(0, 0, width, height).inset(max(options.margin + 1, min(_EDGE, 0.065 * width)))
    least = _LEAST_ROOM * _LEAST_SCALE
    if room.width < least:
        side = round(least + 2 * room.x + 0.5)
        raise OptionError(error("report-paper", width=side, height=side))
    return room


def report(press: Press, test: Playtest, options: PageOptions) -> Document:
    """The report on the options' paper, upright."""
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
        self._charts()

    def _band(self, height: float) -> Box:
        """The next strip of the page, or the first of a new page."""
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
        """The advice in a tinted panel, which may go on over the page."""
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
        sections, has_starters = self._sections, bool(self._test.deck.starters)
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
    """One section with the sample grid at its right."""
    side = min(max(band.height - 11.4, 42), 0.38 * band.width)
    left = band._replace(width=band.width - side - 1.5 * _GAP)
    return main(left) + grid(band._replace(x=band.right - side, width=side))
