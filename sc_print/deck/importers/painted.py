"""A painted sheet: each patch of one fill colour, of crosses or of one letter is a piece."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from sc_print import limits
from sc_print.deck.boards import OTHER_OS
from sc_print.deck.data import BROKEN, at
from sc_print.deck.importers.words import count_in, section
from sc_print.inputs.report import Place, Report, shortened
from sc_print.inputs.tables import Table
from sc_print.shapes import Cell, Polyomino

CROSSES = frozenset((*"xX\u0445\u0425×✕✖✗✘❌#■█⬛●*", "TRUE"))
"""What people put in a cell to make it a square. The escapes are Cyrillic letters like x."""
BLANKS = frozenset((*"._-·0□⬜", "FALSE"))
"""What they put in a cell to leave it empty."""

_LIGHTEST_PAINT = 0xFA
_BOARD_SIZE = re.compile(r"\d+(?: ?[x×] ?\d+)?")
_BOARD_ROWS = re.compile(rf"[Xx\u0425\u0445Oo{OTHER_OS}#.\-01/\n ]{{2,}}")


class Grid:
    """A sheet's `texts` and `fills` by (row, column), without blanks and white."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.place = table.place
        self.texts: dict[Cell, str] = {
            (row.line, column): text
            for row in table.rows
            for column, cell in enumerate(row.cells)
            if (text := cell.strip().removesuffix("\ufe0f")) and text not in BLANKS
        }
        self.fills: dict[Cell, str] = {
            cell: colour
            for cell, colour in table.fills.items()
            if min(bytes.fromhex(colour[1:])) <= _LIGHTEST_PAINT
        }

    def shows(self, cells: list[Cell], report: Report) -> bool:
        """Tell whether any of a piece's cells is in sight. Warn if all are hidden."""
        rows, columns = self.table.hidden_rows, self.table.hidden_columns
        hidden = all(row in rows or column in columns for row, column in cells)
        if hidden:
            report.warn("hidden-piece", self.place(*cells[0]))
        return not hidden

    def warn_of_unread(self, cells: list[Cell], report: Report) -> None:
        """Name in one warning the texts in these cells, if there are any."""
        if cells:
            text = shortened(self.texts[cells[0]])
            report.warn("text-not-read", self.place(*cells[0]), n=len(cells), text=text)


@dataclass
class _Patch:
    squares: list[Cell]
    words: list[Cell]
    """The cells that give its name and count."""


def read_painted(grid: Grid, report: Report) -> dict[str, list[Any]] | None:
    """Return the `pieces` and `starters` in reading order, or None if nothing is painted."""
    picture = _picture(grid, report)
    found = [_Patch(squares, _words_in(squares, grid, report)) for squares in patches(picture)]
    if len(found) > limits.CARDS:
        report.stop("too-many-cards", grid.place(*found[-1].squares[0]), most=limits.CARDS)
    if len(found) > 1 and _is_title(found[0].squares, grid):
        report.warn("painted-title", grid.place(*found.pop(0).squares[0]))
    # A patch with a word in every cell is the coloured heading row of some other table.
    if all(len(patch.words) == len(patch.squares) > 1 for patch in found):
        return None
    outside = {cell: text for cell, text in grid.texts.items() if cell not in picture}
    titles = {
        cell: part
        for cell, text in outside.items()
        if (part := section(text)) in ("pieces", "starters") and not text[-1].isdigit()
    }
    numbers = {cell for cell, text in outside.items() if text.isdecimal()}
    rulers = {cell for cell in numbers if not numbers.isdisjoint(_neighbours(cell))}
    words = outside.keys() - rulers - titles.keys()
    words -= _add_labels(found, words)
    # Above all the pieces a word is the sheet's title.
    grid.warn_of_unread(sorted(cell for cell in words if cell[0] >= found[0].squares[0][0]), report)
    lists: dict[str, list[Any]] = {"pieces": [], "starters": []}
    first_titles = list(titles.items())[:10]
    for patch in found:
        top, right = patch.squares[0][0], max(column for _, column in patch.squares)
        above = [part for (row, column), part in first_titles if row <= top and column <= right]
        if grid.shows(patch.squares, report):
            lists[above[-1] if above else "pieces"].append(_piece(patch, grid))
    return lists


def read_board(grid: Grid, report: Report) -> Any:
    """Return the value for `board` from a sheet that has it painted, drawn, or as a size."""
    marked = {cell for cell, text in grid.texts.items() if text in {*"Oo", *OTHER_OS}}
    crosses = [cell for cell, text in grid.texts.items() if text in CROSSES or text == "1"]
    sizes = [cell for cell, text in grid.texts.items() if _BOARD_SIZE.fullmatch(text)]
    drawn = sorted({cell for cell, x in grid.texts.items() if _BOARD_ROWS.fullmatch(x)} - {*sizes})
    squares = {*grid.fills, *crosses, *marked}
    if len({column for _, column in drawn}) == 1:
        (top, column), (bottom, _) = drawn[0], drawn[-1]
        typed = [row.cell(column) for row in grid.table.rows if top <= row.line <= bottom]
        return at(grid.place(*drawn[0]), "\n".join(typed))
    if len(sizes) == 1 and len(squares) < 4:
        return at(grid.place(*sizes[0]), grid.texts[sizes[0]])
    if not squares:
        report.error("bad-board-sheet", Place(1, grid.table.name))
        return BROKEN
    colours = Counter(grid.fills.values())
    if not marked and 0 < len(crosses) < len(grid.fills) / 2:
        # A cross in a painted board may be its mark as well as a hole.
        report.warn("board-crosses-ignored", grid.place(*crosses[0]))
    elif not marked and len(colours) > 1:
        rarest = min(grid.fills, key=lambda cell: (colours[grid.fills[cell]], cell))
        report.warn("board-colours-ignored", grid.place(*rarest))
    rows, columns = (range(min(side), max(side) + 1) for side in zip(*squares, strict=True))
    if max(len(rows), len(columns)) > limits.BOARD_SIDE:
        report.error("board-too-large", grid.place(*min(squares)), side=limits.BOARD_SIDE)
        return BROKEN
    marks = dict.fromkeys(squares, "X") | dict.fromkeys(marked, "O")
    drawing = "/".join("".join(marks.get((r, c), ".") for c in columns) for r in rows)
    return at(grid.place(*min(squares)), drawing)


