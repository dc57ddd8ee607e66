"""The immutable `Polyomino`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from sc_print.shapes.moves import Cell, Move, allowed_moves


class Polyomino:
    """A set of squares, moved to the top left corner. They need not all join.

    Make one from (row, column) pairs, or from a drawing such as `"XX./.XX"`.
    """

    __slots__ = ("cells", "height", "width")

    cells: tuple[Cell, ...]
    """The squares, in reading order."""
    height: int
    width: int

    def __init__(self, squares: Iterable[Cell] | str) -> None:
        given = _read(squares) if isinstance(squares, str) else squares
        cells = sorted({(row, column) for row, column in given})
        if not cells:
            raise ValueError("a polyomino needs at least one square")
        columns = [column for _, column in cells]
        top, left = cells[0][0], min(columns)
        if top or left:
            cells = [(r - top, c - left) for r, c in cells]
        self._fill(cells, max(columns) - left + 1)

    def _fill(self, cells: list[Cell], width: int) -> None:
        fix = object.__setattr__
        fix(self, "cells", tuple(cells))
        fix(self, "height", cells[-1][0] + 1)
        fix(self, "width", width)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Polyomino cannot be changed")

    def __delattr__(self, name: str) -> None:
        raise AttributeError("a Polyomino cannot be changed")

    def __reduce__(self) -> tuple[type[Polyomino], tuple[tuple[Cell, ...]]]:
        return Polyomino, (self.cells,)

    def __eq__(self, other: object) -> bool:
        return self.cells == other.cells if isinstance(other, Polyomino) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.cells)

    def __len__(self) -> int:
        return len(self.cells)

    def __iter__(self) -> Iterator[Cell]:
        return iter(self.cells)

    def __contains__(self, square: object) -> bool:
        return square in self.cells

    def __str__(self) -> str:
        rows = [["."] * self.width for _ in range(self.height)]
        for row, column in self.cells:
            rows[row][column] = "X"
        return "/".join(map("".join, rows))

    def __repr__(self) -> str:
        return f"Polyomino({str(self)!r})"

    def moved(self, move: Move) -> Polyomino:
        """Return this shape after `move`."""
        return self._redrawn(self._moved(move))

    def orientations(self, rotate: bool = True, flip: bool = True) -> tuple[Polyomino, ...]:
        """List every different drawing that the allowed moves give, this one first."""
        return tuple(dict.fromkeys(self.moved(move) for move in allowed_moves(rotate, flip)))

    def canonical(self, rotate: bool = True, flip: bool = True) -> Polyomino:
        """Return the one drawing that all orientations of this shape share, to compare them by."""
        return self._redrawn(min(map(self._moved, allowed_moves(rotate, flip))))

    def move_to(self, other: Polyomino, rotate: bool = True, flip: bool = True) -> Move | None:
        """Return the simplest allowed move that takes this drawing to `other`, if there is one."""
        target = list(other.cells)
        return next((m for m in allowed_moves(rotate, flip) if self._moved(m) == target), None)

    def same_piece(self, other: Polyomino, rotate: bool = True, flip: bool = True) -> bool:
        """Tell whether the allowed moves take this drawing to `other`."""
        return self.move_to(other, rotate, flip) is not None

    @property
    def connected(self) -> bool:
        """Whether all squares join edge to edge."""
        return not _unreached(self.cells[0], self.cells)

    @property
    def holes(self) -> tuple[Cell, ...]:
        """The empty squares from which no edge-to-edge path leads out."""
        frame = {(r, c) for r in range(-1, self.height + 1) for c in range(-1, self.width + 1)}
        return tuple(sorted(_unreached((-1, -1), frame.difference(self.cells))))

    @property
    def perimeter(self) -> int:
        """The number of edges between a square and no square, those of holes included."""
        cells = set(self.cells)
        shared = sum(((r + 1, c) in cells) + ((r, c + 1) in cells) for r, c in cells)
        return 4 * len(cells) - 2 * shared

    def _redrawn(self, cells: list[Cell]) -> Polyomino:
        """Make the shape of cells that come from `_moved`, and so need no sorting or shifting."""
        shape = object.__new__(Polyomino)
        shape._fill(cells, self.width + self.height - (cells[-1][0] + 1))
        return shape

    def _moved(self, move: Move) -> list[Cell]:
        bottom, right = self.height - 1, self.width - 1
        cells = [(r, right - c) for r, c in self.cells] if move.flipped else self.cells
        match move.turns % 4:
            case 1:
                return sorted([(c, bottom - r) for r, c in cells])
            case 2:
                return sorted([(bottom - r, right - c) for r, c in cells])
            case 3:
                return sorted([(right - c, r) for r, c in cells])
        return sorted(cells)


def joined_parts(squares: Iterable[Cell]) -> tuple[tuple[Cell, ...], ...]:
    """Split squares into the parts that join edge to edge, all in reading order."""
    parts, left = [], set(squares)
    while left:
        rest = _unreached(min(left), left)
        parts.append(tuple(sorted(left - rest)))
        left = rest
    return tuple(parts)


def _read(drawing: str) -> list[Cell]:
    if not set(drawing) <= set("X./"):
        raise ValueError(
            f"{drawing!r} is not a drawing: use X for a square, . for none, / for rows"
        )
    rows = enumerate(drawing.split("/"))
    return [(r, c) for r, row in rows for c, mark in enumerate(row) if mark == "X"]


def _unreached(start: Cell, squares: Iterable[Cell]) -> set[Cell]:
    """Return the squares that no edge-to-edge path within `squares` joins to `start`."""
    cells = set(squares) - {start}
    todo = [start]
    while todo:
        r, c = todo.pop()
        for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if near in cells:
                cells.remove(near)
                todo.append(near)
    return cells
