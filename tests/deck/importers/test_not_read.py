"""What an importer passes over is named, unless it is plainly an ID, a date or the like."""

import io
import json
import re

import pytest

from sc_print.deck.importers.words import meaning
from sc_print.deck.reader import read_deck
from sc_print.locale import catalogue, languages
from sc_print.messages import DeckError
from tests.deck.importers.reading import cards, outcome, painted, refused
from tests.inputs.making import saved


@pytest.mark.parametrize(
    ("heading", "one", "other"),
    [
        ("Rarity", "rare", "common"),
        ("Type", "forest", "lake"),
        ("Number", "2", "4"),
        ("Time", "2", "1"),
        ("Cost", "1000", "2500"),
        ("Title", "Left", "Right"),
        ("", "7", "3"),
    ],
)
def test_a_filled_column_is_named(heading, one, other):
    deck = read_deck(f"Name,Shape,{heading}\nA,XX,{one}\nB,XXX,{other}", "a.csv")
    (message,) = deck.messages
    assert cards(deck.pieces) == ["A=XX", "B=XXX"]
    assert message.code == "not-read" and f"{heading or one} (C)" in message.text


def test_ids_dates_and_empty_columns_are_not():
    text = "No.,ID,Name,Shape,Made,Rarity\n1,17,A,XX,2020-01-02,\n2,4,B,XXX,2020-01-03,"
    assert outcome(text, "a.csv") == (["A=XX", "B=XXX"], [])


def test_one_line_names_columns_hidden_rows_and_sheets():
    sheets = {
        "Pieces": ["Name Shape Cost", "Bar XXX 3", "Dot X 1"],
        "Ideas": ["r: r:"],
        "Starters": ["Shape", "XX"],
        "Notes": ["Hello"],
        "Empty": [],
    }
    deck = read_deck(painted(sheets, hidden=[3, "Starters"]), "a.xlsx")
    (message,) = deck.messages
    assert (cards(deck.pieces), deck.starters) == (["Bar=XXX"], ())
    assert "Cost (C); hidden rows Dot X 1 (3); sheets Ideas, Starters;" in message.text


def test_each_table_has_its_own_line_and_a_sheet_is_named_once():
    table = ["Shape Cost", "XX 3"]
    deck = read_deck(painted({"Pieces": table, "Starters": table, "Old": table}), "a.xlsx")
    assert [("Cost" in m.text, "Old" in m.text) for m in deck.messages] == [(1, 1), (1, 0)]


@pytest.mark.parametrize(
    ("rows", "hidden", "pieces", "codes"),
    [
        (["r: r:", "", "b: b: b:"], [3], ["XX"], ["hidden-piece"]),
        (["r: . b:", "r: . ."], ["C"], ["X/X"], ["hidden-piece"]),
        (["r:", "r:", "r:"], [2], ["X/X/X"], []),
        (["XX/X. XX/XX", "XXX X"], [2], ["XX/X.", "XX/XX"], ["hidden-piece"] * 2),
        (["XX", "", "XXX"], [3], ["XX"], ["not-read"]),
    ],
)
def test_a_drawn_piece_is_left_out_only_if_all_of_it_is_hidden(rows, hidden, pieces, codes):
    assert outcome(painted({"Sheet": rows}, hidden=hidden), "a.xlsx") == (pieces, codes)


def test_a_word_beside_a_painted_piece_is_named_and_a_title_is_not():
    deck = read_deck(painted({"A": ["Party", "", "r: r: . x3", "", "b:"]}), "a.xlsx")
    (message,) = deck.messages
    assert (cards(deck.pieces), message.code) == (["XX", "X"], "text-not-read")
    assert "cell D3: “x3”" in message.text


@pytest.mark.parametrize(
    ("data", "named"),
    [
        ([{"shape": "XX", "id": 7, "created": "2020-01-02", "cost": 3}], "cost"),
        ([[{"x": 0, "y": 0, "bonus": 2}, {"x": 1, "y": 0}]], "bonus"),
        ({"game": {"pieces": ["XX"], "seed": 3, "board": 7}}, "seed, board"),
        ([{"shape": "XX"} | dict.fromkeys("abcdefghij", 2)], "a, b, c, d, e, f, g, h, i, j"),
    ],
)
def test_each_key_that_is_left_out_is_named(data, named):
    deck = read_deck(json.dumps(data), "a.json")
    (message,) = deck.messages
    assert cards(deck.pieces) == ["XX"] and f"left out: {named};" in message.text


@pytest.mark.parametrize("key", ["deck", "game"])
def test_a_deck_inside_another_key_keeps_its_name_and_starters(key):
    data = {key: {"name": "Mine", "pieces": ["XX"], "starters": ["XXX"]}}
    deck = read_deck(json.dumps(data), "a.json")
    assert (deck.name, cards(deck.pieces), cards(deck.starters)) == ("Mine", ["XX"], ["XXX"])


def test_pictures_pasted_into_a_workbook_are_named():
    import openpyxl
    from openpyxl.drawing.image import Image as Pasted
    from PIL import Image

    plain = painted({"Pieces": ["Name Shape Picture", "Bar XXX"]})
    workbook = openpyxl.load_workbook(io.BytesIO(plain))
    Image.new("RGB", (9, 9)).save(picture := io.BytesIO(), "PNG")
    workbook.active.add_image(Pasted(picture), "C2")
    assert outcome(saved(workbook), "a.xlsx") == (["Bar=XXX"], ["pasted-pictures"])
    assert outcome(plain, "a.xlsx") == (["Bar=XXX"], [])


@pytest.mark.parametrize("line", ["rounds: 5", "offer: 3", "second-chance: no"])
def test_a_rule_at_the_top_of_a_deck_is_sent_to_its_place(line):
    (message,) = read_deck(f"pieces: [XX]\n{line}\n", "a.yaml").messages
    assert (message.level, message.line) == ("warning", 2)
    assert "belongs under `rules`" in message.text


@pytest.mark.parametrize("code", languages())
def test_the_advice_on_a_cell_can_be_followed_in_a_table(code):
    table = "Name,Shape,Count\nA,XX,two\nB,...,1\nC,X.X,1"
    count, empty, apart = (catalogue(code)(m._phrase) for m in refused(table, "a.csv"))
    assert "count:" not in count and "shape:" not in empty
    advice = re.findall(r"\w+", apart[apart.rindex("(") : apart.rindex(")")])
    column = next(word for word in advice if meaning(word, "loose"))
    assert outcome(f"Shape,{column}\nX.X,{advice[-1]}", "a.csv") == (["X.X"], [])


@pytest.mark.parametrize("heading", ["Count", "Number"])
@pytest.mark.parametrize("typed", [("12.0", "8.0"), ("1.20E+01", "8E+00"), ('"1,2E+01"', "8")])
def test_a_count_in_a_spreadsheets_number_format_is_that_number(heading, typed):
    deck = read_deck("Name,Shape,{}\nA,XX,{}\nB,XXX,{}".format(heading, *typed), "a.csv")
    assert ([piece.count for piece in deck.pieces], deck.messages) == ([12, 8], ())


def test_a_fraction_in_scientific_format_is_no_count():
    with pytest.raises(DeckError):
        read_deck("Name,Shape,Count\nA,XX,8.5E+00\nB,XXX,2", "a.csv")
