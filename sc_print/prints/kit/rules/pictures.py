"""The pictures of the rules: rows of small drawings, made from the deck itself, with captions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.figures import around, figure
from sc_print.drawing.grid import (
    GridPiece,
    draw_grid,
    finished_grid,
    heart,
    middle_of,
    printed_marks,
)
from sc_print.drawing.piece import corner_within, draw_piece, piece_fill, side_within, starter_fill
from sc_print.drawing.press import Press
from sc_print.drawing.scoring import draw_patches, draw_signs, signed
from sc_print.page import paths
from sc_print.page.colour import WHITE, lightness, mix
from sc_print.page.layout.scale import THINNEST
from sc_print.page.model import PT, Box, Group, Item
from sc_print.page.text.typesetter import SMALLEST
from sc_print.prints.kit.cards.card import PlacedShape, card_piece
from sc_print.prints.kit.rules.example_game import example_game, example_turns, misplaced
from sc_print.prints.kit.rules.panels import Panel, PanelRow, panel_row
from sc_print.prints.kit.rules.samples import WorkedScore, sample_card
from sc_print.prints.kit.rules.text import starts_in_centre
from sc_print.shapes import Cell, Polyomino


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
        second_chance = self._deck.rules.second_chance
        makers: dict[str, Callable[[], list[Panel]]] = {
            "start": self._start_panels,
            "round": self._round_panels,
            "moves": self._moves_panels,
            "second_chance": self._chance_panels if second_chance else self._out_panels,
            "scoring": self._points_panels if self._deck.scored else self._scoring_panels,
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
            Panel(2.2, lambda room: self._cards(room, [start.piece]), say("picture.starter")),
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
        """Show the cards on offer, one of them drawn where it may be, and where it may not."""
        say, steps = self._press.say, self._game.steps
        usual = [number for number, step in enumerate(steps[:3]) if not step.saved]
        if not usual:
            return []
        number = max(usual, key=lambda number: (len(steps[number].squares) > 2, number))
        step = steps[number]
        squares, why = misplaced(self._deck, self._game, number)
        pick = say("picture.pick" if len(step.offer) > 1 else "picture.the-card")
        return [
            Panel(_share(step.offer), lambda room: self._cards(room, step.offer), pick),
            Panel(3, partial(self._move, number, step.squares, legal=True), say("picture.fits")),
            Panel(3, partial(self._move, number, squares, legal=False), say(f"picture.{why}")),
        ]

    def _chance_panels(self) -> list[Panel]:
        """Show cards that fit nowhere, and one more that does."""
        say, steps = self._press.say, self._game.steps
        number = next((number for number, step in enumerate(steps) if step.saved), None)
        if number is None:
            return []
        step = steps[number]
        return [
            self._no_room(step.offer),
            Panel(
                1.8, lambda room: self._cards(room, [step.piece], fit=True), say("picture.third")
            ),
            Panel(3, partial(self._move, number, step.squares, legal=True), say("picture.saved")),
        ]

    def _out_panels(self) -> list[Panel]:
        """Show cards that fit nowhere, and the 1 in the grid."""
        if not self._game.one:
            return []
        grid = Panel(3, self._finished, self._press.say("picture.one"))
        return [self._no_room(self._game.stuck), Panel(0.8, self._arrow), grid]

    def _no_room(self, offer: Sequence[Piece]) -> Panel:
        words = self._press.say("picture.neither" if len(offer) == 2 else "picture.no-room")
        return Panel(1.1 * _share(offer), lambda room: self._cards(room, offer, fit=False), words)

    def _points_panels(self) -> list[Panel]:
        """Show the finished grid, and how its points add up."""
        say = self._press.say
        score = WorkedScore(self._press, self._deck, self._game.counts, self._type)
        return [
            Panel(3, partial(self._finished, dots=True), say("picture.finished")),
            Panel(2, score.draw, say("picture.its-points"), score.size),
        ]

    def _scoring_panels(self) -> list[Panel]:
        """Show the finished grid, and the number of its empty squares."""
        press, one = self._press, self._game.one
        empty = len(self._game.empty) - bool(one)
        grid = partial(self._finished, dots=True)

        def score(room: Box) -> list[Item]:
            height = min(room.height, room.width) * 0.55
            frame = around(room.centre, 1.3 * height, height)
            size = height * min(0.6, 1.8 / len(str(empty))) / PT
            type = press.type(max(self._least, size), "black")
            number = press.centred(str(empty), *frame.centre, type)
            return [paths.rectangle(frame, WHITE, self._ink.dark, 0.5, 0.13 * height), number]

        return [
            Panel(3, grid, press.say("picture.one" if one else "picture.count")),
            Panel(0.8, self._arrow),
            Panel(2.2, score, press.say("picture.score", n=empty)),
        ]

    def _piece(self, shape: Polyomino, side: float, fill: str, room: Box) -> Item:
        placed = PlacedShape(shape, *corner_within(shape, side, room), side)
        return card_piece(self._ink, placed, fill)

    def _placed(self, room: Box) -> tuple[float, float, float]:
        board = self._deck.board.shape
        side = side_within(board, room.width, room.height)
        return side, *corner_within(board, side, room)

    def _finished(self, room: Box, dots: bool = False) -> list[Item]:
        """Draw the last grid with its 1 and its cards' points. `dots` mark the empty squares."""
        press, game, board = self._press, self._game, self._deck.board
        side, x, y = self._placed(room)
        written = []
        if game.one:
            type = press.type(max(self._least, side * 1.1 / PT), "black")
            written.append(press.centred("1", *middle_of(game.one, side), type))
        written += self._card_points(side)
        radius = (0.11 if board.squares else 0.2) * side  # A small dot leaves a sign to be seen.
        for square in game.empty if dots else ():
            if square != game.one:
                written.append(paths.circle(middle_of(square, side), radius, self._ink.dark))
        grid = self._pencilled(room) if board.squares else self._grid(room, len(game.steps), 0.25)
        return [*grid, Group(written, x, y)]

    def _pencilled(self, room: Box) -> list[Item]:
        """Draw the last grid as a pencil shades it, so that signs and patches show through."""
        press, ink, deck, game = self._press, self._ink, self._deck, self._game
        side, x, y = self._placed(room)
        grey = mix(WHITE, ink.dark, 0.14)
        steps = filter(None, [game.start, *game.steps])
        pieces = [draw_piece(ink, step.squares, side, grey, ground=None) for step in steps]
        empty = set(game.empty)
        kinds = [replace(k, cells=tuple(sorted(set(k.cells) - empty))) for k in deck.board.squares]
        board = replace(deck.board, squares=tuple(kind for kind in kinds if kind.cells))
        covered = [
            patch._replace(fill=mix(patch.fill or WHITE, patch.stroke or grey, 0.55), stroke=None)
            for patch in draw_patches(press, replace(deck, board=board), side)
        ]
        items: list[Item] = [
            *draw_patches(press, deck, side),
            *draw_grid(ink, deck.board.shape, side),
            *(area for area, *_ in pieces),
            *covered,
            *(line for _, *lines in pieces for line in lines),
            *draw_signs(press, deck, side),
        ]
        return [Group(items, x, y)]

    def _card_points(self, side: float) -> list[Item]:
        """Write each card's points in its piece, clear of signs, if all of them fit a square."""
        press, game = self._press, self._game
        type = press.type(max(self._least, side * 0.6 / PT), "black")
        signs = {square for kind in self._deck.board.squares for square in kind.cells}
        items = []
        for step in filter(None, [game.start, *game.steps]):
            if points := step.piece.points:
                # Without its plus, a single digit could be taken for the 1.
                words = str(points) if points > 9 else signed(points)
                if press.setter.width(words, type) > side:
                    return []
                square = heart([s for s in step.squares if s not in signs] or step.squares)
                items.append(press.centred(words, *middle_of(square, side), type))
        return items

    def _grid(self, room: Box, steps: int, tint: float = 0) -> list[Item]:
        """Draw the grid with the starter and the first `steps` pieces, paler by `tint`."""
        ink, board, start = self._ink, self._deck.board, self._game.start
        side, x, y = self._placed(room)
        drawn = [(start, starter_fill(ink, start.piece, tint))] if start else []
        drawn += [(step, piece_fill(ink, step.piece, tint)) for step in self._game.steps[:steps]]
        # A pale piece would look like empty squares without colour, and like a patch with it.
        grey, coloured = mix(WHITE, ink.dark, 0.16), ink.coloured and not (tint and board.squares)
        pieces = [GridPiece(step.squares, fill if coloured else grey) for step, fill in drawn]
        marked = () if tint else printed_marks(self._deck)
        stroke = ink.soft if tint > 0.6 else None
        press, signs = self._press, draw_signs(self._press, self._deck, side)
        items = finished_grid(
            press, board.shape, side, pieces, marked=marked, stroke=stroke, signs=signs
        )
        return [Group([*draw_patches(press, self._deck, side), *items], x, y)]

    def _move(self, number: int, squares: list[Cell], room: Box, legal: bool) -> list[Item]:
        """Draw the grid before step `number`, pale, with that step's piece on `squares`."""
        room = room.inset(self._mark / 2, 0)
        side, x, y = self._placed(room)
        piece = self._game.steps[number].piece
        fill = piece_fill(self._ink, piece) if self._ink.coloured else self._ink.faint
        stroke = None if legal else self._ink.line(self._ink.theme.bad)
        drawing = list(draw_piece(self._ink, squares, side, fill, stroke))
        if legal:
            drawing += draw_signs(self._press, self._deck, side)
        pen = self._ink.dark if lightness(fill) > 0.4 else WHITE
        for square in [] if legal else set(squares) - self._game.free_before(number, self._deck):
            centre = middle_of(square, side)
            drawing.append(paths.cross(centre, 0.25 * side, pen, max(THINNEST, 0.155 * side)))
        corner = x + self._deck.board.shape.width * side, y + self._mark / 3
        before = self._grid(room, number, 0.62)
        return [*before, Group(drawing, x, y), *self._verdict(corner, legal)]

    def _cards(self, room: Box, pieces: Sequence[Piece], fit: bool | None = None) -> list[Item]:
        """Draw small cards, one above the other, or more than two in two columns."""
        gap = self._mark * 0.7
        columns, rows = 1 + (len(pieces) > 2), min(2, len(pieces))
        size = min(room.width / columns - gap, (room.height - gap) / max(1.3, rows))
        longest = max([4, *(max(p.shape.width, p.shape.height) for p in pieces)])
        block = around(room.centre, columns * (size + gap) - gap, rows * (size + gap) - gap)
        places = block.split(columns, rows, gap)
        if len(pieces) == 3:
            places[2] = places[2].moved((size + gap) / 2, 0)
        items: list[Item] = []
        verdicts: list[Item] = []
        for piece, card in zip(pieces, places, strict=False):
            items += sample_card(self._press, self._deck, piece, card, longest, self._least)
            if fit is not None:
                # Points take the top right corner of a card.
                x = card.x + self._mark / 3 if self._deck.scored else card.right
                verdicts += self._verdict((x, card.y + self._mark / 3), fit)
        return items + verdicts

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


def _share(offer: Sequence[Piece]) -> float:
    """Return the share of a picture's width for these cards. A grid has 3."""
    return 2.9 if len(offer) > 2 else 1.7
