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


def test_a_new_card_gets_the_colour_and_the_points_of_its_like_and_no_name():
    small, large = (
        Piece(Polyomino("XX"), "Pair", colour="#ff0000", points=2),
        Piece(Polyomino("XXXXX"), "Rod", colour="#0000ff"),
    )
    deck = deck_of(small, large, starters=[Piece(CORNER, colour="#00ff00")])
    add = Cards(Polyomino("X")), Cards(Polyomino("XXX/XX.")), Cards(Polyomino("XXX"), starter=True)
    edited = apply_edits(
        deck, [Edit(add, remove=(Cards(large.shape), Cards(CORNER, starter=True)))]
    )
    assert [(p.name, p.colour, p.points) for p in (*edited.pieces, *edited.starters)] == [
        (None, "#ff0000", 2),
        ("Pair", "#ff0000", 2),
        (None, "#0000ff", 0),
        (None, "#00ff00", 0),
    ]
