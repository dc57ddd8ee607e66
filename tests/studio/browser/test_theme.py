from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from sc_print import load_deck
from sc_print.page.text.fonts import our_face
from tests.studio.browser.acting import (
    choose_file,
    download,
    expect_preview,
    expect_status,
    press,
    save,
    serious_findings,
    tiles,
)
from tests.studio.browser.test_views import OVERFLOWING
from tests.support.pdf import page_sizes, page_texts

RED, BLUE = (200, 20, 20), (20, 20, 200)

# The colour of a card near its top edge, once its picture has come.
COLOUR = """async (image) => {
    await image.decode().catch(() => {});
    const canvas = new OffscreenCanvas(100, 100).getContext("2d");
    canvas.drawImage(image, 0, 0, 100, 100);
    return [...canvas.getImageData(50, 4, 1, 1).data.slice(0, 3)];
}"""


def picture(colour):
    content = BytesIO()
    Image.new("RGB", (600, 800), colour).save(content, "PNG")
    return content.getvalue()


def expect_card(page, name, colour):
    image = page.locator(".theme-cards").get_by_alt_text(name, exact=True).first
    for _ in range(300):
        if tuple(image.evaluate(COLOUR)) == colour:
            return
        page.wait_for_timeout(50)
    assert tuple(image.evaluate(COLOUR)) == colour


@pytest.mark.quick
def test_a_look_of_ones_own_is_shown_undone_saved_and_printed(visit, deck_file, run, monkeypatch):
    monkeypatch.chdir(deck_file.parent)
    theirs = deck_file.with_name("back.png")
    theirs.write_bytes(b"not ours")
    page = visit(deck_file.name, size=(1280, 600))
    press(page, "Theme")
    page.get_by_role("radio", name="Light on ink").check()
    page.get_by_label("Fronts: colour").fill("#ffeecc")
    page.get_by_label("Colour of pieces of 2 squares").fill("#123456")
    expect_card(page, "Piece", (255, 238, 204))

    for colour in (RED, BLUE):
        choose_file(page, "Backs: choose a picture", ("back.png", picture(colour)))
        expect_card(page, "Back", colour)
    press(page, "Undo (Ctrl+Z)")
    expect_card(page, "Back", RED)
    choose_file(page, "Titles: choose a font", ("font.ttf", b"no font"))
    expect(page.get_by_text("The font “font.ttf” cannot be used")).to_be_in_viewport()
    choose_file(page, "Logo: choose a picture", ("cut.png", picture(RED)[:200]))
    expect(page.get_by_text("The picture “cut.png” cannot be printed")).to_be_in_viewport()
    assert (serious_findings(page), page.evaluate(OVERFLOWING)) == ([], [])
    choose_file(page, "Titles: choose a font", our_face("regular").path)
    expect(page.get_by_role("alert").filter(has_text="cannot")).to_have_count(0)

    save(page)
    theme = load_deck(deck_file).theme
    assert (theme.base, theme.front, theme.pieces[1]) == ("light", "#ffeecc", "#123456")
    assert (theme.back.content, theme.logo) == (picture(RED), None)
    assert theme.font.content == our_face("regular").path.read_bytes()
    assert theirs.read_bytes() == b"not ours"
    assert len(list(deck_file.parent.glob("back-*.png"))) == 1

    press(page, "Deck")
    expect(tiles(page).first).to_have_css("--fill", "#123456")
    press(page, "Print")
    page.get_by_label("Card backs").select_option("fold")
    page.get_by_role("radio", name="Pieces").check()
    name, content = download(page)
    run("build", deck_file.name, "--backs", "fold", "--only", "pieces", "-o", "out")
    assert content == (deck_file.parent / "out" / name).read_bytes()


def test_a_theme_file_is_spelt_out_when_changed_and_the_text_keeps_its_form(visit, deck_file):
    deck_file.with_name("red.png").write_bytes(picture(RED))
    deck_file.with_name("look.yaml").write_text(look := "from: pastel\nback: red.png\n")
    deck_file.write_text(before := deck_file.read_text() + "theme: look.yaml\n")
    page = visit(deck_file.name)
    press(page, "Theme")
    expect(page.get_by_role("radio", name="Pastel")).to_be_checked()
    choose_file(page, "Backs: choose a picture", ("blue.png", picture(BLUE)))
    expect_card(page, "Back", BLUE)
    save(page)
    page.get_by_label("Words: colour").fill("#222222")
    expect_status(page, "Unsaved changes")
    save(page)
    theme = load_deck(deck_file).theme
    assert (theme.base, theme.back.content, theme.text) == ("pastel", picture(BLUE), "#222222")
    assert deck_file.read_text().startswith(before.removesuffix("theme: look.yaml\n"))
    assert deck_file.with_name("look.yaml").read_text() == look


def test_a_boxed_copy_and_a_reprint_are_made_in_the_print_view(visit, deck_file):
    page = visit(deck_file.name, size=(768, 1024))
    press(page, "Print")
    page.get_by_label("Theme").select_option("light")
    expect_status(page, "Unsaved changes")
    page.get_by_label("Theme").select_option("classic")
    expect_status(page, "Saved")
    expect(page.get_by_label("Cards printed on")).to_be_hidden()
    page.get_by_label("Boxed copy").check()
    expect(page.get_by_label("Card size", exact=True)).to_have_value("poker")
    expect(page.get_by_role("textbox", name="Score sheets")).to_have_value("12")
    expect(page.get_by_text("“Whole game” (kit.pdf) is the one file to print.")).to_be_visible()
    page.get_by_label("Dedication").fill("For Sample")
    page.get_by_label("Paper", exact=True).select_option("tabloid")
    page.get_by_role("radio", name="Box", exact=True).check()
    usual = download(page)[1]
    page.get_by_label("Cards printed on").select_option(label="Another thickness")
    page.get_by_label("Thickness of one card").fill("thick")
    expect(page.get_by_role("alert").filter(has_text="0.05 to 5 mm")).to_be_visible()
    page.get_by_label("Thickness of one card").fill("0.9")
    name, thick = download(page)
    assert (name, sorted(page_sizes(thick)[0])) == ("box.pdf", [279.4, 431.8])
    assert page_texts(thick) != page_texts(usual)
    assert (serious_findings(page), page.evaluate(OVERFLOWING)) == ([], [])

    page.get_by_label("Boxed copy").uncheck()
    page.get_by_label("Paper", exact=True).select_option("a5")
    page.get_by_text("More options").click()
    page.get_by_role("textbox", name="Only these cards").fill("Zigzag,Zigzag")
    page.get_by_label("Side of a square").fill("7")
    page.get_by_role("radio", name="Fronts only").check()
    expect(page.get_by_label("Card backs")).to_have_value("long-edge")
    page.reload()
    expect(page.get_by_role("textbox", name="Only these cards")).to_be_visible()
    expect_preview(page)
    page.get_by_role("radio", name="Pieces").check()
    cards = download(page)[1]
    assert [sorted(size) for size in page_sizes(cards)] == [[148, 210]]
    assert page_texts(cards)[0].count("Zigzag") == 2
