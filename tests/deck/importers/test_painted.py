import pytest

from sc_print.deck.reader import read_deck
from tests.deck.importers.reading import cards, outcome, painted, refused


@pytest.mark.parametrize(
    ("rows", "pieces"),
    [
        (["r: r: b:", "r: b: b:", "w: w: b:"], ["XX/X.", ".X/XX/.X"]),
        (["r: r: .", ". . r:"], ["XX", "X"]),
        (["Party", "", "r:Big r:gate r:", "r: . r:x2"], ["Big gate=XXX/X.X*2"]),
        (["Party", "r: r: . b:", ". . . .", "b: b: b:"], ["XX", "X", "XXX"]),
        (["Bar . . Dot", "r: r: . b:"], ["Bar=XX", "Dot=X"]),
        (["r:T r:T . b:x b:x b:x", ". . . . .", "b: b:X b: b:"], ["T=XX", "XXX", "X=XXXX"]),
        (["x x . X", "x . . ×"], ["XX/X.", "X/X"]),
        (["x Tee x", ". x ."], ["Tee=XXX/.X."]),
        (["Tee . . . Bar", "x x x . x", ". x . . x"], ["Tee=XXX/.X.", "Bar=X/X"]),
        (["Tee x x x", ". . x .", "", "Bar x x"], ["Tee=XXX/.X.", "Bar=XX"]),
        (["1 1 0 0 1", "0 1 1 0 1"], ["XX./.XX", "X/X"]),
        (["A A B", "A B B", "C . B"], ["A=XX/X.", "B=.X/XX/.X", "C=X"]),
        ([". 1 2 3", "1 r: r: .", "2 . . .", "3 b: b: b:"], ["XX", "XXX"]),
    ],
)
def test_each_patch_is_a_piece(rows, pieces):
    assert outcome(painted({"Sheet1": rows}), "a.xlsx") == (pieces, [])


def test_the_fill_is_the_colour_and_the_sheets_have_their_meanings():
    sheets = {"Board": ["b: b: b:", "b: b:O ."], "Pieces": ["r: r: . x"], "Starters": ["b: b:"]}
    deck = read_deck(painted(sheets), "a.xlsx")
    assert [piece.colour for piece in deck.pieces + deck.starters] == ["#ff0000", None, "#0000ff"]
    assert (str(deck.board.shape), deck.board.marked, deck.messages) == ("XXX/XX.", ((1, 1),), ())


def test_a_title_starts_the_starters():
    deck = read_deck(painted({"A": ["Pieces", "r: r:", "", "Starters", "b: b: b:"]}), "a.xlsx")
    assert (cards(deck.pieces), cards(deck.starters)) == (["XX"], ["XXX"])


@pytest.mark.parametrize(
    ("sheets", "merged", "pieces", "code"),
    [
        ({"A": ["b:Party b: b:", "", "r: r:"]}, ["A1:C1"], ["XX"], "painted-title"),
        ({"A": ["Box x", "x x"]}, [], ["Box=XX/XX"], "word-as-square"),
        ({"A": ["r:"], "Board": ["b: b: b:", "b: r: b:"]}, [], ["X"], "board-colours-ignored"),
        ({"A": ["r:"], "Board": ["b: b: b:", "b: b:x b:"]}, [], ["X"], "board-crosses-ignored"),
    ],
)
def test_a_doubt_gets_a_warning(sheets, merged, pieces, code):
    assert outcome(painted(sheets, merged=merged), "a.xlsx") == (pieces, [code])


@pytest.mark.parametrize(
    ("rows", "code", "cell"),
    [
        (["", ". " + "r: " * 10], "does-not-fit", "B2"),
        (["r: " * 41], "drawing-too-large", "A1"),
        (["r: r:x r:x"], "crosses-in-paint", "B1"),
    ],
)
def test_a_wrong_patch_is_refused_at_its_cell(rows, code, cell):
    (message,) = refused(painted({"Pieces": rows}), "a.xlsx")
    assert (message.code, message.text.startswith(f"sheet “Pieces”, cell {cell}:")) == (code, True)


def test_a_class_list_with_a_coloured_heading_is_no_deck():
    content = painted({"A": ["b:Name b:Class", "Ann 4B"]})
    assert [message.code for message in refused(content, "a.xlsx")] == ["no-pieces-in-table"]


def test_a_title_counts_only_for_the_pieces_below_it_and_to_its_right():
    deck = read_deck(painted({"A": ["Pieces . . Starters", "r: r: . b: b: b:"]}), "a.xlsx")
    assert (cards(deck.pieces), cards(deck.starters)) == (["XX"], ["XXX"])


def test_the_board_sheet_may_give_a_size():
    shape = read_deck(painted({"A": ["r:"], "Board": ["7x11"]}), "a.xlsx").board.shape
    assert (shape.width, shape.height) == (7, 11)
