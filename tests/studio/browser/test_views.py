import re

import pytest
from playwright.sync_api import expect

from tests.studio.browser.acting import (
    download,
    expect_preview,
    open_handout,
    press,
    serious_findings,
)
from tests.support.pdf import page_sizes, page_texts

# Whatever scrolls sideways, or has a button or a label that is cut short.
OVERFLOWING = """() =>
    [...document.querySelectorAll("html, header, .panel, .scroller, .toolbar, .button, .segments")]
    .filter((element) => element.scrollWidth > element.clientWidth + 1)
    .map((element) => element.outerHTML.slice(0, 80))"""


def test_print_options_reach_the_pdf_and_wrong_ones_are_shown_at_their_field(visit, deck_file):
    page = visit(deck_file.name)
    press(page, "Print")
    page.get_by_label("Paper", exact=True).select_option(label="Another size")
    page.get_by_label("Paper: width and height").fill("200x300")
    page.get_by_label("Score sheets").fill("many")
    expect(
        page.get_by_role("alert").filter(has_text="“many” is not a whole number")
    ).to_be_visible()
    page.get_by_role("textbox", name="Score sheets").fill("4")
    page.reload()
    page.get_by_role("radio", name="Sheets", exact=True).check()
    name, sheets = download(page)
    assert (name, page_sizes(sheets)) == ("score-sheets.pdf", [(200, 300)] * 2)


def test_a_worksheet_and_its_key_match_until_it_is_shuffled(visit):
    page = visit()
    open_handout(page, "Area and perimeter")
    page.get_by_role("radio", name="2", exact=True).check()
    expect_preview(page)
    name, sheet = download(page)
    seed = page.get_by_label("Seed").input_value()
    page.get_by_role("radio", name="Answer key").check()
    assert name == "area-perimeter-level-2.pdf"
    key, code = (
        page_texts(download(page)[1])[-1],
        re.search(r"\w{3}-\w{3}-\w{3}", page_texts(sheet)[0])[0],
    )
    assert f"--seed {seed}" in key and code in key
    page.get_by_text("More options").click()
    page.get_by_label("Seed").fill("7")
    press(page, "Shuffle again")
    expect(page.get_by_label("Seed")).to_have_value(re.compile(r"\d{4}"))


@pytest.mark.quick
def test_every_view_is_accessible_and_fits_a_small_screen_in_czech(visit, deck_file):
    page = visit(deck_file.name, size=(911, 512))
    page.get_by_label("Language of the studio").select_option("cs")
    expect(page.locator("html")).to_have_attribute("lang", "cs")

    def check(sign):
        expect(page.locator(sign).first).to_be_visible()
        assert (serious_findings(page), page.evaluate(OVERFLOWING)) == ([], [])

    press(page, "Katalog")
    check("dialog .tile")
    page.keyboard.press("Escape")
    page.get_by_role("radio", name="Mřížka a pravidla").check()
    check(".board-editor")
    page.get_by_role("radio", name="Body").check()
    press(page, "Přidat symbol")
    check(".kind-fields")
    press(page, "Smazat z mřížky")
    press(page, "Tisk")
    page.get_by_text("Další volby").click()
    check(".page img")
    press(page, "Zkušební hry")
    page.get_by_label("Počet her").fill("200")
    press(page, "Vyzkoušet balíček")
    check(".results:not(.stale) .histogram")
    expect(page.locator(".card .notice.warning").first).to_be_visible()
    assert "Garden" in page_texts(download(page, "Stáhnout zprávu")[1])[0]
    press(page, "Do školy")
    check(".handout")
    page.get_by_role("button", name="Hra pro celou třídu").click()
    check(".page img")
