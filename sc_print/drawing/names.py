"""A deck's own words, as they are printed."""

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.press import Press
from sc_print.messages import Where


def deck_text(press: Press, deck: Deck, text: str) -> str:
    """A deck's name, notes or piece name: as typed, but a bundled deck's in the job's language."""
    if deck.bundled:
        return str(press.say.entries.get(f"bundled.{text}", text))
    return text


def deck_title(press: Press, deck: Deck) -> str:
    """The deck's name."""
    return deck_text(press, deck, deck.name)


def where_in(deck: Deck, piece: Piece | None = None) -> Where:
    """The place for a warning about a deck, or about one of its pieces."""
    return deck.file, piece.line if piece else None, None


def extent(piece: Piece) -> dict[str, int]:
    """The values by which a warning tells which piece it means, where there is no line."""
    return {"columns": piece.shape.width, "rows": piece.shape.height}
