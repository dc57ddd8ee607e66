"""The check and the follow-up: who gets what, and every answer read back from its printed key."""

import json
import re
from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sc_print.drawing.press import Press
from sc_print.jobs.job import Request
from sc_print.jobs.lessons import JOB
from sc_print.marks.writer import blank_rows, workbook_bytes
from sc_print.options.files import Upload
from sc_print.options.teaching import LessonsOptions
from sc_print.output.contents import pdf_bytes
from sc_print.plans.bundled import OUTLINES
from sc_print.plans.make import make_plan
from sc_print.prints.friday.check import Check, choose_questions
from sc_print.prints.lessons.unit import Unit
from sc_print.progress import silent
from sc_print.roster.model import Pupil
from tests.prints.friday.solving import SOLVERS, pictured
from tests.prints.kit.placed import collisions, words_on
from tests.prints.worksheets import oracle
from tests.prints.worksheets.made import KINDS
from tests.prints.worksheets.reading import read_page
from tests.support.pdf import page_texts

LEVELS = [{"name": f"Sample {name}", "level": n} for n, name in enumerate(("Ann", "Bo", "Cy"), 1)]
OTHER_KINDS = "[cut-outs, tiling, {kind: nets, size: 6}, {kind: complete, moves: rotate}]"
PLANS = [*OUTLINES, OTHER_KINDS]


def week(plan, **options):
    options = LessonsOptions(**{"seed": 1, "paper": "a4", "names": LEVELS, **options})
    if plan in OUTLINES:
        return JOB.make(Request(options, subject=plan))
    return JOB.make(Request(options, plan=Upload("ours.yaml", plan.encode())))


def follow_up(made, marks=None):
    """`marks` has a text for each pupil, such as "1 0a". Without it, all miss everything."""
    rows = blank_rows(made.week)
    marks = marks or ["0" * len(made.week.questions)] * len(rows)
    rows = [r._replace(marks=list(map(str.strip, m))) for r, m in zip(rows, marks, strict=True)]
    workbook = Upload("marks.xlsx", workbook_bytes(made.week, rows))
    return JOB.make(Request(LessonsOptions(marks=workbook)))


def cards_of(document, pages):
    """The cards on these pages, as they are printed."""
    pdf = pdf_bytes(document._replace(pages=pages))
    views = [read_page(pdf, number + 1) for number in range(len(pages))]
    return [view.within(box) for view in views for box in view.cards()]


def solved_cards(document, pages):
    """Each card of a key without its answers, which a page draws last, and what they add."""
    asked = cards_of(document, [page._replace(items=page.items[:-1]) for page in pages])
    return [
        (card, both.without(card)._replace(marks=both.marks[len(card.marks) :]))
        for card, both in zip(asked, cards_of(document, pages), strict=True)
    ]


def numbers_on(card):
    """The numbers in its words, but for those on axes, of which a small grid has fewer."""
    return Counter(re.findall(r"\d+", " ".join(w.text for w in card.words if w.size > 8.1)))


def hold_against_key(tasks, cards, solved):
    assert len(tasks) == len(cards) == len(solved) > 0
    for task, card, (keyed, answers) in zip(tasks, cards, solved, strict=True):
        kind = task["kind"]
        assert pictured(kind, card) == pictured(kind, keyed), task
        assert not numbers_on(card) - numbers_on(keyed)
        SOLVERS[kind](keyed, answers)


def test_every_kind_has_a_solver():
    assert SOLVERS.keys() == KINDS.keys()


SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (2, 3, 4))]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("plan", PLANS)
def test_the_printed_keys_solve_the_printed_check_and_follow_up(plan, seed):
    made = week(plan, seed=seed, ink="grey")
    check, teacher = made.documents["check.pdf"], made.documents["teacher.pdf"]
    keys = teacher.pages[-3:]
    texts = page_texts(pdf_bytes(teacher._replace(pages=keys)))
    for pupil, key, text in zip(made.fields["check"]["pupils"], keys, texts, strict=True):
        assert pupil["code"] in text
        tasks = [task for task in made.fields["check"]["tasks"] if task["code"] == pupil["code"]]
        cards = cards_of(check, [check.pages[number - 1] for number in pupil["pages"]])
        hold_against_key(tasks, cards, solved_cards(teacher, [key]))

    more = follow_up(made)
    pupils, key = more.documents["pupils.pdf"], more.documents["key.pdf"]
    printed = []
    for level, pupil in enumerate(more.fields["pupils"]):
        cards = cards_of(pupils, [pupils.pages[number - 1] for number in pupil["pages"]])
        sheets = dict.fromkeys((task["lesson"], task["kind"]) for task in pupil["tasks"])
        for task, card in zip(pupil["tasks"], cards, strict=True):
            printed.append((list(sheets).index((task["lesson"], task["kind"])), level, task, card))
    _, _, tasks, cards = zip(*sorted(printed, key=lambda each: each[:2]), strict=True)
    hold_against_key(tasks, cards, solved_cards(key, key.pages))


