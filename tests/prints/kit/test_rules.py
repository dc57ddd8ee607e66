from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sc_print import Board, Piece, Polyomino, Rules, build, load_deck
from sc_print.deck.bundled import bundled_decks
from sc_print.deck.model import plain_board
from sc_print.game.playability import play_warnings
from sc_print.page.model import Box
from sc_print.prints.kit.rules.example_game import example_game, example_turns
from tests.prints.kit.placed import collisions, holds, made, pages_of, words_on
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
        assert step.piece.shape.same_piece(
            Polyomino(step.squares), deck.rules.rotate, deck.rules.flip
        )
        assert set(step.squares) <= empty
        if step.saved:
            assert not any(fits(card.shape, empty, deck.rules) for card in step.offer)
        elif step is not game.start:
            assert step.piece in step.offer
        empty -= set(step.squares)
    assert set(game.empty) == empty
    assert not any(fits(card.shape, empty, deck.rules) for card in game.stuck)
    assert game.one is None or (game.stuck and game.one in empty)
    assert {len(step.offer) for step in game.steps} <= {deck.rules.offer}
    assert len(game.steps) <= (deck.rules.rounds or len(game.steps))
    return game


@pytest.mark.parametrize("lang", ["en", "cs"])
@pytest.mark.parametrize("name", bundled_decks())
def test_bundled_rules_take_one_readable_page_with_a_real_second_chance(tmp_path, name, lang):
    deck = load_deck(name)
    assert any(step.saved for step in check_example(deck).steps) == deck.rules.second_chance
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
    output = made(deck, only="rules")
    (page,) = output.documents["rules.pdf"].pages
    assert list(output.messages) == play_warnings(deck)
    assert collisions(page) == []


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


def rules_words(deck, **options):
    return " ".join(w.text for page in pages_of(deck, "rules", **options) for w in words_on(page))


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        (((2, 2),), "covers the centre mark"),
        (((0, 0),), "covers the marked square"),
        (((0, 0), (4, 4)), "one of the marked squares"),
    ],
)
def test_only_a_mark_in_the_middle_is_called_the_centre(marked, words):
    deck = deck_of("XX", "X", starters=["XX"], board=Board(plain_board(5, 5).shape, marked))
    text = rules_words(deck)
    assert words in text
    assert ("centre" in text) == ("centre" in words)
    assert ("střed" in rules_words(deck, lang="cs")) == ("centre" in words)


def test_the_rules_leave_out_what_so_few_cards_cannot_do():
    one, two, three = (rules_words(deck_of(Piece(Polyomino("XX"), count=n))) for n in (1, 2, 3))
    assert "not enough for a round" in one and "Turn up" not in one
    assert "Turn up 2" in two and "just one round" in two and "one more card" not in two
    assert "one more card" in three
    assert all(
        words.text != "?" for words in words_on(pages_of(deck_of("XX", "X", "XXX"), "rules")[0])
    )


def test_a_build_warns_of_an_unplayable_deck_only_if_it_prints_the_rules():
    for part in ("rules", "leaflet", "kit", "pieces", "sheets"):
        codes = [message.code for message in made(deck_of("XX"), only=part).messages]
        assert codes == ["too-few-cards-to-play"] * (part in ("rules", "leaflet", "kit"))


@given(polyominoes(1, 6), st.builds(Rules, st.booleans(), st.booleans()))
def test_pictures_of_turning_and_flipping_differ_and_are_judged_rightly(shape, rules):
    _, turns = example_turns(deck_of(Piece(shape), rules=rules))
    assert len({shape, *(turn.shape for turn in turns)}) == 1 + len(turns)
    for turn in turns:
        assert turn.allowed == shape.same_piece(turn.shape, rules.rotate, rules.flip)
        assert shape.same_piece(turn.shape, turn.name == "turned", turn.name == "flipped")
    if len(shape.orientations()) == 8:
        assert [turn.name for turn in turns] == ["turned", "flipped"]


def test_a_deck_of_squares_has_no_picture_of_turning():
    assert "on the card" not in rules_words(deck_of("X", "XX/XX"))
    assert "on the card turned" in rules_words(deck_of("X", "XX"))


@pytest.mark.parametrize("lang", ["en", "cs"])
@pytest.mark.parametrize(
    ("paper", "margin"),
    [("148x210", 25), ("a5", 6.35), ("100x150", 8), ("210x100", 5), ("a4", 50), ("tabloid", 0)],
)
def test_no_words_of_the_rules_overlap_or_are_cut(paper, margin, lang):
    for deck in ("classic", replace(load_deck("junior"), notes="Corners count double.")):
        output = made(deck, only="rules", paper=paper, margin=margin, lang=lang)
        assert {m.code for m in output.messages} <= {"long-rules", "rules-on-small-paper"}
        for page in output.documents["rules.pdf"].pages:
            assert collisions(page) == []
            area = Box(0, 0, page.width, page.height).inset(margin)
            assert all(holds(area, words.box) for words in words_on(page))


@pytest.mark.parametrize("notes", ["word " * 900_000, "line\n" * 5000], ids=["words", "lines"])
def test_notes_are_cut_after_twenty_pages(notes):
    output = made(replace(load_deck("junior"), notes=notes), only="rules")
    pages = output.documents["rules.pdf"].pages
    assert ([message.code for message in output.messages], len(pages)) == (["notes-cut"], 20)
    last = " ".join(words.text for words in words_on(pages[-1]))
    assert "The rest is left out" in last and "Uwe Rosenberg" in last
