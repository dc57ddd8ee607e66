"""What an expansion prints: cards that do not show among its base's."""

from pathlib import Path

import pytest

from sc_print import build, load_deck
from sc_print.deck.theme import bundled_theme_names
from tests.support.decks import of_kind
from tests.support.pdf import Raster, page_texts

NEW = "name: Pond life\nextends: {base}\npieces: [{{shape: {shape}, name: Frog, count: 2}}]\n"


def expansion(folder, more="", base="classic", shape=".X./XXX/.X."):
    (folder / "new.yaml").write_text(NEW.format(base=base, shape=shape) + more)
    return load_deck(folder / "new.yaml")


def files(deck, folder, **options):
    result = build(deck, folder / "out", **options)
    return {file.path.stem: file for file in result.files}, result.messages


def test_the_kit_has_the_new_cards_and_reference_cards_of_both_sets(tmp_path):
    made, messages = files(expansion(tmp_path), tmp_path)
    assert (set(made), messages) == ({"piece-cards", "reference-cards", "kit"}, ())
    kit = made["kit"]
    assert (kit.pages, len(of_kind(kit, "piece"))) == (1, 2)
    assert sum(e["count"] for card in of_kind(kit, "reference") for e in card["shows"]) == 42
    assert "Second Chance + Pond life" in page_texts(kit.path)[0]


@pytest.mark.parametrize(
    "more", ["rules: {offer: 3}", "notes: Frogs jump.", "starters: [{shape: XX, points: 1}]"]
)
def test_rules_and_sheets_come_too_if_the_game_changes(tmp_path, more):
    made, _ = files(expansion(tmp_path, more), tmp_path)
    assert {"rules", "score-sheets"} <= set(made)


def test_sheets_can_be_asked_for(tmp_path):
    assert set(files(expansion(tmp_path), tmp_path, only="sheets")[0]) == {"score-sheets"}


@pytest.mark.parametrize("part", ["pieces", "starters"])
def test_backs_theme_and_square_are_those_of_the_base(tmp_path, part):
    base = "name: Base\ntheme: halloween\npieces: [{shape: XXXXX, count: 40}]\nstarters: [XXXXXX]"
    (tmp_path / "base.yaml").write_text(base)
    new = expansion(tmp_path, "starters: [XX]", "base.yaml")
    ours, theirs = (
        build(deck, tmp_path / deck.name, only=part, backs="long-edge", one_per_page=True).files[0]
        for deck in (new, new.base)
    )
    assert ours.items[0]["grid"][2] == theirs.items[0]["grid"][2]
    assert (Raster(ours.path, 2).pixels == Raster(theirs.path, 2).pixels).all()
    assert "Pond life" in page_texts(ours.path)[0]


def test_an_expansion_may_have_only_starters(tmp_path):
    (tmp_path / "new.yaml").write_text("extends: classic\nstarters: [XXXX/XXXX]")
    made, _ = files(load_deck(tmp_path / "new.yaml"), tmp_path)
    assert set(made) == {"starter-cards", "reference-cards", "kit"}
    assert "box" in files(load_deck(tmp_path / "new.yaml"), tmp_path, boxed=True)[0]


@pytest.mark.parametrize("theme", bundled_theme_names())
@pytest.mark.parametrize("shape", ["XXXXX/X...X", "XXXX/X..X/X..X"])
def test_a_piece_as_large_as_the_bases_keeps_its_square_in_any_theme(tmp_path, theme, shape):
    assert files(expansion(tmp_path, shape=shape), tmp_path, only="pieces", theme=theme)[1] == ()


def test_a_piece_that_fits_only_on_its_side_is_turned(tmp_path):
    made, messages = files(expansion(tmp_path, shape="X./X./X./X./XX"), tmp_path, only="pieces")
    assert (made["piece-cards"].items[0]["shape"], messages) == ("XXXXX/X....", ())


def test_a_piece_too_large_for_the_bases_square_gets_advice_that_works(tmp_path):
    deck = expansion(tmp_path, shape="XXXXXXX")
    _, (message,) = files(deck, tmp_path, only="pieces")
    assert message.code == "expansion-square"
    square = message.text.split("--square ")[1]
    for one in (deck, deck.base):
        result = build(one, tmp_path / one.name, only="pieces", square=square)
        sides = {item["grid"][2] for item in result.files[0].items}
        assert (sides, result.messages) == ({float(square)}, ())


def test_a_print_shop_is_not_given_the_new_cards_twice(run):
    Path("new.yaml").write_text(NEW.format(base="classic", shape="XX"))
    said = run("build", "new.yaml", "--one-per-page").stdout
    assert "print shop: piece-cards.pdf, reference-cards.pdf. " in said
