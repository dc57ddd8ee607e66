"""A sheet in which each patch of one fill colour, of crosses or of one letter is a piece."""

from dataclasses import dataclass, field

from sc_print import limits
from sc_print.deck.importers import Lists
from sc_print.deck.importers.parts.entries import entry_at, field_at
from sc_print.deck.importers.parts.patches import as_drawing, neighbours, patches
from sc_print.deck.importers.parts.sheet_cells import CROSSES, SheetCells
from sc_print.deck.importers.parts.words import count_in, section
from sc_print.deck.read.entries import Entry
from sc_print.inputs.report import Report, shortened
from sc_print.inputs.tables import Table
from sc_print.shapes import Cell

RANK = 30

_CROSS = "cross"
_ABOVE, _LEFT = (-1, 0), (0, -1)


@dataclass
class _Patch:
    squares: list[Cell]
    colour: str | None
    words: list[Cell] = field(default_factory=list)
    """The cells that give its name and count."""


def read_sheet(table: Table, report: Report) -> Lists | None:
    """The patches in reading order. A word in one is its name, and its fill is its colour."""
    cells = SheetCells(table)
    picture = _picture(cells, report)
    found = []
    for squares in patches(picture):
        patch = _Patch(squares, cells.fills.get(squares[0]))
        patch.words = _words_in(patch, cells, report)
        found.append(patch)
        if len(found) > limits.CARDS:
            report.stop("too-many-cards", cells.place(squares[0]), most=limits.CARDS)
    if found and _is_title(found[0], cells, table) and len(found) > 1:
        report.warn("painted-title", cells.place(found.pop(0).squares[0]))
    if not found or all(_is_row_of_words(patch) for patch in found):
        return None
    outside = {square: text for square, text in cells.texts.items() if square not in picture}
    titles = sorted(
        (square, part)
        for square, text in outside.items()
        if (part := section(text)) in ("pieces", "starters") and not text[-1].isdigit()
    )
    numbers = {square for square, text in outside.items() if text.isdecimal()}
    rulers = {square for square in numbers if not numbers.isdisjoint(neighbours(square))}
    _add_labels(found, set(outside).difference(rulers, (square for square, _ in titles)))
    lists: Lists = {"pieces": [], "starters": []}
    for patch in found:
        row, last = patch.squares[0][0], max(column for _, column in patch.squares)
        above = [part for (r, c), part in titles[:10] if r <= row and c <= last]
        lists[above[-1] if above else "pieces"].append(_entry(patch, cells, report))
    return lists


def _picture(cells: SheetCells, report: Report) -> dict[Cell, str]:
    """What each square is made of. Squares that touch and are made of the same are one patch."""
    plain = {square: text for square, text in cells.texts.items() if square not in cells.fills}
    letters = {square: text for square, text in plain.items() if len(text) == 1}
    runs = {
        text
        for square, text in letters.items()
        if any(letters.get(near) == text for near in neighbours(square))
    }
    if not cells.fills and runs - CROSSES:
        # A lone letter may be a label or a row's number, unless it touches the picture.
        inner = {square for square, text in letters.items() if text in runs}
        if len(runs) > 1:
            inner |= {square for square in letters if not inner.isdisjoint(neighbours(square))}
        if 2 * len(inner) > len(plain):
            return {square: letters[square] for square in inner}
    crosses = {square: _CROSS for square, text in plain.items() if text in CROSSES}
    if len(plain) > 3 * len(crosses) + 10:
        crosses = {}  # A table in which some cells are ticked.
    return _with_words(crosses, plain, cells, report) | cells.fills


