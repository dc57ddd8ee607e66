"""The rules of the game: one game at a time, every move checked. Plain Python.

This is the referee. `lockstep` plays the same game faster, and every game that it logs is played
again here.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sc_print.game.grid import Grid
from sc_print.shapes import Polyomino

ENDINGS = ("full", "out", "cards")
"""Someone filled their grid, everyone is out, or the cards ran out: the first that holds."""

SOLO_GAMES = 3
SOLO_LIMIT = 10
"""A solo player wins with fewer empty squares than this in `SOLO_GAMES` games together."""

Choose = Callable[[int, int, Sequence[Polyomino]], int]
"""Given a seat, its empty squares and cards of which at least one fits: the mask to draw."""


class IllegalMove(ValueError):
    """A player drew what the rules do not allow."""


class Turn(NamedTuple):
    """What one player did in a round. `chance` is their second-chance card, if they got one."""

    player: int
    chance: Polyomino | None
    outcome: Literal["drew", "out", "no-card"]
    drawn: int = 0


class PlayedRound(NamedTuple):
    """The two cards turned up, and the turns in the order played."""

    offer: Sequence[Polyomino]
    turns: list[Turn]


@dataclass
class Game:
    """A game so far. `starts` and `empty` are a mask for each seat; a 1 is in neither."""

    starts: list[int]
    empty: list[int]
    rounds: list[PlayedRound] = field(default_factory=list)
    out: list[int] = field(default_factory=list)
    ones: list[int] = field(default_factory=list)

    @property
    def scores(self) -> list[int]:
        """Each seat's empty squares, with a 1 counted as filled."""
        return [mask.bit_count() - (seat in self.ones) for seat, mask in enumerate(self.empty)]

    @property
    def ending(self) -> str:
        """Which of `ENDINGS` holds; `cards` also while the game could go on."""
        if 0 in self.scores:
            return "full"
        return "out" if len(self.out) == len(self.empty) else "cards"

    @property
    def winners(self) -> list[int]:
        """All full grids; or else the fewest empty squares, with a 1 settling a tie."""
        scores = self.scores
        fewest = min(scores)
        tied = [seat for seat, score in enumerate(scores) if score == fewest]
        return [seat for seat in tied if fewest and seat in self.ones] or tied


def play(
    grid: Grid,
    starters: Sequence[Polyomino | None],
    cards: Sequence[Polyomino],
    choose: Choose,
) -> Game:
    """Play one game. `starters` has each seat's card, or None; `cards` is the pile, top first."""
    starts = [_start(grid, seat, starter, choose) for seat, starter in enumerate(starters)]
    game = Game(starts, [grid.whole ^ start for start in starts])
    pile = list(reversed(cards))
    while game.ending == "cards" and len(pile) >= 2:
        _play_round(grid, game, pile, choose)
    return game


def _start(grid: Grid, seat: int, starter: Polyomino | None, choose: Choose) -> int:
    if starter is None:
        return 0
    drawn = _checked(grid, seat, grid.whole, [starter], choose)
    if not drawn & grid.marked:
        raise IllegalMove(f"player {seat}'s starter covers no marked square")
    return drawn


def _play_round(grid: Grid, game: Game, pile: list[Polyomino], choose: Choose) -> None:
    offer = (pile.pop(), pile.pop())
    turns, stuck = [], []

    def draw(seat: int, cards: Sequence[Polyomino]) -> int:
        if not any(grid.fits(game.empty[seat], card) for card in cards):
            return 0
        drawn = _checked(grid, seat, game.empty[seat], cards, choose)
        game.empty[seat] ^= drawn
        return drawn

    for seat in sorted(set(range(len(game.empty))).difference(game.out)):
        if drawn := draw(seat, offer):
            turns.append(Turn(seat, None, "drew", drawn))
        else:
            stuck.append(seat)
    for seat in stuck:
        if pile:
            chance = pile.pop()
            drawn = draw(seat, [chance])
            turns.append(Turn(seat, chance, "drew" if drawn else "out", drawn))
        else:
            turns.append(Turn(seat, None, "no-card"))
    leaving = [turn.player for turn in turns if turn.outcome == "out"]
    if not game.out and len(game.empty) > 1:
        game.ones = leaving
    game.out += leaving
    game.rounds.append(PlayedRound(offer, turns))


def _checked(grid: Grid, seat: int, empty: int, cards: Sequence[Polyomino], choose: Choose) -> int:
    drawn = choose(seat, empty, cards)
    if drawn & ~empty:
        raise IllegalMove(f"player {seat} drew on a square that is not empty")
    if not any(grid.is_placement(drawn, card) for card in cards):
        raise IllegalMove(f"player {seat} drew a shape that is not on offer")
    return drawn
