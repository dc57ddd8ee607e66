"""`enlarge`: each image is worked out again point by point, and read back from the printed key."""

import re
from fractions import Fraction

import pytest

from tests.prints.worksheets import on_grid, oracle
from tests.prints.worksheets.made import made, sheets
from tests.prints.worksheets.on_grid import middles, point

every_level = pytest.mark.parametrize("level", [1, 2, 3])
FACTORS = {"2": 2, "3": 3, "½": 0.5, "1½": 1.5}


def enlarged(squares, centre, factor):
    """The squares that the images of many points inside the shape fall into."""
    inside = [z + complex(x, y) / 7 for z in squares for x in range(-3, 4) for y in range(-3, 4)]
    images = (centre + factor * (z - centre) for z in inside)
    return frozenset(complex(z.real // 1 + 0.5, z.imag // 1 + 0.5) for z in images)


def measures(squares):
    return {"area": len(squares), "perimeter": oracle.perimeter(on_grid.drawing(squares))}


@every_level
@pytest.mark.parametrize("size", ["mixed", 3, 4, 5, 6])
def test_every_image_is_right_and_on_the_grid(size, level):
    for task in made("enlarge", size=size, level=level, versions=3).fields["tasks"]:
        squares, answer = middles(task["squares"]), middles(task["answer"]["squares"])
        assert enlarged(squares, point(task["centre"]), task["factor"]) == answer
        assert len(answer) == len(squares) * task["factor"] ** 2
        rows, columns = task["grid"]
        assert squares | answer <= middles((r, c) for r in range(rows) for c in range(columns))
        assert 0 <= task["centre"][0] <= rows and 0 <= task["centre"][1] <= columns
        small, large = sorted((squares, answer), key=len)
        assert (task["shape"], task["outline"]) == tuple(map(on_grid.drawing, (small, large)))
        assert (task["answer"]["small"], task["answer"]["large"]) == (
            measures(small),
            measures(large),
        )
        if size != "mixed":
            assert len(squares) == size * Fraction(task["factor"]).denominator ** 2


def test_a_sheet_changes_the_centre_and_then_the_factor_of_one_shape():
    for first, second, third, *_, last in sheets("enlarge", level=2, versions=6):
        assert first["shape"] == second["shape"] == third["shape"]
        assert [task["factor"] for task in (first, second, third)] == [2, 2, 3]
        touching = [
            point(task["centre"]) in on_grid.corners(middles(task["squares"]))
            for task in (first, second, third)
        ]
        assert touching == [True, False, False]
        assert last["challenge"] and last["asked"] == "centre"


@every_level
@pytest.mark.parametrize("count", [1, 3, 24])
def test_tasks_sets_how_many_and_none_comes_twice(level, count):
    [sheet] = sheets("enlarge", level=level, tasks=count)
    assert len({str((t["squares"], t["centre"], t["factor"])) for t in sheet}) == count


@every_level
def test_the_printed_key_solves_the_printed_page(level):
    for grid, card, answers in on_grid.printed_cards("enlarge", level=level):
        written = [word.text for word in answers.words if word.text != "C"]
        if asked := re.search(r"scale factor (\S+?) ?\.", card.text):
            [given], [centre], factor = grid.shapes(card), grid.centres(card), FACTORS[asked[1]]
            [image] = set(grid.shapes(answers)) - {given}
        else:
            assert not grid.centres(card)
            (image, given), [centre] = grid.shapes(card), grid.centres(answers)
            factor = FACTORS[written.pop(0)]
        assert image == enlarged(given, centre, factor)
        both = zip(measures(given).values(), measures(image).values(), strict=True)
        assert written == [str(number) for pair in both for number in pair]


def test_sizes_are_mixed_unless_one_is_given_so_a_seed_gives_the_same_sheet():
    new = made("enlarge", seed=None).fields
    assert (new["mixed"], new["size"]) == (True, 5)
    assert {task["answer"]["small"]["area"] for task in new["tasks"]} == {3, 4, 5}
    assert made("enlarge", seed=new["seed"], size="mixed").fields == new
    assert made("enlarge", size=4).fields["mixed"] is False
