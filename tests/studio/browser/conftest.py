from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.studio.launching import browser_path, launch_browser, studio_process
from tests.support.installed import lacking

expect.set_options(timeout=30_000)


def pytest_itemcollected(item):
    """Loading the page alone takes seconds, so a test in this folder is slow unless it says not."""
    if not item.get_closest_marker("quick"):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if browser_path(playwright) is None:
            lacking("no Chromium was found: install it, or set SC_PRINT_TEST_BROWSER to its path")
        with launch_browser(playwright) as launched:
            yield launched


@pytest.fixture
def visit(browser, tmp_path):
    """Start the command in an empty folder and open its page. A console error fails the test.

    The page has the command's `process`, and the `errors` so far. `page.restart()` stops the
    command, runs it again as before, and gives a new tab with its page, in place of this one
    unless `keep_tab`.
    """
    errors = []
    with ExitStack() as stack:

        def open_page(*arguments, size=(1280, 720), **context):
            process = stack.enter_context(studio_process(tmp_path, *arguments))
            viewport = {"width": size[0], "height": size[1]}
            window = browser.new_context(viewport=viewport, **{"locale": "en-GB", **context})
            return open_tab(stack.enter_context(window), process, arguments)

        def open_tab(window, process, arguments):
            def restart(keep_tab=False):
                if not keep_tab:
                    page.close()
                process.kill()
                process.wait()
                port = urlsplit(process.url).port
                again = stack.enter_context(studio_process(tmp_path, *arguments, port=port))
                return open_tab(window, again, arguments)

            page = window.new_page()
            page.restart = restart
            page.on("console", lambda said: said.type == "error" and errors.append(said.text))
            page.on("pageerror", lambda failure: errors.append(failure.stack))
            page.process, page.errors = process, errors
            page.goto(process.url)
            expect(page.get_by_role("navigation")).to_be_visible()
            return page

        yield open_page
    # A request that a test cuts off is logged by the browser itself.
    assert [error for error in errors if "net::ERR_" not in error] == []
