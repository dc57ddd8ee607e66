"""`complete`: each task has one answer, no wrong method finds it, and the key prints it."""

from collections import Counter
from functools import cache

import pytest

from sc_print.prints.worksheets.kinds.complete import ways_to_add
from tests.prints.worksheets import on_grid, oracle
from tests.prints.worksheets.made import sheets
from tests.prints.worksheets.on_grid import drawing, image, middles

every_level = pytest.mark.parametrize("level", [1, 2, 3])


@cache
def swept(level, **options):
    return [
        sheet
        for seed in range(2)
        for sheet in sheets("complete", level=level, seed=seed, versions=6, **options)
    ]


def tasks(level, *places, **options):
    """The given squares, the added ones and the symmetry of the tasks at these places."""
    for task in (sheet[place] for sheet in swept(level, **options) for place in places):
        moves = [on_grid.function(move) for move in task["symmetry"]]
        yield middles(task["squares"]), middles(task["answer"]["squares"]), moves


def slides_onto(squares, target):
    return drawing(squares) == drawing(target)


every_form = pytest.mark.parametrize(
    "options", [{}, {"moves": "reflect"}, {"moves": "rotate"}, {"infants": True}], ids=str
)


@every_level
@every_form
def test_the_answer_is_the_fewest_squares(level, options):
    for task in (t for sheet in swept(level, **options) for t in sheet if "symmetry" in t):
        given, added = middles(task["squares"]), middles(task["answer"]["squares"])
        moves = [on_grid.function(move) for move in task["symmetry"]]
        assert added
        assert added == on_grid.fewest_to_add(given, moves, task["grid"][0])
        assert all(image(move, given | added) == given | added for move in moves)


def test_a_first_half_is_followed_by_the_same_with_one_more_square():
    pairs = [[middles(task["squares"]) for task in sheet[:2]] for sheet in swept(1)]
    assert sum(first < second for first, second in pairs) >= len(pairs) - 1


def test_no_half_is_finished_by_sliding():
    for given, added, _ in tasks(1, *range(8)):
        assert not slides_onto(given, added)
    for given, _, moves in tasks(2, 3, 4):
        assert not any(slides_onto(given, image(move, given)) for move in moves)


def test_a_diagonal_is_not_solved_as_if_it_were_upright():
    for _, added, [mirror] in tasks(2, 5, 6, 7):
        half = image(mirror, added)
        for wrong in (lambda z: z, lambda z: z.conjugate(), lambda z: -z.conjugate()):
            assert not slides_onto(image(wrong, half), added)


def test_gaps_are_on_both_sides():
    for _, added, [mirror] in tasks(2, 1, 2):
        assert len({(z - mirror(z)) / abs(z - mirror(z)) for z in added}) == 2


def test_no_mirror_solves_a_turn():
    for given, added, _ in tasks(3, *range(2, 8)):
        assert not oracle.symmetries(drawing(given | added))[0]


def test_no_quarter_turn_has_hooked_arms():
    ring = middles((r, c) for r in range(2, 6) for c in range(2, 6) if {r, c} & {2, 5})
    for given, added, _ in tasks(3, 6, 7):
        assert ring <= given | added
        assert all(min(abs(z - part) for part in ring) <= 1 for z in given | added)


def test_no_other_square_of_the_grid_gives_a_mirror_line():
    grid = middles((row, column) for row in range(8) for column in range(8))
    for sheet in swept(3, moves="reflect"):
        for task in sheet[-2:]:
            given = middles(task["squares"])
            assert "symmetry" not in task
            assert on_grid.beside(given) <= grid
            assert middles(task["answer"]["ways"]) == on_grid.single_squares(given, grid - given)
        assert [min(2, len(task["answer"]["ways"])) for task in sheet[-2:]] == [1, 2]


def test_how_many_heptominoes_can_gain_a_mirror_line():
    counts = Counter()
    for shape in oracle.grown(7):
        if oracle.symmetries(shape) == (set(), 1):
            squares = sorted(oracle.squares(shape))
            ways = middles(way.square for way in ways_to_add(squares))
            assert ways == on_grid.single_squares(middles(squares))
            counts[min(2, len(ways))] += 1
    assert counts == {0: 51, 1: 23, 2: 10}


@every_level
@every_form
def test_the_printed_key_solves_the_printed_page(level, options):
    for grid, card, answers in on_grid.printed_cards("complete", 1, level=level, **options):
        [given], shown = grid.shapes(card), frozenset().union(*grid.shapes(answers))
        if "everyplace" in card.text.replace(" ", ""):
            assert shown == on_grid.single_squares(given)
            for square in shown:
                figure = given | {square}
                assert any(image(line, figure) == figure for line in grid.mirrors(answers))
            continue
        turns = 2 if "halfturn" in card.text.replace(" ", "") else 1
        moves = grid.mirrors(card) + [on_grid.rotation(turns, z) for z in grid.centres(card)]
        assert shown == on_grid.fewest_to_add(given, moves, grid.columns)
