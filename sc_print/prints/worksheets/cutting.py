"""Pages of pieces to cut out, and of boards to lay them on, at a true size."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from math import ceil, floor
from random import Random
from typing import NamedTuple

from sc_print.drawing.grid import heart
from sc_print.drawing.piece import side_within
from sc_print.locale import Phrase
from sc_print.messages import OptionError, error
from sc_print.page.layout.flow import centred_rows, rows_of
from sc_print.page.model import Box
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Wording
from sc_print.shapes import Move, Polyomino

_CAPTION = 8
_APART = 6
_GAP = 2.5
"""The least room between pieces. Pieces are placed on a lattice of dots about this far apart."""
_ORDERS_TRIED = 60
_orientations = cache(Polyomino.orientations)


class CutPiece(NamedTuple):
    """A piece to cut out, with the label and the hue that it has in its task."""

    shape: Polyomino
    label: str
    hue: int


class CutBoard(NamedTuple):
    """An outline to lay pieces on."""

    shape: Polyomino
    caption: Phrase | str


class CutOuts(NamedTuple):
    """Pieces and boards with squares of `cell` mm, and the instructions over them."""

    cell: float
    wording: Wording
    pieces: Sequence[CutPiece]
    boards: Sequence[CutBoard] = ()
    bounds: Polyomino | None = None
    """A rectangle that holds any piece of any seed, if the pieces depend on the seed."""


class CellTooLarge(OptionError):
    """A piece does not fit the page. With squares of `most` mm it would, whatever the seed."""

    def __init__(self, cell: float, most: int) -> None:
        super().__init__(error("cell-too-large", cell=cell, most=most))
        self.most = most


def cut_pages(blank: Canvas, cut: CutOuts, room: Box) -> tuple[list[Canvas], list[Canvas]]:
    """Draw the pieces and then the boards, on pages that have this `room` under their heading.

    Also return bare pages, which reach to the printer's margin, for boards too large for `room`.
    """
    side = blank.true_length(cut.cell)
    most = min(_largest_side(piece.shape, room) for piece in cut.pieces)
    if side > most:
        most = min(most, _largest_side(cut.bounds, room)) if cut.bounds else most
        raise CellTooLarge(cut.cell, floor(most * blank.paper.scale))
    pages = []
    for sheet in _packed(cut.pieces, side, room):
        pages.append(canvas := blank.blank())
        for (shape, label, hue), spot in sheet.pieces:
            canvas.put(parts.piece(canvas, shape.cells, spot, hue, bold=True))
            canvas.put(parts.on_square(canvas, label, spot, heart(shape.cells)))
            canvas.contents.append({"kind": "piece", **_place(canvas, shape, spot), "label": label})
    over_caption = parts.above(room, _CAPTION)[0]
    fitting = [board for board in cut.boards if side <= _largest_side(board.shape, over_caption)]
    _add_boards(pages, fitting, side, room, sheet.bottom + _APART)
    too_large = (board for board in cut.boards if board not in fitting)
    return pages, [page for board in too_large for page in _bare_pages(blank, board, side)]


def _add_boards(
    pages: list[Canvas], boards: Sequence[CutBoard], side: float, room: Box, top: float
) -> None:
    """Put boards that fit `room` in rows from `top` down, adding pages as they are needed."""
    # A way that fits under the pieces saves a page.
    heights = room.bottom - top - _CAPTION, room.height - _CAPTION
    fitting = []
    for shape, caption in boards:
        ways = product(heights, _both_ways(shape))
        way = next(way for height, way in ways if side_within(way, room.width, height) >= side)
        fitting.append(CutBoard(way, caption))
    sizes = [(b.shape.width * side, b.shape.height * side + _CAPTION) for b in fitting]
    waiting = iter(fitting)
    for row in rows_of(sizes, room.width, _APART):
        height = max(height for _, height in row)
        if top + height > room.bottom + 1e-6:
            pages.append(pages[-1].blank())
            top = room.y
        for box in centred_rows([row], Box(room.x, top, room.width, height), _APART):
            _draw_board(pages[-1], next(waiting), side, box)
        top += height + _APART / 2


def _bare_pages(blank: Canvas, board: CutBoard, side: float) -> Iterator[Canvas]:
    """Draw a board in as few parts as it takes, each on a page without a heading."""
    whole = blank.paper.whole
    sections = min((list(_sections(way, side, whole)) for way in _both_ways(board.shape)), key=len)
    for number, section in enumerate(sections, 1):
        part = Phrase("handout.board-part", board=board.caption, n=number, of=len(sections))
        caption = part if len(sections) > 1 else board.caption
        _draw_board(canvas := blank.blank(), CutBoard(section, caption), side, whole)
        yield canvas


def _draw_board(canvas: Canvas, board: CutBoard, side: float, box: Box) -> None:
    spare = min(_CAPTION, box.height - board.shape.height * side)
    spot = parts.centred(board.shape, side, parts.above(box, spare)[0])
    canvas.put(parts.grid(canvas, board.shape, spot))
    canvas.contents.append({"kind": "board", **_place(canvas, board.shape, spot)})
    if spare > 4:
        line = Box(box.x, spot.y + board.shape.height * side + 1, box.width, spare - 1)
        words = board.caption if isinstance(board.caption, str) else canvas.in_both(board.caption)
        canvas.fit(words, line, canvas.type(11), "centre")


def _both_ways(shape: Polyomino) -> tuple[Polyomino, Polyomino]:
    return shape, shape.moved(Move(turns=1))


def _largest_side(shape: Polyomino, room: Box) -> float:
    return max(side_within(way, room.width, room.height) for way in _both_ways(shape))


def _place(canvas: Canvas, shape: Polyomino, spot: parts.Spot) -> dict[str, object]:
    millimetres = canvas.paper.millimetres
    box = millimetres((spot.x, spot.y, shape.width * spot.side, shape.height * spot.side))
    return {"box": box, "turn": 0, "shape": str(shape), "grid": millimetres(spot)}


def _sections(board: Polyomino, side: float, room: Box) -> Iterator[Polyomino]:
    """Cut the board into the fewest, most equal parts that fit the room, in reading order."""
    rows = ceil(board.height / ceil(board.height / floor(room.height / side)))
    columns = ceil(board.width / ceil(board.width / floor(room.width / side)))
    for part in sorted({(r // rows, c // columns) for r, c in board}):
        yield Polyomino((r, c) for r, c in board if (r // rows, c // columns) == part)


def _packed(pieces: Sequence[CutPiece], side: float, room: Box) -> list["_Sheet"]:
    """Pack the pieces on few pages like `room`, which each must fit in some orientation."""

    def filled(order: Sequence[CutPiece]) -> list[_Sheet]:
        sheets: list[_Sheet] = []
        for piece in order:
            if not any(sheet.add(piece) for sheet in sheets):
                sheets.append(_Sheet(side, room))
                sheets[-1].add(piece)
        return sheets

    random = Random(0)
    tries = (filled(random.sample(pieces, len(pieces))) for _ in range(_ORDERS_TRIED))
    return min(tries, key=lambda sheets: (len(sheets), sheets[-1].bottom))


class _Sheet:
    """One page. `_free` has a bit for each dot where a square could have its top left corner."""

    def __init__(self, side: float, room: Box) -> None:
        self.pieces: list[tuple[CutPiece, parts.Spot]] = []
        self.bottom = room.y
        """How far down the page its pieces reach."""
        self._side, self._room = side, room
        self._dots = dots = max(1, floor(side / _GAP))
        self._step = side / dots
        columns, rows = (
            floor((length - side) / self._step + 1e-9) + 1 for length in (room.width, room.height)
        )
        # Unused bits at the end of each row keep a piece from wrapping round to the next.
        self._stride = columns + 6 * dots
        self._free = self._block(columns, rows)
        self._too_near = self._block(2 * dots + 1, 2 * dots + 1)

    def add(self, piece: CutPiece) -> bool:
        """Put a piece as high on the page as it will go, if there is room for it."""
        choices = []
        for shape in _orientations(piece.shape):
            offsets = self._offsets(shape)
            fits = (1 << self._free.bit_length()) - 1
            for offset in offsets:
                fits &= self._free >> offset
            if fits:
                first = (fits & -fits).bit_length() - 1
                choices.append((first + sum(offsets) / len(offsets), first, shape))
        if not choices:
            return False
        _, first, shape = min(choices, key=lambda choice: choice[0])
        up_and_left = self._dots * (self._stride + 1)
        for offset in self._offsets(shape):
            # The block of dots that are too near is centred on this square's own dot.
            from_square = self._too_near << (first + offset)
            self._free &= ~(from_square >> up_and_left)
        row, column = divmod(first, self._stride)
        x, y = self._room.x + column * self._step, self._room.y + row * self._step
        self.pieces.append((piece._replace(shape=shape), parts.Spot(x, y, self._side)))
        self.bottom = max(self.bottom, y + shape.height * self._side)
        return True

    def _offsets(self, shape: Polyomino) -> list[int]:
        return [(row * self._stride + column) * self._dots for row, column in shape.cells]

    def _block(self, columns: int, rows: int) -> int:
        full_row = (1 << columns) - 1
        return sum(full_row << (row * self._stride) for row in range(rows))
