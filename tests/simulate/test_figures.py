from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from sc_print import load_deck
from sc_print.simulate.figures import figures_of
from sc_print.simulate.simulator import Simulator
from tests.support.referee import deck_of

CLASSIC = load_deck("classic")


@cache
def measured(deck, games=3000, players=1, seed=1):
    table = Simulator(deck)
    return figures_of(deck, table, table.play(games, players, seed=seed))


def test_error_bars_are_as_wide_as_the_figures_really_scatter():
    """Six players at a table move together; counting them as six games would halve the bars."""
    deck = load_deck("junior")
    table = Simulator(deck)
    whole = table.play(100 * 60, 6)
    runs = [figures_of(deck, table, whole.of_games(slice(n, None, 100))) for n in range(100)]
    for figure in (
        lambda f: f.empty,
        lambda f: f.rounds,
        lambda f: f.spread,
        lambda f: f.saved,
        lambda f: f.chances,
        lambda f: f.endings["full"],
        lambda f: f.starters[0].score,
        lambda f: f.starters[0].excess,
    ):
        means, errors = zip(*map(figure, runs), strict=True)
        assert np.mean(errors) == pytest.approx(np.std(means), rel=0.22)


def test_shares_add_up_and_cards_keep_the_order_of_the_deck():
    figures = measured(CLASSIC)
    assert sum(figures.scores) == pytest.approx(1)
    assert np.dot(figures.scores, range(len(figures.scores))) == pytest.approx(figures.empty.mean)
    assert sum(share.mean for share in figures.endings.values()) == pytest.approx(1)
    assert tuple(starter.piece for starter in figures.starters) == CLASSIC.starters
    assert tuple(piece.piece for piece in figures.pieces) == CLASSIC.pieces


def test_results_do_not_depend_on_how_a_deck_is_written():
    pieces = [replace(p, shape=p.shape.canonical(), name=None) for p in reversed(CLASSIC.pieces)]
    rewritten = replace(CLASSIC, pieces=tuple(pieces), starters=CLASSIC.starters[::-1])
    assert measured(rewritten).scores == measured(CLASSIC).scores


def test_twins_kept_as_separate_cards_play_as_one_piece_with_copies():
    kept = deck_of("X*3 X*3 XX/X.*4 X./XX*2 XXX*5", "XX XX XXX", 5)
    merged = deck_of("X*6 XX/X.*6 XXX*5", "XX*2 XXX", 5)
    figures = measured(kept, 300, 2)
    assert figures.scores == measured(merged, 300, 2).scores
    assert [entry.piece for entry in figures.pieces] == list(kept.pieces)
    assert figures.pieces[1].picked == measured(merged, 300, 2).pieces[0].picked
    assert figures.starters[1].score == measured(merged, 300, 2).starters[0].score
