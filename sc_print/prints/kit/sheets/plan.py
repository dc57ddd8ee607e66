"""Where the parts of a score sheet lie, for a deck and a size of sheet."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sc_print.deck.model import Deck
from sc_print.drawing.figures import around
from sc_print.drawing.piece import side_within
from sc_print.game.scoring import ways_to_score
from sc_print.page.model import Box
from sc_print.prints.kit.cards.card import SAFE
from sc_print.prints.kit.sheets.tally import LINE_HEIGHT, LINE_WIDTH, MARKER_ROOM
from sc_print.shapes import Polyomino

_LARGEST_SQUARE = 26.0
_CRAMPED = 8.0
"""With squares smaller than this, a sheet leaves out the cross-off list to make room."""
SMALL_TYPE, LARGE_TYPE = 8.5, 12.0
"""The type of a sheet's captions, and of those that are enlarged for large print, in points."""
_MOST_ROUNDS = 36
"""A longer game has no boxes in which to count its rounds."""
ROUND_BOX = 3.3
"""The least room for a round's box, in mm."""
_Size = tuple[float, float]


class SheetPlan(NamedTuple):
    """Where the parts of a sheet lie. `unit` is the size of its type, 1 on half of A4."""

    size: _Size
    unit: float
    side: float
    grid: Box
    title: Box
    name: Box
    extras: Box
    score: Box
    stacked_title: bool = False
    """Whether the logo stands above the name, and not beside it."""
    large_print: bool = False
    tally_columns: int = 0
    """In a scored game, `score` is the room for the tally, in so many columns."""
    rounds: Box | None = None
    """The room for a box to tick for each round."""


def plan_sheet(deck: Deck, size: _Size, needs_extras: bool = False) -> SheetPlan:
    """Choose the plan with the largest squares: words round the grid, beside it, or above it."""
    unit = min(1.25, max(0.62, (size[0] * size[1] / (197 * 133)) ** 0.4))
    inner = Box(0, 0, *size).inset(SAFE + 0.5 + 1.5 * unit)
    if deck.scored:
        return _scored_plan(deck, size, inner, unit, 27 * unit * needs_extras)
    board, (inner, rounds) = deck.board.shape, _rounds_at_foot(deck, inner, unit)
    plans = [plan(board, size, inner, unit) for plan in (_parts_above_and_below, _parts_beside)]
    if not needs_extras and inner.width > 72 and max(plan.side for plan in plans) < _CRAMPED:
        plans.append(_parts_above(board, size, inner, unit))
    return max(plans, key=lambda plan: plan.side)._replace(rounds=rounds)


def plan_pad_sheet(deck: Deck, size: _Size) -> SheetPlan:
    """Plan a small sheet, nearly all grid, with a narrow column for the name and the score."""
    unit = min(1.25, max(0.62, 0.86 * min(size[0] / 124, size[1] / 88)))
    inner = Box(0, 0, *size).inset(SAFE + 0.3)
    if deck.scored:
        return _scored_plan(deck, size, inner, 0.8 * unit, 0)
    inner, rounds = _rounds_at_foot(deck, inner, unit)
    board, gap = deck.board.shape, 4.5 * unit
    side, width, height = _grid_in(board, inner.width - 30 * unit - gap, inner.height)
    grid_room = inner._replace(width=max(width, inner.width - 44 * unit - gap))
    grid = around(grid_room.centre, width, height)
    column = Box(grid_room.right + gap, inner.y, inner.width - grid_room.width - gap, inner.height)
    column = column.inset(0.3, 0.3)
    title = column._replace(height=min(36 * unit, 0.4 * column.height))
    score = Box(column.x, column.bottom - 31 * unit, column.width, 31 * unit)
    name = Box(column.x, (title.bottom + score.y) / 2 - 7 * unit, column.width, 12 * unit)
    beside = SheetPlan(size, unit, side, grid, title, name, Box(0, 0, 0, 0), score, True)
    above = _parts_above(board, size, inner, unit)
    best = above if above.side > 1.05 * side and inner.width > 72 else beside
    return best._replace(rounds=rounds)


