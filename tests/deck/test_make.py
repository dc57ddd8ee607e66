"""`make_deck` takes plain data from anywhere, and gives back the deck that was written as data."""

import json

import pytest
import yaml
from hypothesis import given

from sc_print import Deck, DeckError, Piece, Polyomino, Rules
from sc_print.deck import keys
from sc_print.deck.data import at
from sc_print.deck.make import make_deck
from sc_print.deck.model import plain_board
from sc_print.deck.rewrite import rewrite_deck
from sc_print.deck.writer import deck_data, write_deck, write_json
from sc_print.inputs.report import Place, Report
from tests.deck.making import decks
from tests.deck.reading import found, read

DOMINO = (Piece(Polyomino("XX")),)


def test_numbers_and_truth_values_need_not_be_text():
    pieces = [{"cells": [[0, 0], [0, 2]], "loose": True, "count": 2, "name": 7}, [[1, 1, 1]]]
    deck = make_deck({"board": 7, "rules": {"flip": False}, "pieces": pieces})
    made = (Piece(Polyomino("X.X"), "7", 2), Piece(Polyomino("XXX")))
    assert deck == Deck("Deck", made, board=plain_board(7, 7), rules=Rules(flip=False))


@given(decks)
def test_a_decks_data_makes_that_deck_and_is_what_its_json_holds(deck):
    assert make_deck(deck_data(deck)) == deck
    assert json.loads(write_json(deck)) == deck_data(deck)


def test_a_problem_has_the_place_of_its_value_or_else_of_its_entry():
    entry = at(3, {"shape": "X.X", "count": at(Place(4, None, "B4"), "none")})
    with pytest.raises(DeckError) as caught:
        make_deck({"pieces": [entry], "author": []}, Report("a.csv"))
    messages = caught.value.messages
    assert found(messages) == [("not-joined", 3), ("bad-count", 4), ("not-one-value", None)]
    assert messages[1].text.startswith("cell B4: ")


@pytest.mark.parametrize("dump", [json.dumps, yaml.safe_dump])
def test_null_leaves_a_value_out(dump):
    entry = dict.fromkeys(key for key in keys.ENTRY if key != "name") | {"shape": "XX"}
    settings = dict.fromkeys(("board", "rules", "theme", "duplicates", "starters"))
    deck = read(dump(settings | {"pieces": [entry]}))
    assert (deck, deck.messages) == (Deck("deck", DOMINO), ())


def test_words_and_numbers_may_be_full_width():
    deck = read(
        "board: ７ｘ５\nrules: {flip: ｎｏ}\npieces: [{shape: XX, count: ２, colour: ｒｅｄ}]"
    )
    assert (deck.board, deck.rules) == (plain_board(7, 5), Rules(flip=False))
    assert deck.pieces == (Piece(Polyomino("XX"), None, 2, "#ff0000"),)


def test_a_terminals_colour_codes_are_not_printed():
    assert make_deck({"name": "\x1b[32mMine\x1b[0m", "pieces": ["XX"]}).name == "Mine"


@pytest.mark.parametrize("board", ["XXX/XOX/XXX", ".X./XXX/.X.", ".X./XOX/.X.", "OXX/XXX/XXX"])
def test_a_board_is_saved_with_an_o_only_where_one_was_drawn(board):
    deck = make_deck({"board": board, "pieces": ["XX"]})
    old = f"board: {board.replace('O', 'X') if 'O' in board else '.X./XOX/.X.'}\npieces: [XX]\n"
    for text in (write_deck(deck), write_json(deck), rewrite_deck(old, deck)):
        assert read(text).board.marks_drawn == ("O" in board)


def test_saving_drops_a_themes_file_that_is_not_there_and_keeps_the_rest():
    text = "name: Mine\ntheme:\n  back: lost.png\npieces:\n  - XX  # a domino\n"
    assert rewrite_deck(text, Deck("Mine", DOMINO)) == "name: Mine\npieces:\n  - XX  # a domino\n"
