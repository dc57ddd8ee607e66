"""One set of settings, of which only those in sight apply; and errors that come and go."""

from playwright.sync_api import expect

from tests.studio.browser.acting import download, expect_preview, open_handout, press


def test_print_and_export_share_their_settings_and_show_those_that_apply(visit, deck_file):
    deck_file.write_text("board: 3\npieces: [{shape: XX, count: 4}, {shape: XXX, name: Row}]")
    page = visit(deck_file.name)
    press(page, "Print")
    cards = page.get_by_role("textbox", name="Only these cards")
    page.get_by_label("Boxed copy").check()
    page.get_by_label("Cards printed on").select_option("paper")
    page.get_by_text("More options").click()
    page.get_by_label("Side of a square").fill("9")
    cards.fill("Row")
    page.get_by_text("More options").click()
    expect(cards).to_be_visible()
    expect(page.get_by_label("Gap")).to_be_hidden()

    press(page, "Export pictures")
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_label("Card size", exact=True)).to_have_value("poker")
    for label, value in (("Side of a square", "9"), ("Only these cards", "Row")):
        expect(dialog.get_by_label(label)).to_be_visible()
        expect(dialog.get_by_label(label)).to_have_value(value)
    sample = dialog.locator(".export-pictures img").first
    expect(sample).not_to_have_js_property("naturalWidth", 0)
    assert round(sample.evaluate("(image) => 63 * image.naturalHeight / image.naturalWidth")) == 88
    page.keyboard.press("Escape")

    page.get_by_label("Boxed copy").uncheck()
    assert download(page)[0] == "reprint.pdf"
    expect(page.get_by_label("Cards printed on")).to_be_hidden()
    expect(page.locator(".preview")).not_to_contain_text("Cards printed on")


def test_errors_are_in_sight_in_a_narrow_window_and_go_once_mended(visit, deck_file):
    page = visit(deck_file.name, size=(420, 600))
    press(page, "Print")
    page.get_by_label("Card size", exact=True).select_option(label="Another size")
    page.get_by_label("Card size: width and height").fill("300x300")
    error = page.locator(".notice.error")
    expect(error).to_be_in_viewport(ratio=1)
    page.get_by_label("Card size", exact=True).select_option("mini")
    expect(error).to_have_count(0)

    press(page, "Playtest")
    games = page.get_by_role("textbox", name="Games")
    games.fill("many")
    press(page, "Playtest the deck")
    expect(error).to_be_in_viewport(ratio=1)
    games.fill("20")
    expect(error).to_have_count(0)
    expect(games).to_have_attribute("aria-invalid", "false")

    press(page, "Playtest the deck")
    expect(page.locator(".results th", has_text="Empty squares").first).to_be_attached()
    page.get_by_label("Language of the studio").select_option("uk")
    expect(page.locator("html")).to_have_attribute("lang", "uk")
    expect(page.locator(".results th").first).to_be_attached()
    expect(page.locator(".results")).not_to_contain_text("squares")


def test_a_shuffle_is_undone_on_any_keyboard_and_the_focus_rebuilds_nothing(visit):
    page = visit()
    open_handout(page, "Area and perimeter")
    seed = page.get_by_label("Seed")
    expect(seed).not_to_have_value("")
    first, sheet = seed.input_value(), download(page)[1]

    held = []
    page.route("**/preview/**", lambda route: held.append(route), times=1)
    press(page, "Shuffle again")
    expect(page.get_by_text("Working…")).to_be_visible()
    held[0].continue_()
    expect(seed).not_to_have_value("")
    expect(page.get_by_text("Working…")).to_be_hidden()
    second = seed.input_value()
    for key, code, wanted in (("я", "Z", first), ("н", "Y", second), ("z", "Y", first)):
        pressed = {"key": key, "code": f"Key{code}", "ctrlKey": True}
        page.locator("body").dispatch_event("keydown", pressed)
        expect(seed).to_have_value(wanted)
    assert download(page)[1] == sheet

    expect_preview(page)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.evaluate("dispatchEvent(new Event('focus'))")
    download(page)
    assert [url for url in asked if "/preview/" in url] == []
