"""What a front says: its text, its top, its counts, and the names of a copied deck."""

from dataclasses import replace

import pytest

from sc_print import Piece, Polyomino, build, load_deck
from sc_print.deck.model import Rules
from tests.support.decks import built, deck_of, inside
from tests.support.pdf import Raster, letters, page_texts

LONG = "Draw it twice, then pass your sheet to the left.\nWhoever gets it draws one square more."


@pytest.mark.parametrize("card", ["square", "poker", "mini"])
@pytest.mark.parametrize("theme", ["classic", "halloween"])
@pytest.mark.parametrize("text", ["Draw it twice.", LONG])
def test_text_is_printed_whole_under_the_piece(tmp_path, card, theme, text):
    deck = deck_of(Piece(Polyomino("X./XX/X."), "Bat", text=text))
    result = build(deck, tmp_path, only="pieces", card=card, theme=theme)
    (item,), path = result.files[0].items, result.files[0].path
    assert result.messages == ()
    assert all(words in page_texts(path)[0] for words in ("Bat", " ".join(text.split())))
    x, y, side = item["grid"]
    for letter in (c for c in letters(path) if inside(c[2:], item["box"], -1)):
        assert inside(letter[2:], item["box"], 3)
        assert not inside(letter[2:], (x, y, 2 * side, 3 * side), -2)


def test_a_tall_card_sets_the_name_large_in_the_middle(tmp_path):
    file = built(deck_of(Piece(Polyomino("XX"), "QQQ")), tmp_path, "pieces", card="poker")
    name = [letter for letter in letters(file.path) if letter[0] == "Q"]
    x, _, width, _ = file.items[0]["box"]
    assert name[0][1] >= 14
    assert (name[0][2] + name[-1][4]) / 2 == pytest.approx(x + width / 2, abs=0.3)


@pytest.mark.parametrize("part", ["pieces", "starters", "reference"])
@pytest.mark.parametrize("rotate", [True, False])
def test_a_card_that_may_not_be_turned_shows_its_top_and_has_nothing_upside_down(
    tmp_path, part, rotate
):
    deck = deck_of("XXXX/XXX.", starters=["XXXX/XXX."], rules=Rules(rotate=rotate))
    file = built(deck, tmp_path, part, one_per_page=True, bleed=0)
    text = page_texts(file.path)[0]
    assert ("THIS WAY UP" in text) == (not rotate)
    assert text.count("7") == (0 if part == "reference" else 1 + rotate)
    if not rotate:
        words = letters(file.path)
        start = "".join(letter[0] for letter in words).index("THISWAYUP")
        assert words[start][5] < 13
        arrow = Raster(file.path, per_mm=10).within(words[start][2] - 5, 3.5, 20, 3)
        assert (arrow.max(axis=2) < 80).sum() > 250


def test_reference_cards_count_only_what_comes_more_than_once(tmp_path):
    file = built(deck_of("X", Piece(Polyomino("XX"), count=3)), tmp_path, "reference")
    (text,) = page_texts(file.path)
    assert "×3" in text and "×1" not in text


def test_a_copy_of_a_bundled_deck_keeps_its_translated_names(run, tmp_path):
    run("new", "mine.yaml", "--from", "classic")
    copy = load_deck("mine.yaml")
    own = Piece(Polyomino("XXXXX/X...."), "Hat")
    changed = replace(copy, pieces=(copy.pieces[0], own))
    (text,) = page_texts(built(changed, tmp_path, "pieces", lang="cs").path)
    assert all(word in text for word in ("Druhá šance", "Tečka", "Hat"))
