"""Draw every shape of N squares."""

from collections.abc import Collection, Hashable, Sequence
from functools import partial
from math import ceil
from random import Random
from typing import Any, ClassVar, NamedTuple

from sc_print.options.teaching import HandoutOptions
from sc_print.page import paths
from sc_print.page.model import Box, Item
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import (
    GAP,
    Blank,
    Block,
    Card,
    Cards,
    blanks,
    card_rows,
    draw_number,
    question_block,
    under_pictures,
)
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Question, Wording
from sc_print.prints.worksheets.infants import SQUARE, ForInfants
from sc_print.prints.worksheets.picking import low_orientations, shapes_within, shuffled
from sc_print.prints.worksheets.squared import prompt
from sc_print.prints.worksheets.worksheet import Handout, Options
from sc_print.shapes import Cell, Move, Polyomino
from sc_print.shapes.enumeration import polyominoes
from sc_print.shapes.grid_moves import neighbours

_GRIDS = {3: (8, 4, 4), 4: (10, 5, 4), 5: (20, 5, 4), 6: (42, 6, 3), 7: (126, 6, 4)}
"""For each size: the number of grids, which is more than are needed; how many stand in a row;
and how many squares high they are."""
_GIVEN_TO_INFANTS = {1: {3: 1, 4: 3}, 2: {3: 0, 4: 2}, 3: {3: 0, 4: 0}}
"""For each level and size, how many shapes are printed, to be copied with cubes."""
_GROWN = {2: ("X", ("XX", "X/X")), 3: ("XX", ("XXX", "XX/X.", "XX/.X"))}
"""For the worked example of a size: the smaller shape, and some that it grows into. The last
of those repeats the one before it."""
_SAMPLE = {True: Polyomino("XXX/XX."), False: Polyomino("XXX/X..")}
"""The shape that shows the rules, by whether the size is 4. It is never one of the answers."""


class Search(NamedTuple):
    """The `shapes` to find: all of one size, or those that one more square makes of `start`.

    The first few may be `given`.
    """

    shapes: tuple[Polyomino, ...]
    start: Polyomino | None = None
    given: int = 0

    @property
    def size(self) -> int:
        return len(self.shapes[0])

    def json(self) -> dict[str, object]:
        shapes = [str(shape) for shape in self.shapes]
        asked: dict[str, object] = {"size": self.size}
        if self.start:
            asked["shape"] = str(self.start)
        if self.given:
            asked["shapes"] = shapes[: self.given]
        return {**asked, "answer": {"count": len(shapes), "shapes": shapes}}


def _grown(start: Polyomino) -> dict[Cell, Polyomino]:
    """Return each place for one more square, and the shape that it makes."""
    return {square: Polyomino([*start, square]).canonical() for square in neighbours(start.cells)}


