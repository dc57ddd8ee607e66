"""The label that carries a present's dedication."""

from sc_print.drawing.press import Press
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import PT, Box, Item
from sc_print.page.text.typesetter import SMALLEST


def dedication_label(
    press: Press, words: str, room: Box, size: float, least: float = SMALLEST
) -> tuple[list[Item], Box]:
    """Draw the label at the foot of `room`, in type of `least` to `size` points.

    Also return its box.
    """
    ink, pad = press.ink, 0.5 * size * PT
    inner = room.inset(1.4 * pad, pad)
    type = press.type(size, "semibold", ink.heading)
    fitted = press.fit(words, inner.width, inner.height, type, least=least)
    height = press.size_of(fitted)[1] + 2 * pad
    label = room._replace(y=room.bottom - height, height=height)
    plate = paths.rectangle(label, WHITE, ink.line(ink.theme.box.accent), 0.4, pad)
    return [plate, *press.set(fitted, label, "centre")], label