def asked(kind, task):
    """What a task asks, without its answer and its place."""
    places = ("answer", "version", "code", "level", "number", "kind", "lesson", "challenge")
    rest = {key: value for key, value in task.items() if key not in places}
    if kind in ("symmetry", "area-perimeter"):
        rest["shape"] = min(oracle.images(task["shape"]))
    return json.dumps([kind, rest], sort_keys=True)


@pytest.mark.parametrize("versions", [1, pytest.param(4, marks=pytest.mark.slow)])
@pytest.mark.parametrize("plan", PLANS)
def test_the_check_and_the_follow_up_have_only_tasks_that_are_new_to_the_pupil(plan, versions):
    made = week(plan, versions=versions, seed=versions)
    fields, more = made.fields, follow_up(made).fields["pupils"]
    assert {q["lesson"] for q in fields["check"]["questions"]} == {
        lesson["number"] for lesson in fields["lessons"]
    }
    sheets = [sheet for lesson in fields["lessons"] for sheet in lesson["sheets"]]
    for pupil, sitter, again in zip(fields["pupils"], fields["check"]["pupils"], more, strict=True):
        had = {
            asked(s["kind"], t) for s in sheets for t in s["tasks"] if t["code"] in pupil["codes"]
        }
        check = [task for task in fields["check"]["tasks"] if task["code"] == sitter["code"]]
        new = [asked(task["kind"], task) for task in (*check, *again["tasks"])]
        assert [task for task in new if task in had or new.count(task) > 1] == []
        assert {task["level"] for task in (*check, *again["tasks"])} == {pupil["level"]}


@pytest.mark.parametrize("plan", OUTLINES)
@pytest.mark.parametrize(
    "lang", ["en", *(pytest.param(code, marks=pytest.mark.slow) for code in ("de", "fr", "uk"))]
)
def test_a_check_is_one_side_even_in_two_languages(plan, lang):
    names = [pupil | {"language": "de" if lang == "uk" else "uk"} for pupil in LEVELS]
    made = week(plan, names=names, lang=lang, paper="letter", two_sided=True)
    assert [pupil["pages"] for pupil in made.fields["check"]["pupils"]] == [[1], [2], [3]]
    if lang == "en":
        for text in page_texts(pdf_bytes(made.documents["check.pdf"])):
            assert re.search("[а-я]", text) and not re.search("Example|Level|sc-print", text)
    more = follow_up(made)
    pages = [page for document in more.documents.values() for page in document.pages]
    assert [pair for page in pages for pair in collisions(page)] == []
    assert (more.messages, len(more.documents["teacher.pdf"].pages)) == ((), 1)


@pytest.mark.parametrize(
    ("plan", "lessons"),
    [
        ("[nets]", [1] * 6),
        ("[nets, symmetry]", [1, 1, 1, 2, 2, 2]),
        (f"[{{sheets: [{'nets, ' * 9}tiling]}}, symmetry]", [1] * 8 + [2]),
        (f"[{'symmetry, ' * 11}]", list(range(1, 12))),
    ],
)
def test_any_plan_has_a_question_on_each_lesson_and_kind(plan, lessons):
    check = week(plan, names=None, pupils=1).fields["check"]
    assert [question["lesson"] for question in check["questions"]] == lessons
    assert {question["kind"] for question in check["questions"]} == set(KINDS) & set(
        re.findall("[a-z]+", plan)
    )
    assert check["pupils"][0]["pages"] == [1]


def test_a_pupil_gets_just_what_they_missed_and_the_teacher_is_told_who():
    plan = "[{title: Mirrors, sheets: [symmetry, complete], stuck: Fetch a mirror.}, nets, tiling]"
    names = [*LEVELS, "Sample Di", "Sample Ed"]
    more = follow_up(week(plan, names=names), ["0 0 ", "1101", "  0 ", "a   ", "1111"])
    kinds = [pupil["kinds"] for pupil in more.fields["pupils"]]
    assert kinds == [["symmetry", "nets"], ["nets"], ["nets"], [], []]
    texts = page_texts(pdf_bytes(more.documents["pupils.pdf"]))
    for pupil in more.fields["pupils"]:
        text = " ".join(texts[number - 1] for number in pupil["pages"])
        assert text.count("Example") == len(pupil["kinds"])
        assert text.count(pupil["name"]) == len(pupil["pages"])
        assert not re.search("Level|sc-print", text)
    [page] = page_texts(pdf_bytes(more.documents["teacher.pdf"]))
    order = [
        r"Sat the check: 4 of 5",
        r"Lesson 2: .* Sample Ann, Sample Bo, Sample Cy .* 3 of 4 With the whole class",
        r"Lesson 1: Mirrors · Symmetry Sample Ann Fetch a mirror. 1 of 4 One to one",
        r"Absent Sample Di \(page 4\)",
        r"Missed nothing Sample Ed",
        r"Nobody missed Lesson 1: Mirrors · .* Lesson 3",
    ]
    assert re.search(".*".join(order), " ".join(page.split()))


