"""Every answer of every kind, size and level, checked by another method."""

import json
from pathlib import Path

import numpy as np
import pytest

from sc_print import Polyomino
from sc_print.shapes.outline import outline
from tests.prints.worksheets import oracle
from tests.prints.worksheets.made import KINDS, made, settings, sheets

REFERENCE = json.loads((Path(__file__).parents[2] / "support/reference.json").read_bytes())


def every(kind):
    return pytest.mark.parametrize(("size", "level"), settings(kind))


@pytest.mark.parametrize("size", KINDS["find-all"].sizes)
def test_find_all_has_the_published_number_of_different_shapes(size):
    task, challenge = made("find-all", size=size).fields["tasks"]
    grown = [min(oracle.images(shape)) for shape in challenge["answer"]["shapes"]]
    assert sorted(grown) == sorted(set(oracle.one_more(challenge["shape"]).values()))
    shapes = task["answer"]["shapes"]
    assert {shape.count("X") for shape in shapes} == {size}
    different = {min(oracle.images(shape)) for shape in shapes}
    assert len(shapes) == len(different) == REFERENCE["free (A000105)"][size - 1]


@every("same-or-different")
def test_same_or_different(size, level):
    needs_a_flip = 0
    for *sheet, challenge in sheets("same-or-different", size=size, level=level, versions=3):
        assert sum(task["answer"]["same"] for task in sheet) in (4, 5)
        for place, task in enumerate(sheet):
            (left, right), answer = task["shapes"], task["answer"]
            assert left != right
            assert left.count("X") == right.count("X") == size
            assert answer["same"] == (right in oracle.images(left))
            if answer["same"]:
                grid = oracle.array(left)[:, :: -1 if answer["move"]["flipped"] else 1]
                assert oracle.drawing(np.rot90(grid, -answer["move"]["turns"])) == right
                flipped = right not in oracle.images(left, flip=False)
                assert flipped == (place >= {1: 9, 2: 6, 3: 3}[level])
                needs_a_flip += flipped
        assert len({task["shapes"][0] for task in sheet}) <= 3
        (left, right), (gone, added) = challenge["shapes"], challenge["answer"]["squares"]
        assert right not in oracle.images(left)
        mended = oracle.squares(right) - {tuple(gone)} | {tuple(added)}
        assert oracle.drawing_of(mended) in oracle.images(left)
    assert bool(needs_a_flip) == (level > 1)


@every("area-perimeter")
def test_area_and_perimeter(size, level):
    for sheet in sheets("area-perimeter", size=size, level=level, versions=3):
        shapes = [task["shape"] for task in sheet]
        values = [(shape.count("X"), oracle.perimeter(shape)) for shape in shapes]
        assert [(t["answer"]["area"], t["answer"]["perimeter"]) for t in sheet] == values
        areas = {area for area, _ in values}
        assert max(areas) == size
        assert 3 <= len(areas) < len(set(values))
        assert len(set(shapes[:-1])) == len(shapes) - 1
        assert sheet[-1]["answer"]["squares"]
        assert any(map(oracle.has_hole, shapes)) == (level == 3 and size >= 8)


@every("symmetry")
def test_symmetry(size, level):
    for sheet in sheets("symmetry", size=size, level=level, versions=3):
        for task in sheet:
            lines, order = oracle.symmetries(task["shape"])
            answer = task["answer"]
            assert (answer["mirrors"], answer["rotation"]) == (len(lines), order)
            assert set(answer["lines"]) == lines
            assert task["shape"].count("X") <= size
        found = {(task["answer"]["mirrors"], task["answer"]["rotation"]) for task in sheet}
        assert found >= {(0, 1), (1, 1), (2, 2), (4, 4)}
        assert size == 4 or ((0, 2) in found) == (level > 1)
        assert ((0, 4) in found) == (level == 3 and size >= 8)
        assert len({task["shape"] for task in sheet[:-1]}) == len(sheet) - 1
        assert sheet[-1]["answer"]["squares"]


