import re
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from sc_print import Deck, DeckError, Piece, Polyomino, Rules
from sc_print.deck.bundled import TEMPLATE, bundled_decks
from sc_print.deck.model import plain_board
from sc_print.deck.rewrite import rewrite_deck
from sc_print.deck.writer import write_deck
from tests.deck import making
from tests.deck.making import problems
from tests.deck.reading import read

TYPED = """\
# The top.
Name: Mine   # the title
board: 9

pieces:
  # Small ones.
  - {shape: XX, count: &two 2}  # a domino
  - name: Ess    # like an S
    shape: |
      .##   # the top row
      ##.

  # Every triomino.
  - all: 3
  - {shape: XXXX, count: *two}
  - X/X/X/X  # the same again

starters:  # by name
  Block: XXX/XXX  # plump
  Hook: [XXXX, X]
# The end.
"""
BRACKETS = """\
# The top.
notes: |
  # one of the notes
pieces: [XX,  # a domino
  # and a long one
  XXX]
"""
JSON = '# The top.\n{"pieces": ["XX",  # a domino\n "XXX"]}\n'
TEXTS = [TYPED, TYPED.replace("\n", "\r\n"), BRACKETS, JSON, TEMPLATE.read_text("utf-8")]
TEXTS += [path.read_text("utf-8") for path in bundled_decks().values()]


def comments(text):
    found = re.findall(r"(?:^|(?<=\s))# [^\r\n]*", text)
    return [comment for comment in found if comment != "# one of the notes"]


def changed(deck, index, **values):
    pieces = list(deck.pieces)
    pieces[index] = replace(pieces[index], **values)
    return replace(deck, pieces=tuple(pieces))


@st.composite
def edits(draw, deck):
    for _ in range(draw(st.integers(1, 3))):
        key = draw(st.sampled_from(["pieces", "pieces", "starters"]))
        listed = list(getattr(deck, key))
        at = draw(st.integers(0, max(0, len(listed) - 1)))
        match draw(st.sampled_from(["delete", "add", "change", "move", "empty", "setting"])):
            case "delete":
                del listed[at : at + 1]
            case "add":
                listed.insert(at, draw(making.pieces))
            case "change" if listed:
                listed[at] = replace(draw(making.pieces), shape=listed[at].shape)
            case "move" if listed:
                listed.insert(draw(st.integers(0, len(listed))), listed.pop(at))
            case "empty":
                listed = listed[:1] if key == "pieces" else []
            case _:
                setting = draw(st.sampled_from(["name", "author", "notes", "board", "rules"]))
                deck = replace(deck, **{setting: getattr(draw(making.decks), setting)})
        deck = replace(deck, **{key: tuple(listed)})
    return deck


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_an_unchanged_deck_gives_the_same_text(text):
    assert rewrite_deck(text, read(text)) == text


@settings(max_examples=150)
@given(st.sampled_from(TEXTS), st.data())
def test_any_edit_reads_back_and_keeps_every_comment(text, data):
    deck = data.draw(edits(read(text)))
    assume(not problems(deck))
    new = rewrite_deck(text, deck)
    assert read(new) == deck
    assert all(new.count(c) >= comments(text).count(c) for c in comments(text))
    assert ("\r\n" in new) == ("\r\n" in text)
    if text is not JSON:
        assert new.index("pieces:") < new.rindex(comments(text)[-1]) or text is BRACKETS


def test_a_changed_piece_alone_is_written_afresh_with_its_comments():
    new = rewrite_deck(TYPED, changed(read(TYPED), 1, count=3))
    assert new == TYPED.replace(
        "  - name: Ess    # like an S\n    shape: |\n      .##   # the top row\n      ##.\n",
        "  # the top row\n  - name: Ess    # like an S\n"
        "    count: 3\n    shape: |\n      .XX\n      XX.\n",
    )


def test_a_changed_setting_keeps_its_comment_and_a_new_one_joins_the_others():
    new = rewrite_deck(
        TYPED, replace(read(TYPED), name="Ours", author="4B", board=plain_board(7, 11))
    )
    assert new == TYPED.replace("Name: Mine", "name: Ours").replace(
        "board: 9\n", 'board: 7x11\nauthor: "4B"\n'
    )


