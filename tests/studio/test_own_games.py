"""Scored decks and expansions are opened, edited, printed and saved whole."""

from base64 import b64decode
from pathlib import Path

import pytest

from sc_print import Rules, Scoring, load_deck
from sc_print.locale import catalogue
from tests.deck.test_expansions import BASE, MORE
from tests.deck.test_own_games import GARDEN
from tests.support.pdf import page_texts
from tests.support.pictures import jpeg

NEW_FIELDS = [
    "tagline",
    "offer",
    "second_chance",
    "rounds",
    "scoring",
    "squares",
    "extends",
    "base",
]


@pytest.fixture
def garden(studio):
    Path("a.jpg").write_bytes(jpeg())
    text = GARDEN.replace("sign: star", "sign: a.jpg").replace("points: 2", "picture: a.jpg")
    Path("a.yaml").write_text(text)
    return studio("a.yaml")


def downloaded(page):
    Path("copy.zip").write_bytes(
        b64decode(page.ask("file/copy", name="a", deck=page.deck)["content"])
    )
    return load_deck("copy.zip")


def test_nothing_is_lost(garden):
    before = Path("a.yaml").read_text()
    assert garden.problems() == [] and garden.preview()["id"]
    garden.save()
    assert Path("a.yaml").read_text() == before
    copy = downloaded(garden)
    assert copy.pieces[0].picture.path == copy.board.squares[1].sign.path == "a.jpg"


def test_every_key_can_be_edited(garden):
    garden.deck |= {"tagline": "Dig", "offer": None, "rounds": 3, "scoring": {"column": 5}}
    garden.deck["board"] = "....../.#XX!./.XOpp./.XXX*."
    garden.deck["squares"] += [{"key": "#", "points": 7}, {"key": "q"}]
    garden.deck["pieces"][1] |= {"points": -3, "picture": "a.jpg"}
    assert garden.problems() == [("board", "square-unused")]
    assert garden.ask("review", deck=garden.deck)["marked"] == [[2, 2]]
    garden.save()
    deck = load_deck("a.yaml")
    assert (deck.tagline, deck.scoring) == ("Dig", Scoring(column=5))
    assert deck.rules == Rules(second_chance=False, rounds=3)
    assert (deck.board.squares[3].cells, deck.board.squares[3].points) == (((0, 0),), 7)
    assert (deck.pieces[1].points, deck.pieces[1].picture.content) == (-3, jpeg())
    assert "# water" in Path("a.yaml").read_text()


def test_wrong_values_are_problems_at_their_places(garden):
    garden.deck["offer"] = 9
    garden.deck["squares"][0]["points"] = 100
    garden.deck["pieces"][1]["picture"] = "gone.png"
    expected = {("deck", "bad-number"), ("board", "bad-number"), (2, "theme-file-missing")}
    assert set(garden.problems()) == expected


def test_a_picture_can_be_taken_away(garden):
    garden.deck["pieces"][0]["picture"] = None
    garden.deck["squares"][1]["sign"] = "heart"
    garden.deck["files"] = None
    garden.save()
    text = Path("a.yaml").read_text()
    assert "a.jpg" not in text and "colour: skyblue   # water" in text and "# best" in text, text


def test_a_changed_bundled_game_is_printed_in_the_language(studio):
    page = studio("treasure-garden")
    page.deck["squares"][0]["points"] = 4
    text = " ".join(page_texts(page.pdf(page.preview(lang="cs"), "kit.pdf")))
    assert catalogue("cs")("bundled.Stars") in text and "Stars" not in text


def test_work_stored_without_the_new_fields_is_the_same_deck(studio):
    page = studio("junior")
    assert [page.deck.pop(field) for field in NEW_FIELDS] == [None] * len(NEW_FIELDS)
    page.create("mine")
    assert load_deck("mine.yaml") == load_deck("junior")


def test_an_expansion_keeps_its_base(studio):
    Path("game").mkdir()
    Path("game/base.yaml").write_text(BASE)
    Path("game/look.yaml").write_text("from: pastel")
    Path("game/back.jpg").write_bytes(jpeg())
    Path("more.yaml").write_text(MORE)
    page = studio("more.yaml")
    assert page.deck["base"] == {"name": "Base", "pieces": 5, "starters": 1}
    assert page.problems() == [] and page.preview()["id"]
    page.deck["rounds"] = 2
    page.save()
    assert Path("more.yaml").read_text() == MORE.replace("pieces", "rules: {rounds: 2}\npieces")
    assert downloaded(page).base.name == "Base"


def test_an_expansion_of_a_bundled_deck_names_it_unless_it_was_changed(studio):
    page = studio("treasure-garden")
    started = page.ask("file/expansion", deck=page.deck)["deck"]
    assert (started["extends"], started["files"], started["pieces"]) == (
        "treasure-garden",
        None,
        [],
    )
    assert (started["board"], started["rounds"]) == (page.deck["board"], 12)
    changed = page.ask("file/expansion", deck=page.deck | {"rounds": 9})["deck"]
    assert changed["rounds"] == 9 and changed["extends"] in changed["files"]
