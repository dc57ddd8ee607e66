"""Screenshots of the studio. They need Chromium, as the browser tests do."""

import sys
import tempfile
from io import BytesIO
from pathlib import Path

from pictures._table import save
from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

sys.path.append(str(Path(__file__).resolve().parents[2]))

from tests.studio.browser import acting
from tests.studio.launching import launch_browser, studio_process


def draw(folder: Path) -> None:
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as empty,
        studio_process(empty) as studio,
    ):
        browser = launch_browser(playwright)
        page = browser.new_page(viewport={"width": 1280, "height": 720}, locale="en-GB")
        page.goto(studio.url)
        acting.draw(page, ".XX/XX.")
        expect(page.locator(".twin .outline")).to_be_visible()
        _shoot(page, folder / "studio-deck.png")
        acting.press(page, "Add as a copy of it")
        acting.press(page, "Print")
        acting.expect_preview(page)
        expect(page.locator(".page img").nth(1)).not_to_have_js_property("naturalWidth", 0)
        _shoot(page, folder / "studio-print.png")
        page.set_viewport_size({"width": 1280, "height": 800})
        _theme(page, folder)
        _advice(page, folder)
        _class(page, folder)


def _theme(page: Page, folder: Path) -> None:
    acting.press(page, "Theme")
    expect(page.locator(".theme-cards img")).to_have_count(8, timeout=30_000)
    with page.expect_response("**/cards/8.svg*"):
        page.get_by_role("radio", name="Halloween").check()
    page.wait_for_timeout(2000)
    _shoot(page, folder / "studio-theme.png")
    acting.press(page, "Undo (Ctrl+Z)")


def _advice(page: Page, folder: Path) -> None:
    acting.press(page, "Deck")
    for shape in acting.shapes(page):
        if shape.count("X") <= 3:
            page.locator(f'.piece-list [data-shape="{shape}"]').click()
            acting.press(page, "Delete the piece")
    acting.press(page, "Playtest")
    acting.press(page, "Playtest the deck")
    expect(page.locator(".edit .outline").first).to_be_visible(timeout=120_000)
    _shoot(page, folder / "studio-advice.png")


def _class(page: Page, folder: Path) -> None:
    acting.press(page, "Handouts")
    acting.press(page, "Enter names")
    first_names = [
        "Ada",
        "Ben",
        "Cara",
        "Dev",
        "Eli",
        "Fay",
        "Gus",
        "Hana",
        "Ivo",
        "Jo",
        "Kai",
        "Lea",
        "Max",
        "Nia",
    ]
    settings = ["2,,", ",,", ",cs,", "3,,", ",,x", ",,", ",,"] * 2
    rows = [f"{name} Sample,{own}" for name, own in zip(first_names, settings, strict=True)]
    text = "\n".join(["Name,Level,Language,Large print", *rows])
    acting.choose_file(page, "Open a list or a spreadsheet", ("4b.csv", text.encode()))
    for name in ("Ben", "Fay"):
        page.get_by_label(f"Tick: {name}").check()
    _shoot(page, folder / "studio-class.png")


def _shoot(page: Page, path: Path) -> None:
    page.mouse.move(0, 0)
    save(Image.open(BytesIO(page.screenshot(animations="disabled"))), path)
