"""The studio's side of `export`: which files there are, and what the browser is given to draw."""

import json
import zipfile
from io import BytesIO

import pytest
from PIL import Image

import sc_print
from sc_print.studio.routes import exports
from tests.studio.talking import codes
from tests.support.pictures import BLOCKS, saved


@pytest.fixture
def page(studio, deck_file):
    return studio(deck_file.name)


def export(page, format, **options):
    return page.ask(f"export/{format}", deck=page.deck, options=options)


def packed(page, answer, drawn=b""):
    """The files of an export's archive, which is filled as the page fills it."""
    for file in answer["files"]:
        assert page.fetch(file["add"], method="POST", data=drawn).json == {}
    with zipfile.ZipFile(BytesIO(page.fetch(answer["path"]).data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize("format", ["svg", "png"])
def test_the_files_are_those_of_the_command(page, deck_file, tmp_path, format):
    written = sc_print.export(format, deck_file, out=tmp_path / "out", lang="cs", dpi=40).files
    answer = export(page, format, lang="cs", dpi="40")
    assert packed(page, answer) == {file.path.name: file.path.read_bytes() for file in written}
    assert len(answer["files"]) == len(written) - 3, "the four dominoes are drawn once"


def test_a_png_that_the_browser_drew_is_given_its_resolution(page):
    files = packed(page, export(page, "png", dpi="254"), saved(BLOCKS, "PNG"))
    image = Image.open(BytesIO(files["piece-back.png"]))
    assert (image.info["dpi"], image.tobytes()) == ((254, 254), BLOCKS.tobytes())


def test_an_archive_that_grows_too_large_is_given_up(page, monkeypatch):
    monkeypatch.setattr(exports, "_MOST_ARCHIVE_BYTES", 100)
    answer = export(page, "svg")
    assert page.fetch(answer["files"][0]["add"], method="POST", data=b"").json == {"tooLarge": True}
    assert page.fetch(answer["path"]).status_code == 404


def test_a_preset_is_drawn_at_the_printers_exact_size(page):
    answer = export(page, "png", preset="mpc")
    assert answer["archive"] == "Garden-mpc.zip"
    first = answer["files"][0]
    assert first["pixels"] == [822, 1122]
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
    answer = export(page, "tts", base_url=typed, dpi="20")
    assert not answer["needsFolder"]
    pile = json.loads(packed(page, answer)["tabletop-simulator.json"])["ObjectStates"][0]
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