def patches(picture: Mapping[Cell, str]) -> Iterator[list[Cell]]:
    """Find the groups of squares that have one value and join edge to edge, in reading order."""
    left = dict(picture)
    for start in sorted(picture):
        if left.pop(start, None):
            patch = [start]
            for square in patch:
                joined = [near for near in _neighbours(square) if left.get(near) == picture[start]]
                patch += joined
                for near in joined:
                    del left[near]
            yield sorted(patch)


def _neighbours(cell: Cell) -> tuple[Cell, ...]:
    """Return the cells above, left of, right of and below this one."""
    row, column = cell
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def _picture(grid: Grid, report: Report) -> dict[Cell, str]:
    """Return what each square is made of: a fill colour, a letter or "x" for any cross."""
    plain = {cell: text for cell, text in grid.texts.items() if cell not in grid.fills}
    letters = {cell: text for cell, text in plain.items() if len(text) == 1}
    runs = {x for cell, x in letters.items() if x in map(letters.get, _neighbours(cell))}
    if not grid.fills and runs - CROSSES:
        # A lone letter may be a label or a row's number, unless it touches the picture.
        inner = {cell for cell, text in letters.items() if text in runs}
        if len(runs) > 1:
            inner |= {cell for cell in letters if not inner.isdisjoint(_neighbours(cell))}
        if 2 * len(inner) > len(plain):
            return {cell: letters[cell] for cell in inner}
    crosses = {cell: "x" for cell, text in plain.items() if text in CROSSES}
    if len(plain) > 3 * len(crosses) + 10:
        return grid.fills  # It is a table in which some cells are ticked.
    # A word may stand in the place of a cross.
    patch_of = {cell: n for n, patch in enumerate(patches(crosses)) for cell in patch}
    for cell in sorted(plain.keys() - crosses.keys()):
        up, left, right, down = map(patch_of.get, _neighbours(cell))
        joins = len({up, left, right, down} - {None}) > 1
        beside = (left, right) != (None, None)
        if joins or (beside and (up, down) != (None, None)):
            crosses[cell] = "x"
            if not (joins and beside):
                report.warn("word-as-square", grid.place(*cell), word=shortened(plain[cell]))
    return crosses | grid.fills


def _words_in(squares: list[Cell], grid: Grid, report: Report) -> list[Cell]:
    """Return the cells of a patch that hold a name or a count. A text that repeats counts once."""
    written = [cell for cell in squares if cell in grid.texts]
    crosses = {cell for cell in written if grid.texts[cell] in CROSSES}
    has_bare_paint = len(written) < len(squares)
    if has_bare_paint and len(crosses) > 1:
        report.error("crosses-in-paint", grid.place(*min(crosses)))
    # One X in a painted piece is its name, as in the X pentomino. So is one 1.
    if has_bare_paint and len(written) == 1:
        return written
    firsts = {grid.texts[cell]: cell for cell in reversed(written) if cell not in crosses}
    return sorted(cell for text, cell in firsts.items() if text != "1")


def _is_title(squares: list[Cell], grid: Grid) -> bool:
    """Tell whether a patch is a merged, coloured heading above all else."""
    first, (last_row, _) = squares[0], squares[-1]
    merged = any(area.first == first for area in grid.table.merged)
    others = {*grid.texts, *grid.fills}.difference(squares)
    return merged and first in grid.texts and first[0] == last_row < min(others)[0]


def _add_labels(found: list[_Patch], words: set[Cell]) -> set[Cell]:
    """Name patches by the word above them, or else left of them, if most have one there.

    Return the cells that were used.
    """
    above, left = [], []
    for patch in found:
        rows, columns = (sorted(set(side)) for side in zip(*patch.squares, strict=True))
        above.append([cell for c in columns if (cell := (rows[0] - 1, c)) in words][:1])
        left.append([cell for r in rows if (cell := (r, columns[0] - 1)) in words][:1])
    for labels in (above, left):
        labelled = sum(map(len, labels))
        if labelled == len(found) or (labelled > 1 and 2 * labelled >= len(found)):
            for patch, label in zip(found, labels, strict=True):
                patch.words += label
            return set().union(*labels)
    return set()


def _piece(patch: _Patch, grid: Grid) -> Any:
    piece: dict[str, Any] = {"shape": Polyomino(patch.squares)}
    piece["colour"] = grid.fills.get(patch.squares[0])
    counts = [cell for cell in patch.words if count_in(grid.texts[cell])][:1]
    if counts:
        piece["count"] = at(grid.place(*counts[0]), count_in(grid.texts[counts[0]]))
    if names := [cell for cell in patch.words if cell not in counts]:
        piece["name"] = at(grid.place(*names[0]), " ".join(grid.texts[cell] for cell in names))
    return at(grid.place(*patch.squares[0]), piece)
