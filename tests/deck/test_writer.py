import json
import re

import pytest
import yaml
from hypothesis import assume, given
from hypothesis import strategies as st

from sc_print import Deck, Piece, Polyomino
from sc_print.deck.writer import write_deck
from tests.deck.making import AWKWARD, decks
from tests.deck.reading import read


@given(decks, st.text(max_size=20))
def test_a_written_deck_reads_back_equal_and_without_warnings(deck, heading):
    again = read(write_deck(deck, heading=heading))
    assert (again, again.messages) == (deck, ())


@given(decks)
def test_a_stock_loader_reads_a_written_deck_rightly(deck):
    loaded = yaml.safe_load(write_deck(deck))
    assert [loaded.get(key) for key in ("name", "author", "notes")] == [
        deck.name,
        deck.author,
        deck.notes,
    ]
    for piece, entry in zip(deck.pieces, loaded["pieces"], strict=True):
        shape = Polyomino("/".join(entry["shape"].split()))
        assert Piece(shape, entry.get("name"), entry.get("count", 1), entry.get("colour")) == piece


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_names_survive(name):
    deck = Deck(name, (Piece(Polyomino("X"), name),))
    text = write_deck(deck)
    assert read(text) == deck
    assert yaml.safe_load(text)["pieces"][0]["name"] == name


def test_the_file_is_drawn_and_grouped_by_size():
    pieces = (
        Piece(Polyomino("X"), count=2),
        Piece(Polyomino("XX/X."), "Corner"),
        Piece(Polyomino("XXX")),
    )
    assert write_deck(Deck("Small", pieces), heading="Made to order.") == (
        "# Made to order.\n\nname: Small\nboard: 9\n\npieces:\n"
        "  # 2 cards of 1 square\n  - count: 2\n    shape: X\n\n"
        "  # 2 cards of 3 squares\n"
        "  - name: Corner\n    shape: |\n      XX\n      X.\n  - shape: XXX\n"
    )


STYLES = {
    "block": lambda data: yaml.safe_dump(data),
    "unicode, narrow": lambda data: yaml.safe_dump(data, allow_unicode=True, width=10, indent=4),
    "flow": lambda data: yaml.safe_dump(data, default_flow_style=True, width=30),
    "mixed": lambda data: yaml.safe_dump(
        data, default_flow_style=None, explicit_start=True, explicit_end=True
    ),
    "canonical": lambda data: yaml.safe_dump(data, canonical=True),
    "double quotes": lambda data: yaml.safe_dump(data, default_style='"'),
    "single quotes": lambda data: yaml.safe_dump(data, default_style="'"),
    "literal": lambda data: yaml.safe_dump(data, default_style="|"),
    "folded": lambda data: yaml.safe_dump(data, default_style=">"),
    "json": json.dumps,
    "json, tight": lambda data: json.dumps(data, separators=(",", ":"), ensure_ascii=False),
    "json, tabs": lambda data: json.dumps(data, indent="\t"),
}
NOTATIONS = [
    lambda shape: {"shape": str(shape).replace("X", "#")},
    lambda shape: {"shape": str(shape).replace("/", "\n") + "\n"},
    lambda shape: {"shape": str(shape).replace("X", "#").replace("/", "\n")},
    lambda shape: {"shape": str(shape).replace("X", "1").replace(".", "0").split("/")},
    lambda shape: {"shape": str(shape).replace("X", "*").replace(".", "-").split("/")},
    lambda shape: {"cells": [list(cell) for cell in shape]},
]


@given(deck=decks, notation=st.sampled_from(NOTATIONS))
def test_what_a_program_dumps_is_read_as_it_was_meant(deck, notation):
    data = yaml.safe_load(write_deck(deck))
    # Unescaped, these are taken for a word processor's doing.
    assume(not re.search(r"[“„‘‚]|[^\S \n]", json.dumps(data, ensure_ascii=False)))
    for key in ("pieces", "starters"):
        for piece, entry in zip(getattr(deck, key), data.get(key, ()), strict=True):
            del entry["shape"]
            entry |= notation(piece.shape)
    for style, dump in STYLES.items():
        assert read(dump(data)) == deck, style
