"""The printable part of a page, and what stands round its edge: cut guides, captions, a ruler."""

from collections.abc import Callable, Sequence

from sc_print.drawing.press import Press
from sc_print.options.printing import PAPERS, PageOptions, in_inches
from sc_print.options.values import Size
from sc_print.page import paths
from sc_print.page.colour import WHITE, lightness
from sc_print.page.layout.imposition import Slot
from sc_print.page.model import Box, Group, Item, box_round
from sc_print.page.text.typesetter import SMALLEST, Type

_LINE = 0.15
_ARM, _FAINT_LINE = 1.2, 0.1
"""A corner's cross stays on the cut cards, so it is as small and faint as can be cut along."""
_MARK_GAP, _MARK = 2.2, 5.0
_STRIP = 2.9
"""The height of a caption."""


def printable(options: PageOptions) -> Box:
    """Return the part of the page that is inside the printer's margin."""
    return Box(0, 0, options.paper.width, options.paper.height).inset(options.margin)


def shared_area(options: PageOptions) -> Box:
    """Return the part of a page to fill. It is the same size on A4 and on Letter."""
    area = printable(options)
    if (options.paper.width, options.paper.height) not in (PAPERS["a4"], PAPERS["letter"]):
        return area
    (width, _), (_, height) = PAPERS["a4"], PAPERS["letter"]
    return area.inset((options.paper.width - width) / 2, (options.paper.height - height) / 2)


def smallest_paper(options: PageOptions, fits: Callable[[Box], object]) -> str | None:
    """Name the smallest paper whose printable area `fits`. Inch users get inch sizes first."""
    papers = sorted(
        (Size(name, *sides) for name, sides in PAPERS.items()),
        key=lambda p: (in_inches(p) != in_inches(options.paper), p.width * p.height),
    )
    areas = {p.name: Box(0, 0, p.width, p.height).inset(options.margin) for p in papers}
    return next((name for name, area in areas.items() if fits(area)), None)


def cut_guides(
    press: Press, boxes: Sequence[Box], limit: Box, on_art: str | None = None
) -> list[Item]:
    """Draw a cross at every corner, which outlasts earlier cuts, and marks outside the block.

    `on_art` is the colour for crosses on coloured fronts. They then get an edge of the opposite
    lightness, so that they show on a picture too.
    """
    corners = sorted(
        {(round(x, 4), round(y, 4)) for b in boxes for x in (b.x, b.right) for y in (b.y, b.bottom)}
    )
    crosses, marks = [], []
    for x, y in corners:
        crosses += [Box(x - _ARM, y, 2 * _ARM, 0), Box(x, y - _ARM, 0, 2 * _ARM)]
    block = box_round(boxes).inset(-_MARK_GAP)
    for x in sorted({x for x, _ in corners}):
        marks += [Box(x, block.y - _MARK, 0, _MARK), Box(x, block.bottom, 0, _MARK)]
    for y in sorted({y for _, y in corners}):
        marks += [Box(block.x - _MARK, y, _MARK, 0), Box(block.right, y, _MARK, 0)]

    def drawn(strokes: Sequence[Box], colour: str, width: float) -> Item:
        parts = (stroke.within(limit.inset(width / 2)) for stroke in strokes)
        ends = [((s.x, s.y), (s.right, s.bottom)) for s in parts if max(s.width, s.height) > 0.3]
        return paths.lines(ends, colour, width)

    if on_art is None:
        return [drawn(crosses, press.ink.faint, _FAINT_LINE), drawn(marks, press.ink.soft, _LINE)]
    core, edge = (WHITE, press.ink.dark) if lightness(on_art) > 0.4 else (press.ink.dark, WHITE)
    outside = drawn(marks, press.ink.dark, _LINE)
    return [outside, drawn(crosses, edge, 0.33), drawn(crosses, core, _LINE)]


