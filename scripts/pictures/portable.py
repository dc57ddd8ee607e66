"""The portable studio's first screen. It needs Chromium, and all that building the file needs."""

import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from pictures._table import save
from PIL import Image
from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).resolve().parents[2]))

from portable.building import build
from tests.studio.launching import launch_browser


def draw(folder: Path) -> None:
    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        file = Path(scratch, "sc-print.html")
        file.write_bytes(build().encode())
        browser = launch_browser(playwright)
        page = browser.new_page(viewport={"width": 1000, "height": 600}, locale="en-GB")
        page.goto(file.as_uri())
        page.get_by_text("The studio is ready.").wait_for()
        save(Image.open(BytesIO(page.screenshot())).convert("RGB"), folder / "portable-start.png")
