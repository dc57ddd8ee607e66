"""Build a shape with every side twice as long, from four pieces of its own size."""

from collections.abc import Sequence
from functools import cache
from itertools import islice
from random import Random
from typing import ClassVar, NamedTuple

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.model import Box
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Cards
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Question, Term, Wording
from sc_print.prints.worksheets.picking import low_orientations, shapes_within
from sc_print.prints.worksheets.puzzle import (
    Puzzle,
    draw_pieces,
    draw_solved,
    puzzle_from,
    solution,
)
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino
from sc_print.shapes.tiling import Tiling, tilings

_COLUMNS, _ROWS = 4, 3
_TASKS = 3
_GRID = parts.rectangle(2 * _COLUMNS, 2 * _ROWS)


class Measures(NamedTuple):
    """A shape's area and perimeter."""

    area: int
    perimeter: int


class Enlargement(NamedTuple):
    """A shape, the puzzle whose outline is that shape doubled, and the measures of both."""

    shape: Polyomino
    puzzle: Puzzle
    small: Measures
    large: Measures

    def json(self) -> dict[str, object]:
        measures = {"small": self.small._asdict(), "large": self.large._asdict()}
        return {"shape": str(self.shape), **self.puzzle.json(**measures)}


class Worksheet(Handout[Enlargement]):
    """Level 1 shows the large outline. At each level fewer of the pieces are alike."""

    ages = (9, 14)
    curriculum = (statements.SCALE,)
    sizes = range(3, 7)
    mixed_sizes: ClassVar = {1: (3, 4, 5), 2: (4, 5, 6), 3: (4, 5, 6)}
    usual_sizes: ClassVar = {level: max(some) for level, some in mixed_sizes.items()}

    def wording(self) -> Wording:
        do = self.phrase("do-fill" if self.level == 1 else "do-draw")
        return Wording(do, self.phrase("rule"), self.phrase("legend"))

    def tasks(self, random: Random) -> list[Enlargement]:
        variety = self.level + 1
        if self.mixed:
            sizes = random.sample(self.mixed_sizes[self.level], _TASKS)
            chosen = [shape for size in sizes for shape in _chosen(random, size, variety, 1)]
        else:
            chosen = _chosen(random, self.size, variety, _TASKS)
        tasks = []
        for lying in chosen:
            shape = random.choice(low_orientations(lying, _ROWS))
            tiling = random.choice(_solutions(shape, variety))
            tasks.append(_enlargement(shape, puzzle_from(random, (place for _, place in tiling))))
        return tasks

    def cards(self, large_print: bool) -> Cards:
        return Cards(1, 102, shrink=0.06, grow=0.1) if large_print else Cards(1, 60, shrink=0.15)

    def draw_task(
        self, canvas: Canvas, room: Box, tasks: Sequence[Enlargement], index: int
    ) -> None:
        task = tasks[index]
        if canvas.large_print:
            pictures, lower = parts.above(room, 48)
            table, tray = parts.beside(lower.inset(0, 0.5), room.width - 48, 2)
            table = table.inset(0, 2)
        else:
            pictures, tray = parts.beside(room, room.width - 50, 1)
        side = parts.common_side([_GRID], pictures.inset(pictures.width * 0.24, 0.5), 10)
        small, right = parts.beside(pictures, pictures.width - _GRID.width * side - 3)
        if not canvas.large_print:
            small, table = parts.above(small._replace(width=small.width - 1), 23)
        self._draw_table(canvas, table, task)
        _draw_small_shape(canvas, small, task, side)
        outline = task.puzzle.outline
        ground = outline if self.level == 1 else _GRID
        spot = parts.centred(ground, side, right)
        canvas.put(parts.grid(canvas, ground, spot))
        x = spot.x + (ground.width - outline.width) // 2 * side
        y = spot.y + (ground.height - outline.height) // 2 * side
        canvas.answer(*solution(canvas, task.puzzle, parts.Spot(x, y, side)))
        draw_pieces(canvas, tray, [task.puzzle for task in tasks], index, side * 0.7)

    def _draw_table(self, canvas: Canvas, box: Box, task: Enlargement) -> None:
        """Boxes for the area and the perimeter of the small shape, and of the large one."""
        strong, soft = canvas.type(10, "semibold"), canvas.type(9, colour=canvas.ink.soft)
        first_column = box.width * 0.24
        columns = parts.beside(box, first_column)[1].split(2, 1, 1.5)
        heads = [(Phrase("handout.area"), Phrase("handout.perimeter"))]
        heads.append((Phrase("handout.square-units"), Phrase("handout.units")))
        top = box.y
        for words, type in zip(heads, (strong, soft), strict=True):
            # Large type cannot shrink, so it may need a second line.
            wrapped = max(canvas.height(word, columns[0].width, type) for word in words)
            height = wrapped if canvas.large_print else 3.8
            for word, column in zip(words, columns, strict=True):
                canvas.put(
                    *canvas.label(word, column._replace(y=top, height=height), type, "centre")
                )
            top += height
        rows = Box(box.x, top + 0.5, box.width, min(24, box.bottom - top - 0.5))
        measured = {"small": task.small, "large": task.large}
        for row, (name, measures) in zip(rows.split(1, 2, 1), measured.items(), strict=True):
            label, cells = parts.beside(row, first_column)
            canvas.put(*canvas.label(self.phrase(name), label, strong))
            for cell, value in zip(cells.split(2, 1, 1.5), measures, strict=True):
                canvas.put(paths.rectangle(cell, None, canvas.ink.soft, 0.3, 1.5))
                written = canvas.type(15, "black", canvas.red)
                canvas.answer(canvas.centred(str(value), *cell.centre, written))

    def questions(self, tasks: Sequence[Enlargement]) -> list[Question]:
        return [Question(self.phrase("ask"), self.phrase("pattern"), lines=1)]

    def example(self, tasks: Sequence[Enlargement]) -> Example:
        return self.worded_example("example", _draw_example, 3)

    def terms(self) -> list[Term]:
        return [terms.ENLARGEMENT, terms.SCALE_FACTOR, terms.AREA, terms.PERIMETER]

    def draw_small(self, canvas: Canvas, box: Box, task: Enlargement, index: int) -> None:
        draw_solved(canvas, task.puzzle, box, 4)

    def short_answer(self, task: Enlargement) -> list[Phrase]:
        small, large = task.small, task.large
        return [
            self.phrase("short-area", small=small.area, large=large.area),
            self.phrase("short-perimeter", small=small.perimeter, large=large.perimeter),
        ]

    def mistakes(self) -> Sequence[str]:
        return ["area", "perimeter", "one-way"]


