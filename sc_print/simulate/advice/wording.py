"""Edits and their measured effects, as sentences."""

from collections import Counter
from collections.abc import Sequence

from sc_print.locale import Phrase
from sc_print.simulate.advice.edits import Cards, Edit
from sc_print.simulate.advice.findings import Finding, shown

_NAMED_SIZES = {1: "advice.cards.singles", 2: "advice.cards.dominoes"}


def effect(about: str, before: float, after: float) -> Phrase:
    """How the figure that a finding is about changes."""
    name = ("empty-falls" if after < before else "empty-rises") if about == "empty" else about
    return Phrase(f"advice.effect.{name}", before=shown(about, before), after=shown(about, after))


def instruction(finding: Finding, edit: Edit, result: Phrase, *, first: bool) -> Phrase:
    """What to add and take out, and the `effect` that it had. Pictures give the exact shapes.

    An edit that is not the `first` says that its figures follow on those before it.
    """
    if finding.pieces:
        key = "advice.swap-named" if first else "advice.swap-named-next"
        return Phrase(key, n=len(edit.remove), effect=result)
    lists = {"add": edit.add, "remove": edit.remove}
    named = {verb: _listed(cards) for verb, cards in lists.items() if cards}
    verb = "swap" if len(named) == len(lists) else next(iter(named))
    return Phrase(f"advice.{verb}", effect=result, **named)


def _listed(cards: Sequence[Cards]) -> Phrase:
    sizes = Counter(len(some.shape) for some in cards for _ in range(some.count))
    listed, *rest = (
        Phrase(_NAMED_SIZES.get(size, "advice.cards.pieces"), n=count, size=size)
        for size, count in sorted(sizes.items())
    )
    for number, item in enumerate(rest, 1):
        key = "advice.list.last" if number == len(rest) else "advice.list.next"
        listed = Phrase(key, list=listed, item=item)
    return listed
