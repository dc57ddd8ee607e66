"""The rules as a booklet: a cover, a page for each section if they fit, and a back.

Its eight pages lie on one side of one sheet, which is slit and folded:

5  4  3  2    (upside down)
   ----       (the slit)
6  7  8  1
"""

from collections.abc import Iterator, Sequence

from sc_print.deck.model import Deck
from sc_print.drawing.names import where_in
from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error, warning
from sc_print.options.printing import BuildOptions
from sc_print.page import paths
from sc_print.page.layout.blocks import paginate, stacked, total_height
from sc_print.page.layout.imposition import Slot
from sc_print.page.model import Box, Item, Page
from sc_print.prints.kit.boxed.instructions import CUT_WIDTH, for_leaflet, lay_out
from sc_print.prints.kit.boxed.leaflet_extras import EDGE, LeafletExtras
from sc_print.prints.kit.boxed.net import folded_size
from sc_print.prints.kit.cards.card import place_json
from sc_print.prints.kit.margins import printable, shared_area, smallest_paper
from sc_print.prints.kit.rules.column import BETWEEN, SMALLEST_TYPE, Column
from sc_print.prints.kit.rules.text import Blocks
from sc_print.prints.kit.sheets.pages import pad_has_list

_PAGES = 8
_READING_ORDER = (5, 4, 3, 2, 6, 7, 8, 1)
"""The page at each place of the sheet, row by row."""
_INSTRUCTIONS = 21.0
"""The height kept below the booklet for how to fold it."""
_SMALLEST_PAGE = (42, 55)
_PICTURES_TO_DROP = ("scoring", "start", "second_chance", "round", "moves")
"""The order in which sections lose their pictures, if that saves a second booklet."""
_BOOKLET_OF_NOTES = 10_000
"""No booklet holds more letters than this."""
_FOOT = 2.4
"""The room for the page's number."""


def leaflet_pages(press: Press, deck: Deck, options: BuildOptions) -> list[Page]:
    """Make a sheet for each booklet. There is one, unless cards are small or notes are long."""
    pages = _Leaflet(press, deck, options).pages()
    count = len(pages) // _PAGES
    if count > 1:
        press.warnings.add(warning("long-leaflet", where_in(deck), n=count))
    sheets = []
    for number in range(count):
        key = "leaflet.heading" if count == 1 else "leaflet.heading-of"
        heading = press.say(key, number=number + 1, total=count)
        sheets.append(_booklet_sheet(press, options, pages[number * _PAGES :][:_PAGES], heading))
    return sheets


class _Leaflet:
    """The upright pages of the leaflet."""

    def __init__(self, press: Press, deck: Deck, options: BuildOptions) -> None:
        self._press, self._deck = press, deck
        self._page = Box(0, 0, *_page_size(options))
        room = self._page.inset(EDGE)
        self._room = room._replace(height=room.height - _FOOT)
        has_list = pad_has_list(deck.whole, folded_size(options))
        self._column = Column(press, deck, self._room, has_list)
        self._extras = LeafletExtras(self._column, self._page, options.dedication)

    def pages(self) -> list[list[Item]]:
        """Make every page, filled up to whole booklets."""
        room, inner = self._room, self._inner_pages()
        if self._back_shares_a_page(inner):
            back = [[*inner.pop(), *self._extras.back]]
        else:
            back = paginate(self._extras.back, room.height)
            self._list_cards(inner, back)
            back[0].insert(0, self._column.emblem(room.height - total_height(back[0]) - BETWEEN))
        spare = -(1 + len(inner) + len(back)) % _PAGES
        free = room.height - total_height(inner[-1])
        if not spare and free > 34:
            inner[-1].append(self._extras.records(free, 4))
        inner += [[self._extras.records(room.height, 0)] for _ in range(spare)]
        numbered = [
            [*stacked(blocks, room), self._number(number)]
            for number, blocks in enumerate([*inner, *back[:-1]], 2)
        ]
        return [self._extras.cover(), *numbered, stacked(back[-1], room)]

    def _list_cards(self, inner: list[Blocks], back: list[Blocks]) -> None:
        """Add the cards' names near the back, where they take no further booklet."""
        names, height = self._extras.card_list(), self._room.height
        if not names or total_height(names) > height:
            return
        if total_height([*names, *back[0]]) + BETWEEN <= height:
            back[0][:0] = names
        elif total_height([*inner[-1], *names]) <= height:
            inner[-1] += names
        elif (1 + len(inner) + len(back)) % _PAGES:
            inner.append(names)

    def _back_shares_a_page(self, inner: list[Blocks]) -> bool:
        """Whether the rules reach a booklet's last page, and leave room there for the back."""
        fits = total_height([*inner[-1], *self._extras.back]) <= self._room.height
        return (1 + len(inner)) % _PAGES == 0 and fits

    def _inner_pages(self) -> list[Blocks]:
        """Choose the best layout that one booklet holds, or else the rules in the smallest type."""
        if len(self._deck.notes or "") < _BOOKLET_OF_NOTES:
            for pages in self._layouts():
                covers = 1 if self._back_shares_a_page(pages) else 2
                fits = max(map(total_height, pages)) <= self._room.height
                if fits and len(pages) + covers <= _PAGES:
                    return pages
        return self._column.run_on().checked(self._press, self._deck)

    def _layouts(self) -> Iterator[list[Blocks]]:
        """Yield layouts, best first: a page a section, sections that run on, fewer pictures."""
        yield from (rules.pages for rules in self._column.page_a_section())
        # A worked score is the picture that a scored game needs most.
        order = sorted(_PICTURES_TO_DROP, key=lambda name: name == "scoring" and self._deck.scored)
        for count in range(len(order) + 1):
            yield self._column.run_on(order[:count]).pages

    def _number(self, number: int) -> Item:
        press, room = self._press, self._room
        type, y = press.type(SMALLEST_TYPE, "semibold", press.ink.soft), self._page.height - 3.3
        if number % 2:
            return press.text(str(number), room.right, y, type, "right")
        return press.text(str(number), room.x, y, type)


