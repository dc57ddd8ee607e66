"""The benchmark's rows for the portable studio, opened from disk in Chromium."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from measuring import HERE, Row

STARTS = 5
EDITS = 9

# A task that takes over 50 ms keeps the page from answering the mouse.
WATCH = """window.longest = 0;
new PerformanceObserver((tasks) => {
  longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
}).observe({ type: "longtask", buffered: true });"""

# Milliseconds from opening until the frame with the first page is painted. The page takes the time
# itself, because Playwright looks for an element only every half second.
FIRST_PREVIEW = """window.firstPreview = new Promise((done) => {
  const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now())));
  const loaded = ({ target }) => target.matches(".page img") && target.decode().then(painted);
  document.addEventListener("load", loaded, true);
});"""

# Milliseconds from undoing one drawn square until every page in sight shows the changed deck.
TIMED_UNDO = """async () => {
  const shown = [...document.querySelectorAll(".page img[src]")];
  const loads = shown.map((image) => new Promise((done) => (image.onload = done)));
  const start = performance.now();
  document.querySelector("header .actions button").click();
  await Promise.all(loads);
  return performance.now() - start;
}"""


def rows(folder: Path) -> Iterator[Row]:
    file = folder / "sc-print.html"
    build = [sys.executable, "-m", "portable", "-o", file]
    subprocess.run(build, cwd=HERE.parent, check=True, capture_output=True)
    yield Row("the portable studio's size", file.stat().st_size / 1e6, 22, "MB")
    # In a process of its own, since later groups' processes would inherit this one's memory.
    measure = [sys.executable, "-m", "groups.portable", file]
    found = json.loads(subprocess.check_output(measure, cwd=HERE))
    yield Row("portable: from opening to the first preview", found["start"], 4, "s")
    yield Row("portable: the preview after an edit", found["edit"], 400, "ms")
    yield Row("portable: a default playtest's figures", found["playtest"], 8, "s")
    yield Row("portable: the page's longest pause", found["pause"], 250, "ms")


def _measure(file: Path) -> dict[str, float]:
    """Each start is in a new browser, with nothing cached."""
    sys.path.insert(0, str(HERE.parent))
    from playwright.sync_api import sync_playwright

    from tests.studio.launching import launch_browser

    starts = []
    with sync_playwright() as playwright:
        for number in range(1, STARTS + 1):
            with launch_browser(playwright) as browser:
                page = browser.new_page(locale="en-GB")
                page.set_default_timeout(120_000)
                page.add_init_script(WATCH + FIRST_PREVIEW)
                time.sleep(2)  # A browser goes on starting for a second after it first answers.
                page.goto(file.as_uri(), wait_until="commit")
                page.get_by_role("button", name="Print the game").click()
                starts.append(page.evaluate("firstPreview") / 1000)
                if number == STARTS:
                    later = {"edit": _edits(page), "playtest": _playtest(page)}
                    later["pause"] = page.evaluate("longest")
    return {"start": statistics.median(starts), **later}


def _edits(page) -> float:
    page.get_by_role("button", name="Deck", exact=True).click()
    page.get_by_role("button", name="Draw new").click()
    # Each step back then gives a piece that no page has shown.
    for square in range(EDITS + 9):
        row, column = divmod(square, 4)
        page.get_by_role("gridcell", name=f"Row {row + 1}, column {column + 1}").click()
    page.get_by_role("button", name="Print", exact=True).click()
    page.locator(".preview[aria-busy=false]").wait_for()
    page.wait_for_timeout(2000)
    return statistics.median(page.evaluate(TIMED_UNDO) for _ in range(EDITS))


def _playtest(page) -> float:
    """Seconds for the classic deck, with the start of the second Python."""
    undo = page.locator("header .actions button").first
    while undo.get_attribute("aria-disabled") == "false":
        undo.click()
    start = time.perf_counter()
    page.get_by_role("button", name="Playtest", exact=True).click()
    page.get_by_role("button", name="Playtest the deck").click()
    page.locator(".results table").first.wait_for()
    return time.perf_counter() - start


if __name__ == "__main__":
    print(json.dumps(_measure(Path(sys.argv[1]).resolve())))
