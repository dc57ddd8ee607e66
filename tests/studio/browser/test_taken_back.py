"""A change on disk that takes something back is told, and can be brought back whole."""

from playwright.sync_api import expect

from sc_print import load_deck
from tests.studio.browser.acting import (
    choose_file,
    draw,
    expect_shapes,
    expect_status,
    press,
    replace_file,
    save,
    serious_findings,
    tiles,
)
from tests.studio.talking import COMMENTED
from tests.studio.test_themes import picture

FIRST = ("XX", "XX./.XX", "XXX/X..")
OLDER_COPY = COMMENTED + "  - XXXXX\n"


def counts(path):
    return [(str(piece.shape), piece.count) for piece in load_deck(path).pieces]


def test_keep_both_keeps_all_that_is_on_the_page(visit, deck_file):
    page = visit(deck_file.name)
    tiles(page).last.click()
    press(page, "Delete the piece")
    tiles(page).first.click()
    page.get_by_label("Cards", exact=True).fill("5")
    save(page)
    replace_file(deck_file, OLDER_COPY)
    expect(page.locator(".banners")).to_contain_text("took back: 2 squares – Cards (5 → 4)")
    expect(page.locator(".banners")).to_contain_text("what you had taken out: 4 squares")
    assert serious_findings(page) == []
    press(page, "Undo (Ctrl+Z)")
    press(page, "Save")
    press(page, "Keep both")
    expect_status(page, "Saved")
    assert counts(deck_file) == [("XX", 5), ("XX./.XX", 1), ("XXXXX", 1)]


def test_every_kind_of_saved_change_comes_back_even_after_a_restart(visit, deck_file):
    page = visit(deck_file.name)
    page.get_by_label("Text on the card").fill("Twice.")
    tiles(page).nth(1).click()
    press(page, "Delete the piece")
    press(page, "Flip")
    draw(page, "X")
    page.get_by_role("radio", name="Board and rules").check()
    page.get_by_label("Author").fill("4B")
    page.get_by_label("Columns", exact=True).fill("8")
    page.get_by_label("Players may flip it").uncheck()
    press(page, "Theme")
    choose_file(page, "Backs: choose a picture", ("photo.png", picture("PNG")))
    expect(page.locator(".theme-fields")).to_contain_text("photo-")
    save(page)
    mine = load_deck(deck_file)
    page.process.kill()
    replace_file(deck_file, COMMENTED)
    page = page.restart()
    expect(page.locator(".banners")).to_contain_text("Theme – Backs")
    press(page, "Bring back")
    expect(page.locator(".banners")).to_be_empty()
    save(page)
    assert load_deck(deck_file) == mine


def test_an_editors_own_changes_pass_quietly_and_theme_settings_merge(visit, deck_file):
    deck_file.write_text(f"theme: pastel\n{COMMENTED}")
    page = visit(deck_file.name)
    press(page, "Theme")
    page.get_by_label("Starters: colour").fill("#123456")
    theirs = "theme: {from: pastel, pieces: [red], text: navy}\n" + OLDER_COPY
    replace_file(deck_file, theirs.replace("count: 4", "count: 9"))
    expect(page.get_by_label("Words: colour")).to_have_value("#000080")
    expect(page.locator(".banners")).to_be_empty()
    save(page)
    deck = load_deck(deck_file)
    assert (deck.theme.starters, deck.theme.pieces) == ("#123456", ("#ff0000",))
    assert (deck.theme.text, deck.pieces[0].count) == ("#000080", 9)
    replace_file(deck_file, deck_file.read_text().replace("count: 9", "count: 4"))
    expect(page.locator(".banners")).to_contain_text("(9 → 4)")


def test_an_old_tab_joins_the_studio_that_its_banner_says_to_start(visit, deck_file):
    page = visit(deck_file.name)
    page.process.kill()
    port = page.evaluate("location.port")
    expect(page.locator(".banners")).to_contain_text(f"with --port {port},")
    draw(page, "X")
    new = page.restart(keep_tab=True)
    page.wait_for_url(new.url)
    expect_shapes(page, *FIRST, "X")
    draw(page, "XXX")
    expect_shapes(new, *FIRST, "X", "XXX")
    save(page)
    assert len(counts(deck_file)) == 5
    # The new studio refused the old address until the tab had moved.
    page.errors[:] = [error for error in page.errors if "403" not in error]
