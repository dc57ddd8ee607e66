import json

import pytest

from sc_print.deck.reader import read_deck
from tests.deck.importers.reading import outcome, refused

TEE = [[1, 1, 1], [0, 1, 0]]
TEE_TURNED = [[1, 0], [1, 1], [1, 0]]


@pytest.mark.parametrize(
    ("data", "pieces"),
    [
        (["XX/X.", "XXX"], ["XX/X.", "XXX"]),
        ([["##", "#."], ["###"]], ["XX/X.", "XXX"]),
        ([TEE, [[1, 1], [1, 1]]], ["XXX/.X.", "XX/XX"]),
        ({"T": TEE, "I": "XXXX"}, ["T=XXX/.X.", "I=XXXX"]),
        ({"T": {"shape": TEE, "count": 2}}, ["T=XXX/.X.*2"]),
        ([{"T": TEE}], ["T=XXX/.X."]),
        ({"name": "T", "shape": TEE}, ["T=XXX/.X."]),
        ([[[True, None], [True, True]]], ["X./XX"]),
        ([{"cells": [[True, False], [True, True]]}], ["X./XX"]),
        ([{"cells": TEE}], ["XXX/.X."]),
        ([[{"x": 0, "y": 0}, {"x": 1, "y": 0}]], ["XX"]),
        ([{"shape": [{"row": 0, "col": 0}, {"row": 1, "col": 0}]}], ["X/X"]),
        ([[[0, -1], [0, 0], [0, 1]]], ["XXX"]),
        ([[[0, 0], [0, 1], [1, 0], [1, 1]]], ["XX/XX"]),
        ([[[0, 0], [0, 1]], [[0, 0], [0, 1], [0, 2]]], ["XX", "XXX"]),
        ([{"shape": [[0, 3], [3, 3], [3, 0]]}], [".X/XX/X."]),
        ([[[0, 1], [1, 1]], TEE], [".X/XX", "XXX/.X."]),
        ({"T": [TEE, TEE_TURNED]}, ["T=XXX/.X."]),
        ({"T": [["XXX", ".X."], ["X.", "XX", "X."]]}, ["T=XXX/.X."]),
        ({"T": ["XXX/.X.", "X./XX/X."]}, ["T=XXX/.X."]),
        ({"I": [[[0, 0], [0, 1], [0, 2]], [[0, 0], [1, 0], [2, 0]]]}, ["I=XXX"]),
        (["111|010", "11;11", "110,011"], ["XXX/.X.", "XX/XX", "XX./.XX"]),
        ([{"shape": [0, 1, 0, 1, 1, 1, 0, 0, 0]}], [".X./XXX"]),
    ],
)
def test_a_notation_is_read(data, pieces):
    assert outcome(json.dumps(data), "a.json") == (pieces, [])


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("- ##/#.\n- shape: |\n     #\n    ###", ["XX/X.", ".X./XXX"]),
        ("Gate: |\n  ###\n  # #\nBar: XXX", ["Gate=XXX/X.X", "Bar=XXX"]),
        ("name: Mine\nboard: 5\nGate: XXX/X.X", ["Gate=XXX/X.X"]),
        (
            '// Mine\n{"pieces": [\n  {"name": "a//b", "shape": [[1.0, 1.0]]} // one\n]}',
            ["a//b=XX"],
        ),
        ("export const PIECES = {\n  T: [[1, 1, 1], [0, 1, 0]],\n};", ["T=XXX/.X."]),
        ("SHAPES = [\n    [(0, 0), (0, 1)],\n    [[True], [True], [True]],\n]", ["XX", "X/X/X"]),
        ("pieces: |\n  XX\n  X\n\n  XXX", ["XX/X.", "XXX"]),
        ('[{"shape": [\n1, 1, 1,\n0, 1, 0\n]}]', ["XXX/.X."]),
        ('{"T": [[\n1, 1, 1,\n0, 1, 0\n], [\n1, 0,\n1, 1,\n1, 0\n]]}', ["T=XXX/.X."]),
    ],
)
def test_yaml_is_read(text, pieces):
    assert outcome(text, "a.yaml") == (pieces, [])


@pytest.mark.parametrize(
    "colour",
    [
        [255, 0, 51],
        [255, 0, 51, 255],
        [1.0, 0, 0.2],
        {"r": 255, "g": 0, "b": 51},
        "0xFF0033",
        "rgb(255, 0, 51)",
    ],
)
def test_a_colour(colour):
    deck = read_deck(json.dumps([{"shape": "X", "color": colour}]), "a.json")
    assert deck.pieces[0].colour == "#ff0033"


def test_keys_that_are_not_ours_get_one_warning_that_says_what_was_done():
    data = {
        "title": "Set",
        "level": 3,
        "board": {"width": 10, "height": 6},
        "tiles": [
            {"id": "T", "matrix": [1, 1, 1, 0, 1, 0], "width": 3, "qty": 2, "color": 4},
            {"id": 7, "blocks": 2, "coords": [[0, 0], [0, 1]], "cost": 3},
        ],
    }
    deck = read_deck(json.dumps(data), "a.json")
    assert outcome(json.dumps(data), "a.json") == (["T=XXX/.X.*2", "XX"], ["other-keys-both"])
    assert (deck.name, deck.board.shape.width, deck.board.shape.height) == ("Set", 10, 6)
    assert all(words in deck.messages[0].text for words in ("qty → count", "level", "cost"))


@pytest.mark.parametrize(
    "text",
    [
        "tiles:\n- shape:\n     #\n    ###\nname: A",
        "game:\n  mine:\n    - shape: |\n         X\n        XXX\nname: A",
    ],
)
def test_pieces_under_another_key_keep_their_rows(text):
    assert outcome(text, "a.yaml") == ([".X./XXX"], ["other-keys-read"])


@pytest.mark.parametrize(
    "text",
    [
        "pieces\n  - XX./.XX\n  - XXX/.X.",
        "pieces:\n  - XX, XXX",
        "pieces: |\n  - XX/X.\n  - XXX",
        "piees:\n  A: XX/X.\n  B: {shape: XXX}",
        "piec:\n  - shape: XX",
        "rules {flip: no}\npieces: [XX]",
        "T: XXX/.X.\nI: XX\nT: XXX",
        "duplies: add\npieces: [XX]",
        "pieces:\n- shape: [[1, 1, .0], [0, 1, 1]]",
    ],
)
def test_a_slip_in_our_own_format_is_not_taken_for_another_layout(text):
    assert refused(text, "a.yaml")


def test_a_thousand_such_keys_are_no_error():
    data = {"duplicates": "add", "pieces": [{"shape": "XX", "weight": 1}] * 1_100}
    assert outcome(json.dumps(data), "a.json") == (["XX*1100"], ["other-keys"])


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ([{"shape": TEE, "id": 1, "cuont": 2}], "unknown-key"),
        ([{"shape": TEE, "colr": "red"}], "unknown-key"),
        ({"pieces": [TEE], "startres": [TEE], "version": 1}, "unknown-key"),
        ([[[0, 0], [0, 1]]], "pairs-as-shape"),
        ([[[0, 1], [1, 1]]], "pairs-as-shape"),
        ({"T": [TEE, [[1, 1], [1, 1]]]}, "not-rotations"),
        ([{"shape": "XX", "color": [300, 0, 0]}], "not-one-value"),
        ([[[0, 0], [1, 5]]], "not-joined"),
        ({"A": "XX/X.", "B": "XX/XY"}, "two-symbols"),
    ],
)
def test_what_is_wrong_or_unclear_is_refused(data, code):
    assert [message.code for message in refused(json.dumps(data), "a.json")] == [code]
