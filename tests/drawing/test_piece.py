"""A piece's paths, and its holes."""

import pytest

from sc_print import Piece, Polyomino
from sc_print.drawing.piece import piece_paths
from tests.support.decks import built, deck_of
from tests.support.pdf import Raster


def test_a_line_between_squares_runs_on_only_where_the_outline_rounds_an_inner_corner():
    _, lines, _ = piece_paths(Polyomino("XX/X."), 10, "#ffffff", "#000000", "#888888", 0.2)
    assert lines.points == pytest.approx([0, 10, 11.7, 10, 10, 0, 10, 11.7])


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