class Worksheet(Handout[Search]):
    """Level 1 has the rules in pictures, and level 3 asks for an argument.

    After all the shapes of the size, the pupil adds a square to one of them.
    """

    ages = (7, 12)
    curriculum = (statements.COMPOSE, statements.PUZZLES)
    sizes = range(min(_GRIDS), max(_GRIDS) + 1)
    usual_sizes: ClassVar = {1: 4, 2: 5, 3: 6}
    own_options: ClassVar[Options] = (HandoutOptions.infants,)
    steps = (1, 0)
    """How many squares fewer than the size a shape has that is to be added to."""
    most_tasks = 3
    has_versions = False
    class_key_height = 70
    usual_cards = Cards(1, 44, shrink=0.12, grow=0.7)
    large_cards = Cards(1, 56, shrink=0.1, challenge_height=70)
    wrong_answers = ("many", "few", "corner")

    def wording(self) -> Wording:
        return Wording(self.phrase("do", n=self.size), self.phrase("rule"), self.phrase("legend"))

    def wording_alone(self, task: Search) -> Wording:
        return Wording(self.phrase("grow"), None, self.phrase("legend-grow"))

    def tasks(self, random: Random) -> Sequence[Search]:
        more = self._tasks_for(random, [0] * (len(self.chosen_steps()) - 1), ())
        return [Search(tuple(polyominoes(self.size))), *sorted(more, key=lambda t: len(t.shapes))]

    def task(self, random: Random, step: Any, earlier: Sequence[Search]) -> Search:
        shapes = shapes_within(self.size - step, 4, 3, holes=False)
        start = random.choice([s for s in shapes if len(set(_grown(s).values())) > 1])
        start = random.choice(low_orientations(start))
        return Search(tuple(dict.fromkeys(_grown(start).values())), start)

    def fresh(self, random: Random, count: int, seen: Collection[Search] = ()) -> Sequence[Search]:
        """Go on to shapes of the full size, since there may be just two smaller ones."""
        if self.for_infants:
            return super().fresh(random, count, seen)
        return self._tasks_for(random, [1, *[0] * (count - 1)], seen)

    def likeness(self, task: Search) -> Hashable:
        return frozenset(task.shapes), frozenset(task.shapes[: task.given])

    def questions(self, tasks: Sequence[Search]) -> list[Question]:
        count = Question(self.phrase("count"), self.phrase("found", n=len(tasks[0].shapes)), 1)
        why = Question(self.phrase("why"), self.phrase("because"))
        return [count, why] if self.level == 3 else [count]

    def blocks(self, canvas: Canvas, tasks: Sequence[Search]) -> list[Block]:
        count, columns, high = _GRIDS[self.size]
        columns = 3 if canvas.large_print else columns
        grid = parts.rectangle(max(4, self.size), high)
        height = canvas.paper.box.split(columns, 1, GAP)[0].width / grid.width * grid.height
        rows = [
            Block(partial(_draw_grids, grid, tasks[0].shapes, first, columns), height, height / 5)
            for first in range(0, count, columns)
        ]
        asked = [question_block(canvas, question) for question in self.questions(tasks)]
        rest, cards = range(1, len(tasks)), self.cards_on(canvas)
        more = card_rows(tasks, rest, cards, self.draw_task, self.challenge(tasks))
        return [*self._rules(canvas), *rows, *asked, *more]

    def _rules(self, canvas: Canvas) -> list[Block]:
        def side_by_side(canvas: Canvas, strip: Box) -> None:
            left, right = strip.split(2, 1, GAP)
            self._draw_joins(canvas, left)
            self._draw_moves(canvas, right)

        own = 5 if canvas.own_press else 0
        if self.level > 1:
            return []
        if canvas.large_print:
            return [Block(self._draw_joins, 20 + own), Block(self._draw_moves, 25 + own)]
        return [Block(side_by_side, 25 + own)]

    def _draw_joins(self, canvas: Canvas, box: Box) -> None:
        pictures = under_pictures(canvas, box, self.phrase("join"))
        halves = pictures.inset(pictures.width / 2 - 30, 0).split(2)
        marks = ((parts.tick, 0.8), (paths.cross, 0.6))
        for half, drawing, (mark, width) in zip(halves, ("XX", "X./.X"), marks, strict=True):
            room, verdict = parts.beside(half, 18)
            parts.put_shape(canvas, Polyomino(drawing), room, 0, 5.5)
            canvas.put(mark((verdict.x + 2, verdict.centre[1]), 2, canvas.ink.dark, width))

    def _draw_moves(self, canvas: Canvas, box: Box) -> None:
        pictures = under_pictures(canvas, box, self.phrase("same"))
        thirds = pictures.inset(pictures.width / 2 - 39, 0).split(3)
        for third, move in zip(thirds, (Move(), Move(turns=1), Move(True)), strict=True):
            parts.put_shape(canvas, _SAMPLE[self.size == 4].moved(move), third, 1, 5.5)
        for third in thirds[1:]:
            canvas.put(canvas.centred("=", third.x, third.centre[1], canvas.type(18, "semibold")))

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Search]) -> None:
        rest = prompt(canvas, room, self.phrase("grow"))
        self.draw_alone(canvas, rest, card)
        if rest.x > room.x:
            note = Box(room.x + 4, room.bottom - 10, rest.x - room.x - 7, 10)
            pen = canvas.type(9.5, "semibold", canvas.red)
            canvas.answer(*canvas.label(self.phrase("legend-grow"), note, pen))

    def draw_alone(self, canvas: Canvas, room: Box, card: Card[Search]) -> None:
        task, index, _ = card
        assert task.start, "the search for all shapes has no card"
        paper, box = parts.beside(room, room.width - 18, 2)
        blanks(canvas, box, [Blank("", len(task.shapes))])
        rows = max(task.start.height + 2, int(paper.height / 9))
        side = min(9, paper.height / rows, paper.width / (task.start.width + 2))
        ground = parts.rectangle(int(paper.width / side + 1e-6), rows)
        spot = parts.centred(ground, side, paper)
        canvas.put(parts.grid(canvas, ground, spot))
        spot = parts.Spot(*spot.at((1, 1)), side)
        canvas.put(parts.piece(canvas, task.start.cells, spot, index))
        canvas.answer(*_numbered_places(canvas, task.start, spot))

    def example(self, tasks: Sequence[Search]) -> Example:
        size = 2 if self.size == 3 else 3
        return self.worded_example(f"example-{size}", partial(_draw_growing, size), 3)

    def terms(self) -> list[terms.Term]:
        return [terms.congruent(self.level), terms.ROTATION, terms.REFLECTION]

    def draw_small(self, canvas: Canvas, box: Box, task: Search, index: int) -> None:
        canvas.put(*_all_shapes(canvas, box, task.shapes[task.given :]))

    def short_answer(self, task: Search) -> list[str]:
        return [] if task.given else [str(len(task.shapes))]


