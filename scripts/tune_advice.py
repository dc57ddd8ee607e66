"""Check the advice on damaged decks, solo and with four players.

    python -m scripts.tune_advice [SEEDS]

Each improved deck is played on a seed that the search never saw. It must close two thirds of the
gap with at most 20 cards, and score as forecast. The status is 1 if any does not.
"""

import sys
import time
from itertools import product

from tests.simulate.advice.damaged import DAMAGES, judged, unfair_starter

MOST_ERRORS = 3.5
"""By chance alone, one forecast in 2,000 is this many standard errors off."""


def main(seeds: int) -> int:
    failures = 0
    for seed, damage, players in product(range(1, seeds + 1), DAMAGES, (1, 4)):
        start = time.process_time()
        verdict = judged(damage, seed, players, 60_000 if damage is unfair_starter else 20_000)
        good = verdict.closed >= 2 / 3 and verdict.cards <= 20 and verdict.errors < MOST_ERRORS
        failures += not good
        print(
            f"{damage.__name__:18} seed {seed}, {players} playing: gap {verdict.gap:5.2f},"
            f" {verdict.closed:4.0%} closed with {verdict.cards:2} cards,"
            f" forecast {verdict.errors:.1f} errors off, {time.process_time() - start:.1f} s",
            "" if good else "FAILED",
            flush=True,
        )
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 3))
