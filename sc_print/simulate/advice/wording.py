"""Edits and their measured effects, as sentences."""

from collections import Counter
from collections.abc import Iterable, Sequence

from sc_print.deck.model import Deck
from sc_print.game.scoring import ways_to_score
from sc_print.locale import Phrase
from sc_print.simulate.advice.edits import Cards, Edit
from sc_print.simulate.advice.findings import Finding, card_name, shown, way_name

_NAMED_SIZES = {1: "advice.cards.singles", 2: "advice.cards.dominoes"}


def effect(about: str, before: float, after: float) -> Phrase:
    """Say how the figure that a finding is about changes."""
    name = ("empty-falls" if after < before else "empty-rises") if about == "empty" else about
    return Phrase(f"advice.effect.{name}", before=shown(about, before), after=shown(about, after))


def instruction(deck: Deck, finding: Finding, edit: Edit, result: Phrase, *, first: bool) -> Phrase:
    """Say what to change in the deck, and its `result`. Pictures give the exact shapes.

    An edit that is not the `first` says that its figures follow on those before it.
    """
    if edit.way:
        was = next((way.points for way in ways_to_score(deck) if way.key == edit.way.key), 0)
        key = "advice.patches" if edit.way.points == was else "advice.way-points"
        name = way_name(deck, edit.way)
        return Phrase(key, name=name, before=was, after=edit.way.points, effect=result)
    if edit.rounds:
        return Phrase("advice.rounds", before=deck.rules.rounds, after=edit.rounds, effect=result)
    if edit.points:
        key = "advice.its-points" if len(finding.pieces) == 1 else "advice.card-points"
        return Phrase(key, list=_new_points(deck, finding, edit), effect=result)
    if finding.about == "ties":
        return Phrase("advice.add-starters", effect=result)
    if finding.pieces:
        key = "advice.swap-named" if first else "advice.swap-named-next"
        return Phrase(key, n=len(edit.remove), effect=result)
    lists = {"add": edit.add, "remove": edit.remove}
    named = {verb: _listed(cards) for verb, cards in lists.items() if cards}
    verb = "swap" if len(named) == len(lists) else next(iter(named))
    return Phrase(f"advice.{verb}", effect=result, **named)


def _new_points(deck: Deck, finding: Finding, edit: Edit) -> Phrase:
    """List each change of points once, with its card if the finding names several."""
    if len(finding.pieces) > 1:
        names = {piece.shape: card_name(deck, piece) for piece in finding.pieces}
        return _joined(
            Phrase("advice.points.named", name=names[c.shape], before=c.before, after=c.after)
            for c in edit.points
        )
    changes = sorted({(cards.before, cards.after) for cards in edit.points})
    return _joined(Phrase("advice.points.any", before=old, after=new) for old, new in changes)


def _listed(cards: Sequence[Cards]) -> Phrase:
    sizes = Counter(len(some.shape) for some in cards for _ in range(some.count))
    return _joined(
        Phrase(_NAMED_SIZES.get(size, "advice.cards.pieces"), n=count, size=size)
        for size, count in sorted(sizes.items())
    )


def _joined(items: Iterable[Phrase]) -> Phrase:
    listed, *rest = items
    for number, item in enumerate(rest, 1):
        key = "advice.list.last" if number == len(rest) else "advice.list.next"
        listed = Phrase(key, list=listed, item=item)
    return listed
