"""`playtest` of scored games, variant rules and expansions."""

import json
from pathlib import Path
from statistics import mean, pstdev

import pytest

from sc_print import load_deck
from sc_print.locale import languages
from sc_print.simulate.advice import budget
from tests.simulate.advice.gardens import BOARD, BROKEN, CARDS, TREASURE
from tests.support.pdf import page_texts


@pytest.fixture
def playtest(run, monkeypatch):
    monkeypatch.setattr(budget, "MOST_GAMES", 12_000)

    def answer(text, *args, games=1000):
        Path("deck.yaml").write_text(text, "utf-8")
        return json.loads(run("playtest", "deck.yaml", "--games", games, *args, "--json").stdout)

    return answer


def named(found):
    return [(advice["code"], advice.get("source")) for advice in found["advice"]]


def test_the_figures_are_those_of_the_logged_games(playtest):
    found = playtest(BOARD + CARDS, "--players", 3, "--log", "log", games=300)
    games = [json.loads(line) for line in Path("log").read_text().splitlines()]
    points = [each for game in games for each in game["points"]]
    assert found["points"]["mean"] == pytest.approx(mean(points))
    assert sum(source["mean"] for source in found["sources"]) == pytest.approx(mean(points))
    assert found["spread"]["mean"] == pytest.approx(pstdev(points))
    assert found["ties"]["mean"] == pytest.approx(mean(len(g["winners"]) > 1 for g in games))
    counts = [round(share * len(points)) for share in found["scores"]]
    assert counts == [points.count(n) for n in range(found["lowest_score"], max(points) + 1)]
    assert [source["name"] for source in found["sources"]][:3] == ["Stars", "Nettles", "Ponds"]
    assert all(abs(s["points"]["mean"] - mean(points)) < 3 for s in found["starters"])
    assert (found["against"], found["solo_wins"]["mean"]) == (None, None)


def test_a_scored_game_is_shown_by_its_points_and_without_what_it_lacks(run):
    shown = run("playtest", "treasure-garden", "--games", 200, "--report", "r.pdf").stdout
    (page,) = page_texts(Path("r.pdf").read_bytes())
    for text in (shown, page):
        for words in ("Where the points come from", "Nettles", "Points after each", "last round"):
            assert words in text
        assert not any(word in text.lower() for word in ("classic", "second chance", "under 10"))


@pytest.mark.parametrize("language", languages())
def test_its_report_fits_in_every_language(playtest, language):
    Path("old.yaml").write_text(BOARD + CARDS, "utf-8")
    options = "--against", "old.yaml", "--lang", language, "--report", "r.pdf"
    assert playtest(TREASURE, *options, games=50)["messages"] == []


@pytest.mark.parametrize(
    ("name", "players", "finding", "change"),
    [
        ("dear stars", 1, ("way-decides", "Stars"), "way"),
        ("fierce nettles", 1, ("way-decides", "Nettles"), "way"),
        ("endless moat", 1, ("way-unreached", "Moat"), "way"),
        ("too few rounds", 1, ("way-unreached", "Full rows"), "rounds"),
        ("no starters", 3, ("ties", None), "add"),
        ("paid starter", 1, ("starter-easy", None), "points"),
        ("fined piece", 1, ("unpicked", None), "points"),
    ],
)
def test_following_the_advice_mends_a_broken_game(playtest, name, players, finding, change):
    found = playtest(
        BROKEN[name], "--players", players, "--improve", "new.yaml", "--report", "r.pdf"
    )
    assert found["advice"][named(found).index(finding)]["change"][change]
    text = Path("new.yaml").read_text("utf-8")
    assert all(line[line.index("#") :] in text for line in BROKEN[name].split("\n") if "#" in line)
    assert finding not in named(playtest(text, "--players", players, "--seed", 2))


def test_advice_says_whose_points_change(playtest):
    (advice, *_) = playtest(BROKEN["paid starter"])["advice"]
    assert "Change the points on its card from 6 to " in str(advice)


def test_a_fault_of_the_base_is_named_and_no_edit_is_said_to_be_tried(playtest):
    Path("base.yaml").write_text(BROKEN["paid starter"], "utf-8")
    found = playtest("extends: base.yaml\npieces: [XXXX/XXX.]\n")
    assert ("starter-easy", None) in named(found) and found["search"]["games"] == 0
    assert not any("Edits were tried" in note for note in found["notes"])


def test_a_patch_is_made_smaller_as_the_json_says(playtest):
    found = playtest(BROKEN["endless moat"], "--improve", "new.yaml")
    (patch,) = found["advice"][0]["change"]["way"]["patches"]
    (moat,) = load_deck("new.yaml").board.squares
    assert moat.cells == tuple(map(tuple, patch)) and len(patch) < 32


def test_points_are_compared_only_with_points(playtest):
    Path("old.yaml").write_text(TREASURE.replace("filled: 6", "filled: 2"), "utf-8")
    found = playtest(TREASURE, "--against", "old.yaml", games=300)
    assert found["points"]["mean"] - found["against"]["points"]["mean"] > 5
    assert found["advice"] == []
    found = playtest(TREASURE, "--against", "classic", games=50)
    assert found["against"] is None and "no comparison" in found["notes"][0]
    found = playtest(CARDS, "--against", "treasure-garden", games=50)
    assert found["against"]["name"] == "classic" and "no comparison" in found["notes"][0]


def test_variant_rules_are_no_fault_of_the_cards(playtest, run):
    rules = "rules: {offer: 3, second-chance: no, rounds: 10}\nnotes: Sing a song."
    found = playtest(rules + CARDS, games=300)
    assert found["advice"] == [] and found["against"]["rounds"]["mean"] == 10
    assert "by this deck’s rules" in found["notes"][0]
    assert "Notes and card text are not played" in found["notes"][1]
    shown = run("playtest", "deck.yaml", "--games", 50).stdout
    assert "Second chances" not in shown and "under 10" not in shown


@pytest.mark.parametrize(
    ("base", "piece", "figure"),
    [
        ("junior", "{shape: XXXX/XXXX/XXXX, count: 9}", "empty"),
        ("treasure-garden", "{shape: XX/XX/X., points: 99, count: 3}", "points"),
    ],
)
def test_an_expansion_plays_with_its_base_and_only_its_own_cards_change(
    playtest, base, piece, figure
):
    found = playtest(f"extends: {base}\npieces:\n  - {piece}\n", "--improve", "new.yaml")
    old, new = load_deck("deck.yaml"), load_deck("new.yaml")
    assert found["against"]["name"] == base and len(found["pieces"]) == len(old.whole.pieces)
    assert (new.base, new.board, new.scoring) == (load_deck(base), old.board, old.scoring)
    after = playtest(Path("new.yaml").read_text("utf-8"), games=200)
    assert after[figure]["mean"] < 0.8 * found[figure]["mean"]
