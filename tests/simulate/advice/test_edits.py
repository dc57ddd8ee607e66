import pytest

from sc_print import Piece, Polyomino
from sc_print.simulate.advice.edits import Cards, Edit, apply_edits
from tests.support.decks import deck_of

CORNER, TURNED = Polyomino("XX/X."), Polyomino("X./XX")


def listed(pieces):
    return [(str(piece.shape), piece.name, piece.count) for piece in pieces]


def test_a_known_shape_gets_copies_and_a_new_one_stands_with_its_size():
    deck = deck_of("X", Piece(CORNER, "Nook"), "XXXX", starters=["XX"])
    add = Cards(TURNED, 2), Cards(Polyomino("XX"), 3), Cards(CORNER, 1, starter=True)
    remove = Cards(Polyomino("X")), Cards(Polyomino("XX"), starter=True)
    edited = apply_edits(deck, [Edit(add, remove)])
    assert listed(edited.pieces) == [("XX", None, 3), ("XX/X.", "Nook", 3), ("XXXX", None, 1)]
    assert listed(edited.starters) == [("XX/X.", None, 1)]


def test_among_twins_a_card_with_a_text_is_changed_last():
    deck = deck_of(Piece(CORNER, "Bat", 2, text="Draw it twice."), Piece(TURNED, "Owl"))
    more, fewer = Edit(add=(Cards(CORNER),)), Edit(remove=(Cards(CORNER, 2),))
    assert listed(apply_edits(deck, [more]).pieces) == [("XX/X.", "Bat", 2), ("X./XX", "Owl", 2)]
    assert listed(apply_edits(deck, [fewer]).pieces) == [("XX/X.", "Bat", 1)]
    with pytest.raises(ValueError, match="fewer than 2"):
        apply_edits(deck, [fewer, fewer])