@every("nets")
def test_nets(size, level):
    for sheet in sheets("nets", size=size, level=level, versions=5):
        answers = [task["answer"]["folds"] for task in sheet]
        assert answers == [oracle.folds(task["shape"]) for task in sheet]
        assert {task["shape"].count("X") for task in sheet} == {size}
        assert len({min(oracle.images(task["shape"])) for task in sheet[:-1]}) == 10
        assert 3 <= sum(answers[:-1]) <= 8


@every("tiling")
def test_a_tiling_has_one_solution(size, level):
    for sheet in sheets("tiling", size=size, level=level, versions=2):
        pieces = {1: [2, 2, 3, 3, 3, 4], 2: [3, 3, 4, 4, 5], 3: [4, 4, 5, 6, 8]}[level]
        assert [len(task["shapes"]) for task in sheet] == pieces
        for task in sheet:
            oracle.check_filling(task)
            assert max(shape.count("X") for shape in task["shapes"]) == size
            assert len(oracle.solutions(task["outline"], task["shapes"])) == 1


@every("cut-outs")
def test_the_pieces_that_are_printed_fill_the_board_that_is_printed(size, level):
    worksheets = made("cut-outs", size=size, level=level, cell=15)
    tasks, [document, _] = worksheets.fields["tasks"], worksheets.documents.values()
    items = [item for page in document.pages for item in page.contents]
    pieces, boards = ([i["shape"] for i in items if i["kind"] == k] for k in ("piece", "board"))
    for task, board in zip(tasks, boards, strict=True):
        oracle.check_filling(task)
        assert board in oracle.images(task["outline"]) and Polyomino(board).connected
        assert task["shapes"] == tasks[-1]["shapes"][: len(task["shapes"])]
    printed, needed = ([min(oracle.images(s)) for s in some] for some in (pieces, task["shapes"]))
    assert sorted(printed) == sorted(needed)
    if size < 6:
        assert len(set(printed)) == REFERENCE["free (A000105)"][size - 1]


@pytest.mark.parametrize(("kind", "key"), [("nets", "folds"), ("same-or-different", "same")])
def test_the_place_of_a_task_does_not_tell_its_answer(kind, key):
    answers = np.array(
        [[t["answer"][key] for t in s[:-1]] for s in sheets(kind, level=2, versions=80)]
    )
    assert abs(answers.mean(axis=0) - 0.5).max() < 0.2


def test_neither_the_order_nor_the_lie_of_the_pieces_tells_a_tiling():
    tasks = made("tiling", level=2, versions=15).fields["tasks"]
    in_order = sum(task["answer"]["squares"] == sorted(task["answer"]["squares"]) for task in tasks)
    assert in_order < len(tasks) / 5
    as_placed = [
        [
            oracle.drawing_of(p) == s
            for p, s in zip(t["answer"]["squares"], t["shapes"], strict=True)
        ]
        for t in tasks
    ]
    assert not any(map(all, as_placed))
    assert sum(map(sum, as_placed)) < 0.4 * sum(map(len, as_placed))


@pytest.mark.parametrize(
    "kind", [name for name, kind in KINDS.items() if "versions" not in kind.unused_options]
)
def test_versions_differ_even_with_the_fewest_shapes_and_keep_their_numbers(kind):
    size = min(KINDS[kind].sizes, default=None)
    many = sheets(kind, size=size, versions=30)
    asked = {json.dumps([task | {"version": 0, "code": 0} for task in sheet]) for sheet in many}
    assert len(asked) == len({sheet[0]["code"] for sheet in many}) == 30
    assert sheets(kind, size=size, versions=2, lang="cs", paper="letter") == many[:2]
    assert sheets(kind, size=size, versions=2, seed=2) != many[:2]


def test_a_hole_to_measure_is_closed_at_its_corners_too():
    for sheet in sheets("area-perimeter", level=3, versions=20):
        holed = [task["shape"] for task in sheet if oracle.has_hole(task["shape"])]
        assert holed
        assert all(len(outline(Polyomino(shape))) > 1 for shape in holed)
