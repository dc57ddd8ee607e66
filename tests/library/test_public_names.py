import subprocess
import sys

import pytest

import sc_print
from sc_print import DeckError, Piece, Polyomino, build, load_deck
from tests.support.decks import deck_of


def test_the_public_names_are_these():
    assert all(getattr(sc_print, name).__name__ == name for name in sc_print.__all__)
    assert set(sc_print.__all__) >= {"load_deck", "build", "Deck", "Polyomino", "DeckError"}
    with pytest.raises(AttributeError):
        _ = sc_print.game_printout


def test_the_library_does_what_the_command_does_and_prints_nothing(run, tmp_path, capsys):
    result = build(load_deck("classic"), tmp_path / "library", paper="letter")
    assert capsys.readouterr() == ("", "")
    run("build", "--paper", "letter", "-o", "command")
    assert len(result.files) == 6
    for file in result.files:
        assert file.path.read_bytes() == (tmp_path / "command" / file.path.name).read_bytes()


@pytest.mark.parametrize(
    "deck",
    [deck_of(), deck_of("X" * 10), deck_of(Piece(Polyomino("X"), colour="nonsense"))],
)
def test_a_deck_made_in_python_is_checked_too(tmp_path, deck):
    with pytest.raises(DeckError):
        build(deck, tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"reportlab", "yaml", "numpy", "flask"}),
        (["build", "--help"], {"reportlab", "yaml", "numpy", "flask"}),
        (["check"], {"reportlab", "numpy", "flask"}),
        (["build"], {"numpy", "flask", "pypdfium2", "fontTools", "openpyxl", "odf", "pi_heif"}),
    ],
)
def test_a_command_loads_only_what_it_needs(tmp_path, arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "sc_print", *arguments]
    log = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stderr.decode()
    loaded = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "click" in loaded
    assert loaded & unwanted == set()
