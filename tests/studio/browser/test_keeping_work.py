"""Work on the page and work in the file are both kept."""

import json

from playwright.sync_api import expect

from sc_print import load_deck
from tests.studio.browser.acting import (
    draw,
    expect_selected,
    expect_shapes,
    expect_status,
    press,
    replace_file,
    save,
    save_as,
    serious_findings,
    tiles,
)
from tests.studio.talking import COMMENTED

FIRST = ("XX", "XX./.XX", "XXX/X..")
LONGER = COMMENTED + "  - XXXXX   # typed in an editor\n"
UNDO, REDO = "Undo (Ctrl+Z)", "Redo (Ctrl+Y)"


def in_file(path):
    return tuple(str(piece.shape) for piece in load_deck(path).pieces)


def test_changes_on_disk_join_unsaved_work_and_each_can_be_undone(visit, deck_file):
    page = visit(deck_file.name)
    draw(page, "X")
    replace_file(deck_file, LONGER)
    expect_shapes(page, *FIRST, "XXXXX", "X")
    replace_file(deck_file, LONGER + "  - XXX\n")
    expect_shapes(page, *FIRST, "XXXXX", "XXX", "X")
    expect(page.locator(".banners")).to_be_empty()
    page.reload()
    press(page, UNDO)
    press(page, UNDO)
    expect_shapes(page, *FIRST, "X")
    press(page, REDO)
    press(page, REDO)
    save(page)
    assert in_file(deck_file) == (*FIRST, "XXXXX", "XXX", "X")
    assert "# typed in an editor" in deck_file.read_text()


def test_a_stale_copy_over_saved_work_is_told_and_mended(visit, deck_file):
    page = visit(deck_file.name)
    draw(page, "X")
    page.get_by_label("Name", exact=True).fill("Seed")
    save(page)
    replace_file(deck_file, LONGER)
    expect(page.locator(".banners")).to_contain_text("gone from it: Seed, 1 square")
    expect_status(page, "Saved")
    assert serious_findings(page) == []
    press(page, "Bring back")
    expect(page.locator(".banners")).to_be_focused()
    save(page)
    assert in_file(deck_file) == (*FIRST, "X", "XXXXX")


def test_saving_over_an_undone_change_on_disk_asks_first(visit, deck_file):
    page = visit(deck_file.name)
    draw(page, "X")
    for text, choice, kept in (
        (LONGER, "Keep both", (*FIRST, "XXXXX", "X")),
        (COMMENTED + "  - XXX\n", "Save without them", (*FIRST, "XXXXX", "X")),
    ):
        replace_file(deck_file, text)
        expect(tiles(page).nth(3)).to_have_attribute("data-shape", in_file(deck_file)[3])
        page.keyboard.press("Control+z")
        page.keyboard.press("Control+s")
        expect(page.get_by_role("dialog")).to_contain_text("Another program changed garden.yaml")
        assert deck_file.read_text() == text
        press(page, choice)
        expect_status(page, "Saved")
        assert in_file(deck_file) == kept
    press(page, UNDO)
    expect_shapes(page, *FIRST, "XXX")


def test_fields_merge_and_a_clash_can_be_brought_back(visit, deck_file):
    page = visit(deck_file.name)
    tiles(page).nth(1).click()
    page.get_by_label("Name", exact=True).fill("Mine")
    page.get_by_label("Cards", exact=True).fill("2")
    replace_file(deck_file, COMMENTED.replace("Zigzag", "Theirs\n    colour: red"))
    expect(page.get_by_label("Name", exact=True)).to_have_value("Theirs")
    press(page, "Bring back")
    save(page)
    piece = load_deck(deck_file).pieces[1]
    assert (piece.name, piece.count, piece.colour) == ("Mine", 2, "#ff0000")


def test_a_left_out_twin_is_shown_saved_and_becomes_a_piece_without_flips(visit, tmp_path):
    twin = {"shape": ".XX/XX.", "name": "Ess", "count": 3, "colour": "#123456"}
    file = tmp_path / "twins.json"
    file.write_text(json.dumps({"pieces": ["XX./.XX", twin]}))
    page = visit(file.name)
    tiles(page).last.click()
    expect(page.locator(".piece-problems")).to_contain_text("is not printed")
    expect(page.locator(".count").first).to_have_text("1")
    draw(page, "X")
    save(page)
    assert json.loads(file.read_text())["pieces"][1] == twin
    assert in_file(file) == ("XX./.XX", "X")
    page.get_by_role("radio", name="Board and rules").check()
    page.get_by_label("Players may flip it").uncheck()
    save(page)
    piece = load_deck(file).pieces[1]
    assert (piece.name, piece.count, piece.colour) == ("Ess", 3, "#123456")


def test_a_file_made_before_a_restart_is_saved_to_unless_it_has_changed(visit, tmp_path):
    page = visit()
    page.get_by_title("Deck file").click()
    press(page, "An empty deck")
    draw(page, "XX")
    save_as(page, "mine")
    draw(page, "XXX")
    page = page.restart()
    expect_shapes(page, "XX", "XXX")
    save(page)
    file = tmp_path / "mine.yaml"
    assert in_file(file) == ("XX", "XXX")
    assert "# 1 card of 3 squares" in file.read_text()

    draw(page, "X")
    page.process.kill()
    replace_file(file, "pieces: [XXXX]\n")
    page = page.restart()
    expect(page.locator(".banners")).to_contain_text("while the studio was stopped")
    save_as(page, "other")
    assert (in_file(file), in_file(tmp_path / "other.yaml")) == (("XXXX",), ("XX", "XXX", "X"))


def test_all_tabs_show_the_same_work(visit, deck_file):
    page = visit(deck_file.name)
    draw(page, "X")
    second = page.context.new_page()
    second.goto(page.url)
    draw(second, "XXX")
    expect_shapes(page, *FIRST, "X", "XXX")
    # The first tab is away while the second draws, and comes back with its own older copy.
    page.goto("about:blank")
    draw(second, "XXXX")
    second.close()
    page.go_back()
    page.reload()
    expect_shapes(page, *FIRST, "X", "XXX", "XXXX")
    save(page)
    assert len(in_file(deck_file)) == 6


def test_text_twins_and_the_theme_are_edited_and_kept(visit, deck_file):
    deck_file.write_text(f"theme: pastel   # soft\n{COMMENTED}")
    page = visit(deck_file.name)
    draw(page, ".XX/XX.")
    page.get_by_label("Name", exact=True).fill("Ess")
    page.get_by_label("Text on the card").fill("Draw it twice.")
    press(page, "Add as a copy of it")
    expect(page.get_by_role("dialog")).to_contain_text("would drop: the name “Ess”")
    page.get_by_role("dialog").get_by_role("button", name="Keep as separate cards").click()
    expect(page.get_by_role("img", name="Its twin")).to_be_hidden()
    expect_selected(page, ".XX/XX.")
    save(page)
    deck = load_deck(deck_file)
    assert (deck.pieces[-1].text, deck.keep_duplicates) == ("Draw it twice.", True)
    assert "theme: pastel   # soft\n" in deck_file.read_text()


def test_a_deleted_piece_keeps_its_comments_to_itself(visit, deck_file):
    page = visit(deck_file.name)
    press(page, "Delete the piece")
    save(page)
    assert "  # keep plenty\n  # - {shape: XX, count: 4}\n\n  - name" in deck_file.read_text()
