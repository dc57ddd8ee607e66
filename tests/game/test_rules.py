"""Each rule of the game, in a position small enough to follow by eye."""

from collections import Counter

import numpy as np
import pytest

from sc_print import Piece, Polyomino, load_deck
from sc_print.game.grid import Grid
from sc_print.game.rules import IllegalMove, play
from sc_print.simulate.simulator import Simulator
from tests.support.referee import deck_of, tidy_choice

ROW = "OXXXXX"
"""A board of one row, on which starters of different lengths leave different gaps."""
HUGE = "XXXXXXXXXX"


def game(board, starters, cards, moves=None, **rules):
    """Play tidily, but for the squares that `moves` lists for a seat."""
    deck = deck_of("X", board=board, **rules)
    grid = Grid(deck.board, deck.rules)

    def choose(seat, empty, offer):
        if moves and moves.get(seat):
            return grid.mask(moves[seat].pop(0))
        return tidy_choice(grid, empty, [card.shape for card in offer])[1]

    shapes = [None if drawing == "-" else Piece(Polyomino(drawing)) for drawing in starters.split()]
    return play(grid, shapes, [Piece(Polyomino(card)) for card in cards.split()], choose)


def outcomes(played):
    return [[(turn.player, turn.outcome) for turn in turns] for _, turns in played.rounds]


def test_the_grid_is_nine_by_nine_with_a_marked_centre():
    board = load_deck("classic").board
    assert (len(board.shape), board.shape.width, board.marked) == (81, 9, ((4, 4),))


def test_the_pile_is_the_whole_deck_shuffled():
    table = Simulator(deck_of("X*3 XX*2 XXX"))
    piles = table.dealer(1)(300, np.random.default_rng(1)).piles.tolist()
    assert all(sorted(pile) == [0, 0, 0, 1, 1, 2] for pile in piles)
    assert len(set(map(tuple, piles))) > 55


def test_each_player_is_dealt_a_starter_of_their_own_at_random():
    dealt = (
        Simulator(deck_of("X", "X XX XXX XXXX")).dealer(3)(400, np.random.default_rng(1)).starters
    )
    assert all(len(set(row)) == 3 for row in dealt.tolist())
    assert all(70 < times < 130 for times in Counter(dealt[:, 0]).values())


def test_starters_are_dealt_again_when_there_are_more_players():
    dealt = Simulator(deck_of("X", "X XX XXX")).dealer(7)(50, np.random.default_rng(1)).starters
    assert all(len(set(row[:3])) == len(set(row[3:6])) == 3 for row in dealt.tolist())
    assert (dealt[:, :3] != dealt[:, 3:6]).any()


def test_a_starter_covers_the_centre_and_may_be_turned_and_flipped():
    assert game(3, "XXX/X..", "", {0: [[(0, 0), (0, 1), (1, 1), (2, 1)]]}).scores == [5]
    with pytest.raises(IllegalMove, match="marked"):
        game(3, "XX", "", {0: [[(0, 0), (0, 1)]]})


def test_a_hole_does_not_cover_the_centre():
    with pytest.raises(IllegalMove, match="marked"):
        game(3, "XXX/X.X/XXX", "")


@pytest.mark.parametrize("square", [(1, 1), (1, 2), (2, 1), (2, 2)])
def test_on_an_even_board_any_marked_square_will_do(square):
    assert game(4, "X", "", {0: [[square]]}).scores == [15]


def test_each_player_picks_one_of_two_cards_and_several_may_pick_the_same():
    played = game(3, "- - -", "X XX", {0: [[(0, 0)]], 1: [[(2, 2)]], 2: [[(0, 0), (0, 1)]]})
    assert played.scores == [8, 8, 7]
    with pytest.raises(IllegalMove, match="not on offer"):
        game(3, "-", "X XX XXX", {0: [[(0, 0), (0, 1), (0, 2)]]})


@pytest.mark.parametrize(
    ("drawn", "needs"),
    [
        ("X./X./XX", ()),
        ("XXX/X..", ("rotate",)),
        (".X/.X/XX", ("flip",)),
        ("XXX/..X", ("rotate", "flip")),
    ],
)
def test_a_piece_may_be_turned_and_flipped_as_far_as_the_deck_allows(drawn, needs):
    def attempt(**rules):
        return game(5, "-", "X./X./XX X", {0: [Polyomino(drawn).cells]}, **rules)

    assert attempt(rotate="rotate" in needs, flip="flip" in needs).scores == [21]
    for rule in needs:
        with pytest.raises(IllegalMove):
            attempt(**{rule: False})


