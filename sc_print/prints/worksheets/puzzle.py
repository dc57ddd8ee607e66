"""An outline to fill with given pieces: what `tiling`, `enlarge` and `cut-outs` share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from sc_print.page.model import PT, Box, Item
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.picking import drawings
from sc_print.prints.worksheets.sheet import Sheet, panel
from sc_print.prints.worksheets.shelves import largest_side, spread
from sc_print.shapes import Cell, Polyomino


class Puzzle(NamedTuple):
    """`places` has the squares of the outline that each of `pieces` covers in a solution."""

    outline: Polyomino
    pieces: tuple[Polyomino, ...]
    places: tuple[tuple[Cell, ...], ...]

    def json(self) -> dict[str, object]:
        return {
            "outline": str(self.outline),
            "shapes": [str(piece) for piece in self.pieces],
            "answer": {"squares": [[list(square) for square in place] for place in self.places]},
        }


def puzzle_from(random: Random, solution: Iterable[Sequence[Cell]]) -> Puzzle:
    """The puzzle that has this solution. Neither the order nor the lie of its pieces tells it."""
    places = list(solution)
    top, left = (min(square[axis] for place in places for square in place) for axis in (0, 1))
    places = [tuple(sorted((r - top, c - left) for r, c in place)) for place in places]
    random.shuffle(places)
    placed = [Polyomino(place) for place in places]
    choices = [drawings(shape) for shape in placed]
    shown = [random.choice(some) for some in choices]
    while shown == placed and any(len(some) > 1 for some in choices):
        shown = [random.choice(some) for some in choices]
    outline = Polyomino(square for place in places for square in place)
    return Puzzle(outline, tuple(shown), tuple(tuple(place) for place in places))


def draw_pieces(sheet: Sheet, puzzles: Sequence[Puzzle], trays: Sequence[Box], most: float) -> None:
    """Each puzzle's pieces on its tray, with their letters, all at one scale."""
    rooms = [(puzzle.pieces, tray.inset(3)) for puzzle, tray in zip(puzzles, trays, strict=True)]
    side = min(largest_side(pieces, room, most) for pieces, room in rooms)
    sheet.put(*(panel(sheet.press, tray) for tray in trays))
    for pieces, room in rooms:
        for index, spot in enumerate(spread(pieces, room, largest_side(pieces, room, side))):
            sheet.put(*_lettered(sheet, pieces[index].cells, spot, index))


def draw_solution(sheet: Sheet, puzzle: Puzzle, spot: parts.Spot) -> None:
    """On the key, each piece in its place."""
    for index, place in enumerate(puzzle.places):
        sheet.answer(*_lettered(sheet, place, spot, index))


def _lettered(sheet: Sheet, squares: Sequence[Cell], spot: parts.Spot, index: int) -> list[Item]:
    middle = spot.middle(parts.heart(squares))
    type = sheet.press.type(min(13, 0.75 * spot.side / PT), "black")
    letter = sheet.press.centred(ascii_uppercase[index], *middle, type)
    return [parts.piece(sheet, squares, spot, index, bold=True), letter]
