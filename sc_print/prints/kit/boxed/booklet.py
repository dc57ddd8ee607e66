"""Eight pages on one side of one sheet, which a slit and some folds make into a booklet.

5  4  3  2    (upside down)
   ----       (the slit)
6  7  8  1
"""

from collections.abc import Sequence

from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error
from sc_print.options.printing import BuildOptions, in_inches
from sc_print.page import paths
from sc_print.page.layout.imposition import Slot
from sc_print.page.model import Box, Item, Page
from sc_print.prints.kit.boxed.instructions import (
    CUT_WIDTH,
    Instructions,
    fold_lines,
    lay_out,
    step_picture,
)
from sc_print.prints.kit.boxed.sizes import folded_size
from sc_print.prints.kit.margins import printable, shared_area, smallest_paper

PAGES = 8
_READING_ORDER = (5, 4, 3, 2, 6, 7, 8, 1)
"""The page at each place of the sheet, row by row."""
_INSTRUCTIONS = 21.0
"""The height kept below the booklet for how to fold it."""
_SMALLEST_PAGE = (42, 55)
_STEPS = ("crease", "slit", "push", "close")


def page_size(options: BuildOptions) -> tuple[float, float]:
    """Return the size of a booklet's page: as large as both the box and the paper allow."""
    most = folded_size(options)

    def size_within(area: Box) -> tuple[float, float] | None:
        short, long = sorted((area.width, area.height))
        width = min(most[0], int((long - 1) / 4))
        height = min(most[1], int((short - _INSTRUCTIONS) / 2))
        return (
            (width, height) if width >= _SMALLEST_PAGE[0] and height >= _SMALLEST_PAGE[1] else None
        )

    if size := size_within(shared_area(options)):
        return size
    paper = smallest_paper(options, size_within) or "a3"
    raise OptionError(error("leaflet-needs-paper", paper=paper))


def booklet_sheet(
    press: Press, options: BuildOptions, pages: Sequence[Sequence[Item]], heading: str
) -> Page:
    """Make the sheet for these eight pages, each drawn upright from its own corner."""
    width, height = page_size(options)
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
    steps = [(press.say(f"leaflet.step.{step}"), step_picture(press.ink, step)) for step in _STEPS]
    inches = in_inches(options.paper)
    summary = press.say("leaflet.summary")
    instructions = Instructions(heading, summary, ("cut", "fold"), steps, inches)
    items += lay_out(press, instructions, [below]) or []
    item = {
        "kind": "leaflet",
        "folded": [width, height],
        "box": [round(length, 3) for length in sheet.onto_page(block)],
        "turn": sheet.turn,
    }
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
