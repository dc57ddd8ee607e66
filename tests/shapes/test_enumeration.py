import json
from collections import Counter
from pathlib import Path

import pytest

from sc_print import Polyomino
from sc_print.shapes.enumeration import count_polyominoes, polyominoes
from sc_print.shapes.symmetry import symmetry
from tests.support.slow import slow_except

REFERENCE = json.loads((Path(__file__).parents[1] / "support/reference.json").read_text("utf-8"))
CLASSES = {
    "none": "no symmetry (A006749)",
    "mirror": "one mirror along the grid (A006746)",
    "diagonal": "one diagonal mirror (A006748)",
    "half-turn": "half turn only (A006747)",
    "two-mirrors": "two mirrors along the grid (A056877)",
    "two-diagonals": "two diagonal mirrors (A056878)",
    "quarter-turn": "quarter turn only (A144553)",
    "full": "all eight (A142886)",
}


@pytest.mark.parametrize(
    ("key", "moves"),
    [
        ("free (A000105)", (True, True)),
        ("one-sided (A000988)", (True, False)),
        ("fixed (A001168)", (False, False)),
    ],
)
def test_counts_are_the_published_ones(key, moves):
    assert [count_polyominoes(n, *moves) for n in range(1, 13)] == REFERENCE[key]


@pytest.mark.parametrize("n", slow_except(range(1, 13), range(1, 11)))
def test_classes_and_holes_are_the_published_ones(n):
    shapes = polyominoes(n)
    assert len(shapes) == REFERENCE["free (A000105)"][n - 1]
    published = Counter({name: REFERENCE[key][n - 1] for name, key in CLASSES.items()})
    assert Counter(symmetry(shape).kind for shape in shapes) == published
    assert sum(bool(s.holes) for s in shapes) == REFERENCE["free with holes (A001419)"][n - 1]


@pytest.mark.parametrize("rotate", [True, False])
@pytest.mark.parametrize("flip", [True, False])
@pytest.mark.parametrize("n", [1, 2, 4, 7])
def test_a_list_has_each_piece_once(n, rotate, flip):
    shapes = polyominoes(n, rotate, flip)
    assert all(len(shape) == n and shape.connected for shape in shapes)
    different = {shape.canonical(rotate, flip) for shape in shapes}
    assert len(different) == len(shapes) == count_polyominoes(n, rotate, flip)


def test_shapes_lie_and_come_flattest_first():
    assert " ".join(map(str, polyominoes(4))) == "XXXX XXX/X.. XXX/.X. XX./.XX XX/XX"
    assert all(shape.width >= shape.height for shape in polyominoes(6, flip=False))


def test_there_is_no_shape_of_no_squares():
    for function in (polyominoes, count_polyominoes):
        with pytest.raises(ValueError, match="at least one square"):
            function(0)


@pytest.mark.parametrize(
    ("drawing", "mirrors", "rotation"),
    [
        ("XXX/.X.", ("vertical",), 1),
        ("X./XX/X.", ("horizontal",), 1),
        ("XX/X.", ("falling",), 1),
        ("XX/.X", ("rising",), 1),
        ("XX./.XX", (), 2),
        ("XX./XXX/.XX", ("falling", "rising"), 2),
        (".X../.XXX/XXX./..X.", (), 4),
        ("X", ("vertical", "horizontal", "falling", "rising"), 4),
    ],
)
def test_mirror_lines_are_named_as_they_lie(drawing, mirrors, rotation):
    assert symmetry(Polyomino(drawing)) == (mirrors, rotation)
