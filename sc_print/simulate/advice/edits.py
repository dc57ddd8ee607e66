"""Edits to a deck: cards to take out and cards to add. Plain Python."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from sc_print.deck.model import Deck, Piece, Rules
from sc_print.shapes import Polyomino
from sc_print.simulate.kinds import kind_of


@dataclass(frozen=True)
class Cards:
    """Some piece cards or starters of one shape."""

    shape: Polyomino
    count: int = 1
    starter: bool = False


@dataclass(frozen=True)
class Edit:
    """One change to a deck."""

    add: tuple[Cards, ...] = ()
    remove: tuple[Cards, ...] = ()

    @property
    def size(self) -> int:
        """The number of cards added and taken out. A swap counts as two."""
        return sum(cards.count for cards in (*self.add, *self.remove))


def apply_edits(deck: Deck, edits: Iterable[Edit]) -> Deck:
    """A copy of the deck with the edits made, in order.

    A shape that the deck has already gets a higher count, and a new one is listed among those of
    its size. Among twins, the edit goes to a card without a text if there is one.
    """
    pieces, starters = list(deck.pieces), list(deck.starters)
    for edit in edits:
        for cards in edit.remove:
            _remove(starters if cards.starter else pieces, cards, deck.rules)
        for cards in edit.add:
            _add(starters if cards.starter else pieces, cards, deck.rules)
    return replace(deck, pieces=tuple(pieces), starters=tuple(starters))


def _places(entries: list[Piece], shape: Polyomino, rules: Rules) -> list[int]:
    """Where the entries of this shape's kind are in the list, those without a text first."""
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


def _add(entries: list[Piece], cards: Cards, rules: Rules) -> None:
    if places := _places(entries, cards.shape, rules):
        entry = entries[places[0]]
        entries[places[0]] = replace(entry, count=entry.count + cards.count)
        return
    no_larger = [n for n, entry in enumerate(entries) if len(entry.shape) <= len(cards.shape)]
    entries.insert(max(no_larger, default=-1) + 1, Piece(cards.shape, count=cards.count))
