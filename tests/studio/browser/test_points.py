"""Making a game of one's own: signs, patches, points, rules, pictures and expansions."""

from playwright.sync_api import expect

from sc_print import load_deck
from sc_print.deck.model import Scoring
from tests.studio.browser.acting import (
    cell,
    choose_file,
    draw,
    expect_status,
    middle_of,
    press,
    replace_file,
    save,
    save_as,
    serious_findings,
)
from tests.studio.browser.test_theme import BLUE, RED, picture

GARDEN = """name: Garden
scoring: {row: 2}
squares:
  "*": {name: Stars, sign: star, points: 3}  # shiny
  p: {name: Ponds, colour: skyblue, filled: 6}
board: "*XXXX/XXXXX/XXXXX/ppXXX/XXXXX"
pieces: [XX, XXX, XX/X., XXXX]
"""


def part(page, name):
    page.get_by_role("radio", name=name).first.check()


def sheet(page):
    """The picture of the score sheet, once it is up to date."""
    expect(page.locator(".sheet")).to_have_attribute("aria-busy", "false")
    image = page.locator(".sheet img")
    expect(image).not_to_have_js_property("naturalWidth", 0)
    return image.evaluate("async (image) => (await fetch(image.src)).text()")


def test_signs_and_patches_are_painted_named_undone_reloaded_and_saved(visit, deck_file):
    page = visit(deck_file.name, has_touch=True)
    part(page, "Points")
    plain = sheet(page)
    press(page, "Add a sign")
    expect(page.locator(".points-notices .notice")).to_contain_text("on no square yet")
    cell(page, 1, 1).click()
    cell(page, 1, 3).tap()
    expect(cell(page, 1, 3)).to_have_accessible_name("Row 1, column 3, Stars")
    page.get_by_role("radio", name="Crosses").check()
    page.get_by_label("Points for each square covered", exact=True).fill("-4")
    expect(cell(page, 1, 3)).to_have_accessible_name("Row 1, column 3, Crosses")
    signed = sheet(page)
    assert signed != plain

    press(page, "Add a patch")
    page.get_by_label("Name on the sheet").fill("<b>Ponds")
    page.mouse.move(*middle_of(cell(page, 2, 1)))
    page.mouse.down()
    page.mouse.move(*middle_of(cell(page, 2, 3)))
    page.mouse.up()
    page.keyboard.press("Control+z")
    expect(page.locator(".points-editor .cell .kind")).to_have_count(2)
    page.keyboard.press("Control+y")
    for key in ("Space", "ArrowLeft", "ArrowDown", "Shift+ArrowLeft"):
        page.keyboard.press(key)
    page.get_by_label("Full row", exact=True).fill("2")
    assert sheet(page) != signed
    assert serious_findings(page) == []

    page.reload()
    expect(page.locator(".points-editor .cell .kind")).to_have_count(6)
    save(page)
    deck = load_deck(deck_file)
    assert [(k.name, k.sign, k.points, k.filled, k.cells) for k in deck.board.squares] == [
        ("Crosses", "cross", -4, 0, ((0, 0), (0, 2))),
        ("<b>Ponds", None, 0, 5, ((1, 0), (1, 1), (2, 0), (2, 1))),
    ]
    assert deck.scoring == Scoring(row=2)

    for _ in range(2):
        press(page, "Delete it from the board")
    page.get_by_label("Full row", exact=True).fill("0")
    assert sheet(page) == plain
    save(page)
    assert not load_deck(deck_file).scored


def test_rules_tagline_and_a_cards_points_and_picture_reach_the_file(visit, deck_file):
    page = visit(deck_file.name)
    page.get_by_role("spinbutton", name="Points", exact=True).fill("−2")
    choose_file(page, "Choose a picture", ("notes.png", b"no picture"))
    expect(page.locator(".piece-fields .notice")).to_be_visible()
    choose_file(page, "Choose a picture", ("rose.png", picture(RED)))
    expect(page.locator(".tile .pictured")).to_have_count(1)
    part(page, "Board and rules")
    page.get_by_label("Tagline").fill("Dig!")
    page.get_by_text("More rules").click()
    press(page, "Cards turned up in a round: one fewer")
    page.get_by_label("gets a second chance").uncheck()
    page.get_by_label("Limit the number of rounds").check()
    page.get_by_label("Rounds", exact=True).fill("3")
    press(page, "Theme")
    page.get_by_label("Starters: colour").fill("#123456")
    page = page.restart()
    save(page)
    deck = load_deck(deck_file)
    assert (deck.rules.offer, deck.rules.second_chance, deck.rules.rounds) == (1, False, 3)
    assert (deck.tagline, deck.pieces[0].points) == ("Dig!", -2)
    assert (deck_file.parent / deck.pieces[0].picture.path).is_file()


def test_a_sign_with_a_picture_and_a_deleted_card_come_back_with_their_files(visit, deck_file):
    deck_file.write_text(GARDEN)
    page = visit(deck_file.name)
    choose_file(page, "Choose a picture", ("rose.png", picture(RED)))
    expect(page.locator(".tile .pictured")).to_have_count(1)
    part(page, "Points")
    choose_file(page, "Choose a picture", ("bee.png", picture(BLUE)))
    expect(page.locator(".points-editor .cell .icon")).to_have_count(1)
    assert "<image" in sheet(page)
    save(page)
    saved = load_deck(deck_file)
    replace_file(deck_file, GARDEN.replace("[XX, ", "["))
    press(page, "Bring back")
    save(page)
    assert load_deck(deck_file) == saved


