import pytest

from sc_print import Deck, Piece, Polyomino
from sc_print.studio.editing.printing import printed_deck
from sc_print.studio.editing.review import EditedDeck, EditedPiece


@pytest.mark.parametrize(("duplicates", "counts"), [("drop", [1]), ("add", [3]), ("keep", [1, 2])])
def test_twins_are_printed_as_the_saved_file_would_print_them(duplicates, counts):
    first, twin = Piece(Polyomino("XX")), Piece(Polyomino("X/X"), count=2)
    edited = EditedDeck(
        settings=Deck("Mine", ()),
        board="XXX/XXX",
        pieces=[EditedPiece(1, first, False, False), EditedPiece(2, twin, False, True)],
        starters=[],
        undrawn=[],
        duplicates=duplicates,
        files={},
    )
    deck = printed_deck(edited, "en")
    assert ([piece.count for piece in deck.pieces], deck.messages) == (counts, ())
