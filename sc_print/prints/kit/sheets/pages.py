"""Pages of score sheets: blank, for a class, or as the pad that goes into the box."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from sc_print.deck.model import Deck
from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.press import Press
from sc_print.drawing.themed import deck_press
from sc_print.game.scoring import ways_to_score
from sc_print.messages import Message, OptionError, error, warning
from sc_print.options.look import LookOptions
from sc_print.options.printing import BuildOptions, SheetOptions
from sc_print.page import paths
from sc_print.page.layout.imposition import (
    Setup,
    Slot,
    best_layout,
    impose,
    mirrored,
    turns_sideways,
)
from sc_print.page.layout.scale import scaled
from sc_print.page.model import Box, Item, Page, box_round
from sc_print.prints.kit import margins
from sc_print.prints.kit.cards.card import Card, PlacedShape
from sc_print.prints.kit.margins import printable, shared_area
from sc_print.prints.kit.sheets.plan import (
    SheetPlan,
    plan_large_sheet,
    plan_pad_sheet,
    plan_sheet,
    uncounted,
)
from sc_print.prints.kit.sheets.score_sheet import ScoreSheet, Seat, cross_off_list
from sc_print.prints.kit.sheets.tally import tally
from sc_print.prints.paper import Paper

_PENCIL, _CHILDS_PENCIL = 6.0, 7.5
"""Squares smaller than this are hard to draw in, in mm."""
_SMALLEST_SHEET = 55.0
_SAMPLE = (197.0, 133.0)
_TICK = 2.2
"""The length of the marks that show where to fold a sheet of the pad."""
_UNTRIMMED = 2
"""Up to this many sheets share a page evenly with one cut. More are trimmed all round."""


def blank_sheet_pages(press: Press, deck: Deck, options: BuildOptions) -> list[Page]:
    """Make the pages of a build's score sheets, on both sides if the cards are."""
    plan, slots = _arrange(press, deck, options)
    paper = options.paper.width, options.paper.height
    backs = [mirrored(slot, paper, turns_sideways(paper, options.backs)) for slot in slots]
    sheet, guides = ScoreSheet(press, deck, plan).blank(), partial(_guides, press, options, slots)
    return _copies(sheet, options.score_sheets, options, slots, backs, guides)


def sheet_has_list(deck: Deck, options: BuildOptions) -> bool:
    """Tell whether a build's score sheets list the pieces to cross off."""
    arranged = _best_arrangement(deck, options)
    return bool(arranged and cross_off_list(deck, arranged[0]))


def pad_has_list(deck: Deck, folded: tuple[float, float]) -> bool:
    """Tell whether the sheets of a pad that folds to this size list the pieces to cross off."""
    return bool(cross_off_list(deck, plan_pad_sheet(deck, (2 * folded[0], folded[1]))))


def sheet_sample(deck: Deck, language: str) -> tuple[Page, list[Message]]:
    """Draw one blank sheet of about half A4 on a page of its own, and list the warnings."""
    press = deck_press(LookOptions(lang=language), deck)
    sheet = ScoreSheet(press, deck, plan_sheet(deck, _SAMPLE)).blank()
    return Page(*_SAMPLE, sheet.items), press.warnings.messages()


def pad_pages(
    press: Press, deck: Deck, options: BuildOptions, folded: tuple[float, float]
) -> list[Page]:
    """Make the pad: as many sheets to a page as fit, each of size `folded` once folded in two."""
    width, height = folded
    size, paper = (2 * width, height), (options.paper.width, options.paper.height)
    setup = Setup(
        paper, size, options.margin, backs=options.flip_edge or "none", offset=options.back_offset
    )
    layout = best_layout(setup)
    if layout is None:
        larger = margins.smallest_paper(options, lambda a: best_layout(Setup(a[2:], size)))
        problem = error("pad-needs-paper", paper=larger) if larger else error("pad-too-large")
        raise OptionError(problem)
    plan = plan_pad_sheet(deck, size)
    if plan.side < _PENCIL:
        press.warnings.add(warning("small-pad-squares", where_in(deck), side=round(plan.side, 1)))
    ticks = [((width, y), (width, y + _TICK)) for y in (0.3, height - 0.3 - _TICK)]
    fold = paths.lines(ticks, press.ink.faint, 0.2)._replace(dash=(0.6, 0.6))
    sheet = ScoreSheet(press, deck, plan).blank()
    sheet = sheet._replace(items=(*sheet.items, fold))
    (places,) = impose(["sheet"] * layout.columns * layout.rows, layout)
    fronts, backs = [place.front for place in places], [place.back for place in places]
    guides = partial(_pad_guides, press, options, fronts)
    return _copies(sheet, options.pad_sheets, options, fronts, backs, guides, folded=list(folded))


def _copies(
    sheet: Card,
    total: int,
    options: BuildOptions,
    fronts: Sequence[Slot],
    backs: Sequence[Slot],
    guides: Callable[[int], list[Item]],
    **described: object,
) -> list[Page]:
    """Fill pages with copies of a sheet. `guides` draws the cuts round so many of `fronts`."""

    def side(slots: Sequence[Slot], more: Sequence[Item] = ()) -> Page:
        items = [*(slot.place(sheet.items) for slot in slots), *more]
        contents = [{**sheet.on_page(slot), **described} for slot in slots]
        return Page(options.paper.width, options.paper.height, items, None, contents)

    def sides(count: int) -> list[Page]:
        front = side(fronts[:count], guides(count))
        return [front, side(backs[:count])] if options.flip_edge else [front]

    full, rest = divmod(total, len(fronts))
    return sides(len(fronts)) * full + (sides(rest) if rest else [])