def waste_strip(press: Press, strip: Box) -> list[Item]:
    """Mark the strip between two kinds of card as waste, so that it gets a cut on each side."""
    x, y = strip.centre
    words, type = press.say("page.waste"), press.type(SMALLEST, "semibold", press.ink.soft)
    half = press.setter.width(words, type) / 2 + 1.5
    if 2 * half + 12 > strip.width:
        half = -1
    steps = range(int(strip.width / 1.6))
    starts = [start for n in steps if abs((start := strip.x + 1.6 * n) + 0.8 - x) > half + 0.8]
    hatching = [((start, y + 0.8), (start + 1.6, y - 0.8)) for start in starts]
    return [
        paths.rectangle(strip.inset(0, strip.height / 2 - 1), WHITE),
        paths.lines(hatching, press.ink.soft, _LINE),
        *([press.centred(words, x, y + 0.1, type)] if half > 0 else []),
    ]


def caption_slots(used: Box, area: Box, tight: bool = False) -> list[Slot]:
    """Find the strips along the page's edges that are free for a caption, best first.

    A `tight` strip leaves room for the crosses at the corners, but for no marks beyond them.
    """
    page, room = area.inset(0.2), _STRIP + (_ARM + 0.3 if tight else _MARK_GAP + 1)
    bottom = Slot(Box(used.x, page.bottom - _STRIP, used.width, _STRIP))
    # Beside a part-filled page, the strips are as long as beside a full one.
    length = max(used.height, page.height - 2 * (used.y - page.y))
    right = Slot(Box(page.right - _STRIP, used.y, _STRIP, length), 270)
    free = {
        bottom: page.bottom - used.bottom,
        Slot(bottom.box._replace(y=page.y)): used.y - page.y,
        right: page.right - used.right,
        Slot(right.box._replace(x=page.x), 270): used.x - page.x,
    }
    return [slot for slot, distance in free.items() if distance >= room]


def clear_of(captions: Sequence[Slot], box: Box) -> Box:
    """Return the part of `box` that these captions leave free."""
    middle_x, middle_y = box.centre
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    for slot in captions:
        taken = slot.box.inset(-0.5)
        if slot.turn and taken.x < middle_x:
            left = max(left, taken.right)
        elif slot.turn:
            right = min(right, taken.x)
        elif taken.y < middle_y:
            top = max(top, taken.bottom)
        else:
            bottom = min(bottom, taken.y)
    return Box(left, top, right - left, bottom - top)


def ruler(press: Press, inches: bool, type: Type) -> tuple[list[Item], float]:
    """Draw a ruler to check the scale, from x = 0 and centred on y = 0. Also return its width."""
    ticks, step, major = (8, 6.35, 4) if inches else (10, 5.0, 2)
    label = press.say("ruler.inches" if inches else "ruler.mm")
    left = press.setter.width(label, type) + 2
    right, foot = left + ticks * step, _STRIP / 2 - 0.4
    strokes = [((left, foot), (right, foot))]
    for tick in range(ticks + 1):
        x = left + tick * step
        strokes.append(((x, 0.05 if tick % major else -foot), (x, foot)))
    items = [paths.lines(strokes, press.ink.soft, _LINE), press.centred(label, 0, 0, type, "left")]
    return items, right + _LINE


def caption(press: Press, slot: Slot, texts: Sequence[str], options: PageOptions) -> Item:
    """Set the first of `texts` that fits the slot, and a ruler if there is room for it."""
    type = press.type(6.5, "semibold", press.ink.soft)
    length, (ticks, width) = slot.upright.width - 2, ruler(press, in_inches(options.paper), type)
    items: list[Item] = []
    if width < length:
        items.append(Group(ticks, length - width, _STRIP / 2))
        length -= width + 4
    fitting = (text for text in texts if press.setter.width(text, type) <= length - 2)
    if text := next(fitting, None):
        items.append(press.centred(text, 2, _STRIP / 2, type, "left"))
    return slot.place(items)


def small_print(press: Press, slot: Slot, texts: Sequence[str]) -> Item:
    """Set the first of `texts` that fits the slot whole, if one does."""
    type = press.type(6.5, colour=press.ink.soft)
    for text in texts:
        for smaller in (type, type._replace(size=SMALLEST)):
            if press.setter.width(text, smaller) <= slot.upright.width - 2:
                return slot.place([press.centred(text, 2, _STRIP / 2, smaller, "left")])
    return Group(())
