"""Searching for the shapes with which the tidy player, solo, leaves a given number of squares.

Games that each have a random deck of their own show which shapes make a deck harder. Swapping
them in one at a time gives a row of ever harder (or easier) decks, which is searched by halves.
Starters come last: they are played against each other, and a closely matched set is kept.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from random import Random

import numpy as np

from sc_print.deck.model import Piece
from sc_print.messages import OptionError, error
from sc_print.progress import Progress
from sc_print.shapes import Polyomino
from sc_print.simulate.effort import MOST_BYTES, Effort
from sc_print.simulate.figures import Figures, figures_of
from sc_print.simulate.generate.draft import Draft, Slot
from sc_print.simulate.lockstep import Deal, Lockstep, Results
from sc_print.simulate.placements import Array
from sc_print.simulate.table import Dealer, Table, Watch, part_of, shuffled

_SECONDS = 22
# Games for each step, if there is time for all of them.
_MEASURE = 8_000
_RANKING = (30_000, 25_000, 20_000)
_STARTERS = ((50_000, 4.5), (150_000, 2.6), (270_000, 1))
"""Games, and how many starters are then kept for each one needed."""
_CHECK = 50_000
_NUDGES = 12
_PLANNED = 8 * _MEASURE + sum(_RANKING) + sum(games for games, _ in _STARTERS) + _CHECK
_CLOSE = 0.1


class Search:
    """One search. Every trial is played on new seeds."""

    def __init__(self, draft: Draft, target: float, seed: int, progress: Progress) -> None:
        self.draft, self.target, self.seed, self.progress = draft, target, seed, progress
        self._trials = count()
        self._done = 0
        self._effects: dict[int, dict[Polyomino, float]] = {}
        everything = replace(draft.blank, pieces=_all(draft.pieces), starters=_all(draft.starters))
        effort = Effort(draft.deck)
        # Trials are many and small, so what it takes to set one up counts too.
        scales = (1, 0.7, 0.5, 0.3, 0.2, 0.1, 0.05)
        fit = [s for s in scales if 20 * effort.seconds(int(s * _PLANNED / 20)) <= _SECONDS]
        if not fit or Effort(everything).bytes > MOST_BYTES:
            raise OptionError(error("search-too-slow"))
        self._scale = fit[0]
        self._table = Table(everything)
        self._table.effort = effort  # a game is dealt one deck's cards, not all of these
        self._pieces = {piece.shape: n for n, piece in enumerate(self._table.pieces)}
        first = len(self._pieces)
        self._starters = {piece.shape: n for n, piece in enumerate(self._table.starters, first)}

    def run(self) -> tuple[Draft, Figures]:
        """The best draft found, and its figures in games that had no part in choosing it."""
        gap = self._steer(list(self._starters))
        # The choice of starters can make up only a small gap.
        if self.draft.starters and abs(gap) < 1 + 0.1 * self.target:
            self._match_starters()
            gap = self._steer(_shapes(self.draft.starters))
        if abs(gap) < 1:
            self._nudge(gap)
        deck = self.draft.deck
        table = Table(deck)
        figures = figures_of(deck, table, self._play(_CHECK, table=table))
        self.progress(_PLANNED, _PLANNED)
        return self.draft, figures

    def _play(
        self,
        games: int,
        dealer: Dealer | None = None,
        watch: Watch | None = None,
        table: Table | None = None,
    ) -> Results:
        start = self._done
        self._done = min(start + games, _PLANNED - _CHECK)
        return (table or self._table).play(
            int(games * self._scale),
            seed=(self.seed, next(self._trials), 1),
            progress=part_of(
                self.progress, start, games if table else self._done - start, _PLANNED
            ),
            watch=watch,
            dealer=dealer,
        )

    def _dealer(self, slots: Sequence[Slot], starters: Sequence[Polyomino], vary: bool) -> Dealer:
        """Deals the slots' cards; with `vary`, each game has its own choice from their pools."""
        pools = [np.array([self._pieces[s] for s in slot.pool], np.int16) for slot in slots]
        pile = np.array([self._pieces[s] for slot in slots for s in slot.cards], np.int16)
        ends = np.cumsum([len(slot.cards) for slot in slots])
        numbers = [self._starters[shape] for shape in starters] or [-1]

        def deal(games: int, random: np.random.Generator) -> Deal:
            piles = np.tile(pile, (games, 1))
            for slot, pool, end in zip(slots, pools, ends, strict=True):
                if vary and (chosen := len(slot.chosen)):
                    piles[:, end - chosen : end] = shuffled(pool, games, random)[:, :chosen]
            return Deal(random.permuted(piles, axis=1), random.choice(numbers, (games, 1)))

        return deal

    def _gap(self, draft: Draft, starters: Sequence[Polyomino]) -> float:
        results = self._play(_MEASURE, self._dealer(draft.pieces, starters, vary=False))
        return float(results.empty.mean()) - self.target

    def _steer(self, starters: Sequence[Polyomino]) -> float:
        """Swap pieces until the mean is nearest the target, and return how far above it is."""
        gaps = {0: self._gap(self.draft, starters)}
        if abs(gaps[0]) < _CLOSE:
            return gaps[0]
        way = 1 if gaps[0] < 0 else -1
        row = self._row(way, starters)
        low, high = 0, len(row)
        while high - low > 1:
            middle = (low + high) // 2
            gaps[middle] = self._gap(row[middle], starters)
            low, high = (middle, high) if gaps[middle] * way < 0 else (low, middle)
        best = min(gaps, key=lambda place: abs(gaps[place]))
        self.draft = row[best]
        return gaps[best]

    def _row(self, way: int, starters: Sequence[Polyomino]) -> list[Draft]:
        """The draft, and then drafts that are each one swap harder (`way` 1) or easier (-1)."""
        if way not in self._effects:
            self._effects[way] = self._rank(way, starters)
        effect = self._effects[way].__getitem__
        swaps = []
        for number, slot in enumerate(self.draft.pieces):
            others = sorted(
                set(slot.pool).difference(slot.chosen), key=lambda s: (-effect(s), s.cells)
            )
            pairs = zip(sorted(slot.chosen, key=effect), others, strict=False)
            swaps += [(number, old, new) for old, new in pairs if effect(new) > effect(old)]
        row = [self.draft]
        for swap in sorted(swaps, key=lambda swap: effect(swap[2]) - effect(swap[1])):
            row.append(row[-1].swapped(*swap))
        return row

    def _rank(self, way: int, starters: Sequence[Polyomino]) -> dict[Polyomino, float]:
        """How far each shape moves the mean that way. Each stage keeps to the better half."""
        sums, counts = np.zeros(len(self._pieces)), np.ones(len(self._pieces))
        seen = int(2 * self._table.effort.rounds)

        def watch(batch: Lockstep, progress: Progress) -> None:
            cards = batch.deal.piles[:, :seen]
            # Measured against this stage's decks, which differ from the first stage's.
            known = (sums / counts)[cards]
            moved = way * (batch.empty - batch.empty.mean()) + _by_size(known, sizes[cards])
            np.add.at(sums, cards, moved)
            np.add.at(counts, cards, 1)

        sizes = self._table.placements.sizes
        slots = list(self.draft.pieces)
        effects = dict.fromkeys(self._pieces, 0.0)
        for games in _RANKING if any(slot.chosen for slot in slots) else ():
            self._play(games, self._dealer(slots, starters, vary=True), watch)
            effects = dict(zip(self._pieces, (sums / counts).tolist(), strict=True))
            slots = [_better_half(slot, effects) for slot in slots]
        return effects

    def _match_starters(self) -> None:
        sums, counts = np.zeros((2, len(self._table.placements.shapes)))
        slots = self.draft.starters
        for games, spare in _STARTERS if any(slot.chosen for slot in slots) else ():
            pool = [shape for slot in slots for shape in slot.pool]
            results = self._play(games, self._dealer(self.draft.pieces, pool, vary=False))
            np.add.at(sums, results.starters, results.empty)
            np.add.at(counts, results.starters, 1)
            found = np.where(counts > 0, sums / np.maximum(counts, 1), results.empty.mean())
            means = {shape: float(found[self._starters[shape]]) for shape in pool}
            slots = _matched(slots, means, spare, self.target)
        chosen = [
            replace(old, chosen=new.pool[: len(old.chosen)])
            for old, new in zip(self.draft.starters, slots, strict=True)
        ]
        self.draft = replace(self.draft, starters=tuple(chosen))

    def _nudge(self, gap: float) -> None:
        """Try single swaps at random, for small decks in which each swap moves the mean far."""
        random = Random(self.seed)
        open_slots = [number for number, slot in enumerate(self.draft.pieces) if slot.chosen]
        for _ in range(_NUDGES):
            if abs(gap) < 1.5 * _CLOSE or not open_slots:
                return
            slot = self.draft.pieces[number := random.choice(open_slots)]
            new = random.choice([shape for shape in slot.pool if shape not in slot.chosen])
            draft = self.draft.swapped(number, random.choice(slot.chosen), new)
            if abs(tried := self._gap(draft, _shapes(draft.starters))) < abs(gap):
                self.draft, gap = draft, tried


