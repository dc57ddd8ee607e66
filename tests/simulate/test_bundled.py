"""The bundled decks play as they are meant to, and as the docs say."""

import re
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from sc_print import load_deck
from sc_print.deck.bundled import bundled_decks
from sc_print.locale import catalogue, languages
from sc_print.simulate.figures import figures_of
from sc_print.simulate.simulator import Simulator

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
    assert measured(name, 2000).rounds.mean == pytest.approx(rounds, abs=0.2)
    assert measured(name, 2000).empty.mean == pytest.approx(solo, abs=0.2)
    assert measured(name, 2000, 4).empty.mean == pytest.approx(four, abs=0.2)


@pytest.mark.parametrize("name", bundled_decks())
def test_all_that_a_bundled_deck_prints_is_translated(name):
    deck = load_deck(name)
    texts = [deck.name, deck.notes, *(piece.name for piece in deck.pieces + deck.starters)]
    keys = {f"bundled.{text}" for text in texts if text and len(text) > 1}
    assert deck.messages == ()
    assert all(keys <= set(catalogue(language).entries) for language in languages())


def test_the_benchmarks_baseline_gets_the_same_answer():
    command = [sys.executable, ROOT / "benchmarks/baselines/plain_playtest.py", "600"]
    answer = float(subprocess.run(command, capture_output=True, check=True).stdout)
    assert answer == pytest.approx(measured("classic", 2000).empty.mean, abs=0.35)
