"""A solo game with the deck itself, played under the referee, for the pictures of the rules.

The player tries only a few places for each piece, so that huge boards stay quick.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece, cards
from sc_print.game.grid import Grid
from sc_print.game.rules import Game, play
from sc_print.game.scoring import ways_to_score
from sc_print.shapes import Cell, Move, Polyomino

_EFFORT = 1000
"""Shuffles times squares: a 9 × 9 board gets a dozen games to show a second chance."""


class ExampleMove(NamedTuple):
    """A piece drawn on the grid, the two cards on offer, and whether it was a second chance."""

    piece: Piece
    squares: list[Cell]
    offer: tuple[Piece, ...] = ()
    saved: bool = False


class ExampleGame(NamedTuple):
    """A whole game. `start` is None without starters; `out` says whether the player went out."""

    start: ExampleMove | None
    steps: list[ExampleMove]
    empty: list[Cell]
    out: bool

    def free_before(self, step: int, deck: Deck) -> set[Cell]:
        """The squares that are empty before the step with this number."""
        drawn = [*filter(None, [self.start]), *self.steps[:step]]
        return set(deck.board.shape).difference(*(move.squares for move in drawn))


class ExampleTurn(NamedTuple):
    """A piece as it looks when `turned` or `flipped`, and whether the rules allow that."""

    name: str
    shape: Polyomino
    allowed: bool


def example_game(deck: Deck) -> ExampleGame:
    """Play a few seeded games, and return the one that shows the most of the rules."""
    grid = Grid(deck.board, deck.rules)
    games = []
    for seed in range(min(20, 1 + _EFFORT // len(deck.board.shape))):
        games.append(_play(deck, grid, Random(seed)))
        if all(_what_it_shows(games[-1])):
            break
    return _example(deck, grid, max(games, key=_what_it_shows))


def misplaced(deck: Deck, game: ExampleGame, step: int) -> tuple[list[Cell], str]:
    """Slide a step's piece to an illegal place. Also return why: `overlaps` or `sticks-out`."""
    squares, free = game.steps[step].squares, game.free_before(step, deck)
    board = set(deck.board.shape)
    slides = [
        [(r + down, c + across) for r, c in squares]
        for down in range(-4, 5)
        for across in range(-4, 5)
    ]
    if overlaps := [slid for slid in slides if set(slid) <= board and not set(slid) <= free]:
        # Two squares overlap, as far as may be from the cross in the top right corner.
        best = min(overlaps, key=lambda s: (abs(len(set(s) - free) - 2), s[0][1] - s[0][0]))
        return best, "overlaps"
    left = min(c for _, c in squares) + 1
    return [(r, c - left) for r, c in squares], "sticks-out"


def example_turns(deck: Deck) -> tuple[Piece, list[ExampleTurn]]:
    """Choose the small piece that best shows turning and flipping, with its unlike drawings."""

    def merit(example: tuple[Piece, list[ExampleTurn]]) -> tuple[int, bool, int]:
        shape, turns = example[0].shape, example[1]
        has_a_mirror_twin = not shape.same_piece(shape.moved(Move(flipped=True)), flip=False)
        return len(turns), has_a_mirror_twin, -max(shape.width, shape.height) - abs(len(shape) - 4)

    return max(((piece, _turns(deck, piece.shape)) for piece in deck.pieces[:200]), key=merit)


def _turns(deck: Deck, shape: Polyomino) -> list[ExampleTurn]:
    rules, shown, turns = deck.rules, {shape}, list[ExampleTurn]()
    ways = {
        "flipped": (rules.flip, [Move(flipped=True)]),
        "turned": (rules.rotate, [Move(turns=1), Move(turns=3), Move(turns=2)]),
    }
    for name, (allowed, moves) in ways.items():
        for moved in (shape.moved(move) for move in moves):
            # A forbidden move is only shown where no allowed move gives the same drawing.
            if moved not in shown and (
                allowed or not shape.same_piece(moved, rules.rotate, rules.flip)
            ):
                shown.add(moved)
                turns.insert(0, ExampleTurn(name, moved, allowed))
                break
    return turns


def _what_it_shows(game: Game) -> tuple[bool, bool, bool]:
    """Whether a game has a saving second chance, squares left to count, and a player who is out."""
    saved = any(turn.chance and turn.drawn for _, (turn,) in game.rounds)
    return saved, game.empty[0].bit_count() > 2, bool(game.out)


def _play(deck: Deck, grid: Grid, chance: Random) -> Game:
    starter = deck.starters[0] if deck.starters else None

    def choose(seat: int, empty: int, offer: Sequence[Piece]) -> int:
        if starter and empty == grid.whole:
            shape = starter.shape
            return min(grid.starts(shape), key=lambda mask: _starter_rank(grid, mask, shape))
        return grid.tidiest(
            empty,
            (mask for card in offer for mask in _first_and_last_places(grid, empty, card.shape)),
        )

    pile = sorted(cards(deck.pieces), key=lambda _: chance.random())
    return play(grid, [starter], pile, choose, ways_to_score(deck))


def _first_and_last_places(grid: Grid, empty: int, shape: Polyomino) -> list[int]:
    """The first and the last place on the grid for each orientation of a piece."""
    return [
        mask
        for drawing, corners in grid.free_drawings(empty, shape)
        for mask in (drawing * (corners & -corners), drawing << corners.bit_length() - 1)
    ]


def _starter_rank(grid: Grid, mask: int, shape: Polyomino) -> tuple[bool, int]:
    """Rank a starter's places: first those as on its card, then the nearest to the mark."""
    squares = grid.squares(mask)
    row, column = grid.board.marked[0]
    return Polyomino(squares) != shape, sum((r - row) ** 2 + (c - column) ** 2 for r, c in squares)


def _example(deck: Deck, grid: Grid, game: Game) -> ExampleGame:
    steps = [
        ExampleMove(turn.card, grid.squares(turn.drawn), tuple(offer), bool(turn.chance))
        for offer, (turn,) in game.rounds
        if turn.card
    ]
    start = ExampleMove(deck.starters[0], grid.squares(game.starts[0])) if deck.starters else None
    return ExampleGame(start, steps, grid.squares(game.empty[0]), bool(game.out))
