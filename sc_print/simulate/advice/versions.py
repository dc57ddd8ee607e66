"""Telling when the deck to compare with is an earlier, poorer version of the one that is played.

Advice that aimed at such a deck would take the designer's improvements back.
"""

from sc_print.deck.model import Deck
from sc_print.simulate.advice.findings import FEWEST_GAMES, LEAST_DIFFERENCE
from sc_print.simulate.figures import Figures
from sc_print.simulate.kinds import count_kinds


def improves_on(deck: Deck, own: Figures, other: Deck, theirs: Figures, classic: Figures) -> bool:
    """Whether `other` is a version of `deck` whose scores are clearly further from `classic`."""
    if min(own.games, theirs.games) < FEWEST_GAMES or not _are_versions(deck, other):
        return False
    mine, old = (abs(figures.empty.mean - classic.empty.mean) for figures in (own, theirs))
    return old - mine > LEAST_DIFFERENCE["empty"]


def _are_versions(deck: Deck, other: Deck) -> bool:
    """Whether two decks of the user's share their board, and most cards of the smaller one."""
    if deck.bundled or other.bundled or deck.board.shape != other.board.shape:
        return False
    mine, theirs = (count_kinds(each.pieces, deck.rules) for each in (deck, other))
    return 2 * (mine & theirs).total() > min(mine.total(), theirs.total())
