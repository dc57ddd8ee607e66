import json
from pathlib import Path

import pytest
import yaml

from sc_print import load_deck
from sc_print.deck.bundled import bundled_decks


def test_it_starts_a_sound_commented_deck(run):
    result = run("new", "my decks/one.yaml")
    assert result.exit_code == 0
    assert f'sc-print build "{Path("my decks/one.yaml")}"' in result.stdout
    deck, text = load_deck("my decks/one.yaml"), Path("my decks/one.yaml").read_text("utf-8")
    assert not deck.messages and len(deck.starters) >= 6 and text.startswith("# ")
    assert sum(len(piece.shape) * piece.count for piece in deck.pieces) > len(deck.board.shape)
    assert yaml.safe_load(text)["name"] == deck.name


@pytest.mark.parametrize("name", bundled_decks())
def test_from_copies_a_deck_with_its_comments(run, name):
    answer = json.loads(run("new", "a.yaml", "--from", name, "--json").stdout)
    assert answer == {"files": [{"path": "a.yaml", "pages": 0, "items": []}], "messages": []}
    assert Path("a.yaml").read_bytes() == bundled_decks()[name].read_bytes()


def test_a_copy_is_in_utf8(run):
    Path("old.yaml").write_text("pieces: [X]  # kůň", "utf-16")
    run("new", "a.yaml", "--from", "old.yaml")
    assert Path("a.yaml").read_bytes() == "pieces: [X]  # kůň".encode()


def test_it_never_overwrites(run):
    Path("a.yaml").write_text("mine")
    Path("folder").mkdir()
    for file in ("a.yaml", "folder"):
        result = run("new", file)
        assert (result.exit_code, result.stderr.startswith(f"{file}: error: ")) == (1, True)
    assert Path("a.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("source", "words"), [("clasic", "“classic”"), ("bad.yaml", "bad.yaml:1:")]
)
def test_a_wrong_source_writes_nothing(run, source, words):
    Path("bad.yaml").write_text("pieces: [X.X]")
    result = run("new", "a.yaml", "--from", source)
    assert (result.exit_code, words in result.stderr, Path("a.yaml").exists()) == (1, True, False)
