"""The pupils' names in a class key, each with a box for the mark."""

from collections.abc import Sequence
from typing import NamedTuple

from sc_print.page import paths
from sc_print.page.model import Box
from sc_print.page.text.typesetter import Fitted, leading
from sc_print.prints.worksheets.canvas import Canvas

WIDTH = 38
LINE = 3.7
"""The least height of a name of one line."""
_NAME_WIDTH, _MARK_WIDTH = 31, 6
_MOST_SPREAD = 1.5
_LEAST_ON_ONE_LINE, _MOST_LINES = 7.5, 4


class Entry(NamedTuple):
    """A name as it is set, and the least `height` that it needs."""

    name: Fitted
    height: float


def entry(canvas: Canvas, name: str) -> Entry:
    """A name that shrinks a little to stay on one line, and otherwise takes more."""
    type = canvas.type(_LEAST_ON_ONE_LINE)
    lines = canvas.press.setter.wrap(name, _NAME_WIDTH, type)
    if len(lines) == 1:
        fitted = canvas.press.fit(name, _NAME_WIDTH, LINE, canvas.type(9))
    elif len(lines) <= _MOST_LINES:
        fitted = Fitted(lines, type, False)
    else:
        fitted = canvas.press.fit(name, _NAME_WIDTH, _MOST_LINES * leading(type), type)
    return Entry(fitted, LINE + (len(fitted.lines) - 1) * leading(fitted.type))


def draw(canvas: Canvas, box: Box, entries: Sequence[Entry]) -> None:
    """Draw names under one another. Where `box` has room to spare, their boxes are larger."""
    spread = min(_MOST_SPREAD, box.height / sum(entry.height for entry in entries))
    top, line = box.y, LINE * spread
    for name, height in entries:
        for number, text in enumerate(name.lines):
            # In a list, names that are read from the right line up with the others.
            middle = top + line / 2 + number * leading(name.type)
            canvas.put(canvas.centred(text, box.x, middle, name.type, "left"))
        mark = Box(box.x + WIDTH - _MARK_WIDTH, top, _MARK_WIDTH, line).inset(0, 0.35)
        canvas.put(paths.rectangle(mark, None, canvas.ink.faint, 0.2, 0.6))
        top += height - LINE + line
