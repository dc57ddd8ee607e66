"""Trying edits for a playtest's findings, and keeping those that work in fresh games.

The pieces are balanced first, or in a scored game the points. Starters are then matched, and last
the pieces that nobody picks are swapped. Each edit is measured together with those before it.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import isnan, nan

from sc_print.deck.model import Deck, Piece
from sc_print.locale import Phrase
from sc_print.progress import Progress, silent
from sc_print.shapes import Polyomino
from sc_print.simulate.advice import rescoring, swaps, wording
from sc_print.simulate.advice.balance import Balance
from sc_print.simulate.advice.budget import games_allowed
from sc_print.simulate.advice.edits import Edit, apply_edits
from sc_print.simulate.advice.findings import (
    LEAST_DIFFERENCE,
    PICKED,
    SCORING_LIMITS,
    STARTER,
    Finding,
    fair_gap,
    scoring_faults,
    seldom_picked,
    share_of,
    starter_offsets,
)
from sc_print.simulate.advice.goal import Goal, means_of
from sc_print.simulate.advice.steps import Steps
from sc_print.simulate.advice.trials import Trials
from sc_print.simulate.figures import Figures
from sc_print.simulate.kinds import kind_of
from sc_print.simulate.outcome import Playtest, SearchGames

MOST_CARDS = 20
"""Added and taken out, in all edits together."""

_BALANCE_SHARE = 0.6
_CHECK_SHARE = 0.05
"""Of the budget, for each measurement in fresh games."""
_HELPS = 0.25
"""The share of a gap that an edit must close, to be said to help."""


def try_edits(test: Playtest, progress: Progress = silent) -> Playtest:
    """Add advice to each finding of a playtest. To stop the search, raise from `progress`."""
    if not test.wants_edits:
        return test
    if not (games := games_allowed(test)):
        return replace(test, search=SearchGames(played=0, budget=0))
    trials = Trials(test.figures.players, test.skill, test.seed, games, progress)
    found = _Advisor(test, trials).advise()
    progress(games, games)
    return replace(test, findings=found, search=SearchGames(trials.played, games))


class _Advisor:
    """Tries edits one after another. It holds the deck with those kept so far, and its figures."""

    def __init__(self, test: Playtest, trials: Trials) -> None:
        self._test, self._trials = test, trials
        self._deck, self._figures = test.deck, test.figures
        self._open = list(test.findings)
        self._mended: list[Finding] = []
        self._cards_left = MOST_CARDS
        self._check_games = int(_CHECK_SHARE * trials.budget)
        self._goal = Goal(test.figures, test.against, [f.about for f in test.findings])

    def advise(self) -> list[Finding]:
        """Return the findings that have an edit, in the order of the edits, then the others."""
        if self._deck.scored:
            self._rescore()
        else:
            self._balance()
        self._match_starters()
        self._swap_unpicked()
        others = [
            replace(finding, advice=self._advice_without_edit(finding)) for finding in self._open
        ]
        return [*self._mended, *others]

    def _about(self, *subjects: str) -> list[Finding]:
        return [finding for finding in self._open if finding.about in subjects]

    def _rescore(self) -> None:
        """Try the mildest change of points, patches or rounds for each finding of a scored game."""
        for finding in list(self._open):
            edit = None if self._is_mended(finding) else self._mildest(finding)
            if not edit or not (after := self._measured(edit)) or self._harms(after):
                continue
            # It must go half of the way to the goal.
            if self._shortfall(finding, after) < self._shortfall(finding, self._figures) / 2:
                self._keep(finding, edit, after, self._value(finding, after))

    def _mildest(self, finding: Finding) -> Edit | None:
        """Find the first edit that meets a finding's goal, or else the one that comes nearest."""
        shortfalls = {}
        for edit in rescoring.edits_for(self._deck, finding, self._figures):
            if self._trials.left < 2 * self._check_games:
                break
            after = self._trials.measure(apply_edits(self._deck, [edit]), self._check_games // 2)
            if not self._harms(after) and not isnan(short := self._shortfall(finding, after)):
                shortfalls[edit] = short
                if short <= 0:
                    break
        return min(shortfalls, key=shortfalls.__getitem__, default=None)

    def _shortfall(self, finding: Finding, figures: Figures) -> float:
        """Return how far a scored game's figure is from its goal: 0 or less once that is met."""
        value = self._value(finding, figures)
        if limit := SCORING_LIMITS.get(finding.about):
            return limit.past(value, limit.goal)
        return 1.5 * seldom_picked(self._deck) - value if finding.about == PICKED else value

    def _harms(self, after: Figures) -> bool:
        """Tell whether an edit that gives these figures has made something else wrong."""
        if not after.scored:
            return not self._distance(after) < self._distance(self._figures) + 1
        old, new = (
            {(f.code, f.way and f.way.key) for f in scoring_faults(self._deck, figures)}
            for figures in (self._figures, after)
        )
        # Where points had a single source, or none, that was no less a fault.
        if sum(source.reached.mean > 0 for source in self._figures.sources) < 2:
            new = {(code, way) for code, way in new if code != "way-decides"}
        return not new <= old

    def _balance(self) -> None:
        """Add and take out pieces, to bring the main figures near those of the other deck."""
        if not (named := self._about(*LEAST_DIFFERENCE)):
            return
        picked = {piece.shape: share.mean for piece, share in self._figures.least_picked()}
        steps = Steps(self._deck, self._test.against_deck, picked)
        # An unfair starter is left out, or the pieces would be bent to make up for it.
        fair = self._fair_starters()
        deck = replace(self._deck, starters=tuple(s for s in self._deck.starters if s in fair))
        start = self._figures
        if deck != self._deck:
            start = self._trials.measure(deck, self._check_games // 2)
        most = MOST_CARDS - (2 if self._about(STARTER) else 0)
        search = Balance(deck, steps, self._goal, self._trials, most)
        edit = search.search(means_of(start), int(_BALANCE_SHARE * self._trials.budget))
        if after := self._measured(edit):
            named.sort(key=lambda finding: finding.about != "empty")
            helped = [finding for finding in named if self._helped(finding, after)]
            if helped and self._distance(after) < self._distance(self._figures):
                self._keep(helped[0], edit, after, self._value(helped[0], after))

    def _fair_starters(self) -> tuple[Piece, ...]:
        """Return the starters that no finding names, or else the one nearest the goal's score."""
        named = self._kinds([piece for f in self._about(STARTER) for piece in f.pieces])
        starters = self._deck.whole.starters
        fair = [s for s in starters if kind_of(s.shape, self._deck.rules) not in named]
        if fair or not named:
            return tuple(fair)
        dealt = self._figures.ranked_starters()
        return (min(dealt, key=lambda s: self._goal.gap("empty", s.score.mean)).piece,)

    def _match_starters(self) -> None:
        """Swap each unfair starter for a shape that scores like the fair ones."""
        if self._mended and self._about(STARTER):
            # The new pieces may have made a starter fair, and it takes more games to tell.
            games = min(3 * self._check_games, self._trials.left // 3)
            self._figures = self._trials.measure(self._deck, games)
        fair = self._fair_starters()
        unfair = [
            finding
            for finding in self._about(STARTER)
            if not set(self._own(finding)) <= set(fair) and not self._is_mended(finding)
        ]
        # Games are kept back to measure each edit, and for the pieces that nobody picks.
        checks = min(len(unfair), 3) + (2 if self._about(PICKED) else 0)
        # A scored game allows its starters a wider gap, which takes fewer games to see.
        most = self._trials.budget // (6 if self._deck.scored else 2)
        games = min(self._trials.left - checks * self._check_games, most)
        if not unfair or games < self._check_games:
            return
        shapes = swaps.fair_starters(self._deck, fair, self._trials, games)
        for finding in unfair:
            old = [piece for piece in self._own(finding) if piece not in fair]
            if len(shapes) < len(old) or self._is_mended(finding):
                continue
            if self._try_swap(finding, old, shapes[: len(old)]):
                del shapes[: len(old)]

    def _swap_unpicked(self) -> None:
        for finding in self._about(PICKED):
            old = self._own(finding)
            games = self._check_games // 2
            cards = 2 * sum(piece.count for piece in old)
            affordable = cards <= self._cards_left and 3 * games <= self._trials.left
            if old and affordable and not self._is_mended(finding):
                shapes = swaps.wanted_pieces(self._deck, old, self._goal, self._trials, games)
                if len(shapes) >= len(old):
                    self._try_swap(finding, old, shapes[: len(old)])

    def _try_swap(self, finding: Finding, old: list[Piece], new: list[Polyomino]) -> bool:
        """Keep the swap if fresh games show that it helps."""
        edit = swaps.swap(self._deck, old, new, starter=finding.about == STARTER)
        if not (after := self._measured(edit)):
            return False
        value = _worst(finding.about, new, after, self._deck)
        if finding.about == STARTER:
            helps = value < (1 - _HELPS) * self._value(finding, self._figures)
        else:
            helps = value > seldom_picked(self._deck) and not self._harms(after)
        if helps:
            self._keep(finding, edit, after, value)
        return helps

    def _measured(self, edit: Edit) -> Figures | None:
        """Play fresh games with one more edit. Return None if cards or games have run out."""
        games = min(self._check_games, self._trials.left)
        if edit == Edit() or edit.size > self._cards_left or games < self._check_games // 2:
            return None
        return self._trials.measure(apply_edits(self._deck, [edit]), games)

    def _keep(self, finding: Finding, edit: Edit, after: Figures, value: float) -> None:
        found, before = (self._value(finding, f) for f in (self._test.figures, self._figures))
        effect = wording.effect(finding.about, before, value)
        # The edits above may have moved the figure that the finding has just given.
        moved = finding.about == STARTER and round(found, 1) != round(before, 1)
        first = moved or not self._mended
        advice = wording.instruction(self._deck, finding, edit, effect, first=first)
        if moved:
            advice = Phrase("advice.gap-left", gap=before, advice=advice)
        self._open.remove(finding)
        self._mended.append(replace(finding, advice=advice, edit=edit, after=after))
        self._deck, self._figures = apply_edits(self._deck, [edit]), after
        self._cards_left -= edit.size

    def _advice_without_edit(self, finding: Finding) -> Phrase:
        """Return the advice on a finding that has no edit of its own."""
        if finding.pieces and not self._among(finding, self._deck.whole):
            return Phrase("advice.taken-out", n=len(finding.pieces))
        if self._mended and self._helped(finding, self._figures):
            values = (self._value(finding, f) for f in (self._test.figures, self._figures))
            return Phrase("advice.likewise", effect=wording.effect(finding.about, *values))
        if self._is_mended(finding):
            return Phrase("advice.settled", n=len(finding.pieces))
        if self._cards_left < 2 * max(1, sum(piece.count for piece in finding.pieces)):
            return Phrase("advice.no-room", n=MOST_CARDS)
        return Phrase("advice.no-help-expansion" if self._deck.base else "advice.no-help")

    def _helped(self, finding: Finding, figures: Figures) -> bool:
        before, after = self._value(finding, self._test.figures), self._value(finding, figures)
        if finding.about == PICKED:
            return after > seldom_picked(self._deck)
        if limit := SCORING_LIMITS.get(finding.about):
            return limit.past(after, limit.goal) < limit.past(before, limit.goal) / 2
        if finding.about != STARTER and not isnan(after):
            before, after = (self._goal.gap(finding.about, mean) for mean in (before, after))
        return after < (1 - _HELPS) * before

    def _is_mended(self, finding: Finding) -> bool:
        """Whether, with the edits so far, what a finding names does not stand out."""
        if limit := SCORING_LIMITS.get(finding.about):
            share = self._value(finding, self._figures)
            return limit.past(share, limit.named) < 0 and self._helped(finding, self._figures)
        if not (self._mended and finding.pieces):
            return False
        if finding.about == PICKED:
            return self._value(finding, self._figures) > seldom_picked(self._deck)
        kinds, allowed = self._kinds(finding.pieces), fair_gap(self._figures)
        return all(
            abs(offset.gap) < allowed + 2 * offset.standard_error
            for offset in starter_offsets(self._figures)
            if kind_of(offset.piece.shape, self._deck.rules) in kinds
        )

    def _value(self, finding: Finding, figures: Figures) -> float:
        """Return the figure that a finding is about."""
        if finding.pieces:
            return _worst(finding.about, [p.shape for p in finding.pieces], figures, self._deck)
        if finding.about in SCORING_LIMITS:
            return share_of(figures, finding.about, finding.way).mean
        return figures.main[finding.about].mean

    def _distance(self, figures: Figures) -> float:
        return self._goal.distance(means_of(figures))

    def _kinds(self, pieces: Sequence[Piece]) -> set[Polyomino]:
        return {kind_of(piece.shape, self._deck.rules) for piece in pieces}

    def _own(self, finding: Finding) -> list[Piece]:
        """Return a finding's cards that an edit can take out: not those of an expansion's base."""
        return self._among(finding, self._deck)

    def _among(self, finding: Finding, deck: Deck) -> list[Piece]:
        kinds = self._kinds(deck.starters if finding.about == STARTER else deck.pieces)
        return [p for p in finding.pieces if kind_of(p.shape, self._deck.rules) in kinds]


def _worst(about: str, shapes: Sequence[Polyomino], figures: Figures, deck: Deck) -> float:
    """Return these starters' largest gap to the median, or these pieces' least share picked."""
    kinds = {kind_of(shape, deck.rules) for shape in shapes}
    if about == STARTER:
        offsets = starter_offsets(figures)
        gaps = [abs(o.gap) for o in offsets if kind_of(o.piece.shape, deck.rules) in kinds]
        return max(gaps, default=nan)
    offered = figures.least_picked()
    shares = [p.picked.mean for p in offered if kind_of(p.piece.shape, deck.rules) in kinds]
    return min(shares, default=nan)
