"""What simulating a deck will take, judged from its size before anything is played.

Times are rough seconds on one core of a laptop. They come from a formula and never from a clock,
so what is played does not depend on the machine.
"""

from sc_print.deck.model import Deck, Piece
from sc_print.messages import DeckError, Position, error
from sc_print.shapes import allowed_moves

MOST_BYTES = 120_000_000
"""The most memory that the placements of all shapes may take. Building them takes twice that."""

WATCHED = 48
"""Pieces that the expert tries on each sheet. In a deck of more, each stands for several."""


class Effort:
    """The cost of simulating one deck."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck = deck.whole
        board = deck.board.shape
        self._rows = board.height * (board.width + 1)
        self._cards = sum(piece.count for piece in deck.pieces)
        mean_size = sum(len(piece.shape) * piece.count for piece in deck.pieces) / self._cards
        most = min(self._cards / deck.rules.offer, deck.rules.rounds or self._cards)
        self.rounds = 1 + min(most, len(board) / mean_size)
        self._squares = sum(map(self._placed_squares, deck.pieces))
        # Points take about twice the entries and the time that the squares do.
        self._scoring = 3 if deck.scored else 1
        self.bytes = self._squares * (1 if self._rows < 256 else 2) * self._scoring

    def _placed_squares(self, piece: Piece) -> int:
        board, shape, rules = self.deck.board.shape, piece.shape, self.deck.rules
        corners = 0
        for move in allowed_moves(rules.rotate, rules.flip):
            width, height = (shape.width, shape.height)[:: -1 if move.turns % 2 else 1]
            corners += max(0, board.width - width + 1) * max(0, board.height - height + 1)
        return corners * len(shape)

    def check_memory(self) -> None:
        """Refuse a deck whose placements would not fit in memory."""
        if self.bytes > MOST_BYTES:
            shapes = len(self.deck.pieces)
            most = int(shapes * MOST_BYTES / self.bytes)
            raise DeckError(error("too-many-shapes", Position(self.deck.file), n=shapes, most=most))

    def batch(self, players: int) -> int:
        """Return how many games to play side by side."""
        cards = max(self._cards, sum(starter.count for starter in self.deck.starters))
        sheets = min(20_000, 2_000_000 // self._rows, int(1_000_000 / self.rounds))
        return max(1, min(sheets // players, 2_000_000 // cards))

    def seconds(self, games: int, players: int = 1, skill: str = "tidy") -> float:
        """Estimate how many seconds this number of games takes."""
        shapes = len(self.deck.pieces)
        squares = self._squares / shapes
        batches = -(-games // self.batch(players))
        offer = self.deck.rules.offer
        groups = min(offer * games, shapes * batches)
        weighing = (0.15e-9 * squares + 4e-9 * self._rows) * offer * games * players
        a_round = (40e-6 + 4e-9 * squares) * groups + weighing + 300e-6 * batches
        a_round *= self._scoring
        if skill == "expert":
            watching = weighing + (30e-6 + 6e-9 * squares) * batches
            a_round = 2 * a_round + watching * min(shapes, WATCHED)
        elif skill == "random":
            a_round += 2 * weighing
        return a_round * self.rounds + 20e-9 * self._cards * games

    def games_within(self, seconds: float, most: int, players: int = 1, skill: str = "tidy") -> int:
        """Return the largest round number of games, up to `most`, that fits the time, or 0."""
        steps = [most, *(digit * 10**power for power in range(7) for digit in (1, 2, 5))]
        fit = [n for n in steps if n <= most and self.seconds(n, players, skill) <= seconds]
        return max(fit, default=0)
