"""Work that earlier releases left in the browser opens whole.

`stored_work_1.json` is what release d07b9b7 stored after these steps: open the file, raise the
first count to 5, draw a square, name it Seed, choose poker cards, and reload.

`stored_work_2.json` is from release 1e3125d. After the same count and square, an editor made that
count 2 and deleted the last piece. Then an export got 150 dpi and squares of 9 mm, and the class
one pupil.
"""

import hashlib
import json
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sc_print import load_deck
from tests.studio.browser.acting import expect_shapes, expect_status, press, save, tiles

IN_FILE = ("XX", "XX./.XX", ".XX/XX.", "XXX/X..")


def visit_with(visit, deck_file, version, same_tab=True):
    """Open the studio in a browser that has the stored work of this version."""
    stored = json.loads(Path(__file__).with_name(f"stored_work_{version}.json").read_text("utf-8"))
    work = stored["sessionStorage"]["sc-print work PLACE"]
    deck_file.write_bytes(work["source"]["text"].encode())
    page = visit(deck_file.name)
    place = hashlib.sha256(os.fsencode(repr([deck_file.parent, deck_file, None]))).hexdigest()[:16]
    stored |= {} if same_tab else {"sessionStorage": {}}
    page.add_init_script(
        f"""for (const [name, items] of Object.entries({json.dumps(stored)})) {{
            window[name].clear();
            for (const [key, value] of Object.entries(items))
                window[name].setItem(key.replace("PLACE", "{place}"), JSON.stringify(value));
        }}"""
    )
    page.reload()
    return page


def test_the_second_format_keeps_its_history_notices_settings_and_class(visit, deck_file):
    page = visit_with(visit, deck_file, 2)
    expect_shapes(page, "XX", "XX./.XX", "X")
    expect(page.locator(".banners")).to_contain_text("Cards (5 → 2)")
    press(page, "Bring back")
    save(page)
    saved = [(str(piece.shape), piece.count, piece.name) for piece in load_deck(deck_file).pieces]
    assert saved[0] == ("XX", 5, None) and saved[2:] == [("X", 1, "Seed"), ("XXX/X..", 1, None)]
    for _ in range(2):
        press(page, "Undo (Ctrl+Z)")
    expect_shapes(page, "XX", "XX./.XX", "XXX/X..", "X")
    press(page, "Handouts")
    expect(page.locator(".class-summary")).to_contain_text("Ada Sample")
    page.get_by_title("Deck file").click()
    press(page, "Export pictures")
    expect(page.get_by_label("Resolution")).to_have_value("150")
    expect(page.get_by_label("Side of a square")).to_have_value("9")


@pytest.mark.parametrize("same_tab", [True, False])
def test_unsaved_work_of_the_first_format_comes_back_and_saves(visit, deck_file, same_tab):
    page = visit_with(visit, deck_file, 1, same_tab)
    expect_shapes(page, *IN_FILE, "X")
    expect_status(page, "Unsaved changes")
    if same_tab:
        for _ in range(4):
            press(page, "Undo (Ctrl+Z)")
        expect_status(page, "Saved")
        for _ in range(4):
            press(page, "Redo (Ctrl+Y)")
    expect(tiles(page).last).to_contain_text("Seed")
    save(page)
    pieces = load_deck(deck_file).pieces
    assert (pieces[0].count, pieces[-1].name) == (5, "Seed")
    assert "  - {shape: .XX/XX., name: Ess, count: 3}\n" in deck_file.read_text()
    press(page, "Print")
    expect(page.get_by_label("Card size", exact=True)).to_have_value("poker")
