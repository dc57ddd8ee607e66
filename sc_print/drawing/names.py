"""A deck's own words as they are printed, and where in its file they stand."""

from sc_print.deck import translation
from sc_print.deck.model import Deck, Piece
from sc_print.drawing.press import Press
from sc_print.messages import Position


def deck_title(press: Press, deck: Deck) -> str:
    """Return the deck's name: as typed, but a bundled deck's in the job's language."""
    return press.say.text(translation.deck_name(deck))


def sets_of(deck: Deck) -> list[Deck]:
    """List the decks that are played together: the base game first, and this deck last."""
    return [*sets_of(deck.base), deck] if deck.base else [deck]


def deck_notes(press: Press, deck: Deck) -> str:
    """Return the deck's notes, translated as its name is; empty if it has none."""
    return press.say.text(translation.deck_notes(deck))


def piece_name(press: Press, deck: Deck, piece: Piece) -> str:
    """Return a piece's name, translated as the deck's is; empty if it has none."""
    return press.say.text(translation.piece_name(deck, piece))


def where_in(deck: Deck, piece: Piece | None = None) -> Position:
    """Return the position for a warning about a deck, or about one of its pieces."""
    return Position(deck.file, piece.line if piece else None)
