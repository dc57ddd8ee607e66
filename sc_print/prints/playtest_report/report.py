"""The playtest report: one page with advice, figures, a sample grid and charts."""

from collections.abc import Callable, Sequence

from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.piece import piece_fill, piece_within, side_within, starter_fill
from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error
from sc_print.options.printing import PageOptions
from sc_print.page import paths
from sc_print.page.model import Box, Document, Item, Page
from sc_print.prints.playtest_report import charts
from sc_print.simulate.advice import Finding
from sc_print.simulate.outcome import Playtest

_LEAST_ROOM = (165, 225)
_EDGE = 13.0
_GAP = 6.0
_HEADING = 7.0
_ROW = 4.7
_LEAST_CHART = 33.0
_MOST_CHART = 76.0

Key = Callable[[float, float], list[Item]]
"""Draws the sign of a legend's entry round a point."""


def report(press: Press, test: Playtest, options: PageOptions) -> Document:
    """The report on the options' paper, upright."""
    width, height = sorted(options.paper[1:])
    room = Box(0, 0, width, height).inset(max(options.margin + 1, _EDGE))
    if room.width < _LEAST_ROOM[0] or room.height < _LEAST_ROOM[1]:
        wide, high = (side + 2 * room.x for side in _LEAST_ROOM)
        raise OptionError(error("report-paper", width=wide, height=high))
    title = press.say("report.document", name=deck_title(press, test.deck))
    page = Page(width, height, _ReportPage(press, test, room).items, press.say("report.title"))
    return Document(title, press.language, [page], test.deck.author)


