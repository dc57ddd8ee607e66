import json
import time
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from tests.studio.talking import codes
from tests.support.pdf import page_sizes, page_texts


def play(page, **options):
    return page.ask("playtest?name=a", deck=page.deck, options=options)


def report(result):
    return b64decode(result["report"]["content"])


def test_the_figures_and_advice_are_those_of_the_command(studio, deck_file, run):
    page = studio(deck_file.name)
    result = play(page, games="200", seed="5")
    told = json.loads(run("playtest", deck_file, "--games", 200, "--seed", 5, "--json").stdout)
    assert any(row[1].startswith(f"{told['empty']['mean']:.2f} ±") for row in result["rows"])
    assert len(result["findings"]) == len(told["advice"]) > 0
    assert "Garden" in page_texts(report(result))[0]


def test_a_single_game_has_no_figure_that_json_lacks(studio):
    assert json.dumps(play(studio("junior"), games="1"), allow_nan=False)


def test_a_playtest_that_is_too_large_is_refused(studio):
    assert codes(play(studio(), games="1000000", players="2000")) == ["too-many-games"]


def test_a_playtest_is_followed_and_stopped_from_other_requests(studio):
    page = studio()
    follower = page.client.application.test_client()
    with ThreadPoolExecutor(1) as pool:
        player = copy(page)
        player.client = follower
        playing = pool.submit(play, player, games="100000")
        while not page.ask("playtests/a")["progress"] and not playing.done():
            time.sleep(0.02)
        page.fetch("playtests/a/stop", method="POST")
        assert codes(playing.result()) == ["playtest-stopped"]


def test_a_stop_that_overtakes_its_playtest_still_stops_it(studio):
    page = studio()
    page.fetch("playtests/a/stop", method="POST")
    assert codes(play(page)) == ["playtest-stopped"]


@pytest.mark.parametrize("options", [{"margin": "1in", "paper": "a4"}, {"paper": "148x210mm"}])
def test_small_paper_costs_neither_the_figures_nor_the_report(studio, deck_file, options):
    result = play(studio(deck_file.name), games="20", **options)
    assert result["rows"] and "Garden" in page_texts(report(result))[0]
    if codes(result["report"]):
        assert codes(result["report"]) == ["studio-report-paper"]
        assert page_sizes(report(result))[0] == (210, 297)


def test_a_playtest_that_no_page_asks_about_ends(studio, monkeypatch):
    monkeypatch.setattr("sc_print.studio.local.playtests._PATIENCE_SECONDS", -1)
    assert codes(play(studio("junior"), games="20")) == ["playtest-stopped"]
