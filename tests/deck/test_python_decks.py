from dataclasses import replace

import numpy as np
import pytest

from sc_print import Board, Deck, DeckError, Piece, Polyomino, Rules, build
from sc_print.deck.model import plain_board
from sc_print.deck.python_decks import checked_deck
from tests.deck.reading import read

DOMINO = Piece(Polyomino("XX"))
PIECES = (DOMINO,)


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        (Deck("a", (Piece("XX"),)), Deck("a", PIECES)),
        (Deck("a", ["XX"], [Polyomino("XX")]), Deck("a", PIECES, PIECES)),
        (Deck("a", Piece([(0, 0), (0, 1)], count=np.int32(1)), None), Deck("a", PIECES)),
        (Deck("a", (piece for piece in PIECES)), Deck("a", PIECES)),
        (Deck(None, PIECES), Deck("Deck", PIECES)),
        (Deck(7, PIECES, author="a\0\ud800b"), Deck("7", PIECES, author="ab")),
        (Deck("a", PIECES, board=7), Deck("a", PIECES, board=plain_board(7, 7))),
        (Deck("a", PIECES, board="7x5"), Deck("a", PIECES, board=plain_board(7, 5))),
        (
            Deck("a", PIECES, board=Board("XXX", [[0, 1]])),
            Deck("a", PIECES, board=plain_board(3, 1)),
        ),
        (Deck("a", PIECES, notes=["a", "b"]), Deck("a", PIECES, notes="a\nb")),
        (Deck("a", PIECES, rules=Rules("yes", "no")), Deck("a", PIECES, rules=Rules(True, False))),
        (Deck("a", PIECES, rules={"flip": 0}), Deck("a", PIECES, rules=Rules(True, False))),
    ],
)
def test_a_value_may_be_given_as_in_a_file(given, meant):
    assert checked_deck(given) == meant


@pytest.mark.parametrize(
    ("deck", "field"),
    [
        (Deck("a", "XX"), "pieces"),
        (Deck("a", [DOMINO, 5]), "pieces[1].cells"),
        (Deck("a", PIECES, [Piece("Gate")]), "starters[0].shape"),
        (Deck("a", [Piece(None)]), "pieces[0]"),
        (Deck("a", [Piece("X", name=b"x")]), "pieces[0].name"),
        (Deck("a", [Piece("X", text={"a": 1})]), "pieces[0].text"),
        (Deck(["a"], PIECES), "name"),
        (Deck("a", PIECES, notes=[["a"]]), "notes"),
        (Deck("a", PIECES, board=(7, 5)), "board"),
        (Deck("a", PIECES, board=Board("XXX", (0, 1))), "board"),
        (Deck("a", PIECES, rules=True), "rules"),
        (Deck("a", PIECES, rules=Rules(None, True)), "rules.rotate"),
        (Deck("a", PIECES, theme="nothing"), "theme"),
    ],
)
def test_a_wrong_value_is_named(deck, field):
    with pytest.raises(DeckError) as caught:
        checked_deck(deck)
    (message,) = caught.value.messages
    assert message.text.startswith(f"`{field}`: ")


def test_twins_stop_a_strict_build_unless_they_are_meant(tmp_path):
    twins = (DOMINO, Piece("X/X"))
    with pytest.raises(DeckError, match="keep_duplicates=True"):
        build(Deck("a", twins), tmp_path, only="pieces", strict=True)
    assert not list(tmp_path.iterdir())
    assert build(Deck("a", twins, keep_duplicates=True), tmp_path, only="pieces", strict=True).files


def test_a_loaded_deck_keeps_its_lines_when_it_is_changed():
    deck = read("pieces:\n- XX\n- XXXX")
    assert [piece.line for piece in checked_deck(deck).pieces] == [2, 3]
    with pytest.raises(DeckError, match=r"deck.yaml:3: error: `pieces\[1\]`: this piece"):
        checked_deck(replace(deck, board=3))


def test_a_deck_without_pieces_is_refused():
    with pytest.raises(DeckError, match="no pieces"):
        checked_deck(Deck("a", None))
