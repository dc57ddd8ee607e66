"""Exporting pictures from the page, which draws and packs them itself."""

import pytest
from playwright.sync_api import expect

import sc_print
from tests.studio.browser.acting import download, press, serious_findings
from tests.studio.exported import assert_like_the_commands, sample_deck


@pytest.fixture
def page(visit, tmp_path):
    page = visit(sample_deck(tmp_path).name)
    page.locator("header .file").click()
    page.get_by_role("dialog").get_by_role("button", name="Export pictures").click()
    return page


def test_pictures_are_those_of_the_command(page, tmp_path):
    page.get_by_label("Card printer").select_option("mpc")
    expect(page.get_by_label("Card size", exact=True)).to_be_hidden()
    expect(page.get_by_text("Files in Sample-mpc.zip")).to_be_visible()
    assert serious_findings(page) == []
    name, archive = download(page, "Download ZIP")
    assert name == "Sample-mpc.zip"
    written = sc_print.export("png", tmp_path / "deck.zip", out=tmp_path / "out", preset="mpc")
    assert_like_the_commands(archive, written)


def test_tabletop_simulator_asks_for_its_folder_and_ignores_a_card_printer(page, tmp_path):
    page.get_by_label("Card printer").select_option("mpc")
    page.get_by_role("radio", name="Tabletop Simulator").check()
    page.get_by_label("Resolution").fill("100")
    expect(page.get_by_text("Files in Sample-tts.zip")).to_be_visible()
    press(page, "Download ZIP")
    expect(page.get_by_text("Type the folder’s whole path")).to_be_visible()
    expect(page.get_by_label("Folder for the pictures")).to_be_focused()
    page.keyboard.type("https://example.org/cards")
    options = {"dpi": 100, "base_url": "https://example.org/cards"}
    written = sc_print.export("tts", tmp_path / "deck.zip", out=tmp_path / "out", **options)
    assert_like_the_commands(download(page, "Download ZIP")[1], written)
