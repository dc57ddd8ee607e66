import subprocess
import sys

from hypothesis import given
from hypothesis import strategies as st

from sc_print import Board, Piece, Polyomino, Rules
from sc_print.game.grid import Grid
from sc_print.simulate.placements import Placements
from tests.support.referee import deck_of, placements, tidy_choice
from tests.support.strategies import loose_shapes, polyominoes

boards = st.one_of(polyominoes(6, 30), loose_shapes(6)).map(lambda s: Board(s, s.cells[:1]))
shapes = st.one_of(polyominoes(1, 5), loose_shapes(3))
rules = st.builds(Rules, st.booleans(), st.booleans())


@given(boards, shapes, rules, st.integers(0, 2**60))
def test_every_way_of_asking_finds_the_same_placements(board, shape, rules, filled):
    grid = Grid(board, rules)
    masks = grid.placements(shape)
    assert sorted(map(grid.mask, placements(shape, rules, set(board.shape)))) == list(masks)
    assert grid.can_start(shape) == bool(grid.starts(shape))
    empty = grid.whole & ~(filled & filled >> 3)
    assert grid.fits(empty, shape) == bool(grid.moves(empty, shape))
    for mask in masks[:3]:
        for shifted in (mask << step for step in range(2 * grid.stride)):
            assert grid.is_placement(shifted, shape) == (shifted in masks)
    arrays = Placements(grid, [Piece(shape)], [Piece(shape)])
    for card, expected in enumerate([list(masks), grid.starts(shape)]):
        assert [arrays.mask(card, n) for n in range(arrays.squares[card].shape[1])] == expected


@given(boards)
def test_the_outline_is_the_perimeter(board):
    grid = Grid(board, Rules())
    assert grid.outline(grid.whole) == board.shape.perimeter
    assert grid.squares(grid.whole) == list(board.shape)


def test_tidy_takes_the_shorter_outline_and_the_first_card_in_a_tie():
    grid = Grid(deck_of("X", board=3).board, Rules())
    dot, domino, stick = map(Polyomino, ("X", "XX", "XXX"))
    assert tidy_choice(grid, grid.whole, [dot, stick]) == (1, 0b111)
    assert tidy_choice(grid, grid.whole, [dot, domino]) == (0, 0b1)
    assert tidy_choice(grid, grid.whole, [domino, dot]) == (0, 0b11)
    assert tidy_choice(grid, 0b101, [domino, stick]) is None


def test_the_plain_rules_and_the_lists_of_shapes_need_no_numpy():
    code = "import sys, sc_print.game.rules, sc_print.jobs.shapes; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