class _ReportPage:
    """Lays the page out from the top. The advice gets what it needs, and the charts the rest."""

    def __init__(self, press: Press, test: Playtest, room: Box) -> None:
        self.press, self.test, self.room = press, test, room
        self.compared = test.compared
        self.items: list[Item] = []
        figures = _HEADING + _ROW * (len(test.rows()) + 1) + 4
        below = figures + 2 * (_GAP + _LEAST_CHART + _HEADING)
        top = self._advice(self._title(), room.bottom - below - _GAP) + _GAP
        chart = min(_MOST_CHART, (room.bottom - top - figures) / 2 - _GAP)
        grid = figures - _HEADING - 4.4
        self._figures(Box(room.x, top, room.width - grid - 1.5 * _GAP, figures))
        self._sample(Box(room.right - grid, top, grid, figures))
        band = Box(room.x, top + figures + _GAP, room.width, chart)
        if test.deck.starters:
            left, right = band.split(2, gap=1.5 * _GAP)
            self._scores(left)
            self._starters(right)
        else:
            self._scores(band)
        self._pieces(band._replace(y=band.bottom + _GAP))

    def _title(self) -> float:
        press, (x, y, width, _) = self.press, self.room
        name, where = deck_title(press, self.test.deck), where_in(self.test.deck)
        self.items += press.label(
            name, Box(x, y, width, 10), press.type(22, "black"), "left", where
        )
        line = f"{press.say('report.title')}: {press.say(self.test.setting)}"
        self.items.append(press.text(line, x, y + 14, press.type(10, colour=press.ink.soft)))
        return y + 19

    def _advice(self, top: float, limit: float) -> float:
        """The findings in a tinted panel, as many as end above `limit`. Returns its bottom."""
        press, x, width = self.press, self.room.x + 4, self.room.width - 8
        items = [press.text(press.say("report.advice"), x, top + 6, press.type(10, "black"))]
        y, found = top + 8.2, self.test.findings
        for number, finding in enumerate(found):
            drawn, bottom = self._finding(finding, x, y, width)
            if bottom + (3 if number == len(found) - 1 else 8) > limit:
                more = press.say("report.more", n=len(found) - number)
                drawn, y = press.paragraph(more, x + 8, y, width, press.type(8.5))
                items += drawn
                break
            items, y = items + drawn, bottom
        if verdict := self.test.verdict:
            drawn, y = press.paragraph(press.say(verdict), x, y, width, press.type(9))
            items += drawn
        panel = Box(self.room.x, top, self.room.width, y + 2.6 - top)
        edge = None if press.ink.filled else press.ink.soft
        self.items += [
            paths.rectangle(panel, press.ink.fill(press.ink.theme.accent, 0.91), edge, radius=2),
            *items,
        ]
        return panel.bottom

    def _finding(
        self, finding: Finding, x: float, y: float, width: float
    ) -> tuple[list[Item], float]:
        press = self.press
        items, bottom = press.paragraph(
            press.say(finding.phrase), x + 8, y, width - 8, press.type(9)
        )
        sign = Box(x, y + 0.1, 6, 3.9)
        if len(finding.pieces) == 1:
            piece = finding.pieces[0]
            fill = (starter_fill if "starter" in finding.code else piece_fill)(press.ink, piece)
            side = min(1.4, side_within(piece.shape, sign.width, sign.height))
            press.typed(piece.name or "", where_in(self.test.deck, piece))
            items.append(piece_within(press.ink, piece.shape, side, fill, sign))
        else:
            items.append(paths.circle(sign.centre, 0.7, press.ink.dark))
        return items, bottom + 0.9

    def _heading(self, key: str, box: Box, legend: Sequence[tuple[str, Key]] = ()) -> Box:
        """A heading, with any legend on a line under it. Returns the rest of the box."""
        press = self.press
        line = Box(box.x, box.y, box.width, 4.5)
        self.items += press.label(press.say(key), line, press.type(10, "black"))
        x, y, type = box.x, box.y + _HEADING, press.type(7, colour=press.ink.soft)
        for name, sign in legend:
            text = press.say(name)
            self.items += [*sign(x + 2.2, y), press.centred(text, x + 5.6, y, type, "left")]
            x += press.setter.width(text, type) + 10
        top = _HEADING + (3 if legend else 0)
        return Box(box.x, box.y + top, box.width, box.height - top)

    def _figures(self, box: Box) -> None:
        press, box = self.press, self._heading("report.figures", box)
        ends = [box.right - 25, box.right] if self.compared else [box.right]
        names = ("", press.say("report.own"), press.say("report.classic"))
        rows = [names, *(tuple(map(press.say, row)) for row in self.test.rows())]
        for number, (label, *values) in enumerate(rows):
            y = box.y + _ROW * (number + 0.5) - 2
            self.items.append(press.centred(label, box.x, y, press.type(8.5), "left"))
            types = press.type(8.5, "semibold"), press.type(8.5, colour=press.ink.soft)
            for value, x, type in zip(values, ends, types, strict=False):
                self.items.append(press.centred(value, x, y, type, "right"))
            colour, under = press.ink.faint if number else press.ink.dark, y + _ROW / 2
            self.items.append(paths.line((box.x, under), (box.right, under), colour, 0.12))
        self._note(press.say("playtest.margins"), box)

    def _note(self, text: str, box: Box) -> None:
        type = self.press.type(7, colour=self.press.ink.soft)
        self.items += self.press.label(text, Box(box.x, box.bottom - 5, box.width, 5), type)

    def _sample(self, box: Box) -> None:
        box, sample = self._heading("report.sample", box), self.test.sample
        board = self.test.deck.board.shape
        room = Box(box.x + 0.3, box.y - 1, box.width - 0.6, box.height - 5)
        self.items += charts.sample_grid(self.press, room, board, sample)
        note = self.press.say("report.sample-note", n=len(sample.empty))
        if side_within(board, room.width, room.height) >= charts.NUMBERED_SIDE:
            note += " " + self.press.say("report.sample-numbers")
        self._note(note, box)

    def _scores(self, box: Box) -> None:
        press = self.press
        legend: list[tuple[str, Key]] = [
            ("report.own", lambda x, y: [charts.bar(press, Box(x - 2, y - 1, 4, 2))]),
            ("report.classic", lambda x, y: [charts.dot(press, (x, y))]),
        ]
        box = self._heading("report.scores", box, legend[: 1 + self.compared])
        bars = self.test.score_bars(int(box.width / 5))
        if len(bars.labels[-2:][0]) > 2:
            bars = self.test.score_bars(int(box.width / (1.3 * len(bars.labels[-2]) + 2.5)))
        self.items += charts.score_chart(press, box, bars, self.compared)

    def _legend(self, line: str | None, marks: list[charts.Mark]) -> list[tuple[str, Key]]:
        legend: list[tuple[str, Key]] = []
        if line:
            legend.append((line, lambda x, y: [charts.dashes(self.press, x - 2, x + 2.5, y)]))
        if any(mark.flagged for mark in marks):
            legend.append(("report.flagged", lambda x, y: charts.flag(self.press, (x, y))))
        return legend

    def _starters(self, box: Box) -> None:
        figures, ink = self.test.figures, self.press.ink
        named = {p for f in self.test.findings if "starter" in f.code for p in f.pieces}
        marks = [
            charts.Mark(piece.shape, starter_fill(ink, piece), empty, piece in named)
            for piece, empty, _ in figures.ranked_starters(14)
        ]
        key = "report.starters" if len(marks) == len(figures.starters) else "report.starters-some"
        box = self._heading(key, box, self._legend("report.average", marks))
        self.items += charts.starter_chart(self.press, box, marks, figures.empty.mean)

    def _pieces(self, box: Box) -> None:
        figures, ink = self.test.figures, self.press.ink
        named = {p for f in self.test.findings if "unpicked" in f.code for p in f.pieces}
        marks = [
            charts.Mark(piece.shape, piece_fill(ink, piece), picked, piece in named)
            for piece, picked in figures.least_picked(int(box.width / 5.2))
        ]
        if marks:
            least = self.test.classic.least_picked(1)[0].picked.mean if self.compared else None
            key = "report.pieces" if len(marks) == len(figures.pieces) else "report.pieces-some"
            legend = self._legend("report.classic-least" if self.compared else None, marks)
            self.items += charts.piece_chart(
                self.press, self._heading(key, box, legend), marks, least
            )
