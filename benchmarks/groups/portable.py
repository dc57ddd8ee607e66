"""The benchmark's rows for the single file, opened from disk in Chromium."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from measuring import HERE, Row

STARTS = 5

# Milliseconds from opening until the frame with the first page is painted. The page takes the time
# itself, because Playwright looks for an element only every half second.
FIRST_PREVIEW = """window.firstPreview = new Promise((done) => {
  const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now())));
  const loaded = ({ target }) => target.matches(".page img") && target.decode().then(painted);
  document.addEventListener("load", loaded, true);
});"""


def rows(folder: Path) -> Iterator[Row]:
    file = folder / "sc-print.html"
    build = [sys.executable, "-m", "portable", "-o", file]
    subprocess.run(build, cwd=HERE.parent, check=True, capture_output=True)
    yield Row("the single file's size", file.stat().st_size / 1e6, 24, "MB")
    # In a process of its own, since later groups' processes would inherit this one's memory.
    measure = [sys.executable, "-m", "groups.portable", file]
    seconds = float(subprocess.check_output(measure, cwd=HERE))
    yield Row("the single file, from opening to the first preview", seconds, 5, "s")


def _first_preview(file: Path) -> Iterator[float]:
    """Yield the seconds that each start takes, in a new browser with nothing cached."""
    sys.path.insert(0, str(HERE.parent))
    from playwright.sync_api import sync_playwright

    from tests.studio.launching import launch_browser

    with sync_playwright() as playwright:
        for _ in range(STARTS):
            with launch_browser(playwright) as browser:
                page = browser.new_page(locale="en-GB")
                page.set_default_timeout(120_000)
                page.add_init_script(FIRST_PREVIEW)
                time.sleep(2)  # A browser goes on starting for a second after it first answers.
                page.goto(file.as_uri(), wait_until="commit")
                page.get_by_role("button", name="Print the game").click()
                yield page.evaluate("firstPreview") / 1000


if __name__ == "__main__":
    print(statistics.median(_first_preview(Path(sys.argv[1]).resolve())))
