"""A solo game with the deck itself, played under the referee, for the pictures of the rules.

The player stands for the first to go out, and so writes a 1. In a scored game they go for points.
They try only a few places for each piece, so that huge boards stay quick.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece, cards
from sc_print.game.grid import Grid
from sc_print.game.rules import Game, play
from sc_print.game.scoring import Way, ways_to_score
from sc_print.shapes import Cell, Move, Polyomino
from sc_print.shapes.enumeration import bits

_EFFORT = 1000
"""Shuffles times squares: a 9 × 9 board gets a dozen games to show a second chance."""
_MOST_WANTED = 24
"""How many of the signs, patches and lines that it could complete a piece is tried on."""
_LONGEST_WITH_ONE = 12
"""On a longer board, a pictured 1 would be larger than its square."""


class ExampleMove(NamedTuple):
    """A piece drawn on the grid, the cards on offer, and whether it was a second chance."""

    piece: Piece
    squares: list[Cell]
    offer: tuple[Piece, ...] = ()
    saved: bool = False


class ExampleGame(NamedTuple):
    """A whole game. `start` is None without starters."""

    start: ExampleMove | None
    steps: list[ExampleMove]
    empty: list[Cell]
    """The squares that no piece covers."""
    stuck: tuple[Piece, ...]
    """The cards on offer when the player went out, if they did."""
    one: Cell | None
    """The square in which they then wrote a 1."""
    counts: list[tuple[Way, int]]
    """Each way to score, with how often it counts."""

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


def _what_it_shows(game: Game) -> tuple[bool, ...]:
    """Whether a game has what happens if nothing fits, squares to count, and a score to add up."""
    saved = any(turn.chance and turn.drawn for _, (turn,) in game.rounds)
    nothing_fits = saved if game.grid.rules.second_chance else bool(game.out)
    to_add_up = game.points[0] > 0 if game.ways else bool(game.out)
    return nothing_fits, game.empty[0].bit_count() > 2, to_add_up


def _play(deck: Deck, grid: Grid, chance: Random) -> Game:
    starter, ways = deck.starters[0] if deck.starters else None, ways_to_score(deck)
    groups = [(grid.mask(group), way.points) for way in ways for group in way.groups]
    for_a_square = -sum(way.points for way in ways if way.counts == "empty")

    def choose(seat: int, empty: int, offer: Sequence[Piece]) -> int:
        if starter and empty == grid.whole:
            shape = starter.shape
            return min(grid.starts(shape), key=lambda mask: _starter_rank(grid, mask, shape))
        largest = max(len(card.shape) for card in offer)
        gaps = ((group & empty, points) for group, points in groups)
        within_reach = [(gap, points) for gap, points in gaps if 0 < gap.bit_count() <= largest]
        wanted = [gap for gap, points in within_reach if points > 0]

        def merit(move: tuple[Piece, int]) -> int:
            card, mask = move
            completed = sum(points for gap, points in within_reach if gap & mask == gap)
            gain = card.points + for_a_square * len(card.shape) + completed
            return gain - grid.outline(empty ^ mask)

        moves = ((card, m) for card in offer for m in _places(grid, empty, card.shape, wanted))
        return max(moves, key=merit)[1]

    pile = sorted(cards(deck.pieces), key=lambda _: chance.random())
    return play(grid, [starter], pile, choose, ways)


def _places(grid: Grid, empty: int, shape: Polyomino, wanted: Sequence[int]) -> Iterator[int]:
    """Yield each orientation's first and last place, and some that cover a `wanted` mask."""
    for drawing, corners in grid.free_drawings(empty, shape):
        yield drawing * (corners & -corners)
        yield drawing << corners.bit_length() - 1
        offsets = list(bits(drawing)) if wanted else []
        for gap in wanted[:_MOST_WANTED]:
            for corner in (gap.bit_length() - 1 - offset for offset in offsets):
                if corner >= 0 and corners >> corner & 1 and drawing << corner & gap == gap:
                    yield drawing << corner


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
    empty, board = grid.squares(game.empty[0]), deck.board.shape
    stuck = tuple(game.rounds[-1].offer) if game.out else ()
    one = None
    if stuck and max(board.width, board.height) <= _LONGEST_WITH_ONE:
        # Where it seems to cover or complete nothing, the picture cannot be misread.
        groups = [set(group).intersection(empty) for way in game.ways for group in way.groups]
        one = min(empty, key=lambda square: groups.count({square}))
        game.ones = [0]
    counts = list(zip(game.ways, game.counts(0), strict=True))
    return ExampleGame(start, steps, empty, stuck, one, counts)
