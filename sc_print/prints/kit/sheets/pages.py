"""Pages of score sheets."""

from collections.abc import Mapping, Sequence

from sc_print.deck.model import Deck
from sc_print.drawing.names import where_in
from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error, warning
from sc_print.options.printing import BuildOptions, SheetOptions, in_inches
from sc_print.page import paths
from sc_print.page.layout.imposition import Slot, mirrored, turns_sideways
from sc_print.page.model import Item, Page, box_round
from sc_print.prints.kit.margins import caption, caption_slots, printable, shared_area
from sc_print.prints.kit.sheets.plan import SheetPlan, plan_sheet
from sc_print.prints.kit.sheets.score_sheet import ScoreSheet, Seat

PENCIL, _CHILDS_PENCIL = 6.0, 7.5
"""Squares smaller than this are hard to draw in, in mm."""
_SMALLEST_SHEET = 55.0
_UNTRIMMED = 2
"""Up to this many sheets share a page evenly with one cut. More are trimmed all round."""


def blank_sheet_pages(press: Press, deck: Deck, options: BuildOptions) -> list[Page]:
    """Make the pages of a build's score sheets, on both sides if the cards are."""
    plan, slots = _arrange(press, deck, options)
    sheet = ScoreSheet(press, deck, plan).blank()
    paper = options.paper.width, options.paper.height

    def side(filled: Sequence[Slot], guides: Sequence[Item] = ()) -> Page:
        items = [*(slot.place(sheet.items) for slot in filled), *guides]
        return Page(*paper, items, None, [sheet.on_page(slot) for slot in filled])

    def sides(count: int) -> list[Page]:
        front = side(slots[:count], _guides(press, options, slots, count))
        behind = [mirrored(s, paper, turns_sideways(paper, options.backs)) for s in slots[:count]]
        return [front, side(behind)] if options.flip_edge else [front]

    full, rest = divmod(options.score_sheets, len(slots))
    return _bookmarked(press, sides(len(slots)) * full + (sides(rest) if rest else []))


def sheet_pages(
    press: Press, deck: Deck, options: SheetOptions, seats: Sequence[Seat]
) -> list[Page]:
    """Make pages with one sheet for each pupil. Starters are given on the upright board."""
    plan, slots = _arrange(press, deck, options, for_pupils=True)
    maker = ScoreSheet(press, deck, plan)
    pages = []
    for first in range(0, len(seats), len(slots)):
        items: list[Item] = []
        contents: list[Mapping[str, object]] = []
        for seat, slot in zip(seats[first : first + len(slots)], slots, strict=False):
            sheet = maker.for_pupil(seat)
            items.append(slot.place(sheet.items))
            starter = _starter_on_page(seat, deck, slot.turn)
            contents.append({**sheet.on_page(slot), "name": seat.name, "starter": starter})
        items += _guides(press, options, slots, len(items))
        pages.append(Page(options.paper.width, options.paper.height, items, None, contents))
    return _bookmarked(press, pages)


def _starter_on_page(seat: Seat, deck: Deck, turn: int) -> list[list[int]]:
    """Return the starter's squares as they lie on the page, for `--json`."""
    last_row = deck.board.shape.height - 1
    return sorted([c, last_row - r] if turn else [r, c] for r, c in seat.starter)


def _bookmarked(press: Press, pages: list[Page]) -> list[Page]:
    return [page._replace(bookmark=press.say("part.sheet")) for page in pages[:1]] + pages[1:]


def _arrange(
    press: Press, deck: Deck, options: SheetOptions, for_pupils: bool = False
) -> tuple[SheetPlan, list[Slot]]:
    """Divide a page so that squares are largest. Sheets are turned only for a clear gain."""
    area, count = shared_area(options), options.sheets_per_page
    if count > _UNTRIMMED:
        area = area.inset(0.1)  # The line round the outside must stay clear of the margin.
    ways = []
    for columns in (c for c in range(1, count + 1) if count % c == 0):
        boxes = area.split(columns, count // columns)
        width, height = boxes[0].width, boxes[0].height
        if min(width, height) >= _SMALLEST_SHEET:
            for size, turn in (((width, height), 0), ((height, width), 90)):
                plan = plan_sheet(deck.board.shape, size, needs_extras=for_pupils)
                merit = plan.side * (0.93 if turn else 1)
                ways.append((merit, plan, [Slot(box, turn) for box in boxes]))
    if not ways:
        raise OptionError(error("no-room-for-sheets", n=count))
    _, plan, slots = max(ways, key=lambda way: way[0])
    if plan.side < (_CHILDS_PENCIL if for_pupils else PENCIL):
        press.warnings.add(warning("small-sheet-squares", where_in(deck), side=round(plan.side, 1)))
    return plan, slots


def _guides(press: Press, options: SheetOptions, slots: Sequence[Slot], count: int) -> list[Item]:
    """Draw the cuts round the first `count` slots, and a caption if there is room."""
    trimmed = options.sheets_per_page > _UNTRIMMED
    area = box_round([slot.box for slot in slots])
    inside = area.inset(0.1)
    cuts = set()
    for box, _ in slots[:count]:
        for x in (round(box.x, 4), round(box.right, 4)):
            if trimmed or inside.x < x < inside.right:
                cuts.add(((x, inside.y), (x, inside.bottom)))
        for y in (round(box.y, 4), round(box.bottom, 4)):
            if trimmed or inside.y < y < inside.bottom:
                cuts.add(((inside.x, y), (inside.right, y)))
    items: list[Item] = [paths.line(*cut, press.ink.soft, 0.15, (1.6, 1.6)) for cut in sorted(cuts)]
    for slot in caption_slots(area.inset(1 if trimmed else 3), printable(options))[:1]:
        items.append(caption(press, slot, [press.say("part.sheet")], in_inches(options.paper)))
    return items
