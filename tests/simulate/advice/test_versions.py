"""Comparing two versions of a deck, and what the other deck is called."""

from dataclasses import replace

import pytest

from sc_print.deck.reader import load_bundled
from sc_print.locale import catalogue
from sc_print.options.designing import PlaytestOptions
from sc_print.simulate.playtest import playtest

CLASSIC = load_bundled("classic")
GOOD = replace(CLASSIC, bundled=None, file="good.yaml")
POOR = replace(GOOD, file="poor.yaml", pieces=tuple(p for p in GOOD.pieces if len(p.shape) > 3))


def played(deck, against=None, **options):
    return playtest(deck, CLASSIC, PlaytestOptions(games=200, **options), against=against)


def test_a_better_version_is_not_advised_to_go_back():
    test, say = played(GOOD, POOR), catalogue()
    assert "empty-less" in [finding.code for finding in test.findings]
    assert not test.wants_edits
    assert say(test.heading) == "How it differs from “poor.yaml”"
    assert "compare it with the Classic deck" in say(test.notes[0])


def test_a_poorer_version_is():
    assert played(POOR, GOOD).wants_edits


def test_another_game_is_still_a_goal():
    assert played(GOOD, replace(load_bundled("pentominoes"), bundled=None)).wants_edits


def test_so_is_a_version_on_another_board():
    board = load_bundled("island").board
    assert played(replace(GOOD, board=board), replace(POOR, board=board)).wants_edits


def test_so_is_any_deck_when_the_improved_one_is_asked_for(tmp_path):
    assert played(GOOD, POOR, improve=tmp_path / "harder.yaml").wants_edits


@pytest.mark.parametrize(
    ("against", "language", "words"),
    [
        (None, "en", "than in the Classic deck"),
        (None, "cs", "než s balíčkem „Klasika“"),
        ("island", "de", "als bei „Insel“"),
    ],
)
def test_a_bundled_deck_goes_by_its_title(against, language, words):
    test = played(POOR, against and load_bundled(against))
    assert any(words in catalogue(language)(finding.phrase) for finding in test.findings)
