"""The pad: score sheets of one size, which fit the box when they are folded once."""

from collections.abc import Sequence

from sc_print.deck.model import Deck
from sc_print.drawing.names import where_in
from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error, warning
from sc_print.options.printing import BuildOptions, in_inches
from sc_print.page import paths
from sc_print.page.layout.imposition import Setup, Slot, best_layout, impose
from sc_print.page.model import Box, Item, Page, box_round
from sc_print.prints.kit.boxed.sizes import folded_size
from sc_print.prints.kit.margins import caption, caption_slots, clear_of, cut_guides, smallest_paper
from sc_print.prints.kit.sheets.pages import PENCIL
from sc_print.prints.kit.sheets.plan import plan_pad_sheet
from sc_print.prints.kit.sheets.score_sheet import ScoreSheet

_TICK = 2.2


def pad_pages(press: Press, deck: Deck, options: BuildOptions) -> list[Page]:
    """Put as many sheets on a page as fit, with trim marks; on both sides if the cards are."""
    width, height = folded_size(options)
    size, paper = (2 * width, height), (options.paper.width, options.paper.height)
    setup = Setup(
        paper, size, options.margin, backs=options.flip_edge or "none", offset=options.back_offset
    )
    layout = best_layout(setup)
    if layout is None:
        larger = smallest_paper(options, lambda a: best_layout(Setup((a.width, a.height), size)))
        raise OptionError(
            error("pad-needs-paper", paper=larger) if larger else error("pad-too-large")
        )
    plan = plan_pad_sheet(deck.board.shape, size)
    if plan.side < PENCIL:
        press.warnings.add(warning("small-pad-squares", where_in(deck), side=round(plan.side, 1)))
    sheet = ScoreSheet(press, deck, plan).blank()
    ticks = [((width, y), (width, y + _TICK)) for y in (0.3, height - 0.3 - _TICK)]
    items = (*sheet.items, paths.lines(ticks, press.ink.faint, 0.2)._replace(dash=(0.6, 0.6)))

    def side(slots: Sequence[Slot], guides: Sequence[Item]) -> Page:
        contents = [{**sheet.on_page(slot), "folded": [width, height]} for slot in slots]
        return Page(*paper, [*(slot.place(items) for slot in slots), *guides], None, contents)

    def sides(count: int) -> list[Page]:
        (places,) = impose(["sheet"] * count, layout)
        front = side(
            [p.front for p in places], _guides(press, options, setup, [p.front.box for p in places])
        )
        return [front, side([p.back for p in places], [])] if options.flip_edge else [front]

    per_page = layout.columns * layout.rows
    full, rest = divmod(options.pad_sheets, per_page)
    first, *others = sides(per_page) * full + (sides(rest) if rest else [])
    return [first._replace(bookmark=press.say("part.pad")), *others]


def _guides(press: Press, options: BuildOptions, setup: Setup, boxes: Sequence[Box]) -> list[Item]:
    used = box_round(boxes)
    used = used._replace(width=setup.paper[0] - 2 * used.x)
    slots = caption_slots(used, setup.printable)[:1]
    texts = [press.say("pad.caption"), press.say("part.pad")]
    return [
        *cut_guides(press, boxes, clear_of(slots, setup.printable)),
        *(caption(press, slot, texts, in_inches(options.paper)) for slot in slots),
    ]
