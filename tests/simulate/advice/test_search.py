"""Advice is tried before it is given. `scripts/tune_advice.py` checks many more damaged decks."""

from dataclasses import replace

import pytest

from sc_print import Piece, Polyomino, load_deck
from sc_print.locale import catalogue, languages
from sc_print.options.designing import PlaytestOptions
from sc_print.simulate.advice import budget, search
from sc_print.simulate.advice.trials import Trials
from sc_print.simulate.playtest import playtest
from tests.simulate.advice import damaged
from tests.simulate.advice.damaged import CLASSIC, measured
from tests.support.referee import deck_of

COPY = replace(CLASSIC, bundled=None, file=None)


def played(deck, against=None, **options):
    return playtest(deck, CLASSIC, PlaytestOptions(**{"games": 2000} | options), against=against)


def texts(test):
    for language in languages():
        assert all(map(catalogue(language), (*(f.phrase for f in test.findings), *test.notes)))
    return {finding.code: catalogue()(finding.phrase) for finding in test.findings}


@pytest.fixture
def brief(monkeypatch):
    monkeypatch.setattr(budget, "MOST_GAMES", 30_000)


@pytest.mark.parametrize(
    ("damage", "players"),
    [
        (damaged.no_small_pieces, 4),
        pytest.param(damaged.too_few_cards, 1, marks=pytest.mark.slow),
        pytest.param(damaged.too_many_singles, 1, marks=pytest.mark.slow),
    ],
)
def test_the_advice_closes_two_thirds_of_the_gap_as_forecast(brief, damage, players):
    verdict = damaged.judged(damage, 1, players, grids=6000)
    assert verdict.closed > 2 / 3
    assert verdict.cards <= 20
    assert verdict.errors < 3
    assert verdict.test.search.played <= verdict.test.search.budget
    first = verdict.test.findings[0]
    before, after = verdict.test.figures.empty.mean, first.after.empty.mean
    assert texts(verdict.test)[first.code].endswith(f"from {before:.1f} to {after:.1f}.")


def test_an_unfair_starter_and_an_unpicked_piece_are_swapped_one_after_the_other(brief):
    ring, cross = (
        Piece(Polyomino("XXXXX/X.X.X/XXXXX")),
        Piece(Polyomino("..X../..X../XXXXX/..X../..X..")),
    )
    deck = replace(COPY, starters=(*COPY.starters[:4], ring), pieces=(*COPY.pieces, cross))
    test = search.try_edits(played(deck, games=8000))
    assert [edit.remove[0].shape for edit in test.edits] == [ring.shape, cross.shape]
    assert "Swap it for the shape shown" in texts(test)["starter-hard"]
    assert len({starter.shape for starter in test.improved.starters}) == 5
    last = test.findings[1].after
    assert tuple(entry.piece for entry in last.starters) == test.improved.starters
    assert tuple(entry.piece for entry in last.pieces) == test.improved.pieces


def test_the_advice_aims_at_the_deck_to_compare_with(brief):
    junior = load_deck("junior")
    pieces = tuple(piece for piece in junior.pieces if len(piece.shape) > 2)
    test = search.try_edits(played(replace(junior, bundled=None, pieces=pieces), junior))
    assert "than in the Junior deck" in texts(test)["empty-more"]
    after = measured(test.improved, 3000, 1, seed=9).empty.mean
    assert after == pytest.approx(test.against.empty.mean, abs=0.4)
    assert measured(CLASSIC, 500, 1, seed=9).empty.mean > after + 2


def test_where_nothing_helps_it_says_so(brief):
    test = search.try_edits(played(deck_of("X*6", board=2), games=100))
    assert "No edit that was tried helps" in texts(test)["rounds-less"]


def test_a_bundled_deck_and_a_sound_one_cost_no_search():
    for deck in (load_deck("pentominoes"), COPY):
        test = played(deck, games=300)
        assert search.try_edits(test, progress=None) is test


def test_the_search_shows_progress_and_is_stopped_by_raising():
    shares = []

    def progress(done, total):
        shares.append(done / total)
        if done > total / 20:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        search.try_edits(played(replace(COPY, pieces=COPY.pieces[:12]), games=100), progress)
    assert shares == sorted(shares) and len(set(shares)) > 5


def test_slow_games_get_a_smaller_budget_or_none():
    test = played(replace(COPY, pieces=COPY.pieces[4:]), games=100)
    assert budget.games_allowed(test) > budget.games_allowed(replace(test, skill="expert")) > 0
    crowded = search.try_edits(replace(test, figures=replace(test.figures, players=2000)))
    assert crowded.edits == []
    assert "too slow" in catalogue()(crowded.notes[0])


def test_versions_played_side_by_side_keep_their_own_piles():
    versions = [deck_of("X*6", board=4), deck_of("XX*4", board=4), deck_of("X*11", board=4)]
    trial = Trials(2, "tidy", 1, 100, lambda *_: None).compare(versions, 30)
    assert [(means["rounds"], means["empty"]) for means in trial.means] == [
        (3, 13),
        (2, 12),
        (5, 11),
    ]
