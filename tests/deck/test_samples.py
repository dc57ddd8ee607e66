import json
from pathlib import Path

import pytest

from sc_print import DeckError, load_deck
from sc_print.messages import failing_strict

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_sample(name):
    expected = EXPECTED[name]
    if lines := expected.get("lines"):
        with pytest.raises(DeckError) as caught:
            load_deck(SAMPLES / name)
        assert all(message.line in lines and message.source for message in caught.value.messages)
        return
    deck = load_deck(SAMPLES / name)
    for piece, fields in zip(deck.pieces, expected["pieces"], strict=True):
        assert {key: str(getattr(piece, key)) for key in fields} == {
            key: str(value) for key, value in fields.items()
        }
    assert [m.line for m in failing_strict(deck.messages)] == (
        [expected["warning"]] if "warning" in expected else []
    )