@pytest.mark.parametrize("squares", [[(0, 0), (0, 1)], [(0, 5), (0, 6)], [(0, 2), (1, 2)]])
def test_a_piece_may_not_overlap_or_stick_out(squares):
    with pytest.raises(IllegalMove, match="not empty"):
        game(ROW, "X", "XX XX", {0: [[(0, 0)], squares]})


def test_a_piece_need_not_touch_anything():
    assert game(ROW, "X", "X X", {0: [[(0, 0)], [(0, 3)]]}).scores == [4]


def test_a_player_who_can_draw_must():
    with pytest.raises(IllegalMove):
        game(ROW, "-", f"X {HUGE} X", {0: [[]]})


def test_a_second_chance_comes_after_the_others_and_for_that_player_alone():
    played = game(ROW, "XXXX X", "XXX XXX X")
    assert outcomes(played) == [[(1, "drew"), (0, "drew")]]
    assert [turn.chance for turn in played.rounds[0].turns] == [None, Piece(Polyomino("X"))]
    assert played.scores == [1, 2]


def test_there_is_no_limit_to_second_chances():
    assert outcomes(game(ROW, "-", f"{HUGE} {HUGE} X " * 5)) == [[(0, "drew")]] * 5


def test_second_chances_are_dealt_in_seat_order_and_a_misfit_puts_a_player_out():
    played = game(ROW, "X X", f"{HUGE} {HUGE} {HUGE} X X X")
    assert outcomes(played) == [[(0, "out"), (1, "drew")], [(1, "drew")]]


def test_only_the_first_out_writes_a_one_which_counts_as_filled_and_can_win():
    played = game(ROW, "XXXX X", f"{HUGE} {HUGE} {HUGE} X {HUGE} {HUGE} {HUGE}")
    assert (played.out, played.ones, played.scores, played.winners) == ([0, 1], [0], [1, 4], [0])


def test_all_who_go_out_first_in_one_round_write_the_one():
    assert game(ROW, "X X X", f"{HUGE} {HUGE} {HUGE} X {HUGE}").ones == [0, 2]


def test_a_full_grid_ends_the_game_with_that_round():
    played = game(ROW, "XXX XXXX", "XXX XXX X X X")
    assert outcomes(played) == [[(0, "drew"), (1, "drew")]]
    assert (played.ending, played.winners) == ("full", [0])


def test_the_game_ends_when_everyone_is_out():
    played = game(ROW, "X XX", f"{HUGE} {HUGE} {HUGE} {HUGE} X X")
    assert (len(played.rounds), played.ending, played.winners) == (1, "out", [1])


def test_the_cards_have_run_out_when_fewer_than_two_remain():
    played = game(ROW, "-", "X X X")
    assert (len(played.rounds), played.ending) == (1, "cards")


def test_with_no_card_for_a_second_chance_the_player_is_not_out():
    played = game(ROW, "X X", f"{HUGE} {HUGE} X")
    assert outcomes(played) == [[(0, "drew"), (1, "no-card")]]
    assert (played.out, played.ones, played.ending) == ([], [], "cards")


def test_a_one_in_the_last_square_makes_a_full_grid_and_ends_the_game():
    played = game(ROW, "XXXXX X", "XX XX XX X X")
    assert (len(played.rounds), played.ending, played.winners) == (1, "full", [0])


def test_everyone_with_a_full_grid_wins_with_or_without_the_one():
    assert game(ROW, "XXXXX XXXX X", "XX XX XX").winners == [0, 1]


def test_the_one_settles_a_tie():
    played = game(ROW, "XX XXXX", "XXX XXX XXX")
    assert (played.scores, played.winners) == ([1, 1], [1])


def test_otherwise_a_tie_is_shared():
    assert game(ROW, "X X", "X X").winners == [0, 1]
    assert game(ROW, "X X", f"{HUGE} " * 4).winners == [0, 1]


def test_there_is_no_one_in_a_solo_game():
    played = game(ROW, "XXXXX", "XX XX XX")
    assert (played.ones, played.scores, played.ending) == ([], [1], "out")


@pytest.mark.parametrize(("board", "won"), [("OXXX", 1), ("OXXXX", 0)])
def test_three_solo_games_under_ten_are_a_win(board, won):
    from sc_print.simulate.figures import figures_of

    deck = deck_of("X", "X", board)
    table = Simulator(deck)
    assert figures_of(deck, table, table.play(9)).solo_wins.mean == won
