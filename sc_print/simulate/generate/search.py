"""Searching for the shapes with which the tidy player, solo, leaves a given number of squares.

Games that each have a random deck of their own show which shapes make a deck harder. Swapping
them in one at a time gives a ladder of ever harder (or easier) decks, which is bisected.
Starters come last: they are played against each other, and a closely matched set is kept.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from math import ceil
from random import Random

import numpy as np

from sc_print.deck.model import Piece
from sc_print.messages import OptionError, error
from sc_print.progress import Progress
from sc_print.shapes import Polyomino
from sc_print.simulate.effort import MOST_BYTES, Effort
from sc_print.simulate.figures import Figures, figures_of
from sc_print.simulate.generate.design import Design, SizeGroup
from sc_print.simulate.lockstep import NO_CARD, Deal, Lockstep
from sc_print.simulate.placements import Array
from sc_print.simulate.results import Results
from sc_print.simulate.simulator import Dealer, Simulator, Watch, shuffled, steps_from

_SECONDS = 13
# Games for each step, if there is time for all of them.
_MEASURE = 6_000
_RANKING = (30_000, 25_000, 20_000)
_STARTERS = ((30_000, 5), (35_000, 3.4), (45_000, 2.3), (50_000, 1.6), (50_000, 1))
"""Games, and how many starters are then kept for each one needed."""
_CHECK = 40_000
_NUDGES = 12
_PLANNED = 8 * _MEASURE + sum(_RANKING) + sum(games for games, _ in _STARTERS) + _CHECK
_CLOSE = 0.1
_NEAR = 0.6
"""So near the target a few swaps will do, and a rough ranking of the shapes is enough."""


class Search:
    """One search. Every trial is played on new seeds."""

    def __init__(self, design: Design, target: float, seed: int, progress: Progress) -> None:
        self.design, self.target, self.seed, self.progress = design, target, seed, progress
        self._trials = count()
        self._done = 0
        self._effects: dict[int, dict[Polyomino, float]] = {}
        everything = replace(
            design.blank, pieces=_all(design.pieces), starters=_all(design.starters)
        )
        effort = Effort(design.deck)
        # Trials are many and small, so what it takes to set one up counts too.
        scales = (1, 0.7, 0.5, 0.3, 0.2, 0.1, 0.05)
        fit = [s for s in scales if 20 * effort.seconds(int(s * _PLANNED / 20)) <= _SECONDS]
        if not fit or Effort(everything).bytes > MOST_BYTES:
            raise OptionError(error("search-too-slow"))
        self._scale = fit[0]
        self._simulator = Simulator(everything)
        self._simulator.effort = effort  # a game is dealt one deck's cards, not all of these
        self._pieces, self._starters = (
            {shape: number for (shape, _), number in numbers.items()}
            for numbers in (self._simulator.piece_numbers, self._simulator.starter_numbers)
        )

    def run(self) -> tuple[Design, Figures]:
        """Return the best design, and its figures in games that had no part in choosing it."""
        gap = self._steer(list(self._starters))
        # The choice of starters can make up only a small gap.
        if self.design.starters and abs(gap) < 1 + 0.1 * self.target:
            self._match_starters()
            gap = self._steer(_shapes(self.design.starters))
        if abs(gap) < 1:
            self._nudge(gap)
        deck = self.design.deck
        simulator = Simulator(deck)
        figures = figures_of(deck, simulator, self._play(_CHECK, simulator=simulator))
        self.progress(_PLANNED, _PLANNED)
        return self.design, figures

    def _play(
        self,
        games: int,
        dealer: Dealer | None = None,
        watch: Watch | None = None,
        simulator: Simulator | None = None,
    ) -> Results:
        start = self._done
        self._done = min(start + games, _PLANNED - _CHECK)
        return (simulator or self._simulator).play(
            int(games * self._scale),
            seed=(self.seed, next(self._trials), 1),
            progress=steps_from(
                self.progress, start, games if simulator else self._done - start, _PLANNED
            ),
            watch=watch,
            dealer=dealer,
        )

    def _dealer(
        self, groups: Sequence[SizeGroup], starters: Sequence[Polyomino], vary: bool
    ) -> Dealer:
        """Make a dealer of the groups' cards. With `vary`, each game draws anew from the pools."""
        pools = [np.array([self._pieces[s] for s in group.pool], np.int16) for group in groups]
        pile = np.array([self._pieces[s] for group in groups for s in group.cards], np.int16)
        ends = np.cumsum([len(group.cards) for group in groups])
        numbers = [self._starters[shape] for shape in starters] or [NO_CARD]

        def deal(games: int, random: np.random.Generator) -> Deal:
            piles = np.tile(pile, (games, 1))
            for group, pool, end in zip(groups, pools, ends, strict=True):
                if vary and (chosen := len(group.chosen)):
                    piles[:, end - chosen : end] = shuffled(pool, games, random)[:, :chosen]
            return Deal(
                random.permuted(piles, axis=1),
                random.choice(np.array(numbers, np.int16), (games, 1)),
            )

        return deal

    def _same_piles(self, starters: Sequence[Polyomino]) -> Dealer:
        """Make a dealer that gives each pile to every starter, so that all have the same luck."""
        deal_piles = self._dealer(self.design.pieces, (), vary=False)
        numbers = np.array([self._starters[shape] for shape in starters], np.int16)

        def deal(games: int, random: np.random.Generator) -> Deal:
            piles = deal_piles(ceil(games / len(numbers)), random).piles
            dealt = np.resize(random.permutation(numbers), (games, 1))
            return Deal(piles.repeat(len(numbers), axis=0)[:games], dealt)

        return deal

    def _gap(self, design: Design, starters: Sequence[Polyomino]) -> float:
        results = self._play(_MEASURE, self._dealer(design.pieces, starters, vary=False))
        return float(results.empty.mean()) - self.target

    def _steer(self, starters: Sequence[Polyomino]) -> float:
        """Swap pieces until the mean is nearest the target, and return how far above it is."""
        gaps = {0: self._gap(self.design, starters)}
        if abs(gaps[0]) < _CLOSE:
            return gaps[0]
        direction = 1 if gaps[0] < 0 else -1
        if direction not in self._effects:
            share = 0.4 if abs(gaps[0]) < _NEAR else 1
            self._effects[direction] = self._rank(direction, starters, share)
        ladder = self._ladder(direction)
        low, high = 0, len(ladder)
        while high - low > 1:
            middle = (low + high) // 2
            gaps[middle] = self._gap(ladder[middle], starters)
            low, high = (middle, high) if gaps[middle] * direction < 0 else (low, middle)
        best = min(gaps, key=lambda place: abs(gaps[place]))
        self.design = ladder[best]
        return gaps[best]

    def _ladder(self, direction: int) -> list[Design]:
        """List the design, then designs each one swap harder (direction 1) or easier (-1)."""
        effect = self._effects[direction].__getitem__
        swaps = []
        for number, group in enumerate(self.design.pieces):
            others = sorted(
                set(group.pool).difference(group.chosen), key=lambda s: (-effect(s), s.cells)
            )
            pairs = zip(sorted(group.chosen, key=effect), others, strict=False)
            swaps += [(number, old, new) for old, new in pairs if effect(new) > effect(old)]
        ladder = [self.design]
        for swap in sorted(swaps, key=lambda swap: effect(swap[2]) - effect(swap[1])):
            ladder.append(ladder[-1].swapped(*swap))
        return ladder

    def _rank(
        self, direction: int, starters: Sequence[Polyomino], share: float
    ) -> dict[Polyomino, float]:
        """Measure how far each shape moves the mean that way, in a `share` of the usual games.

        Each stage keeps to the better half of the shapes.
        """
        sums, counts = np.zeros(len(self._pieces)), np.ones(len(self._pieces))
        seen = int(2 * self._simulator.effort.rounds)

        def watch(batch: Lockstep, progress: Progress) -> None:
            cards = batch.deal.piles[:, :seen]
            # Measured against this stage's decks, which differ from the first stage's.
            known = (sums / counts)[cards]
            moved = direction * (batch.empty - batch.empty.mean()) + _by_size(known, sizes[cards])
            sums[:] += np.bincount(cards.ravel(), moved.ravel(), len(sums))
            counts[:] += np.bincount(cards.ravel(), minlength=len(counts))

        sizes = self._simulator.placements.sizes
        groups = list(self.design.pieces)
        effects = dict.fromkeys(self._pieces, 0.0)
        for games in _RANKING if any(group.chosen for group in groups) else ():
            self._play(int(share * games), self._dealer(groups, starters, vary=True), watch)
            effects = dict(zip(self._pieces, (sums / counts).tolist(), strict=True))
            groups = [_better_half(group, effects) for group in groups]
        return effects

    def _match_starters(self) -> None:
        sums, counts = np.zeros((2, len(self._simulator.placements.shapes)))
        groups = self.design.starters
        for games, spare in _STARTERS if any(group.chosen for group in groups) else ():
            pool = [shape for group in groups for shape in group.pool]
            results = self._play(games, self._same_piles(pool))
            np.add.at(sums, results.starters, results.empty)
            np.add.at(counts, results.starters, 1)
            found = np.where(counts > 0, sums / np.maximum(counts, 1), results.empty.mean())
            means = {shape: float(found[self._starters[shape]]) for shape in pool}
            groups = _matched(groups, means, spare, self.target)
        chosen = [
            replace(old, chosen=new.pool[: len(old.chosen)])
            for old, new in zip(self.design.starters, groups, strict=True)
        ]
        self.design = replace(self.design, starters=tuple(chosen))

    def _nudge(self, gap: float) -> None:
        """Try single swaps at random, for small decks in which each swap moves the mean far."""
        random = Random(self.seed)
        open_groups = [number for number, group in enumerate(self.design.pieces) if group.chosen]
        for _ in range(_NUDGES):
            if abs(gap) < 1.5 * _CLOSE or not open_groups:
                return
            group = self.design.pieces[number := random.choice(open_groups)]
            new = random.choice([shape for shape in group.pool if shape not in group.chosen])
            design = self.design.swapped(number, random.choice(group.chosen), new)
            if abs(tried := self._gap(design, _shapes(design.starters))) < abs(gap):
                self.design, gap = design, tried