def test_what_is_changed_and_changed_back_is_no_change(visit, deck_file):
    page = visit(deck_file.name)
    fields = {
        "Pieces": "Points",
        "Points": "Empty square",
        "Board and rules": "Cards turned up in a round",
    }
    for place, name in fields.items():
        part(page, place)
        if place == "Board and rules":
            page.get_by_text("More rules").click()
        press(page, f"{name}: one more")
        expect(page.locator("header .file small")).not_to_have_text("Saved")
        press(page, f"{name}: one fewer")
        expect_status(page, "Saved")


def test_kinds_and_scoring_merge_one_by_one_with_changes_on_disk(visit, deck_file):
    deck_file.write_text(GARDEN)
    page = visit(deck_file.name)
    part(page, "Points")
    page.get_by_label("Points for each square covered", exact=True).fill("7")
    page.get_by_label("Full column", exact=True).fill("1")
    press(page, "Add a sign")
    cell(page, 5, 5).click()
    replace_file(deck_file, GARDEN.replace("Ponds", "Lakes").replace("row: 2", "row: 4"))
    expect(page.get_by_role("radio", name="Lakes")).to_be_attached()
    expect(page.locator(".banners .notice")).to_have_count(0)
    save(page)
    deck, text = load_deck(deck_file), deck_file.read_text()
    assert [(k.name, k.points) for k in deck.board.squares] == [
        ("Stars", 7),
        ("Lakes", 0),
        ("Crosses", 2),
    ]
    assert deck.scoring == Scoring(row=4, column=1) and "# shiny" in text

    replace_file(deck_file, text.replace("points: 7", "points: 3"))
    expect(page.locator(".banners")).to_contain_text("Signs and patches")
    press(page, "Bring back")
    save(page)
    assert load_deck(deck_file) == deck

    page.get_by_role("radio", name="Lakes").check()
    press(page, "Delete it from the board")
    replace_file(deck_file, deck_file.read_text().replace("ppXXX", "pppXX"))
    expect(cell(page, 4, 3)).to_have_accessible_name("Row 4, column 3, Lakes")


def test_the_bundled_scored_game_is_saved_whole(visit, tmp_path):
    page = visit("treasure-garden")
    save_as(page, "mine")
    mine, bundled = load_deck(tmp_path / "mine.yaml"), load_deck("treasure-garden")
    assert (mine.board, mine.rules, mine.tagline) == (bundled.board, bundled.rules, bundled.tagline)


def test_an_expansion_shows_its_base_and_saves_only_its_own_cards(visit, deck_file):
    deck_file.with_name("base.yaml").write_text(GARDEN)
    deck_file.write_text("name: More\nextends: base.yaml\npieces: [X]\n")
    page = visit(deck_file.name)
    expect(page.locator(".expansion")).to_contain_text("Expansion of “Garden” (piece cards: 4")
    draw(page, "XX/XX")
    part(page, "Points")
    expect(page.locator(".points-editor .cell .kind")).to_have_count(3)
    assert sheet(page)
    page.get_by_label("Full row", exact=True).fill("5")
    press(page, "Theme")
    expect(page.locator(".theme-cards img").first).to_be_visible()
    expect(page.locator(".theme-fields")).to_be_hidden()
    press(page, "Print")
    expect(page.get_by_label("Card backs")).to_be_visible()
    expect(page.locator(".theme-line")).to_be_hidden()
    save(page)
    deck = load_deck(deck_file)
    assert (len(deck.pieces), len(deck.whole.pieces), deck.scoring.row) == (2, 6, 5)
    assert "squares:" not in deck_file.read_text()
    assert deck_file.with_name("base.yaml").read_text() == GARDEN


def test_a_tables_pictures_are_chosen_at_once_and_the_deck_gets_an_expansion(visit, tmp_path):
    (art := tmp_path / "art").mkdir()
    for name, colour in (("Rose.png", RED), ("iris.png", BLUE), ("unused.png", RED)):
        (art / name).write_bytes(picture(colour))
    table = "Shape,Count,Points,Picture\nXX,20,1,art/rose.png\nXXX,20,,art/iris.png\n"
    page = visit()
    page.get_by_title("Deck file").click()
    choose_file(page, "Open a deck file", ("flowers.csv", table.encode()))
    choose_file(page, "Choose art/iris.png", sorted(art.iterdir()))
    expect(page.locator(".tile .pictured")).to_have_count(2)
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.get_by_title("Deck file").click()
    press(page, "An expansion of this deck")
    expect(page.locator(".expansion")).to_contain_text("Expansion of “flowers” (piece cards: 40")
    draw(page, "XX/XX")
    save_as(page, "more")
    deck = load_deck(tmp_path / "more.yaml")
    assert [str(piece.shape) for piece in deck.pieces] == ["XX/XX"]
    assert [(p.picture.path, p.points) for p in deck.base.pieces] == [
        ("art/rose.png", 1),
        ("art/iris.png", 0),
    ]

    press(page, "Playtest")
    page.get_by_role("textbox", name="Games").fill("20")
    for choice, heading in (("Automatic", "flowers"), ("The saved version", "more.yaml")):
        press(page, "Deck")
        press(page, "Cards: one more")
        press(page, "Playtest")
        page.get_by_label("Compare with").select_option(label=choice)
        press(page, "Playtest the deck")
        expect(page.locator(".results:not(.stale) thead").first).to_contain_text(heading)
        expect(page.get_by_text("There is no comparison")).to_have_count(0)
