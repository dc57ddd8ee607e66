from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from sc_print import OptionError
from sc_print.locale import languages
from sc_print.options.files import Upload
from sc_print.plans.bundled import OUTLINES, bundled_plan, plan_text
from sc_print.plans.make import make_plan
from sc_print.plans.model import Prompt
from sc_print.plans.reader import load_plan, read_plan
from sc_print.prints.worksheets.kinds import kinds

DECK = "name: Ours\npieces:\n  - XX/X.\n"


def read(text, *beside):
    content = text if isinstance(text, bytes) else text.encode()
    return read_plan(Upload("plan.yaml", content, beside), kinds())


def problems(text):
    with pytest.raises(OptionError) as refused:
        read(text)
    return [(message.line, message.code) for message in refused.value.messages]


def outline(plan):
    return [[(sheet.kind, sheet.settings) for sheet in lesson.sheets] for lesson in plan.lessons]


@pytest.mark.parametrize(
    "text",
    [
        "lessons:\n  - sheets:\n      - find-all\n      - {kind: nets, level: 2}\n",
        "Lessons:\r\n\t- Sheets:\r\n\t\t- Find all\r\n\t\t- kind: “nets”\r\n\t\t  LEVEL: 2\r\n",
        '{"lessons": [{"sheets": ["find-all", {"kind": "nets", "level": 2}]}]}',
        "- [ｆｉｎｄ－ａｌｌ, {kind: nets, level: 2}]",
        "- sheets: [find_all, {nets: {level: 2}}]\n",
        "```yaml\nlessons:\n- - find-all\n  - nets:\n    level: 2\n```\n",
        "lessons: [{sheets: [find-all, {kind: nets, level: 2}]}]".encode("utf-16"),
    ],
)
def test_a_plan_is_read_however_it_was_typed(text):
    assert outline(read(text)) == [[("find-all", {}), ("nets", {"level": "2"})]]


def test_plain_data_is_checked_as_a_file_is():
    lesson = {"sheets": ["find-all", {"kind": "nets", "level": 2}], "ask": ["Why?"], "aim": None}
    plan = make_plan({"level": 3, "lessons": [lesson]}, kinds())
    assert outline(plan) == [[("find-all", {}), ("nets", {"level": "2"})]]
    assert (plan.level, plan.lessons[0].ask) == (3, [Prompt("Why?")])
    with pytest.raises(OptionError) as refused:
        make_plan({"level": 4, "lessons": [["symetry", 7], {"titel": "A"}]}, kinds())
    codes = [message.code for message in refused.value.messages]
    assert codes == ["plan-unknown-kind", "plan-no-kind", "unknown-key", "bad-option"]


def test_a_plan_in_a_code_page_is_read_with_a_notice():
    plan = read("name: Týden s čtverečky a šestiúhelníky\nlessons: [nets]".encode("cp1250"))
    assert plan.name == "Týden s čtverečky a šestiúhelníky"
    assert [message.code for message in plan.messages] == ["code-page"]


def test_a_lesson_may_be_just_its_sheets():
    plan = read("lessons:\n  - nets, tiling\n  - {kind: nets, size: 6}\n")
    assert outline(plan) == [[("nets", {}), ("tiling", {})], [("nets", {"size": "6"})]]
    assert plan.name == "plan"


def test_sentences_keep_their_colons_and_number_signs():
    (lesson,) = read(
        "lessons:\n"
        "  - title: Room #4  # a comment\n"
        "    aim: Know this: no\n"
        "    sheets: nets\n"
        "    ask:\n"
        "      - Think: why?\n"
        "      - {question: How many?, answer: 011}\n"
    ).lessons
    assert (lesson.title, lesson.notes) == ("Room #4", {"aim": ["Know this: no"]})
    assert lesson.ask == [Prompt("Think: why?"), Prompt("How many?", "011")]


def test_a_title_with_only_unbreakable_spaces_can_be_wrapped():
    assert read("- {title: Area\xa0and\xa0more, sheets: nets}").lessons[0].title == "Area and more"


