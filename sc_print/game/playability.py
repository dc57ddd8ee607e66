"""Whether a sound deck also makes a game: one that has a round, and a board that can be filled."""

from sc_print.deck.model import Deck
from sc_print.messages import Message, Position, warning


def play_warnings(deck: Deck) -> list[Message]:
    """A warning if the deck cannot be played, or if its cards cannot cover its board."""
    where = Position(deck.file)
    if sum(piece.count for piece in deck.pieces) < deck.rules.offer:
        return [warning("too-few-cards-to-play", where)]
    squares = len(deck.board.shape)
    smallest_starter = min((len(starter.shape) for starter in deck.starters), default=0)
    if smallest_starter + min(len(piece.shape) for piece in deck.pieces) > squares:
        return [warning("no-room-after-starter", where)]
    if not deck.scored and (most := cards_can_cover(deck)) < squares:
        return [warning("cannot-cover-board", where, most=most, squares=squares)]
    return []


def cards_can_cover(deck: Deck) -> int:
    """The most squares that one player could draw: a starter, and a large card each round."""
    sizes = sorted((len(p.shape) for p in deck.pieces for _ in range(p.count)), reverse=True)
    largest_starter = max((len(starter.shape) for starter in deck.starters), default=0)
    return largest_starter + sum(sizes[: deck.rules.most_rounds(len(sizes))])
