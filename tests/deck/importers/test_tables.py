import pytest

from sc_print.deck.reader import read_deck
from sc_print.messages import message_json
from tests.deck.importers.reading import cards, outcome, painted, refused
from tests.inputs.making import ods, xls, xlsx


@pytest.mark.parametrize(
    "headings",
    [
        "Count,Name,Shape",
        "QTY,Piece,Drawing (X = square)",
        "Počet,Název,Tvar",
        "Anzahl,Name,Form",
        "Cantidad,Nombre,Forma",
        "Quantité,Nom,Forme",
        "Quantità,Nome,Forma",
        "Liczba,Nazwa,Kształt",
        "Кількість,Назва,Форма",
        "Number,Shape,Pattern",
        "Copies,Title,Whatever",
    ],
)
def test_headings_in_any_order_and_language(headings):
    text = f"{headings}\n2,Gate,XXX/X.X\n1,Bar,XXX"
    assert outcome(text, "a.csv") == (["Gate=XXX/X.X*2", "Bar=XXX"], [])


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("My deck,,\n,,\nNo.,Shape,Notes\n1,XX,old\n,,\n2,XXX,new\nTotal,,5", ["XX", "XXX"]),
        ("Shape\nXX/X.\nXXX\nX", ["XX/X.", "XXX", "X"]),
        ("Name\tShape\tComment\nA\t##|#.\tx\nName\tShape\tComment\nB\t#\tx", ["A=XX/X.", "B=X"]),
        ('Name,Cells\nA,"(0,0),(0,1)"\nB,"[[0,0],[1,0],[2,0]]"', ["A=XX", "B=X/X/X"]),
        ('Name,Shape\nA,"[[1,1,1],[0,1,0]]"\nB," X\nXX"', ["A=XXX/.X.", "B=.X/XX"]),
        ('Name,Coordinates\nA,"[[0,1],[1,1]]"', ["A=X/X"]),
        ("Name,Shape\nA,111/010\nB,111", ["A=XXX/.X.", "B=XXX"]),
        ("Name,Shape\nGate,XXX\n,X.X\nBox,XX\n,XX", ["Gate=XXX/X.X", "Box=XX/XX"]),
        ("Gate,XXX/X.X\nBar,XXX", ["Gate=XXX/X.X", "Bar=XXX"]),
        ("Shape,Loose\nX.X,yes\nXX,", ["X.X", "XX"]),
        ("Gate,Box\nXXX/X.X,XX/XX\nX,XX", ["Gate=XXX/X.X", "Box=XX/XX", "X", "XX"]),
        ("XXX\nX.X\n\nXX", ["XXX/X.X", "XX"]),
    ],
)
def test_a_table_is_read(text, pieces):
    assert outcome(text, "a.csv") == (pieces, [])


@pytest.mark.parametrize(
    "text",
    [
        "Shape,Starter\nXX,\nXXX,x",
        "Shape,Starter\nXX,nein\nXXX,ja",
        "Shape,Type\nXX,piece\nXXX,Starter",
        "Shape,Count\nXX,1\nStarters,\nXXX,1",
    ],
)
def test_starters_in_the_same_table(text):
    deck = read_deck(text, "a.csv")
    assert (cards(deck.pieces), cards(deck.starters), deck.messages) == (["XX"], ["XXX"], ())


@pytest.mark.parametrize("make", [xlsx, xls, ods])
def test_sheets_count_by_their_names(make):
    sheets = {
        "Read me": [["Made for a party"]],
        "Starters": [["Shape"], ["XXX"]],
        "Board": [["XXXX"], ["XOX."]],
        "Pieces": [["Name", "Shape", "Count", "Text"], ["Dot", "X", 2, "Twice"]],
    }
    deck = read_deck(make(sheets), "party")
    assert (cards(deck.pieces), deck.pieces[0].text) == (["Dot=X*2"], "Twice")
    assert (deck.name, cards(deck.starters), deck.messages) == ("party", ["XXX"], ())
    assert (str(deck.board.shape), deck.board.marked) == ("XXXX/XXX.", ((1, 1),))


def test_a_second_sheet_of_pieces_is_read_or_named():
    first, second = [["Shape"], ["XX"]], [["Shape"], ["XXX"]]
    assert outcome(xlsx({"A": first, "B": second}), "a.xlsx") == (["XX"], ["not-read"])
    assert outcome(xlsx({"Pieces": first, "Pieces 2": second}), "a.xlsx") == (["XX", "XXX"], [])


def test_a_colour_is_a_cells_text_or_its_own_fill():
    rows = ["r:Shape r:Colour", "XX b:", "XXX r:teal", "b:X b:"]
    deck = read_deck(painted({"A": rows}), "a.xlsx")
    assert [piece.colour for piece in deck.pieces] == ["#0000ff", "#008080", None]


def test_every_check_applies_and_names_the_sheet_and_cell():
    rows = [["Deck"], ["Shape", "Count", "Colour"], ["X.X"], ["XX", "many"], ["X" * 10, 1, "bleu"]]
    messages = refused(xlsx({"Dílky": rows}), "a.xlsx")
    assert [(m.code, m.line, m.text.partition(":")[0]) for m in messages] == [
        ("not-joined", 3, "sheet “Dílky”, cell A3"),
        ("bad-count", 4, "sheet “Dílky”, cell B4"),
        ("bad-colour", 5, "sheet “Dílky”, cell C5"),
        ("does-not-fit", 5, "sheet “Dílky”, cell A5"),
    ]
    assert all(message_json(m, "cs")["text"] != m.text for m in messages)


