"""Nothing is out of reach, and a failure is said where it happened."""

from playwright.sync_api import expect

from tests.studio.browser.acting import (
    cell,
    download,
    draw,
    expect_preview,
    expect_selected,
    open_handout,
    press,
    serious_findings,
    tiles,
)
from tests.support.fonts import font_with
from tests.support.pdf import page_texts


def test_remedies_and_numbers_are_those_of_the_page(visit, deck_file):
    page = visit(deck_file.name)
    page.get_by_label("Cards", exact=True).fill("10,000")
    expect(tiles(page).first).to_contain_text("×10000")
    page.keyboard.press("Control+z")
    press(page, "Print")
    page.get_by_label("Card backs").select_option("fold")
    page.get_by_text("More options").click()
    page.get_by_label("One card a page").check()
    messages = page.locator(".preview .messages[role=status]")
    expect(messages).to_contain_text("use Card backs: Two-sided, flip on the long edge")
    expect(messages).not_to_contain_text("--")


def test_an_added_font_prints_and_outlives_a_restart(visit, deck_file):
    deck_file.write_text("name: \ue123 Garden\npieces: [XX, XXX]\n", "utf-8")
    page = visit(deck_file.name)
    press(page, "Print")
    messages = page.locator(".preview .messages[role=status]")
    expect(messages).to_contain_text("No font here has")
    expect(messages.get_by_role("button", name="Add a font file")).to_be_visible()
    page.get_by_text("More options").click()
    with page.expect_file_chooser() as chooser:
        press(page.locator("details"), "Add a font file")
    chooser.value.set_files(font_with("\ue123", deck_file.parent))
    expect(messages).not_to_contain_text("No font here has")
    assert serious_findings(page) == []
    page = page.restart()
    expect_preview(page)
    assert "\ue123" in " ".join(page_texts(download(page)[1]))
    page.get_by_text("More options").click()
    press(page, "Remove square.ttf")
    expect(page.locator(".preview .messages[role=status]")).to_contain_text("No font here has")


def test_an_upright_tablet_shows_a_twins_notice_and_the_hint_says_how_to_move_the_mark(visit):
    page = visit(size=(768, 1024))
    draw(page, ".XX/XX.")
    for name in ("Add as a copy of it", "Keep as separate cards"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    expect(cell(page, 9, 9)).to_be_in_viewport(ratio=1)
    page.get_by_role("radio", name="Board and rules").check()
    page.get_by_role("radio", name="Marks").check()
    expect(page.locator(".board-editor")).to_contain_text("click the new square first")
    cell(page, 1, 1).click()
    cell(page, 5, 5).click()
    expect(page.locator("[data-mark=O]")).to_have_accessible_name("Row 1, column 1, marked")


def test_the_catalogue_says_what_a_click_removed_and_undoes_it(visit, deck_file):
    page = visit(deck_file.name)
    press(page, "Catalogue")
    page.get_by_role("radio", name="2", exact=True).check()
    page.locator("dialog [data-shape=XX]").click()
    expect(page.get_by_role("dialog")).to_contain_text("Taken out of the deck: 2 squares (4 cards)")
    page.keyboard.press("Control+z")
    expect(tiles(page).first).to_contain_text("×4")
    expect(page.get_by_role("dialog")).not_to_contain_text("Taken out")


def test_back_goes_from_a_handout_to_the_gallery_and_on(visit):
    page = visit()
    open_handout(page, "Area and perimeter")
    page.go_back()
    expect(page.locator(".galleries")).to_be_visible()
    page.go_back()
    expect(tiles(page).first).to_be_visible()
    page.go_forward()
    expect(page.locator(".galleries")).to_be_visible()


def test_a_dropped_preview_and_a_save_without_the_server_say_so(visit):
    page = visit("junior")
    page.route("**/preview/**", lambda route: route.abort(), times=1)
    press(page, "Print")
    expect(page.locator(".preview")).to_contain_text("The pages did not arrive")
    press(page, "Try again")
    expect_preview(page)
    page.process.kill()
    press(page, "Save")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("The studio has stopped")


def test_the_focus_outlives_the_last_tile_and_shift_draws_from_the_first_square(visit, deck_file):
    page = visit(deck_file.name)
    tiles(page).first.click()
    for _ in range(3):
        page.keyboard.press("Delete")
    expect(page.get_by_role("button", name="Draw new")).to_be_focused()
    for key in ("Enter", "Shift+ArrowRight", "Shift+ArrowDown"):
        page.keyboard.press(key)
    expect_selected(page, "XX/.X")
