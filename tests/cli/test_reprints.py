"""`lessons --lesson` and `--pupil`: part of the folder's week, just as it was."""

import json
from dataclasses import dataclass
from pathlib import Path

import pytest

import sc_print
from tests.support.fonts import font_with
from tests.support.pdf import Raster, page_texts

PLAN = "lessons:\n  - nets\n  - sheets: [nets, area-perimeter]\n"
ROWS = ["Ada Sample,1,,", "Ben Sample,3,de,", "Čeněk Sample,,,", "Dan Example,,,", "Dan Other,,,"]
AS_PRINTED = (
    "--seed 5 --level 2 --versions 3 --two-sided --paper letter --margin 8 --ink grey --lang cs"
)
AGAIN = "week/reprint/pupils.pdf"


def write_class(rows):
    Path("class.csv").write_text("\n".join(["Name,Level,Language,Large print", *rows]), "utf-8")


@pytest.fixture
def lessons(run):
    """Run the plan into the folder `week`, and return the JSON."""
    Path("plan.yaml").write_text(PLAN)
    write_class(ROWS)
    return lambda *more: json.loads(
        run("lessons", "plan.yaml", "-o", "week", "--json", *more).stdout
    )


@pytest.fixture
def week(lessons):
    return lessons("--names", "class.csv", *AS_PRINTED.split())


@dataclass
class Sheet:
    text: str
    pixels: object

    def __eq__(self, other):
        """A drawing that a file holds once for many pages is rounded a little differently."""
        return self.text == other.text and abs(self.pixels - other.pixels).max() < 30


def sheets(answer, file, name, lesson=None):
    """The words and the ink of a pupil's pages: those of one lesson, or of all."""
    [pupil] = [pupil for pupil in answer["pupils"] if pupil["name"] == name]
    wanted = [each for each in answer["lessons"] if lesson in (None, each["number"])]
    pages = [n for n in pupil["pages"] if any(n in each["pages"] for each in wanted)]
    texts = page_texts(file)
    return [Sheet(texts[n - 1], Raster(file, n, 2).pixels) for n in pages]


def codes(answer):
    return [message["code"] for message in answer["messages"]]


def test_on_tuesday_one_leaves_one_joins_and_two_lose_their_sheets(lessons, week):
    before = {path: path.read_bytes() for path in Path("week").iterdir() if path.is_file()}
    write_class(["Abe Newcomer,3,,", *ROWS[1:]])
    asked = ["--pupil", "abe", "--pupil", "Ben Sample", "--pupil", "sample, cenek"]
    again = lessons("--names", "class.csv", *asked)
    names = [pupil["name"] for pupil in again["pupils"]]
    assert (names, codes(again)) == (
        ["Abe Newcomer", "Ben Sample", "Čeněk Sample"],
        ["pupils-joined"],
    )
    assert "Abe Newcomer" in again["messages"][0]["text"] and "Ben" not in str(again["messages"])
    for name in names[1:]:
        assert sheets(again, AGAIN, name) == sheets(week, "week/pupils.pdf", name) != []
    assert len(page_texts(AGAIN)) == 3 * 2 * 2
    key, old_key = (" ".join(page_texts(f"week/{f}.pdf")) for f in ("reprint/key", "teacher"))
    assert all(name in key for name in names) and "Dan" not in key
    assert all(code in key and code in old_key for code in again["pupils"][0]["codes"])
    assert {path: path.read_bytes() for path in before} == before

    # As the notice advises, the week is made again for a check and marks that have the newcomer.
    checks = page_texts("week/check.pdf")
    whole = lessons("--names", "class.csv", *AS_PRINTED.split())
    assert whole["check"]["pupils"][0] == again["check"]["pupils"][0]
    assert page_texts("week/check.pdf")[1:] == checks[1:]


def test_a_lesson_needs_neither_the_list_nor_the_options_again(lessons, week, monkeypatch):
    Path("class.csv").unlink()
    monkeypatch.setenv("SC_PRINT_PAPER", "a4")
    again = lessons("--lesson", 2)
    whole = page_texts("week/pupils.pdf")
    assert page_texts(AGAIN) == [whole[n - 1] for n in week["lessons"][1]["pages"]]
    assert sheets(again, AGAIN, "Ada Sample") == sheets(week, "week/pupils.pdf", "Ada Sample", 2)
    assert codes(again) == []


def test_the_library_prints_a_week_without_names_again(lessons):
    week = lessons("--pupils", 3, "--versions", 2, "--two-up")
    sc_print.lessons("plan.yaml", "week", lesson=[1])
    whole = page_texts("week/pupils.pdf")
    assert page_texts(AGAIN) == [whole[n - 1] for n in week["lessons"][0]["pages"]]
    assert codes(lessons("--pupil", "Ada")) == ["pupil-without-names"]
    assert len(lessons("--lesson", 1, "--pupils", 1)["pupils"]) == 1


def test_an_option_that_is_given_wins_and_other_tasks_are_warned_of(lessons, week):
    large = lessons("--pupil", "Ada", "--large-print")
    assert large["pupils"][0]["large_print"] and "other-tasks" not in codes(large)
    assert large["pupils"][0]["codes"] == week["pupils"][0]["codes"]
    assert "other-tasks" in codes(lessons("--lesson", 1, "--seed", 1, "--names", "class.csv"))
    Path("plan.yaml").write_text(PLAN.replace("area-perimeter", "symmetry"))
    assert "other-tasks" not in codes(lessons("--lesson", 1))
    assert "(lessons: 2)" in lessons("--pupil", "Ada")["messages"][0]["text"]


def test_an_earlier_week_is_found_by_its_seed(lessons, week):
    lessons("--seed", 1, "--pupils", 1)
    again = lessons("--seed", week["seed"], "--pupil", "Ben")
    earlier = f"week/earlier/{week['seed']}/pupils.pdf"
    assert sheets(again, AGAIN, "Ben Sample") == sheets(week, earlier, "Ben Sample")


def test_what_cannot_be_printed_again_is_refused_with_its_cause(lessons, tmp_path):
    assert codes(lessons("--lesson", 1)) == ["no-week"]
    font = font_with("\ue123", tmp_path)
    lessons("--names", "class.csv", "--font", font)
    [message] = lessons("--lesson", 1)["messages"]
    assert message["text"].endswith(f"--font {font.name}")
    assert str(tmp_path).encode() not in Path("week/teacher.pdf").read_bytes()
    assert codes(lessons("--font", font, "--lesson", 3)) == ["lesson-unknown"]
    unknown, unclear = lessons("--font", font, "--pupil", "Bem", "--pupil", "Dan")["messages"]
    assert "nearest name is “Ben Sample”" in unknown["text"]
    assert unclear["text"].endswith("Dan Example; Dan Other")
    assert not Path("week/reprint").exists()
    assert b"large_print" not in Path("week/pupils.pdf").read_bytes()
