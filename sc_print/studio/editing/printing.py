"""The deck that a job is given for the one on the page."""

from dataclasses import replace

from sc_print.deck.model import Deck
from sc_print.deck.named_files import MemoryFiles
from sc_print.deck.reader import load_bundled, read_deck
from sc_print.deck.translation import deck_name, deck_notes, piece_name
from sc_print.deck.writer import write_deck
from sc_print.locale import catalogue
from sc_print.studio.editing.review import EditedDeck, sound_deck


def printed_deck(edited: EditedDeck, language: str) -> Deck:
    """The deck as a command would read it once saved. Raises `Unfinished`.

    A bundled deck that was changed is not that deck, but its words still follow `language`.
    """
    deck = sound_deck(edited)
    if deck.bundled:
        if deck == (original := load_bundled(deck.bundled)):
            return original
        deck = _translated(deck, language)
    read = read_deck(
        write_deck(deck, duplicates=edited.duplicates), "deck.yaml", MemoryFiles(edited.files)
    )
    # The editor shows twins itself, and these warnings name lines of a text that nobody sees.
    messages = (message for message in read.messages if not message.code.startswith("duplicate-"))
    unplaced = tuple(replace(message, file=None) for message in messages)
    return replace(read, file=None, messages=unplaced)


def _translated(deck: Deck, language: str) -> Deck:
    """The deck with the words that the page shows for it, even on pieces that were redrawn."""

    def said(words: object) -> str | None:
        return catalogue(language).format_field(words, "") or None

    pieces, starters = (
        tuple(replace(piece, name=said(piece_name(deck, piece))) for piece in listed)
        for listed in (deck.pieces, deck.starters)
    )
    name, notes = said(deck_name(deck)) or "", said(deck_notes(deck))
    return replace(deck, name=name, notes=notes, pieces=pieces, starters=starters)
