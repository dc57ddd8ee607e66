"""What a page carries beside its cards: cut guides, a caption and a ruler."""

from collections.abc import Sequence

from sc_print.drawing.press import Press
from sc_print.page import paths
from sc_print.page.layout.imposition import Slot
from sc_print.page.model import Box, Item, Path, box_round

_LINE = 0.15
_ARM = 1.6
_MARK_GAP, _MARK = 2.2, 5.0
_STRIP = 2.9
"""The height of the caption and the ruler."""


def cut_guides(press: Press, boxes: Sequence[Box], limit: Box) -> Path:
    """A cross at every corner, which outlasts earlier cuts, and marks outside the block."""
    corners = {
        (round(x, 4), round(y, 4))
        for box in boxes
        for x in (box.x, box.right)
        for y in (box.y, box.bottom)
    }
    strokes = []
    for x, y in sorted(corners):
        strokes += [Box(x - _ARM, y, 2 * _ARM, 0), Box(x, y - _ARM, 0, 2 * _ARM)]
    block = box_round(boxes).inset(-_MARK_GAP)
    for x in sorted({x for x, _ in corners}):
        strokes += [Box(x, block.y - _MARK, 0, _MARK), Box(x, block.bottom, 0, _MARK)]
    for y in sorted({y for _, y in corners}):
        strokes += [Box(block.x - _MARK, y, _MARK, 0), Box(block.right, y, _MARK, 0)]
    inside = limit.inset(_LINE / 2)
    kept = [part for stroke in strokes if max((part := stroke.within(inside))[2:]) > 0.3]
    return paths.lines((((s.x, s.y), (s.right, s.bottom)) for s in kept), press.ink.soft, _LINE)


def caption_slot(used: Box, printable: Box) -> Slot | None:
    """A strip along an edge of the page, clear of what is printed, if there is room."""
    page = printable.inset(0.2)
    if page.bottom - used.bottom >= _STRIP + _MARK_GAP + 1:
        return Slot(Box(used.x, page.bottom - _STRIP, used.width, _STRIP))
    if page.right - used.right >= _STRIP + _MARK_GAP + 1:
        return Slot(Box(page.right - _STRIP, used.y, _STRIP, used.height), 270)
    return None


def caption(press: Press, slot: Slot, texts: Sequence[str], inches: bool) -> Item:
    """The first of `texts` that fits the slot, and a ruler to check the scale."""
    type = press.type(6.5, "semibold", press.ink.soft)
    length = max(slot.box[2:]) - 2
    ticks, step, words = (8, 6.35, "ruler.inches") if inches else (10, 5.0, "ruler.mm")
    ruler, label = ticks * step, press.say(words)
    middle = _STRIP / 2
    items: list[Item] = []
    if (free := length - ruler - 2 - press.setter.width(label, type)) > 0:
        left, major = length - ruler, 4 if inches else 2
        strokes = [((left, _STRIP - 0.4), (length, _STRIP - 0.4))]
        for tick in range(ticks + 1):
            x = left + tick * step
            strokes.append(((x, 1.5 if tick % major else 0.4), (x, _STRIP - 0.4)))
        items.append(paths.lines(strokes, press.ink.soft, _LINE))
        items.append(press.centred(label, left - 2, middle, type, "right"))
        length = free - 4
    for text in texts:
        if press.setter.width(text, type) <= length - 2:
            items.append(press.centred(text, 2, middle, type, "left"))
            break
    return slot.place(items)
