from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from sc_print import Piece, Polyomino, load_deck
from sc_print.deck.model import plain_board
from sc_print.locale import catalogue
from sc_print.simulate.advice import findings
from sc_print.simulate.figures import figures_of
from sc_print.simulate.table import Table
from tests.support.referee import deck_of

CLASSIC = load_deck("classic")


@cache
def measured(deck, games=3000, players=1, seed=1):
    table = Table(deck)
    return figures_of(deck, table, table.play(games, players, seed=seed))


def advice(deck):
    found = findings(deck, measured(deck), measured(CLASSIC))
    for finding in found:
        assert catalogue("cs")(finding.phrase) != catalogue("en")(finding.phrase)
    return {finding.code: catalogue()(finding.phrase) for finding in found}


def test_error_bars_are_as_wide_as_the_figures_really_scatter():
    """Six players at a table move together; counting them as six games would halve the bars."""
    deck = load_deck("junior")
    table = Table(deck)
    whole = table.play(100 * 60, 6)
    runs = [figures_of(deck, table, whole.of_games(slice(n, None, 100))) for n in range(100)]
    for figure in (
        lambda f: f.empty,
        lambda f: f.rounds,
        lambda f: f.spread,
        lambda f: f.saved,
        lambda f: f.chances,
        lambda f: f.endings["full"],
        lambda f: f.starters[0].empty,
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
    assert figures.starters[1].empty == measured(merged, 300, 2).starters[0].empty


@pytest.mark.parametrize(("games", "players"), [(30, 1), (100, 4), (1000, 1), (500, 6)])
def test_chance_alone_is_not_named(games, players):
    runs = [measured(CLASSIC, games, players, seed) for seed in range(2, 7)]
    assert [findings(CLASSIC, own, other) for own in runs for other in runs] == [[]] * 25


def test_large_pieces_end_games_sooner():
    found = advice(replace(CLASSIC, pieces=tuple(p for p in CLASSIC.pieces if len(p.shape) > 4)))
    assert found["rounds-less"] == "Games end 5 rounds sooner than classic: add small pieces."
    assert {"empty-more", "saved-less"} <= set(found)


def test_a_thin_deck_is_told_to_grow_and_not_to_shrink_its_pieces():
    found = advice(replace(CLASSIC, pieces=CLASSIC.pieces[:12]))
    assert found["rounds-less"].endswith("add piece cards.")
    assert all(
        found[code].endswith("same change will help.") for code in ("empty-more", "cards-more")
    )
    assert not any("small" in text for text in found.values())


def test_tiny_pieces_make_games_long_and_easy():
    found = advice(deck_of("X*40 XX*40 XXX*40", "XXXX/XXXX"))
    assert {"rounds-more", "empty-less", "full-more"} <= set(found)
    assert not any("add small" in text for text in found.values())


def test_one_unfair_starter_among_thirteen_is_named_alone():
    hard = Piece(Polyomino("XXXXXXX/X.X.X.X/XXXXXXX/X.X.X.X/XXXXXXX"), "Mask")
    deck = replace(CLASSIC, starters=(*CLASSIC.starters[:12], hard))
    (finding,) = [f for f in findings(deck, measured(deck, 20_000), measured(CLASSIC)) if f.pieces]
    assert (finding.code, finding.pieces) == ("starter-hard", (hard,))
    assert "“Mask”" in catalogue()(finding.phrase)


def test_a_piece_that_nobody_picks_is_named_alone():
    cross = Piece(Polyomino("..X../..X../XXXXX/..X../..X.."))
    deck = replace(CLASSIC, pieces=(*CLASSIC.pieces, cross))
    named = [f.pieces for f in findings(deck, measured(deck), measured(CLASSIC)) if f.pieces]
    assert named == [(cross,)]


def test_a_handful_of_games_proves_nothing():
    deck = deck_of("XXXXX*40")
    assert findings(deck, measured(deck, 5), measured(CLASSIC)) == []


def test_a_sound_deck_on_a_small_board_is_not_told_to_get_easier():
    assert [text.split(": ")[1] for text in advice(load_deck("island")).values()] == [
        "for a longer game, enlarge the board."
    ]


def test_a_deck_that_runs_out_is_not_told_to_get_shorter():
    found = advice(replace(CLASSIC, board=plain_board(12, 12)))
    assert "cards-more" in found
    assert "rounds-more" not in found
