"""Say which pairs are one shape, turned or flipped."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import pairwise
from random import Random
from typing import ClassVar, NamedTuple

from sc_print.locale import Phrase
from sc_print.options.teaching import HandoutOptions
from sc_print.page import paths
from sc_print.page.layout.flow import centred_rows
from sc_print.page.model import Box, Item
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Card, Cards, choice
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Wording
from sc_print.prints.worksheets.infants import SQUARE, ForInfants
from sc_print.prints.worksheets.picking import (
    add_least_used,
    first_unused,
    shapes_within,
    yes_or_no,
)
from sc_print.prints.worksheets.squared import prompt
from sc_print.prints.worksheets.worksheet import Handout, Options
from sc_print.shapes import Cell, Move, Polyomino
from sc_print.shapes.grid_moves import neighbours, squares_json
from sc_print.shapes.symmetry import MIRRORS

_EXTENT = 4
"""No shape is longer than this, so that its squares are large."""
_EXAMPLES = ("XXX/X..", "XXXX/X...", "XXXX/XX..", "XXXXX/XX...", "XXXXX/X....")


class Step(NamedTuple):
    """How a copy lies, and how another shape differs. A task has one of the two, at random."""

    copy: str
    other: str
    size: int | None = None


_UNLIKE, _NEAR, _FLIPPED = Step("turned", "unlike"), Step("turned", "near"), Step("flipped", "near")
_MEND = Step("turned", "mend")
"""The challenge: a near miss, in which the pupil moves a square."""


class Pair(NamedTuple):
    """Two shapes to compare. A challenge has a square of the right one, and where to move it."""

    left: Polyomino
    right: Polyomino
    mend: tuple[Cell, ...] = ()

    def json(self) -> dict[str, object]:
        move = self.left.move_to(self.right)
        answer: dict[str, object] = {"same": bool(move)}
        if move:
            answer["move"] = {"flipped": move.flipped, "turns": move.turns}
        if self.mend:
            answer["squares"] = squares_json(self.mend)
        return {"shapes": [str(self.left), str(self.right)], "answer": answer}


class Worksheet(Handout[Pair]):
    """Each row keeps its left shape. Level 1 needs no flip. In a near miss one square has moved."""

    ages = (6, 10)
    curriculum = (statements.TURN.only(partly=True),)
    sizes = range(4, 11)
    usual_sizes: ClassVar = {1: 5, 2: 6, 3: 8}
    said_alone = ("do", "rule")
    own_options: ClassVar[Options] = (HandoutOptions.deck, HandoutOptions.infants)
    steps: ClassVar = {
        1: (*[_UNLIKE] * 6, *[_NEAR] * 3, _MEND),
        2: (*[_UNLIKE] * 3, *[_NEAR] * 3, *[_FLIPPED] * 3, _MEND),
        3: (*[_NEAR] * 3, *[_FLIPPED] * 6, _MEND),
    }
    usual_cards = Cards(3, 49, challenge_columns=3)
    large_cards = Cards(1, 46, shrink=0.04, challenge_height=76)

    def wording_alone(self, task: Pair) -> Wording:
        return Wording(self.phrase("challenge" if task.mend else "do"), self.phrase("rule"))

    def task(self, random: Random, step: Step, earlier: Sequence[Pair]) -> Pair:
        shapes = self.deck_shapes or self._shapes(step)
        choices = _with_copies(tuple(shapes), "flipped" if step.copy == "flipped" else "turned")
        left = earlier[-1].left if len(earlier) % self.cards(False).columns else None
        if left is None or step == _MEND or left.canonical() not in choices:
            used = [pair.left.canonical() for pair in earlier]
            left = random.choice(add_least_used(random, choices, used).orientations())
        if step != _MEND and yes_or_no(random, (p.left.same_piece(p.right) for p in earlier)):
            copies = _copies(left, step.copy) or _copies(left, "turned") or [left]
            return Pair(left, random.choice(copies))
        other = random.choice(_others(left, shapes, step.other))
        right = random.choice(other.orientations(flip=self.level > 1))
        return Pair(left, right, _mending(left, right) if step == _MEND else ())

    def _shapes(self, step: Step) -> Sequence[Polyomino]:
        return shapes_within(self.size, _EXTENT, _EXTENT, holes=False)

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Pair]) -> None:
        pair, index, _ = card
        if pair.mend:
            left, right = prompt(canvas, room, self.phrase("challenge")).split(2, 1, 2)
            spot = parts.put_on_grid(canvas, pair.right, right, index, 9)
            parts.put_shape(canvas, pair.left, left, index, spot.side)
            canvas.answer(*_mend_marks(canvas, pair, spot))
            return
        move, words = pair.left.move_to(pair.right), [self.phrase("same"), self.phrase("different")]
        pictures, note = parts.above(
            choice(canvas, room, words, 0 if move else 1), 0 if canvas.large_print else 5
        )
        self._draw_pair(canvas, pictures, card)
        if move and not canvas.large_print:
            lines = [line for line, mirror in MIRRORS.items() if mirror == move]
            name = self.phrase(f"flip-{lines[0]}" if lines else f"turn-{move.turns}")
            pen = canvas.type(9, "semibold", canvas.red)
            canvas.answer(*canvas.label(name, note.inset(-1, -1), pen, "centre"))

    def _draw_pair(self, canvas: Canvas, room: Box, card: Card[Pair]) -> None:
        halves = parts.below(room, room.y + 2).split(2, 1, 6)
        # A deck's shapes differ so much that each pair has its own scale.
        alike = [card.task] if self.deck_shapes else card.tasks
        side = parts.common_side((shape for pair in alike for shape in pair[:2]), halves[0])
        for shape, half in zip(card.task[:2], halves, strict=True):
            parts.put_shape(canvas, shape, half, card.place, side)

    def example(self, tasks: Sequence[Pair]) -> Example:
        shape = first_unused(_EXAMPLES, (s for task in tasks for s in task[:2]))
        flips = [Move(flipped=True), Move(flipped=True, turns=1)]
        sort, moves = ("turn", [Move(turns=1)]) if self.level == 1 else ("flip", flips)
        return self.worded_example(f"example-{sort}", partial(_draw_moves, shape, moves), 3)

    def terms(self) -> list[terms.Term]:
        return [terms.congruent(self.level), terms.ROTATION, terms.REFLECTION]

    def class_key_legend(self) -> Phrase:
        return self.phrase("class-legend")

    def draw_small(self, canvas: Canvas, box: Box, task: Pair, index: int) -> None:
        halves = box.split(2, 1, 1) if box.width > 1.3 * box.height else box.split(1, 2, 1)
        side = parts.common_side(task[:2], halves[0], 2.6)
        parts.put_shape(canvas, task.left, halves[0], index, side)
        put = parts.put_on_grid if task.mend else parts.put_shape
        canvas.put(*_mend_marks(canvas, task, put(canvas, task.right, halves[1], index, side)))

    def short_answer(self, task: Pair) -> list[Phrase]:
        if task.mend:
            return []
        return [self.phrase("same" if task.left.same_piece(task.right) else "different")]

    def mistakes(self) -> Sequence[str]:
        return ["turned", "counted", *(["flipped"] if self.level > 1 else [])]


class Infants(ForInfants[Pair], Worksheet):
    """The pupil takes the piece in the small picture, and tries it on an outline of true size."""

    steps: ClassVar = {
        1: (*[Step("slid", "smaller")] * 2, *[Step("turned", "smaller")] * 3, _NEAR),
        2: (*[Step("turned", "smaller")] * 2, *[_NEAR] * 3, _FLIPPED),
        3: (*[_NEAR] * 2, *[_FLIPPED] * 3, Step("flipped", "near", size=5)),
    }
    squares_on_card, room_beside_squares = (3, 3), (27, 2.5)

    def wording(self) -> Wording:
        return super().wording()._replace(legend=self.phrase("class-legend"))

    def _shapes(self, step: Step) -> Sequence[Polyomino]:
        return shapes_within(step.size or self.size, 3, 3)

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Pair]) -> None:
        pair, index, _ = card
        column, picture = parts.beside(room.inset(-1, -1.75), 21, 1)
        piece, marks = parts.above(parts.below(column, column.y + 5), 0.5 * column.height)
        canvas.put(parts.panel(canvas.press, piece))
        parts.put_shape(canvas, pair.left, piece.inset(1.5), index, 6)
        spot = parts.fitted(pair.right, picture, canvas.true_length(SQUARE))
        canvas.put(parts.grid(canvas, pair.right, spot))
        _draw_tick_and_cross(canvas, marks.split(1, 2), pair)

    def wording_alone(self, task: Pair) -> Wording:
        return Wording(self.phrase("example-turn"), None)

    def draw_alone(self, canvas: Canvas, room: Box, card: Card[Pair]) -> None:
        """Draw both shapes to one scale, as no piece is laid on them."""
        pictures, marks = parts.above(room, 14)
        self._draw_pair(canvas, pictures, card)
        _draw_tick_and_cross(canvas, marks.inset(marks.width / 4, 0).split(2), card.task)

    def draw_small(self, canvas: Canvas, box: Box, task: Pair, index: int) -> None:
        """Answer as the sheet asks: with a ring round the tick or the cross."""
        pictures, marks = parts.above(box, 0.3 * box.height)
        super().draw_small(canvas, pictures, task, index)
        _draw_tick_and_cross(canvas, marks.inset(marks.width / 6, 0).split(2), task)

    def short_answer(self, task: Pair) -> list[Phrase]:
        return []

    def example(self, tasks: Sequence[Pair]) -> Example:
        picture = partial(_draw_moves, Polyomino("XXXX/X..."), [Move(turns=1)])
        return self.in_simple_words(self.worded_example("example-turn", picture, 0))


def _draw_tick_and_cross(canvas: Canvas, places: Sequence[Box], pair: Pair) -> None:
    """Draw a tick and a cross to choose from. The key has a ring round the right one."""
    radius, dark = min(6.5, places[0].height / 2, places[0].width / 2), canvas.ink.dark
    canvas.put(parts.tick(places[0].centre, radius / 2, dark, radius / 6))
    canvas.put(paths.cross(places[1].centre, radius * 0.42, dark, radius / 6))
    right = places[0 if pair.left.same_piece(pair.right) else 1]
    canvas.answer(paths.circle(right.centre, radius, None, canvas.red, radius / 8))


def _mend_marks(canvas: Canvas, pair: Pair, spot: parts.Spot) -> list[Item]:
    gone, added = pair.mend[:1], pair.mend[1:]
    return parts.crosses(canvas, gone, spot) + parts.added_squares(canvas, added, spot)


def _mending(left: Polyomino, right: Polyomino) -> tuple[Cell, ...]:
    """Return a square of `right` and a new place for it that make the shapes the same, if any."""
    copies = set(left.orientations())
    for gone in right:
        rest = [square for square in right if square != gone]
        for added in neighbours(rest):
            if Polyomino([*rest, added]) in copies:
                return gone, added
    return ()


@cache
def _copies(shape: Polyomino, how: str) -> Sequence[Polyomino]:
    """Return the shape as it is when slid, when turned, or when flipped so that no turn will do."""
    turned = shape.orientations(flip=False)
    if how == "flipped":
        return [other for other in shape.orientations() if other not in turned]
    return turned[1:] if how == "turned" else turned[:1]


@cache
def _with_copies(shapes: tuple[Polyomino, ...], how: str) -> list[Polyomino]:
    """Return those shapes that have copies enough for a row of tasks, or else all of them."""
    enough = [shape for shape in shapes if len(_copies(shape, how)) > 1]
    return [shape.canonical() for shape in enough or shapes]


def _others(shape: Polyomino, shapes: Sequence[Polyomino], how: str) -> Sequence[Polyomino]:
    """Return shapes that differ from this one as `how` says, or as nearly so as can be."""
    if how == "smaller":
        return shapes_within(len(shape) - 1, _EXTENT, _EXTENT)
    if how != "unlike" and _near_misses(shape):
        return _near_misses(shape)
    same, box = set(shape.orientations()), {shape.width, shape.height}
    rest = [other for other in shapes if other not in same]
    as_large = [other for other in rest if len(other) == len(shape)]
    unlike = [other for other in as_large if {other.width, other.height} != box]
    one_more = [Polyomino([*shape, (shape.cells[-1][0] + 1, shape.cells[-1][1])])]
    return unlike or as_large or rest or _near_misses(shape) or one_more


def _draw_moves(shape: Polyomino, moves: Sequence[Move], canvas: Canvas, box: Box) -> None:
    """Draw the shape, and what each move makes of it, with arrows between them."""
    stages = [shape, *(shape.moved(move) for move in moves)]
    gap = box.width * 0.12
    columns = sum(stage.width for stage in stages)
    side = min(11, (box.width - 2 - gap * len(moves)) / columns, (box.height - 2) / shape.width)
    sizes = [(stage.width * side, stage.height * side) for stage in stages]
    places = centred_rows([sizes], box, gap)
    for stage, place in zip(stages, places, strict=True):
        parts.put_shape(canvas, stage, place, 0, side)
    y = box.centre[1]
    for before, after in pairwise(places):
        parts.draw_arrow(canvas, (before.right + gap / 5, y), (after.x - gap / 5, y))


@cache
def _near_misses(shape: Polyomino) -> list[Polyomino]:
    """Return other shapes with the same box, made by moving one square."""
    empty = [square for square in parts.rectangle(shape.width, shape.height) if square not in shape]
    same = shape.orientations()
    moved = (Polyomino({*shape, new} - {old}) for old in shape for new in empty)
    alike = (other for other in moved if (other.width, other.height) == (shape.width, shape.height))
    return [s for s in alike if s not in same and s.connected and not s.holes]