def test_the_teachers_page_is_one_page_for_a_large_class_that_missed_everything():
    names = [f"Sample Pupilname {'ABCD'[n // 10]}{'abcdefghij'[n % 10]}" for n in range(36)]
    more = follow_up(week("shape-week", names=names, paper="letter"))
    [page] = page_texts(pdf_bytes(more.documents["teacher.pdf"]))
    assert " ".join(page.split()).count(names[-1]) == 7


def test_hundreds_of_names_under_one_heading_all_stand_on_the_pages():
    surnames = [f"Long{a}{b}{c}name" for a in "abcde" for b in "abcdefghij" for c in "abcdefghij"]
    names = [f"Samplefirstname Samplesecondname {surname}" for surname in surnames]
    more = follow_up(week("[nets]", names=names))
    for file in ("teacher.pdf", "key.pdf"):
        pages = more.documents[file].pages
        seen = [w.text for p in pages for w in words_on(p) if w.box.bottom < p.height - 5]
        assert set(re.findall(r"Long\w+", " ".join(seen))) == set(surnames)
        assert not any(map(collisions, pages))


def test_the_teachers_notes_give_no_command_for_a_workbook_that_may_have_another_name():
    text = " ".join(
        " ".join(page_texts(pdf_bytes(week("[nets]").documents["teacher.pdf"]))).split()
    )
    assert "--marks FILE" in text and "marks.xlsx" not in text


@cache
def checks(*rows):
    pupils = [Pupil(name, level=level, language=language) for name, level, language in rows]
    options = LessonsOptions(paper="a4", versions=3)
    unit = Unit(make_plan(["nets"], KINDS), options, Press(options), 1, pupils, silent)
    return dict(zip(rows, Check(unit, choose_questions(unit)).pupils_pages()[0], strict=True))


ROWS = st.tuples(
    st.sampled_from(["Ann", "Bo", "Cy", "Di"]), st.integers(1, 3), st.sampled_from([None, "cs"])
)


@settings(max_examples=10)
@given(st.lists(ROWS, min_size=2, max_size=4, unique=True))
def test_a_check_depends_on_no_other_row(rows):
    assert checks(*rows) == {row: checks(row)[row] for row in rows}


def test_cards_are_smaller_only_where_that_saves_a_side():
    made = week("[area-perimeter, symmetry]", names=[LEVELS[0], LEVELS[1] | {"language": "uk"}])
    pupils = follow_up(made, ["011110", "011111"]).documents["pupils.pdf"]
    assert len(pupils.pages) == 2
    shared, alone = (read_page(pdf_bytes(pupils), number).cards()[0] for number in (1, 2))
    assert alone.height > shared.height


def test_the_example_in_large_print_has_the_second_language_too():
    names = [{"name": "Sample Ann", "language": "cs", "large_print": True}]
    more = follow_up(week("[area-perimeter]", names=names))
    assert "Obsah: " in " ".join(page_texts(pdf_bytes(more.documents["pupils.pdf"])))


def test_the_key_explains_its_numbers_once_a_card():
    made = week("[find-all]", names=LEVELS[2:])
    key = page_texts(pdf_bytes(made.documents["teacher.pdf"]))[-1]
    assert key.count("Places with the same") == len(made.week.questions)


def test_levels_with_the_same_help_share_its_page():
    made = week("[find-all]")
    *sheets, first, rest = page_texts(pdf_bytes(made.documents["pupils.pdf"]))
    [one], [two], [three] = (pupil["codes"] for pupil in made.fields["pupils"])
    assert len(sheets) == 3 and one in first and two in rest and three in rest


def test_a_short_second_language_takes_no_line_from_a_grid():
    names = [LEVELS[2] | {"language": "cs"}]
    pupils = week("[{kind: transform, moves: reflect}]", names=names).documents["pupils.pdf"]
    words = read_page(pdf_bytes(pupils)).words
    ours, theirs = (next(w.box for w in words if w.text.startswith(s)) for s in ("Descr", "Popi"))
    assert theirs.x > ours.right and ours.y < theirs.centre[1] < ours.bottom