def plan_large_sheet(deck: Deck, inner: Box) -> SheetPlan:
    """Plan a pupil's sheet with no type under 12 points, to be enlarged for large print.

    A scored game's tally needs a page of its own, and has no place here.
    """
    unit, head, gap = LARGE_TYPE / SMALL_TYPE, 10.5, 3
    size, (inner, rounds) = inner[2:], _rounds_at_foot(deck, inner, unit)
    board, foot, for_score = deck.board.shape, *((38, 0) if deck.scored else (44, 38))
    title = inner._replace(height=head)
    name = Box(inner.x, title.bottom, inner.width, head)
    score = Box(inner.right - for_score, inner.bottom - foot, for_score, foot)
    extras = Box(inner.x, score.y, inner.width - score.width - gap, foot)
    room = Box(inner.x, name.bottom + gap, inner.width, score.y - name.bottom - 2 * gap)
    side, width, height = _grid_in(board, room.width, room.height)
    grid = around(room.centre, width, height)
    plan = SheetPlan(size, unit, side, grid, title, name, extras, score, large_print=True)
    return plan._replace(rounds=rounds)


def uncounted(deck: Deck) -> Deck:
    """Return the deck without its rounds, for a sheet that keeps no room for them."""
    return replace(deck, rules=replace(deck.rules, rounds=None))


