"""Tune the expert's weights with an evolution strategy, and print them for `simulate/expert.py`.

    python scripts/tune_expert.py [GENERATIONS]

It starts from the present weights. Each generation tries some variations of them on the same
deals, on a new deck every time, and moves towards those that left fewer squares empty.
"""

import sys
from dataclasses import replace
from random import Random

import numpy as np

from sc_print import load_deck
from sc_print.deck.model import Deck, Piece
from sc_print.game.grid import Grid
from sc_print.simulate.expert import WEIGHTS, Expert
from sc_print.simulate.generate.candidates import candidates
from sc_print.simulate.lockstep import Lockstep
from sc_print.simulate.simulator import Simulator

GAMES = 1000
PAIRS = 8
SCALES = {"outline": 0.15, "empty": 0.3, "misfits": 3.0, "risk": 0.5, "behind": 0.2}
"""How far a weight is varied, where that is not 0.6."""


def reshaped(deck: Deck, random: Random) -> Deck:
    """A deck with the same mix of sizes, and other shapes of five squares and more."""
    grid = Grid(deck.board, deck.rules)

    def others(pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
        found = [piece for piece in pieces if len(piece.shape) < 5]
        for size in sorted({len(piece.shape) for piece in pieces} - {1, 2, 3, 4}):
            count = sum(len(piece.shape) == size for piece in pieces)
            found += map(Piece, random.sample(candidates(grid, size, count, random)[:60], count))
        return tuple(found)

    return replace(deck, pieces=others(deck.pieces), starters=others(deck.starters))


def mean_empty(simulator: Simulator, players: int, weights: np.ndarray, seed: int) -> float:
    deal = simulator.dealer(players)(GAMES // players, np.random.default_rng(seed))
    return (
        Lockstep(simulator.placements, deal, Expert(simulator.placements, weights))
        .play()
        .empty.mean()
    )


def main(generations: int) -> None:
    classic = load_deck("classic")
    weights = np.array(list(WEIGHTS.values()))
    scales = np.array([[SCALES.get(name, 0.6)] for name in WEIGHTS])
    random = np.random.default_rng(generations)
    for generation in range(generations):
        seed = int(random.integers(2**32))
        simulator = Simulator(reshaped(classic, Random(seed)))
        players = 3 if generation % 4 == 3 else 1
        steps = random.standard_normal((PAIRS, *weights.shape)) * scales
        tried = np.array(
            [
                [mean_empty(simulator, players, weights + s, seed) for s in (step, -step)]
                for step in steps
            ]
        )
        gains = tried[:, 1] - tried[:, 0]
        pace = 1 - 0.8 * generation / generations
        weights += pace * np.tensordot(gains / np.abs(gains).sum(), steps, 1)
        tidy = simulator.play(GAMES // players, players, seed=seed).empty.mean()
        print(f"{generation}: expert {tried.mean():.2f}, tidy {tidy:.2f}", file=sys.stderr)
    for name, row in zip(WEIGHTS, weights.round(2).tolist(), strict=True):
        print(f'    "{name}": {tuple(row)},')


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 60)