def test_a_deleted_piece_stays_under_its_comments_as_one():
    deck = read(TYPED)
    new = rewrite_deck(TYPED, replace(deck, starters=deck.starters[1:]))
    assert new == TYPED.replace("Block: XXX/XXX  # plump", "# plump\n  # Block: XXX/XXX\n")


def test_a_deleted_piece_without_comments_leaves_nothing():
    text = "pieces:\n  - X\n  # About the domino.\n  - XX\n  - XXX\n  - XXXX\n"
    deck = read(text)
    new = rewrite_deck(text, replace(deck, pieces=(deck.pieces[0], deck.pieces[3])))
    assert new == "pieces:\n  - X\n  # About the domino.\n  # - XX\n\n  - XXXX\n"


@pytest.mark.parametrize(
    "shapes",
    ["X XX XXX XX/X.", "XX XXX", "X XXX", "X XX", "X XX XXX XXXX", "XXX", "X XX XXX XXXX XX/XX"],
)
def test_the_writers_headings_stay_true(shapes):
    def deck(listed):
        return Deck("Mine", tuple(Piece(Polyomino(shape)) for shape in listed.split()))

    assert rewrite_deck(write_deck(deck("X XX XXX")), deck(shapes)) == write_deck(deck(shapes))


def test_a_comment_beside_an_entry_is_never_taken_for_a_heading():
    text = "pieces:\n  - XX  # 2 cards\n  - XXX\n"
    assert "  # 2 cards\n" in rewrite_deck(text, changed(read(text), 0, count=2))


def test_a_new_piece_keeps_the_form_of_its_list():
    deck = read(TYPED)
    new = rewrite_deck(
        TYPED, replace(deck, starters=(*deck.starters, Piece(Polyomino("XXXXX"), "no")))
    )
    assert new == TYPED.replace("# The end", '  "no": XXXXX\n# The end')


def test_moved_entries_stay_as_typed():
    text = "pieces:\n  - XX  # two\n  # Three.\n  - all: 3\n"
    deck = read(text)
    new = rewrite_deck(text, replace(deck, pieces=(*deck.pieces[1:], deck.pieces[0])))
    assert new == "pieces:\n  # Three.\n  - all: 3\n  - XX  # two\n"


def test_all_is_spelt_out_when_new_rules_would_change_it():
    text = "pieces:\n  - all: 4  # the five\n  - X\n"
    new = rewrite_deck(text, replace(read(text), rules=Rules(flip=False)))
    assert len(read(new).pieces) == 6
    assert "all:" not in new and "# the five" in new and new.endswith("\n  - X\n")


def test_an_alias_outlives_its_anchor():
    deck = read(TYPED)
    new = rewrite_deck(TYPED, replace(deck, pieces=deck.pieces[1:]))
    assert read(new).pieces[-1].count == 2
    assert "      .##   # the top row\n" in new and "  - all: 3\n" in new


def test_a_text_with_errors_keeps_its_comments():
    new = rewrite_deck("# Mine.\npieces:\n  - X.X  # broken\n", read(TYPED))
    assert new.startswith("# Mine.\n# broken\n") and read(new) == read(TYPED)


def test_a_deck_that_no_file_can_hold_is_refused():
    deck = read(TYPED)
    with pytest.raises(DeckError, match=r"error: `pieces\[5\]` is `pieces\[0\]` turned"):
        rewrite_deck(TYPED, replace(deck, pieces=(*deck.pieces, Piece(Polyomino("X/X")))))


def test_a_dropped_duplicate_is_put_aside_when_its_twin_changes():
    text = "pieces:\n  - XX/X.\n  - name: Keep me\n    shape: XX/.X  # twin\n  - XXX\n"
    deck = read(text)
    deck = replace(deck, pieces=(Piece(Polyomino("XX/XX")), deck.pieces[1]))
    new = rewrite_deck(text, deck)
    assert read(new) == deck
    assert "  # twin\n  # - name: Keep me\n  #   shape: XX/.X\n" in new


def test_an_end_of_file_mark_does_not_end_up_in_the_middle():
    text = "pieces: [XX]\n# the end\x1a"
    deck = replace(read(text), starters=(Piece(Polyomino("XXX")),))
    assert read(rewrite_deck(text, deck)) == deck
