"""What a front says: its text, its top, its counts, and the names of a copied deck."""

from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from sc_print import Piece, Polyomino, build, load_deck
from sc_print.deck.model import Rules
from sc_print.deck.theme import NamedFile
from sc_print.options.printing import BuildOptions
from sc_print.page.model import Text
from sc_print.prints.kit.cards.samples import deck_sample
from tests.prints.kit.placed import collisions, pages_of, words_on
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
def test_a_card_that_may_not_be_turned_shows_its_top(tmp_path, part, rotate):
    deck = deck_of("XXXX/XXX.", starters=["XXXX/XXX."], rules=Rules(rotate=rotate))
    file = built(deck, tmp_path, part, one_per_page=True, bleed=0)
    text = page_texts(file.path)[0]
    assert ("THIS WAY UP" in text) == (not rotate)
    assert text.count("7") == (0 if part == "reference" else 1)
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


@pytest.mark.parametrize("card", ["square", "mini"])
def test_words_between_two_pairs_of_stars_are_bold(card):
    text = "**Bonus round:** say 2 * 3, and then draw this piece **twice**."
    (page,) = pages_of(
        deck_of(Piece(Polyomino("X"), text=text)), "pieces", card=card, one_per_page=True
    )
    texts = [item for item in page.items[0].items if isinstance(item, Text)][2:]
    bold = [item.text.strip() for item in texts if item.face == texts[0].face]
    assert bold == ["Bonus round:", "twice"]
    assert (
        "".join(item.text for item in texts).replace(" ", "")
        == "Bonusround:say2*3,andthendrawthispiecetwice."
    )
    assert not collisions(page)


@pytest.mark.parametrize(
    ("points", "lang", "flag"),
    [(2, "en", "+2 points"), (-1, "en", "−1 point"), (5, "cs", "+5 bodů")],
)
def test_points_have_a_sign_and_a_word_and_are_on_the_reference_cards(points, lang, flag):
    deck = deck_of(Piece(Polyomino("XXX"), points=points), "XX")
    pages = pages_of(deck, "pieces", lang=lang, one_per_page=True)
    with_points, without = ({words.text for words in words_on(page)} for page in pages)
    assert (with_points, without) == ({flag, "3", "Test"}, {"2", "Test"})
    (reference,) = pages_of(deck, "reference", lang=lang, one_per_page=True)
    assert [words.text for words in words_on(reference)].count(flag[:2]) == 1


@pytest.mark.parametrize("theme", ["classic", "halloween"])
@pytest.mark.parametrize("card", ["square", "poker", "89x51"])
@pytest.mark.parametrize("pixels", [(900, 600), (500, 900)])
def test_a_picture_is_whole_and_clear_of_the_piece(tmp_path, theme, card, pixels):
    Image.new("RGB", pixels, "#0000ff").save(file := BytesIO(), "PNG")
    piece = Piece(Polyomino("XXX/.X."), "Rose", picture=NamedFile("rose.png", file.getvalue()))
    file = built(deck_of(piece), tmp_path, "pieces", card=card, theme=theme, one_per_page=True)
    raster, (x, y, side) = Raster(file.path), file.items[0]["grid"]
    rows, columns = np.nonzero((raster.pixels == (0, 0, 255)).all(axis=2))
    assert np.ptp(columns) / np.ptp(rows) == pytest.approx(pixels[0] / pixels[1], rel=0.04)
    assert len(rows) > 300 * raster.per_mm**2
    assert side > 7
    assert not (raster.within(x - 1, y - 1, 3 * side + 2, 2 * side + 2) == (0, 0, 255)).all(2).any()


def test_the_studios_sample_includes_a_card_with_points():
    shapes = ["X" * n for n in range(1, 6)]
    deck = deck_of(*shapes[:1], Piece(Polyomino("XX/X."), points=7), *shapes[1:])
    faces, _ = deck_sample(deck, BuildOptions())
    assert "+7 points" in [words.text for face in faces for words in words_on(face.page)]
