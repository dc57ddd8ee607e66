import json
import shlex
from collections import Counter
from pathlib import Path

import pytest

from sc_print import Rules, load_deck
from sc_print.simulate.figures import figures_of
from sc_print.simulate.generate import search
from sc_print.simulate.simulator import Simulator

SMALL = ("--board", 6, "--sizes", "1:2,2:2,3:2,5:5,6:5", "--starters", "6:4")


@pytest.fixture
def brief_search(monkeypatch):
    monkeypatch.setattr(search, "_SECONDS", 2)


def generated(run, *args):
    result = run("generate", "-o", "new.yaml", *args)
    assert result.exit_code == 0, result.stderr
    deck = load_deck("new.yaml")
    assert deck.messages == ()
    return deck


def mix(pieces):
    return Counter(len(piece.shape) for piece in pieces for _ in range(piece.count))


def test_the_default_is_the_classic_mix_in_pleasant_shapes(run):
    deck, classic = generated(run), load_deck("classic")
    assert (mix(deck.pieces), mix(deck.starters)) == (mix(classic.pieces), {8: 13})
    assert (deck.name, len(deck.pieces), len(deck.starters)) == ("new", 34, 13)
    assert all(p.shape.width <= 5 and not p.shape.holes for p in deck.pieces + deck.starters)


def test_a_shape_repeats_only_when_its_size_has_no_more(run):
    deck = generated(run, "--sizes", "4:7,6:35,14:3", "--starters", "none")
    counts = {n: sorted(p.count for p in deck.pieces if len(p.shape) == n) for n in (4, 6, 14)}
    assert counts == {4: [1, 1, 1, 2, 2], 6: [1] * 35, 14: [1] * 3}
    assert deck.starters == ()


def test_the_board_the_rules_and_the_name_are_kept(run):
    board = ".XXX./XXXXX/XO.XX"
    args = ("--sizes", "4:19", "--starters", "5:6,10:2", "--no-rotate", "--name", "R&D: #1")
    deck = generated(run, "--board", board, *args)
    assert (str(deck.board.shape), deck.board.marked) == (board.replace("O", "X"), ((2, 1),))
    assert (deck.name, deck.rules, len(deck.starters)) == ("R&D: #1", Rules(False, True), 8)


def test_the_heading_says_how_to_make_the_same_deck_again(run):
    first = generated(run, "--seed", 7, "--no-flip", "--name", "Two words", *SMALL)
    text = Path("new.yaml").read_text()
    run(*shlex.split(text.splitlines()[0].rpartition("sc-print ")[2]), "-o", "again.yaml")
    assert Path("again.yaml").read_text() == text
    assert generated(run, "--seed", 8, "--no-flip", *SMALL).pieces != first.pieces


@pytest.mark.parametrize("target", [2.9, 4.2])
def test_a_target_is_met_on_fresh_seeds_with_fair_starters(run, brief_search, target):
    deck = generated(run, *SMALL, "--target-empty", target)
    table = Simulator(deck)
    figures = figures_of(deck, table, table.play(20_000, seed=99))
    assert figures.empty.mean == pytest.approx(target, abs=0.3)
    assert figures.starter_gap() < 0.3
    assert mix(deck.pieces) == {1: 2, 2: 2, 3: 2, 5: 5, 6: 5}


def test_starters_that_cannot_be_fair_get_a_warning(run, brief_search):
    args = ("--board", 5, "--sizes", "1:4", "--starters", "1:1,3:1", "--target-empty", 21)
    assert "2.0 squares apart" in run("generate", "-o", "new.yaml", *args).stderr
    assert run("generate", "-o", "strict.yaml", *args, "--strict").exit_code == 1
    assert not Path("strict.yaml").exists()


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (("--starters", "5:14"), "14 different starters of 5 squares cannot be made: only 12"),
        (("--board", 3, "--sizes", "10:2", "--starters", "none"), "no piece of 10 squares fits"),
        (("--board", 2, "--sizes", "1:2"), "no starter of 8 squares fits"),
        (("--sizes", "5:1"), "two piece cards"),
        (("--sizes", "5:20000"), "limit of 20,000"),
        (("--board", 41), "40"),
        (("--name", "x" * 201), "200"),
        ((*SMALL, "--target-empty", 0), "raise the target"),
        ((*SMALL, "--target-empty", 20), "lower the target"),
        (("--board", 40, "--sizes", "5:900", "--target-empty", 9), "too long"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(run, brief_search, args, words):
    result = run("generate", "-o", "new.yaml", *args, "--json")
    assert result.exit_code == 1
    assert words in json.loads(result.stdout)["messages"][0]["text"]
    assert not Path("new.yaml").exists()


@pytest.mark.parametrize("sizes", ["5", "5:x", "0:3", "31:2", "5:2,5:3", "", "5:-1"])
def test_a_misspelt_mix_is_a_wrong_command_line(run, sizes):
    assert run("generate", "-o", "new.yaml", "--sizes", sizes).exit_code == 2


@pytest.mark.parametrize(("board", "codes"), [(9, []), (12, ["too-few-cards-for-board"])])
def test_cards_that_cannot_fill_the_board_get_a_warning(run, board, codes):
    answer = json.loads(run("generate", "-o", "new.yaml", "--board", board, "--json").stdout)
    assert [message["code"] for message in answer["messages"]] == codes
