"""`playtest --improve` and `--against`."""

import json
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from sc_print import load_deck
from sc_print.simulate.advice import budget, search
from sc_print.simulate.kinds import count_kinds

DECK = """\
# For the little ones.
board: 7   # small enough for a lap
pieces:
  - {name: Cup, shape: X.X/XXX, count: 9, text: Draw it twice.}  # everyone's favourite
  - {name: Boot, shape: X./X./XX, count: 9}
  - {name: Brick, shape: XXX/XXX, count: 9}
"""
QUICK = ("--against", "junior", "--games", 300)


@pytest.fixture(autouse=True)
def deck_file(run, monkeypatch):
    monkeypatch.setattr(budget, "MOST_GAMES", 6000)
    Path("deck.yaml").write_text(DECK)


def answer(run, *args):
    return json.loads(run("playtest", *args, "--json").stdout)


def codes(found):
    return [message["code"] for message in found["messages"]]


def test_the_improved_file_has_the_changes_of_the_json_and_every_comment(run):
    found = answer(run, "deck.yaml", *QUICK, "--improve", "better.yaml")
    old, new = load_deck("deck.yaml"), load_deck("better.yaml")
    changes = [advice["change"] for advice in found["advice"] if "change" in advice]
    counts = Counter({str(piece.shape): piece.count for piece in old.pieces})
    for change in changes:
        counts.update({cards["shape"]: cards["count"] for cards in change["add"]})
        counts.subtract({cards["shape"]: cards["count"] for cards in change["remove"]})
    assert changes and +counts == {str(piece.shape): piece.count for piece in new.pieces}
    assert found["advice"][0]["after"]["empty"]["mean"] < found["empty"]["mean"] - 1
    text = Path("better.yaml").read_text()
    assert all(line[line.index("#") :] in text for line in DECK.splitlines() if "#" in line)
    assert (new.name, Path("deck.yaml").read_text()) == (old.name, DECK)
    assert [file["path"] for file in found["files"]] == ["better.yaml"]
    assert "card text are not played" in found["notes"][-1]

    for taken in ("better.yaml", "deck.yaml"):
        assert codes(answer(run, "deck.yaml", *QUICK, "--improve", taken)) == ["file-exists"]
    assert Path("better.yaml").read_text() == text


def test_the_terminal_shows_the_figures_before_the_search_and_then_pictures(run, monkeypatch):
    output = run("playtest", "deck.yaml", *QUICK).stdout
    advice = output.partition("What to change")[2]
    assert "than in the Junior deck" in " ".join(advice.split())
    assert "██" in advice and "    +" in advice

    def stopped(test, progress):
        raise KeyboardInterrupt

    monkeypatch.setattr(search, "try_edits", stopped)
    result = run("playtest", "deck.yaml", *QUICK, "--improve", "better.yaml")
    assert result.exit_code != 0 and not Path("better.yaml").exists()
    assert result.stdout.startswith(output.partition("What to change")[0])
    assert "rounds sooner than in the Junior deck" in result.stdout


@pytest.mark.parametrize("folder", [".", "elsewhere"])
def test_the_pictures_of_a_theme_are_found_from_the_improved_file(run, folder):
    Path("art").mkdir()
    Image.new("RGB", (8, 8), "red").save("art/logo.png")
    Path("deck.yaml").write_text(DECK + "theme:\n  logo: art/logo.png  # ours\n")
    found = answer(run, "deck.yaml", *QUICK, "--improve", f"{folder}/better.yaml")
    assert len(found["files"]) == (1 if folder == "." else 2)
    assert load_deck(f"{folder}/better.yaml").theme == load_deck("deck.yaml").theme
    assert "# ours" in Path(folder, "better.yaml").read_text()


def test_a_spreadsheet_is_improved_into_a_yaml_deck(run):
    Path("cards.csv").write_text("Name,Shape,Count\nHat,.X./XXX,9\nBoot,X./X./XX,9\n")
    found = answer(run, "cards.csv", "--games", 100, "--improve", "better.yaml")
    assert codes(found) == ["needs-name"]
    deck = load_deck("better.yaml")
    assert deck.name == "cards" and count_kinds(deck.pieces, deck.rules).total() > 18
    assert run("playtest", "cards.csv", "--improve", "better.csv").exit_code == 2


@pytest.mark.parametrize(
    ("deck", "against", "code"),
    [
        ("island", "classic", "bundled-not-improved"),
        ("deck.yaml", "deck.yaml", "nothing-to-improve"),
    ],
)
def test_without_an_edit_nothing_is_written_and_a_warning_says_why(run, deck, against, code):
    found = answer(run, deck, "--against", against, "--games", 100, "--improve", "better.yaml")
    assert codes(found) == [code] and not Path("better.yaml").exists()
    assert not any("change" in advice for advice in found["advice"])


def test_against_takes_the_place_of_classic_and_changes_no_figure_of_the_deck(run):
    usual = answer(run, "island", "--games", 100)
    found = answer(run, "island", "--games", 100, "--against", "junior")
    assert (usual["against"]["name"], usual["empty"]) == ("classic", found["empty"])
    assert "classic" not in found
    assert found["against"]["name"] == "junior"
    assert found["against"]["empty"]["mean"] == pytest.approx(1.4, abs=0.2)


def test_the_deck_to_compare_with_is_never_written_over(run):
    Path("other.txt").write_text(DECK)
    assert codes(answer(run, "--games", 30, "--against", "other.txt", "--log", "other.txt"))
    assert Path("other.txt").read_text() == DECK
