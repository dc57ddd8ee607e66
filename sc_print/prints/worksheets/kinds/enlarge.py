"""Build a shape with every side twice as long, from four pieces of its own size."""

from collections.abc import Sequence
from functools import cache
from itertools import islice
from random import Random
from typing import ClassVar, NamedTuple

from sc_print.page import paths
from sc_print.page.model import Box
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.picking import drawings, shapes_within
from sc_print.prints.worksheets.puzzle import Puzzle, draw_pieces, draw_solution, puzzle_from
from sc_print.prints.worksheets.sheet import Sheet, Wording
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino
from sc_print.shapes.tiling import Tiling, tilings

_COLUMNS, _ROWS = 4, 3
_TASKS = 3


class Enlargement(NamedTuple):
    """A shape, and the puzzle whose outline is that shape doubled."""

    shape: Polyomino
    puzzle: Puzzle

    def json(self) -> dict[str, object]:
        return {"shape": str(self.shape), **self.puzzle.json()}


class Worksheet(Handout[Enlargement]):
    """Level 1 shows the large outline. At each level fewer of the pieces are alike."""

    ages = (9, 14)
    sizes = range(3, 7)
    usual_sizes: ClassVar = {1: 4, 2: 4, 3: 5}

    def wording(self) -> Wording:
        do = self.phrase("do-fill" if self.level == 1 else "do-draw")
        return Wording(do, self.phrase("rule"), self.phrase("legend"))

    def tasks(self, random: Random) -> list[Enlargement]:
        pool, kinds = shapes_within(self.size, _COLUMNS, _ROWS), self.level + 1
        pool = random.sample(pool, len(pool))
        # Versions are equally hard when their shapes allow equally many different pieces.
        chosen = list(islice((shape for shape in pool if not _miss(shape, kinds)), _TASKS))
        if len(chosen) < _TASKS:
            chosen = sorted(pool, key=lambda shape: _miss(shape, kinds))[:_TASKS]
        tasks = []
        for lying in chosen:
            shape = random.choice(drawings(lying, _ROWS))
            tiling = random.choice(_solutions(shape, kinds))
            tasks.append(Enlargement(shape, puzzle_from(random, (place for _, place in tiling))))
        return tasks

    def draw(self, sheet: Sheet, tasks: Sequence[Enlargement]) -> None:
        parts.question(sheet, self.phrase("ask"), self.phrase("pattern"), lines=1)
        paper = parts.rectangle(2 * _COLUMNS, 2 * _ROWS)
        halves = [parts.beside(c, c.width - 50, 1) for c in parts.cards(sheet, len(tasks), 1)]
        first = halves[0][0]
        side = parts.common_side([paper], first._replace(width=first.width * 0.52), 10)
        for task, (pictures, _) in zip(tasks, halves, strict=True):
            left, right = parts.beside(pictures, pictures.width - paper.width * side - 3)
            self._small(sheet, task, left, side)
            outline = task.puzzle.outline
            ground = outline if self.level == 1 else paper
            spot = parts.centred(ground, side, right)
            sheet.put(parts.grid(sheet, ground, spot))
            x = spot.x + (ground.width - outline.width) // 2 * side
            y = spot.y + (ground.height - outline.height) // 2 * side
            draw_solution(sheet, task.puzzle, parts.Spot(x, y, side))
        draw_pieces(sheet, [task.puzzle for task in tasks], [t for _, t in halves], side * 0.7)

    def _small(self, sheet: Sheet, task: Enlargement, box: Box, side: float) -> None:
        """The shape at the grid's own scale, an arrow to the grid, and blanks for both areas."""
        press = sheet.press
        upper, row = parts.above(box, 13.5)
        room, arrow = parts.beside(upper.inset(1.5, 0), upper.width - 14)
        spot = parts.centred(task.shape, side, room)
        sheet.put(parts.piece(sheet, task.shape.cells, spot, hue=len(task.puzzle.pieces) + 1))
        x, y = arrow.centre
        tail, tip = (x - 4, y), (x + 4, y)
        sheet.put(paths.line(tail, tip, press.ink.dark, 0.5))
        sheet.put(paths.arrow_head(tail, tip, 2, press.ink.dark, 0.5))
        sheet.put(press.centred("×2", x, y - 4, press.type(12, "black")))
        areas = [
            (self.phrase("small"), len(task.shape)),
            (self.phrase("large"), len(task.puzzle.outline)),
        ]
        parts.blanks(sheet, row._replace(width=row.width - 2), areas)


def _miss(shape: Polyomino, kinds: int) -> int:
    """How far the shape's best solutions are from having this many different pieces."""
    return abs(len({piece for piece, _ in _solutions(shape, kinds)[0]}) - kinds)


@cache
def _solutions(shape: Polyomino, kinds: int) -> list[Tiling]:
    """The ways to fill the doubled shape with as nearly this many different pieces as can be."""
    doubled = Polyomino((2 * r + i // 2, 2 * c + i % 2) for r, c in shape for i in range(4))
    found = list(tilings(doubled, shapes_within(len(shape), _COLUMNS, _ROWS) * 4))
    misses = [abs(len({piece for piece, _ in tiling}) - kinds) for tiling in found]
    least = min(misses)
    return [tiling for tiling, miss in zip(found, misses, strict=True) if miss == least]
