"""Whether a sound deck also makes a game: it has its rounds, and all that scores can be covered."""

from collections.abc import Iterator

from sc_print.deck.model import Deck, cards
from sc_print.game.grid import Grid
from sc_print.game.scoring import ways_to_score
from sc_print.messages import Message, Position, warning

_SQUARES_KEYS = {"sign": "points", "patch": "filled"}
"""The key under `squares` that gives each of these ways to score."""


def play_warnings(deck: Deck) -> list[Message]:
    """Warn if the deck cannot be played, or if its cards cannot do what its rules ask."""
    deck, rules, where = deck.whole, deck.rules, Position(deck.file)
    pile, squares = len(cards(deck.pieces)), len(deck.board.shape)
    if pile < rules.offer:
        at_offer = Position(deck.file, deck.lines.get("offer"))
        return [warning("too-few-cards-to-play", at_offer, offer=rules.offer, cards=pile)]
    smallest_starter = min((len(starter.shape) for starter in deck.starters), default=0)
    if smallest_starter + min(len(piece.shape) for piece in deck.pieces) > squares:
        return [warning("no-room-after-starter", where)]
    found = list(_scoring_warnings(deck))
    if rules.rounds and (supply := rules.most_rounds(pile)) < rules.rounds:
        at_rounds = Position(deck.file, deck.lines.get("rounds"))
        needed = rules.rounds * rules.offer
        found.append(warning("too-many-rounds", at_rounds, most=supply, needed=needed, cards=pile))
    elif not (deck.scored or rules.rounds) and (most := cards_can_cover(deck)) < squares:
        found.append(warning("cannot-cover-board", where, most=most, squares=squares))
    return found


def _scoring_warnings(deck: Deck) -> Iterator[Message]:
    """Warn of each way to score of which no player could ever cover one whole group."""
    if not (ways := ways_to_score(deck)):
        return
    if not any(way.points for way in ways):
        yield warning("nothing-scores", Position(deck.file, deck.lines.get("empty")))
    grid = Grid(deck.board, deck.rules)
    most, reach = cards_can_cover(deck), _reach(deck, grid)
    for way in ways:
        possible = (len(group) <= most and not grid.mask(group) & ~reach for group in way.groups)
        if way.groups and not any(possible):
            kind = way.squares
            key = f"{kind.key}: {_SQUARES_KEYS[way.kind]}" if kind else way.kind
            line = kind.line if kind else deck.lines.get(way.kind)
            yield warning("never-scores", Position(deck.file, line), key=key)


def _reach(deck: Deck, grid: Grid) -> int:
    """Return the mask of the squares that any card can cover."""
    reach = 0
    for pieces, places in ((deck.pieces, grid.placements), (deck.starters, grid.starts)):
        for shape in sorted({piece.shape for piece in pieces}, key=len):
            for mask in places(shape):
                reach |= mask
            if reach == grid.whole:
                return reach
    return reach


def cards_can_cover(deck: Deck) -> int:
    """Return the most squares that a player could draw: a starter, and a large card each round."""
    sizes = sorted((len(p.shape) for p in deck.pieces for _ in range(p.count)), reverse=True)
    largest_starter = max((len(starter.shape) for starter in deck.starters), default=0)
    return largest_starter + sum(sizes[: deck.rules.most_rounds(len(sizes))])
