"""Decks that extend another."""

from dataclasses import replace
from pathlib import Path

import pytest

from sc_print import Deck, DeckError, Piece, Rules, Scoring, load_deck, save_deck
from sc_print.deck.python_decks import checked_deck
from sc_print.deck.writer import board_drawing, write_deck
from sc_print.game.playability import play_warnings
from sc_print.jobs.saving import improved_files
from sc_print.output.model import Output
from sc_print.output.write import write_output
from tests.deck.reading import errors, found, read
from tests.support.pictures import jpeg, tells_who_or_where

BASE = """\
# The base's comment
name: Base
rules: {offer: 3, flip: no}
scoring: {row: 2}
theme: {from: look.yaml, back: back.jpg}
squares: {"*": {sign: back.jpg, points: 3}}
board: "*XX/XOX/XXX"
pieces: [{shape: XXX, count: 5, picture: back.jpg}]
starters: [XX]
"""
MORE = "name: More\nextends: game/base.yaml  # ours\npieces: [XXX]\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game").mkdir()
    Path("game/base.yaml").write_text(BASE)
    Path("game/look.yaml").write_text("from: pastel")
    Path("game/back.jpg").write_bytes(jpeg())
    Path("more.yaml").write_text(MORE)


def extended(text):
    Path("more.yaml").write_text(MORE + text)
    return load_deck("more.yaml")


def refused(file):
    with pytest.raises(DeckError) as caught:
        load_deck(file)
    return [(m.code, m.file, m.line) for m in caught.value.messages]


def test_it_has_the_game_of_its_base_and_only_its_own_cards():
    deck, base = load_deck("more.yaml"), load_deck("game/base.yaml")
    for name in ("board", "rules", "scoring", "theme"):
        assert getattr(deck, name) == getattr(base, name)
    assert (len(deck.pieces), deck.starters, deck.messages) == (1, (), ())
    assert [piece.count for piece in deck.whole.pieces] == [5, 1] and not play_warnings(deck)


def test_it_may_lift_a_limit_of_rounds():
    deck = read("extends: treasure-garden\nrules: {rounds: no}\npieces: [X]")
    assert deck.base.rules.rounds and deck.rules.rounds is None
    assert read(write_deck(deck)) == checked_deck(deck) == deck


def test_it_may_extend_a_bundled_deck_with_starters_alone():
    deck = read("extends: Classic\nstarters: [XXXXXXXX]")
    assert deck.base == load_deck("classic") and len(deck.whole.starters) == 14
    assert errors("extends: classic") == [("no-pieces", None)]


def test_it_may_change_the_game_key_by_key_and_writes_only_that():
    changes = 'rules: {rounds: 2}\nscoring: {column: 1}\nsquares:\n  "*": {points: 1}\n'
    deck = extended(changes + "board:\n  *XX\n  *OX\n")
    assert (deck.rules, deck.scoring) == (Rules(True, False, 3, rounds=2), Scoring(-1, 2, 1))
    (stars,) = deck.board.squares
    assert (stars.sign.path, stars.points, board_drawing(deck.board)) == ("back.jpg", 1, "*XX/*OX")
    assert "back.jpg" not in write_deck(deck) and "offer" not in write_deck(deck)
    usual = extended("rules: {offer: 2, flip: yes}")
    assert checked_deck(usual).rules == Rules()


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("pieces", "theme: classic\npieces", [("expansion-theme", "more.yaml", 3)]),
        ("pieces: [XXX]", "pieces: [X]\nboard: 2", [("base-does-not-fit", "more.yaml", 2)]),
        ("[XXX]", "[XXXX]", [("does-not-fit", "more.yaml", 3)]),
        ("[XXX]", "[{shape: X, count: 19999}]", [("too-many-cards", "more.yaml", 2)]),
        ("game/base.yaml", "clasic", [("no-such-base", "more.yaml", 2)]),
        ("game/base.yaml", "gone.yaml", [("theme-file-missing", "more.yaml", 2)]),
        ("game/base.yaml", "../base.yaml", [("theme-path-outside", "more.yaml", 2)]),
        ("game/base.yaml", "/base.yaml", [("theme-path-outside", "more.yaml", 2)]),
        ("game/base.yaml", "more.yaml", [("extends-loop", "more.yaml", 2)]),
        ("game/base.yaml", "other.yaml", [("extends-loop", "more.yaml", 2)]),
        (
            "game/base.yaml",
            "wrong.yaml",
            [("bad-board", "wrong.yaml", 1), ("bad-base", "more.yaml", 2)],
        ),
    ],
)
def test_what_is_refused(old, new, expected):
    Path("other.yaml").write_text("extends: ./more.yaml\npieces: [X]")
    Path("wrong.yaml").write_text("board: 0\npieces: [X]")
    Path("more.yaml").write_text(MORE.replace(old, new))
    assert refused("more.yaml") == expected


@pytest.mark.parametrize("copy", ["out/more.yaml", "out/more.json", "more.zip"])
@pytest.mark.parametrize("from_file", [True, False])
def test_its_base_goes_along(copy, from_file):
    deck = load_deck("more.yaml")
    save_deck("more.yaml" if from_file else deck, copy)
    again = load_deck(copy)
    if copy == "more.zip":
        assert not tells_who_or_where(Path(copy).read_bytes())
        assert again.whole.pieces[0].picture.image[:2] == deck.base.pieces[0].picture.image[:2]
    else:
        assert again == deck and Path("out/game/base.yaml").read_text() == BASE


@pytest.mark.parametrize("base", ["deck.yaml", "base.zip", "base.csv", "more.yaml"])
def test_an_archive_with_any_base_opens(base):
    save_deck("game/base.yaml", "base.zip")
    Path("deck.yaml").write_text("pieces: [XXX]")
    Path("base.csv").write_text("Shape,Picture\nXXX,game/back.jpg")
    Path("top.yaml").write_text(f"name: Top\nextends: {base}\npieces: [X]")
    save_deck("top.yaml", "top.zip")
    shapes = [[p.shape for p in load_deck(file).whole.pieces] for file in ("top.yaml", "top.zip")]
    assert shapes[0] == shapes[1] and load_deck("top.zip").name == "Top"


def test_an_improved_copy_in_another_folder_keeps_its_comments_and_base():
    deck = load_deck("more.yaml")
    better = replace(deck, scoring=Scoring(row=3), pieces=(*deck.pieces, Piece("X")))
    write_output(Output(files=improved_files(deck, better, Path("out/better.yaml"))))
    assert load_deck("out/better.yaml") == checked_deck(better)
    assert "extends: game/base.yaml  # ours" in Path("out/better.yaml").read_text()


def test_a_program_makes_an_expansion():
    junior = load_deck("junior")
    for base in ("junior", junior):
        deck = checked_deck(Deck("More", ["X"], base=base))
        assert deck.board == junior.board and "extends: junior" in write_deck(deck)
    changed = replace(load_deck("game/base.yaml"), name="Changed")
    for deck in (Deck("More", ["X"], base=changed), replace(load_deck("more.yaml"), base=changed)):
        save_deck(deck, "out/more.yaml")
        assert load_deck("out/more.yaml").base == changed


def test_the_warnings_of_a_base_are_its_own():
    Path("game/base.yaml").write_text("pieces: [XXX, X/X/X]")
    assert found(load_deck("more.yaml").messages) == []
