"""The sheet of a scored game has its signs, and a line for each way to score."""

from dataclasses import replace

import pytest

from sc_print import build, load_deck
from sc_print.deck.model import SIGNS, Scoring, SquareKind
from sc_print.locale import languages
from tests.support.decks import built, inside, of_kind
from tests.support.pdf import Raster, letters, page_texts


def scored(*kinds, **scoring):
    deck = load_deck("classic")
    board = replace(deck.board, squares=kinds)
    return replace(deck, name="Scored", bundled=None, board=board, scoring=Scoring(**scoring))


GARDEN = scored(
    SquareKind("*", ((0, 0), (8, 4)), "Stars", "star", points=3),
    SquareKind("p", ((2, 1), (2, 2)), "Ponds", colour="#000080", filled=6),
    empty=0,
    column=-2,
)


def squares(deck, folder, **options):
    """The pixels of the inside of each square."""
    file = built(deck, folder, "sheets", sheets_per_page=1, **options)
    (x, y, side), page = of_kind(file, "sheet")[0]["grid"], Raster(file.path, per_mm=4)
    return {
        (r, c): page.within(x + (c + 0.15) * side, y + (r + 0.15) * side, 0.7 * side, 0.7 * side)
        for r, c in deck.board.shape
    }


@pytest.mark.parametrize("ink", ["colour", "grey"])
def test_signs_and_patches_stand_on_their_squares_and_are_light(ink, tmp_path):
    found = squares(GARDEN, tmp_path, ink=ink)
    inked = {square for square, pixels in found.items() if pixels.min() < 245}
    assert inked == {(0, 0), (8, 4), (2, 1), (2, 2), (4, 4)}
    assert all(found[square].mean() > 200 for square in inked)


def test_every_kind_of_square_differs_from_the_others_in_grey(tmp_path):
    kinds = [SquareKind("abcdefgh"[n], ((0, n),), sign=sign) for n, sign in enumerate(SIGNS)]
    kinds += [SquareKind("pq"[n], ((2, 2 * n),), colour="#87ceeb") for n in range(2)]
    found = squares(scored(*kinds), tmp_path, ink="grey")
    dark = [found[kind.cells[0]][:45, :45].mean(axis=2) < 200 for kind in kinds]
    assert min((a != b).sum() for n, a in enumerate(dark) for b in dark[:n]) > 30


@pytest.mark.parametrize(
    ("part", "options"),
    [("pad", {}), *(("sheets", {"sheets_per_page": count}) for count in (1, 2, 4, 6))],
)
def test_there_is_a_line_for_each_way_to_score_and_for_no_other(part, options, tmp_path):
    file = built(GARDEN, tmp_path, part, strict=True, **options)
    text = page_texts(file.path)[0]
    for words in ("Stars", "× 3", "Ponds", "× 6", "Full columns", "× −2", "Total", "Most wins"):
        assert words in text
    for words in ("Full rows", "Empty squares", "Fewest", "Points on cards"):
        assert words not in text
    x, y, side = of_kind(file, "sheet")[0]["grid"]
    assert not any(inside(box, (x, y, 9 * side, 9 * side)) for _, _, *box in letters(file.path))


@pytest.mark.parametrize("code", languages())
def test_no_word_of_the_bundled_game_is_cut_on_a_small_sheet(code, tmp_path):
    result = build("treasure-garden", tmp_path, only="sheets", lang=code, sheets_per_page=6)
    assert not result.messages


def test_squares_without_a_name_are_called_by_their_sign_unless_they_share_it(tmp_path):
    deck = scored(
        SquareKind("h", ((0, 0),), sign="heart", points=2),
        SquareKind("p", ((1, 1), (1, 2)), filled=3),
        SquareKind("§", ((2, 0),), sign="star", points=1),
        SquareKind("%", ((3, 0),), sign="star", points=4),
    )
    text = page_texts(built(deck, tmp_path, "rules", lang="de").path)[0]
    assert all(f"{name}: +" in text for name in ("Herzen", "Flächen", "§", "%"))
