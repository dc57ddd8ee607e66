"""The words of the bundled decks in other languages. A copy of a bundled deck keeps them."""

from __future__ import annotations

from functools import cache

from sc_print.deck.model import SIGNS, Deck, Piece, SquareKind
from sc_print.locale import Phrase, catalogue
from sc_print.shapes import Polyomino


def piece_name(deck: Deck, piece: Piece) -> Phrase | str:
    """Return a piece's name; empty if it has none.

    The name is a phrase, which follows the language, if a bundled deck has this very piece under
    it. Anyone else's "Hat" stays as it was typed.
    """
    phrase = _phrase(piece.name)
    if phrase and (deck.bundled or (piece.name, piece.shape) in _bundled_pieces()):
        return phrase
    return piece.name or ""


def deck_name(deck: Deck) -> Phrase | str:
    """Return a deck's name: a phrase for a bundled deck, or a copy that has kept its name."""
    phrase = _phrase(deck.name)
    return phrase if phrase and (deck.bundled or _is_copy(deck)) else deck.name


def deck_notes(deck: Deck) -> Phrase | str:
    """Return a deck's notes: a phrase if they are a bundled deck's; empty if it has none."""
    return _bundled_text(deck, deck.notes)


def deck_tagline(deck: Deck) -> Phrase | str:
    """Return a deck's tagline: a phrase if it is a bundled deck's; empty if it has none."""
    return _bundled_text(deck, deck.tagline)


def squares_name(deck: Deck, kind: SquareKind) -> Phrase | str:
    """Return the name of a kind of square, or else of its sign, or its character on the board.

    Its own name is a phrase in a bundled deck, in a copy that has kept that deck's name, and in
    their expansions.
    """
    if not kind.name:
        is_alone = sum(other.sign == kind.sign for other in deck.board.squares) == 1
        is_ours = kind.sign in SIGNS or (kind.sign is None and not kind.points)
        return Phrase(f"squares.{kind.sign or 'patch'}") if is_alone and is_ours else kind.key
    phrase = _phrase(kind.name)
    if phrase and isinstance(deck_name(deck), Phrase):
        return phrase
    # `extends` also tells where the squares of an expansion's `whole` game come from.
    return squares_name(deck.extends.deck, kind) if deck.extends else kind.name


def _bundled_text(deck: Deck, text: str | None) -> Phrase | str:
    phrase = _phrase(text)
    if phrase and (deck.bundled or any(text in (d.notes, d.tagline) for d in _bundled_decks())):
        return phrase
    return text or ""


def _phrase(text: str | None) -> Phrase | None:
    key = f"bundled.{text}"
    return Phrase(key) if text and key in catalogue().entries else None


def _is_copy(deck: Deck) -> bool:
    """Tell whether a bundled deck has this deck's name and at least one of its pieces."""
    own = {(piece.name, piece.shape) for piece in deck.pieces}
    namesakes = (other for other in _bundled_decks() if other.name == deck.name)
    return any((piece.name, piece.shape) in own for other in namesakes for piece in other.pieces)


def _bundled_decks() -> list[Deck]:
    from sc_print.deck.bundled import bundled_decks
    from sc_print.deck.reader import load_bundled

    return [load_bundled(name) for name in bundled_decks()]


@cache
def _bundled_pieces() -> frozenset[tuple[str | None, Polyomino]]:
    pieces = (piece for deck in _bundled_decks() for piece in (*deck.pieces, *deck.starters))
    return frozenset((piece.name, piece.shape) for piece in pieces)
