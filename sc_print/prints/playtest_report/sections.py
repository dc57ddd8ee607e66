"""The report's table, sample grid and charts, each with its heading. Each fills a box."""

from sc_print.deck.model import Piece
from sc_print.drawing.grid import NUMBERED_SIDE, GridPiece, finished_grid
from sc_print.drawing.piece import corner_within, piece_fill, side_within, starter_fill
from sc_print.drawing.press import Press
from sc_print.page import paths
from sc_print.page.layout.shrink import shrink_to_fit
from sc_print.page.model import Box, Group, Item
from sc_print.prints.playtest_report import charts
from sc_print.shapes import Polyomino
from sc_print.simulate.advice.findings import PICKED, STARTER
from sc_print.simulate.kinds import card_of
from sc_print.simulate.outcome import Playtest, in_a_sentence

_HEADING = 7.0
_LINE = 4.7
_COLUMN = 25.0
_NOTE = 6.0
_LONGEST_NAME = 16

_Legend = list[tuple[str, list[Item]]]
"""Each entry's text, and its sign drawn round the origin."""


class Sections:
    """Draws the sections of one playtest's report."""

    def __init__(self, press: Press, test: Playtest) -> None:
        self._press, self._test = press, test
        self.figures_height = _HEADING + _LINE * (len(test.rows()) + 1) + _NOTE - 2
        title, half = test.against_title, _LONGEST_NAME // 2
        name = title if isinstance(title, str) else press.say(title)
        # Two versions of a deck often differ in the end of their names.
        short = f"{name[: half - 3]}…{name[-half - 2 :]}"
        self._against = name if len(name) <= _LONGEST_NAME else short

    def figures(self, box: Box) -> list[Item]:
        """Draw the table of the main figures."""
        press, say = self._press, self._press.say
        items, box = self._heading("report.figures", box, [])
        own, soft = press.type(8.5, "semibold"), press.type(8.5, colour=press.ink.soft)
        types = [own, soft] if self._test.compared else [own]
        labels_width = box.width - _COLUMN * len(types)
        names = ("", say("report.own"), self._against)
        lines = [names, *(tuple(map(say, row)) for row in self._test.rows())]
        for number, (label, *values) in enumerate(lines):
            line = Box(box.x, box.y + _LINE * number - 2, labels_width, _LINE)
            items += press.label(label, line, press.type(8.5))
            for column, (value, type) in enumerate(zip(values, types, strict=False)):
                cell = Box(line.right + _COLUMN * column + 1, line.y, _COLUMN - 1, _LINE)
                items += press.label(value, cell, type, "right")
            colour = press.ink.faint if number else press.ink.dark
            items.append(paths.line((box.x, line.bottom), (box.right, line.bottom), colour, 0.12))
        return items + self._note(say("playtest.margins"), box)

    def sample(self, box: Box) -> list[Item]:
        """Draw a finished grid, with the pieces numbered where there is room."""
        press, sample, board = self._press, self._test.sample, self._test.deck.board.shape
        items, box = self._heading("report.sample", box, [])
        room = Box(box.x + 0.3, box.y - 1, box.width - 0.6, box.height - _NOTE + 0.5)
        side = min(12, side_within(board, room.width, room.height))
        deck, pieces = self._test.deck, []
        for n, squares in enumerate(sample.pieces, 1):
            piece = card_of(Polyomino(squares), deck.pieces, deck.rules)
            # Tints vary, so that neighbours stay apart. A deck's own colour may be too dark for
            # the number.
            tint = (0.45 + 0.12 * (n % 3)) if piece.colour else (0.1 + 0.22 * (n % 3))
            pieces.append(GridPiece(squares, piece_fill(press.ink, piece, tint), str(n)))
        if sample.start:
            starter = card_of(Polyomino(sample.start), deck.starters, deck.rules)
            pieces.insert(0, GridPiece(sample.start, starter_fill(press.ink, starter)))
        grid = finished_grid(press, board, side, pieces, empty=sample.empty)
        items.append(Group(grid, *corner_within(board, side, room)))
        note = press.say("report.sample-note", n=len(sample.empty))
        if side >= NUMBERED_SIDE:
            note += " " + press.say("report.sample-numbers")
        return items + self._note(note, box)

    def scores(self, box: Box) -> list[Item]:
        """Draw the histogram of empty squares."""
        press, test = self._press, self._test
        legend = [(press.say("report.own"), [charts.bar(press, Box(-2, -1, 4, 2))])]
        if test.compared:
            legend.append((self._against, [charts.dot(press, (0, 0))]))
        items, box = self._heading("report.scores", box, legend)

        def labels_fit(most: float) -> bool:
            labels = test.score_bars(int(most)).labels
            widest = max(press.setter.width(label, press.type(8)) for label in labels)
            return len(labels) * (widest + 1) <= box.width - charts.AXIS

        most = shrink_to_fit(range(int(box.width / 5), 1, -1), labels_fit) or 2
        return items + charts.score_chart(press, box, test.score_bars(int(most)), test.compared)

    def starters(self, box: Box) -> list[Item]:
        """Chart the empty squares after each starter."""
        press, figures, named = self._press, self._test.figures, self._named(STARTER)
        marks = [
            charts.Mark(piece.shape, starter_fill(press.ink, piece), empty, piece in named)
            for piece, empty, _ in figures.ranked_starters(14)
        ]
        key = "report.starters" if len(marks) == len(figures.starters) else "report.starters-some"
        items, box = self._heading(key, box, self._legend(press.say("report.average"), marks))
        return items + charts.starter_chart(press, box, marks, figures.empty.mean)

    def pieces(self, box: Box) -> list[Item]:
        """Chart how often each piece is picked."""
        press, test, named = self._press, self._test, self._named(PICKED)
        marks = [
            charts.Mark(piece.shape, piece_fill(press.ink, piece), picked, piece in named)
            for piece, picked in test.figures.least_picked(int(box.width / 5.2))
        ]
        others = test.against.least_picked(1) if test.compared else []
        least = others[0].picked.mean if others else None
        other = in_a_sentence(test.against_deck, self._against)
        line = press.say("report.against-least", deck=other) if others else None
        key = "report.pieces" if len(marks) == len(test.figures.pieces) else "report.pieces-some"
        items, box = self._heading(key, box, self._legend(line, marks))
        return items + charts.piece_chart(press, box, marks, least)

    def _named(self, about: str) -> set[Piece]:
        found = (finding for finding in self._test.findings if finding.about == about)
        return {piece for finding in found for piece in finding.pieces}

    def _legend(self, line: str | None, marks: list[charts.Mark]) -> _Legend:
        legend = [(line, [charts.dashes(self._press, -2, 2.5, 0)])] if line else []
        if any(mark.flagged for mark in marks):
            legend.append((self._press.say("report.flagged"), charts.flag(self._press, (0, 0))))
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
