from dataclasses import replace

import pytest

from sc_print import Polyomino, load_deck
from sc_print.jobs.job import Request
from sc_print.jobs.playtest import advise, play
from sc_print.options.designing import PlaytestOptions
from sc_print.simulate.advice import budget, search
from sc_print.simulate.advice.edits import Cards, Edit
from sc_print.studio.wire import deck_json
from tests.simulate.advice.gardens import BROKEN
from tests.studio.talking import codes

LARGE = """\
name: Large
pieces:
  - {shape: XXX/X.., name: Boot, count: 10}
  - {shape: XXX/..X, name: Twin}
  - {shape: XX/XX, count: 10}
  - {shape: XXX/X.X, count: 10}
"""


@pytest.fixture(autouse=True)
def short_search(monkeypatch, deck_file):
    monkeypatch.setattr(budget, "MOST_GAMES", 12_000)
    deck_file.write_text(LARGE)


def ask(page, **more):
    return page.ask("playtest", deck=page.deck, options={"games": "200"}, **more)


def test_the_search_gives_the_librarys_edits_whether_or_not_the_figures_were_asked_first(
    studio, deck_file
):
    page = studio(deck_file.name)
    first = ask(page)
    assert (first["wantsEdits"], first["improved"]) == (True, None)
    second = ask(page, advise=True)
    assert second == ask(studio(deck_file.name), advise=True)
    assert (second["rows"], second["wantsEdits"]) == (first["rows"], False)

    request = Request(PlaytestOptions(games=200), load_deck(deck_file))
    test = advise(play(request), request).test
    listed = [(p["shape"], p["count"]) for p in second["improved"]["pieces"] if p["place"] != 1]
    assert test.edits and listed == [(str(p.shape), p.count) for p in test.improved.pieces]

    page.deck["pieces"][0]["count"] = 2
    assert ask(page, advise=True)["rows"] != first["rows"]


@pytest.mark.parametrize(("taken", "places"), [(4, [None, 0, 1, 2, 3]), (10, [None, 2, 3])])
def test_a_twin_that_is_left_out_goes_with_the_last_of_its_kind(
    studio, deck_file, monkeypatch, taken, places
):
    edit = Edit(add=(Cards(Polyomino("X"), 3),), remove=(Cards(Polyomino("XXX/X.."), taken),))

    def try_edits(test, progress):
        return replace(test, findings=[replace(test.findings[0], edit=edit, after=test.against)])

    monkeypatch.setattr(search, "try_edits", try_edits)
    answer = ask(studio(deck_file.name), advise=True)
    assert [piece["place"] for piece in answer["improved"]["pieces"]] == places
    drawn = [side["cards"][0] for side in answer["findings"][0]["edit"]["sides"]]
    assert [(card["name"], card["before"], card["after"]) for card in drawn] == [
        ("Boot", 10, 10 - taken),
        (None, 0, 3),
    ]


def test_a_bundled_deck_is_offered_edits_only_once_it_is_changed(studio):
    page = studio("junior")
    told = ask(page)
    assert (told["heading"], told["wantsEdits"]) == ("How it differs from the Classic deck", False)
    page.deck["pieces"][0]["count"] += 1
    assert ask(page)["wantsEdits"]


def test_the_deck_to_compare_with_is_never_a_path(studio, deck_file):
    page = studio(deck_file.name)
    body = {"deck": page.deck, "options": {}, "against": {"name": deck_file.name}}
    assert page.fetch("playtest", json=body).status_code == 400
    same = ask(page, against={"name": "old.yaml", "deck": page.deck})
    assert (same["against"], same["compared"], codes(same["report"])) == ("old.yaml", False, [])


@pytest.mark.parametrize("name", ["endless moat", "dear stars", "paid starter"])
def test_a_scored_games_edits_give_the_deck_that_the_library_improves(studio, deck_file, name):
    deck_file.write_text(BROKEN[name], "utf-8")
    page = studio(deck_file.name)
    answer = page.ask("playtest", deck=page.deck, options={"games": "1000"}, advise=True)
    assert answer["scored"] and not answer["compared"]
    request = Request(PlaytestOptions(games=1000), load_deck(deck_file))
    wanted = advise(play(request), request).test.improved
    improved, old = answer["improved"], load_deck(deck_file)
    assert wanted != old
    for key in ("board", "squares", "scoring"):
        assert (page.deck | improved["settings"])[key] == deck_json(wanted)[key]
    assert [s.get("points", 0) for s in improved["starters"]] == [s.points for s in wanted.starters]
