"""`--cards` and `--square`."""

import json
from pathlib import Path

import pytest

from sc_print import OptionError, Piece, Polyomino, build, load_deck
from sc_print.drawing.press import Press
from sc_print.options.look import LookOptions
from sc_print.prints.kit.cards.faces import Faces
from tests.support.decks import built, deck_of

DECK = deck_of(
    Piece(Polyomino("X"), "Bat", 3),
    Piece(Polyomino("XX"), "1"),
    Piece(Polyomino("XXX"), "Left, right"),
    Piece(Polyomino("XX/X."), "Twin"),
    starters=[Piece(Polyomino("XX/XX"), "Twin"), Piece(Polyomino("XXXX"), "Žába")],
)


def faces(deck=DECK, lang="en", **options):
    return Faces(Press(LookOptions(lang=lang)), deck, (63, 63), 0, **options)


def chosen(value, **options):
    kinds = faces(only=value.split(","), **options).by_kind().values()
    return [f"{card.kind[0]}{card.number}" for cards in kinds for card in cards]


@pytest.mark.parametrize(
    ("value", "cards"),
    [
        ("bat", "p1"),
        ("Bat,Bat,2-3", "p1 p1 p2 p3"),
        ("1", "p4"),
        ("piece-01", "p1"),
        ("left, RIGHT,6", "p5 p6"),
        ("reference-1,Z\u030ca\u0301ba,starter-1-2", "s2 s1 s2 r1"),
    ],
)
def test_cards_are_chosen_by_name_or_number(value, cards):
    assert chosen(value) == cards.split()


def test_a_bundled_card_answers_to_its_printed_name_and_to_its_english_one():
    assert chosen("Tečka,Dot", deck=load_deck("classic"), lang="cs") == ["p1", "p1"]


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("Batt", "did you mean “Bat”"),
        ("7", "1-6, starter-1-2, reference-1"),
        ("0-2", "no card 0-2"),
        ("Twin", "6, starter-1"),
    ],
)
def test_a_card_that_cannot_be_found_is_refused(tmp_path, value, words):
    with pytest.raises(OptionError, match=words):
        build(DECK, tmp_path, cards=value)
    assert list(tmp_path.iterdir()) == []


def test_the_option_for_some_cards_gives_those_cards():
    whole = faces()
    every = [card for cards in whole.by_kind().values() for card in cards]
    for cards in (every, every[:1], every[1::2]):
        again = faces(only=whole.index.option_for(cards).split(",")).by_kind().values()
        assert [card for some in again for card in some] == cards


def test_an_exported_card_is_the_same_file_as_in_the_whole_deck(run):
    options = "--theme", "halloween", "--card", "poker", "--json"
    run("export", "svg", "-o", "whole", *options)
    answer = json.loads(run("export", "svg", "--cards", "Boot,7,starter-2", *options).stdout)
    paths = [Path(file["path"]) for file in answer["files"]]
    assert [path.stem[:10] for path in paths] == [
        *("piece-12-B", "piece-07-S", "piece-back", "starter-02", "starter-ba")
    ]
    assert all(path.read_bytes() == Path("whole", path.name).read_bytes() for path in paths)


def sides(deck, folder, **options):
    return [item["grid"][2] for item in built(deck, folder, "pieces", **options).items]


def test_a_fixed_square_holds_for_a_small_deck_and_when_a_wider_piece_joins(tmp_path):
    assert sides(deck_of("X", "XX"), tmp_path, square=11) == [11, 11]
    assert sides(deck_of("X", "XX"), tmp_path, square=22) == [22, 22]
    wider = deck_of("XX", "XXXXX", "XXXXXX")
    assert sides(wider, tmp_path, square=11) == [11, 11, 9.2]
    (message,) = build(wider, tmp_path, only="pieces", square=11).messages
    assert (message.code, "squares of 9.2 mm" in message.text) == ("square-too-large", True)
    assert build(wider, tmp_path, only="pieces", square=9.2).messages == ()
    assert build(wider, tmp_path / "again", only="pieces", square=11, cards="1-2").messages == ()


def test_the_decks_own_square_changes_no_card():
    deck = deck_of("XX/X.", "XXX/.X.", "XXXX", "X" * 9, starters=["XXXXXX", "XX"])
    usual = faces(deck)
    fixed = faces(deck, square=float(f"{usual.square:g}"))
    assert fixed.by_kind() == usual.by_kind()
    assert fixed.press.warnings.messages() == usual.press.warnings.messages()
