"""Choosing starters that score alike."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sc_print.shapes import Polyomino
from sc_print.simulate.generate.design import SizeGroup


def matched(
    groups: Sequence[SizeGroup], means: dict[Polyomino, float], spare: float, target: float
) -> tuple[SizeGroup, ...]:
    """The groups, keeping only starters that score near each other and near the target."""

    def around(centre: float) -> tuple[SizeGroup, ...]:
        def nearest(group: SizeGroup) -> tuple[Polyomino, ...]:
            ranked = sorted(group.pool, key=lambda shape: abs(means[shape] - centre))
            return tuple(ranked[: round(spare * len(group.cards))])

        return tuple(replace(group, pool=nearest(group)) for group in groups)

    def cost(kept: tuple[SizeGroup, ...]) -> float:
        found = [means[shape] for group in kept for shape in group.pool]
        return max(found) - min(found) + abs(sum(found) / len(found) - target) / 2

    return min(map(around, np.linspace(min(means.values()), max(means.values()), 100)), key=cost)
