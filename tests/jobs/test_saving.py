from pathlib import Path

import pytest

from sc_print import Deck, DeckError, Piece, ScPrintError, load_deck
from sc_print.jobs.saving import save_deck

DECK = Deck("Party", (Piece("XX", "Bar", text="Twice"), Piece("X/X", "Post")), board=5)


@pytest.mark.parametrize("name", ["a.yaml", "a.json", "a.zip"])
def test_a_saved_deck_reads_back_with_its_twins(tmp_path, name):
    result = save_deck(DECK, tmp_path / name)
    deck = load_deck(tmp_path / name)
    assert [(p.name, str(p.shape), p.text) for p in deck.pieces] == [
        ("Bar", "XX", "Twice"),
        ("Post", "X/X", None),
    ]
    assert (deck.board.shape.width, deck.messages) == (5, ())
    file = {"path": str(tmp_path / name), "pages": 0, "items": []}
    assert result.json() == {"files": [file], "messages": []}


def test_it_replaces_its_own_file_until_that_is_edited(tmp_path):
    path = tmp_path / "a.yaml"
    save_deck(DECK, path)
    save_deck(load_deck("junior"), path)
    path.write_text(edited := path.read_text("utf-8") + "# mine\n", "utf-8")
    with pytest.raises(ScPrintError):
        save_deck(DECK, path)
    assert path.read_text("utf-8") == edited
    save_deck(DECK, path, force=True)
    assert load_deck(path).name == "Party"


def test_it_never_writes_over_its_source_or_as_a_spreadsheet(run):
    Path("a.txt").write_text("XX")
    for name in ("a.txt", "a.xlsx"):
        with pytest.raises(ScPrintError):
            save_deck("a.txt", name, force=True)
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("a.txt", "XX")]


def test_a_wrong_deck_is_not_saved(tmp_path):
    with pytest.raises(DeckError):
        save_deck(Deck("a", ()), tmp_path / "a.yaml")
    assert not list(tmp_path.iterdir())