def _rounds_height(deck: Deck, width: float, unit: float) -> float:
    """Return the height of a box for each round in rows this wide, or 0 if none are counted."""
    count = deck.rules.rounds or 0
    rows = -(-count // max(1, int(width / ROUND_BOX)))
    return rows * max(5.5 * unit, 1.1 * ROUND_BOX) if 1 < count <= _MOST_ROUNDS else 0


def _rounds_at_foot(deck: Deck, inner: Box, unit: float) -> tuple[Box, Box | None]:
    """Divide `inner` into the rest, and a strip at its foot if there are rounds to count."""
    if not (height := _rounds_height(deck, inner.width - 14 * unit, unit)):
        return inner, None
    strip = Box(inner.x, inner.bottom - height, inner.width, height)
    return inner._replace(height=inner.height - height - 2 * unit), strip


def _grid_in(board: Polyomino, width: float, height: float) -> tuple[float, float, float]:
    side = min(_LARGEST_SQUARE, side_within(board, width, height))
    side = int(side * 4) / 4 if side > 4 else side
    return side, board.width * side, board.height * side


def _parts_above_and_below(board: Polyomino, size: _Size, inner: Box, unit: float) -> SheetPlan:
    head, gap, foot = 14 * unit, 4 * unit, 27 * unit
    side, width, height = _grid_in(board, inner.width, inner.height - head - foot - 2 * gap)
    inner = inner.inset(min(3 * unit, (inner.width - width) / 2), 0)
    spare = inner.height - head - foot - height - 2 * gap
    title = inner._replace(height=head)
    if inner.width < 120 * unit and spare > 22 * unit:
        name = Box(inner.x, title.bottom, inner.width, 10 * unit)
    else:
        title = title._replace(width=inner.width * 0.54)
        name = Box(title.right + gap, inner.y, inner.width - title.width - gap, head)
    foot = min(2.4 * foot, inner.bottom - name.bottom - height - 2 * gap)
    score = Box(inner.right - 24 * unit, inner.bottom - foot, 24 * unit, min(foot, 30 * unit))
    room = Box(inner.x, name.bottom + gap, inner.width, score.y - name.bottom - 2 * gap)
    grid = around(room.centre, width, height)
    extras = Box(inner.x, score.y, inner.width - score.width - gap, foot)
    return SheetPlan(size, unit, side, grid, title, name, extras, score)


def _parts_above(board: Polyomino, size: _Size, inner: Box, unit: float) -> SheetPlan:
    head, gap = 15 * unit, 3 * unit
    room = Box(inner.x, inner.y + head + gap, inner.width, inner.height - head - gap)
    side, width, height = _grid_in(board, room.width, room.height)
    grid = around(room.centre, width, height)
    score = Box(inner.right - 50 * unit - 2, inner.y, 50 * unit + 2, head)
    title = Box(inner.x, inner.y, inner.width - score.width - gap, head * 0.55)
    name = Box(inner.x, title.bottom, title.width, head * 0.52)
    return SheetPlan(size, unit, side, grid, title, name, Box(0, 0, 0, 0), score)


def _parts_beside(board: Polyomino, size: _Size, inner: Box, unit: float) -> SheetPlan:
    gap, bar = 6 * unit, 50 * unit
    side, width, height = _grid_in(board, inner.width - bar - gap, inner.height)
    if inner.height < 62 * unit:
        side = 0
    inner = inner.inset(0, min(3 * unit, (inner.height - height) / 2))
    bar = min(1.6 * bar, inner.width - width - gap)
    room = inner._replace(width=inner.width - bar - gap)
    grid = around(room.centre, width, height)
    title = Box(inner.right - bar, inner.y, bar, 14 * unit)
    name = Box(title.x, title.bottom + unit, bar, 12 * unit)
    score = Box(title.x, inner.bottom - 16 * unit, bar, 16 * unit)
    top = name.bottom + 3.5 * unit
    extras = Box(title.x, top, bar, score.y - top - 3 * unit)
    return SheetPlan(size, unit, side, grid, title, name, extras, score)


def _scored_plan(deck: Deck, size: _Size, inner: Box, unit: float, extras: float) -> SheetPlan:
    """Choose the place for a scored game's tally that leaves the largest squares.

    `extras` is the height to keep for a pupil's instruction. The tally shrinks only if it must.
    """
    for smaller in (1, 0.85, 0.7, 0.5, 0.3, 0.1):
        plans = list(_plans_with_tally(deck, size, inner, unit * smaller, extras))
        rest, rounds = _rounds_at_foot(deck, inner, unit * smaller)
        if rounds:
            others = _plans_with_tally(uncounted(deck), size, rest, unit * smaller, extras)
            plans += [plan._replace(rounds=rounds) for plan in others]
        if plans and (best := max(plans, key=_merit)).side > 1:
            return best
    return _parts_above(deck.board.shape, size, inner, unit)


def _merit(plan: SheetPlan) -> tuple[float, float]:
    """Rank plans by their squares, and then by the room in a line of the tally."""
    return plan.side, -abs(plan.score.width / plan.tally_columns / plan.unit - 1.2 * LINE_WIDTH)


def _plans_with_tally(
    deck: Deck, size: _Size, inner: Box, unit: float, extras: float
) -> Iterator[SheetPlan]:
    """Yield each plan that fits, with the tally in one or more columns beside or below the grid."""
    board, ways = deck.board.shape, ways_to_score(deck)
    across, down = (MARKER_ROOM * any(w.kind == kind for w in ways) for kind in ("row", "column"))
    head, gap, line = 12 * unit, 2.5 * unit, LINE_HEIGHT * unit

    def for_rounds(width: float) -> float:
        """Return the height of the rounds' boxes and their caption, which stand over the tally."""
        boxes = _rounds_height(deck, width - 2 * unit, unit)
        return boxes and boxes + 5.5 * unit

    def plan(room: Box, title: Box, name: Box, words: Box, rows: int, columns: int) -> SheetPlan:
        largest = min(room.width / (board.width + across), room.height / (board.height + down))
        side, width, height = _grid_in(board, largest * board.width, largest * board.height)
        grid = around(room.centre, width, height).moved(-across * side / 2, -down * side / 2)
        counter = for_rounds(words.width)
        tall = min(words.height - extras - counter, 1.55 * line * rows)
        score = Box(words.x, words.bottom - tall, words.width, tall)
        rest = Box(words.x + 2 * unit, words.y, words.width - 2 * unit, words.height - tall - unit)
        rest = rest._replace(height=rest.height - counter)
        rounds = Box(rest.x, rest.bottom + unit, rest.width, counter - unit) if counter else None
        parts = grid, title, name, rest, score
        return SheetPlan(size, unit, side, *parts, tally_columns=columns, rounds=rounds)

    for columns in range(1, 5):
        rows, width = -(-(len(ways) + 1) // columns), columns * LINE_WIDTH * unit
        needed = rows * line + extras + for_rounds(width)
        if 2 * head + gap + needed <= inner.height:
            room = inner._replace(width=inner.width - width - gap)
            tight = inner.height * (board.width + across) / (board.height + down)
            room = room._replace(width=max(min(room.width, tight), room.width - 0.4 * width))
            beside = inner.width - room.width - gap - 2 * unit
            title = Box(room.right + gap + 2 * unit, inner.y, beside, head)
            top = title.bottom + head + gap
            words = Box(room.right + gap, top, title.width + 2 * unit, inner.bottom - top)
            yield plan(room, title, title.moved(0, head), words, rows, columns)
        if width <= inner.width:
            title, name = inner._replace(height=head).split(2, 1, gap)
            tight = inner.width * (board.height + down) / (board.width + across)
            most = inner.height - head - needed - 2 * gap
            room = Box(inner.x, title.bottom + gap, inner.width, min(most, tight))
            words = Box(inner.x, room.bottom + gap, inner.width, inner.bottom - room.bottom - gap)
            yield plan(room, title, name, words, rows, columns)
