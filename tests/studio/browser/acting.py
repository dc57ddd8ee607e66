"""What a person does on the page, and what they see there."""

import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def cell(page, row, column):
    return page.get_by_role("gridcell", name=f"Row {row}, column {column}")


def middle_of(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def draw(page, shape):
    """Start a new piece, and click its squares."""
    press(page, "Draw new")
    for row, marks in enumerate(shape.split("/"), 2):
        for column, mark in enumerate(marks, 2):
            if mark == "X":
                cell(page, row, column).click()
    expect_selected(page, shape)


def tiles(page):
    return page.locator(".piece-list").get_by_role("option")


def shapes(page):
    return tiles(page).evaluate_all("tiles => tiles.map((tile) => tile.dataset.shape)")


def expect_shapes(page, *wanted):
    script = """(wanted) => JSON.stringify(wanted) === JSON.stringify(
        [...document.querySelectorAll(".piece-list .tile")].map((tile) => tile.dataset.shape))"""
    deadline = time.monotonic() + 20
    while not page.evaluate(script, wanted) and time.monotonic() < deadline:
        page.wait_for_timeout(20)
    assert shapes(page) == list(wanted)


def replace_file(path, text):
    """As an editor saves, so that the studio never sees half a file."""
    path.with_suffix(".new").write_text(text, "utf-8")
    path.with_suffix(".new").replace(path)


def choose_file(page, button, file):
    """`file` is a path, or a name and its content."""
    with page.expect_file_chooser() as chooser:
        press(page, button)
    if isinstance(file, tuple):
        file = {"name": file[0], "mimeType": "application/octet-stream", "buffer": file[1]}
    chooser.value.set_files(file)


def save(page):
    page.keyboard.press("Control+s")
    expect_status(page, "Saved")


def save_as(page, name):
    press(page, "Save")
    page.get_by_label("Name of the file").fill(name)
    page.keyboard.press("Enter")
    expect_status(page, "Saved")


def open_handout(page, title):
    press(page, "Handouts")
    page.locator(".handout").get_by_text(title, exact=True).click()
    expect_preview(page)


def expect_selected(page, shape):
    expect(page.locator(".piece-list [aria-selected=true]")).to_have_attribute("data-shape", shape)


def expect_status(page, words):
    expect(page.locator("header .file small")).to_have_text(words)


def expect_preview(page):
    expect(page.locator(".preview")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".page img").first).not_to_have_js_property("naturalWidth", 0)


def download(page, name="Download PDF"):
    with page.expect_download() as started:
        press(page, name)
    return started.value.suggested_filename, started.value.path().read_bytes()


def serious_findings(page):
    violations = Axe().run(page).response["violations"]
    serious = [v for v in violations if v["impact"] in ("serious", "critical")]
    return [(v["id"], [node["html"] for node in v["nodes"][:3]]) for v in serious]
