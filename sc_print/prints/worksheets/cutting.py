"""Pages of pieces to cut out, and of boards to lay them on, at a true size."""

from collections.abc import Iterator, Sequence
from math import ceil, floor
from typing import NamedTuple

from sc_print.drawing.grid import heart
from sc_print.drawing.piece import side_within
from sc_print.locale import Phrase
from sc_print.messages import OptionError, error
from sc_print.page.layout.flow import centred_rows, rows_of
from sc_print.page.model import Box
from sc_print.prints.worksheets import nesting, parts
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Wording
from sc_print.shapes import Move, Polyomino

_CAPTION = 8
_APART = 6


class CutPiece(NamedTuple):
    """A piece to cut out, with the label and the hue that it has in its task."""

    shape: Polyomino
    label: str
    hue: int


class CutBoard(NamedTuple):
    """An outline to lay pieces on."""

    shape: Polyomino
    caption: Phrase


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


class CutPage(NamedTuple):
    """A page to cut up. A `bare` one has no heading, and reaches to the printer's margin."""

    canvas: Canvas
    bare: bool = False


def cut_pages(blank: Canvas, cut: CutOuts, room: Box) -> list[CutPage]:
    """The pieces and then the boards, on pages that have this `room` under their heading."""
    side = blank.true_length(cut.cell)
    shapes = [piece.shape for piece in cut.pieces]
    if any(side > _side_either_way(shape, room) for shape in shapes):
        largest = [*shapes, cut.bounds] if cut.bounds else shapes
        most = min(_side_either_way(shape, room) for shape in largest)
        raise CellTooLarge(cut.cell, floor(most * blank.paper.scale))
    pages = []
    for nest in nesting.nested(shapes, side, room):
        pages.append(CutPage(canvas := blank.blank()))
        for index, shape, spot in nest:
            piece = cut.pieces[index]
            canvas.put(parts.piece(canvas, shape.cells, spot, piece.hue, bold=True))
            canvas.put(parts.on_square(canvas, piece.label, spot, heart(shape.cells)))
            _describe(canvas, "piece", shape, spot, label=piece.label)
    _add_boards(pages, cut.boards, side, room, nesting.bottom(nest) + _APART)
    return pages


def _add_boards(
    pages: list[CutPage], boards: Sequence[CutBoard], side: float, room: Box, top: float
) -> None:
    """Put boards in rows from `top` down. One that is too large for `room` gets bare pages."""
    blank, fitting, too_large = pages[-1].canvas, [], []
    for board in boards:
        ways = (board.shape, _turned(board.shape))
        # A way that fits under the pieces saves a page.
        rooms = (room._replace(height=room.bottom - top - _CAPTION), parts.above(room, _CAPTION)[0])
        way = next((way for some in rooms for way in ways if _side(way, some) >= side), None)
        if way:
            fitting.append(board._replace(shape=way))
        else:
            too_large.append(board)
    sizes = [(b.shape.width * side, b.shape.height * side + _CAPTION) for b in fitting]
    waiting = iter(fitting)
    for row in rows_of(sizes, room.width, _APART):
        height = max(height for _, height in row)
        if top + height > room.bottom + 1e-6:
            pages.append(CutPage(blank.blank()))
            top = room.y
        for box in centred_rows([row], Box(room.x, top, room.width, height), _APART):
            _draw_board(pages[-1].canvas, next(waiting), side, box)
        top += height + _APART / 2
    whole = blank.paper.whole
    for board in too_large:
        ways = (board.shape, _turned(board.shape))
        sections = min((list(_sections(way, side, whole)) for way in ways), key=len)
        for number, section in enumerate(sections, 1):
            part = Phrase("handout.board-part", board=board.caption, n=number, of=len(sections))
            pages.append(CutPage(blank.blank(), bare=True))
            caption = part if len(sections) > 1 else board.caption
            _draw_board(pages[-1].canvas, CutBoard(section, caption), side, whole)


def _draw_board(canvas: Canvas, board: CutBoard, side: float, box: Box) -> None:
    spare = min(_CAPTION, box.height - board.shape.height * side)
    spot = parts.centred(board.shape, side, parts.above(box, spare)[0])
    canvas.put(parts.grid(canvas, board.shape, spot))
    _describe(canvas, "board", board.shape, spot)
    if spare > 4:
        line = Box(box.x, spot.y + board.shape.height * side + 1, box.width, spare - 1)
        canvas.put(*canvas.label(board.caption, line, canvas.type(11), "centre"))


def _side(shape: Polyomino, room: Box) -> float:
    return side_within(shape, room.width, room.height)


def _side_either_way(shape: Polyomino, room: Box) -> float:
    return max(_side(shape, room), _side(_turned(shape), room))


def _turned(shape: Polyomino) -> Polyomino:
    return shape.moved(Move(turns=1))


def _sections(board: Polyomino, side: float, room: Box) -> Iterator[Polyomino]:
    """The board cut into the fewest, most equal parts that fit the room, in reading order."""
    rows = ceil(board.height / ceil(board.height / floor(room.height / side)))
    columns = ceil(board.width / ceil(board.width / floor(room.width / side)))
    for part in sorted({(r // rows, c // columns) for r, c in board}):
        yield Polyomino((r, c) for r, c in board if (r // rows, c // columns) == part)


def _describe(canvas: Canvas, kind: str, shape: Polyomino, spot: parts.Spot, **more: str) -> None:
    millimetres = canvas.paper.millimetres
    box = millimetres((spot.x, spot.y, shape.width * spot.side, shape.height * spot.side))
    place = {"box": box, "turn": 0, "shape": str(shape), "grid": millimetres(spot)}
    canvas.describe({"kind": kind, **place, **more})
