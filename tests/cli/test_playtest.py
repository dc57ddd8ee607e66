import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from sc_print import load_deck
from sc_print.deck.bundled import bundled_decks
from sc_print.jobs.job import Request
from sc_print.jobs.playtest import JOB, playtest_json
from sc_print.options.designing import PlaytestOptions
from tests.support.referee import check_logged


def answer(run, *args):
    def refuse(constant):
        raise AssertionError(f"{constant} is not JSON")

    return json.loads(run("playtest", *args, "--json").stdout, parse_constant=refuse)


def test_the_json_agrees_with_the_log(run):
    found = answer(run, "junior", "--players", 3, "--games", 40, "--log", "games.jsonl")
    games = [json.loads(line) for line in Path("games.jsonl").read_text().splitlines()]
    deck = load_deck("junior")
    for game in games:
        check_logged(deck, game)
    assert (found["games"], found["players"], len(games), found["messages"]) == (40, 3, 40, [])
    assert found["rounds"]["mean"] == pytest.approx(sum(len(g["rounds"]) for g in games) / 40)
    assert found["empty"]["mean"] == pytest.approx(
        sum(sum(g["empty_squares"]) for g in games) / 120
    )
    assert [s["shape"] for s in found["starters"]] == [str(s.shape) for s in deck.starters]
    assert all(s["empty"]["standard_error"] > 0 for s in found["starters"])
    assert all(0 < piece["picked"] < 1 for piece in found["pieces"])
    assert (found["against"]["players"], len(found["against"]["starters"])) == (3, 13)


def test_the_terminal_gives_figures_beside_classic_and_advice(run):
    output = run("playtest", "pentominoes", "--games", 500).stdout
    assert output.startswith("Pentominoes: 500 games, solo, tidy play, seed 1\n")
    assert all(line.count("±") == 2 for line in output.splitlines() if "Second chances" in line)
    assert "rounds sooner than in the Classic deck.\n" in output
    assert "How it differs from the Classic deck" in output and "Add " not in output


@pytest.mark.parametrize("skill", ["random", "tidy", "expert"])
def test_a_copy_of_classic_gets_no_advice(run, skill):
    Path("copy.yaml").write_bytes(bundled_decks()["classic"].read_bytes())
    found = answer(run, "copy.yaml", "--skill", skill, "--games", 300, "--players", 2)
    assert found["advice"] == []
    assert found["against"]["empty"] == found["empty"]


def test_a_file_named_classic_is_not_the_deck_to_compare_with(run):
    usual = answer(run, "junior", "--games", 100)
    Path("classic").write_text("pieces:\n  - {shape: X, count: 4}\n")
    assert answer(run, "junior", "--games", 100) == usual


def test_the_seed_alone_decides_the_result():
    def output(seed, threads):
        names = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "PYTHONHASHSEED")
        command = f"-m sc_print playtest --skill expert --games 40 --json --seed {seed}".split()
        env = os.environ | dict.fromkeys(names, threads)
        done = subprocess.run([sys.executable, *command], env=env, capture_output=True, check=True)
        return json.loads(done.stdout)["starters"]

    assert output(5, "1") == output(5, "4") != output(6, "1")


def test_a_log_does_not_change_the_games(run):
    files = [{"path": "games.jsonl", "pages": 0, "items": []}]
    logged = answer(run, "--games", 50, "--log", "games.jsonl")
    assert logged == answer(run, "--games", 50) | {"files": files}


@pytest.mark.parametrize("deck", ["classic", "one.yaml"])
def test_one_game_has_no_error_bars(run, deck):
    Path("one.yaml").write_text("pieces: [XX]")
    found = answer(run, deck, "--games", 1)
    assert found["empty"]["standard_error"] is None
    result = run("playtest", deck, "--games", 1, "--report", "report.pdf")
    assert "Too few games" in result.stdout
    assert "nan" not in result.stdout and "inf" not in result.stdout


@pytest.mark.parametrize(
    ("deck", "args", "code"),
    [
        ("pieces: [X, XX]", ("--log", "deck.yaml"), "place-taken"),
        ("pieces: [X, XX]", ("--log", "both", "--report", "both"), "place-taken"),
        (
            "pieces: [X, XX]",
            ("--games", 9, "--report", "r.pdf", "--paper", "70x150"),
            "report-paper",
        ),
        ("pieces: [X, XX]", ("--games", 1_000_000, "--players", 100), "too-many-games"),
        ("board: 40\npieces: [{all: 9}]", (), "too-many-shapes"),
        (
            "board: 40\npieces: [{all: 7}, {shape: X, count: 900}]",
            ("--games", 100_000, "--skill", "expert"),
            "too-many-games",
        ),
    ],
)
def test_refusals_are_named_and_write_nothing(run, deck, args, code):
    Path("deck.yaml").write_text(deck)
    assert [message["code"] for message in answer(run, "deck.yaml", *args)["messages"]] == [code]
    assert [(p.name, p.read_text()) for p in Path().iterdir()] == [("deck.yaml", deck)]


def test_the_studio_gets_progress_and_czech():
    shares = []
    options = PlaytestOptions(games=200)
    test = JOB.make(
        Request(
            options, load_deck("pentominoes"), progress=lambda done, of: shares.append(done / of)
        )
    ).test
    assert shares == sorted(shares) and shares[-1] == 1 and len(set(shares)) > 10
    assert playtest_json(test, "cs")["advice"][0]["text"].endswith("s balíčkem „Klasika“.")
