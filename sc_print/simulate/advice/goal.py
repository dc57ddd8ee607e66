"""How far a deck's main figures are from where the advice wants them."""

from collections.abc import Collection
from math import hypot, isnan, nan

from sc_print.simulate.advice.findings import HARMLESS, LEAST_DIFFERENCE, code_of
from sc_print.simulate.advice.trials import Means
from sc_print.simulate.figures import Figures

_EMPTY_WEIGHT = 3
"""The score counts for more than any other figure."""


def means_of(figures: Figures) -> Means:
    """Return the means of the main figures."""
    return {name: figure.mean for name, figure in figures.main.items()}


class Goal:
    """Bring the `named` figures near those of the other deck, and let no other one go wrong.

    A scored game has no such target, and always meets the goal.
    """

    def __init__(self, own: Figures, against: Figures, named: Collection[str]) -> None:
        self._target = dict.fromkeys(LEAST_DIFFERENCE, nan) if own.scored else means_of(against)
        self._allowed = {}
        for name, least in LEAST_DIFFERENCE.items():
            gap = self.gap(name, own.main[name].mean)
            if name in named:
                self._allowed[name] = min(max(0.15 * gap, 0.2 * least), 0.6 * least)
            else:
                self._allowed[name] = max(gap, 0.7 * least)

    def gap(self, name: str, mean: float) -> float:
        """Return how far a figure is from its target, or 0 if that direction does no harm."""
        gap = mean - self._target[name]
        return 0 if isnan(gap) or code_of(name, gap) in HARMLESS else abs(gap)

    def distance(self, means: Means) -> float:
        """Return 0 if the goal is met. A figure that misses it by its `LEAST_DIFFERENCE` adds 1."""
        excess = {
            name: max(0, self.gap(name, means[name]) - self._allowed[name]) / least
            for name, least in LEAST_DIFFERENCE.items()
        }
        # The score stands apart, so that a large gap which no cards can close does not drown it.
        return _EMPTY_WEIGHT * excess.pop("empty") + hypot(*excess.values())
