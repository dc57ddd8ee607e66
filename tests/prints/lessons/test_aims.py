"""Every sheet of every bundled plan serves its lesson's aim, at every level."""

import re
from functools import cache

import pytest

from sc_print.jobs.job import Request
from sc_print.jobs.lessons import JOB
from sc_print.options.teaching import LessonsOptions
from sc_print.output.contents import pdf_bytes
from tests.support.pdf import page_texts

every_level = pytest.mark.parametrize("level", [1, 2, 3])
TURNS = r"(?i)rotat|clockwise|(half|quarter)[ -]turn"


@cache
def week(plan, level):
    """For each lesson of one pupil's week: its tasks, and the text of its pages."""
    options = LessonsOptions(pupils=1, level=level, seed=level, paper="letter", two_sided=True)
    made = JOB.make(Request(options, subject=plan))
    assert made.messages == ()
    pages = page_texts(pdf_bytes(next(iter(made.documents.values()))))
    lessons = []
    for lesson in made.fields["lessons"]:
        assert len(lesson["pages"]) == 2, "one sheet of paper"
        tasks = [task for sheet in lesson["sheets"] for task in sheet["tasks"]]
        lessons.append((tasks, " ".join(pages[number - 1] for number in lesson["pages"])))
    return lessons


def moves(tasks):
    """The moves that the tasks have: those to make or find, and the symmetries to complete."""
    every = (move for task in tasks for move in task.get("moves", task.get("symmetry", ())))
    return {next(iter(move)) for move in every}


@every_level
def test_transformations(level):
    first, reflection, rotation, choosing, enlargement = week("transformations", level)
    assert moves(first[0]) == {"translate"}
    assert {task["answer"].get("same") for task in first[0]} >= {True, False}
    assert moves(reflection[0]) == {"reflect"}
    assert not re.search(TURNS + "|translat", reflection[1])
    assert all(moves([task]) == {"rotate"} for task in rotation[0])
    assert any(task["asked"] == "centre" for task in rotation[0])
    chosen = [task for task in choosing[0] if task["asked"] == "move"]
    assert moves(chosen) == {"translate", "reflect", "rotate"}
    assert all("centre" in task and task["factor"] != 1 for task in enlargement[0])
    assert "piece" not in enlargement[1]


@every_level
def test_shape_week(level):
    family, mirrors, counting, measuring, folding = week("shape-week", level)
    assert family[0][0]["answer"]["count"] == {1: 5, 2: 12, 3: 35}[level]
    assert moves(mirrors[0]) == {"reflect"} and not re.search(TURNS, mirrors[1])
    # That one measure does not fix the other shows only if two shapes share one.
    found = {(task["answer"]["area"], task["answer"]["perimeter"]) for task in counting[0]}
    assert len({area for area, _ in found}) < len(found)
    assert any("corners" in task for task in measuring[0])
    assert any("condition" in task for task in measuring[0])
    assert {task["answer"].get("folds") for task in folding[0]} >= {True, False}


@every_level
def test_first_shapes_has_few_tasks_few_words_and_real_pieces(level):
    lessons = week("first-shapes", level)
    for tasks, text in lessons:
        assert len(tasks) <= 6
        assert not re.search(TURNS + "|congruent|symmetr|reflect|Word bank", text)
        # The heading, the lesson's aim and the foot take about half of these.
        assert len(re.findall(r"[a-z]{2,}", text)) < 45
    boards, pairs, outlines, building, mirrors = (tasks for tasks, _ in lessons)
    assert all(piece.count("X") <= 4 for task in boards + outlines for piece in task["shapes"])
    assert all(task["shapes"][0].count("X") <= 4 for task in pairs[:-1])
    assert max(task["size"] for task in building) == 4
    assert moves(mirrors) == {"reflect"} and all(task["grid"] == [4, 4] for task in mirrors)


@pytest.mark.parametrize(
    ("ages", "sheet", "count"),
    [
        ("5-7", "complete", 4),
        ("5-7", "{kind: complete, infants: no}", 9),
        ("5-8", "complete", 9),
        ("5-7", "{kind: same-or-different, size: 4}", 10),
    ],
)
def test_a_plans_ages_choose_the_infants_sheets_unless_it_says_more(tmp_path, ages, sheet, count):
    (plan := tmp_path / "plan.yaml").write_text(f"ages: {ages}\nlessons: [{sheet}]")
    made = JOB.make(Request(LessonsOptions(pupils=1, seed=1), subject=str(plan)))
    assert len(made.fields["lessons"][0]["sheets"][0]["tasks"]) == count
    assert made.messages == ()
