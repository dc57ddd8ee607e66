"""Say which pairs are one shape, turned or flipped."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from itertools import pairwise
from random import Random
from typing import ClassVar, NamedTuple

from sc_print.locale import Phrase
from sc_print.options.teaching import HandoutOptions
from sc_print.page.layout.flow import centred_rows
from sc_print.page.model import Box
from sc_print.prints.worksheets import parts, statements, terms
from sc_print.prints.worksheets.blocks import Card, Cards, choice
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example
from sc_print.prints.worksheets.picking import (
    add_least_used,
    first_unused,
    low_orientations,
    shapes_within,
)
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Move, Polyomino
from sc_print.shapes.symmetry import MIRRORS

_EXTENT = 4
"""No shape is longer than this, so that its squares are large."""
_TRIES = 5
_PAIRS = {
    1: {"turned": 4, "unlike": 4},
    2: {"turned": 2, "flipped": 2, "unlike": 2, "near": 2},
    3: {"turned": 1, "flipped": 3, "near": 4},
}
"""For each level, how many pairs there are of each sort."""
_EXAMPLES = ("XXX/X..", "XXXX/X...", "XXXX/XX..", "XXXXX/XX...", "XXXXX/X....")


class Pair(NamedTuple):
    """Two shapes to compare."""

    left: Polyomino
    right: Polyomino

    def json(self) -> dict[str, object]:
        move = self.left.move_to(self.right)
        how = {"move": {"flipped": move.flipped, "turns": move.turns}} if move else {}
        return {"shapes": [str(self.left), str(self.right)], "answer": {"same": bool(move), **how}}


class Worksheet(Handout[Pair]):
    """Level 1 needs no flip. Higher levels have near misses, where one square has moved."""

    ages = (6, 10)
    curriculum = (
        statements.TURN.only(partly=True, levels=(2, 3)),
        statements.FIRST_TURNS.only(partly=True, levels=(1,)),
    )
    sizes = range(4, 11)
    usual_sizes: ClassVar = {1: 5, 2: 6, 3: 8}
    own_options = (HandoutOptions.deck,)
    usual_cards, large_cards = Cards(2, 49), Cards(1, 46, shrink=0.04)

    def tasks(self, random: Random) -> list[Pair]:
        used: list[Polyomino] = []
        pairs: list[Pair] = []
        new_pair = self._deck_pair if self.deck_shapes else self._own_pair
        for sort in Counter(_PAIRS[self.level]).elements():
            pairs.append(new_pair(random, sort, used, pairs))
        return random.sample(pairs, len(pairs))

    def _own_pair(self, random: Random, sort: str, used: list[Polyomino], had: list[Pair]) -> Pair:
        """Make a pair of this sort that the sheet has not `had` yet."""
        shapes = shapes_within(self.size, _EXTENT, _EXTENT, holes=False)
        while True:
            shape = add_least_used(random, shapes, used)
            left = random.choice(low_orientations(shape, _EXTENT))
            if partners := _partners(random, sort, shape, left, shapes):
                right = random.choice(partners)
                if (pair := Pair(left, right)) not in had:
                    return pair

    def _deck_pair(self, random: Random, sort: str, used: list[Polyomino], had: list[Pair]) -> Pair:
        """Make a new pair of this sort, as nearly as the deck's shapes allow."""
        deck = self.deck_shapes
        shape = add_least_used(random, [s for s in deck if _copies(s, sort)] or deck, used)
        tries = []
        for _ in range(_TRIES):
            left = random.choice(shape.orientations())
            if sort in ("turned", "flipped"):
                partners = _copies(left, sort) or _copies(left, "turned") or [left]
            else:
                partners = random.choice(_others(shape, deck, sort)).orientations()
            tries.append(Pair(left, random.choice(partners)))
        return next((pair for pair in tries if pair not in had), tries[0])

    def draw_task(self, canvas: Canvas, room: Box, card: Card[Pair]) -> None:
        pair, index, tasks = card
        move, words = pair.left.move_to(pair.right), [self.phrase("same"), self.phrase("different")]
        width = sum(canvas.width(word, canvas.type(12, "semibold")) + 11 for word in words)
        ticks, note = parts.beside(room, room.width if canvas.large_print else width, 1)
        pictures = room._replace(height=choice(canvas, ticks, words, 0 if move else 1).height)
        halves = pictures.inset(2, 0).split(2, 1, 4)
        # A deck's shapes differ so much that each pair has its own scale.
        alike = [pair] if self.deck_shapes else tasks
        shapes = (shape for task in alike for shape in task)
        side = parts.common_side(shapes, halves[0].inset(1, 2), 9)
        for shape, half in zip(pair, halves, strict=True):
            parts.put_shape(canvas, shape, half, index, side)
        if move and not canvas.large_print:
            lines = [line for line, mirror in MIRRORS.items() if mirror == move]
            name = self.phrase(f"flip-{lines[0]}" if lines else f"turn-{move.turns}")
            pen = canvas.type(9, "semibold", canvas.red)
            canvas.answer(*canvas.label(name, parts.above(note, 7)[1].inset(0, -0.5), pen, "right"))

    def example(self, tasks: Sequence[Pair]) -> Example:
        shape = first_unused(_EXAMPLES, (s for task in tasks for s in task))
        flips = [Move(flipped=True), Move(flipped=True, turns=1)]
        sort, moves = ("turn", [Move(turns=1)]) if self.level == 1 else ("flip", flips)
        return self.worded_example(f"example-{sort}", partial(_draw_moves, shape, moves), 3)

    def terms(self) -> list[terms.Term]:
        return [terms.congruent(self.level), terms.ROTATION, terms.REFLECTION]

    def class_key_legend(self) -> Phrase:
        return self.phrase("class-legend")

    def draw_small(self, canvas: Canvas, box: Box, task: Pair, index: int) -> None:
        halves = box.split(2, 1, 1) if box.width > 1.3 * box.height else box.split(1, 2, 1)
        side = parts.common_side(task, halves[0], 2.6)
        for shape, half in zip(task, halves, strict=True):
            parts.put_shape(canvas, shape, half, index, side)

    def short_answer(self, task: Pair) -> list[Phrase]:
        return [self.phrase("same" if task.left.same_piece(task.right) else "different")]

    def mistakes(self) -> Sequence[str]:
        return ["turned", "counted", *(["flipped"] if self.level > 1 else [])]


