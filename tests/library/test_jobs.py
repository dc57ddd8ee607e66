"""Each function of the library takes what its command takes, and gives what it gives."""

import json
import shlex
import shutil
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

import sc_print
from sc_print.cli import cli
from sc_print.jobs import find_job

COMMANDS = cli.list_commands(None)
JOBS = [name for name in COMMANDS if name in sc_print.__all__ or name == "shapes"]
"""`language` only starts a file for a person to edit, as `new` does."""
CALLS = {
    "build junior -o out --only kit": lambda: sc_print.build("junior", "out", only="kit"),
    "export svg junior -o out": lambda: sc_print.export("svg", "junior", "out"),
    "calibrate -o out --lang cs": lambda: sc_print.calibrate("out", lang="cs"),
    "handout nets -o out --seed 3": lambda: sc_print.handout("nets", "out", seed=3),
    "lessons shape-week -o out --seed 3 --pupils 2": lambda: sc_print.lessons(
        "shape-week", "out", seed=3, pupils=2
    ),
    "classroom junior -o out --seed 3": lambda: sc_print.classroom("junior", "out", seed=3),
    "playtest junior --games 50 --log out/log": lambda: sc_print.playtest(
        "junior", games=50, log="out/log"
    ),
    "generate -o out/new.yaml --seed 4": lambda: sc_print.generate("out/new.yaml", seed=4),
    "shapes 4 -o out/four.yaml": lambda: sc_print.polyominoes(4, "out/four.yaml"),
}


def written():
    """Each file's bytes, but for a workbook's, which hold the time."""
    return {path: path.suffix == ".xlsx" or path.read_bytes() for path in Path("out").iterdir()}


def test_every_job_is_tried_here():
    assert {command.split()[0] for command in CALLS} == set(JOBS)


@pytest.mark.parametrize("command", CALLS)
def test_a_function_gives_its_commands_files_and_json(run, command, capsys, monkeypatch):
    # The library does not read this setting, so both are to take the region's paper.
    monkeypatch.delenv("SC_PRINT_PAPER")
    result = CALLS[command]()
    assert capsys.readouterr() == ("", "")
    files = written()
    assert {file.path for file in result.files} == set(files)
    assert {Path(file["path"]) for file in result.json()["files"]} == set(files)
    shutil.rmtree("out")
    assert json.loads(run(*shlex.split(command), "--json").stdout) == result.json()
    assert written() == files


@pytest.mark.parametrize("job", JOBS)
def test_the_typed_keywords_are_the_jobs_options(job):
    function = getattr(sc_print, "polyominoes" if job == "shapes" else job)
    (keywords,) = get_args(get_type_hints(function)["options"])
    assert set(get_type_hints(keywords)) - {"progress"} == {
        o.name for o in find_job(job).options.declared()
    }


@pytest.mark.parametrize(
    "call",
    [
        lambda: sc_print.export("gif"),
        lambda: sc_print.handout("no-such-kind"),
        lambda: sc_print.handout("nets", levle=2),
        lambda: sc_print.polyominoes("five"),
        lambda: sc_print.playtest(games=0),
    ],
)
def test_a_wrong_argument_is_an_option_error(run, call):
    with pytest.raises(sc_print.OptionError):
        call()
    assert list(Path().iterdir()) == []


def test_results_hold_what_was_made(run):
    assert sc_print.generate(sizes={2: 3, 4: 2}, starters="none").deck.pieces[0].count == 3
    shapes = sc_print.polyominoes(4, kind="one-sided")
    assert len(shapes) == len(set(shapes)) == shapes.json()["count"] == 7
    assert list(Path().iterdir()) == []
