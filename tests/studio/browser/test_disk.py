from playwright.sync_api import expect

from sc_print import load_deck
from tests.studio.browser.acting import (
    choose_file,
    download,
    draw,
    expect_preview,
    expect_selected,
    expect_status,
    press,
    replace_file,
    save,
    save_as,
    serious_findings,
    tiles,
)
from tests.studio.talking import COMMENTED, COMMENTS
from tests.studio.test_themes import picture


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


def test_save_asks_for_a_new_file_in_place_of_a_spreadsheet(visit, tmp_path):
    (tmp_path / "set.csv").write_text(table := "Shape,Name\nXX,Pair\nXXX,Row\n")
    page = visit("set.csv")
    draw(page, "X")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("set.csv is not a plain deck file")
    page.keyboard.press("Enter")
    expect_status(page, "Saved")
    assert [piece.name for piece in load_deck(tmp_path / "set.yaml").pieces] == [
        "Pair",
        "Row",
        None,
    ]
    assert (tmp_path / "set.csv").read_text() == table


def test_unsaved_work_outlives_the_server(visit, deck_file):
    page = visit(deck_file.name)
    draw(page, "XXXXX")
    page.process.kill()
    expect(page.locator(".banners")).to_contain_text("The studio has stopped")
    page = page.restart()
    expect_selected(page, "XXXXX")
    press(page, "Save")
    expect_status(page, "Saved")
    assert len(load_deck(deck_file).pieces) == 4


def test_a_deck_with_a_photo_opens_from_the_folder_as_a_copy_and_to_compare_with(visit, tmp_path):
    (photo := tmp_path / "photo.png").write_bytes(picture("PNG"))
    (deck := tmp_path / "my party.yml").write_text("theme: {back: photo.png}\n" + COMMENTED)
    page = visit()
    press(page, "Playtest")
    choose_file(page, "Choose a deck file", deck)
    expect(page.get_by_label("Compare with")).to_have_value(":file")

    page.get_by_title("Deck file").click()
    choose_file(page, "Open a deck file", deck)
    expect(tiles(page)).to_have_count(3)
    choose_file(page, "Choose photo.png", ("other.png", b"no picture"))
    expect(page.locator("dialog .notice.error")).to_contain_text("cannot be printed")
    assert serious_findings(page) == []
    choose_file(page, "Choose photo.png", photo)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".banners")).to_be_empty()
    save_as(page, "copy")
    assert load_deck(tmp_path / "copy.yaml").theme == load_deck(deck).theme

    page.get_by_title("Deck file").click()
    press(page, "my party.yml")
    expect(page.locator("header .file b")).to_have_text("my party.yml")
    draw(page, "X")
    page = page.restart()
    expect_status(page, "Unsaved changes")
    save(page)
    assert len(load_deck(deck).pieces) == 4


def test_an_expansion_is_compared_with_only_together_with_its_base(visit, tmp_path):
    (base := tmp_path / "base.yaml").write_text(COMMENTED)
    (more := tmp_path / "more.yaml").write_text("extends: base.yaml\npieces: [XXXXX, XXX/XXX]")
    page = visit()
    press(page, "Playtest")
    choose_file(page, "Choose a deck file", more)
    expect(page.get_by_role("alert").filter(has_text="lacks its base")).to_be_visible()
    expect(page.get_by_label("Compare with")).to_have_value(":usual")

    page.get_by_title("Deck file").click()
    choose_file(page, "Open a deck file", more)
    choose_file(page, "Choose base.yaml", base)
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_title("Deck file").click()
    both = download(page, "Download a copy")
    press(page, "Playtest")
    choose_file(page, "Choose a deck file", both)
    expect(page.get_by_label("Compare with")).to_have_value(":file")
    with page.expect_request("**/playtest?*") as sent:
        press(page, "Playtest the deck")
    assert sent.value.post_data_json["against"]["deck"]["extends"] == "base.yaml"
