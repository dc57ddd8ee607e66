import pytest

from sc_print.deck.reader import read_deck
from tests.deck.importers.reading import cards, outcome, refused


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("XX\nX\n\n\n\nXXX\n", ["XX/X.", "XXX"]),
        ("X\n\nXX", ["X", "XX"]),
        ("#\n\n #\n###", ["X", ".X./XXX"]),
        ("# #\n#\n\n# # #", ["XX/X.", "XXX"]),
        ("1 1 0\n0 1 1\n\n1 1\n1 1", ["XX./.XX", "XX/XX"]),
        ("🟥🟥\n🟥⬜\n\n🟦🟦", ["XX/X.", "XX"]),
        ("XX\nX.\n-----\nXXX", ["XX/X.", "XXX"]),
        ("-X-\nXXX\n\n---\nXXX", [".X./XXX", "XXX"]),
        ("Gate\nXXX\nX.X\n\nBox\nXX\nXX", ["Gate=XXX/X.X", "Box=XX/XX"]),
        ("gate\nxxx\nx.x\n\nBOX\nXX\nXX", ["gate=XXX/X.X", "BOX=XX/XX"]),
        ("Gate:\n  ###\n  #.#\nBig bar:\n  ####", ["Gate=XXX/X.X", "Big bar=XXXX"]),
        ("# Gate\n###\n# #\n\n# Bar\n###", ["Gate=XXX/X.X", "Bar=XXX"]),
        ("[Gate]\nXXX\nX.X\n\n[Bar]\nXXX", ["Gate=XXX/X.X", "Bar=XXX"]),
        ("Gate\n\nXXX\nX.X\n\nBar\n\nXXX", ["Gate=XXX/X.X", "Bar=XXX"]),
        ("Piece 1\nXX\n\nPiece 2\nXXX", ["Piece 1=XX", "Piece 2=XXX"]),
        ("0\n##\n\n1\n###\n\n12\n#", ["0=XX", "1=XXX", "12=X"]),
        ("Gate x2\nXXX\nX.X\n\nBox (3×)\nXX\n\nx4\nX", ["Gate=XXX/X.X*2", "Box=XX*3", "X*4"]),
        ("T\nXXX\n.X.\n\nX\n.X.\nXXX\n.X.", ["T=XXX/.X.", "X=.X./XXX/.X."]),
        ("T\nTTT\n.T.\n\nS\n.SS\nSS.", ["T=XXX/.X.", "S=.XX/XX."]),
        ("Ell\nXX\nX\n\nX\nXXX", ["Ell=XX/X.", "X../XXX"]),
        ("XX/X.\nXXX\nX", ["XX/X.", "XXX", "X"]),
        ("Gate XXX/X.X\nBig bar = XXXX", ["Gate=XXX/X.X", "Big bar=XXXX"]),
        ("AAB\nABB\nCCB", ["A=XX/X.", "B=.X/XX/.X", "C=XX"]),
        ("My set\n\nA A . X\nA . X X\nB B B X", ["A=XX/X.", "X=.X/XX/.X", "B=XXX"]),
        ("AAB\nAAB", ["A=XX/XX", "B=X/X"]),
        ("1122\n1332\n4333", ["1=XX/X.", "2=XX/.X", "3=XX./XXX", "4=X"]),
        ("x\tx\t\t\tx\nx\t\t\t\tx\n\t\t\t\t\nx\tx\tx", ["XX/X.", "X/X", "XXX"]),
    ],
)
@pytest.mark.parametrize("file", ["a.txt", "a.yaml"])
def test_a_text_is_read(text, pieces, file):
    found, warnings = outcome(text, file)
    assert (found, set(warnings) - {"duplicate-kept"}) == (pieces, set())


def test_a_bullet_is_no_name():
    assert outcome("My pieces\n* XX/X.\n* XXX/.X.", "a.txt") == (["XX/X.", "XXX/.X."], [])


def test_titles_give_the_name_the_board_and_the_starters():
    deck = read_deck(
        "Garden\n======\n\nBoard:\nXXX\nXOX\n\nPieces:\nXX\n\nStarters\n\nXXX", "a.txt"
    )
    assert (deck.name, cards(deck.pieces), cards(deck.starters)) == ("Garden", ["XX"], ["XXX"])
    assert (str(deck.board.shape), deck.board.marked, deck.messages) == ("XXX/XXX", ((1, 1),), ())
    assert read_deck("Board: 7x5\n\nXX\n\nXXX", "a.txt").board.shape.width == 7


@pytest.mark.parametrize(
    ("text", "pieces", "code"),
    [
        ("XX\n\nX\nX", ["XX", "X/X"], "duplicate-kept"),
        ("0:\n##\n\n4x4: 0 0 2", ["0=XX"], "text-not-read"),
        ("J\nJJJ\n\nL\nL\nLL", ["X../XXX", "X./X./XX"], "label-or-square"),
        ("AABBB\nCCBAA\nCC.AA", ["A=XX", "B=XXX/X..", "C=XX/XX", "A=XX/XX"], "letter-in-parts"),
    ],
)
def test_a_doubt_gets_a_warning(text, pieces, code):
    found, warnings = outcome(text, "a.txt")
    assert (found, code in warnings) == (pieces, True)


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("XX\n\nXX  XXX\nX    X", "drawing-in-parts", 3),
        ("XX\n\nXXX\nXoo", "two-symbols", 3),
        ("XX\n\nXXXXXXXXXX", "does-not-fit", 3),
        ("Ann Lee\nBen Moss", "not-a-deck", 1),
        ("ANN\nBEN\nEVA", "not-a-deck", 1),
        ("pieces:\nXX\nXXX", "stray-row", 2),
    ],
)
def test_a_wrong_text_is_refused_at_its_line(text, code, line):
    assert (code, line) in [(m.code, m.line) for m in refused(text, "a.yaml")]


def test_the_pieces_follow_a_boards_size_with_no_title():
    deck = read_deck("Board\n7x5\n\nXX\n\nXXX", "a.txt")
    assert (deck.board.shape.width, cards(deck.pieces)) == (7, ["XX", "XXX"])
