"""The deck that a job was given, and where its files go when no folder is named."""

import os
from pathlib import Path

from sc_print.deck.model import Deck
from sc_print.deck.named_files import MemoryFiles
from sc_print.deck.reader import load_deck, read_deck
from sc_print.options.files import Upload
from sc_print.output.file_names import output_folder

GivenDeck = Deck | Upload | str | os.PathLike[str]


def playable(deck: GivenDeck) -> Deck:
    """Return a checked deck: read it from its file, or check the one that a program made."""
    if isinstance(deck, Upload):
        beside = MemoryFiles({file.name: file.content for file in deck.beside})
        return read_deck(deck.content, deck.name, beside)
    if not isinstance(deck, Deck):
        return load_deck(deck)
    from sc_print.deck.python_decks import checked_deck

    return checked_deck(deck)


def default_folder(deck: Deck) -> Path:
    """Return `output/<deck>/`, named after the deck's file."""
    return output_folder(deck.bundled or (Path(deck.file).stem if deck.file else deck.name), "deck")
