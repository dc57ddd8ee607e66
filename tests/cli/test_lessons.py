import json
import re
import shlex
from pathlib import Path

import pytest

from sc_print.locale import catalogue
from sc_print.prints.worksheets.kinds import kinds
from tests.prints.worksheets.made import CODE
from tests.support.pdf import page_texts

PLAN = """\
name: Gardens
lessons:
  - title: Fences
    sheets:
      - {kind: area-perimeter, level: 2, title: Garden fences}
      - nets
    stuck: Walk round the desk.
  - sheets: [area-perimeter]
"""
CLASS = "Name,Level,Language,Large print\nAnna,1,,\nBoris,3,cs,\nCyril,,,yes\nDana,,,\nEmil,3,,\n"


@pytest.fixture
def lessons(run):
    """Run the plan for the mixed class: its JSON, and the text of each file's pages."""
    Path("plan.yaml").write_text(PLAN)
    Path("class.csv").write_text(CLASS)

    def made(*more, out="out"):
        given = ["--names", "class.csv", "--seed", 5, "--versions", 2, "-o", out, "--json"]
        answer = json.loads(run("lessons", "plan.yaml", *given, *more).stdout)
        assert answer["messages"] == []
        return answer, {path.stem: page_texts(path) for path in Path(out).glob("*.pdf")}

    return made


def sheets_of(answer):
    return [sheet for lesson in answer["lessons"] for sheet in lesson["sheets"]]


def test_a_pupils_sheet_and_key_row_agree_at_any_level(lessons):
    answer, pages = lessons()
    keys = " ".join(pages["teacher"])
    levels = {}
    for pupil in answer["pupils"]:
        for sheet, code in zip(sheets_of(answer), pupil["codes"], strict=True):
            own = [pages["pupils"][n - 1] for n in pupil["pages"] if n in sheet["pages"]]
            assert own
            assert all(pupil["name"] in page and code in page for page in own)
            rows = re.findall(rf"{code} (.*?)(?={CODE}|If you see)", keys)
            [row] = [row for row in rows if pupil["name"] in row]
            tasks = [task for task in sheet["tasks"] if task["code"] == code]
            levels.setdefault(pupil["name"], []).append(tasks[0]["level"])
            if sheet["kind"] == "area-perimeter":
                areas = [task["shape"].count("X") for task in tasks[:-1]]
                assert list(map(int, re.findall(r"A = (\d+)", row))) == areas
    assert (levels["Anna"], levels["Boris"], levels["Dana"]) == ([1] * 3, [3] * 3, [2, 1, 1])


def test_the_teachers_words_replace_ours_and_the_overview_finds_each_lesson(lessons):
    answer, pages = lessons()
    overview, first = pages["teacher"][:2]
    ours = catalogue()("notes.area-perimeter.stuck")
    assert "Walk round the desk." in first
    assert ours not in first
    assert "“Garden fences”: Find the shortest" in first
    assert "count unit squares" in first
    *_, (pupils, teacher, slides) = re.findall(r"(\d+)-\d+ (\d+)-\d+ (\d+)-\d+", overview)
    assert int(pupils) == answer["lessons"][1]["pages"][0]
    assert ours in pages["teacher"][int(teacher) - 1]
    assert catalogue()("notes.area-perimeter.aim") in pages["slides"][int(slides) - 1]
    assert not re.search("Anna|[Ll]evel", " ".join(pages["slides"]))


def test_the_printed_commands_make_the_same_sheets(run):
    Path("plan.yaml").write_text("- nets\n- nets")
    said = run("lessons", "plan.yaml", "--pupils", 2, "--level", 2).stdout
    made = Path("output/plan/pupils.pdf")
    overview = page_texts("output/plan/teacher.pdf")[0]
    command = re.search(r"sc-print (lessons plan.yaml( --\w+ \d+)+)", overview)
    assert said.split("use ")[-1].strip() in command[1]
    answer = json.loads(run(*shlex.split(command[1]), "-o", "again", "--json").stdout)
    assert Path("again/pupils.pdf").read_bytes() == made.read_bytes()
    first, second = sheets_of(answer)
    assert first["tasks"] != second["tasks"]
    last_class_key = page_texts("again/teacher.pdf")[-2]  # The key to the check follows it.
    foot = re.search(r"sc-print (handout .*--seed \d+)", last_class_key)
    remade = json.loads(run(*shlex.split(foot[1]), "--json").stdout)["tasks"]
    assert remade == second["tasks"]


def test_a_sheets_problems_have_its_line_and_nothing_is_written(run):
    Path("plan.yaml").write_text("- {kind: nets, size: 9}\n- nets\n- {kind: cut-outs, cell: 30cm}")
    result = run("lessons", "plan.yaml", "--json")
    assert result.exit_code == 1
    assert [message["line"] for message in json.loads(result.stdout)["messages"]] == [1, 3]
    assert not Path("output").exists()
    Path("plan.yaml").write_text("- nets\n- {kind: symmetry, cell: 20mm}")
    assert "plan.yaml:2: warning" in run("lessons", "plan.yaml", "--pupils", 1).stderr
    assert "“shape-week”?" in run("lessons", "shapeweek").stderr


