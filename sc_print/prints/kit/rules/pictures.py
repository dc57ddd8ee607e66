"""The pictures of the rules: rows of small drawings, made from the deck itself, with captions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.figures import around, figure
from sc_print.drawing.grid import GridPiece, finished_grid, middle_of, printed_marks
from sc_print.drawing.piece import corner_within, draw_piece, piece_fill, side_within, starter_fill
from sc_print.drawing.press import Press
from sc_print.page import paths
from sc_print.page.colour import WHITE, lightness, mix
from sc_print.page.layout.scale import THINNEST
from sc_print.page.model import PT, Box, Group, Item
from sc_print.page.text.typesetter import SMALLEST, Type, leading
from sc_print.prints.kit.cards.card import PlacedShape, card_piece
from sc_print.prints.kit.rules.example_game import example_game, example_turns, misplaced
from sc_print.prints.kit.rules.text import starts_in_centre
from sc_print.shapes import Cell, Polyomino

_APART = 1.6
"""The least distance between two captions."""
_NARROWEST = 0.55
"""A panel gives up width to its neighbours' captions until it has this much of its share."""


class Panel(NamedTuple):
    """One part of a picture: its share of the width, its drawing, and the words under it."""

    share: float
    draw: Callable[[Box], list[Item]]
    words: str = ""


class PanelRow(NamedTuple):
    """Panels side by side, with the width and the lines of caption that each has got."""

    press: Press
    type: Type
    columns: Sequence[tuple[Panel, float, Sequence[str]]]
    width: float
    best_height: float
    """The height of the drawings past which they grow no larger."""
    caption_height: float

    def draw(self, box: Box) -> list[Item]:
        """Draw the row in the middle of `box`, which is as wide as the row."""
        press, type = self.press, self.type
        height = min(self.best_height, box.height - self.caption_height)
        x, y = box.x, box.y + (box.height - height - self.caption_height) / 2
        items: list[Item] = []
        for panel, width, lines in self.columns:
            items += panel.draw(Box(x, y, width, height).inset(0.42 * type.size * PT, 0))
            for number, line in enumerate(lines):
                middle = y + height + 0.35 * type.size * PT + (number + 0.5) * leading(type)
                items.append(press.centred(line, x + width / 2, middle, type))
            x += width
        return items


def panel_row(
    press: Press, panels: Sequence[Panel], width: float, type: Type, tallest: float
) -> PanelRow | None:
    """Share this width among the panels. Return None if there are none, or captions cannot fit.

    `tallest` is the most height that a panel can use for each mm of its width.
    """
    if not panels:
        return None
    total = sum(panel.share for panel in panels)
    wanted = [width * panel.share / total for panel in panels]
    needed = [
        max(_NARROWEST * want, _caption_width(press, panel.words, type))
        for panel, want in zip(panels, wanted, strict=True)
    ]
    if sum(needed) > width:
        return None
    # What some panels lack is taken from the others, in proportion to what they can spare.
    spare = [max(0, want - need) for want, need in zip(wanted, needed, strict=True)]
    kept = (width - sum(needed)) / (sum(spare) or 1)
    widths = [need + kept * more for need, more in zip(needed, spare, strict=True)]
    columns = [
        (panel, own, press.setter.wrap(panel.words, own - _APART + 1e-3, type))
        for panel, own in zip(panels, widths, strict=True)
    ]
    captions = max(len(lines) for _, _, lines in columns) * leading(type) + 0.35 * type.size * PT
    return PanelRow(press, type, columns, sum(widths), max(widths) * tallest, captions)


def _caption_width(press: Press, words: str, type: Type) -> float:
    """Return the least width that a caption needs, if no word is to be broken."""
    longest = max((press.setter.width(word, type) for word in words.split()), default=0)
    # A little more than the longest word leaves room for a short one that is glued to it.
    lines = press.setter.wrap(words, longest + 1.2 * type.size * PT, type)
    return max((press.setter.width(line, type) + _APART for line in lines), default=0)


