import re

from playwright.sync_api import expect

from sc_print import load_deck
from tests.simulate.advice.gardens import BROKEN
from tests.studio.browser.acting import (
    choose_file,
    download,
    expect_status,
    press,
    save,
    serious_findings,
)
from tests.studio.browser.test_views import OVERFLOWING
from tests.support.pdf import page_texts

NO_SMALL_PIECES = """\
name: Large   # on purpose
board: 6
pieces:
  - {shape: XXX/X.., name: Boot, count: 8}
  - {shape: XX/XX, count: 8}
  - {shape: XXX/X.X, count: 6}
"""
SMALL_PIECES = NO_SMALL_PIECES + "  - {shape: X, count: 4}\n  - {shape: XX, count: 4}\n"


def is_search(route):
    return route.request.post_data_json.get("advise")


def test_figures_come_first_and_one_button_makes_the_edits_that_undo_takes_back(visit, deck_file):
    deck_file.write_text(NO_SMALL_PIECES)
    page = visit(deck_file.name)
    press(page, "Playtest")
    page.get_by_role("textbox", name="Games").fill("400")
    choose_file(page, "Choose a deck file", ("mixed.yaml", SMALL_PIECES.encode()))
    expect(page.get_by_label("Compare with")).to_have_value(":file")

    # The first search is held back, to see the page while one runs.
    playing = re.compile(r"/playtest\?")
    page.route(playing, lambda route: None if is_search(route) else route.continue_())
    press(page, "Playtest the deck")
    expect(page.get_by_role("progressbar", name="Trying edits")).to_be_visible()
    figures = page.locator(".results:not(.stale) table")
    expect(figures).to_contain_text("mixed.yaml")
    page.get_by_role("button", name="Stop trying").dblclick()
    expect(page.get_by_text("No edits have been tried yet")).to_be_visible()
    page.reload()
    page.unroute(playing)
    press(page, "Try edits")

    expect(figures).to_contain_text("With the edits")
    page.reload()
    expect(page.locator(".edit-side.add .outline").first).to_be_attached()
    expect(page.locator(".effect").first).to_contain_text(re.compile("Before.*After.*mixed"))
    assert (serious_findings(page), page.evaluate(OVERFLOWING)) == ([], [])
    assert "Add" in page_texts(download(page, "Download the report")[1])[0]
    drawn = sum(int(n.replace("−", "-")) for n in page.locator(".edit-side b").all_inner_texts())

    page.get_by_role("button", name="Improve the deck").dblclick()
    expect(page.get_by_text("The edits are in your deck")).to_be_in_viewport()
    press(page, "Undo the edits")
    expect_status(page, "Saved")
    expect(figures).to_be_visible()
    press(page, "Improve the deck")
    save(page)
    improved = load_deck(deck_file)
    assert sum(piece.count for piece in improved.pieces) == 22 + drawn
    assert min(len(piece.shape) for piece in improved.pieces) <= 2
    assert "# on purpose" in deck_file.read_text()


def test_a_deck_is_compared_with_a_bundled_one_or_its_saved_version(visit, deck_file):
    page = visit(deck_file.name)
    page.get_by_role("spinbutton", name="Cards").fill("9")
    press(page, "Playtest")
    page.get_by_role("textbox", name="Games").fill("20")
    choose_file(page, "Choose a deck file", ("bad.yaml", b"name: Bad\npieces:\n  - XQ\n"))
    expect(page.get_by_role("alert").filter(has_text="bad.yaml, line 3")).to_be_in_viewport()
    for value, name in ((":saved", "garden.yaml"), ("junior", "Junior")):
        page.get_by_label("Compare with").select_option(value)
        expect(page.locator(".results:not(.stale) table")).to_have_count(0)
        press(page, "Playtest the deck")
        expect(page.locator(".results:not(.stale) thead")).to_contain_text(name)
    press(page, "Theme")
    page.get_by_role("radio", name="Pastel").check()
    press(page, "Playtest")
    expect(page.locator(".results:not(.stale) table")).to_be_visible()


def test_a_scored_game_shows_its_points_and_one_button_makes_a_patch_smaller(visit, deck_file):
    deck_file.write_text(BROKEN["endless moat"], "utf-8")
    page = visit(deck_file.name)
    press(page, "Playtest")
    page.get_by_role("textbox", name="Games").fill("1000")
    press(page, "Playtest the deck")
    expect(page.get_by_role("button", name="Improve the deck")).to_be_visible(timeout=60_000)
    expect(page.get_by_role("rowheader", name="Moat")).to_be_visible()
    expect(page.locator(".effect").first).to_contain_text("Players who score it")
    assert (serious_findings(page), page.evaluate(OVERFLOWING)) == ([], [])
    press(page, "Improve the deck")
    save(page)
    (moat,) = load_deck(deck_file).board.squares
    assert 2 <= len(moat.cells) < 32 and "# all the way round" in deck_file.read_text("utf-8")
