"""The fast path cannot drift from the rules, nor the players from what they promise."""

import json
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sc_print import Board, Deck, Piece, Polyomino, Rules, load_deck
from sc_print.deck.model import Scoring, SquareKind
from sc_print.game import rules
from sc_print.simulate.expert import Expert
from sc_print.simulate.fixed_deal import expert_plays
from sc_print.simulate.lockstep import Deal, Lockstep
from sc_print.simulate.log import Log
from sc_print.simulate.players import View
from sc_print.simulate.simulator import Simulator
from tests.support.referee import check_logged, deck_of, placements, points_of, tidy_choice
from tests.support.strategies import loose_shapes, polyominoes

SKILLS = ("random", "tidy", "expert")
SQUARE = "/".join(["X" * 10] * 10)
DECKS = {
    "classic": load_deck("classic"),
    "holes": load_deck("island"),
    "even": load_deck("pentominoes"),
    "no starters": deck_of("X*4 XX*4 XX/X.*4 XXX/.X.*4", board=4),
    "no turning": deck_of("X*2 XX*3 X/X*3 XXX/X..*6", "XX./.XX", 5, rotate=False),
    "no flipping": deck_of("X*2 XX./.XX*5 XXX/X..*6", "XX./.XX", 5, flip=False),
    "loose": deck_of("X.X*5 X./.X*5 X...X*3 X", "X.X", 5, rotate=False, flip=False),
    "one card": deck_of("X", "XX", 3),
    "three cards": deck_of("XXX*3", "X XX/XX", 3),
    "full at the start": deck_of("X*4", "XX/XX X", 2),
    "large": deck_of(f"XXX/XXX/XXX*9 XXXXX/X...X*9 {SQUARE}*2", "XXX", 17),
}


def played(deck, games, players, skill, seed=1):
    """The table, the fast path's results, and the same games under the plain rules."""
    table, replayed = Simulator(deck), []

    def watch(batch, progress):
        replayed.extend(batch.replay(range(len(batch.deal.piles))))

    return table, table.play(games, players, skill, seed, watch=watch), replayed


def check(deck, games, players, skill):
    table, results, replayed = played(deck, games, players, skill)
    log = Log(table.placements.grid)
    for number, game in enumerate(replayed):
        log.add(game)
        chances = [turn for _, turns in game.rounds for turn in turns if turn.chance]
        assert results.empty[number].tolist() == [empty.bit_count() for empty in game.empty]
        assert results.sources[number].sum(axis=1).tolist() == game.points
        assert results.rounds[number] == len(game.rounds)
        assert rules.ENDINGS[results.ending[number]] == game.ending
        assert results.chances[number] == len(chances)
        assert results.saves[number] == sum(turn.outcome == "drew" for turn in chances)
    lines = log.content.splitlines()
    assert len(lines) == games
    for line in lines:
        check_logged(deck, json.loads(line))


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("name", DECKS)
def test_every_logged_game_is_legal(name, skill):
    check(DECKS[name], 8, 1, skill)
    check(DECKS[name], 8, 4, skill)


def test_a_table_of_twenty_is_legal_too():
    check(DECKS["classic"], 3, 20, "tidy")


@settings(max_examples=40)
@given(
    st.one_of(polyominoes(5, 25), loose_shapes(5)),
    st.lists(polyominoes(1, 4), min_size=1, max_size=5, unique=True),
    st.builds(Rules, st.booleans(), st.booleans()),
    st.integers(1, 6),
    st.sampled_from(SKILLS),
)
def test_games_of_any_deck_are_legal(board, shapes, rules, players, skill):
    pieces = tuple(Piece(shape, count=3) for shape in shapes)
    check(Deck("Any", pieces, (), Board(board, board.cells[:1]), rules), 6, players, skill)


@st.composite
def games_of_their_own(draw):
    """A deck with any rules, any signs and patches, and points on cards that may be twins."""
    points = st.sampled_from([0, 0, 1, 3, -2, 99, -99])
    board = draw(st.one_of(polyominoes(6, 25), st.just(Polyomino("/".join(["XXXXX"] * 4)))))
    keys = draw(st.lists(st.sampled_from("XXab"), min_size=len(board), max_size=len(board)))
    kinds = [
        SquareKind(key, cells, points=draw(points), filled=draw(points))
        for key in "ab"
        if (cells := tuple(cell for cell, k in zip(board, keys, strict=True) if k == key))
    ]
    shapes = draw(st.lists(polyominoes(1, 4), min_size=2, max_size=6))
    rules = st.builds(
        Rules,
        st.booleans(),
        st.booleans(),
        st.integers(1, 4),
        st.booleans(),
        st.none() | st.integers(1, 5),
    )
    return Deck(
        "Any",
        tuple(Piece(shape, count=3, points=draw(points)) for shape in shapes),
        (Piece(Polyomino("X"), points=draw(points)),) * draw(st.integers(0, 1)),
        Board(board, board.cells[:1], tuple(kinds)),
        draw(rules),
        scoring=draw(st.none() | st.builds(Scoring, points, points, points)),
    )


@settings(max_examples=120)
@given(games_of_their_own(), st.integers(1, 4), st.sampled_from(SKILLS))
def test_games_under_any_rules_are_legal_and_rightly_scored(deck, players, skill):
    check(deck, 4, players, skill)


