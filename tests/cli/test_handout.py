import json
import re
import shlex
from pathlib import Path

import pytest

from sc_print.messages import OptionError
from tests.prints.worksheets.made import KINDS, made
from tests.support.pdf import page_texts


def test_no_kind_lists_them_with_ages(run):
    result = run("handout")
    assert result.exit_code == 0
    assert len(KINDS) == 8
    for kind in KINDS.values():
        assert re.search(rf"{kind.name} +{kind.ages[0]}–{kind.ages[1]}", result.stdout)
    listed = json.loads(run("handout", "--json").stdout)["kinds"]
    assert [kind["name"] for kind in listed] == list(KINDS)
    assert not list(Path().iterdir())


def test_files_are_named_after_the_kind_and_the_level(run):
    answer = json.loads(run("handout", "symmetry", "--level", 2, "--versions", 3, "--json").stdout)
    names = ["symmetry-level-2.pdf", "symmetry-level-2-key.pdf"]
    assert [Path(file["path"]) for file in answer["files"]] == [
        Path("output/handouts", name) for name in names
    ]
    assert [len(page_texts(file["path"])) for file in answer["files"]] == [3, 3]
    assert {task["version"] for task in answer["tasks"]} == {1, 2, 3}
    assert answer["messages"] == []


@pytest.mark.parametrize(
    "arguments", ["tiling --level 2 --versions 2 --lang cs", "cut-outs --size 6 --cell 0.5in"]
)
def test_the_command_on_a_sheet_makes_it_again(run, arguments):
    result = run("handout", *arguments.split(), "-o", "first")
    sheet = max(Path("first").iterdir())
    command = re.search(r"sc-print (.*) [A-Z]{2}-1", page_texts(sheet)[0])[1]
    assert re.search(r"seed \d{4}\b", result.stdout)[0] in command
    assert run(*shlex.split(command), "-o", "second").exit_code == 0
    assert Path("second", sheet.name).read_bytes() == sheet.read_bytes()


@pytest.mark.parametrize(
    ("kind", "size", "possible"),
    [("nets", 4, "5 squares for an open box, or 6"), ("find-all", 12, "from 3 to 7 squares")],
)
def test_a_request_with_no_answer_says_what_is_possible(run, kind, size, possible):
    result = run("handout", kind, "--size", size, "--json")
    [message] = json.loads(result.stdout)["messages"]
    assert result.exit_code == 1
    assert possible in message["text"]
    assert not list(Path().iterdir())


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_has_words_for_a_size_that_it_lacks(kind):
    with pytest.raises(OptionError, match=str(KINDS[kind].sizes[-1])):
        made(kind, size=99)


def test_an_unknown_kind_names_the_kinds(run):
    result = run("handout", "symetry")
    assert result.exit_code == 2
    assert "symmetry" in result.stderr
    with pytest.raises(OptionError, match="symmetry"):
        made("symetry")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [("find-all --versions 30", "one-version"), ("nets --cell 20", "cell-unused")],
)
def test_an_option_that_does_nothing_is_not_passed_over(run, arguments, code):
    assert run("handout", *arguments.split(), "--strict").exit_code == 1
    assert not list(Path().iterdir())
    answer = json.loads(run("handout", *arguments.split(), "--json").stdout)
    assert [message["code"] for message in answer["messages"]] == [code]
    assert answer["files"][0]["pages"] == 1


def test_cut_outs_have_no_key(run):
    run("handout", "cut-outs", "-o", ".")
    assert [path.name for path in Path().iterdir()] == ["cut-outs-level-1.pdf"]


def test_the_guide_has_every_kind_with_its_figures_and_a_picture():
    docs = Path(__file__).parents[2] / "docs"
    guide = (docs / "teaching.md").read_text(encoding="utf-8")
    for name, kind in KINDS.items():
        ages, sizes = (f"{span[0]}–{span[-1]}" for span in (kind.ages, kind.sizes))
        usual = ", ".join(map(str, kind.levels.values()))
        assert f"(#{name}) | {ages} | {sizes} | {usual} |" in guide
        assert f"(img/handout-{name}.png)" in guide
        assert (docs / f"img/handout-{name}.png").is_file()
