"""The report's table, sample grid and charts, each with its heading. Each fills a box."""

from collections.abc import Sequence
from math import ceil, floor, isfinite, log10
from typing import NamedTuple

from sc_print.deck.model import Piece
from sc_print.drawing.grid import NUMBERED_SIDE, GridPiece, finished_grid
from sc_print.drawing.piece import (
    corner_within,
    piece_fill,
    piece_within,
    side_within,
    starter_fill,
)
from sc_print.drawing.press import Press
from sc_print.drawing.scoring import draw_signs
from sc_print.locale import Phrase, with_minus
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.layout.shrink import shrink_to_fit
from sc_print.page.model import Box, Group, Item
from sc_print.page.text.typesetter import Type
from sc_print.shapes import Polyomino
from sc_print.simulate.advice.findings import PICKED, STARTER
from sc_print.simulate.figures import Estimate
from sc_print.simulate.kinds import card_of
from sc_print.simulate.outcome import Bars, Playtest, in_a_sentence

_HEADING = 7.0
_LINE = 4.7
_COLUMN = 25.0
_NOTE = 6.0
_LONGEST_NAME = 16
_AXIS = 8.0
"""Room for the numbers at the left of a chart."""
_SHAPES = 9.0
"""Room for the shapes under a chart."""
_DASH = (0.9, 0.9)

_Legend = list[tuple[str, list[Item]]]
"""Each entry's text, and its sign drawn round the origin."""


class _Mark(NamedTuple):
    """One card in a chart. It is `flagged` if the advice names it."""

    shape: Polyomino
    fill: str
    value: Estimate
    flagged: bool


