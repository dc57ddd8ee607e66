import json
from pathlib import Path

import pytest

from sc_print.shapes import Polyomino
from sc_print.shapes.enumeration import polyominoes
from sc_print.shapes.folding import base, clash, fold
from tests.prints.worksheets import oracle

REFERENCE = json.loads((Path(__file__).parents[1] / "support/reference.json").read_bytes())
PENTOMINOES = {
    "F": ".XX/XX./.X.",
    "I": "XXXXX",
    "L": "XXXX/X...",
    "N": "XXX./..XX",
    "P": "XXX/XX.",
    "T": "XXX/.X./.X.",
    "U": "X.X/XXX",
    "V": "XXX/X../X..",
    "W": "XX./.XX/..X",
    "X": ".X./XXX/.X.",
    "Y": "XXXX/.X..",
    "Z": "XX./.X./.XX",
}


def test_the_open_boxes_are_the_published_ones():
    boxes = [name for name, shape in PENTOMINOES.items() if not clash(Polyomino(shape))]
    assert boxes == REFERENCE["pentominoes that fold into an open box"]


def test_the_cube_has_the_published_number_of_nets():
    nets = [shape for shape in polyominoes(6) if not clash(shape)]
    assert len(nets) == REFERENCE["hexominoes that fold into a cube"]


@pytest.mark.parametrize("size", [5, 6])
def test_rolling_a_cube_agrees_with_bending_the_paper(size):
    for shape in polyominoes(size, rotate=False, flip=False):
        places = oracle.folded(str(shape))
        assert oracle.folds(str(shape)) == (not clash(shape))
        opposite = {square: tuple(-v for v in place) for square, place in places.items()}
        if len(clash(shape)) == 2:
            assert len({places[square] for square in clash(shape)}) == 1
        elif not clash(shape) and size == 5:
            assert opposite[base(shape)] not in places.values()
        elif not clash(shape):
            faces = fold(shape)
            for a in shape:
                assert [b for b in shape if faces[a] == -faces[b]] == [
                    b for b in shape if places[b] == opposite[a]
                ]
