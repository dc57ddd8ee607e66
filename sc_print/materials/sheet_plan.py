"""Where the parts of a score sheet lie, for a board and a size of sheet."""

from typing import NamedTuple

from sc_print.materials.card import SAFE
from sc_print.materials.piece import corner_within, side_within
from sc_print.page.model import Box
from sc_print.shapes import Polyomino

_LARGEST_SQUARE = 26.0


class Plan(NamedTuple):
    """Where the parts of a sheet lie. `unit` is the size of its type, 1 on half of A4."""

    size: tuple[float, float]
    unit: float
    side: float
    grid: Box
    title: Box
    name: Box
    extras: Box
    score: Box


def plan_sheet(board: Polyomino, size: tuple[float, float]) -> Plan:
    """The plan with the larger squares: parts above and below the grid, or beside it."""
    unit = min(1.25, max(0.62, (size[0] * size[1] / (197 * 133)) ** 0.4))
    inner = Box(0, 0, *size).inset(SAFE + 0.5 + 1.5 * unit)
    plans = _upright(board, size, inner, unit), _wide(board, size, inner, unit)
    return max(plans, key=lambda plan: plan.side)


def _grid_in(board: Polyomino, width: float, height: float) -> tuple[float, float, float]:
    side = min(_LARGEST_SQUARE, side_within(board, width, height))
    side = int(side * 4) / 4 if side > 4 else side
    return side, board.width * side, board.height * side


def _upright(board: Polyomino, size: tuple[float, float], inner: Box, unit: float) -> Plan:
    head, gap, foot = 14 * unit, 4 * unit, 27 * unit
    side, width, height = _grid_in(board, inner.width, inner.height - head - foot - 2 * gap)
    inner = inner.inset(min(3 * unit, (inner.width - width) / 2), 0)
    foot = min(2.2 * foot, inner.height - head - height - 2 * gap)
    room = Box(inner.x, inner.y + head + gap, inner.width, inner.height - head - foot - 2 * gap)
    grid = Box(*corner_within(board, side, room), width, height)
    title = Box(inner.x, inner.y, inner.width * 0.56, head)
    name = Box(title.right + gap, inner.y, inner.width - title.width - gap, head)
    score = Box(inner.right - 24 * unit, inner.bottom - foot, 24 * unit, min(foot, 30 * unit))
    extras = Box(inner.x, score.y, inner.width - score.width - gap, foot)
    return Plan(size, unit, side, grid, title, name, extras, score)


def _wide(board: Polyomino, size: tuple[float, float], inner: Box, unit: float) -> Plan:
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
    return Plan(size, unit, side, grid, title, name, extras, score)
