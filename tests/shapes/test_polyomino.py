import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sc_print import Move, Polyomino
from sc_print.shapes.outline import inner_lines, outline
from tests.support.strategies import loose_shapes, polyominoes


def drawings(shape, rotate, flip):
    """Every allowed orientation, found on the text of the drawing."""
    found = [str(shape).split("/")]
    if flip:
        found.append([row[::-1] for row in found[0]])
    for rows in list(found) if rotate else []:
        for _ in range(3):
            rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
            found.append(rows)
    return {"/".join(rows) for rows in found}


@given(loose_shapes(), st.booleans(), st.booleans())
def test_every_orientation_has_the_same_canonical_form(shape, rotate, flip):
    expected = drawings(shape, rotate, flip)
    assert {str(s) for s in shape.orientations(rotate, flip)} == expected
    forms = {str(Polyomino(text).canonical(rotate, flip)) for text in expected}
    assert len(forms) == 1
    assert forms <= expected


@given(polyominoes(4, 5), polyominoes(4, 5), st.booleans(), st.booleans())
def test_canonical_forms_differ_exactly_for_different_pieces(a, b, rotate, flip):
    same = str(b) in drawings(a, rotate, flip)
    assert (a.canonical(rotate, flip) == b.canonical(rotate, flip)) == same
    assert a.same_piece(b, rotate, flip) == same


@given(polyominoes(), st.booleans(), st.integers(0, 3))
def test_the_move_between_two_drawings_takes_one_to_the_other(shape, flipped, turns):
    other = shape.moved(Move(flipped, turns))
    assert shape.moved(shape.move_to(other)) == other


def test_a_move_flips_left_to_right_and_then_turns_clockwise():
    shape = Polyomino("XXX/X..")
    assert str(shape.moved(Move(turns=1))) == "XX/.X/.X"
    assert str(shape.moved(Move(flipped=True))) == "XXX/..X"
    assert str(shape.moved(Move(True, 1))) == ".X/.X/XX"


def test_a_shape_is_its_squares_wherever_they_lie():
    shape = Polyomino([(5, -3), [5, -2], (6, -2)])
    assert shape == Polyomino("XX/.X") == pickle.loads(pickle.dumps(shape))
    assert shape != Polyomino("XX/X.")
    with pytest.raises(AttributeError):
        shape.width = 3


@pytest.mark.parametrize("bad", ["", "...", "XO", []])
def test_what_is_no_shape_is_refused(bad):
    with pytest.raises(ValueError, match=r"square"):
        Polyomino(bad)


def test_holes_joins_and_perimeter():
    assert Polyomino("XXX/X.X/XX.").holes == ((1, 1),)
    assert Polyomino("XXX/X.X").holes == ()
    assert not Polyomino("X./.X").connected
    assert Polyomino("XXX/X.X/XXX").perimeter == 16


@given(loose_shapes())
def test_the_outline_encloses_the_squares_and_leaves_holes_open(shape):
    edges = [(loop[i - 1], corner) for loop in outline(shape) for i, corner in enumerate(loop)]
    inside = {
        (r, c)
        for r in range(shape.height)
        for c in range(shape.width)
        if sum(x0 == x1 <= c and min(y0, y1) <= r < max(y0, y1) for (x0, y0), (x1, y1) in edges) % 2
    }
    assert inside == set(shape)

    def length(lines):
        return sum(abs(x1 - x0) + abs(y1 - y0) for (x0, y0), (x1, y1) in lines)

    assert length(edges) == shape.perimeter
    assert 2 * length(inner_lines(shape)) + shape.perimeter == 4 * len(shape)
