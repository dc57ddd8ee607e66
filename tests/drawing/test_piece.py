"""A piece's paths, and its holes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sc_print import Piece, Polyomino
from sc_print.drawing.piece_paths import piece_paths
from sc_print.page import paths
from sc_print.shapes.outline import inner_lines, outline
from tests.support.decks import built, deck_of
from tests.support.pdf import Raster


def loops_of(steps, points):
    """Each loop as the set of its curves, wherever it starts."""
    numbers = iter(round(value, 6) for value in points)
    return {
        frozenset(tuple(next(numbers) for _ in range(8)) for _ in range(loop.count("C")))
        for loop in steps.split("Z")[:-1]
    }


@given(st.sets(st.tuples(st.integers(-2, 3), st.integers(-2, 3)), min_size=1, max_size=30))
def test_the_paths_follow_the_edges_of_any_squares(squares):
    found = piece_paths(squares, 10)
    loops = [[(10 * x, 10 * y) for x, y in loop] for loop in outline(squares)]
    expected = paths.rounded(loops, 1.7, None)
    assert loops_of(found.steps, found.outline) == loops_of(expected.steps, expected.points)
    ends = [round(value / 10) for value in found.lines]
    lines = {(tuple(ends[n : n + 2]), tuple(ends[n + 2 : n + 4])) for n in range(0, len(ends), 4)}
    assert lines == set(inner_lines(squares))


@pytest.mark.parametrize(("colour", "ink"), [(None, "outline"), ("#ffffff", "colour")])
@pytest.mark.parametrize("part", ["pieces", "reference"])
def test_a_hole_does_not_look_like_a_square_of_a_white_piece(tmp_path, part, colour, ink):
    deck = deck_of(Piece(Polyomino("XXX/X.X/XXX"), colour=colour))
    file = built(deck, tmp_path, part, ink=ink)
    x, y, side = file.items[0].get("shows", file.items)[0]["grid"]
    raster = Raster(file.path, per_mm=12)
    square, hole = (
        raster.within(x + (column + 0.25) * side, y + 1.25 * side, side / 2, side / 2)
        for column in (0, 1)
    )
    assert square.std() < 1 < 15 < hole.std()
    assert (square.max() < 245) == (ink == "colour")
