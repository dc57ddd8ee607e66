"""The charts of the playtest report. Each fills a box."""

from math import ceil, floor, isfinite, log10
from typing import NamedTuple

from sc_print.drawing.piece import piece_within, side_within
from sc_print.drawing.press import Press
from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.model import Box, Item
from sc_print.shapes import Polyomino
from sc_print.simulate.figures import Estimate
from sc_print.simulate.outcome import Bars

AXIS = 8.0
"""Room for the numbers at the left of a chart."""
_SHAPES = 9.0
"""Room for the shapes under a chart."""
_DASH = (0.9, 0.9)


class Mark(NamedTuple):
    """One card in a chart. It is `flagged` if the advice names it."""

    shape: Polyomino
    fill: str
    value: Estimate
    flagged: bool


class Scale:
    """A chart's vertical axis, from `low` to `high` widened to round numbers."""

    def __init__(self, plot: Box, low: float, high: float) -> None:
        rough = max(high - low, 1e-3) / 4
        power = 10.0 ** floor(log10(rough))
        self.step = next(power * m for m in (1, 2, 5, 10) if power * m >= rough)
        self.first = floor(low / self.step)
        self.last = max(ceil(high / self.step), self.first + 1)
        self.plot = plot

    def y(self, value: float) -> float:
        """Return where a value lies on the page."""
        share = (value / self.step - self.first) / (self.last - self.first)
        return self.plot.bottom - self.plot.height * min(1, max(0, share))

    def gridlines(self, press: Press, percent: bool) -> list[Item]:
        """Draw a faint line and a number at each step."""
        items: list[Item] = []
        faint = mix(press.ink.faint, WHITE, 0.45)
        for tick in range(self.first, self.last + 1):
            value, y = tick * self.step, self.y(tick * self.step)
            number = Phrase("playtest.percent", n=100 * value) if percent else value
            text = press.say.format_field(number, "")
            type = press.type(6.5, colour=press.ink.soft)
            items.append(paths.line((self.plot.x, y), (self.plot.right, y), faint, 0.1))
            items.append(press.centred(text, self.plot.x - 1.2, y, type, "right"))
        return items


def score_chart(press: Press, box: Box, bars: Bars, compared: bool) -> list[Item]:
    """Draw the deck's scores as bars, and the other deck's as a line of dots."""
    plot = Box(box.x + AXIS, box.y + 1, box.width - AXIS, box.height - 5.5)
    scale = Scale(plot, 0, max(*bars.own, *bars.against))
    items = scale.gridlines(press, percent=True)
    columns = plot.split(len(bars.labels))
    for column, label, share in zip(columns, bars.labels, bars.own, strict=True):
        if share:
            items.append(bar(press, _bar_box(column.inset(column.width * 0.14, 0), scale.y(share))))
        items.append(press.centred(label, column.centre[0], plot.bottom + 2.6, press.type(6.5)))
    if compared:
        dots = [(c.centre[0], scale.y(s)) for c, s in zip(columns, bars.against, strict=True)]
        items.append(paths.polyline(dots, None, press.ink.dark, 0.25))
        items += [dot(press, place) for place in dots]
    return items


def bar(press: Press, box: Box) -> Item:
    """Draw one bar of the scores."""
    accent = press.ink.theme.accent
    return paths.rectangle(box, press.ink.fill(accent, 0.5), press.ink.line(accent), 0.15)


def dot(press: Press, place: paths.Point) -> Item:
    """Draw one of the other deck's scores."""
    return paths.circle(place, 0.7, WHITE, press.ink.dark, 0.3)


def dashes(press: Press, left: float, right: float, y: float) -> Item:
    """Draw the dashed line that marks a value to compare with."""
    return paths.line((left, y), (right, y), press.ink.dark, 0.25, _DASH)


def starter_chart(press: Press, box: Box, marks: list[Mark], average: float) -> list[Item]:
    """Draw a dot with its error bar for each starter, and the average as a line."""
    plot = _above_shapes(box)
    ends = [average - 0.5, average + 0.5, *(end for mark in marks for end in _ends(mark.value))]
    scale = Scale(plot, max(0, min(ends)), max(ends))
    items = [*scale.gridlines(press, False), dashes(press, plot.x, plot.right, scale.y(average))]
    for column, mark in zip(plot.split(len(marks)), marks, strict=True):
        x = column.centre[0]
        colour = press.ink.line(press.ink.theme.bad) if mark.flagged else press.ink.dark
        items += _error_bar(scale, x, mark.value, colour)
        items.append(paths.circle((x, scale.y(mark.value.mean)), 0.9, colour))
    return items + _shapes(press, plot, marks)


def piece_chart(press: Press, box: Box, marks: list[Mark], least: float | None) -> list[Item]:
    """Draw a bar with its error bar for each piece, and any other deck's `least` as a line."""
    plot = _above_shapes(box)
    scale = Scale(plot, 0, min(1, max(least or 0, *(_ends(mark.value)[1] for mark in marks))))
    items = scale.gridlines(press, percent=True)
    for column, mark in zip(plot.split(len(marks)), marks, strict=True):
        narrow = column.inset(max(column.width * 0.2, column.width / 2 - 4), 0)
        box_of_bar = _bar_box(narrow, scale.y(mark.value.mean))
        items.append(paths.rectangle(box_of_bar, mark.fill, press.ink.dark, 0.15))
        items += _error_bar(scale, column.centre[0], mark.value, press.ink.dark)
    if least is not None:
        items.append(dashes(press, plot.x, plot.right, scale.y(least)))
    return items + _shapes(press, plot, marks)


def _above_shapes(box: Box) -> Box:
    return Box(box.x + AXIS, box.y + 1, box.width - AXIS, box.height - 1 - _SHAPES)


def _bar_box(column: Box, top: float) -> Box:
    return Box(column.x, top, column.width, column.bottom - top)


def _ends(value: Estimate) -> tuple[float, float]:
    margin = 2 * value.standard_error if isfinite(value.standard_error) else 0
    return value.mean - margin, value.mean + margin


def _error_bar(scale: Scale, x: float, value: Estimate, colour: str) -> list[Item]:
    low, high = map(scale.y, _ends(value))
    caps = [((x - 0.6, y), (x + 0.6, y)) for y in (low, high)]
    return [paths.lines([((x, low), (x, high)), *caps], colour, 0.2)] if low > high else []


def _shapes(press: Press, plot: Box, marks: list[Mark]) -> list[Item]:
    """Draw each mark's shape under its column, and a "!" over those that are flagged."""
    row = Box(plot.x, plot.bottom + 1.2, plot.width, _SHAPES - 1.2)
    columns = [column.inset(0.5, 0) for column in row.split(len(marks))]
    sides = [side_within(m.shape, columns[0].width, row.height) for m in marks]
    side = min(1.8, sorted(sides)[len(sides) // 5])
    items: list[Item] = []
    for column, mark, most in zip(columns, marks, sides, strict=True):
        items.append(piece_within(press.ink, mark.shape, min(side, most), mark.fill, column))
        if mark.flagged:
            items += flag(press, (column.centre[0], plot.y + 0.2))
    return items


def flag(press: Press, place: paths.Point) -> list[Item]:
    """Draw the sign of a card that the advice names."""
    sign = press.centred("!", *place, press.type(6.5, "black", WHITE))
    return [paths.circle(place, 1.4, press.ink.line(press.ink.theme.bad)), sign]
