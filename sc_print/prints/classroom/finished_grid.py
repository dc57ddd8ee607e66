"""The expert's grid at the end of the game."""

from sc_print.drawing.grid import draw_grid, draw_marks
from sc_print.drawing.ink import STARTER
from sc_print.drawing.piece import draw_piece, piece_fill, side_within
from sc_print.drawing.press import Press
from sc_print.page import paths
from sc_print.page.colour import lightness
from sc_print.page.model import PT, Box, Group, Item
from sc_print.prints.classroom.deal import ClassGame
from sc_print.prints.worksheets.parts import centred, heart

_ROOM_FOR_A_NUMBER = 3.6


def finished_grid(press: Press, game: ClassGame, box: Box, numbered: bool) -> list[Item]:
    """Each piece in its place, `numbered` with its round, and a dot in each empty square."""
    ink, board = press.ink, game.deck.board
    spot = centred(board.shape, side_within(board.shape, box.width, box.height), box)
    side = spot.side
    drawing = draw_grid(ink, board.shape, side)
    if game.start:
        drawing += draw_piece(ink, game.start, side, ink.fill(STARTER, 0.2))
        drawing += draw_marks(set(board.marked) & set(game.start), side, ink.dark)
    marks: list[Item] = []
    type = press.type(min(10, 0.6 * side / PT), "black")
    for number, card, squares in game.expert.drawn:
        piece = game.rounds[number][card]
        dark = lightness(piece_fill(ink, piece)) < 0.45
        drawing += draw_piece(ink, squares, side, piece_fill(ink, piece, 0.65 if dark else 0.35))
        if numbered and side >= _ROOM_FOR_A_NUMBER:
            marks.append(press.centred(str(number + 1), *spot.middle(heart(squares)), type))
    marks += (paths.circle(spot.middle(gap), 0.24 * side, ink.dark) for gap in game.expert.empty)
    return [Group(drawing, spot.x, spot.y), *marks]
