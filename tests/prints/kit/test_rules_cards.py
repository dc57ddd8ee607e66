"""The rules as cards, which come with a card printer's preset."""

import re
from dataclasses import replace

import pytest

from sc_print import load_deck
from sc_print.jobs.export import without_a_folder
from sc_print.options.printing import ExportOptions
from sc_print.page.model import Box
from tests.prints.kit.placed import collisions, holds, words_on


def rules_cards(deck, **options):
    output = without_a_folder(deck, "png", ExportOptions(preset="tgc", **options))
    return {f.path.stem: f.content.page for f in output.files if f.path.name.startswith("rules-")}


def checked_texts(cards):
    """The text of each front, once its type is seen to be large enough and in the safe area."""
    *fronts, back = cards
    assert (fronts, back) == ([f"rules-{n + 1}" for n in range(len(fronts))], "rules-back")
    for page in cards.values():
        safe = Box(0, 0, page.width, page.height).inset(75 / 300 * 25.4)
        assert all(words.size >= 7 and holds(safe, words.box) for words in words_on(page))
        assert collisions(page) == []
    return [" ".join(words.text for words in words_on(cards[name])) for name in fronts]


@pytest.mark.parametrize("lang", ["en", "cs", "de", "es", "fr", "it", "pl", "uk"])
@pytest.mark.parametrize("deck", ["classic", "treasure-garden"])
def test_the_rules_fit_a_few_cards_in_every_language(deck, lang):
    texts = checked_texts(rules_cards(load_deck(deck), lang=lang))
    assert len(texts) <= 8 and "Rosenberg" in texts[-1].replace("Розенберг", "Rosenberg")


def test_the_first_card_has_the_grid_to_copy_and_names_its_signs():
    first, *rest = checked_texts(rules_cards(load_deck("treasure-garden")))
    assert all(words in first for words in ("Dig for", "copies this grid", "8 9 1 2", "Ponds"))
    assert "Cross off" not in " ".join(rest) and "Nettles: −4" in " ".join(rest)


def test_long_notes_run_on_to_more_cards():
    deck = replace(load_deck("classic"), notes=" ".join(f"note{n}" for n in range(600)))
    assert re.findall(r"note\d+", " ".join(checked_texts(rules_cards(deck)))) == deck.notes.split()


def test_dozens_of_ways_to_score_stay_in_the_safe_area(tmp_path):
    kinds = "".join(f"  {key}: {{sign: star, points: 1, filled: 2}}\n" for key in "abcdefghijkl")
    board = "board: abcdef/ghijkl/XXXXXX/XXXXXX\npieces: [{shape: XX, count: 30}]"
    (tmp_path / "many.yaml").write_text(f"squares:\n{kinds}{board}")
    assert " ".join(checked_texts(rules_cards(load_deck(tmp_path / "many.yaml")))).count("+2") >= 12


def test_a_reprint_and_an_expansion_with_its_bases_rules_get_none(tmp_path):
    assert not rules_cards(load_deck("classic"), cards="1")
    for more, expected in (("", False), ("rules: {offer: 3}", True)):
        (tmp_path / "new.yaml").write_text(f"extends: classic\npieces: [XXX/X.X/XXX]\n{more}")
        assert bool(rules_cards(load_deck(tmp_path / "new.yaml"))) == expected