class Sections:
    """Draws the sections of one playtest's report."""

    def __init__(self, press: Press, test: Playtest) -> None:
        self._press, self._test = press, test
        self.figures_height = _table_height(len(test.rows()) + 1)
        self.sources_height = _table_height(len(test.source_rows()))
        name, half = press.say.text(test.against_title), _LONGEST_NAME // 2
        # Two versions of a deck often differ in the end of their names.
        short = f"{name[: half - 3]}…{name[-half - 2 :]}"
        self._against = name if len(name) <= _LONGEST_NAME else short

    def figures(self, box: Box) -> list[Item]:
        """Draw the table of the main figures."""
        press = self._press
        items, box = self._heading("report.figures", box, [])
        own, soft = press.type(8.5, "semibold"), press.type(8.5, colour=press.ink.soft)
        rows = [("", Phrase("report.own"), self._against), *self._test.rows()]
        items += self._table(rows, [own, soft] if self._test.compared else [own], box)
        return items + self._note(press.say("playtest.margins"), box)

    def sources(self, box: Box) -> list[Item]:
        """Draw the table of the ways to score."""
        press = self._press
        items, box = self._heading("report.sources", box, [])
        plain, soft = press.type(8.5), press.type(8.5, colour=press.ink.soft)
        types = [plain, press.type(8.5, "semibold"), *[soft] * self._test.compared, plain, plain]
        items += self._table(self._test.source_rows(self._against), types, box)
        return items + self._note(press.say("playtest.source.note"), box)

    def _table(self, rows: Sequence[Sequence[object]], types: list[Type], box: Box) -> list[Item]:
        """Draw ruled rows, each a label and then a value in each of the `types`."""
        press, items = self._press, list[Item]()
        width = min(_COLUMN, box.width / (len(types) + 1.5))
        for number, row in enumerate(rows):
            label, *values = (with_minus(press.say.text(cell)) for cell in row)
            line = Box(box.x, box.y + _LINE * number - 2, box.width - width * len(types), _LINE)
            items += press.label(label, line, press.type(8.5))
            for column, (value, type) in enumerate(zip(values, types, strict=False)):
                cell = Box(line.right + width * column + 1, line.y, width - 1, _LINE)
                items += press.label(value, cell, type, "right")
            colour = press.ink.faint if number else press.ink.dark
            items.append(paths.line((box.x, line.bottom), (box.right, line.bottom), colour, 0.12))
        return items

    def sample(self, box: Box) -> list[Item]:
        """Draw a finished grid, with the pieces numbered where there is room."""
        press, sample, board = self._press, self._test.sample, self._test.deck.board.shape
        items, box = self._heading("report.sample", box, [])
        room = Box(box.x + 0.3, box.y - 1, box.width - 0.6, box.height - _NOTE + 0.5)
        side = min(12, side_within(board, room.width, room.height))
        deck, pieces = self._test.deck.whole, []
        # Numbers and signs would lie on each other.
        numbered = side >= NUMBERED_SIDE and not deck.board.squares
        for n, squares in enumerate(sample.pieces, 1):
            piece = card_of(Polyomino(squares), deck.pieces, deck.rules)
            # Tints vary, so that neighbours stay apart. A deck's own colour may be too dark for
            # the number.
            pale = piece.colour or deck.board.squares
            tint = (0.45 + 0.12 * (n % 3)) if pale else (0.1 + 0.22 * (n % 3))
            pieces.append(GridPiece(squares, piece_fill(press.ink, piece, tint), str(n) * numbered))
        if sample.start:
            starter = card_of(Polyomino(sample.start), deck.starters, deck.rules)
            pieces.insert(0, GridPiece(sample.start, starter_fill(press.ink, starter)))
        signs = draw_signs(press, deck, side)
        signed = {square for kind in deck.board.squares if kind.sign for square in kind.cells}
        dots = [square for square in sample.empty if square not in signed]
        grid = finished_grid(press, board, side, pieces, empty=dots, signs=signs)
        items.append(Group(grid, *corner_within(board, side, room)))
        note = press.say("report.sample-note", n=len(sample.empty))
        if sample.points is not None:
            note += " " + with_minus(press.say("report.sample-note-points", n=sample.points))
        if numbered:
            note += " " + press.say("report.sample-numbers")
        return items + self._note(note, box)

    def scores(self, box: Box) -> list[Item]:
        """Draw the histogram of scores."""
        press, test = self._press, self._test
        legend = [(press.say("report.own"), [_bar(press, Box(-2, -1, 4, 2))])]
        if test.compared:
            legend.append((self._against, [_dot(press, (0, 0))]))
        items, box = self._heading(test.figures.key("report.scores"), box, legend)

        def labels_fit(most: float) -> bool:
            labels = test.score_bars(int(most)).labels
            widest = max(press.setter.width(label, press.type(8)) for label in labels)
            return len(labels) * (widest + 1) <= box.width - _AXIS

        most = shrink_to_fit(range(int(box.width / 5), 1, -1), labels_fit) or 2
        return items + score_chart(press, box, test.score_bars(int(most)), test.compared)

    def starters(self, box: Box) -> list[Item]:
        """Chart the score after each starter."""
        press, figures, named = self._press, self._test.figures, self._named(STARTER)
        marks = [
            _Mark(piece.shape, starter_fill(press.ink, piece), score, piece in named)
            for piece, score, _ in figures.ranked_starters(14)
        ]
        key = "report.starters" if len(marks) == len(figures.starters) else "report.starters-some"
        legend = self._legend(press.say("report.average"), marks)
        items, box = self._heading(figures.key(key), box, legend)
        return items + _starter_chart(press, box, marks, figures.score.mean)

    def pieces(self, box: Box) -> list[Item]:
        """Chart how often each piece is picked."""
        press, test, named = self._press, self._test, self._named(PICKED)
        marks = [
            _Mark(piece.shape, piece_fill(press.ink, piece), picked, piece in named)
            for piece, picked in test.figures.least_picked(int(box.width / 5.2))
        ]
        others = test.against.least_picked(1) if test.compared else []
        least = others[0].picked.mean if others else None
        other = in_a_sentence(test.against_deck, self._against)
        line = press.say("report.against-least", deck=other) if others else None
        key = "report.pieces" if len(marks) == len(test.figures.pieces) else "report.pieces-some"
        items, box = self._heading(key, box, self._legend(line, marks))
        return items + _piece_chart(press, box, marks, least)

    def _named(self, about: str) -> set[Piece]:
        found = (finding for finding in self._test.findings if finding.about == about)
        return {piece for finding in found for piece in finding.pieces}

    def _legend(self, line: str | None, marks: list[_Mark]) -> _Legend:
        legend = [(line, [_dashes(self._press, -2, 2.5, 0)])] if line else []
        if any(mark.flagged for mark in marks):
            legend.append((self._press.say("report.flagged"), _flag(self._press, (0, 0))))
        return legend

    def _heading(self, key: str, box: Box, legend: _Legend) -> tuple[list[Item], Box]:
        """Set a heading with any legend on a line under it. Also return the rest of the box."""
        press = self._press
        line = Box(box.x, box.y - 0.3, box.width, 5.2)
        items = press.label(press.say(key), line, press.type(10, "black"))
        x, y, type = box.x, box.y + _HEADING, press.type(7, colour=press.ink.soft)
        for text, sign in legend:
            items += [Group(sign, x + 2.2, y), press.centred(text, x + 5.6, y, type, "left")]
            x += press.setter.width(text, type) + 12
        top = _HEADING + (3 if legend else 0)
        return items, Box(box.x, box.y + top, box.width, box.height - top)

    def _note(self, text: str, box: Box) -> list[Item]:
        type = self._press.type(7, colour=self._press.ink.soft)
        return self._press.label(text, Box(box.x, box.bottom - _NOTE, box.width, _NOTE), type)


