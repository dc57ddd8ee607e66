"""The rules as a booklet: a cover, a page for each section if they fit, and a back.

Its eight pages lie on one side of one sheet, which is slit and folded:

5  4  3  2    (upside down)
   ----       (the slit)
6  7  8  1
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from sc_print.drawing.names import where_in
from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error, warning
from sc_print.options.printing import BuildOptions
from sc_print.page import paths
from sc_print.page.layout.blocks import Block, DrawItems, fixed, paginate, stacked, total_height
from sc_print.page.layout.imposition import Slot
from sc_print.page.model import Box, Item, Page
from sc_print.prints.kit.boxed.instructions import CUT_WIDTH, fold_lines, for_leaflet, lay_out
from sc_print.prints.kit.boxed.leaflet_extras import BETWEEN, EDGE, SMALLEST_TYPE, LeafletExtras
from sc_print.prints.kit.boxed.net import folded_size
from sc_print.prints.kit.cards.card import place_json
from sc_print.prints.kit.cards.faces import Faces
from sc_print.prints.kit.cards.reprints import reprint_command
from sc_print.prints.kit.margins import printable, shared_area, smallest_paper
from sc_print.prints.kit.rules import text
from sc_print.prints.kit.rules.panels import PanelRow
from sc_print.prints.kit.rules.pictures import RulesPictures
from sc_print.prints.kit.rules.text import Blocks, Section, WithNotes
from sc_print.prints.kit.sheets.pages import pad_has_list

_PAGES = 8
_READING_ORDER = (5, 4, 3, 2, 6, 7, 8, 1)
"""The page at each place of the sheet, row by row."""
_INSTRUCTIONS = 21.0
"""The height kept below the booklet for how to fold it."""
_SMALLEST_PAGE = (42, 55)
_SIZES = (9, 8.5, 8, 7.5, SMALLEST_TYPE)
"""The sizes of the text to try, in points."""
_PICTURES_TO_DROP = ("scoring", "start", "second_chance", "round", "moves")
"""The order in which sections lose their pictures, if that saves a second booklet."""
_BOOKLET_OF_NOTES = 10_000
"""No booklet holds more letters than this."""
_TALL = 70.0
"""On a page with more room than this, a picture may take two rows."""
_FOOT = 2.4
"""The room for the page's number."""


def leaflet_pages(faces: Faces, options: BuildOptions) -> list[Page]:
    """Make a sheet for each booklet. There is one, unless cards are small or notes are long."""
    press, deck = faces.press, faces.deck.whole
    pages = _Leaflet(faces, options).pages()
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

    def __init__(self, faces: Faces, options: BuildOptions) -> None:
        self._press, self._deck = faces.press, faces.deck.whole
        self._page = Box(0, 0, *_page_size(options))
        room = self._page.inset(EDGE)
        self._room = room._replace(height=room.height - _FOOT)
        has_list = pad_has_list(self._deck, folded_size(options))
        self._sections = text.sections(self._press, self._deck, has_list)
        self._pictures = RulesPictures(self._press, self._deck, SMALLEST_TYPE, SMALLEST_TYPE)
        command = f"{reprint_command(faces.deck, faces.square, options)} 1"
        self._extras = LeafletExtras(self._press, self._deck, self._page, self._room, command)

    def pages(self) -> list[list[Item]]:
        """Make every page, filled up to whole booklets."""
        room, inner = self._room, self._inner_pages()
        if self._back_shares_a_page(inner):
            back = [[*inner.pop(), *self._extras.back]]
        else:
            back = paginate(self._extras.whole_back(), room.height)
            self._list_cards(inner, back)
            back[0].insert(0, self._extras.emblem(room.height - total_height(back[0]) - BETWEEN))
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
        return self._run_on(()).checked(self._press, self._deck)

    def _layouts(self) -> Iterator[list[Blocks]]:
        """Yield layouts, best first: a page a section, sections that run on, fewer pictures."""
        for size in _SIZES:
            sections = [self._section(n, s, size, True) for n, s in enumerate(self._sections, 1)]
            yield [*sections, *filter(None, self._with_ending([], size).pages)]
        for count in range(len(_PICTURES_TO_DROP) + 1):
            yield self._run_on(_PICTURES_TO_DROP[:count]).pages

    def _run_on(self, without_pictures: Collection[str]) -> WithNotes:
        """Set the sections one after another, in the smallest type."""
        blocks = []
        for number, section in enumerate(self._sections, 1):
            pictured = section.name not in without_pictures
            blocks += self._section(number, section, SMALLEST_TYPE, pictured)
        return self._with_ending(blocks, SMALLEST_TYPE)

    def _with_ending(self, blocks: Blocks, size: float) -> WithNotes:
        """Paginate these blocks, the solo rules and the deck's notes."""
        press, room = self._press, self._room._replace(x=0)
        if solo := text.solo(press.say, self._deck):
            blocks = [*blocks, *self._extras.aside(*solo, size)]
        heading = self._extras.heading(press.say("rules.heading.notes"), size)
        return text.with_notes(press, self._deck, blocks, heading, [], room, press.type(size))

    def _section(self, number: int, section: Section, size: float, pictured: bool) -> Blocks:
        press, width, k = self._press, self._room.width, size / 10
        heading, height = text.numbered_heading(press, number, section.heading, width, 1.05 * k)
        blocks = [
            Block(lambda _: heading, height + 1.2 * k, keep_with_next=True, space_before=BETWEEN)
        ]
        body = press.type(size)
        for place, point in enumerate(section.points):
            mark, indent = text.marker(press, section, place, body)
            first, *rest = text.line_blocks(press, point, indent, width - indent, body)
            first = fixed([*mark, *first.draw(0)], first.height)
            *lines, last = [first, *rest]
            blocks += [*lines, replace(last, height=last.height + k)]
        if not pictured:
            return blocks
        if section.name == "moves" and self._room.height > _TALL:
            # This section has few words, so its picture takes two rows to fill a tall page.
            rows = self._pictures.moves_in_two_rows(width)
        else:
            rows = list(filter(None, [self._pictures.picture(section.name, width)]))
        return [*blocks, *map(self._picture, rows)]

    def _picture(self, row: PanelRow) -> Block[DrawItems]:
        width = self._room.width
        least = row.caption_height + max(row.least_height, min(row.best_height, 0.3 * width))
        most = row.caption_height + row.best_height + 6

        def draw(height: float) -> list[Item]:
            return row.draw(Box((width - row.width) / 2, 2, row.width, min(height - 2, most)))

        return Block(draw, least + 2, grow=least + 2)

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
    """Draw the outline and the slit to cut, and pale dashes along the folds."""
    xs = [block.x + block.width * quarter / 4 for quarter in range(5)]
    y = block.centre[1]
    folds = [((x, block.y), (x, block.bottom)) for x in xs[1:4]]
    folds += [((xs[0], y), (xs[1], y)), ((xs[3], y), (xs[4], y))]
    return [
        fold_lines(folds, press.ink.faint),
        paths.rectangle(block, None, press.ink.dark, CUT_WIDTH),
        paths.line((xs[1], y), (xs[3], y), press.ink.dark, 1.5 * CUT_WIDTH),
    ]
