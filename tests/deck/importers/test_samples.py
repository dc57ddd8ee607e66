"""`same` must be read; `ask` must get a message; `either` may do either."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from sc_print import DeckError, load_deck
from sc_print.deck.reader import open_deck

SAMPLES = Path(__file__).parent.parent / "samples" / "layouts"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
CAUSES = {
    "flat-matrix.json": "flat-list",
    "hidden-piece.xlsx": "not-read",
    "inverted-board.yaml": "board-inverted",
    "named-twins.yaml": "duplicate-loses",
    "row-on-header.yaml": "row-after-bar",
    "tagged-value.yaml": "unknown-tag",
    "unread-column.xlsx": "not-read",
}
READ = [name for name in EXPECTED if name not in CAUSES]


@pytest.mark.parametrize("name", READ)
def test_it_is_read(name):
    deck = load_deck(SAMPLES / name)
    for key in ("pieces", "starters"):
        for piece, fields in zip(getattr(deck, key), EXPECTED[name].get(key, []), strict=True):
            assert {key: str(getattr(piece, key)) for key in fields} == {
                key: str(value) for key, value in fields.items()
            }
    assert not deck.messages


@pytest.mark.parametrize("name", CAUSES)
def test_its_cause_is_named(name):
    assert EXPECTED[name]["result"] != "same"
    try:
        messages = load_deck(SAMPLES / name).messages
    except DeckError as refusal:
        messages = refusal.messages
    assert {message.code for message in messages} == {CAUSES[name]}


@pytest.mark.parametrize("name", READ)
def test_only_our_own_format_may_be_saved_over(name):
    text = open_deck((SAMPLES / name).read_bytes(), name).text
    assert (text is not None) == (name == "anchored-key.yaml")


@pytest.mark.parametrize("name", READ)
def test_new_turns_it_into_yaml(run, name):
    assert run("new", "a.yaml", "--from", str(SAMPLES / name)).exit_code == 0
    opened, original = open_deck(Path("a.yaml").read_bytes(), "a.yaml"), load_deck(SAMPLES / name)
    assert (opened.deck.pieces, opened.deck.starters) == (original.pieces, original.starters)
    assert opened.text and not opened.deck.messages


def test_a_yaml_build_imports_no_other_layout(tmp_path):
    code = (
        "import sys, sc_print; sc_print.build('junior', sys.argv[1], only='pieces');"
        "print([m for m in sys.modules if m.endswith(('.importers', '.archive', '.workbooks'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path]).strip() == b"[]"