class RulesPictures:
    """Draws one deck's pictures. Captions have type of `size` points, and none is under `least`."""

    def __init__(self, press: Press, deck: Deck, size: float, least: float = SMALLEST) -> None:
        self._press, self._ink, self._deck, self._least = press, press.ink, deck.whole, least
        self._game, self._turns = example_game(deck.whole), example_turns(deck.whole)
        self._type = press.type(size, "semibold")

    def with_captions(self, size: float) -> RulesPictures:
        """Return the same pictures with captions of another size."""
        other = copy(self)
        other._type = self._press.type(size, "semibold")
        return other

    def picture(self, section: str, width: float) -> PanelRow | None:
        """Return a section's picture, if the deck has one to show and it fits this width."""
        makers: dict[str, Callable[[], list[Panel]]] = {
            "start": self._start_panels,
            "round": self._round_panels,
            "moves": self._moves_panels,
            "second_chance": self._chance_panels,
            "scoring": self._scoring_panels,
        }
        panels = makers.get(section, list)()
        board = self._deck.board.shape
        tallest = 0.75 if section == "moves" else min(2, max(1, board.height / board.width))
        return panel_row(self._press, panels, width, self._type, tallest)

    def draw(self, section: str, box: Box) -> list[Item]:
        """Draw a section's picture into `box`, if there is one."""
        row = self.picture(section, box.width)
        return row.draw(box) if row else []

    def moves_in_two_rows(self, width: float) -> list[PanelRow]:
        """Return the picture of turning and flipping, with the card's piece above the others."""
        panels = self._moves_panels()
        rows = (
            panel_row(self._press, some, len(some) * width / 2, self._type, 0.75)
            for some in (panels[:1], panels[1:])
        )
        return [row for row in rows if row]

    @property
    def _mark(self) -> float:
        """The radius of a tick or a cross."""
        return 0.85 * self._type.size * PT

    def _start_panels(self) -> list[Panel]:
        """Show a starter card, and its shape over the mark."""
        say, start = self._press.say, self._game.start
        grid = partial(self._grid, steps=0)
        if start is None:
            return [Panel(3, grid, say("picture.empty-grid"))]
        covers = "picture.centre" if starts_in_centre(self._deck) else "picture.mark"
        return [
            Panel(2, lambda room: self._cards(room, [start.piece], True), say("picture.starter")),
            Panel(0.9, self._arrow),
            Panel(3, grid, say(covers)),
        ]

    def _moves_panels(self) -> list[Panel]:
        """Show one piece as its card shows it, turned and flipped, ticked where that is allowed."""
        piece, turns = self._turns
        longest = max(piece.shape.width, piece.shape.height, 3)

        def draw(shape: Polyomino, allowed: bool | None, room: Box) -> list[Item]:
            side = min(room.width * 0.62, room.height) / longest
            items = [self._piece(shape, side, piece_fill(self._ink, piece), room)]
            if allowed is not None:
                beside = room.centre[0] + shape.width * side / 2 + 1.5 * self._mark
                x = min(beside, room.right - self._mark / 2)
                items += self._verdict((x, room.y + self._mark), allowed)
            return items

        say = self._press.say
        panels = [
            Panel(1, partial(draw, t.shape, t.allowed), say(f"picture.{t.name}")) for t in turns
        ]
        on_card = Panel(1, partial(draw, piece.shape, None), say("picture.on-card"))
        return [on_card, *panels] if panels else []

    def _round_panels(self) -> list[Panel]:
        """Show two cards, one of them drawn where it may be, and where it may not."""
        say, steps = self._press.say, self._game.steps
        usual = [number for number, step in enumerate(steps[:3]) if not step.saved]
        if not usual:
            return []
        number = max(usual, key=lambda number: (len(steps[number].squares) > 2, number))
        step = steps[number]
        squares, why = misplaced(self._deck, self._game, number)
        pick = say("picture.pick") if len(step.offer) > 1 else ""
        return [
            Panel(1.5, lambda room: self._cards(room, step.offer), pick),
            Panel(3, partial(self._move, number, step.squares, legal=True), say("picture.fits")),
            Panel(3, partial(self._move, number, squares, legal=False), say(f"picture.{why}")),
        ]

    def _chance_panels(self) -> list[Panel]:
        """Show two cards that fit nowhere, and a third that does."""
        say, steps = self._press.say, self._game.steps
        number = next((number for number, step in enumerate(steps) if step.saved), None)
        if number is None:
            return []
        step = steps[number]
        return [
            Panel(2, lambda room: self._cards(room, step.offer, fit=False), say("picture.neither")),
            Panel(2, lambda room: self._cards(room, [step.piece], fit=True), say("picture.third")),
            Panel(3, partial(self._move, number, step.squares, legal=True), say("picture.saved")),
        ]

    def _scoring_panels(self) -> list[Panel]:
        """Show the finished grid with a dot in each empty square, and the score."""
        press, game = self._press, self._game
        # On a large board the 1 would be larger than its square.
        small_board = max(self._deck.board.shape.width, self._deck.board.shape.height) <= 12
        one = game.empty[:1] if game.out and small_board else []
        empty = game.empty[len(one) :]

        def grid(room: Box) -> list[Item]:
            side, x, y = self._placed(room)
            type = press.type(max(self._least, side * 1.1 / PT), "black")
            ones = [press.centred("1", *middle_of(square, side), type) for square in one]
            return [*self._grid(room, len(game.steps), 0.25, empty), Group(ones, x, y)]

        def score(room: Box) -> list[Item]:
            height = min(room.height, room.width) * 0.55
            frame = around(room.centre, 1.3 * height, height)
            size = height * min(0.6, 1.8 / len(str(len(empty)))) / PT
            type = press.type(max(self._least, size), "black")
            number = press.centred(str(len(empty)), *frame.centre, type)
            return [paths.rectangle(frame, WHITE, self._ink.dark, 0.5, 0.13 * height), number]

        return [
            Panel(3, grid, press.say("picture.one" if one else "picture.count")),
            Panel(0.8, self._arrow),
            Panel(2.2, score, press.say("picture.score", n=len(empty))),
        ]

    def _piece(self, shape: Polyomino, side: float, fill: str, room: Box) -> Item:
        placed = PlacedShape(shape, *corner_within(shape, side, room), side)
        return card_piece(self._ink, placed, fill)

    def _placed(self, room: Box) -> tuple[float, float, float]:
        board = self._deck.board.shape
        side = side_within(board, room.width, room.height)
        return side, *corner_within(board, side, room)

    def _grid(
        self, room: Box, steps: int, tint: float = 0, empty: Sequence[Cell] = ()
    ) -> list[Item]:
        """Draw the grid with the starter and the first `steps` pieces, paler by `tint`."""
        ink, board, start = self._ink, self._deck.board, self._game.start
        side, x, y = self._placed(room)
        drawn = [(start, starter_fill(ink, start.piece, tint))] if start else []
        drawn += [(step, piece_fill(ink, step.piece, tint)) for step in self._game.steps[:steps]]
        # Without colour, a pale piece could not be told from empty squares.
        grey = mix(WHITE, ink.dark, 0.16)
        pieces = [GridPiece(step.squares, fill if ink.coloured else grey) for step, fill in drawn]
        marked = () if tint else printed_marks(self._deck)
        stroke = ink.soft if tint > 0.5 else None
        items = finished_grid(
            self._press, board.shape, side, pieces, marked=marked, empty=empty, stroke=stroke
        )
        return [Group(items, x, y)]

    def _move(self, number: int, squares: list[Cell], room: Box, legal: bool) -> list[Item]:
        """Draw the grid before step `number`, pale, with that step's piece on `squares`."""
        room = room.inset(self._mark / 2, 0)
        side, x, y = self._placed(room)
        piece = self._game.steps[number].piece
        fill = piece_fill(self._ink, piece) if self._ink.coloured else self._ink.faint
        stroke = None if legal else self._ink.line(self._ink.theme.bad)
        drawing = list(draw_piece(self._ink, squares, side, fill, stroke))
        pen = self._ink.dark if lightness(fill) > 0.4 else WHITE
        for square in [] if legal else set(squares) - self._game.free_before(number, self._deck):
            centre = middle_of(square, side)
            drawing.append(paths.cross(centre, 0.25 * side, pen, max(THINNEST, 0.155 * side)))
        corner = x + self._deck.board.shape.width * side, y + self._mark / 3
        before = self._grid(room, number, 0.62)
        return [*before, Group(drawing, x, y), *self._verdict(corner, legal)]

    def _cards(
        self, room: Box, pieces: Sequence[Piece], starter: bool = False, fit: bool | None = None
    ) -> list[Item]:
        """Draw small cards, one above the other."""
        gap = self._mark * 0.7
        rows = 1.55 if starter else max(2, len(pieces))
        size = min(room.width - gap, (room.height - gap * max(1, len(pieces) - 1)) / rows)
        side = size * 0.8 / max([4, *(max(p.shape.width, p.shape.height) for p in pieces)])
        height = len(pieces) * (size + gap) - gap
        column = around(room.centre, size, height)
        items: list[Item] = []
        for piece, card in zip(pieces, column.split(1, len(pieces), gap), strict=True):
            items.append(paths.rectangle(card, WHITE, self._ink.faint, 0.25, size * 0.09))
            fill = (starter_fill if starter else piece_fill)(self._ink, piece)
            items.append(self._piece(piece.shape, side, fill, card))
            if fit is not None:
                items += self._verdict((card.right, card.y + self._mark / 3), fit)
        return items

    def _arrow(self, room: Box) -> list[Item]:
        (x, y), colour, head = room.centre, self._ink.soft, self._mark
        ends = (x - room.width * 0.4, y), (x + room.width * 0.4, y)
        shaft = paths.line(*ends, colour, head / 4)
        return [shaft, paths.arrow_head(*ends, head, colour, head / 4)]

    def _verdict(self, centre: paths.Point, good: bool) -> list[Item]:
        """Draw a tick or a cross on a disc."""
        theme = self._ink.theme
        name, colour = ("signs/allowed", theme.good) if good else ("signs/forbidden", theme.bad)
        return figure(self._ink, name, centre, self._mark, main=colour)
