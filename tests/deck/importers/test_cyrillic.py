"""A Ukrainian keyboard types other letters that look like X and O."""

import pytest

from sc_print.deck.reader import read_deck
from tests.deck.importers.reading import cards, painted
from tests.deck.reading import read

X, O = "\N{CYRILLIC CAPITAL LETTER HA}", "\N{CYRILLIC CAPITAL LETTER O}"  # noqa: E741
BOARD = [O + X + X, X + X + X, X + X + X]


def test_a_typed_board_has_its_mark():
    board = read(f"board: {'/'.join(BOARD)}\npieces: [X]").board
    assert (str(board.shape), board.marked) == ("XXX/XXX/XXX", ((0, 0),))


def test_a_board_drawn_with_that_o_alone_is_marked_in_its_middle():
    assert read(f"board: {'/'.join([O * 3] * 3)}\npieces: [X]").board.marked == ((1, 1),)


@pytest.mark.parametrize("board", [[list(row) for row in BOARD], [[row] for row in BOARD]])
def test_a_workbook_has_its_crosses_and_its_mark(board):
    pieces = [[X, X, "", X.lower()], [X, "", "", X.lower()]]
    deck = read_deck(painted({"Pieces": pieces, "Board": board}), "deck.xlsx")
    assert cards(deck.pieces) == ["XX/X.", "X/X"]
    assert (str(deck.board.shape), deck.board.marked) == ("XXX/XXX/XXX", ((0, 0),))
