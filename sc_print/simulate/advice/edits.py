"""Edits to a deck: cards to take out and to add, and other points. Plain Python."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import mode
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece, Rules
from sc_print.game.scoring import Way, with_way
from sc_print.shapes import Polyomino
from sc_print.simulate.kinds import face_of, kind_of


@dataclass(frozen=True)
class Cards:
    """Some piece cards or starters of one shape."""

    shape: Polyomino
    count: int = 1
    starter: bool = False


class CardPoints(NamedTuple):
    """New points for the piece cards or starters of one drawing."""

    shape: Polyomino
    starter: bool
    before: int
    after: int


@dataclass(frozen=True)
class Edit:
    """One change to a deck."""

    add: tuple[Cards, ...] = ()
    remove: tuple[Cards, ...] = ()
    points: tuple[CardPoints, ...] = ()
    way: Way | None = None
    """A way to score, with the points and the squares that it is to have."""
    rounds: int | None = None

    @property
    def size(self) -> int:
        """The number of cards added and taken out. A swap counts as two."""
        return sum(cards.count for cards in (*self.add, *self.remove))


def apply_edits(deck: Deck, edits: Iterable[Edit]) -> Deck:
    """Return a copy of the deck with the edits made, in order.

    A shape that the deck has already gets a higher count, and a new one is listed among those of
    its size. Among twins, the edit goes to a card without a text if there is one.
    An expansion's base stays as it is.
    """
    for edit in edits:
        pieces, starters = (_edited(deck, edit, starter=starter) for starter in (False, True))
        rules = replace(deck.rules, rounds=edit.rounds or deck.rules.rounds)
        deck = replace(deck, pieces=pieces, starters=starters, rules=rules)
        deck = with_way(deck, edit.way) if edit.way else deck
    return deck


def _edited(deck: Deck, edit: Edit, *, starter: bool) -> tuple[Piece, ...]:
    """Make an edit in the starters, or in the pieces."""
    own, played = (each.starters if starter else each.pieces for each in (deck, deck.whole))
    points = {(c.shape, c.before): c.after for c in edit.points if c.starter == starter}
    entries = [replace(p, points=points[face_of(p)]) if face_of(p) in points else p for p in own]
    for cards in (cards for cards in edit.remove if cards.starter == starter):
        _remove(entries, cards, deck.rules)
    for cards in (cards for cards in edit.add if cards.starter == starter):
        _add(entries, cards, played, deck.rules)
    return tuple(entries)


def _places(entries: Sequence[Piece], shape: Polyomino, rules: Rules) -> list[int]:
    """Return the indices of the entries of this shape's kind, those without a text first."""
    kind = kind_of(shape, rules)
    places = [place for place, entry in enumerate(entries) if kind_of(entry.shape, rules) == kind]
    return sorted(places, key=lambda place: bool(entries[place].text))


def _remove(entries: list[Piece], cards: Cards, rules: Rules) -> None:
    left = cards.count
    for place in _places(entries, cards.shape, rules):
        taken = min(left, entries[place].count)
        entries[place] = replace(entries[place], count=entries[place].count - taken)
        left -= taken
    if left:
        raise ValueError(f"the deck has fewer than {cards.count} cards of {cards.shape}")
    entries[:] = [entry for entry in entries if entry.count]


def _add(entries: list[Piece], cards: Cards, played: Sequence[Piece], rules: Rules) -> None:
    if places := _places(entries, cards.shape, rules):
        entry = entries[places[0]]
        entries[places[0]] = replace(entry, count=entry.count + cards.count)
        return
    no_larger = [n for n, entry in enumerate(entries) if len(entry.shape) <= len(cards.shape)]
    entries.insert(max(no_larger, default=-1) + 1, _new_card(cards, played, rules))


def _new_card(cards: Cards, played: Sequence[Piece], rules: Rules) -> Piece:
    """Give new cards the colour and the points that most cards of the nearest size have.

    A shape that an expansion's base has takes that card's, and its name.
    """
    twins = [played[place] for place in _places(played, cards.shape, rules)[:1]]
    gaps = [abs(len(card.shape) - len(cards.shape)) for card in played]
    nearest = min(gaps, default=0)
    alike = twins or [card for card, gap in zip(played, gaps, strict=True) if gap == nearest]
    alike = alike or [Piece(cards.shape)]
    return Piece(
        cards.shape,
        name=twins[0].name if twins else None,
        count=cards.count,
        colour=mode(card.colour for card in alike),
        points=mode(card.points for card in alike),
    )
