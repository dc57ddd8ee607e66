"""Each edit of a playtest with its before and after, for a front end to draw."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isfinite
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece
from sc_print.game.scoring import Way
from sc_print.shapes import Polyomino
from sc_print.shapes.polyomino import joined_parts
from sc_print.simulate.advice.edits import CardPoints, Cards, Edit, apply_edits
from sc_print.simulate.advice.findings import PICKED, SCORING_LIMITS, Finding, share_of
from sc_print.simulate.figures import Estimate, Figures
from sc_print.simulate.kinds import kind_of
from sc_print.simulate.outcome import Playtest


class Change(NamedTuple):
    """The cards of one shape that an edit adds or takes out, or a patch that it makes smaller."""

    piece: Piece
    """With their number as its count, and the name and colour that the shape has in the deck."""
    starter: bool
    before: int
    """The deck's cards of this shape before the edit."""
    after: int


class Effect(NamedTuple):
    """What one edit does to the deck, and to the figure that it is meant to mend."""

    remove: list[Change]
    add: list[Change]
    figures: dict[str, Estimate]
    """`before` and `after`, and `against` for a figure of the whole deck."""


def effects(test: Playtest) -> Iterator[Effect | None]:
    """Yield the effect of each finding's edit, made after all the edits before it."""
    deck, before = test.deck, test.figures
    for finding in test.findings:
        edit, after = finding.edit, finding.after
        if edit is None or after is None:
            yield None
            continue
        edited = apply_edits(deck, [edit])
        figures = _figures(test, finding, edit, before, after)
        larger, smaller = _patches(edit.way)
        yield Effect(
            remove=[_change(cards, deck, edited) for cards in edit.remove] + larger,
            add=[_change(cards, deck, edited) for cards in edit.add] + smaller,
            figures={name: each for name, each in figures.items() if isfinite(each.mean)},
        )
        deck, before = edited, after


def _change(cards: Cards, before: Deck, after: Deck) -> Change:
    old, new = _of_kind(before, cards), _of_kind(after, cards)
    piece = replace([*old, *new][0], shape=cards.shape, count=cards.count)
    return Change(piece, cards.starter, sum(p.count for p in old), sum(p.count for p in new))


def _patches(way: Way | None) -> tuple[list[Change], list[Change]]:
    """Return the patches that an edit of a way changes: as they were, and as they become."""
    if not (way and way.kind == "patch" and (kind := way.squares)):
        return [], []
    old, new = set(joined_parts(kind.cells)), set(way.groups)
    gone, made = (
        [Piece(Polyomino(patch), kind.name, colour=kind.colour) for patch in sorted(patches)]
        for patches in (old - new, new - old)
    )
    return [Change(p, False, 1, 0) for p in gone], [Change(p, False, 0, 1) for p in made]


def _of_kind(deck: Deck, cards: Cards) -> list[Piece]:
    kind = kind_of(cards.shape, deck.rules)
    listed = deck.starters if cards.starter else deck.pieces
    return [piece for piece in listed if kind_of(piece.shape, deck.rules) == kind]


def _figures(
    test: Playtest, finding: Finding, edit: Edit, before: Figures, after: Figures
) -> dict[str, Estimate]:
    about = finding.about
    if finding.pieces:
        return {
            "before": _worst(about, edit.remove or edit.points, before, test.deck),
            "after": _worst(about, edit.add or edit.points, after, test.deck),
        }
    if about in SCORING_LIMITS:
        both = {"before": before, "after": after}
        return {name: share_of(figures, about, finding.way) for name, figures in both.items()}
    whole = {"before": before, "after": after, "against": test.against}
    return {name: figures.main[about] for name, figures in whole.items()}


def _worst(
    about: str, cards: Sequence[Cards | CardPoints], figures: Figures, deck: Deck
) -> Estimate:
    """Return the figure of the least fair of these starters, or the least picked of the pieces."""
    kinds = {kind_of(each.shape, deck.rules) for each in cards}
    if about == PICKED:
        picked = [p.picked for p in figures.pieces if kind_of(p.piece.shape, deck.rules) in kinds]
        return min(picked, default=Estimate())
    starters = [s for s in figures.starters if kind_of(s.piece.shape, deck.rules) in kinds]
    return max(starters, key=lambda s: abs(s.excess.mean)).score if starters else Estimate()