def _table_height(rows: int) -> float:
    return _HEADING + _LINE * rows + _NOTE - 2


class _Scale:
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
            text = with_minus(press.say.text(number))
            type = press.type(6.5, colour=press.ink.soft)
            items.append(paths.line((self.plot.x, y), (self.plot.right, y), faint, 0.1))
            items.append(press.centred(text, self.plot.x - 1.2, y, type, "right"))
        return items


def score_chart(press: Press, box: Box, bars: Bars, compared: bool) -> list[Item]:
    """Draw the deck's scores as bars, and the other deck's as a line of dots."""
    plot = Box(box.x + _AXIS, box.y + 1, box.width - _AXIS, box.height - 5.5)
    scale = _Scale(plot, 0, max(*bars.own, *bars.against))
    items = scale.gridlines(press, percent=True)
    columns = plot.split(len(bars.labels))
    for column, label, share in zip(columns, bars.labels, bars.own, strict=True):
        narrow, under = column.inset(column.width * 0.14, 0), (column.centre[0], plot.bottom + 2.6)
        if share:
            items.append(_bar(press, _bar_box(narrow, scale.y(share))))
        items.append(press.centred(with_minus(label), *under, press.type(6.5)))
    if compared:
        dots = [(c.centre[0], scale.y(s)) for c, s in zip(columns, bars.against, strict=True)]
        items.append(paths.polyline(dots, None, press.ink.dark, 0.25))
        items += [_dot(press, place) for place in dots]
    return items


def _bar(press: Press, box: Box) -> Item:
    """Draw one bar of the scores."""
    accent = press.ink.theme.accent
    return paths.rectangle(box, press.ink.fill(accent, 0.5), press.ink.line(accent), 0.15)


def _dot(press: Press, place: paths.Point) -> Item:
    """Draw one of the other deck's scores."""
    return paths.circle(place, 0.7, WHITE, press.ink.dark, 0.3)


def _dashes(press: Press, left: float, right: float, y: float) -> Item:
    """Draw the dashed line that marks a value to compare with."""
    return paths.line((left, y), (right, y), press.ink.dark, 0.25, _DASH)


