import json

from sc_print.deck.bundled import bundled_decks, description


def test_it_lists_every_bundled_deck_with_its_first_comment(run):
    result = run("decks")
    assert (result.exit_code, result.stdout.split()[0]) == (0, "classic")
    for name, path in bundled_decks().items():
        assert len(description(path)) > 10
        assert f"{name} {description(path)}" in " ".join(result.stdout.split())


def test_json(run):
    answer = json.loads(run("decks", "--json").stdout)
    assert [deck["name"] for deck in answer["decks"]] == list(bundled_decks())
    classic = {"columns": 9, "rows": 9, "piece_cards": 40, "starter_cards": 13}
    assert classic.items() <= answer["decks"][0].items()
    assert answer["messages"] == []