def _partners(
    random: Random, sort: str, shape: Polyomino, left: Polyomino, shapes: Sequence[Polyomino]
) -> Sequence[Polyomino]:
    """Return what may stand beside `left`, an orientation of `shape`, in a pair of this sort."""
    if sort == "turned":
        return _copies(left, sort)
    if sort == "flipped":
        turned = left.orientations(flip=False)
        return [way for way in low_orientations(shape, _EXTENT) if way not in turned]
    if sort == "near":
        others = _near_misses(shape)
    else:
        other = random.choice(shapes)
        others = [other] if (other.width, other.height) != (shape.width, shape.height) else []
    return low_orientations(random.choice(others), _EXTENT) if others else []


def _copies(shape: Polyomino, sort: str) -> Sequence[Polyomino]:
    """Return the orientations of a shape that need only a turn, or those that need a flip."""
    turned = shape.orientations(flip=False)
    if sort == "flipped":
        return [other for other in shape.orientations() if other not in turned]
    return turned[1:] if sort == "turned" else turned


def _others(shape: Polyomino, deck: Sequence[Polyomino], sort: str) -> Sequence[Polyomino]:
    """Return shapes unlike this one: the deck's own if they will do, and else near misses."""
    rest = [other for other in deck if other != shape]
    as_large = [other for other in rest if len(other) == len(shape)]
    one_more = [Polyomino([*shape, (shape.cells[-1][0] + 1, shape.cells[-1][1])])]
    if sort == "unlike":
        return as_large or rest or _near_misses(shape) or one_more
    box = {shape.width, shape.height}
    alike = [other for other in as_large if {other.width, other.height} == box]
    return alike or as_large or _near_misses(shape) or rest or one_more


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
