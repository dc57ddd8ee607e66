"""Say which pairs are one shape, turned or flipped."""

from collections.abc import Sequence
from functools import cache, cached_property
from random import Random
from typing import ClassVar, NamedTuple

from sc_print.locale import Phrase
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.picking import add_least_used, drawings, shapes_within
from sc_print.prints.worksheets.sheet import Sheet
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Move, Polyomino
from sc_print.shapes.symmetry import MIRRORS

_REACH = 4
"""No shape is longer than this, so that its squares are large."""
_PAIRS = {
    1: {"turned": 4, "unlike": 4},
    2: {"turned": 2, "flipped": 2, "unlike": 2, "near": 2},
    3: {"turned": 1, "flipped": 3, "near": 4},
}
"""For each level, how many pairs there are of each sort."""


class Pair(NamedTuple):
    """Two drawings, and the move that takes the left to the right if they are one shape."""

    left: Polyomino
    right: Polyomino
    move: Move | None

    def json(self) -> dict[str, object]:
        move = self.move
        how = {"move": {"flipped": move.flipped, "turns": move.turns}} if move else {}
        return {"shapes": [str(self.left), str(self.right)], "answer": {"same": bool(move), **how}}


class Worksheet(Handout[Pair]):
    """Level 1 needs no flip. Higher levels have near misses, where one square has moved."""

    ages = (6, 10)
    sizes = range(4, 11)
    usual_sizes: ClassVar = {1: 5, 2: 6, 3: 8}

    def tasks(self, random: Random) -> list[Pair]:
        used: list[Polyomino] = []
        pairs: list[Pair] = []
        for sort, count in _PAIRS[self.level].items():
            wanted = len(pairs) + count
            while len(pairs) < wanted:
                shape = add_least_used(random, self._shapes, used)
                left = random.choice(drawings(shape, _REACH))
                partners = self._partners(random, sort, shape, left)
                if partners:
                    right = random.choice(partners)
                    if (pair := Pair(left, right, left.move_to(right))) not in pairs:
                        pairs.append(pair)
        return random.sample(pairs, len(pairs))

    @cached_property
    def _shapes(self) -> list[Polyomino]:
        return [shape for shape in shapes_within(self.size, _REACH, _REACH) if not shape.holes]

    def _partners(
        self, random: Random, sort: str, shape: Polyomino, left: Polyomino
    ) -> Sequence[Polyomino]:
        if sort in ("turned", "flipped"):
            turned = left.orientations(flip=False)
            flipped = [other for other in drawings(shape, _REACH) if other not in turned]
            return turned[1:] if sort == "turned" else flipped
        if sort == "near":
            others = _near_misses(shape)
        else:
            other = random.choice(self._shapes)
            others = [other] if (other.width, other.height) != (shape.width, shape.height) else []
        return drawings(random.choice(others), _REACH) if others else []

    def draw(self, sheet: Sheet, tasks: Sequence[Pair]) -> None:
        press = sheet.press
        words = [self.phrase("same"), self.phrase("different")]
        for number, (pair, card) in enumerate(
            zip(tasks, parts.cards(sheet, len(tasks), 2), strict=True)
        ):
            pictures, row = parts.above(card, 7)
            halves = pictures.inset(2, 0).split(2, 1, 4)
            shapes = (shape for task in tasks for shape in (task.left, task.right))
            side = parts.common_side(shapes, halves[0].inset(1, 2), 9)
            for shape, half in zip((pair.left, pair.right), halves, strict=True):
                sheet.put(parts.piece(sheet, shape.cells, parts.centred(shape, side, half), number))
            move = pair.move
            ticks, note = parts.beside(row, 47, 1)
            parts.choice(sheet, ticks, words, 0 if move else 1)
            if move:
                told = press.say(self._told(pair.left, move))
                type = press.type(9, "semibold", sheet.frame.pen)
                sheet.answer(*press.label(told, note.inset(0, -0.5), type, "right"))

    def _told(self, shape: Polyomino, move: Move) -> Phrase:
        lines = [line for line, mirror in MIRRORS.items() if mirror == move]
        told = self.phrase(f"flip-{lines[0]}" if lines else f"turn-{move.turns}")
        only_way = len(drawings(shape, _REACH)) == 8
        return told if only_way else self.phrase("for-example", move=told)


@cache
def _near_misses(shape: Polyomino) -> list[Polyomino]:
    """Other shapes with the same box, made by moving one square."""
    empty = [square for square in parts.rectangle(shape.width, shape.height) if square not in shape]
    moved = (Polyomino({*shape, new} - {old}) for old in shape for new in empty)
    return [
        other
        for other in moved
        if (other.width, other.height) == (shape.width, shape.height)
        and other not in drawings(shape, _REACH)
        and other.connected
        and not other.holes
    ]