def test_every_problem_is_reported_once_on_its_line():
    assert problems(
        "level: 4\n"
        "lessons:\n"
        "  - titel: One\n"
        "    sheets: [symetry]\n"
        "  - title: Two\n"
        "  - sheets:\n"
        "      - {level: 2}\n"
        "      - {kind: nets, cell: huge}\n"
        "      - {kind: nets, deck: gone.yaml}\n"
        "  - worksheets: [nets]\n"
        f"    aim: {'long ' * 101}\n"
    ) == [
        (1, "bad-option"),
        (3, "unknown-key"),
        (4, "plan-unknown-kind"),
        (5, "plan-no-sheets"),
        (7, "plan-no-kind"),
        (8, "bad-option"),
        (9, "plan-deck-missing"),
        (10, "unknown-key"),
        (11, "plan-text-too-long"),
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "plan-no-lessons"),
        ("name: A\nlessons:\n", "plan-no-lessons"),
        (DECK, "deck-as-plan"),
        (b"%PDF-1.4", "not-a-plan"),
        ("- nets\n" * 101, "plan-too-many-sheets"),
        ("- {sheets: nets, aim: [a, b, c, d, e, f, g, h, i]}", "plan-list-too-long"),
    ],
    ids=range(6),
)
def test_what_is_no_plan_is_refused(text, code):
    assert [found for _, found in problems(text)] == [code]


def test_a_deck_must_lie_in_the_plans_folder(tmp_path):
    folder = tmp_path / "unit"
    folder.mkdir()
    for place in (tmp_path, folder):
        (place / "ours.yaml").write_text(DECK)
    plan = folder / "plan.yaml"

    def with_deck(path):
        plan.write_text(f"- kind: symmetry\n  deck: {path}\n")
        return load_plan(str(plan), kinds())

    assert with_deck("ours.yaml").inputs == [plan, folder / "ours.yaml"]
    assert with_deck("junior").lessons[0].sheets[0].deck.bundled == "junior"
    for outside in ("../ours.yaml", tmp_path / "ours.yaml"):
        with pytest.raises(OptionError) as refused:
            with_deck(outside)
        assert [(m.line, m.code) for m in refused.value.messages] == [(2, "plan-path-outside")]


def test_an_uploaded_plan_never_reads_a_deck_from_disk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ours.yaml").write_text(DECK)
    text = "- {kind: symmetry, deck: ours.yaml}"
    assert problems(text) == [(1, "plan-deck-missing")]
    plan = read(text, Upload("ours.yaml", DECK.encode()))
    assert (plan.lessons[0].sheets[0].deck.name, plan.inputs) == ("Ours", ())


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", OUTLINES)
def test_a_bundled_plan_reads_back_from_its_file(name, language):
    def said(plan):
        lessons = [(each.title, each.notes, list(each.ask)) for each in plan.lessons]
        whole = plan.name, plan.ages, plan.level, plan.notes, lessons, outline(plan)
        return repr(whole).replace(r"\xa0", " ")

    text = plan_text(name, language)
    assert said(read(text)) == said(bundled_plan(name, language))
    assert len(yaml.safe_load(text)["lessons"]) == 5


@given(st.data())
def test_a_damaged_plan_is_read_or_refused(data):
    text = plan_text("transformations")
    at = data.draw(st.integers(400, 1500))
    damage = data.draw(st.text("-:[]{},#&*|\"' \t\nx", max_size=4))
    try:
        assert read(text[:at] + damage + text[at + data.draw(st.integers(0, 30)) :]).lessons
    except OptionError as refusal:
        assert {message.file for message in refusal.messages} == {"plan.yaml"}


@pytest.mark.parametrize("text", ["lessons: " + "[" * 300, "lessons:\n  - !!x nets"])
def test_a_fault_in_the_yaml_does_not_call_the_plan_a_deck(text):
    with pytest.raises(OptionError) as refused:
        read_plan(Upload("plan.yaml", text.encode()), ["nets"])
    assert "deck" not in str(refused.value)
