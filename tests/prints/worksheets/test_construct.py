"""`construct`'s shapes are counted square by square, and its impossibles checked by a search."""

import re
from functools import cache
from random import Random

import pytest

from sc_print.options.teaching import HandoutOptions
from sc_print.prints.worksheets.kinds.construct import Worksheet, perimeters
from sc_print.shapes import Polyomino
from sc_print.shapes.enumeration import polyominoes
from tests.prints.worksheets import oracle
from tests.prints.worksheets.made import made, pdfs
from tests.prints.worksheets.reading import read_page

every_level = pytest.mark.parametrize("level", [1, 2, 3])


@cache
def shortest(area):
    """The perimeter of the tightest rectangle with room for this many squares."""
    return min(2 * (w + h) for w in range(1, 37) for h in range(1, 37) if w * h >= area)


def possible(area, perimeter):
    joins, odd = divmod(4 * area - perimeter, 2)
    return not odd and joins >= area - 1 and perimeter >= shortest(area)


def check(shape, area, perimeter, condition):
    rows, counted = shape.split("/"), (shape.count("X"), oracle.perimeter(shape))
    assert (area or counted[0], perimeter or counted[1]) == counted
    assert Polyomino(shape).connected
    assert not Polyomino(shape).holes
    half_turn = shape == shape[::-1]
    as_asked = {
        None: True,
        "no-rectangle": "." in shape,
        "shortest-perimeter": counted[1] == shortest(counted[0]),
        "largest-area": shortest(counted[0] + 1) > counted[1],
        "mirror": all(row == row[::-1] for row in rows) and not half_turn,
        "half-turn": half_turn and len(set(oracle.images(shape))) == 4,
    }
    assert as_asked[condition]


@pytest.mark.parametrize("area", range(1, 9))
def test_the_possible_perimeters_are_those_of_all_shapes(area):
    found = {oracle.perimeter(str(shape)) for shape in polyominoes(area)}
    assert found == set(perimeters(area))
    assert found == {length for length in range(40) if possible(area, length)}


@every_level
def test_every_answer_has_what_is_asked(level):
    reasons = set()
    for seed in range(80):
        tasks = [
            task.json() for task in Worksheet(HandoutOptions(), level, None).tasks(Random(seed))
        ]
        asked = [(task["area"], task["perimeter"], task["condition"]) for task in tasks]
        assert len(set(asked)) == (6 if level == 3 else 9)
        assert sum(task["answer"]["shape"] is None for task in tasks) == level - 1
        for task, (area, perimeter, condition) in zip(tasks, asked, strict=True):
            if shape := task["answer"]["shape"]:
                check(shape, area, perimeter, condition)
                continue
            assert not possible(area, perimeter)
            even = "too-short" if perimeter < shortest(area) else "too-long"
            assert task["answer"]["reason"] == ("odd" if perimeter % 2 else even)
            reasons.add(task["answer"]["reason"])
    assert len(reasons) == (3 if level > 1 else 0)


@every_level
def test_the_printed_key_answers_the_printed_tasks(level):
    conditions = {
        "Not a rectangle": "no-rectangle",
        "as short as": "shortest-perimeter",
        "as large as": "largest-area",
        "Exactly one line": "mirror",
        "Order of rotation": "half-turn",
    }
    pupil, key = pdfs(made("construct", level=level, ink="grey", versions=3))
    for number in (1, 2, 3):
        page = read_page(pupil, number)
        answers = read_page(key, number).without(page)
        assert len(page.cards()) == (6 if level == 3 else 9)
        for box in page.cards():
            card, answer = page.within(box), answers.within(box)
            given = {name: int(n) for name, n in re.findall(r"(Area|Perimeter): (\d+)", card.text)}
            area, perimeter = given.get("Area"), given.get("Perimeter")
            if area and perimeter and not possible(area, perimeter):
                assert not answer.figures()
                assert str(perimeter) in (answer if level == 3 else answers).text
                continue
            [grid], [piece] = card.figures(), answer.figures()
            assert piece.squares_in(grid) <= oracle.squares(grid.shape)
            condition = next(
                (name for words, name in conditions.items() if words in card.text), None
            )
            check(piece.shape, area, perimeter, condition)
            if level == 3 and len(given) == 1:
                other = oracle.perimeter(piece.shape) if area else piece.shape.count("X")
                assert answer.numbers == [other]