def _all(slots: Sequence[Slot]) -> tuple[Piece, ...]:
    return tuple(Piece(shape) for slot in slots for shape in slot.pool)


def _shapes(slots: Sequence[Slot]) -> list[Polyomino]:
    return [shape for slot in slots for shape in slot.cards]


def _by_size(values: Array, sizes: Array) -> Array:
    """Each value replaced by the mean of those of its size."""
    totals, counts = np.bincount(sizes.ravel(), values.ravel()), np.bincount(sizes.ravel())
    means: Array = (totals / np.maximum(counts, 1))[sizes]
    return means


def _better_half(slot: Slot, effects: dict[Polyomino, float]) -> Slot:
    if slot.copies:
        return slot
    ranked = sorted(slot.pool, key=effects.__getitem__, reverse=True)
    return replace(slot, pool=tuple(ranked[: max(len(ranked) // 2, 2 * len(slot.chosen))]))


def _matched(
    slots: Sequence[Slot], means: dict[Polyomino, float], spare: float, target: float
) -> tuple[Slot, ...]:
    """The slots with their pools cut down to starters that are close together and to the target."""

    def around(centre: float) -> tuple[Slot, ...]:
        def nearest(slot: Slot) -> tuple[Polyomino, ...]:
            ranked = sorted(slot.pool, key=lambda shape: abs(means[shape] - centre))
            return tuple(ranked[: round(spare * len(slot.cards))])

        return tuple(replace(slot, pool=nearest(slot)) for slot in slots)

    def cost(kept: tuple[Slot, ...]) -> float:
        found = [means[shape] for slot in kept for shape in slot.pool]
        return max(found) - min(found) + abs(sum(found) / len(found) - target) / 2

    return min(map(around, np.linspace(min(means.values()), max(means.values()), 100)), key=cost)