def _enlargement(shape: Polyomino, puzzle: Puzzle) -> Enlargement:
    small, large = (Measures(len(s), s.perimeter) for s in (shape, puzzle.outline))
    return Enlargement(shape, puzzle, small, large)


def _draw_small_shape(canvas: Canvas, box: Box, task: Enlargement, side: float) -> None:
    """The shape, at the grid's own scale if there is room, and an arrow to the grid."""
    room, arrow = parts.beside(box.inset(3, 0.5), box.width - 17)
    parts.put_shape(canvas, task.shape, room, len(task.puzzle.pieces) + 1, side)
    x, y = arrow.centre
    canvas.put(*parts.arrow((x - 3, y), (x + 5, y), canvas.ink.dark))
    canvas.put(
        canvas.centred(Phrase("handout.enlarge.factor"), x + 1, y - 4, canvas.type(12, "black"))
    )


def _draw_example(canvas: Canvas, box: Box) -> None:
    """A domino doubled, which is smaller than any task."""
    places = (((0, 0), (1, 0)), ((0, 1), (0, 2)), ((1, 1), (1, 2)), ((0, 3), (1, 3)))
    domino = Polyomino("XX")
    task = _enlargement(domino, Puzzle(parts.rectangle(4, 2), (domino,) * 4, places))
    side = (box.width - 20) / 6
    left, right = parts.beside(box, 2 * side + 18)
    _draw_small_shape(canvas, left, task, side)
    draw_solved(canvas, task.puzzle, right, side)


def _chosen(random: Random, size: int, variety: int, count: int) -> list[Polyomino]:
    """Shapes whose double can be filled with `variety` different pieces, or as nearly as can be.

    That keeps the versions equally hard.
    """
    pool = shapes_within(size, _COLUMNS, _ROWS)
    pool = random.sample(pool, len(pool))
    chosen = list(islice((shape for shape in pool if not _variety_error(shape, variety)), count))
    return (
        chosen
        if len(chosen) == count
        else sorted(pool, key=lambda s: _variety_error(s, variety))[:count]
    )


def _variety_error(shape: Polyomino, variety: int) -> int:
    """Return by how many pieces the shape's best solution misses `variety` different ones."""
    return abs(len({piece for piece, _ in _solutions(shape, variety)[0]}) - variety)


@cache
def _solutions(shape: Polyomino, variety: int) -> list[Tiling]:
    """The ways to fill the doubled shape with as nearly this many different pieces as can be."""
    doubled = Polyomino((2 * r + i // 2, 2 * c + i % 2) for r, c in shape for i in range(4))
    found = list(tilings(doubled, shapes_within(len(shape), _COLUMNS, _ROWS) * 4))
    misses = [abs(len({piece for piece, _ in tiling}) - variety) for tiling in found]
    least = min(misses)
    return [tiling for tiling, miss in zip(found, misses, strict=True) if miss == least]