class Infants(ForInfants[Search], Worksheet):
    """The pupil builds the shapes of three squares and of four, on grids of true size."""

    steps = (4, 0)
    """How many shapes a fresh task gives."""
    most_tasks = 2

    def wording_alone(self, task: Search) -> Wording:
        do = self.phrase("infants.missing") if task.given else self.phrase("do", n=task.size)
        return self.wording()._replace(do=do)

    def tasks(self, random: Random) -> Sequence[Search]:
        given = _GIVEN_TO_INFANTS[self.level]
        tasks = [Search(tuple(polyominoes(size)), given=given[size]) for size in (3, 4)]
        return tasks[-len(self.chosen_steps()) :]

    def task(self, random: Random, step: Any, earlier: Sequence[Search]) -> Search:
        return Search(tuple(shuffled(random, polyominoes(self.size))), given=step)

    def blocks(self, canvas: Canvas, tasks: Sequence[Search]) -> list[Block]:
        rows = []
        side = min(canvas.true_length(SQUARE), (canvas.paper.box.width - 9) / 8)
        for index, task in enumerate(tasks):
            cards = Cards(1, 11 + ceil(len(task.shapes) / 2) * (2 * side + 3), shrink=0, grow=0.1)
            one = range(index, index + 1)
            rows += card_rows(tasks, one, cards, self.draw_task, self.challenge(tasks))
        return rows

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Search]) -> None:
        """Draw as many loose squares as a shape has, and under them a grid for each shape."""
        task, grid = card.task, parts.rectangle(4, 2)
        for number in range(task.size):
            spot = parts.Spot(room.x + 6 + 7.5 * number, room.y - 0.5, 6)
            canvas.put(parts.piece(canvas, [(0, 0)], spot, card.place, bold=True))
        places = parts.below(room, room.y + 8).split(2, ceil(len(task.shapes) / 2), 3)
        for number, (shape, place) in enumerate(zip(task.shapes, places, strict=False)):
            spot = parts.fitted(grid, place, canvas.true_length(SQUARE))
            canvas.put(parts.grid(canvas, grid, spot))
            show = canvas.put if number < task.given else canvas.answer
            show(parts.piece(canvas, shape.cells, spot, number, bold=number >= task.given))

    draw_alone = draw_task

    def example(self, tasks: Sequence[Search]) -> Example:
        return self.in_simple_words(self.worded_example("example-2", partial(_draw_growing, 2), 0))


def _numbered_places(canvas: Canvas, start: Polyomino, spot: parts.Spot) -> list[Item]:
    """Number each place for one more square. Places that make the same shape share a number."""
    grown = _grown(start)
    shapes = list(dict.fromkeys(grown.values()))
    return [
        parts.on_square(canvas, str(shapes.index(shape) + 1), spot, square, canvas.red)
        for square, shape in grown.items()
    ]


def _draw_grids(
    grid: Polyomino, shapes: Sequence[Polyomino], first: int, columns: int, canvas: Canvas, row: Box
) -> None:
    """Draw a row of empty grids. The key has the shapes from the `first` on in them."""
    for number, box in enumerate(row.split(columns, 1, GAP), first):
        spot = parts.fitted(grid, box)
        canvas.put(parts.grid(canvas, grid, spot))
        for shape in shapes[number : number + 1]:
            canvas.answer(parts.piece(canvas, shape.cells, spot.inside(grid, shape), number, True))
    if first == 0:
        draw_number(canvas, (row.x + 2.6, row.y - 0.5), 1)


def _all_shapes(canvas: Canvas, box: Box, shapes: Sequence[Polyomino]) -> list[Item]:
    spots = enumerate(parts.in_rows(shapes, box, 9))
    return [parts.piece(canvas, shapes[n].cells, spot, n, bold=True) for n, spot in spots]


def _draw_growing(size: int, canvas: Canvas, box: Box) -> None:
    """Draw the smaller shape with a square added in several places, and cross out the repeat."""
    smaller, grown = _GROWN[size]
    pictures, verdicts = parts.above(box.inset(0, box.height * 0.15), box.height * 0.2)
    places = pictures.split(len(grown))
    side = min(11, places[0].width / 3.4, pictures.height / 2.2)
    for drawing, place in zip(grown, places, strict=True):
        shape = Polyomino(drawing)
        spot = parts.put_shape(canvas, shape, place, 0, side)
        [added] = set(shape) - set(Polyomino(smaller))
        canvas.put(parts.on_square(canvas, "+", spot, added))
        mark = paths.cross if drawing == grown[-1] else parts.tick
        middle = place.centre[0], verdicts.centre[1]
        canvas.put(mark(middle, verdicts.height * 0.25, canvas.ink.dark, 0.8))
