from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sc_print import Board, Deck, Piece, Polyomino, Rules
from sc_print.deck.duplicates import find_twins
from sc_print.deck.fit import Fitter
from sc_print.deck.model import plain_board
from sc_print.shapes.enumeration import polyominoes
from tests.deck.making import problems
from tests.deck.reading import errors, found, read, shapes
from tests.support.strategies import loose_shapes

any_rules = st.builds(Rules, st.booleans(), st.booleans())
TWINS = "pieces:\n- {shape: XXX/X.., count: 2, name: A}\n- X\n- {shape: .X/.X/XX, count: 3}\n"


def test_drop_keeps_the_first_and_names_both_lines_and_the_move():
    deck = read(TWINS)
    assert [(p.name, p.count) for p in deck.pieces] == [("A", 2), (None, 1)]
    assert [str(message) for message in deck.messages] == [
        "deck.yaml:4: warning: line 4 is line 2 flipped and turned a quarter clockwise; "
        "use `count` for more copies"
    ]


def test_add_adds_and_error_refuses():
    deck = read(TWINS + "duplicates: add")
    assert ([p.count for p in deck.pieces], deck.messages) == ([5, 1], ())
    assert errors(TWINS + "duplicates: error") == [("duplicate-shape", 4)]


def test_the_rules_decide_what_is_the_same_and_the_lists_are_apart():
    assert len(read(TWINS + "rules: {flip: no}").pieces) == 3
    assert not read("pieces: [XX]\nstarters: [XX]").messages


@given(st.lists(loose_shapes(3), max_size=12), any_rules)
def test_twins_are_those_found_by_comparing_every_pair(drawn, rules):
    firsts = [
        next(
            i for i, other in enumerate(drawn) if other.same_piece(shape, rules.rotate, rules.flip)
        )
        for shape in drawn
    ]
    twins = find_twins([Piece(shape) for shape in drawn], rules)
    assert [twin[:2] for twin in twins] == [(i, f) for i, f in enumerate(firsts) if i != f]


@pytest.mark.parametrize(
    ("rules", "count"), [("{}", 12), ("{flip: no}", 18), ("{rotate: no, flip: no}", 63)]
)
def test_all_follows_the_rules(rules, count):
    deck = read(f"rules: {rules}\npieces:\n- {{all: 5, count: 2, colour: red}}")
    assert len({piece.shape for piece in deck.pieces}) == count
    assert {(p.count, p.colour, p.line) for p in deck.pieces} == {(2, "#ff0000", 3)}


@pytest.mark.parametrize("duplicates", ["drop", "add", "error"])
def test_all_gives_way_to_a_written_entry(duplicates):
    deck = read(f"duplicates: {duplicates}\npieces:\n- all: 3\n- {{shape: X/X/X, count: 2}}")
    assert [(str(p.shape), p.count) for p in deck.pieces] == [("XX/X.", 1), ("X/X/X", 2)]
    assert not deck.messages


@pytest.mark.parametrize("text", ["  all: 3\n  Dot: X", "  - X\n  all: 3", "  {all: 3, Dot: X}"])
def test_all_needs_no_dash(text):
    assert sorted(shapes("pieces:\n" + text)) == ["X", "XX/X.", "XXX"]


def test_a_repeated_all_is_one_duplicate():
    text = "pieces:\n- all: 4\n- all: 4\n"
    assert found(read(text).messages) == [("duplicate-shape", 3)]
    assert [piece.count for piece in read(text + "duplicates: add").pieces] == [2] * 5


def test_all_leaves_out_what_cannot_fit_with_one_warning():
    deck = read("board: 3\npieces:\n- all: 5")
    assert len(deck.pieces) == 8
    assert [m.text.split(" cannot")[0] for m in deck.messages] == ["4 of the 12 shapes"]
    deck = read("board: OXX/..X/.XX\npieces: [X]\nstarters: [all: 3]")
    assert ([str(p.shape) for p in deck.starters], deck.messages[0].code) == (
        ["XXX"],
        "all-starters-left-out",
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("board: 3x2\nrules: {rotate: no}\npieces: [X/X/X]", ("needs-a-move", 3)),
        ("board: OXX/X.X/XXX\npieces: [XX/XX]", ("does-not-fit", 2)),
        ("board: OXXX/..XX\npieces: [X]\nstarters: [XX/XX]", ("starter-misses-mark", 3)),
        (
            "board: XOX/XXX\nrules: {rotate: no}\npieces: [X]\nstarters: [X.X/XXX]",
            ("starter-misses-mark", 4),
        ),
        ("board: 2\npieces: [all: 5]", ("no-pieces", 2)),
        ("pieces: [all: 0]", ("bad-all", 1)),
        ("pieces: [all: 13]", ("bad-all", 1)),
    ],
)
def test_what_cannot_be_played(text, expected):
    assert errors(text) == [expected]


def fits_by_trying(shape, board, rules, starter):
    return any(
        placed <= set(board.shape) and (not starter or placed & set(board.marked))
        for drawing in shape.orientations(rules.rotate, rules.flip)
        for top in range(board.shape.height)
        for left in range(board.shape.width)
        for placed in [{(r + top, c + left) for r, c in drawing}]
    )


@st.composite
def ragged_boards(draw):
    shape = Polyomino(
        set(plain_board(draw(st.integers(2, 6)), 5).shape) - set(draw(loose_shapes(4)))
    )
    return Board(shape, (draw(st.sampled_from(shape.cells)),))


@given(ragged_boards(), st.lists(loose_shapes(5), min_size=5), any_rules, st.booleans())
def test_fitting_agrees_with_trying_every_place(board, drawn, rules, starter):
    fitter = Fitter(board, rules)
    for shape in drawn:
        assert fitter.fits(shape, starter=starter) == fits_by_trying(shape, board, rules, starter)


@given(ragged_boards(), st.integers(1, 6), any_rules, st.booleans())
def test_the_quick_count_is_never_too_high_and_exact_without_moves(board, size, rules, starter):
    fitter = Fitter(board, rules)
    listed = polyominoes(size, rules.rotate, rules.flip)
    exact = sum(fitter.fits(shape, starter=starter) for shape in listed)
    bound = fitter.count_at_least(size, 1_000, starter=starter)
    assert bound == exact if rules == Rules(False, False) else exact / 8 <= bound <= exact


DOMINO = Piece(Polyomino("XX"))


@pytest.mark.parametrize(
    ("values", "codes"),
    [
        ({}, []),
        ({"pieces": ()}, ["no-pieces"]),
        ({"name": "x" * 201}, ["name-too-long"]),
        *(({"pieces": (replace(DOMINO, count=n),)}, ["bad-count"]) for n in (0, 1.5, "two", True)),
        ({"starters": (replace(DOMINO, count=20_000),)}, ["too-many-cards"]),
        ({"pieces": (replace(DOMINO, colour="rad"),)}, ["bad-colour"]),
        ({"pieces": (DOMINO, Piece(Polyomino("X/X")))}, ["duplicate-shape"]),
        ({"board": plain_board(1, 1)}, ["does-not-fit"]),
        ({"board": plain_board(41, 1)}, ["board-too-large"]),
        ({"board": Board(Polyomino("XX"), ((5, 5),))}, ["bad-marks"]),
        (
            {"board": Board(Polyomino("X.XX"), ((0, 0),)), "starters": (DOMINO,)},
            ["starter-misses-mark"],
        ),
    ],
)
def test_a_deck_made_in_python_is_checked(values, codes):
    assert [m.code for m in problems(replace(Deck("A", (DOMINO,)), **values))] == codes
