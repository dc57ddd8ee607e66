from dataclasses import replace
from functools import cache

import pytest

from sc_print import Piece, Polyomino, load_deck
from sc_print.deck.model import plain_board
from sc_print.locale import catalogue
from sc_print.simulate.advice.findings import findings
from tests.simulate.advice import damaged
from tests.simulate.advice.damaged import CLASSIC
from tests.support.referee import deck_of


@cache
def measured(deck, games=3000, players=1, seed=1):
    return damaged.measured(deck, games, players, seed)


def advice(deck):
    found = findings(deck, measured(deck), measured(CLASSIC))
    for finding in found:
        assert catalogue("cs")(finding.phrase) != catalogue("en")(finding.phrase)
    return {finding.code: catalogue()(finding.phrase) for finding in found}


@pytest.mark.parametrize(("games", "players"), [(30, 1), (100, 4), (1000, 1), (500, 6)])
def test_chance_alone_is_not_named(games, players):
    runs = [measured(CLASSIC, games, players, seed) for seed in range(2, 7)]
    assert [findings(CLASSIC, own, other) for own in runs for other in runs] == [[]] * 25


def test_large_pieces_end_games_sooner():
    found = advice(replace(CLASSIC, pieces=tuple(p for p in CLASSIC.pieces if len(p.shape) > 4)))
    assert found["rounds-less"] == "Games end 5 rounds sooner than in classic."
    assert {"empty-more", "saved-less"} <= set(found)


def test_a_thin_deck_is_not_judged_on_what_its_games_never_reach():
    found = advice(replace(CLASSIC, pieces=CLASSIC.pieces[:12]))
    assert list(found) == ["rounds-less", "empty-more", "cards-more"]


def test_tiny_pieces_make_games_long_and_easy():
    found = advice(deck_of("X*40 XX*40 XXX*40", "XXXX/XXXX"))
    assert {"rounds-more", "empty-less", "full-more"} <= set(found)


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


def test_a_sound_deck_on_a_small_board_is_only_shorter():
    assert list(advice(load_deck("island"))) == ["rounds-less"]


def test_a_deck_that_runs_out_is_not_told_to_get_shorter():
    found = advice(replace(CLASSIC, board=plain_board(12, 12)))
    assert "cards-more" in found
    assert "rounds-more" not in found
