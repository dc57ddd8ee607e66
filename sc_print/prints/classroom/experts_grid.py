"""The expert's grid at the end of the game."""

from sc_print.drawing.finished_grid import GridPiece, finished_grid
from sc_print.drawing.piece import corner_within, piece_fill, side_within
from sc_print.drawing.press import Press
from sc_print.page.colour import lightness
from sc_print.page.model import Box, Group, Item
from sc_print.prints.classroom.deal import ClassGame


def experts_grid(press: Press, game: ClassGame, box: Box, numbered: bool) -> Item:
    """Each piece in its place, `numbered` with its round, and a dot in each empty square."""
    ink, board = press.ink, game.deck.board
    pieces = [GridPiece(game.start, ink.fill(ink.theme.starter, 0.2))] if game.start else []
    for turn in game.expert.drawn:
        piece = game.rounds[turn.round][turn.card]
        tint = 0.65 if lightness(piece_fill(ink, piece)) < 0.45 else 0.35
        label = str(turn.round + 1) if numbered else ""
        pieces.append(GridPiece(turn.squares, piece_fill(ink, piece, tint), label))
    side = side_within(board.shape, box.width, box.height)
    marked = sorted(set(board.marked) & set(game.start))
    items = finished_grid(press, board.shape, side, pieces, marked=marked, empty=game.expert.empty)
    return Group(items, *corner_within(board.shape, side, box))
