"""The search for the pieces to add and take out, so that the main figures meet a goal.

It goes step by step. Every way to go on is tried a few cards far, since the effect of one card is
lost in chance, and the effect of fewer cards is read off in proportion. The best few are then
played again. Each card changed has a cost, so the search ends on the smallest edit that works.
"""

from sc_print.deck.model import Deck
from sc_print.simulate.advice.edits import Edit, apply_edits
from sc_print.simulate.advice.goal import Goal
from sc_print.simulate.advice.steps import Change, Steps, cards_changed
from sc_print.simulate.advice.trials import Means, Trials

_TURNS = 9
_FINALISTS = 3
_CARD_COST = 0.12
"""How much nearer the goal a card must bring the deck, to be worth changing."""
_FAR = 15
"""From this distance on, the search takes longer strides."""


class Balance:
    """One search for an edit of at most `most` cards."""

    def __init__(self, deck: Deck, steps: Steps, goal: Goal, trials: Trials, most: int) -> None:
        self._deck, self._steps, self._goal = deck, steps, goal
        self._trials, self._most = trials, most

    def search(self, means: Means, games: int) -> Edit:
        """Search for the best edit within so many games, starting from the deck's own `means`."""
        change: Change = {}
        failures = 0
        for _ in range(_TURNS):
            finalists = self._promising(change, means, games // _TURNS // 2)
            if not finalists:
                break
            changes = [change, *finalists]
            measured = zip(changes, self._play(changes, games // _TURNS // 2), strict=True)
            best, means = min(measured, key=lambda tried: self._cost(*tried))
            failures += best == change
            change = best
            # A turn without gain may be bad luck, so an unmet goal gets one more.
            if failures > (1 if self._goal.distance(means) else 0):
                break
        return self._steps.edit(change)

    def _promising(self, change: Change, means: Means, games: int) -> list[Change]:
        """Return the few changes near `change` that look best."""
        length = 6 if self._goal.distance(means) > _FAR else 4
        paths = self._steps.paths(change, length, self._most)
        if not paths:
            return []
        guesses = []
        for path, end in zip(paths, self._play([path[-1] for path in paths], games), strict=True):
            along = [
                (self._cost(step, _between(means, end, number / len(path))), step)
                for number, step in enumerate(path, 1)
            ]
            guesses.append(min(along, key=lambda guess: guess[0]))
        guesses.sort(key=lambda guess: guess[0])
        different = {frozenset(step.items()): step for _, step in guesses}
        return list(different.values())[:_FINALISTS]

    def _play(self, changes: list[Change], games: int) -> list[Means]:
        decks = [apply_edits(self._deck, [self._steps.edit(change)]) for change in changes]
        return self._trials.compare(decks, games).means

    def _cost(self, change: Change, means: Means) -> float:
        return self._goal.distance(means) + _CARD_COST * cards_changed(change)


def _between(start: Means, end: Means, share: float) -> Means:
    return {name: mean + share * (end[name] - mean) for name, mean in start.items()}
