"""Build a shape with every side twice as long, from four pieces of its own size."""

from collections.abc import Sequence
from functools import cache
from itertools import islice
from random import Random
from typing import ClassVar, NamedTuple

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.model import Box
from sc_print.prints.worksheets import parts, puzzles, statements, terms
from sc_print.prints.worksheets.blocks import Card, Cards
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Question, Wording
from sc_print.prints.worksheets.picking import low_orientations, shapes_within
from sc_print.prints.worksheets.puzzles import Puzzle
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino
from sc_print.shapes.tiling import Tiling, tilings

_COLUMNS, _ROWS = 4, 3
_TASKS = 3
_GRID = parts.rectangle(2 * _COLUMNS, 2 * _ROWS)


class Enlargement(NamedTuple):
    """A shape, and the puzzle whose outline is that shape doubled."""

    shape: Polyomino
    puzzle: Puzzle

    def measures(self) -> dict[str, dict[str, int]]:
        """Return the area and the perimeter of the small shape, and of the large one."""
        shapes = {"small": self.shape, "large": self.puzzle.outline}
        return {name: {"area": len(s), "perimeter": s.perimeter} for name, s in shapes.items()}

    def json(self) -> dict[str, object]:
        return {"shape": str(self.shape), **self.puzzle.json(**self.measures())}


class Worksheet(Handout[Enlargement]):
    """Level 1 shows the large outline. At each level fewer of the pieces are alike."""

    ages = (9, 14)
    curriculum = (statements.SCALE,)
    sizes = range(3, 7)
    mixed_sizes: ClassVar = {1: (3, 4, 5), 2: (4, 5, 6), 3: (4, 5, 6)}
    usual_sizes: ClassVar = {level: max(some) for level, some in mixed_sizes.items()}
    usual_cards, large_cards = Cards(1, 60, shrink=0.15), Cards(1, 102, shrink=0.06, grow=0.1)
    word_bank = (terms.ENLARGEMENT, terms.SCALE_FACTOR, terms.AREA, terms.PERIMETER)
    wrong_answers = ("area", "perimeter", "one-way")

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
            puzzle = puzzles.from_places(random, (place for _, place in tiling))
            tasks.append(Enlargement(shape, puzzle))
        return tasks

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Enlargement]) -> None:
        task, index, tasks = card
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
        ground = task.puzzle.outline if self.level == 1 else _GRID
        puzzles.draw_board(canvas, task.puzzle, ground, parts.centred(ground, side, right))
        puzzles.draw_pieces(canvas, tray, [task.puzzle for task in tasks], index, side * 0.7)

    def _draw_table(self, canvas: Canvas, box: Box, task: Enlargement) -> None:
        """Draw boxes for the area and the perimeter of the small shape, and of the large one."""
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
                canvas.fit(word, column._replace(y=top, height=height), type, "centre")
            top += height
        rows = Box(box.x, top + 0.5, box.width, min(24, box.bottom - top - 0.5))
        for row, (name, measures) in zip(rows.split(1, 2, 1), task.measures().items(), strict=True):
            label, cells = parts.beside(row, first_column)
            canvas.fit(self.phrase(name), label, strong)
            for cell, value in zip(cells.split(2, 1, 1.5), measures.values(), strict=True):
                canvas.put(paths.rectangle(cell, None, canvas.ink.soft, 0.3, 1.5))
                written = canvas.type(15, "black", canvas.red)
                canvas.answer(canvas.centred(str(value), *cell.centre, written))

    def questions(self, tasks: Sequence[Enlargement]) -> list[Question]:
        return [Question(self.phrase("ask"), self.phrase("pattern"), lines=1)]

    def example(self, tasks: Sequence[Enlargement]) -> Example:
        return self.worded_example("example", _draw_example, 3)

    def draw_small(self, canvas: Canvas, box: Box, task: Enlargement, index: int) -> None:
        puzzles.draw_solved(canvas, task.puzzle, box, 4)

    def short_answer(self, task: Enlargement) -> list[Phrase]:
        small, large = task.measures().values()
        return [self.phrase(f"short-{key}", small=small[key], large=large[key]) for key in small]


def _draw_small_shape(canvas: Canvas, box: Box, task: Enlargement, side: float) -> None:
    """Draw the shape, at the grid's own scale if there is room, and an arrow to the grid."""
    room, arrow = parts.beside(box.inset(3, 0.5), box.width - 17)
    parts.put_shape(canvas, task.shape, room, len(task.puzzle.pieces) + 1, side)
    x, y = arrow.centre
    parts.draw_arrow(canvas, (x - 3, y), (x + 5, y))
    canvas.put(canvas.centred(Worksheet.phrase("factor"), x + 1, y - 4, canvas.type(12, "black")))


def _draw_example(canvas: Canvas, box: Box) -> None:
    """Draw a domino doubled, which is smaller than any task."""
    places = (((0, 0), (1, 0)), ((0, 1), (0, 2)), ((1, 1), (1, 2)), ((0, 3), (1, 3)))
    domino = Polyomino("XX")
    task = Enlargement(domino, Puzzle(parts.rectangle(4, 2), (domino,) * 4, places))
    side = (box.width - 20) / 6
    left, right = parts.beside(box, 2 * side + 18)
    _draw_small_shape(canvas, left, task, side)
    puzzles.draw_solved(canvas, task.puzzle, right, side)


def _chosen(random: Random, size: int, variety: int, count: int) -> list[Polyomino]:
    """Pick shapes whose double can be filled with `variety` different pieces, or nearly so.

    That keeps the versions equally hard.
    """
    pool = shapes_within(size, _COLUMNS, _ROWS)
    pool = random.sample(pool, len(pool))
    chosen = list(islice((shape for shape in pool if not _variety_error(shape, variety)), count))
    if len(chosen) == count:
        return chosen
    return sorted(pool, key=lambda shape: _variety_error(shape, variety))[:count]


def _variety_error(shape: Polyomino, variety: int) -> int:
    """Return by how many pieces the shape's best solution misses `variety` different ones."""
    return abs(len({piece for piece, _ in _solutions(shape, variety)[0]}) - variety)


@cache
def _solutions(shape: Polyomino, variety: int) -> list[Tiling]:
    """Find the ways to fill the doubled shape that come nearest to `variety` different pieces."""
    doubled = Polyomino((2 * r + i // 2, 2 * c + i % 2) for r, c in shape for i in range(4))
    found = list(tilings(doubled, shapes_within(len(shape), _COLUMNS, _ROWS) * 4))
    misses = [abs(len({piece for piece, _ in tiling}) - variety) for tiling in found]
    least = min(misses)
    return [tiling for tiling, miss in zip(found, misses, strict=True) if miss == least]