@pytest.mark.parametrize("name", ["first-shapes", "shape-week", "transformations"])
def test_a_bundled_plan_is_listed_and_prints_as_its_copy_does(run, name):
    plans = {plan["name"]: plan for plan in json.loads(run("lessons", "--json").stdout)["plans"]}
    assert len(plans[name]["lessons"]) == 5
    assert run("new", "mine.yaml", "--from", name).exit_code == 0
    assert run("new", "mine.yaml", "--from", name).exit_code == 1
    for plan in (name, "mine.yaml"):
        assert run("lessons", plan, "--pupils", 1, "--seed", 1, "--strict").exit_code == 0
    for file in ("pupils.pdf", "slides.pdf"):
        assert page_texts(Path("output", name, file)) == page_texts(Path("output/mine", file))


def test_every_kind_has_its_notes():
    keys = ("aim", "stuck", "quick", "ask-1", "ask-1.answer")
    wanted = {f"notes.{kind}.{key}" for kind in kinds() for key in keys}
    assert wanted - catalogue().entries.keys() == set()


def test_a_kind_without_notes_gets_by_on_its_sheets_words(run, monkeypatch):
    for key in [key for key in catalogue().entries if key.startswith("notes.enlarge.")]:
        monkeypatch.delitem(catalogue().entries, key)
    Path("plan.yaml").write_text("- enlarge")
    assert run("lessons", "plan.yaml", "--pupils", 1).exit_code == 0
    notes = page_texts("output/plan/teacher.pdf")[1]
    assert catalogue()("handout.enlarge.ask") in notes
    assert catalogue()("handout.enlarge.mistake.area.means") in notes


def test_the_summary_counts_what_was_read_from_the_list(run):
    Path("class.csv").write_text(CLASS + "Filip,,English,\n")
    Path("plan.yaml").write_text("lessons: [nets]")
    wanted = "Pupils: 4 at level 1, 2 at level 3; 1 with a second language; 1 in large print."
    for command in (["lessons", "plan.yaml"], ["handout", "nets"]):
        assert wanted in run(*command, "--names", "class.csv").stdout


@pytest.mark.parametrize(
    ("sheet", "advice"),
    [
        ("nets, size: 9", "`size: 9`"),
        ("measure, size: 4", "`size` does nothing"),
        ("tiling, deck: junior", "`deck` does nothing"),
        ("nets, moves: reflect", "`moves` does nothing"),
        ("cut-outs, cell: 90", "`cell: 54mm` or less, or a larger --paper"),
        ("nets, deck: junior, size: 6", "`size: 5` asks"),
        ("nets, deck: juniour", "name a bundled deck: classic"),
    ],
)
def test_advice_on_a_sheet_is_in_the_plans_own_words_and_at_its_line(run, sheet, advice):
    Path("plan.yaml").write_text(f"lessons:\n  - sheets: [{{kind: {sheet}}}]")
    answer = run("lessons", "plan.yaml", "--pupils", 1, "--paper", "a4", "--json")
    [message] = json.loads(answer.stdout)["messages"]
    assert (message["file"], message["line"]) == ("plan.yaml", 2)
    assert advice in message["text"]


def test_the_youngest_are_not_given_the_word_congruent(run):
    run("lessons", "first-shapes", "--pupils", 1, "-o", "out")
    text = " ".join(" ".join(page_texts(Path(f"out/{f}.pdf"))) for f in ("pupils", "slides"))
    assert "congruent" not in text and "Does the piece fit?" in text


def test_the_teachers_command_has_every_option_that_changes_the_sheets(lessons):
    _, pages = lessons("--large-print", "--two-sided", "--level", 3)
    options = "--seed 5 --names class.csv --level 3 --versions 2 --large-print --two-sided"
    assert f"sc-print lessons plan.yaml {options}" in " ".join(pages["teacher"][0].split())


@pytest.mark.parametrize(
    ("given", "savers"),
    [
        ("shape-week", ["--two-sided", "--two-up"]),
        ("shape-week --two-sided", ["--two-up"]),
        ("shape-week --paper a5", ["--two-sided"]),
        ("first-shapes", []),
    ],
)
def test_the_summary_names_just_the_options_that_save_paper(run, given, savers):
    def said(*more):
        return run("lessons", *given.split(), "--pupils", 4, "--seed", 1, *more).stdout

    def sheets(summary):
        return int(re.search(r"(\d+) sheets of paper", summary)[1])

    assert re.findall("--two-[a-z]+", usual := said()) == savers
    assert all(sheets(said(flag)) < 0.75 * sheets(usual) for flag in savers)