def _all(groups: Sequence[SizeGroup]) -> tuple[Piece, ...]:
    return tuple(Piece(shape) for group in groups for shape in group.pool)


def _shapes(groups: Sequence[SizeGroup]) -> list[Polyomino]:
    return [shape for group in groups for shape in group.cards]


def _by_size(values: Array, sizes: Array) -> Array:
    """Replace each value by the mean of those of its size."""
    totals, counts = np.bincount(sizes.ravel(), values.ravel()), np.bincount(sizes.ravel())
    means: Array = (totals / np.maximum(counts, 1))[sizes]
    return means


def _better_half(group: SizeGroup, effects: dict[Polyomino, float]) -> SizeGroup:
    if group.copies:
        return group
    ranked = sorted(group.pool, key=effects.__getitem__, reverse=True)
    return replace(group, pool=tuple(ranked[: max(len(ranked) // 2, 2 * len(group.chosen))]))


def _matched(
    groups: Sequence[SizeGroup], means: dict[Polyomino, float], spare: float, target: float
) -> tuple[SizeGroup, ...]:
    """Narrow the groups' pools to starters that score near each other and near the target."""

    def around(centre: float) -> tuple[SizeGroup, ...]:
        def nearest(group: SizeGroup) -> tuple[Polyomino, ...]:
            ranked = sorted(group.pool, key=lambda shape: abs(means[shape] - centre))
            return tuple(ranked[: round(spare * len(group.cards))])

        return tuple(replace(group, pool=nearest(group)) for group in groups)

    def cost(kept: tuple[SizeGroup, ...]) -> float:
        found = [means[shape] for group in kept for shape in group.pool]
        return max(found) - min(found) + abs(sum(found) / len(found) - target) / 2

    return min(map(around, np.linspace(min(means.values()), max(means.values()), 100)), key=cost)
