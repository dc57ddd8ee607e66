"""Decks with rules, scoring, squares, points and pictures of their own."""

import random
import tracemalloc
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from sc_print import (
    Board,
    Deck,
    DeckError,
    Piece,
    Rules,
    Scoring,
    SquareKind,
    limits,
    load_deck,
    save_deck,
)
from sc_print.deck.python_decks import checked_deck
from sc_print.deck.reader import read_deck
from sc_print.deck.rewrite import rewrite_deck
from sc_print.deck.writer import board_drawing, write_deck, write_json
from sc_print.game.playability import play_warnings
from tests.deck.reading import errors, found, read, refusal, shapes
from tests.support.pictures import jpeg, tells_who_or_where

GARDEN = """\
tagline: Dig for stars.   # on the box
rules: {offer: 3, second-chance: no, rounds: 4}
scoring:
  empty: -1   # as ever
  row: 2      # a bonus
squares:
  "*": {name: Stars, points: 3}   # each one
  !: {name: Nettles, sign: star, points: -4}
  p:
    colour: skyblue   # water
    filled: 6
  u: {points: 1}
board: |
  *XX!   # the top
  XOpp
  XXX*
pieces:
  - {shape: XX/X., points: 2, count: 6}   # best
  - {shape: X, count: 6}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("art").mkdir()
    Path("art/rose.jpg").write_bytes(jpeg())
    Path("art/bee.jpg").write_bytes(jpeg("L"))
    return tmp_path


def test_every_key_is_read():
    deck = read(GARDEN)
    assert deck.tagline == "Dig for stars."
    assert deck.rules == Rules(offer=3, second_chance=False, rounds=4)
    assert deck.scoring == Scoring(row=2) and [p.points for p in deck.pieces] == [2, 0]
    assert deck.board.squares == (
        SquareKind("*", ((0, 0), (2, 3)), "Stars", "cross", points=3),
        SquareKind("!", ((0, 3),), "Nettles", "star", points=-4),
        SquareKind("p", ((1, 2), (1, 3)), colour="#87ceeb", filled=6),
    )
    assert found(deck.messages) == [("square-unused", 12)]


KEY_STYLES = [
    "squares:\n  K: {points: 3}",
    'squares:\n  "K": {points: 3}',
    "squares:\n  # a note\n  K:   # a note\n    points:3",
    "squares: {K: {points: +3}}",
    "squares: {\n  K: {points: 3}\n}",
]
BOARD_STYLES = [
    "board: |\n  KXX\n  KKK\n  XOK",
    "board:\n  KXX\n  KKK\n  XOK",
    "board: |  # a note\n  KXX  # the top\n  # a note\n  KKK # full\n  XOK",
    "board: |\n  K X X\n  K K K\n  X O K",
    "board:\n  - KXX\n  - KKK\n  - XOK",
    "board:\n- KXX\n- KKK\n- XOK",
    "board: KXX/KKK/XOK  # a note",
    "board: [KXX, KKK, XOK]",
    'board: "KXX/KKK/XOK"',
]


@pytest.mark.parametrize("key", "*!#&1739pP+?%@~$=⭐ř")
def test_any_key_works_as_people_type_it(key):
    for squares in KEY_STYLES:
        for board in BOARD_STYLES:
            for text in (f"{squares}\n{board}", f"{board}\n{squares}"):
                deck = read(text.replace("K", key) + "\npieces: [X]")
                assert board_drawing(deck.board) == "KXX/KKK/XOK".replace("K", key), text
                assert (deck.board.squares[0].points, deck.messages) == (3, ()), text
    assert read(write_deck(deck)) == read(write_json(deck)) == deck
    assert list(yaml.safe_load(write_deck(deck))["squares"]) == [key]


def test_letter_case_tells_kinds_apart_only_if_both_are_keys():
    text = "board: pPx/XoX\npieces: [X]\nsquares:\n  p: {points: 1}\n"
    assert board_drawing(read(text).board) == "ppX/XOX"
    assert board_drawing(read(text + "  P: {points: 2}").board) == "pPX/XOX"


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("XXX*", "XX?*", "square-unknown", 16),
        ("XOpp", "#Opp", "square-unknown", 15),
        ("XXX*", "#XX*", "square-unknown", 16),
        ("XXX*", "####", "square-unknown", 16),
        ("offer: 3", "offer: 5", "bad-number", 2),
        ("rounds: 4", "rounds: 0", "bad-number", 2),
        ("row: 2", "row: 1.5", "bad-number", 5),
        ("row: 2", "rows: 2", "unknown-key", 5),
        ("points: -4", "points: -100", "bad-number", 8),
        ("filled: 6", "filled: many", "bad-number", 11),
        ("points: 2", "points: 100", "bad-number", 18),
        ("points: 2", "points: lots", "bad-number", 18),
        ("sign: star", "sign: stars", "bad-choice", 8),
        ("sign: star", "sign: ../star.png", "theme-path-outside", 8),
        ("points: 2", "picture: /rose.png", "theme-path-outside", 18),
        ("points: 2", "picture: rose.png", "theme-file-missing", 18),
        ("u: {points: 1}", "X: {points: 1}", "bad-square-key", 12),
        ("u: {points: 1}", "0: {points: 1}", "bad-square-key", 12),
        ("u: {points: 1}", "uu: {points: 1}", "bad-square-key", 12),
        ("u: {points: 1}", "u: 1", "bad-squares", 12),
        ("u: {points: 1}", "*: {points: 1}", "key-twice", 12),
    ],
)
def test_a_mistake_gets_one_error_at_its_line(old, new, code, line):
    assert errors(GARDEN.replace(old, new)) == [(code, line)]


def test_the_new_keys_are_still_names_and_other_boards_are_as_ever():
    assert shapes("pieces:\n  - Points: ##/#.\n  - Picture: XX\n  - Squares: X") == [
        "XX/X.",
        "XX",
        "X",
    ]
    assert board_drawing(read("board: |\n  ***\n  *O*\npieces: [X]").board) == "XXX/XOX"
    assert errors("board: X*X/XOX\npieces: [X]") == [("board-symbols", 1)]


def test_kinds_without_a_look_all_differ():
    keys = "abcdefghijkl"
    squares = "".join(f"  {key}: {{{'filled' if key == 'a' else 'points'}: 1}}\n" for key in keys)
    deck = read(f"board: {keys}/{'X' * 12}\npieces: [X]\nsquares:\n{squares}")
    assert len({(kind.sign, kind.colour) for kind in deck.board.squares}) == 12
    assert deck.board.squares[0].colour and not deck.messages
    alike = GARDEN.replace("Stars,", "Stars, sign: star,")
    assert ("squares-alike", 8) in found(read(alike).messages)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("rules: {rounds: 6}", []),
        ("rules: {rounds: 7}", [("too-many-rounds", 3)]),
        ("rules: {rounds: 2}\nscoring:\n  row: 1\n  column: 1", [("never-scores", 5)]),
        ("scoring: {empty: 0}", [("nothing-scores", 3)]),
    ],
)
def test_what_the_cards_cannot_do_gets_a_warning(text, expected):
    deck = read(f"board: 5x3\npieces: [{{shape: XX, count: 12}}]\n{text}")
    assert found(play_warnings(deck)) == expected


def test_a_sign_that_no_card_reaches_and_an_offer_past_the_pile_get_a_warning():
    text = "board: XXX.*/XXX..\npieces: [{shape: XX, count: 3}]\nsquares:\n  *: {points: 1}\n"
    assert found(play_warnings(read(text))) == [("never-scores", 4)]
    assert found(play_warnings(read(text + "rules: {offer: 4}"))) == [("too-few-cards-to-play", 5)]


def with_kind(deck, index, **changes):
    kinds = list(deck.board.squares)
    kinds[index] = replace(kinds[index], **changes)
    return replace(deck, board=replace(deck.board, squares=tuple(kinds)))


def with_piece(deck, index, **changes):
    pieces = list(deck.pieces)
    pieces[index] = replace(pieces[index], **changes)
    return replace(deck, pieces=tuple(pieces))


EDITS = [
    (lambda d: with_kind(d, 0, points=5), "points: 3}", "points: 5}"),
    (lambda d: with_kind(d, 1, filled=2), "points: -4}", "points: -4, filled: 2}"),
    (lambda d: with_kind(d, 2, filled=-7), "filled: 6", "filled: -7"),
    (lambda d: with_kind(d, 2, points=1), "filled: 6\n", "filled: 6\n    points: 1\n"),
    (lambda d: with_kind(d, 2, colour="#ff0000"), "skyblue   #", '"#ff0000"  #'),
    (lambda d: with_piece(d, 0, points=0), "points: 2", "points: 0"),
    (lambda d: with_piece(d, 1, points=-1), "X, count: 6}", "X, count: 6, points: -1}"),
    (lambda d: replace(d, scoring=Scoring(row=3)), "row: 2", "row: 3"),
    (lambda d: replace(d, scoring=Scoring(-1, 2, 4)), "a bonus\n", "a bonus\n  column: 4\n"),
    (lambda d: replace(d, rules=replace(d.rules, rounds=3)), "rounds: 4", "rounds: 3"),
]


@pytest.mark.parametrize(("edit", "old", "new"), EDITS)
def test_rewriting_changes_one_value_in_place(edit, old, new):
    assert rewrite_deck(GARDEN, edit(read(GARDEN))) == GARDEN.replace(old, new)


@pytest.mark.parametrize("mark", "*#")
def test_any_edits_read_back_and_keep_the_comments(mark):
    text, chance = GARDEN.replace('"*"', mark).replace("*", mark), random.Random(1)
    edits = [edit for edit, _, _ in EDITS] + [
        lambda d: replace(d, scoring=None, tagline=None),
        lambda d: replace(d, rules=Rules()),
        lambda d: with_kind(d, 0, cells=((0, 0), (0, 1)), name="Suns"),
        lambda d: with_kind(d, 2, key="&"),
    ]
    for _ in range(25):
        deck = read(text)
        for edit in chance.sample(edits, 3):
            deck = edit(deck)
        new = rewrite_deck(text, deck)
        assert read(new) == deck and "u: {points: 1}" in new
        assert all(f"# {line.split(' # ')[1]}" in new for line in text.split("\n") if " # " in line)


@pytest.mark.parametrize("copy", ["out/a.yaml", "out/a.json", "a.zip"])
@pytest.mark.parametrize("from_file", [True, False])
def test_pictures_go_along(folder, copy, from_file):
    text = GARDEN.replace("sign: star", "sign: art/bee.jpg")
    text = "name: A\n" + text.replace("points: 2", r"picture: art\rose.jpg")
    Path("a.yaml").write_text(text)
    deck = load_deck("a.yaml")
    save_deck("a.yaml" if from_file else deck, copy)
    again = load_deck(copy)
    assert again.pieces[0].picture.image[:2] == deck.pieces[0].picture.image[:2]
    assert again.board.squares[1].sign.path == "art/bee.jpg"
    assert not tells_who_or_where(Path(copy).read_bytes())
    assert again == deck or copy == "a.zip"


def test_a_copy_has_the_picture_of_an_entry_that_was_left_out(folder):
    Path("a.yaml").write_text("pieces: [XX, {shape: X/X, picture: art/bee.jpg}]")
    save_deck("a.yaml", "a.zip")
    save_deck(load_deck("a.yaml"), "b.zip")
    assert len(load_deck("a.zip").pieces) == 1
    assert zipfile.ZipFile("b.zip").namelist() == ["deck.yaml"]


def test_a_link_out_of_the_folder_and_a_damaged_picture_are_refused(folder):
    Path("art/a.yaml").write_text(
        "pieces:\n- {shape: X, picture: a.jpg}\n- {shape: XX, picture: b.jpg}"
    )
    Path("secret.jpg").write_bytes(jpeg())
    Path("art/a.jpg").symlink_to(folder / "secret.jpg")
    Path("art/b.jpg").write_bytes(jpeg()[:200])
    with pytest.raises(DeckError) as caught:
        load_deck("art/a.yaml")
    assert found(caught.value.messages) == [("theme-path-outside", 2), ("bad-picture", 3)]


def many_photos(number, size):
    for n in range(number):
        Path(f"art/{n}.jpg").write_bytes(jpeg() + bytes([n]) * size)
    entries = "".join(f"- {{shape: X, picture: art/{n}.jpg}}\n" for n in range(number))
    Path("a.yaml").write_text(f"duplicates: keep\npieces:\n{entries}")


def test_many_photos_are_not_held_in_memory(folder, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_BYTES", 1_000_000)  # Reading sets this much aside.
    many_photos(100, 400_000)
    tracemalloc.start()
    save_deck(load_deck("a.yaml"), "copy/a.yaml")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000_000 and load_deck("copy/a.yaml") == load_deck("a.yaml")


def test_an_archive_that_could_not_be_opened_is_not_written(folder, monkeypatch):
    monkeypatch.setattr(limits, "ARCHIVE_BYTES", 1_001_000)
    many_photos(3, 0)
    with pytest.raises(DeckError, match="send the whole folder"):
        save_deck("a.yaml", "a.zip")


def test_a_program_makes_a_scored_deck(folder):
    stars = SquareKind("*", [(0, 1), (0, 0)], points="3", sign=Path("art/bee.jpg"))
    pieces = [
        Piece("XX", points=2, picture="art/rose.jpg"),
        Piece("X", picture=folder / "art/bee.jpg"),
    ]
    deck = Deck("A", pieces, board=Board("XXX/XXX", [(1, 1)], [stars]), scoring=Scoring(row=1))
    save_deck(deck, "out/a.yaml")
    again = load_deck("out/a.yaml")
    assert again == checked_deck(deck) and board_drawing(again.board) == "**X/XOX"
    assert [piece.picture.content for piece in again.pieces] == [jpeg(), jpeg("L")]


@pytest.mark.parametrize(
    ("given", "start"),
    [
        ({"rules": Rules(offer=0)}, "rules.offer"),
        ({"scoring": Scoring(row=0.5)}, "scoring.row"),
        ({"scoring": 3}, "scoring"),
        ({"pieces": [Piece("X", points=100)]}, "pieces[0].points"),
        ({"pieces": [Piece("X", picture="../a.png")]}, "pieces[0].picture"),
        ({"board": Board("XX", [], [SquareKind("X", [(0, 0)])])}, "board.squares[0]"),
        (
            {"board": Board("XX", [], [SquareKind("*", [(0, 0)], sign="sun")])},
            "board.squares[0].sign",
        ),
        ({"board": Board("XX", [], [SquareKind("*", [(0, 2)])])}, "board"),
        ({"board": Board("XX", [(0, 0)], [SquareKind("*", [(0, 0)])])}, "board"),
        ({"board": Board("XX", [], ["*"])}, "board"),
    ],
)
def test_a_programs_wrong_value_is_refused_by_its_field(given, start):
    with pytest.raises(DeckError) as caught:
        checked_deck(Deck(**{"name": "A", "pieces": ["X"]} | given))
    (message,) = caught.value.messages
    assert message.text.strip("`").startswith(start)


def test_cards_from_two_folders_keep_their_own_pictures(folder):
    Path("art/art").mkdir()
    Path("art/art/rose.jpg").write_bytes(jpeg("L"))
    for file, shape in (("a.yaml", "X"), ("art/a.yaml", "XX")):
        Path(file).write_text(f"pieces: [{{shape: {shape}, picture: art/rose.jpg}}]")
    save_deck(Deck("Both", load_deck("a.yaml").pieces + load_deck("art/a.yaml").pieces), "o/b.yaml")
    assert [piece.picture.content for piece in load_deck("o/b.yaml").pieces] == [jpeg(), jpeg("L")]


@pytest.mark.parametrize(
    "headings",
    [
        *("Shape,Points,Picture", "Tvar,Body,Obrázek", "Form,Punkte,Bild", "Forma,Puntos,Imagen"),
        *("Forme,Points,Image", "Forma,Punti,Immagine", "Kształt,Punkty,Obrazek"),
        "Форма,Бали,Зображення",
    ],
)
def test_a_table_has_points_and_pictures(folder, headings):
    Path("a.csv").write_text(f"{headings}\nXX/X.,-1,art/rose.jpg\nX,-1,\nXX,-,-\nXXX,-1,", "utf-8")
    deck = load_deck("a.csv")
    assert [(str(p.shape), p.points, p.picture and p.picture.path) for p in deck.pieces] == [
        *[("XX/X.", -1, "art/rose.jpg"), ("X", -1, None), ("XX", 0, None), ("XXX", -1, None)]
    ]
    assert not deck.messages


@pytest.mark.parametrize(
    ("file", "text", "points"),
    [
        ("a.csv", "Name,Picture\nA,XX/X.", 0),
        ("a.csv", 'Name,Points\nA,"(0,0), (0,1), (1,0)"', 0),
        ("a.csv", "Points,Picture\n2,XX/X.", 2),
        ("a.csv", "Shape,Picture\nXX/X.,https://example.org/a.png", 0),
        ("a.json", '[{"points": [[0, 0], [0, 1], [1, 0]]}]', 0),
        ("a.json", '{"pieces": [{"picture": "XX/X.", "points": 2}]}', 2),
        ("a.json", '{"pieces": [{"shape": "XX/X.", "picture": "https://example.org/a.png"}]}', 0),
        ("a.yaml", "scoring: most stars win\nsquares: 81\npieces: [XX/X.]", 0),
        ("a.json", '{"squares": [{"shape": "XX/X."}]}', 0),
    ],
)
def test_these_words_may_still_mean_a_shape_or_nothing(file, text, points):
    (piece,) = read_deck(text, file).pieces
    assert (str(piece.shape), piece.points, piece.picture) == ("XX/X.", points, None)


def test_wrong_points_in_a_table_are_refused_by_their_cell():
    (message,) = refusal("Shape,Name,Points\nXX,A,2\nXXX,B,2.5")
    assert message.code == "bad-number" and "C3" in message.text
