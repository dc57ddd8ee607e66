"""The pictures of the rules, drawn from the deck itself. Each fills the box that it is given."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.grid import draw_grid, draw_marks
from sc_print.drawing.piece import (
    corner_within,
    draw_piece,
    piece_fill,
    piece_within,
    side_within,
    starter_fill,
)
from sc_print.drawing.press import Press
from sc_print.drawing.signs import arrow, cross, verdict
from sc_print.page import paths
from sc_print.page.colour import WHITE, lightness, mix
from sc_print.page.model import PT, Box, Group, Item
from sc_print.prints.kit.rules.example_game import ExampleGame, ExampleMove, example_game
from sc_print.shapes import Cell, Move

Draw = Callable[[Box], list[Item]]


class _Panel(NamedTuple):
    """One part of a picture: its share of the width, its drawing, and the words under it."""

    share: float
    draw: Draw
    words: str = ""


class RulesPictures:
    """`size` is the type size of the captions, in points."""

    def __init__(self, press: Press, deck: Deck, size: float) -> None:
        self._press, self._ink, self._deck = press, press.ink, deck
        self._game: ExampleGame = example_game(deck)
        self._type = press.type(size, "semibold")
        self._mark = 0.85 * size * PT

    def start(self, box: Box) -> list[Item]:
        """A starter card, and its shape over the centre."""
        say, start = self._press.say, self._game.start
        grid = _Panel(3, lambda room: self._grid(room, 0), say("picture.centre"))
        if start is None:
            return self._row(box, [grid._replace(words=say("picture.empty-grid"))])
        card = _Panel(
            2, lambda room: self._cards(room, [start.piece], True), say("picture.starter")
        )
        return self._row(box, [card, _Panel(0.9, self._arrow), grid])

    def moves(self, box: Box) -> list[Item]:
        """One piece as its card shows it, turned and flipped, ticked where that is allowed."""
        rules = self._deck.rules
        piece = max(self._deck.pieces[:200], key=_shows_moves)
        longest = max(piece.shape.width, piece.shape.height, 3)

        def panel(move: Move, key: str, allowed: bool | None) -> _Panel:
            shape = piece.shape.moved(move)

            def draw(room: Box) -> list[Item]:
                side = min(room.width * 0.62, room.height) / longest
                items: list[Item] = [
                    piece_within(self._ink, shape, side, piece_fill(self._ink, piece), room)
                ]
                x = room.centre[0] + shape.width * side / 2 + 1.5 * self._mark
                if allowed is not None:
                    items += verdict(self._ink, (x, room.y + self._mark), self._mark, allowed)
                return items

            return _Panel(1, draw, self._press.say(key))

        panels = [panel(Move(), "picture.on-card", None)]
        for move, key, allowed in (
            (Move(turns=1), "picture.turned", rules.rotate),
            (Move(flipped=True), "picture.flipped", rules.flip),
        ):
            # A forbidden move is only shown where it would give a forbidden shape.
            if allowed or not _same(piece, move, self._deck):
                panels.append(panel(move, key, allowed))
        return self._row(box, panels)

    def round(self, box: Box) -> list[Item]:
        """Two cards, one of them drawn where it may be, and where it may not."""
        say, steps = self._press.say, self._game.steps
        usual = [number for number, step in enumerate(steps[:3]) if not step.saved]
        if not usual:
            blank = _Panel(1, lambda room: self._cards(room, (None, None)), say("picture.pick"))
            return self._row(box, [blank])
        number = max(usual, key=lambda number: (len(steps[number].squares) > 2, number))
        step = steps[number]
        wrong, why = self._misplaced(number)
        return self._row(
            box,
            [
                _Panel(1.5, lambda room: self._cards(room, step.offer), say("picture.pick")),
                _Panel(
                    3,
                    lambda room: self._move(room, number, step.squares, True),
                    say("picture.fits"),
                ),
                _Panel(3, lambda room: self._move(room, number, wrong, False), say(why)),
            ],
        )

    def second_chance(self, box: Box) -> list[Item]:
        """Two cards that fit nowhere, and a third that does."""
        say, steps = self._press.say, self._game.steps
        number = next((number for number, step in enumerate(steps) if step.saved), None)
        # A deck too small to fill the board never comes to this, so its cards show no pieces.
        offer = (None, None) if number is None else steps[number].offer
        third = None if number is None else steps[number].piece
        panels = [
            _Panel(2, lambda room: self._cards(room, offer, fit=False), say("picture.neither")),
            _Panel(2, lambda room: self._cards(room, [third], fit=True), say("picture.third")),
        ]
        if number is not None:
            drawn = partial(self._move, number=number, squares=steps[number].squares, legal=True)
            panels.append(_Panel(3, drawn, say("picture.saved")))
        return self._row(box, panels)

    def scoring(self, box: Box) -> list[Item]:
        """The finished grid with a dot in each empty square, and the score."""
        press, game = self._press, self._game
        one = game.empty[:1] if game.out else []
        empty = game.empty[len(one) :]

        def grid(room: Box) -> list[Item]:
            side, x, y = self._placed(room)
            marks: list[Item] = [
                paths.circle(((c + 0.5) * side, (r + 0.5) * side), side * 0.19, self._ink.dark)
                for r, c in empty
            ]
            for r, c in one:
                type = press.type(side * 1.1 / PT, "black")
                marks.append(press.centred("1", (c + 0.5) * side, (r + 0.5) * side, type))
            return [*self._grid(room, len(game.steps), 0.25, False), Group(marks, x, y)]

        def score(room: Box) -> list[Item]:
            height = min(room.height, room.width) * 0.55
            frame = Box(*room.centre, 0, 0).inset(-0.65 * height, -0.5 * height)
            type = press.type(height * 0.6 / PT, "black")
            return [
                paths.rectangle(frame, WHITE, self._ink.dark, 0.5, 0.13 * height),
                *press.label(str(len(empty)), frame.inset(0.5), type, "centre"),
            ]

        words = press.say("picture.one" if one else "picture.count")
        total = press.say("picture.score", n=len(empty))
        return self._row(
            box, [_Panel(3, grid, words), _Panel(0.8, self._arrow), _Panel(2.2, score, total)]
        )

    def _row(self, box: Box, panels: Sequence[_Panel]) -> list[Item]:
        words = self._type.size * PT * 1.5
        # No drawing is taller than the widest is wide, so spare height goes round the picture.
        shares = [panel.share for panel in panels]
        board = self._deck.board.shape
        tallest = box.width * max(shares) / sum(shares) * max(1, board.height / board.width)
        box = box.inset(0, max(0, box.height - words - tallest) / 2)
        x, items = box.x, []
        for panel in panels:
            width = box.width * panel.share / sum(shares)
            items += panel.draw(Box(x, box.y, width, box.height - words).inset(self._mark / 2, 0))
            if panel.words:
                under = Box(x, box.bottom - words, width, words).inset(-1, 0)
                items += self._press.label(panel.words, under, self._type, "centre", down=1)
            x += width
        return items

    def _placed(self, room: Box) -> tuple[float, float, float]:
        board = self._deck.board.shape
        side = side_within(board, room.width, room.height)
        return side, *corner_within(board, side, room)

    def _grid(self, room: Box, steps: int, tint: float = 0, marks: bool = True) -> list[Item]:
        """The grid with the starter and the first `steps` pieces on it."""
        ink, board, start = self._ink, self._deck.board, self._game.start
        side, x, y = self._placed(room)
        *items, edge = draw_grid(ink, board.shape, side)
        stroke = ink.soft if tint > 0.5 else None
        drawn = [(start, starter_fill(ink, start.piece, tint))] if start else []
        drawn += [(step, piece_fill(ink, step.piece, tint)) for step in self._game.steps[:steps]]
        for step, fill in drawn:
            # Without colour, a pale piece could not be told from empty squares.
            fill = fill if ink.coloured else mix(WHITE, ink.dark, 0.16)
            items += draw_piece(ink, step.squares, side, fill, stroke)
        items.append(edge)
        if marks and not steps:
            items += draw_marks(board.marked, side, ink.dark, 0.3)
        return [Group(items, x, y)]

    def _move(self, room: Box, number: int, squares: list[Cell], legal: bool) -> list[Item]:
        """The grid before step `number`, pale, with that step's piece on `squares`."""
        room = room.inset(self._mark / 2, 0)
        side, x, y = self._placed(room)
        piece = self._game.steps[number].piece
        fill = piece_fill(self._ink, piece) if self._ink.coloured else self._ink.faint
        stroke = None if legal else self._ink.line(self._ink.theme.bad)
        drawing = list(draw_piece(self._ink, squares, side, fill, stroke))
        pen = self._ink.dark if lightness(fill) > 0.4 else WHITE
        for r, c in [] if legal else set(squares) - self._free(number):
            drawing.append(cross(((c + 0.5) * side, (r + 0.5) * side), side * 0.25, pen))
        corner = x + self._deck.board.shape.width * side, y + self._mark / 3
        return [
            *self._grid(room, number, 0.62, False),
            Group(drawing, x, y),
            *verdict(self._ink, corner, self._mark, legal),
        ]

    def _free(self, number: int) -> set[Cell]:
        steps: list[ExampleMove] = [*filter(None, [self._game.start]), *self._game.steps[:number]]
        return set(self._deck.board.shape).difference(*(step.squares for step in steps))

    def _misplaced(self, number: int) -> tuple[list[Cell], str]:
        """That step's piece, slid so that it just overlaps another or leaves the grid."""
        squares, free = self._game.steps[number].squares, self._free(number)
        board = set(self._deck.board.shape)
        slides = [
            [(r + down, c + across) for r, c in squares]
            for down in range(-4, 5)
            for across in range(-4, 5)
        ]
        overlaps = [slid for slid in slides if set(slid) <= board and not set(slid) <= free]
        if overlaps:
            # Two squares overlap, as far as may be from the cross in the top right corner.
            best = min(overlaps, key=lambda s: (abs(len(set(s) - free) - 2), s[0][1] - s[0][0]))
            return best, "picture.overlaps"
        left = min(c for _, c in squares) + 1
        return [(r, c - left) for r, c in squares], "picture.sticks-out"

    def _cards(
        self,
        room: Box,
        pieces: Sequence[Piece | None],
        starter: bool = False,
        fit: bool | None = None,
    ) -> list[Item]:
        """Small cards, one above the other; None is a card with a question mark."""
        gap = self._mark * 0.7
        size = min(room.width - gap, (room.height - gap) / (1.55 if starter else 2))
        side = size * 0.8 / max([4, *(max(p.shape.width, p.shape.height) for p in pieces if p)])
        height = len(pieces) * (size + gap) - gap
        column = Box(*room.centre, 0, 0).inset(-size / 2, -height / 2)
        items: list[Item] = []
        for piece, card in zip(pieces, column.split(1, len(pieces), gap), strict=True):
            items.append(paths.rectangle(card, WHITE, self._ink.faint, 0.25, size * 0.09))
            if piece:
                fill = (starter_fill if starter else piece_fill)(self._ink, piece)
                items.append(piece_within(self._ink, piece.shape, side, fill, card))
            else:
                type = self._press.type(size * 0.5 / PT, "black", self._ink.faint)
                items.append(self._press.centred("?", *card.centre, type))
            if fit is not None:
                items += verdict(self._ink, (card.right, card.y + self._mark / 3), self._mark, fit)
        return items

    def _arrow(self, room: Box) -> list[Item]:
        return arrow(self._ink, room, self._mark)


def _same(piece: Piece, move: Move, deck: Deck) -> bool:
    return piece.shape.same_piece(piece.shape.moved(move), deck.rules.rotate, deck.rules.flip)


def _shows_moves(piece: Piece) -> tuple[bool, bool, int]:
    """A small piece that looks different both turned and flipped shows the moves best."""
    shape = piece.shape
    turned = shape.moved(Move(turns=1)) != shape
    chiral = not shape.same_piece(shape.moved(Move(flipped=True)), flip=False)
    return chiral, turned, -max(shape.width, shape.height) - abs(len(shape) - 4)
