import json
import re
import shlex
from pathlib import Path

import pytest

from sc_print.messages import OptionError
from tests.prints.worksheets.made import CODE, KINDS, made
from tests.support.pdf import page_texts


def test_no_kind_lists_them_with_ages(run):
    result = run("handout")
    assert result.exit_code == 0
    assert len(KINDS) >= 8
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
    assert [len(page_texts(file["path"])) for file in answer["files"]] == [4, 3]
    assert {task["version"] for task in answer["tasks"]} == {1, 2, 3}
    assert answer["messages"] == []


@pytest.mark.parametrize(
    "arguments",
    [
        "tiling --level 2 --versions 2 --lang cs",
        "cut-outs --size 6 --cell 0.5in",
        "enlarge",
        "symmetry --deck junior",
        "nets --deck hexes.yaml --size 6 --cell 15",
    ],
)
def test_the_command_on_a_key_makes_its_sheet_again(run, arguments):
    Path("hexes.yaml").write_text("pieces: [XXX/XXX, XXXX/XX..]")
    result = run("handout", *arguments.split(), "-o", "first")
    key, sheet = sorted(Path("first").iterdir())
    command = re.search(rf"sc-print (.*?) {CODE}", page_texts(key)[0])[1]
    assert re.search(r"seed \d{4}\b", result.stdout)[0] in command
    assert run(*shlex.split(command), "-o", "second").exit_code == 0
    assert Path("second", sheet.name).read_bytes() == sheet.read_bytes()


@pytest.mark.parametrize(
    ("kind", "size", "possible"),
    [
        ("nets", 4, "5 squares for an open box, or 6"),
        ("find-all", 12, "from 3 to 7 squares"),
        ("tiling", "mixed", "from 3 to 7 squares"),
    ],
)
def test_a_request_with_no_answer_says_what_is_possible(run, kind, size, possible):
    result = run("handout", kind, "--size", size, "--json")
    [message] = json.loads(result.stdout)["messages"]
    assert result.exit_code == 1
    assert possible in message["text"]
    assert not list(Path().iterdir())


@pytest.mark.parametrize("kind", [name for name, kind in KINDS.items() if kind.sizes])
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
    [
        ("find-all --versions 30", "one-version"),
        ("symmetry --cell 20", "cell-unused"),
        ("tiling --deck junior", "option-unused"),
        ("symmetry --deck pentominoes --size 5", "size-with-deck"),
    ],
)
def test_an_option_that_does_nothing_is_not_passed_over(run, arguments, code):
    assert run("handout", *arguments.split(), "--strict").exit_code == 1
    assert not list(Path().iterdir())
    answer = json.loads(run("handout", *arguments.split(), "--json").stdout)
    assert [message["code"] for message in answer["messages"]] == [code]
    assert answer["files"][1]["pages"] == 1


def test_the_last_line_has_the_options_that_give_a_class_the_same_sheets(run):
    Path("class.csv").write_text("Name,Level\nAda Sample,1\nBen Sample,3\n")
    command = ["handout", "enlarge", "--names", "class.csv", "-o", "."]
    again = run(*command).stdout.splitlines()[-1].partition(" use ")[2].split()
    before = {path.name: path.read_bytes() for path in Path().glob("*.pdf")}
    assert run(*command, *again).exit_code == 0
    assert {path.name: path.read_bytes() for path in Path().rglob("*.pdf")} == before
    assert len(before) == len(list(Path().rglob("*.pdf"))) == 3


def test_the_command_on_a_class_key_makes_its_levels_tasks(run):
    Path("class.csv").write_text("Name,Level\nAda Sample,1\nBen Sample,3\n")
    first = json.loads(run("handout", "symmetry", "--names", "class.csv", "--json").stdout)
    foot = re.search(r"sc-print (.*)", page_texts(first["files"][2]["path"])[-1])
    again = json.loads(run(*shlex.split(foot[1]), "--json").stdout)
    assert [task for task in first["tasks"] if task["level"] == 3] == again["tasks"] != []


def test_a_class_key_is_not_left_beside_other_sheets(run):
    Path("class.csv").write_text("Ada Sample\nBen Sample\n")
    run("handout", "nets", "--names", "class.csv", "--seed", 1, "-o", ".")
    run("handout", "nets", "--seed", 2, "-o", ".")
    assert [path.parts[0] for path in Path().rglob("*class-key.pdf")] == ["earlier"]


def test_the_guide_has_every_kind_with_its_figures_and_a_picture():
    docs = Path(__file__).parents[2] / "docs"
    guide = (docs / "teaching.md").read_text(encoding="utf-8")
    for name, kind in KINDS.items():
        assert (docs / f"img/handout-{name}.png").is_file()
        section, sizes = guide.split(f"### {name}\n")[1].split("##")[0], ""
        if kind.sizes:
            usual = "" if kind.mixes_sizes else f" {tuple(kind.levels.values())}"
            sizes = f"; size {kind.sizes[0]}–{kind.sizes[-1]}{usual}"
        assert f"Ages {kind.ages[0]}–{kind.ages[-1]}{sizes}" in section
        assert f"(img/handout-{name}.png)" in guide
