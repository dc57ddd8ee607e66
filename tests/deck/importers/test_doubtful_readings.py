"""Files with a second likely reading get a warning, and their plain neighbours get none."""

import pytest

from sc_print import load_deck


def warnings(tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    return [(message.code, message.line) for message in load_deck(tmp_path / name).messages]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Name,Shape\nT, X/XXX\nI,XX\n", 2),
        ("Name; Shape\nI; XX\nT;  #/###\n", 3),
        ("Shape,Name\n X|XXX,T\nXX,I\n", 2),
        ("Name,Shape\nL,XX\n,X.\nT,XXX\n, X\n", 5),
    ],
)
def test_a_space_that_would_shift_a_row_of_a_csv_drawing(tmp_path, text, line):
    assert warnings(tmp_path, "deck.csv", text) == [("space-before-drawing", line)]


@pytest.mark.parametrize(
    "text",
    [
        "Name, Shape\nL, X/XXX\nI, XX\n",
        "Name,Shape\nT,   XXX/.X.\nL,   X./XX\nI,  XX\n",
        'Name,Shape\nT," X/XXX"\nI,XX\n',
    ],
)
def test_spaces_that_only_set_columns_apart_or_are_quoted(tmp_path, text):
    assert warnings(tmp_path, "deck.csv", text) == []


@pytest.mark.parametrize("key", ["peaces", "pcs", "peeses", "stuff"])
def test_a_list_of_pieces_under_a_badly_misspelt_key(tmp_path, key):
    text = f"name: Sample\n{key}:\n  - XX\n  - XXX\n"
    assert warnings(tmp_path, "deck.yaml", text) == [("name-or-pieces", 2)]


def test_pieces_by_name_with_their_rows(tmp_path):
    text = "plus: [.X., XXX, .X.]\nP: [XX, XX, X]\nspikes: [X.X, XXX]\n"
    assert warnings(tmp_path, "deck.yaml", text) == []
