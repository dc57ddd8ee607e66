from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sc_print import Piece, Polyomino, Rules, build, load_deck
from sc_print.deck.bundled import bundled_decks
from sc_print.deck.model import plain_board
from sc_print.jobs.build import JOB
from sc_print.jobs.job import Request
from sc_print.options.printing import BuildOptions
from sc_print.prints.kit.rules.example_game import example_game
from tests.support.decks import built, deck_of
from tests.support.pdf import letters, page_texts
from tests.support.strategies import polyominoes


def rules_text(deck, folder, **options):
    (text,) = page_texts(built(deck, folder, "rules", **options).path)
    return text


def fits(shape, empty, rules):
    return any(
        {(r + down, c + across) for r, c in drawing} <= empty
        for drawing in shape.orientations(rules.rotate, rules.flip)
        for down in range(12)
        for across in range(12)
    )


def check_example(deck):
    """Replay the pictured game on plain sets."""
    game, empty = example_game(deck), set(deck.board.shape)
    if deck.starters:
        assert set(game.start.squares) & set(deck.board.marked)
    for step in filter(None, [game.start, *game.steps]):
        assert step.piece.shape.same_piece(Polyomino(step.squares), *vars(deck.rules).values())
        assert set(step.squares) <= empty
        if step.saved:
            assert not any(fits(card.shape, empty, deck.rules) for card in step.offer)
        elif step is not game.start:
            assert step.piece in step.offer
        empty -= set(step.squares)
    assert set(game.empty) == empty
    return game


@pytest.mark.parametrize("lang", ["en", "cs"])
@pytest.mark.parametrize("name", bundled_decks())
def test_bundled_rules_take_one_readable_page_with_a_real_second_chance(tmp_path, name, lang):
    deck = load_deck(name)
    assert any(step.saved for step in check_example(deck).steps)
    assert "Uwe Rosenberg" in rules_text(deck, tmp_path, lang=lang, paper="letter")
    sizes = sorted(letter[1] for letter in letters(tmp_path / "rules.pdf"))
    assert sizes[len(sizes) // 2] >= 8.4


@settings(max_examples=40)
@given(
    st.lists(polyominoes(1, 4), min_size=1, max_size=8, unique_by=Polyomino.canonical),
    st.integers(1, 5),
    st.lists(polyominoes(1, 4), max_size=1),
    st.builds(plain_board, st.integers(4, 11), st.integers(4, 11)),
    st.builds(Rules, st.booleans(), st.booleans()),
)
def test_any_deck_gets_one_page_of_legal_examples(shapes, count, starters, board, rules):
    pieces = (Piece(shape, count=count) for shape in shapes)
    deck = deck_of(*pieces, starters=starters, board=board, rules=rules)
    check_example(deck)
    made = JOB.make(Request(BuildOptions(only="rules"), deck))
    assert (len(made.documents["rules.pdf"].pages), made.messages) == (1, ())


def test_the_rules_follow_the_deck(tmp_path):
    classic = rules_text("classic", tmp_path)
    for words in (
        "9 × 9",
        "40 piece cards",
        "13 starter cards",
        "You may turn any shape, and flip",
    ):
        assert words in classic
    own = deck_of(
        Piece(Polyomino("XX/X."), count=30),
        board=plain_board(7, 11),
        rules=Rules(flip=False),
        notes="Corners count <b>double</b>.",
        author="Class 4B",
    )
    text = rules_text(own, tmp_path)
    for words in ("7 × 11", "30 piece cards", "may not flip", "<b>double</b>", "Class 4B"):
        assert words in text
    assert "starter" not in text
    assert ("your record" in text, "your record" in classic) == (True, False)
    assert "may not turn it or flip it" in rules_text(
        replace(own, rules=Rules(False, False)), tmp_path
    )


def test_notes_too_long_for_the_page_run_on_with_a_warning(tmp_path):
    notes = " ".join(f"note{n}" for n in range(1500))
    result = build(deck_of("XX", "X", notes=notes), tmp_path, only="rules")
    assert [message.code for message in result.messages] == ["long-rules", "cannot-cover-board"]
    assert set(notes.split()) <= set(" ".join(page_texts(result.files[0].path)).split())
