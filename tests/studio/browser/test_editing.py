import pytest
from playwright.sync_api import expect

from sc_print import Polyomino, build, load_deck
from tests.studio.browser.acting import (
    cell,
    download,
    draw,
    expect_preview,
    expect_selected,
    expect_status,
    middle_of,
    press,
    serious_findings,
    tiles,
)
from tests.support.pdf import Raster, page_texts


@pytest.mark.quick
def test_draw_see_a_twin_save_reload_and_find_the_piece_in_the_kit(visit, tmp_path):
    page = visit()
    draw(page, ".XX/XX.")
    expect(page.locator(".piece-problems")).to_contain_text("the piece shown, flipped.")
    expect(page.get_by_role("img", name="Its twin")).to_have_attribute("data-shape", "XX./.XX")
    assert serious_findings(page) == []

    for square in ((4, 2), (5, 2), (5, 3), (5, 4), (5, 5)):
        cell(page, *square).click()
    expect_selected(page, shape := ".XX./XX../X.../XXXX")
    expect(page.get_by_role("img", name="Its twin")).to_be_hidden()
    page.get_by_label("Name", exact=True).fill(name := "<b>Swan</b> & co")
    press(page, "Save")
    page.get_by_label("Name of the file").fill("my pond")
    page.keyboard.press("Enter")
    expect_status(page, "Saved")
    piece = load_deck(tmp_path / "my-pond.yaml").pieces[-1]
    assert (piece.shape, piece.name) == (Polyomino(shape), name)

    page.reload()
    expect(tiles(page).last).to_contain_text(name)
    press(page, "Print")
    expect_preview(page)
    assert serious_findings(page) == []
    file, kit = download(page)
    assert file == "kit.pdf"
    (built,) = build(tmp_path / "my-pond.yaml", tmp_path, only="kit", paper="a4").files
    (card,) = [item for item in built.items if item.get("shape") == shape]
    assert Raster(kit, card["page"]).shape(card["grid"], 4, 4) == shape
    assert name in page_texts(kit)[card["page"] - 1]


def test_a_drag_is_one_step_to_undo_and_a_reload_loses_nothing(visit, deck_file):
    page = visit(deck_file.name)
    press(page, "Draw new")
    page.mouse.move(*middle_of(cell(page, 2, 2)))
    page.mouse.down()
    page.mouse.move(*middle_of(cell(page, 2, 5)))
    page.mouse.move(*middle_of(cell(page, 3, 5)))
    page.mouse.up()
    expect_selected(page, "XXXX/...X")
    press(page, "Flip")
    press(page, "Turn")
    expect_selected(page, "XX/.X/.X/.X")

    page.reload()
    expect_selected(page, "XX/.X/.X/.X")
    expect_status(page, "Unsaved changes")
    for shape in ("XXXX/X...", "XXXX/...X", ""):
        press(page, "Undo (Ctrl+Z)")
        expect_selected(page, shape)
    press(page, "Undo (Ctrl+Z)")
    expect_status(page, "Saved")
    press(page, "Redo (Ctrl+Y)")
    press(page, "Redo (Ctrl+Y)")
    expect_selected(page, "XXXX/...X")


def test_the_keyboard_alone_draws_names_counts_deletes_and_saves(visit, deck_file):
    page = visit(deck_file.name)

    def tab_to(target):
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        raise AssertionError("Tab does not reach it")

    def keys(typed):
        for key in typed.split():
            page.keyboard.press(key)

    tab_to(tiles(page).first)
    keys("ArrowRight Delete")
    expect_selected(page, "XXX/X..")
    expect(tiles(page).last).to_be_focused()
    tab_to(page.get_by_role("button", name="Draw new"))
    keys("Enter Shift+ArrowRight Shift+ArrowLeft Shift+ArrowUp ArrowUp Space ArrowLeft Space")
    expect_selected(page, "XX./.X./.XX")
    tab_to(page.get_by_label("Name", exact=True))
    page.keyboard.type("Snake")
    tab_to(page.get_by_label("Cards", exact=True))
    keys("ArrowUp ArrowUp Control+s")
    expect_status(page, "Saved")
    assert [(str(p.shape), p.name, p.count) for p in load_deck(deck_file).pieces] == [
        ("XX", None, 4),
        ("XXX/X..", None, 1),
        ("XX./.X./.XX", "Snake", 3),
    ]


