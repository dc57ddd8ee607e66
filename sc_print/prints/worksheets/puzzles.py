"""An outline to fill with given pieces: what `tiling` and `cut-outs` share."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from sc_print.drawing.grid import heart
from sc_print.locale import Phrase
from sc_print.page.model import Box, Item
from sc_print.prints.worksheets import parts, terms
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example
from sc_print.prints.worksheets.cutting import CutPiece
from sc_print.prints.worksheets.picking import low_orientations
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Cell, Polyomino
from sc_print.shapes.grid_moves import squares_json


class Puzzle(NamedTuple):
    """`places` has the squares of the outline that each of `pieces` covers in a solution."""

    outline: Polyomino
    pieces: tuple[Polyomino, ...]
    places: tuple[tuple[Cell, ...], ...]

    def cut_pieces(self, prefix: str = "") -> list[CutPiece]:
        """Return its pieces for cutting out, each labelled with `prefix` and its letter."""
        return [CutPiece(s, prefix + ascii_uppercase[n], n) for n, s in enumerate(self.pieces)]

    def json(self) -> dict[str, object]:
        return {
            "outline": str(self.outline),
            "shapes": [str(piece) for piece in self.pieces],
            "answer": {"squares": list(map(squares_json, self.places))},
        }


class PuzzleHandout(Handout[Puzzle]):
    """A kind whose tasks are only to fill an outline. Such kinds teach the same method."""

    def likeness(self, task: Puzzle) -> Hashable:
        return task.outline.canonical()

    def example(self, tasks: Sequence[Puzzle]) -> Example:
        """Show how to fill a 3 × 3 square, which is no task, as it has pieces of three sizes."""
        places = (((0, 0), (0, 1), (0, 2), (1, 1)), ((1, 0), (2, 0), (2, 1)), ((1, 2), (2, 2)))
        pieces = tuple(map(Polyomino, (".X./XXX", "XX/.X", "XX")))
        puzzle = Puzzle(parts.rectangle(3, 3), pieces, places)

        def picture(canvas: Canvas, box: Box) -> None:
            tray, rest = parts.beside(box, box.width * 0.5)
            between, outline = parts.beside(rest, box.width * 0.13)
            side = parts.common_side([puzzle.outline], outline.inset(1))
            draw_pieces(canvas, tray, puzzle, 0.75 * side)
            y = between.centre[1]
            parts.draw_arrow(canvas, (between.x + 1.5, y), (between.right - 1, y))
            draw_solved(canvas, puzzle, outline, side)

        steps = [Phrase(f"handout.puzzle.example.step-{number}") for number in (1, 2, 3)]
        asked, answer = Phrase("handout.puzzle.example"), Phrase("handout.puzzle.example.answer")
        return Example(asked, picture, steps, answer)

    def terms(self) -> list[terms.Term]:
        return [terms.ROTATION, terms.REFLECTION, terms.congruent(self.level), terms.AREA]


def from_places(random: Random, filled: Iterable[Sequence[Cell]]) -> Puzzle:
    """Make the puzzle that these placed pieces solve, with the pieces shuffled and turned."""
    places = at_origin(list(filled))
    random.shuffle(places)
    placed = [Polyomino(place) for place in places]
    choices = [low_orientations(shape) for shape in placed]
    shown = [random.choice(some) for some in choices]
    while shown == placed and any(len(some) > 1 for some in choices):
        shown = [random.choice(some) for some in choices]
    outline = Polyomino(square for place in places for square in place)
    return Puzzle(outline, tuple(shown), tuple(tuple(place) for place in places))


def at_origin(places: Sequence[Sequence[Cell]]) -> list[tuple[Cell, ...]]:
    """Slide placed pieces together, until they touch the top and the left."""
    top, left = (min(square[axis] for place in places for square in place) for axis in (0, 1))
    return [tuple(sorted((r - top, c - left) for r, c in place)) for place in places]


def draw_pieces(canvas: Canvas, tray: Box, puzzle: Puzzle, most: float) -> None:
    """Draw a puzzle's lettered pieces on a tray, with squares of up to `most`."""
    canvas.put(parts.panel(canvas.press, tray))
    for number, spot in enumerate(parts.in_rows(puzzle.pieces, tray.inset(3), most)):
        canvas.put(*_lettered(canvas, puzzle.pieces[number].cells, spot, number))


def draw_board(canvas: Canvas, puzzle: Puzzle, box: Box, most: float) -> float:
    """Draw the empty outline in `box`, with the solution on the key. Return a square's side."""
    spot = parts.fitted(puzzle.outline, box, most)
    canvas.put(parts.grid(canvas, puzzle.outline, spot))
    canvas.answer(*_solution(canvas, puzzle, spot))
    return spot.side


def _solution(canvas: Canvas, puzzle: Puzzle, spot: parts.Spot) -> list[Item]:
    """Make each piece in its place, with its letter."""
    places = enumerate(puzzle.places)
    return [item for number, place in places for item in _lettered(canvas, place, spot, number)]


def draw_solved(canvas: Canvas, puzzle: Puzzle, box: Box, most: float) -> None:
    """Draw the solution by itself, as large as fits `box`."""
    canvas.put(*_solution(canvas, puzzle, parts.fitted(puzzle.outline, box, most)))


def _lettered(canvas: Canvas, squares: Sequence[Cell], spot: parts.Spot, number: int) -> list[Item]:
    items = [parts.piece(canvas, squares, spot, number, bold=True)]
    if spot.side >= parts.LETTERED_SIDE:
        items.append(parts.on_square(canvas, ascii_uppercase[number], spot, heart(squares)))
    return items