def _page_size(options: BuildOptions) -> tuple[float, float]:
    """Return the size of a booklet's page: as large as both the box and the paper allow."""
    most = folded_size(options)

    def size_within(area: Box) -> tuple[float, float] | None:
        short, long = sorted((area.width, area.height))
        width = min(most[0], int((long - 1) / 4))
        height = min(most[1], int((short - _INSTRUCTIONS) / 2))
        large_enough = width >= _SMALLEST_PAGE[0] and height >= _SMALLEST_PAGE[1]
        return (width, height) if large_enough else None

    if size := size_within(shared_area(options)):
        return size
    paper = smallest_paper(options, size_within) or "a3"
    raise OptionError(error("leaflet-needs-paper", paper=paper))


def _booklet_sheet(
    press: Press, options: BuildOptions, pages: Sequence[Sequence[Item]], heading: str
) -> Page:
    """Make the sheet for these eight pages, each drawn upright from its own corner."""
    width, height = _page_size(options)
    area = printable(options)
    sheet = Slot(area, 90 if area.height > area.width else 0)
    room = sheet.upright.inset(CUT_WIDTH)
    top = room.y + min(3, max(0, room.height - 2 * height - _INSTRUCTIONS) / 2)
    block = Box(room.centre[0] - 2 * width, top, 4 * width, 2 * height)
    places = block.split(4, 2)
    items: list[Item] = [
        Slot(box, 180 if place < 4 else 0).place(pages[number - 1])
        for place, (box, number) in enumerate(zip(places, _READING_ORDER, strict=True))
    ]
    items += _lines(press, block)
    below = Box(room.x, block.bottom + 1.8, room.width, room.bottom - block.bottom - 1.8)
    if below.height > 30:
        below = below.inset(0, 3).within(block._replace(height=room.height))
    items += lay_out(press, for_leaflet(press, options, heading), [below]) or []
    where = place_json(sheet.onto_page(block), sheet.turn)
    item = {"kind": "leaflet", "folded": [width, height], **where}
    return Page(options.paper.width, options.paper.height, [sheet.place(items)], None, [item])


def _lines(press: Press, block: Box) -> list[Item]:
    """Draw the outline and the slit to cut. Every fold halves the sheet, and so needs no line."""
    slit, y = block.inset(block.width / 4, 0), block.centre[1]
    return [
        paths.rectangle(block, None, press.ink.dark, CUT_WIDTH),
        paths.line((slit.x, y), (slit.right, y), press.ink.dark, 1.5 * CUT_WIDTH),
    ]
