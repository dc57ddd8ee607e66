import json
from pathlib import Path

import pytest

from sc_print.shapes import Polyomino
from sc_print.shapes.enumeration import polyominoes
from sc_print.shapes.tiling import tilings
from tests.prints.worksheets import oracle

REFERENCE = json.loads((Path(__file__).parents[1] / "support/reference.json").read_bytes())


def rectangle(rows, columns):
    return Polyomino("/".join(["X" * columns] * rows))


def test_the_pentominoes_fill_3_by_20_in_the_published_number_of_ways():
    published = REFERENCE["tilings by the 12 pentominoes, up to symmetry"]["3x20"]
    assert len(list(tilings(rectangle(3, 20), polyominoes(5)))) == 4 * published


@pytest.mark.parametrize("size", [(4, 5), (2, 10), (1, 20)])
def test_the_five_tetrominoes_fill_no_rectangle(size):
    assert list(tilings(rectangle(*size), polyominoes(4))) == []


def test_copies_of_a_piece_are_not_told_apart_however_they_are_drawn():
    dominoes = [Polyomino("XX"), Polyomino("X/X")] * 4
    assert len(list(tilings(rectangle(4, 4), dominoes))) == 36


@pytest.mark.parametrize(
    ("outline", "pieces"),
    [
        ("XXX/X.X/XXX", ["X", "XX", "XX", "XX/X."]),
        ("XXXXX/XXXXX/XXXXX", ["X.X/XXX", "XXX/XX.", ".XX/XX./.X."]),
        ("XX/XX/XX/XX/XX/X.", ["XXXX", "XX/XX", "XXX", "XX/X."]),
        ("X.X", ["X", "X"]),
    ],
)
def test_the_tilings_are_those_that_another_search_finds(outline, pieces):
    found = [
        frozenset(frozenset(place) for _, place in tiling)
        for tiling in tilings(Polyomino(outline), map(Polyomino, pieces))
    ]
    assert found
    assert len(found) == len(set(found))
    assert set(found) == oracle.solutions(outline, pieces)
