"""Work that release d07b9b7 left in the browser opens whole.

`released_storage.json` is what that release stored after these steps: open the file, raise the
first count to 5, draw a square, name it Seed, choose poker cards, and reload.
"""

import hashlib
import json
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sc_print import load_deck
from tests.studio.browser.acting import expect_shapes, expect_status, press, save, tiles

STORED = json.loads(Path(__file__).with_name("released_storage.json").read_text("utf-8"))
TEXT = STORED["localStorage"]["sc-print work PLACE"]["source"]["text"]
IN_FILE = ("XX", "XX./.XX", ".XX/XX.", "XXX/X..")


@pytest.mark.parametrize("same_tab", [True, False])
def test_unsaved_work_comes_back_and_saves(visit, deck_file, same_tab):
    deck_file.write_bytes(TEXT.encode())
    page = visit(deck_file.name)
    place = hashlib.sha256(os.fsencode(repr([deck_file.parent, deck_file, None]))).hexdigest()[:16]
    stored = STORED if same_tab else STORED | {"sessionStorage": {}}
    page.add_init_script(
        f"""for (const [name, items] of Object.entries({json.dumps(stored)})) {{
            window[name].clear();
            for (const [key, value] of Object.entries(items))
                window[name].setItem(key.replace("PLACE", "{place}"), JSON.stringify(value));
        }}"""
    )
    page.reload()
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
