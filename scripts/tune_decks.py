"""Measure every bundled deck, and print the rows of the table in docs/designing.md."""

from sc_print import Deck, load_deck
from sc_print.deck.bundled import bundled_decks
from sc_print.deck.model import cards
from sc_print.simulate.figures import Figures, figures_of
from sc_print.simulate.simulator import Simulator

GAMES = 10_000


def measured(deck: Deck, games: int, players: int, skill: str) -> Figures:
    simulator = Simulator(deck)
    return figures_of(deck, simulator, simulator.play(games, players, skill, seed=1))


def row(name: str) -> str:
    deck = load_deck(name)
    solo = measured(deck, GAMES * len(deck.starters), 1, "tidy")
    others = [measured(deck, GAMES, *how) for how in ((4, "tidy"), (1, "expert"), (1, "random"))]
    cells = [
        f"`{name}`",
        len(deck.board.shape),
        f"{len(cards(deck.pieces))} + {len(cards(deck.starters))}",
        f"{solo.rounds.mean:.1f}",
        *(f"{figures.score.mean:.1f}" for figures in (solo, *others)),
        f"{solo.starter_gap():.2f}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    for name in bundled_decks():
        print(row(name), flush=True)
