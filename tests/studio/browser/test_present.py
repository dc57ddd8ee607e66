"""What a parent needs of the studio who has no command line."""

import pytest
from playwright.sync_api import expect

from tests.studio.browser.acting import (
    choose_file,
    download,
    expect_preview,
    expect_status,
    press,
    serious_findings,
)
from tests.studio.browser.test_theme import BLUE, RED, picture
from tests.support.pdf import page_sizes, page_texts

STORED = """() => new Promise((done) => {
    const opening = indexedDB.open("sc-print");
    opening.onsuccess = () => {
        const asked = opening.result.transaction("files").objectStore("files").getAll();
        asked.onsuccess = () => done(asked.result.map((file) => file.name).sort());
    };
})"""


def test_two_sided_backs_bring_the_test_sheet_and_a_box_its_advice(visit):
    page = visit()
    press(page, "Print")
    expect(page.get_by_role("button", name="Test sheet")).to_be_hidden()
    page.get_by_label("Paper", exact=True).select_option("letter")
    page.get_by_label("Card backs").select_option("long-edge")
    _, sheet = download(page, "Test sheet")
    assert page_sizes(sheet) == [(215.9, 279.4)] * 2
    for words in ("Two-sided, flip on the long edge", "Shift of the backs (mm)"):
        assert words in page_texts(sheet)[1]
        assert words in page.locator(".panel").inner_text()
    page.get_by_label("Boxed copy").check()
    expect(page.get_by_text("up to page 18")).to_be_in_viewport()
    expect_preview(page)
    assert serious_findings(page) == []
    page.get_by_label("Paper", exact=True).select_option("a5")
    press(page, "Test sheet")
    expect(page.locator(".panel")).to_contain_text("The test sheet needs")


def test_a_sheet_of_ones_own_hides_what_it_overrules(visit):
    page = visit()
    press(page, "Print")
    page.get_by_label("Paper", exact=True).select_option("letter")
    page.get_by_text("More options").click()
    sheet = b"paper: a4\ncard: 85x54\ncolumns: 2\nrows: 5\norigin: 20, 13.5\n"
    with page.expect_file_chooser() as chooser:
        page.get_by_role("group", name="Another perforated sheet").get_by_role("button").click()
    chooser.value.set_files({"name": "own.yaml", "mimeType": "text/yaml", "buffer": sheet})
    expect(page.get_by_text("Pages 2–7 of the whole game")).to_be_visible()
    for label in ("Paper", "Card size", "Perforated sheets"):
        expect(page.get_by_label(label, exact=True)).to_be_hidden()
    expect(page.locator(".preview .notice")).to_have_count(0)
    page.get_by_label("Only these cards").fill("Duck")
    expect(page.get_by_text("go on the perforated sheets")).to_be_hidden()


def test_a_picture_that_is_no_longer_used_leaves_the_browser_after_a_week(visit):
    page = visit()
    press(page, "Theme")
    for name, colour in (("old.png", RED), ("used.png", BLUE)):
        choose_file(page, "Backs: choose a picture", (name, picture(colour)))
        expect(page.locator("main")).to_contain_text(name.replace(".png", "-"))
    expect_status(page, "Unsaved changes")
    # A new tab has none of the steps to undo, which still refer to the first picture.
    tab, address = page.context.new_page(), page.url
    page.close()
    tab.goto(address)
    tab.wait_for_function("() => /:\\d/.test(localStorage.getItem('sc-print unused files'))")
    assert tab.evaluate(STORED) == ["old.png", "used.png"]
    tab.add_init_script("{ const now = Date.now; Date.now = () => now() + 8 * 24 * 3600e3; }")
    tab.reload()
    tab.wait_for_function("() => localStorage.getItem('sc-print unused files') === '{}'")
    assert tab.evaluate(STORED) == ["used.png"]


@pytest.mark.parametrize("language", ["en", "uk"])
def test_the_header_takes_two_rows_of_a_phone(visit, language):
    page = visit(size=(360, 700))
    page.locator("header select").select_option(language)
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert page.locator("header").bounding_box()["height"] < 110
    for control in page.locator("header .actions :is(button, select)").all():
        box = control.bounding_box()
        assert 0 <= box["x"] < box["x"] + box["width"] <= 360
