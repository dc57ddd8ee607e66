"""Where the parts of a score sheet lie, for a board and a size of sheet."""

from typing import NamedTuple

from sc_print.drawing.piece import corner_within, side_within
from sc_print.page.model import Box
from sc_print.prints.kit.cards.card import SAFE
from sc_print.shapes import Polyomino

_LARGEST_SQUARE = 26.0
_CRAMPED = 8.0
"""With squares smaller than this, a sheet leaves out the cross-off list to make room."""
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


def plan_sheet(board: Polyomino, size: _Size, needs_extras: bool = False) -> SheetPlan:
    """Choose the plan with the largest squares: words round the grid, beside it, or above it."""
    unit = min(1.25, max(0.62, (size[0] * size[1] / (197 * 133)) ** 0.4))
    inner = Box(0, 0, *size).inset(SAFE + 0.5 + 1.5 * unit)
    plans = [plan(board, size, inner, unit) for plan in (_parts_above_and_below, _parts_beside)]
    if not needs_extras and inner.width > 72 and max(plan.side for plan in plans) < _CRAMPED:
        plans.append(_parts_above(board, size, inner, unit))
    return max(plans, key=lambda plan: plan.side)


def plan_pad_sheet(board: Polyomino, size: _Size) -> SheetPlan:
    """Plan a small sheet, nearly all grid, with a narrow column for the name and the score."""
    unit = min(1.25, max(0.62, 0.86 * min(size[0] / 124, size[1] / 88)))
    inner = Box(0, 0, *size).inset(SAFE + 0.3)
    gap = 4.5 * unit
    side, width, height = _grid_in(board, inner.width - 30 * unit - gap, inner.height)
    grid_room = inner._replace(width=max(width, inner.width - 44 * unit - gap))
    grid = Box(*corner_within(board, side, grid_room), width, height)
    column = Box(grid_room.right + gap, inner.y, inner.width - grid_room.width - gap, inner.height)
    column = column.inset(0.3, 0.3)
    title = column._replace(height=min(36 * unit, 0.4 * column.height))
    score = Box(column.x, column.bottom - 31 * unit, column.width, 31 * unit)
    name = Box(column.x, (title.bottom + score.y) / 2 - 7 * unit, column.width, 12 * unit)
    beside = SheetPlan(size, unit, side, grid, title, name, Box(0, 0, 0, 0), score, True)
    above = _parts_above(board, size, inner, unit)
    return above if above.side > 1.05 * side and inner.width > 72 else beside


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
    grid = Box(*corner_within(board, side, room), width, height)
    extras = Box(inner.x, score.y, inner.width - score.width - gap, foot)
    return SheetPlan(size, unit, side, grid, title, name, extras, score)


def _parts_above(board: Polyomino, size: _Size, inner: Box, unit: float) -> SheetPlan:
    head, gap = 15 * unit, 3 * unit
    room = Box(inner.x, inner.y + head + gap, inner.width, inner.height - head - gap)
    side, width, height = _grid_in(board, room.width, room.height)
    grid = Box(*corner_within(board, side, room), width, height)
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
    grid = Box(*corner_within(board, side, room), width, height)
    title = Box(inner.right - bar, inner.y, bar, 14 * unit)
    name = Box(title.x, title.bottom + unit, bar, 12 * unit)
    score = Box(title.x, inner.bottom - 16 * unit, bar, 16 * unit)
    top = name.bottom + 3.5 * unit
    extras = Box(title.x, top, bar, score.y - top - 3 * unit)
    return SheetPlan(size, unit, side, grid, title, name, extras, score)
