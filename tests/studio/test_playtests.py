import json
from threading import Event

from sc_print import OptionError
from tests.studio.talking import codes
from tests.support.pdf import page_texts


def play(page, **options):
    answer = page.ask("playtests/a", deck=page.deck, options=options)
    while "progress" in answer:
        assert 0 <= answer["progress"] <= 1
        answer = page.ask("playtests/a")
    return answer


def test_the_figures_and_advice_are_those_of_the_command(studio, deck_file, run):
    page = studio(deck_file.name)
    result = play(page, games="200", seed="5")
    told = json.loads(run("playtest", deck_file, "--games", 200, "--seed", 5, "--json").stdout)
    assert any(row[1].startswith(f"{told['empty']['mean']:.2f} ±") for row in result["rows"])
    assert len(result["findings"]) == len(told["advice"]) > 0
    assert "Garden" in page_texts(page.pdf(result["report"], result["report"]["name"]))[0]


def test_a_single_game_has_no_figure_that_json_lacks(studio):
    assert json.dumps(play(studio("junior"), games="1"), allow_nan=False)


def test_a_playtest_that_is_too_large_is_refused(studio):
    assert codes(play(studio(), games="1000000", players="2000")) == ["too-many-games"]


def test_stopping_ends_the_work(studio, monkeypatch):
    ended = Event()

    def endless(deck, classic, options, progress, logged):
        try:
            while not ended.wait(0.01):
                progress(1, 4)
        except OptionError:
            ended.set()

    monkeypatch.setattr("sc_print.jobs.playtest.playtest", endless)
    page = studio()
    answer = page.ask("playtests/a", deck=page.deck, options={})
    while answer["progress"] != 0.25:
        answer = page.ask("playtests/a")
    page.fetch("playtests/a/stop", method="POST")
    assert ended.wait(20)