def sheet_pages(
    press: Press, deck: Deck, options: SheetOptions, seats: Sequence[Seat]
) -> list[Page]:
    """Make a sheet for each pupil. Those in large print come last, with a page each."""
    usual, large = ([seat for seat in seats if seat.large_print == is_] for is_ in (False, True))
    pages = list(_shared_pages(press, deck, options, usual)) if usual else []
    pages += _large_pages(press, deck, options, large) if large else []
    return [pages[0]._replace(bookmark=press.say("part.sheet")), *pages[1:]]


def _large_pages(
    press: Press, deck: Deck, options: SheetOptions, seats: Sequence[Seat]
) -> Iterator[Page]:
    paper = Paper(options, large_print=True)
    plan = plan_large_sheet(deck, paper.whole.inset(1))
    maker, slot = ScoreSheet(press, deck, plan), Slot(Box(0, 0, paper.width, paper.height), 0)
    x, y, side = paper.millimetres([plan.grid.x, plan.grid.y, plan.side])
    grid = PlacedShape(deck.board.shape, x, y, side)
    for seat in seats:
        sheet = maker.for_pupil(seat)._replace(drawn=[grid])
        contents = [_pupils_json(sheet, seat, deck, slot)]
        yield Page(paper.width, paper.height, paper.printed(sheet.items), None, contents)
        if deck.scored:
            yield Page(
                paper.width, paper.height, paper.printed(_large_tally(press, deck, plan, seat))
            )


def _large_tally(press: Press, deck: Deck, plan: SheetPlan, seat: Seat) -> list[Item]:
    """Draw a pupil's name, and under it the tally, enlarged once more to fill the page."""
    ways, head, more = ways_to_score(deck), plan.title, 1.3
    height = min(plan.extras.bottom - head.bottom, 22 * (len(ways) + 1))
    room = Box(head.x / more, head.bottom / more, head.width / more, height / more)
    name = press.label(seat.name or deck_title(press, deck), head, press.type(16, "semibold"))
    return [*name, *scaled(tally(press, deck, ways, room, 1), more)]


def _shared_pages(
    press: Press, deck: Deck, options: SheetOptions, seats: Sequence[Seat]
) -> Iterator[Page]:
    plan, slots = _arrange(press, deck, options, for_pupils=True)
    maker = ScoreSheet(press, deck, plan)
    for first in range(0, len(seats), len(slots)):
        items: list[Item] = []
        contents: list[Mapping[str, object]] = []
        for seat, slot in zip(seats[first : first + len(slots)], slots, strict=False):
            sheet = maker.for_pupil(seat)
            items.append(slot.place(sheet.items))
            contents.append(_pupils_json(sheet, seat, deck, slot))
        items += _guides(press, options, slots, len(items))
        yield Page(options.paper.width, options.paper.height, items, None, contents)


def _pupils_json(sheet: Card, seat: Seat, deck: Deck, slot: Slot) -> dict[str, object]:
    """Describe a pupil's sheet for `--json`, with the starter's squares as they lie on the page."""
    last_row = deck.board.shape.height - 1
    starter = sorted([c, last_row - r] if slot.turn else [r, c] for r, c in seat.starter)
    return {**sheet.on_page(slot), "name": seat.name, "starter": starter}


def _arrange(
    press: Press, deck: Deck, options: SheetOptions, for_pupils: bool = False
) -> tuple[SheetPlan, list[Slot]]:
    """Divide a page into sheets, and warn if their squares are small."""
    if not (arranged := _best_arrangement(deck, options, for_pupils)):
        raise OptionError(error("no-room-for-sheets", n=options.sheets_per_page))
    if (side := arranged[0].side) < (_CHILDS_PENCIL if for_pupils else _PENCIL):
        press.warnings.add(warning("small-sheet-squares", where_in(deck), side=round(side, 1)))
    return arranged


def _best_arrangement(
    deck: Deck, options: SheetOptions, for_pupils: bool = False
) -> tuple[SheetPlan, list[Slot]] | None:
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
                plan = plan_sheet(deck, size, needs_extras=for_pupils)
                merit = plan.side * (0.93 if turn else 1)
                ways.append((merit, plan, [Slot(box, turn) for box in boxes]))
    best = max(ways, key=lambda way: way[0])[1:] if ways else None
    if best and best[0].rounds and best[0].side < (_CHILDS_PENCIL if for_pupils else _PENCIL):
        # Squares that can be drawn in matter more than boxes for the rounds.
        return _best_arrangement(uncounted(deck), options, for_pupils)
    return best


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
    for slot in margins.caption_slots(area.inset(1 if trimmed else 3), printable(options))[:1]:
        items.append(margins.caption(press, slot, [press.say("part.sheet")], options))
    return items


def _pad_guides(press: Press, options: BuildOptions, slots: list[Slot], count: int) -> list[Item]:
    """Draw trim marks round the first `count` slots, and a caption if there is room."""
    boxes, area = [slot.box for slot in slots[:count]], printable(options)
    used = box_round(boxes)
    centred = used._replace(width=options.paper.width - 2 * used.x)
    captions = margins.caption_slots(centred, area)[:1]
    texts = [press.say("pad.caption"), press.say("part.pad")]
    items = margins.cut_guides(press, boxes, margins.clear_of(captions, area))
    return items + [margins.caption(press, slot, texts, options) for slot in captions]
