"""A playtest's edits, made in the deck that the page holds."""

from collections.abc import Sequence
from dataclasses import replace

from sc_print.deck.duplicates import find_twins
from sc_print.deck.model import Deck, Piece
from sc_print.jobs.playtest import Playtest
from sc_print.studio.editing.review import EditedDeck, sound_deck

_LISTS = ("pieces", "starters")


def improved_deck(edited: EditedDeck, test: Playtest) -> Deck:
    """Return the deck with the edits made. A piece's `line` is its old index, or None if it is new.

    A twin that the file leaves out was not played. It stays for as long as the piece that it
    repeats: without that one it would be printed, and the deck would not be the one measured.
    """
    listed = {
        name: [replace(each.piece, line=place) for place, each in enumerate(getattr(edited, name))]
        for name in _LISTS
    }
    left_out = {name: _left_out(edited, listed[name]) for name in _LISTS}
    pieces, starters = (
        tuple(piece for piece in listed[name] if piece.line not in left_out[name])
        for name in _LISTS
    )
    played = replace(sound_deck(edited), pieces=pieces, starters=starters)
    improved = replace(test, deck=played).improved
    pieces, starters = (
        _with_twins(getattr(improved, name), listed[name], left_out[name]) for name in _LISTS
    )
    return replace(improved, pieces=pieces, starters=starters)


def _left_out(edited: EditedDeck, listed: Sequence[Piece]) -> dict[int, int]:
    """Map the index of each twin that is left out to that of the piece which it repeats."""
    twins = find_twins(listed, edited.settings.rules) if edited.duplicates == "drop" else ()
    return {twin.later: twin.first for twin in twins}


def _with_twins(
    improved: Sequence[Piece], before: Sequence[Piece], left_out: dict[int, int]
) -> tuple[Piece, ...]:
    pieces, kept = list(improved), {piece.line for piece in improved}
    for place, first in sorted(left_out.items()):
        if first in kept:
            earlier = [n for n, p in enumerate(pieces) if p.line is not None and p.line < place]
            pieces.insert(earlier[-1] + 1, before[place])
    return tuple(pieces)
