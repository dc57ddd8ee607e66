"""The deck that a job is given for the one on the page."""

from dataclasses import replace

from sc_print.deck.companions import files_beside
from sc_print.deck.make import make_deck
from sc_print.deck.model import Deck
from sc_print.deck.reader import load_bundled
from sc_print.deck.translation import deck_name, deck_notes, deck_tagline, piece_name, squares_name
from sc_print.deck.writer import deck_data
from sc_print.locale import catalogue
from sc_print.studio.editing.review import EditedDeck, sound_deck


def printed_deck(edited: EditedDeck, language: str) -> Deck:
    """Return the deck as a command would read it once saved. Raises `Unfinished`.

    A bundled deck that was changed is not that deck, but its words still follow `language`.
    """
    deck = sound_deck(edited)
    if deck.bundled:
        if deck == (original := load_bundled(deck.bundled)):
            return original
        deck = _translated(deck, language)
    read_already = {"theme": deck.theme, "extends": deck.extends}
    made = make_deck(deck_data(deck, edited.duplicates) | read_already, files=files_beside(deck))
    # The editor shows twins itself.
    messages = (message for message in made.messages if not message.code.startswith("duplicate-"))
    return replace(made, messages=tuple(messages))


def _translated(deck: Deck, language: str) -> Deck:
    """Give the deck the words that the page shows for it, even on pieces that were redrawn."""

    def said(words: object) -> str | None:
        return catalogue(language).text(words) or None

    pieces, starters = (
        tuple(replace(piece, name=said(piece_name(deck, piece))) for piece in listed)
        for listed in (deck.pieces, deck.starters)
    )
    name, notes = said(deck_name(deck)) or "", said(deck_notes(deck))
    kinds = (replace(k, name=k.name and said(squares_name(deck, k))) for k in deck.board.squares)
    board, tagline = replace(deck.board, squares=tuple(kinds)), said(deck_tagline(deck))
    return replace(
        deck, name=name, tagline=tagline, notes=notes, board=board, pieces=pieces, starters=starters
    )