def test_twins_are_both_kept_with_a_warning():
    deck = read_deck("Name,Shape\nForest,XX/X.\nLake,X./XX", "a.csv")
    assert (cards(deck.pieces), deck.keep_duplicates) == (["Forest=XX/X.", "Lake=X./XX"], True)
    assert "cell B3 is cell B2 " in deck.messages[0].text


@pytest.mark.parametrize(
    ("content", "pieces", "code"),
    [
        ("Name,Shape\nBar,XXX\nGate,", ["Bar=XXX"], "row-without-shape"),
        ("Name,Shape\nBox,XX\n,XXX", ["Box=XX", "XXX"], "row-or-piece"),
        ("Název;Tvar\nŽlutý kůň;XX".encode("cp1250"), ["Žlutý kůň=XX"], "code-page"),
    ],
)
def test_a_doubt_gets_a_warning(content, pieces, code):
    assert outcome(content, "a.csv") == (pieces, [code])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Shape,Cuont\nXX,2", "heading-misspelt"),
        ("Shape,Count,Copies\nXX,2,3", "two-columns"),
        ("Name,Shape,Text\nA,XX,Hi\nText,Shape,Name\nHo,XXX,B", "word-as-shape"),
        ("Shape,Pattern\nXX,XXX", "two-columns"),
        ("Gate,XXX/X.X,2\nBar,XXX,1", "table-needs-headings"),
        ("Name,Class\nAnn,4B\nBen,4B", "no-pieces-in-table"),
    ],
)
def test_where_two_readings_are_likely_it_asks(text, code):
    assert [message.code for message in refused(text, "a.csv")] == [code]


@pytest.mark.parametrize(
    ("text", "file", "pieces"),
    [
        ("Spares\n\nShape,Count\nXX,2\nXXX\nX\nXX/X.", "a.csv", ["XX*2", "XXX", "X", "XX/X."]),
        ("Mine, for Ann\nTvar;Počet\n##;2\n##/#.\n#", "a.csv", ["XX*2", "XX/X.", "X"]),
        ("Shape\nXX|X.\nXXX|.X.", "a.csv", ["XX/X.", "XXX/.X."]),
        ("| Name | Shape |\n|---|:-:|\n| Gate | XXX/X.X |", "a.txt", ["Gate=XXX/X.X"]),
    ],
)
def test_the_headings_tell_what_parts_the_columns(text, file, pieces):
    assert outcome(text, file) == (pieces, [])


@pytest.mark.parametrize(
    "headings",
    [
        "Piece,,Count\nName,Shape,",
        "Name,Shape,Number of\n,,copies",
        "Name,Drawing,Count\n,rows,",
        "Name,Shape,Count\nNázev,Tvar,Počet",
        "Name,Shape,Count\n(optional),(X and dots),(1 to 99)",
        "My deck,,by Ann\nName,Shape,Count",
    ],
)
def test_headings_in_two_rows(headings):
    text = f"{headings}\nGate,XXX/X.X,2\nBar,XXX,3"
    assert outcome(text, "a.csv") == (["Gate=XXX/X.X*2", "Bar=XXX*3"], [])


@pytest.mark.parametrize(
    ("rows", "merged", "pieces"),
    [
        (["Piece . Count", "Name Shape .", "Bar XXX 2"], ["A1:B1", "C1:C2"], ["Bar=XXX*2"]),
        (["Name Shape", "Hook XX/X.", ". XXX/X.."], ["A2:A3"], ["Hook=XX/X.", "Hook=XXX/X.."]),
        (["Name Shape", "Box XX", ". XX", "Bar XXX"], ["A2:A3"], ["Box=XX/XX", "Bar=XXX"]),
        (["Shape Notes", "XX/X. first", ". second"], ["A2:A3"], ["XX/X."]),
    ],
)
def test_a_merged_cell_counts_for_each_of_its_rows(rows, merged, pieces):
    assert outcome(painted({"A": rows}, merged=merged), "a.xlsx") == (pieces, [])


def test_a_merged_kind_colour_and_count_whose_first_row_is_hidden():
    rows = ["Kind Shape Colour Count", ". X", "Starter XX red 2", ". XX/X.", ". XX/XX"]
    content = painted({"Sheet": rows}, merged=["A3:A5", "C3:C5", "D3:D5"], hidden=[3])
    starters = read_deck(content, "a.xlsx").starters
    assert cards(starters) == ["XX/X.*2", "XX/XX*2"]
    assert {piece.colour for piece in starters} == {"#ff0000"}


def test_a_column_starter_counts_beside_a_column_kind():
    deck = read_deck("Shape,Kind,Starter\nXX,piece,\nXXX,piece,yes", "a.csv")
    assert (cards(deck.pieces), cards(deck.starters)) == (["XX"], ["XXX"])
    assert [m.code for m in refused("Shape,Starter\nXX,\nXXX,maybe", "a.csv")] == ["bad-flag"]
