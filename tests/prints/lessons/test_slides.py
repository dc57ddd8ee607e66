"""The slides: a starter, a picture with each question, and all of a sheet's answers."""

import re

import pytest

from sc_print import OptionError, lessons
from sc_print.locale import catalogue
from sc_print.plans.bundled import PICTURES
from sc_print.plans.sketch import read_sketch
from tests.prints.worksheets import on_grid, oracle
from tests.prints.worksheets.reading import read_page
from tests.support.pdf import page_texts

CLASS = [{"name": f"Sample {name}", "level": level} for level, name in enumerate("ABC", 1)]
PLAN = """\
- title: Fences
  start:
    - Which needs more fence?
    - Keep this for the teacher.
  picture: XXXX oo/oo
  sheets: [area-perimeter]
  ask:
    - {question: Where does it go?, answer: Across., picture: X.|.+/XX|++}
    - Why?
"""


def printed(folder, text, **options):
    (plan := folder / "plan.yaml").write_text(text)
    answer = lessons(plan, folder, seed=1, paper="a4", **options).json()
    return answer, folder / "slides.pdf"


def shapes_on(slides, number):
    """The shaded shapes on a slide's squared paper."""
    page = read_page(slides, number)
    return [on_grid.drawing(shape) for shape in on_grid.Grid(page).shapes(page)]


def test_a_lesson_has_its_starter_an_example_the_answers_and_its_questions(tmp_path):
    answer, slides = printed(tmp_path, PLAN, pupils=2)
    starter, example, answers, asked, answered, bare = page_texts(slides)
    assert "Which needs more fence?" in starter and "teacher" not in starter
    assert shapes_on(slides, 1) == ["XXXX", "XX/XX"]
    assert "Example" in example and answer["pupils"][0]["codes"][0] in answers
    assert "Across." in answered and "Across." not in asked
    assert (shapes_on(slides, 4), shapes_on(slides, 5)) == (["X./XX"], ["X./XX", ".X/XX"])
    assert "Why?" in bare and read_page(slides, 6).figures()


@pytest.mark.parametrize("versions", [1, 2])
def test_each_pupil_finds_all_their_answers_on_one_slide(tmp_path, versions):
    answer, slides = printed(tmp_path, PLAN, names=CLASS, versions=versions)
    texts = page_texts(slides)
    assert not re.search("Sample|[Ll]evel", " ".join(texts))
    for [code] in (pupil["codes"] for pupil in answer["pupils"]):
        [number] = [n for n, text in enumerate(texts, 1) if code in text]
        shapes = [
            t["shape"] for t in answer["lessons"][0]["sheets"][0]["tasks"] if t["code"] == code
        ]
        assert [figure.shape for figure in read_page(slides, number).figures()] == shapes
        written = re.findall(r"A = (\d+)\s+P = (\d+)", texts[number - 1])
        assert written == [(str(s.count("X")), str(oracle.perimeter(s))) for s in shapes[:-1]]


def test_every_starter_and_question_of_ours_has_a_picture():
    asking = re.compile(r"(plan|notes)\..*\.(starter|ask-\d)")
    assert set(filter(asking.fullmatch, catalogue().entries)) == PICTURES.keys()
    assert all(map(read_sketch, PICTURES.values()))


@pytest.mark.parametrize("picture", ["garden.png", "X" * 41, "X/" * 41])
def test_a_wrong_picture_is_refused_at_its_line(tmp_path, picture):
    with pytest.raises(OptionError) as refused:
        printed(tmp_path, f"- sheets: [nets]\n  picture: {picture}")
    assert [(m.line, m.code) for m in refused.value.messages] == [(2, "plan-picture")]


def test_infants_answers_are_a_ringed_tick_or_cross_as_on_their_sheet(tmp_path):
    answer, slides = printed(tmp_path, "- {kind: same-or-different, infants: yes}", pupils=1)
    wanted = [task["answer"]["same"] for task in answer["lessons"][0]["sheets"][0]["tasks"]]
    assert not re.search(" (same|different) ", page_texts(slides)[2])
    for file in (slides, tmp_path / "teacher.pdf"):
        page = read_page(file, 3)
        closed = [m for m in page.marks if m.curves == 4 and not m.filled]
        rings = [m.box for m in closed if abs(m.box.width - m.box.height) < 0.1]
        # A tick is one stroke, and a cross is two.
        ringed = [[len(m.strokes) for m in page.within(r).marks if not m.curves] for r in rings]
        assert ringed == [[1] if same else [2] for same in wanted]