def _starter_chart(press: Press, box: Box, marks: list[_Mark], average: float) -> list[Item]:
    """Draw a dot with its error bar for each starter, and the average as a line."""
    plot = _above_shapes(box)
    ends = [average - 0.5, average + 0.5, *(end for mark in marks for end in _ends(mark.value))]
    above_zero = all(mark.value.mean >= 0 for mark in marks)
    scale = _Scale(plot, max(0, min(ends)) if above_zero else min(ends), max(ends))
    items = [*scale.gridlines(press, False), _dashes(press, plot.x, plot.right, scale.y(average))]
    for column, mark in zip(plot.split(len(marks)), marks, strict=True):
        x = column.centre[0]
        colour = press.ink.line(press.ink.theme.bad) if mark.flagged else press.ink.dark
        items += _error_bar(scale, x, mark.value, colour)
        items.append(paths.circle((x, scale.y(mark.value.mean)), 0.9, colour))
    return items + _shapes(press, plot, marks)


def _piece_chart(press: Press, box: Box, marks: list[_Mark], least: float | None) -> list[Item]:
    """Draw a bar with its error bar for each piece, and any other deck's `least` as a line."""
    plot = _above_shapes(box)
    scale = _Scale(plot, 0, min(1, max(least or 0, *(_ends(mark.value)[1] for mark in marks))))
    items = scale.gridlines(press, percent=True)
    for column, mark in zip(plot.split(len(marks)), marks, strict=True):
        narrow = column.inset(max(column.width * 0.2, column.width / 2 - 4), 0)
        box_of_bar = _bar_box(narrow, scale.y(mark.value.mean))
        items.append(paths.rectangle(box_of_bar, mark.fill, press.ink.dark, 0.15))
        items += _error_bar(scale, column.centre[0], mark.value, press.ink.dark)
    if least is not None:
        items.append(_dashes(press, plot.x, plot.right, scale.y(least)))
    return items + _shapes(press, plot, marks)


def _above_shapes(box: Box) -> Box:
    return Box(box.x + _AXIS, box.y + 1, box.width - _AXIS, box.height - 1 - _SHAPES)


def _bar_box(column: Box, top: float) -> Box:
    return Box(column.x, top, column.width, column.bottom - top)


def _ends(value: Estimate) -> tuple[float, float]:
    margin = 2 * value.standard_error if isfinite(value.standard_error) else 0
    return value.mean - margin, value.mean + margin


def _error_bar(scale: _Scale, x: float, value: Estimate, colour: str) -> list[Item]:
    low, high = map(scale.y, _ends(value))
    caps = [((x - 0.6, y), (x + 0.6, y)) for y in (low, high)]
    return [paths.lines([((x, low), (x, high)), *caps], colour, 0.2)] if low > high else []


def _shapes(press: Press, plot: Box, marks: list[_Mark]) -> list[Item]:
    """Draw each mark's shape under its column, and a "!" over those that are flagged."""
    row = Box(plot.x, plot.bottom + 1.2, plot.width, _SHAPES - 1.2)
    columns = [column.inset(0.5, 0) for column in row.split(len(marks))]
    sides = [side_within(m.shape, columns[0].width, row.height) for m in marks]
    side = min(1.8, sorted(sides)[len(sides) // 5])
    items: list[Item] = []
    for column, mark, most in zip(columns, marks, sides, strict=True):
        items.append(piece_within(press.ink, mark.shape, min(side, most), mark.fill, column))
        if mark.flagged:
            items += _flag(press, (column.centre[0], plot.y + 0.2))
    return items


def _flag(press: Press, place: paths.Point) -> list[Item]:
    """Draw the sign of a card that the advice names."""
    sign = press.centred("!", *place, press.type(6.5, "black", WHITE))
    return [paths.circle(place, 1.4, press.ink.line(press.ink.theme.bad)), sign]