@settings(max_examples=40)
@given(games_of_their_own().filter(lambda deck: deck.scored))
def test_tidy_takes_the_most_points_less_the_outline(deck):
    simulator, _, games = played(deck, 2, 1, "tidy")
    grid = simulator.placements.grid

    def worth(empty, card):
        return points_of(deck, set(grid.squares(empty)), card.points) - grid.outline(empty)

    for game in games:
        empty = grid.whole ^ game.starts[0]
        for offer, (turn,) in game.rounds:
            if turn.drawn:
                cards = [turn.chance] if turn.chance else offer
                moves = [worth(empty ^ m, c) for c in cards for m in grid.moves(empty, c.shape)]
                empty ^= turn.drawn
                assert worth(empty, turn.card) == max(moves)


@pytest.mark.parametrize("name", ["classic", "holes", "no starters", "loose", "large"])
def test_tidy_makes_the_plain_tidy_choice(name):
    table, results, games = played(DECKS[name], 10, 2, "tidy")
    grid, picked = table.placements.grid, Counter()
    for game, starters in zip(games, results.starters, strict=True):
        empty = [grid.whole ^ start for start in game.starts]
        for left, starter in zip(empty, starters, strict=True):
            if starter >= 0:
                starts = grid.starts(table.placements.shapes[starter])
                assert grid.outline(left) == min(grid.outline(grid.whole ^ s) for s in starts)
        for offer, turns in game.rounds:
            for seat, chance, _, drawn, _ in (turn for turn in turns if turn.drawn):
                cards = [card.shape for card in ([chance] if chance else offer)]
                card, mask = tidy_choice(grid, empty[seat], cards)
                assert grid.is_placement(drawn, cards[card])
                assert grid.outline(empty[seat] ^ drawn) == grid.outline(empty[seat] ^ mask)
                assert drawn == mask or empty[seat] == grid.whole
                empty[seat] ^= drawn
                picked[cards[card]] += not chance
    assert results.picked.tolist() == [picked[piece.shape] for piece in table.pieces]


def test_random_makes_each_legal_move_equally_often():
    _, _, games = played(deck_of("X XX", board=2), 2400, 1, "random")
    moves = Counter(game.rounds[0].turns[0].drawn for game in games)
    assert len(moves) == 8
    assert all(240 < times < 360 for times in moves.values())


def test_the_expert_does_not_know_the_order_of_the_pile():
    table = Simulator(DECKS["classic"])
    deal = table.dealer(1)(30, np.random.default_rng(1))
    other = Deal(np.hstack([deal.piles[:, :24], deal.piles[:, :23:-1]]), deal.starters)
    beginnings = []
    for dealt in (deal, other):
        batch = Lockstep(table.placements, dealt, Expert(table.placements))
        batch.play()
        beginnings.append([game.rounds[:11] for game in batch.replay(range(30))])
    assert beginnings[0] == beginnings[1]


@pytest.mark.parametrize(("to_come", "fills"), [("XX/XX", "stick"), ("XXXX", "window")])
def test_the_expert_keeps_room_for_the_cards_to_come(to_come, fills):
    table = Simulator(deck_of("XX/XX XXXX XX", board="OXXX.XX/.....XX"))
    numbers = {str(piece.shape): number for number, piece in enumerate(table.pieces)}
    unseen = np.zeros((3, 1), int)
    unseen[numbers[to_come]] = 6
    sheet = table.placements.sheet(table.placements.grid.whole)[:, None]
    view = View(sheet, np.array([[numbers["XX"]]]), unseen, np.array([0]))
    _, (place,) = Expert(table.placements).choose(view)
    in_stick = table.placements.mask(numbers["XX"], place) & 0b1111
    assert ("stick" if in_stick else "window") == fills


def test_the_expert_copes_with_more_shapes_than_it_watches():
    from sc_print.shapes.enumeration import polyominoes as every

    check(Deck("Many", tuple(Piece(s) for n in range(1, 8) for s in every(n))), 4, 2, "expert")


def test_a_replay_catches_a_fast_path_that_cheats():
    table = Simulator(deck_of("X*6", board=3))

    class Cheat:
        counts_cards = False

        def choose(self, view):
            return np.zeros((2, view.offer.shape[1]), int)

    batch = Lockstep(table.placements, table.dealer(1)(1, np.random.default_rng(1)), Cheat())
    batch.play()
    with pytest.raises(rules.IllegalMove):
        list(batch.replay(range(1)))


def test_against_a_fixed_deal_the_expert_draws_what_it_must_and_stays_in():
    deck = DECKS["classic"]
    shapes = deck.pieces[::-1]
    rounds = [[shapes[(n + 7 * k) % 20] for k in range(3)] for n in range(18)]
    rounds += [[shapes[0], shapes[1], shapes[-1]], shapes[-2:]]
    start = [(4, 4), (4, 5)]
    result = expert_plays(deck, start, rounds)
    empty, drawn = set(deck.board.shape).difference(start), {d.round: d for d in result.drawn}
    for number, cards in enumerate(rounds):
        legal = [set(placements(card.shape, deck.rules, empty)) for card in cards]
        assert (number in drawn) == any(legal)
        if move := drawn.get(number):
            assert frozenset(move.squares) in legal[move.card]
            assert (move.card == 2) == (not any(legal[:2]))
            empty -= set(move.squares)
    assert sorted(empty) == list(result.empty)
    assert 17 not in drawn and drawn[18].card == 2
    assert expert_plays(deck, start, rounds) == result
