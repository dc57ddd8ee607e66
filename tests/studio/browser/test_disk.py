from urllib.parse import urlsplit

from playwright.sync_api import expect

from sc_print import load_deck
from tests.studio.browser.acting import (
    download,
    draw,
    expect_preview,
    expect_selected,
    expect_status,
    press,
    serious_findings,
    tiles,
)
from tests.studio.launching import studio_process
from tests.studio.talking import COMMENTED, COMMENTS

LONGER = COMMENTED + "  - XXXXX   # typed in an editor\n"


def replace_file(path, text):
    """As an editor saves, so that the studio never sees half a file."""
    path.with_suffix(".new").write_text(text)
    path.with_suffix(".new").replace(path)


def test_the_preview_follows_the_file_through_an_error(visit, deck_file):
    deck_file.write_text("pieces:\n  - X.X   # <img src=x>\n")
    page = visit(deck_file.name)
    expect(page.locator(".banners .source")).to_contain_text("# <img src=x>")
    page.reload()
    expect(page.locator(".banners")).to_contain_text("garden.yaml, line 2")
    assert serious_findings(page) == []
    press(page, "Print")
    replace_file(deck_file, COMMENTED)
    expect(page.locator(".banners")).to_be_empty()
    page.get_by_role("radio", name="Pieces").check()
    expect(page.locator(".page")).to_have_count(1)
    replace_file(deck_file, COMMENTED.replace("count: 4", "count: 30"))
    expect(page.locator(".page")).to_have_count(3)
    expect_preview(page)


def test_a_clash_with_the_disk_loses_neither_side(visit, deck_file):
    page = visit(deck_file.name)
    draw(page, "X")
    replace_file(deck_file, LONGER)
    press(page, "Load the file from disk")
    expect(page.locator(".banners")).to_be_focused()
    expect(tiles(page).last).to_have_attribute("data-shape", "XXXXX")
    press(page, "Undo (Ctrl+Z)")
    expect_selected(page, "X")

    replace_file(deck_file, theirs := LONGER + "  - XXX\n")
    expect(page.locator(".banners")).to_contain_text("changed on disk")
    press(page, "Save")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("already there")
    page.get_by_label("Name of the file").fill("mine")
    page.keyboard.press("Enter")
    expect_status(page, "Saved")
    assert deck_file.read_text() == theirs
    assert str(load_deck(deck_file.with_name("mine.yaml")).pieces[-1].shape) == "X"
    page.get_by_title("Deck file").click()
    press(page, "garden.yaml")
    expect(tiles(page).last).to_have_attribute("data-shape", "XXX")


def test_an_upload_asks_before_it_replaces_work_and_downloads_with_its_comments(visit, deck_file):
    page = visit("junior")
    draw(page, "XXXXX")
    page.get_by_title("Deck file").click()
    with page.expect_file_chooser() as chooser:
        press(page, "Open a deck file")
    chooser.value.set_files(deck_file)
    press(page, "Give them up")
    expect(tiles(page)).to_have_count(3)
    draw(page, "XXXXX")
    page.get_by_title("Deck file").click()
    name, content = download(page, "Download a copy")
    assert name == "garden.yaml"
    assert [part for part in (*COMMENTS, "XXXXX") if part not in content.decode()] == []
    assert deck_file.read_text() == COMMENTED


def test_unsaved_work_outlives_the_server(visit, deck_file):
    page = visit(deck_file.name)
    draw(page, "XXXXX")
    page.process.kill()
    expect(page.locator(".banners")).to_contain_text("The studio has stopped")
    tab, port = page.context.new_page(), urlsplit(page.url).port
    page.close()
    page.errors[:] = [error for error in page.errors if "net::ERR_" not in error]
    page.process.wait()
    with studio_process(deck_file.parent, deck_file.name, port=port) as again:
        tab.goto(again.url)
        expect_selected(tab, "XXXXX")
        press(tab, "Save")
        expect_status(tab, "Saved")
    assert len(load_deck(deck_file).pieces) == 4
