"""The first screen, and that neither the page nor a worker can make a request."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from portable.downloads import wheel_pins
from tests.studio.browser.acting import choose_file, expect_preview, press, serious_findings, tiles
from tests.studio.test_themes import picture

FETCH = "(address) => fetch(address, { mode: 'no-cors' }).then(() => 'sent', () => 'refused')"
SHOW = "(src) => Object.assign(new Image(), { src }).decode().catch(() => {})"


@pytest.fixture
def web_host(file):
    """A server that gives the file for any path, and notes each in `asked`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(file.read_bytes() if self.path == "/" else b"")

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_from_a_web_host_it_makes_no_request_and_cannot(visit, web_host):
    page = visit(address=web_host.url, locale="en-US")
    page.get_by_role("button", name="Print the game").click()
    expect_preview(page)
    expect(page.get_by_label("Paper", exact=True)).to_have_value("letter")
    with page.expect_worker():
        press(page, "Playtest")
    assert (len(page.workers), page.errors) == (2, [])

    for place in (page, *page.workers):
        assert place.evaluate(FETCH, f"{web_host.url}names") == "refused"
    page.evaluate(SHOW, f"{web_host.url}picture")
    assert web_host.asked == ["/"]
    page.errors.clear()


def test_it_opens_on_three_choices_in_the_browsers_language_with_its_licences(visit):
    page = visit(locale="cs-CZ")
    expect(page.locator("#choices b")).to_have_text(["Vytisknout hru", "Vytvořit balíček", "Učit"])
    expect(page.get_by_role("status")).to_have_text("Studio je připraveno.")
    assert serious_findings(page) == []
    page.get_by_text("Licence softwaru").click()
    listed = page.locator("details details summary").all_inner_texts()
    assert {"Pyodide", "Python", *(f"{p.name} {p.version}" for p in wheel_pins())} <= set(listed)
    page.get_by_role("button", name="Učit").click()
    expect(page.locator("nav [aria-current]")).to_have_text("Do školy")

    # A Python that has died is replaced.
    page.get_by_label("Jazyk studia").wait_for()
    page.workers[0].evaluate("() => { onmessage = () => { throw new Error('out of memory') } }")
    press(page, "Tisk")
    retry = page.get_by_role("button", name="Zkusit znovu")
    expect(retry.or_(page.locator(".page img[src]")).first).to_be_visible()
    if retry.is_visible():
        retry.click()
    expect_preview(page)
    page.errors.clear()


@pytest.mark.parametrize("feature", ["WebAssembly", "DecompressionStream"])
def test_a_browser_that_is_too_old_is_told_so(visit, feature):
    page = visit(f"delete window.{feature}")
    expect(page.get_by_role("status")).to_contain_text("This browser is too old")
    expect(page.locator("#choices")).to_be_hidden()


@pytest.mark.parametrize("length", [3_000_000, -3_000_000], ids=["early", "after its script"])
def test_a_file_that_was_cut_short_says_so(visit, file, tmp_path, length):
    (tmp_path / "cut.html").write_bytes(file.read_bytes()[:length])
    page = visit(address=(tmp_path / "cut.html").as_uri())
    expect(page.get_by_role("status")).to_contain_text("the file may be damaged")
    page.errors.clear()


def test_the_first_screen_opens_a_deck_and_asks_for_its_picture(visit):
    page = visit()
    deck = b"theme: {back: photo.png}\npieces: [XX, XXX]"
    choose_file(page, "Open a deck file", ("mine.yaml", deck))
    expect(tiles(page)).to_have_count(2)
    choose_file(page, "Choose photo.png", ("photo.png", picture("PNG")))
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Theme")
    expect(page.locator(".theme-fields")).to_contain_text("photo.png")