def _with_words(
    crosses: dict[Cell, str], texts: dict[Cell, str], cells: SheetCells, report: Report
) -> dict[Cell, str]:
    """The crosses, and each word that stands in the place of one, among others."""
    patch_of = {square: at for at, patch in enumerate(patches(crosses)) for square in patch}
    inside = {}
    for square in texts.keys() - crosses.keys():
        up, left, right, down = (patch_of.get(near) for near in neighbours(square))
        joins = len({up, left, right, down} - {None}) > 1
        # Between two pieces that lie one below the other, a word is the lower one's label.
        stacked = left is None and right is None
        if (up, down) != (None, None) and not stacked:
            inside[square] = _CROSS
            if not joins:
                report.warn("word-as-square", cells.place(square), word=shortened(texts[square]))
        elif joins:
            inside[square] = _CROSS
            if stacked:
                report.warn("word-as-square", cells.place(square), word=shortened(texts[square]))
    return crosses | inside


def _words_in(patch: _Patch, cells: SheetCells, report: Report) -> list[Cell]:
    """The cells of a patch that hold a name or a count. A text that repeats counts once."""
    written = [square for square in patch.squares if square in cells.texts]
    crosses = {square for square in written if cells.texts[square] in CROSSES}
    if patch.colour and len(crosses) > 1 and len(written) < len(patch.squares):
        report.error("crosses-in-paint", cells.place(min(crosses)))
    # One X in a painted piece is its name, as in the X pentomino.
    lone = patch.colour and len(crosses) == 1 < len(patch.squares) and len(written) == 1
    words = [square for square in written if lone or square not in crosses]
    firsts = {cells.texts[square]: square for square in reversed(words)}
    return sorted(
        square
        for text, square in firsts.items()
        if text != "1" or len(words) == 1 < len(patch.squares)
    )


def _is_title(patch: _Patch, cells: SheetCells, table: Table) -> bool:
    """Whether a patch is a merged, coloured heading above all else."""
    row, column = patch.squares[0]
    merged = any(tuple(area.first) == (row, column) for area in table.merged)
    if not merged or patch.squares[0] not in cells.texts or patch.squares[-1][0] != row:
        return False
    return all(r > row for r, _ in {*cells.texts, *cells.fills}.difference(patch.squares))


def _is_row_of_words(patch: _Patch) -> bool:
    """Whether a patch is the coloured heading row of some table."""
    return len(patch.words) == len(patch.squares) > 1


def _add_labels(found: list[_Patch], outside: set[Cell]) -> None:
    """Name patches by the word above them, or else left of them, if most have one there."""
    for down, across in (_ABOVE, _LEFT):
        labels = [_label(patch, down, across, outside) for patch in found]
        labelled = len(list(filter(None, labels)))
        if labelled == len(found) or (labelled > 1 and 2 * labelled >= len(found)):
            for patch, label in zip(found, labels, strict=True):
                patch.words += [label] if label and label not in patch.words else []
            return


def _label(patch: _Patch, down: int, across: int, outside: set[Cell]) -> Cell | None:
    """The first word along the upper or the left edge of a patch's box."""
    rows, columns = zip(*patch.squares, strict=True)
    if down:
        edge = [(min(rows) - 1, column) for column in sorted(set(columns))]
    else:
        edge = [(row, min(columns) + across) for row in sorted(set(rows))]
    return next((square for square in edge if square in outside), None)


def _entry(patch: _Patch, cells: SheetCells, report: Report) -> Entry:
    place = cells.place(patch.squares[0])
    drawing = as_drawing(patch.squares)
    if drawing is None:
        report.error("drawing-too-large", place, side=limits.BOARD_SIDE)
    counts = [square for square in patch.words if count_in(cells.texts[square])]
    names = [square for square in patch.words if square not in counts[:1]]
    name = " ".join(cells.texts[square] for square in names)
    values = {
        "shape": drawing,
        "colour": patch.colour,
        "name": field_at("name", name, cells.place(names[0])) if names else None,
        "count": field_at("count", count_in(cells.texts[counts[0]]) or "", cells.place(counts[0]))
        if counts
        else None,
    }
    return entry_at(place._replace(source=drawing) if place.sheet else place, values, report)
