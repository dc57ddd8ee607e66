import json
import sys
from pathlib import Path

import pytest

from sc_print import __version__
from sc_print.cli import cli
from sc_print.cli.console import progress_bar
from tests.support.pdf import page_sizes, page_texts

TWINS = "pieces:\n  - XX/X.\n  - XX/.X\n"


def test_the_default_build_says_what_it_wrote_and_how_to_print_it(run):
    result = run("build")
    assert (result.exit_code, result.stderr) == (0, "")
    assert {path.name for path in Path("output/classic").iterdir()} == {
        f"{name}.pdf"
        for name in (
            "score-sheets",
            "piece-cards",
            "starter-cards",
            "reference-cards",
            "rules",
            "kit",
        )
    }
    for words in ("kit.pdf", "9 pages", "A4", "100%"):
        assert words in result.stdout


@pytest.mark.parametrize(
    ("file", "folder"), [("Můj balík.yaml", "Můj-balík"), ("ready.yaml", "ready-deck")]
)
def test_a_deck_builds_into_a_folder_of_its_own(run, file, folder):
    Path(file).write_text("name: ../../x\npieces: [XX, XXX]\n")
    answer = json.loads(run("build", file, "--only", "pieces,rules", "--json").stdout)
    assert [Path(file["path"]) for file in answer["files"]] == [
        Path("output", folder, name) for name in ("piece-cards.pdf", "rules.pdf")
    ]
    assert answer["files"][0]["items"][0].keys() == {"kind", "page", "box", "turn", "shape", "grid"}


def test_a_bad_deck_writes_nothing_and_still_answers_in_json(run):
    Path("deck.yaml").write_text("pieces:\n  - X./.X\n")
    result = run("build", "deck.yaml", "--json")
    (message,) = json.loads(result.stdout)["messages"]
    assert (result.exit_code, message["level"], message["line"]) == (1, "error", 2)
    assert result.stderr.startswith("deck.yaml:2: error: ")
    assert not Path("output").exists()


def test_a_warning_fails_only_a_strict_build(run):
    Path("deck.yaml").write_text(TWINS)
    assert run("build", "deck.yaml", "--strict").exit_code == 1
    assert not Path("output").exists()
    result = run("build", "deck.yaml")
    assert (result.exit_code, result.stderr.startswith("deck.yaml:3: warning: ")) == (0, True)


def test_starters_from_an_earlier_build_are_pointed_out_and_kept(run):
    Path("deck.yaml").write_text("pieces: [XX]\n")
    run("build", "junior", "-o", "out")
    assert "starter-cards.pdf: warning" in run("build", "deck.yaml", "-o", "out").stderr
    assert Path("out/starter-cards.pdf").exists()


def test_personal_settings_come_from_the_environment_and_flags_win(run, monkeypatch):
    monkeypatch.setenv("SC_PRINT_PAPER", "letter")
    monkeypatch.setenv("SC_PRINT_LANG", "cs")
    monkeypatch.setenv("SC_PRINT_BACK_OFFSET", "1,5 -1")
    result = run("build", "--only", "rules", "-o", ".")
    assert "Letter" in result.stdout
    assert page_sizes("rules.pdf") == [(215.9, 279.4)]
    assert page_texts("rules.pdf")[0].startswith("Druhá šance")
    run("build", "--only", "rules", "-o", ".", "--paper", "a3")
    assert page_sizes("rules.pdf") == [(297, 420)]
    monkeypatch.setenv("SC_PRINT_INK", "pink")
    result = run("build")
    assert (result.exit_code, "SC_PRINT_INK" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["build", "--paper", "b9"], "a4, letter"),
        (["build", "--score-sheets", "2001"], "2,000"),
        (["biuld"], "Did you mean 'build'"),
        (["deck.yaml"], "sc-print build deck.yaml"),
    ],
)
def test_a_wrong_command_line_has_status_two(run, arguments, words):
    result = run(*arguments)
    assert (result.exit_code, words in result.stderr) == (2, True)


@pytest.mark.parametrize("command", cli.list_commands(None))
def test_every_command_is_listed_and_has_examples(run, command):
    assert command in run("--help").stdout
    assert f"  sc-print {command}" in run(command, "--help").stdout.split("Example")[1]


def test_version(run):
    assert run("--version").stdout == f"sc-print {__version__}\n"


@pytest.mark.parametrize("terminal", [True, False])
def test_long_work_shows_progress_on_a_terminal_only(monkeypatch, capsys, terminal):
    clock = iter(range(100))
    monkeypatch.setattr("time.monotonic", lambda: next(clock))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    with progress_bar("Building") as progress:
        progress(1, 2)
    assert ("50%" in capsys.readouterr().err) == terminal
