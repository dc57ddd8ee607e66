"""The name and the text of the file that an edited deck is saved as."""

import json
import re
from dataclasses import replace

from sc_print.deck.model import Deck
from sc_print.deck.named_files import MemoryFiles
from sc_print.deck.reader import read_deck
from sc_print.deck.rewrite import rewrite_deck
from sc_print.deck.writer import write_json
from sc_print.output.file_names import safe_name
from sc_print.studio.editing.review import EditedDeck, sound_deck


def new_file_name(name: str) -> str:
    """Return the safe name of a deck's file, from what a person typed."""
    return (safe_name(re.sub(r"(?i)\.ya?ml$", "", name.strip())) or "deck") + ".yaml"


def saved_text(old_text: str, edited: EditedDeck, file: str) -> str:
    """Write the deck as `file`, with the comments of `old_text`. Raises `Unfinished`."""
    deck = replace(sound_deck(edited), file=file)
    if file.lower().endswith(".json") and _is_json(old_text):
        return write_json(deck, duplicates=edited.duplicates)
    return rewrite_deck(old_text, deck, edited.duplicates, MemoryFiles(edited.files))


def as_saved(text: str, edited: EditedDeck) -> Deck:
    """Read the text that an edited deck is saved as, which tells the files that it names."""
    return read_deck(text, "deck.yaml", MemoryFiles(edited.files))


def _is_json(text: str) -> bool:
    try:
        json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        return False
    return True
