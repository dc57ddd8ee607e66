"""The rules of the game: one game at a time, every move checked. Plain Python.

This is the referee. `lockstep` plays the same game faster, and every game that it logs is played
again here.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sc_print.deck.model import Piece
from sc_print.game.grid import Grid
from sc_print.game.scoring import Way

ENDINGS = ("full", "out", "last-round", "cards")
"""Someone filled their grid, everyone is out, the rules' last round was played, or the cards ran
out: the first that holds."""

SOLO_GAMES = 3
SOLO_LIMIT = 10
"""A solo player wins with fewer empty squares than this in `SOLO_GAMES` games together."""

Choose = Callable[[int, int, Sequence[Piece]], int]
"""Given a seat, its empty squares and cards of which at least one fits: the mask to draw."""


class IllegalMove(ValueError):
    """A player drew what the rules do not allow."""


class Turn(NamedTuple):
    """What one player did in a round. `chance` is their second-chance card, if they got one.

    `drawn` is the mask that they drew, and `card` the card that it counts as.
    """

    player: int
    chance: Piece | None
    outcome: Literal["drew", "out", "no-card"]
    drawn: int = 0
    card: Piece | None = None


class PlayedRound(NamedTuple):
    """The cards turned up, and the turns in the order played."""

    offer: Sequence[Piece]
    turns: list[Turn]


@dataclass
class Game:
    """A game so far. `starts` and `empty` are a mask for each seat.

    `ones` are the seats that went out first. Each writes a 1, which counts as a filled square.
    There are no `ways` in the usual game, where the fewest empty squares win.
    """

    grid: Grid = field(compare=False, repr=False)
    ways: Sequence[Way]
    starts: list[int]
    empty: list[int]
    card_points: list[int]
    rounds: list[PlayedRound] = field(default_factory=list)
    out: list[int] = field(default_factory=list)
    ones: list[int] = field(default_factory=list)

    @property
    def scores(self) -> list[int]:
        """Each seat's empty squares, with a 1 counted as filled."""
        return [mask.bit_count() - (seat in self.ones) for seat, mask in enumerate(self.empty)]

    def counts(self, seat: int) -> list[int]:
        """Count a seat's things for each of the `ways`."""
        empty = set(self.grid.squares(self.empty[seat]))
        sheet = empty, self.card_points[seat], seat in self.ones
        return [way.count(*sheet) for way in self.ways]

    @property
    def points(self) -> list[int]:
        """Each seat's points in a scored game."""
        return [
            sum(way.points * n for way, n in zip(self.ways, self.counts(seat), strict=True))
            for seat in range(len(self.empty))
        ]

    @property
    def ending(self) -> str:
        """Which of `ENDINGS` holds; `cards` also while the game could go on."""
        if 0 in self.scores:
            return "full"
        if len(self.out) == len(self.empty):
            return "out"
        return "last-round" if len(self.rounds) == self.grid.rules.rounds else "cards"

    @property
    def winners(self) -> list[int]:
        """The seats with the best score. A 1 settles a tie, except between full grids."""
        scored = bool(self.ways)
        ranks = [-points for points in self.points] if scored else self.scores
        best = min(ranks)
        tied = [seat for seat, rank in enumerate(ranks) if rank == best]
        return [seat for seat in tied if (scored or best) and seat in self.ones] or tied


def play(
    grid: Grid,
    starters: Sequence[Piece | None],
    cards: Sequence[Piece],
    choose: Choose,
    ways: Sequence[Way] = (),
) -> Game:
    """Play one game. `starters` has each seat's card, or None; `cards` is the pile, top first."""
    starts = [_start(grid, seat, starter, choose) for seat, starter in enumerate(starters)]
    points = [starter.points if starter else 0 for starter in starters]
    game = Game(grid, ways, starts, [grid.whole ^ start for start in starts], points)
    pile = list(reversed(cards))
    while game.ending == "cards" and len(pile) >= grid.rules.offer:
        _play_round(game, pile, choose)
    return game


def _start(grid: Grid, seat: int, starter: Piece | None, choose: Choose) -> int:
    if starter is None:
        return 0
    drawn, _ = _checked(grid, seat, grid.whole, [starter], choose)
    if not drawn & grid.marked:
        raise IllegalMove(f"player {seat}'s starter covers no marked square")
    return drawn


def _play_round(game: Game, pile: list[Piece], choose: Choose) -> None:
    grid = game.grid
    offer = tuple(pile.pop() for _ in range(grid.rules.offer))

    def turn(seat: int, chance: Piece | None = None) -> Turn:
        cards = [chance] if chance else offer
        if not any(grid.fits(game.empty[seat], card.shape) for card in cards):
            return Turn(seat, chance, "out")
        drawn, card = _checked(grid, seat, game.empty[seat], cards, choose)
        game.empty[seat] ^= drawn
        game.card_points[seat] += card.points
        return Turn(seat, chance, "drew", drawn, card)

    tries = [turn(seat) for seat in range(len(game.empty)) if seat not in game.out]
    turns = [tried for tried in tries if tried.drawn]
    for stuck in (tried for tried in tries if not tried.drawn):
        if not grid.rules.second_chance:
            turns.append(stuck)
        elif pile:
            turns.append(turn(stuck.player, pile.pop()))
        else:
            turns.append(stuck._replace(outcome="no-card"))
    leaving = [turn.player for turn in turns if turn.outcome == "out"]
    if not game.out and len(game.empty) > 1:
        game.ones = leaving
    game.out += leaving
    game.rounds.append(PlayedRound(offer, turns))


def _checked(
    grid: Grid, seat: int, empty: int, cards: Sequence[Piece], choose: Choose
) -> tuple[int, Piece]:
    """Let a player draw, and return the mask with its card: of twins, the one with most points."""
    drawn = choose(seat, empty, cards)
    if drawn & ~empty:
        raise IllegalMove(f"player {seat} drew on a square that is not empty")
    if not (matching := [card for card in cards if grid.is_placement(drawn, card.shape)]):
        raise IllegalMove(f"player {seat} drew a shape that is not on offer")
    return drawn, max(matching, key=lambda card: card.points)
