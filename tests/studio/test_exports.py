"""The studio's side of `export`: which files there are, and what the browser is given to draw."""

import json

import pytest

import sc_print
from tests.studio.talking import codes


@pytest.fixture
def page(studio, deck_file):
    return studio(deck_file.name)


def export(page, format, **options):
    return page.ask(f"export/{format}", deck=page.deck, options=options)


def test_svg_files_are_those_of_the_command(page, deck_file, tmp_path):
    written = sc_print.export("svg", deck_file, out=tmp_path / "out", lang="cs").files
    files = export(page, "svg", lang="cs")["files"]
    given = {name: page.fetch(file["path"]).data for file in files for name in file["names"]}
    assert given == {file.path.name: file.path.read_bytes() for file in written}
    assert len(files) == len(given) - 3, "the four dominoes are drawn once"


def test_a_preset_is_drawn_at_the_printers_exact_size(page):
    answer = export(page, "png", preset="mpc")
    assert answer["archive"] == "Garden-mpc.zip"
    first = answer["files"][0]
    assert first["png"] == {"pixels": [822, 1122], "dpi": 300}
    assert 'width="822" height="1122" preserveAspectRatio="none"' in page.fetch(first["path"]).text


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://example.org/cards/", "https://example.org/cards"),
        ('"C:\\My games\\Cards\\"', "file:///C:/My%20games/Cards"),
        ("\\\\shelf\\games\\cards", "file://shelf/games/cards"),
        (" /home/sample/cards ", "file:///home/sample/cards"),
    ],
)
def test_the_saved_object_points_at_the_folder_that_was_typed(page, typed, address):
    answer = export(page, "tts", base_url=typed)
    assert not answer["needsFolder"]
    pile = json.loads(answer["files"][-1]["text"])["ObjectStates"][0]
    assert pile["CustomDeck"]["1"]["BackURL"] == f"{address}/tts-piece-back.png"


def test_tabletop_simulator_needs_a_whole_path(page):
    assert export(page, "tts")["needsFolder"]
    assert "whole path" in export(page, "tts", base_url="cards")["fields"]["base_url"]


def test_what_the_command_refuses_is_refused(page):
    assert list(export(page, "png", dpi="0")["fields"]) == ["dpi"]
    assert codes(export(page, "png", dpi="2400")) == ["too-many-pixels"]
    assert page.fetch("export/gif", json={"deck": page.deck, "options": {}}).status_code == 404
    assert page.fetch("exports/unknown/0.svg").status_code == 404


def test_the_form_has_every_option_that_changes_the_files(page):
    names = {field["name"] for field in page.ask("export")["fields"]}
    assert names >= {"dpi", "preset", "base_url", "card", "bleed", "cards", "square", "ink", "font"}
