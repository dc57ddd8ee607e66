"""Strategies for whole decks."""

import unicodedata

from hypothesis import strategies as st

from sc_print import Board, Deck, DeckError, Piece, Polyomino, Rules
from sc_print.deck.model import plain_board
from sc_print.deck.python_decks import checked_deck
from tests.support.strategies import loose_shapes, polyominoes

AWKWARD = [
    *("N", "no", "null", "~", "007", "1.10", "1e3", "0x1F", "2024-01-01", "1:30", "=", "<<", "-"),
    *("Piece #3", "a # b", "#", "Bonus: twice", "Wait:", "R&D <1>", "*star", "&co", "!x", "- x"),
    *("Bob's", '"Big" one', "“Hi”", "[a, b]", "{x}", "a\\b", "|", ">", "all", "shape", "---"),
    *("Žluťoučký kůň", "Ωμέγα", "🟥", "a  b"),
]
_LETTERS = st.characters(exclude_categories=["C", "Zl", "Zp"], exclude_characters="\xa0")
names = st.sampled_from(AWKWARD) | st.text(_LETTERS, min_size=1, max_size=12).map(
    lambda text: unicodedata.normalize("NFC", text).strip() or "A"
)
pieces = st.builds(
    Piece,
    polyominoes(most=7) | loose_shapes(3),
    st.none() | names,
    st.sampled_from([1, 1, 2, 10]),
    st.none() | st.integers(0, 0xFFFFFF).map("#{:06x}".format),
)


@st.composite
def boards(draw):
    if draw(st.booleans()):
        return plain_board(draw(st.integers(7, 12)), draw(st.integers(7, 12)))
    holes = draw(st.sets(st.tuples(st.integers(0, 8), st.integers(0, 8)), max_size=4))
    shape = Polyomino(set(plain_board().shape) - holes)
    return Board(
        shape, tuple(sorted(draw(st.sets(st.sampled_from(shape.cells), min_size=1, max_size=3))))
    )


def different(listed, rules):
    kinds = {piece.shape.canonical(rules.rotate, rules.flip): piece for piece in listed}
    return tuple(kinds.values())


@st.composite
def _decks(draw):
    rules = draw(st.builds(Rules, st.booleans(), st.booleans()))
    return Deck(
        draw(names),
        different(draw(st.lists(pieces, min_size=1, max_size=6)), rules),
        different(draw(st.lists(pieces, max_size=3)), rules),
        draw(boards()),
        rules,
        draw(st.none() | names),
        draw(st.none() | st.lists(names, min_size=1, max_size=3).map("\n".join)),
    )


def problems(deck):
    """List the errors and warnings of a deck that a program made."""
    try:
        return checked_deck(deck).messages
    except DeckError as refusal:
        return refusal.messages


decks = _decks().filter(lambda deck: not problems(deck))
