"""The page says only what is so."""

import re

from playwright.sync_api import expect

from sc_print import load_deck
from tests.studio.browser.acting import (
    download,
    draw,
    expect_preview,
    expect_shapes,
    expect_status,
    open_handout,
    press,
    replace_file,
    save,
    tiles,
)
from tests.studio.talking import COMMENTED
from tests.support.pdf import page_sizes, page_texts


def test_saved_means_that_the_file_has_what_the_page_shows(visit, deck_file):
    page = visit(deck_file.name)
    tiles(page).nth(1).click()
    press(page, "Rub it all out")
    page.keyboard.press("Control+s")
    expect(page.get_by_role("dialog")).to_contain_text("One of its pieces has a problem")
    page.keyboard.press("Escape")
    page.keyboard.press("Control+z")
    tiles(page).last.click()
    press(page, "Rub it all out")
    save(page)
    expect_shapes(page, "XX", "XX./.XX")

    page.get_by_role("radio", name="Board and rules").check()
    columns = page.get_by_label("Columns", exact=True)
    columns.select_text()
    page.keyboard.type("10")
    expect_status(page, "Unsaved changes")
    page.keyboard.type("0")
    save(page)
    expect(columns).to_have_value("10")
    assert load_deck(deck_file).board.shape.width == 10


def test_only_a_file_with_errors_is_said_to_have_them(visit, deck_file):
    page = visit(deck_file.name)
    page.get_by_label("Cards", exact=True).fill("5")
    replace_file(deck_file, COMMENTED + "  - X\n")
    expect(tiles(page)).to_have_count(4)
    # This edit is a step of its own, though it is in the same field as the last one.
    page.get_by_label("Cards", exact=True).fill("6")
    page.keyboard.press("Control+z")
    expect(page.get_by_label("Cards", exact=True)).to_have_value("5")
    expect(tiles(page)).to_have_count(4)
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    expect(tiles(page)).to_have_count(3)
    expect_status(page, "Unsaved changes")
    replace_file(deck_file, "pieces: [X.X]\n")
    expect(page.locator(".banners")).to_contain_text("has errors")
    replace_file(deck_file, COMMENTED)
    expect_status(page, "Saved")


def test_playtest_figures_outlive_small_paper_and_a_reload_and_fade_when_old(visit, deck_file):
    page = visit(deck_file.name, size=(1280, 500))
    press(page, "Print")
    page.get_by_label("Paper", exact=True).select_option(label="Another size")
    page.get_by_label("Paper: width and height").fill("85x140")
    press(page, "Playtest")
    page.get_by_role("textbox", name="Games").fill("50")
    page.get_by_role("button", name="Playtest the deck").dblclick()
    figures = page.locator(".results:not(.stale) .histogram")
    expect(figures).to_be_visible()
    expect(page.locator(".results")).to_contain_text("so it is on A4")
    page.reload()
    expect(figures).to_be_visible()
    page.get_by_text("More options").click()
    page.get_by_label("Paper", exact=True).select_option("letter")
    assert page_sizes(download(page, "Download the report")[1])[0] == (215.9, 279.4)

    page.locator(".card").last.scroll_into_view_if_needed()
    page.get_by_role("textbox", name="Games").fill("1,000,000")
    page.get_by_role("textbox", name="Players").fill("2000")
    expect(page.locator(".results")).to_have_class(re.compile("stale"))
    expect(page.get_by_text("have changed since")).to_be_in_viewport()
    press(page, "Playtest again")
    expect(page.get_by_text("1,000,000 such games")).to_be_in_viewport()


def test_a_sheet_and_its_key_match_with_the_seed_emptied(visit):
    page = visit()
    open_handout(page, "Area and perimeter")
    page.get_by_text("More options").click()
    seed = page.get_by_label("Seed")
    expect(seed).not_to_have_value("")
    first = seed.input_value()
    seed.fill("")
    page.reload()
    page.get_by_label("Versions").fill("two")
    expect(page.get_by_role("button", name="Download PDF")).to_be_disabled()
    page.get_by_label("Versions").fill("")
    expect(page.get_by_role("button", name="Download PDF")).to_be_enabled()
    expect(seed).to_have_attribute("placeholder", first)
    page.get_by_role("radio", name="Answer key").check()
    assert f"--seed {first}" in page_texts(download(page)[1])[-1]


def test_the_teachers_page_names_only_a_file_that_has_the_deck(visit, deck_file):
    page = visit(deck_file.name)
    open_handout(page, "Play with a class")
    page.get_by_role("radio", name="Teacher’s page").check()
    assert "classroom garden.yaml" in page_texts(download(page)[1])[-1]
    press(page, "Deck")
    draw(page, "X")
    press(page, "Handouts")
    expect_preview(page)
    assert ".yaml" not in " ".join(page_texts(download(page)[1]))