def test_a_finger_taps_and_drags(visit, deck_file):
    page = visit(deck_file.name, has_touch=True, size=(1024, 640))
    page.get_by_role("button", name="Draw new").tap()
    screen = page.context.new_cdp_session(page)
    for kind, squares in (("touchStart", [(2, 2)]), ("touchMove", [(5, 2)]), ("touchEnd", [])):
        points = [dict(zip("xy", middle_of(cell(page, *at)), strict=True)) for at in squares]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    cell(page, 3, 3).tap()
    expect_selected(page, "X./XX/X./X.")


def test_problems_stop_the_printing_and_lead_to_their_mends(visit, deck_file):
    page = visit(deck_file.name)
    draw(page, "X.X")
    expect(page.locator(".piece-problems")).to_contain_text("do not all join")
    draw(page, "X/X")
    press(page, "Add as a copy of it")
    expect(tiles(page).first).to_contain_text("×5")
    press(page, "Print")
    expect(page.get_by_role("button", name="Download PDF")).to_be_disabled()
    press(page, "Show me")
    expect_selected(page, "X.X")
    press(page, "That is on purpose")
    press(page, "Print")
    expect_preview(page)


def test_the_catalogue_and_the_board_end_up_in_the_file(visit, deck_file):
    page = visit(deck_file.name)
    press(page, "Catalogue")
    page.get_by_role("radio", name="4", exact=True).check()
    expect(page.locator("dialog [role=option][aria-selected=true]")).to_have_count(2)
    page.locator("dialog [data-shape='XX/XX']").click()
    expect(tiles(page)).to_have_count(4)
    press(page, "Add all on this page")
    expect(page.locator("dialog [role=option][aria-selected=true]")).to_have_count(5)
    press(page, "Done")

    page.get_by_role("radio", name="Starters").check()
    draw(page, "X")
    page.get_by_role("radio", name="Board and rules").check()
    cell(page, 4, 4).click()
    expect(page.locator(".board-editor")).to_contain_text("The middle of the board is a hole")
    page.get_by_role("radio", name="Marks").check()
    cell(page, 1, 2).click()
    page.get_by_label("Columns", exact=True).select_text()
    page.keyboard.type("10\t")
    page.get_by_label("Players may flip it").uncheck()
    press(page, "Save")
    expect_status(page, "Saved")
    deck = load_deck(deck_file)
    assert (deck.board.shape.width, deck.board.shape.holes) == (10, ((3, 3),))
    assert (len(deck.pieces), deck.board.marked, deck.rules.flip) == (6, ((0, 1),), False)


def test_a_large_deck_is_shown_a_page_at_a_time(visit, deck_file):
    deck_file.write_text("pieces:\n  - all: 9\n")
    page = visit(deck_file.name)
    expect(tiles(page)).to_have_count(120)
    press(page, "Next page")
    expect(page.locator(".piece-list .pager")).to_contain_text("Page 2 of 11")
    draw(page, "XXX/XXX/XXX")
    expect(page.get_by_role("img", name="Its twin")).to_be_visible()
    expect(page.locator(".piece-list .pager")).to_contain_text("Page 11 of 11")


def test_a_count_that_cannot_be_is_explained_and_not_taken(visit, deck_file):
    page = visit(deck_file.name)
    count = page.get_by_label("Cards", exact=True)
    count.fill("0")
    expect(count).to_have_accessible_description("Type a whole number from 1 to 20,000.")
    count.blur()
    expect(count).to_have_value("4")
    count.fill("3")
    expect(count).to_have_accessible_description("")


def test_a_screen_reader_can_tell_tiles_of_one_size_apart(visit):
    page = visit()
    draw(page, "XXX/.X.")
    assert tiles(page).last.get_attribute("aria-label").endswith("row by row: 1 2 3; 2")
    labels = tiles(page).evaluate_all("tiles => tiles.map((tile) => tile.ariaLabel)")
    shapes = tiles(page).evaluate_all("tiles => tiles.map((tile) => tile.dataset.shape)")
    assert len(set(labels)) >= len(set(shapes)) > 1
