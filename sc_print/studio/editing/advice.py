"""A playtest's edits, made in the lists that the page holds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sc_print.deck.duplicates import find_twins
from sc_print.deck.model import Piece
from sc_print.jobs.playtest import Playtest
from sc_print.shapes import Polyomino
from sc_print.studio.editing.review import EditedDeck, EditedPiece

_LISTS = ("pieces", "starters")


class Entry(NamedTuple):
    """A piece of the improved deck."""

    place: int | None
    """Its index in the list before the edits, or None if it is new."""
    shape: Polyomino
    cards: int


def improved_lists(edited: EditedDeck, test: Playtest) -> dict[str, list[Entry]]:
    """Return the pieces and the starters with the edits of their playtest made.

    A twin that the file leaves out was not played. It stays for as long as the piece that it
    repeats: without that one it would be printed, and the deck would not be the one measured.
    """
    listed = {name: getattr(edited, name) for name in _LISTS}
    left_out = {name: _left_out(edited, listed[name]) for name in _LISTS}
    # Edits keep names, so each piece is named by its place.
    pieces, starters = (
        tuple(
            replace(each.piece, name=str(place))
            for place, each in enumerate(listed[name])
            if place not in left_out[name]
        )
        for name in _LISTS
    )
    improved = replace(test, deck=replace(test.deck, pieces=pieces, starters=starters)).improved
    return {
        name: _entries(getattr(improved, name), listed[name], left_out[name]) for name in _LISTS
    }


def _left_out(edited: EditedDeck, listed: Sequence[EditedPiece]) -> dict[int, int]:
    """Map the index of each twin that is left out to that of the piece which it repeats."""
    if edited.duplicates != "drop":
        return {}
    twins = find_twins([each.piece for each in listed], edited.settings.rules)
    return {twin.later: twin.first for twin in twins}


def _entries(
    improved: Sequence[Piece], before: Sequence[EditedPiece], left_out: dict[int, int]
) -> list[Entry]:
    entries = [Entry(int(p.name) if p.name else None, p.shape, p.count) for p in improved]
    kept = {entry.place for entry in entries}
    for place, first in sorted(left_out.items()):
        if first in kept:
            earlier = [n for n, e in enumerate(entries) if e.place is not None and e.place < place]
            twin = before[place].piece
            entries.insert(earlier[-1] + 1, Entry(place, twin.shape, twin.count))
    return entries
