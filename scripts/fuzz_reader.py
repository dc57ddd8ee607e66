"""Fuzz the deck reader: `pip install atheris`, then `python scripts/fuzz_reader.py FOLDER`.

FOLDER keeps the inputs between runs, and libFuzzer's options pass through, such as
`-max_total_time=300`. A run fails on any exception but `DeckError`, on a message without its
line's text, and on a deck that does not survive being written or rewritten.
"""

import sys
from dataclasses import replace
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["sc_print"]):
    import sc_print.deck.read.syntax.brackets  # noqa: F401 (the reader imports it late)
    from sc_print import DeckError
    from sc_print.deck.checks import check_deck
    from sc_print.deck.read.reader import read_deck
    from sc_print.deck.write.rewrite import rewrite_deck
    from sc_print.deck.write.writer import write_deck
    from sc_print.messages import message_json

ROOT = Path(__file__).resolve().parent.parent
SEEDS = (ROOT / "card_specs", ROOT / "tests" / "deck" / "samples")
# Listing the shapes of ten squares or more is slow, and is no reading.
SLOW = (b"9", b"10", b"11", b"12")


def try_input(content: bytes) -> None:
    """Raise if the reader does anything but read `content` or refuse it in its own words."""
    if b"all" in content.lower() and any(size in content for size in SLOW):
        return
    try:
        deck = read_deck(content, "deck.yaml")
    except DeckError as refusal:
        assert any(message.level == "error" for message in refusal.messages)
        for message in refusal.messages:
            assert message_json(message, "cs")["text"]
            assert message.line is None or message.source is not None, message
        return
    assert not check_deck(deck)
    assert read_deck(write_deck(deck), "deck.yaml") == deck
    changed = replace(deck, name="Changed", pieces=deck.pieces[:0:-1] or deck.pieces)
    text = content.decode(errors="replace")
    assert read_deck(rewrite_deck(text, changed), "deck.yaml") == changed


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    options = ["-max_len=1500", "-timeout=10", f"-artifact_prefix={folder}/", *sys.argv[2:]]
    atheris.Setup([sys.argv[0], str(folder), *map(str, SEEDS), *options], try_input)
    atheris.Fuzz()
