"""How many games the search for edits may play. Seconds are estimates, from `Effort`."""

from dataclasses import replace

from sc_print.simulate.effort import MOST_BYTES, Effort
from sc_print.simulate.outcome import Playtest

MOST_GAMES = 200_000
_SECONDS = 6
_ENOUGH_GAMES = 20_000
_LONGEST_SECONDS = 45
"""A slow job may take this long to reach `_ENOUGH_GAMES`."""
_FEWEST_GAMES = 2_000


def games_allowed(test: Playtest) -> int:
    """Return the most games that the search may play; 0 if too few could be played in time."""
    # The search may add the other deck's pieces, unless the game is scored.
    added = () if test.deck.scored else test.against_deck.whole.pieces
    grown = replace(test.deck, pieces=(*test.deck.pieces, *added))
    efforts = Effort(test.deck), Effort(grown)

    def within(seconds: float) -> int:
        how = _ENOUGH_GAMES, test.figures.players, test.skill
        games = _ENOUGH_GAMES * seconds / max(effort.seconds(*how) for effort in efforts)
        return int(games) // 1000 * 1000

    games = min(MOST_GAMES, max(within(_SECONDS), min(_ENOUGH_GAMES, within(_LONGEST_SECONDS))))
    return games if games >= _FEWEST_GAMES and Effort(grown).bytes <= MOST_BYTES else 0
