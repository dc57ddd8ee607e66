"""Places for a pupil's answer, at the bottom of a card. The key has them filled in."""

from collections.abc import Sequence
from typing import NamedTuple

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.model import Box
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.canvas import Canvas

_TICK_BOX = 5.5
_BOX_HEIGHT = 8.7
_WIDEST = 38
_UNIT_WIDTH = 11


class Blank(NamedTuple):
    """A box to write in, under its `label`."""

    label: Phrase | str
    answer: int | str
    unit: Phrase | str | None = None


def choice(canvas: Canvas, room: Box, words: Sequence[Phrase], right: int) -> Box:
    """A row of boxes to tick, of which the key ticks the `right` one. Gives the room above it."""
    rest, row = parts.above(room, 7)
    type = canvas.type(12, "semibold")
    widths = [_TICK_BOX + 2 + canvas.width(word, type) for word in words]
    gap = min(9, (row.width - sum(widths)) / len(words))
    x, y = row.centre
    x -= (sum(widths) + gap * (len(words) - 1)) / 2
    for index, (word, width) in enumerate(zip(words, widths, strict=True)):
        square = Box(x, y - _TICK_BOX / 2, _TICK_BOX, _TICK_BOX)
        canvas.put(paths.rectangle(square, None, canvas.ink.dark, 0.35, 1))
        canvas.put(canvas.centred(word, square.right + 2, y, type, "left"))
        if index == right:
            canvas.answer(parts.tick(square.centre, 2.1, canvas.red))
        x += width + gap
    return rest


def blanks(canvas: Canvas, room: Box, wanted: Sequence[Blank]) -> Box:
    """A row of boxes to write in, 13.5 high or more in large print. Gives the room above it."""
    row = room.inset(max(0, room.width - _WIDEST * len(wanted)) / 2, 0)
    width = row.split(len(wanted), 1, 2)[0].width
    label_type, unit_type = canvas.type(10, "semibold"), canvas.type(9, colour=canvas.ink.soft)
    over, under = 4.8, 0.0
    if canvas.large_print:
        # Large type cannot shrink, and a unit has no room inside the box.
        over = max(canvas.height(blank.label, width, label_type) for blank in wanted) + 0.5
        under = max(canvas.height(blank.unit or "", width, unit_type) for blank in wanted)
    rest, row = parts.above(row, over + _BOX_HEIGHT + under)
    for part, blank in zip(row.split(len(wanted), 1, 2), wanted, strict=True):
        box = Box(part.x, part.y + over, width, _BOX_HEIGHT)
        canvas.put(
            *canvas.label(blank.label, part._replace(height=over - 0.8), label_type, "centre")
        )
        canvas.put(paths.rectangle(box, None, canvas.ink.soft, 0.3, 1.5))
        if blank.unit and canvas.large_print:
            below = Box(box.x, box.bottom + 0.4, width, under)
            canvas.put(*canvas.label(blank.unit, below, unit_type, "centre"))
        elif blank.unit:
            taken = min(_UNIT_WIDTH, canvas.width(blank.unit, unit_type) + 0.2)
            box, inside = parts.beside(box, width - taken - 1.3)
            canvas.put(*canvas.label(blank.unit, inside._replace(width=taken), unit_type, "right"))
        written = canvas.type(17, "black", canvas.red)
        canvas.answer(*canvas.label(str(blank.answer), box.inset(0.8), written, "centre"))
    return room._replace(height=rest.height)
