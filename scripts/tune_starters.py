"""List the starters that would be fair in a bundled deck, to choose the best-looking from.

    python scripts/tune_starters.py classic

`sc-print generate` does the same in seconds. This takes minutes, tries every compact or symmetric
shape of the starters' size, and measures the closest few to about 0.01 squares.
"""

import sys
from dataclasses import replace

import numpy as np

from sc_print import Polyomino, load_deck
from sc_print.cli.console import show_shapes
from sc_print.deck.model import Piece
from sc_print.game.grid import Grid
from sc_print.shapes.enumeration import polyominoes
from sc_print.shapes.symmetry import symmetry
from sc_print.simulate.figures import starter_figures
from sc_print.simulate.simulator import Simulator

STAGES = ((6_000, 5), (30_000, 4))
"""Games for each shape, and how many shapes are then kept for each starter of the deck."""


def good_looking(shape: Polyomino) -> bool:
    tidy = shape.width * shape.height <= 12 or symmetry(shape).kind != "none"
    return tidy and shape.width <= 5 and not shape.holes


def main(name: str) -> None:
    deck = load_deck(name)
    grid = Grid(deck.board, deck.rules)
    shapes = [
        shape
        for shape in polyominoes(len(deck.starters[0].shape))
        if good_looking(shape) and grid.can_start(shape)
    ]
    totals = dict.fromkeys(shapes, 0.0)
    played = 0
    for games, spare in STAGES:
        simulator = Simulator(replace(deck, starters=tuple(map(Piece, shapes))))
        for starter in starter_figures(simulator, simulator.play(games * len(shapes), seed=games)):
            totals[starter.piece.shape] += starter.score.mean * games
        played += games
        shapes.sort(key=totals.get)
        means = np.array([totals[shape] for shape in shapes])
        kept = min(len(shapes), spare * len(deck.starters))
        first = int(np.argmin(means[kept - 1 :] - means[: len(shapes) - kept + 1]))
        shapes = shapes[first : first + kept]
    show_shapes((shape, f"{totals[shape] / played:.3f}") for shape in shapes)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "classic")
