"""What makes a deck playable, whether it was read from a file or made in Python."""

from sc_print.deck.model import Deck
from sc_print.messages import Message


def check_deck(deck: Deck) -> list[Message]:
    """Every error and warning that a deck deserves."""
    return [] if deck.pieces else [Message("error", "no-pieces", "the deck has no pieces")]
