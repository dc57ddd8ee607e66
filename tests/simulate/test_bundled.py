"""The bundled decks play as they are meant to, and as the docs say."""

import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from sc_print import Rules, load_deck
from sc_print.deck.bundled import bundled_decks
from sc_print.locale import catalogue, languages
from sc_print.simulate.advice.findings import findings
from sc_print.simulate.figures import figures_of
from sc_print.simulate.simulator import Simulator
from tests.simulate.advice.gardens import GARDEN

ROOT = Path(__file__).parents[2]


@cache
def measured(name, games, players=1, skill="tidy"):
    deck = load_deck(name)
    table = Simulator(deck)
    return figures_of(deck, table, table.play(games, players, skill, seed=2024))


def test_classic_has_the_published_mix():
    deck = load_deck("classic")
    sizes = Counter(len(piece.shape) for piece in deck.pieces for _ in range(piece.count))
    assert sizes == {1: 3, 2: 3, 3: 4, 4: 5, 5: 9, 6: 8, 7: 8}
    assert len(deck.pieces) == 34
    assert [(len(starter.shape), starter.count) for starter in deck.starters] == [(8, 1)] * 13
    assert all(max(p.shape.width, p.shape.height) <= 5 for p in deck.pieces + deck.starters)


@pytest.mark.parametrize("players", [1, 4])
def test_classic_leaves_about_four_squares(players):
    assert 3.5 <= measured("classic", 2000, players).empty.mean <= 4.5


@pytest.mark.slow
def test_the_starters_of_classic_are_fair():
    assert measured("classic", 130_000).starter_gap() <= 0.2


def test_the_three_players_are_as_strong_as_published():
    random, tidy, expert = (measured("classic", 2000, 1, s) for s in ("random", "tidy", "expert"))
    # The published figures are for other shapes in the same mix of sizes.
    assert (random.rounds.mean, random.empty.mean) == pytest.approx((13.9, 21.6), rel=0.1)
    assert (tidy.rounds.mean, tidy.empty.mean) == pytest.approx((17.5, 4.1), rel=0.1)
    assert expert.empty.mean <= 3.3


@pytest.mark.parametrize("name", bundled_decks())
def test_the_docs_give_each_decks_figures(name):
    row = re.search(
        rf"^\| `{name}` \|( \d.*)\|$", (ROOT / "docs/designing.md").read_text("utf-8"), re.M
    )
    rounds, solo, four = map(float, row[1].split("|")[2:5])
    near = 0.4 if load_deck(name).scored else 0.2
    assert measured(name, 2000).rounds.mean == pytest.approx(rounds, abs=0.2)
    assert measured(name, 2000).score.mean == pytest.approx(solo, abs=near)
    assert measured(name, 2000, 4).score.mean == pytest.approx(four, abs=near)


@pytest.mark.parametrize("name", bundled_decks())
def test_all_that_a_bundled_deck_prints_is_translated(name):
    deck = load_deck(name)
    named = (*deck.pieces, *deck.starters, *deck.board.squares)
    texts = [deck.name, deck.notes, deck.tagline, *(each.name for each in named)]
    keys = {f"bundled.{text}" for text in texts if text and len(text) > 1}
    assert deck.messages == ()
    assert all(keys <= set(catalogue(language).entries) for language in languages())


def test_every_way_to_score_matters_in_treasure_garden_and_nothing_is_unfair():
    deck, figures = load_deck("treasure-garden"), measured("treasure-garden", 3000, 4)
    assert len(figures.sources) == 6
    assert all(0.05 < way.decides.mean < 0.4 and way.reached.mean > 0.5 for way in figures.sources)
    assert figures.ties.mean < 0.1 and figures.starter_gap() < 1
    assert findings(deck, figures, figures) == []


@pytest.mark.parametrize("rules", [GARDEN.rules, Rules()])
def test_tidy_scores_22_with_the_classic_cards_in_a_garden_and_the_expert_more(rules):
    deck = replace(GARDEN, rules=rules)
    tidy, expert = (
        Simulator(deck).play(games, 1, skill, seed=7).scores.mean()
        for games, skill in ((4000, "tidy"), (500, "expert"))
    )
    assert tidy >= 22 and expert > tidy + 1


def baseline(*args):
    command = [sys.executable, ROOT / "benchmarks/baselines/plain_playtest.py", *args]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def test_the_benchmarks_baseline_gets_the_same_answers():
    assert baseline("600") == pytest.approx(measured("classic", 2000).empty.mean, abs=0.35)
    points = Simulator(GARDEN).play(4000).scores.mean()
    assert baseline("600", "scored") == pytest.approx(points, abs=0.7)
