import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from sc_print import Polyomino
from sc_print.cli.console import show_shapes
from sc_print.deck.bundled import TEMPLATE, bundled_decks

DECK = """\
name: Kůň
board: XOX/XXX
pieces:
  - {name: Roh, shape: XX/X., count: 2, colour: red}
  - XX
starters: [XXX]
"""
TWINS = "pieces:\n  - {shape: XX, count: 90}\n  - X/X\n"


def check(run, text, *options):
    Path("a.yaml").write_text(text, "utf-8")
    return run("check", "a.yaml", *options)


def test_it_draws_the_deck(run):
    result = check(run, DECK)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout == (
        "Kůň\nPieces may be turned and flipped.\n\n"
        "Board: 3 × 2, 6 squares\n\n██▒▒██\n██████\n\n"
        "Pieces: 3 cards, 2 shapes\n\nRoh ×2   line 5\n████     ████\n██\n\n"
        "Starters: 1 card, 1 shape\n\nline 6\n██████\n\nNo problems.\n"
    )


def test_it_shows_a_game_of_ones_own(run):
    text = (
        "name: More\ntagline: Dig!\nextends: treasure-garden\nrules: {offer: 1}\n"
        "pieces: [{name: Gem, shape: X, points: -2}]"
    )
    shown = check(run, text).stdout
    assert shown.startswith("More\nDig!\nAn expansion of Treasure garden, which has ")
    assert "A round turns up 1 card. There are no second chances." in shown
    assert "Most points win: -1 for an empty square, +" in shown
    assert "\n* ! ██" in shown and "\n*  Stars, star, " in shown and "Gem -2\n" in shown
    fields = json.loads(check(run, text, "--json").stdout)
    assert (fields["extends"], fields["rules"]["offer"]) == ("treasure-garden", 1)
    assert fields["pieces"][0]["points"] == -2 and fields["scoring"]["empty"] == -1
    assert [kind["key"] for kind in fields["squares"]] == ["*", "!", "p"]


def test_pictures_are_counted_and_leave_the_captions_whole(run):
    Image.new("RGB", (9, 9)).save("a-long-name.png")
    text = "pieces: [{name: Plankton, shape: X, count: 4, points: 2, picture: a-long-name.png}]"
    assert "1 shape, 1 picture\n\nPlankton ×4 +2\n" in check(run, text).stdout


def test_json(run):
    answer = json.loads(check(run, DECK, "--json").stdout)
    assert (answer["name"], answer["messages"]) == ("Kůň", [])
    assert answer["board"] == {"shape": "XXX/XXX", "marked": [[0, 1]]}
    assert answer["pieces"][0] == {"name": "Roh", "shape": "XX/X.", "count": 2, "colour": "#ff0000"}
    assert answer["starters"] == [{"name": None, "shape": "XXX", "count": 1, "colour": None}]


def test_without_a_deck_it_checks_classic(run):
    answer = json.loads(run("check", "--json", "--strict").stdout)
    assert (sum(p["count"] for p in answer["pieces"]), answer["messages"]) == (40, [])


def test_errors_go_to_standard_error_with_their_lines(run):
    result = check(run, "pieces:\n  - X.X\n  - T\n")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "a.yaml:2: error: " in result.stderr and "    3 |   - T\n" in result.stderr
    result = run("check", "a.yaml", "--json")
    assert result.exit_code == 1
    assert [message["line"] for message in json.loads(result.stdout)["messages"]] == [2, 3]


def test_a_warning_fails_only_with_strict(run):
    result = check(run, TWINS)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "No errors, 1 warning.")
    assert result.stderr.startswith("a.yaml:3: warning: line 3 is line 2 turned")
    result = run("check", "a.yaml", "--strict", "--json")
    levels = [message["level"] for message in json.loads(result.stdout)["messages"]]
    assert (result.exit_code, levels) == (1, ["warning", "error"])


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("board: 1\npieces: [X]", "too-few-cards-to-play", "cannot be played"),
        ("board: 2\npieces: [XX, XX/X.]\nstarters: [XX/X.]", "no-room-after-starter", "no piece"),
        (
            "board: 12x10\npieces: [{shape: XXXX, count: 35}, X]\nstarters: [XX, XX/XX]",
            "cannot-cover-board",
            "76 of its 120",
        ),
    ],
)
def test_a_deck_that_makes_no_game_fails_with_strict(run, text, code, words):
    (message,) = json.loads(check(run, text, "--json").stdout)["messages"]
    assert (message["level"], message["code"], words in message["text"]) == ("warning", code, True)
    assert check(run, text, "--strict").exit_code == 1


@pytest.mark.parametrize("deck", [*bundled_decks(), TEMPLATE])
def test_our_own_decks_have_no_warning(run, deck):
    assert run("check", str(deck), "--strict").exit_code == 0


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_console_without_blocks_or_czech(encoding, tmp_path):
    (tmp_path / "kůň.yaml").write_text(DECK.replace("starters", "  - X/X  # 🟥\nstarters"), "utf-8")
    command = [sys.executable, "-m", "sc_print", "check", tmp_path / "kůň.yaml"]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": encoding}
    )
    assert done.returncode == 0
    assert done.stdout.startswith(b"Kun") and b"[]()[]" in done.stdout
    assert b"kun.yaml:6: warning" in done.stderr


def test_a_closed_pipe_is_no_error_to_show(tmp_path):
    (tmp_path / "a.yaml").write_text("pieces: [all: 9]")
    command = [sys.executable, "-m", "sc_print", "check", tmp_path / "a.yaml"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"a"
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


def test_shapes_wrap_and_wide_letters_keep_their_columns(capsys):
    shapes = [
        (Polyomino("X"), "門門"),
        (Polyomino("X/X"), "b"),
        (Polyomino("XXX"), "c" * 30 + " ×12"),
    ]
    show_shapes(shapes, width=30)
    assert capsys.readouterr().out == (
        "門門   b\n██     ██\n       ██\n\ncccccccccccccc...ccc ×12\n██████\n\n"
    )
