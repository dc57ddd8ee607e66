"""These tests build the portable studio, which downloads its parts, so only .ci/run runs them.

SC_PRINT_TEST_PORTABLE names a file that is already built.
"""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from portable.building import build
from tests.portable.windows import PATIENCE_SECONDS
from tests.studio.launching import browser_path, launch_browser
from tests.support.installed import lacking

expect.set_options(timeout=1000 * PATIENCE_SECONDS)


@pytest.fixture(scope="session")
def file(tmp_path_factory):
    if built := os.environ.get("SC_PRINT_TEST_PORTABLE"):
        return Path(built).resolve()
    path = tmp_path_factory.mktemp("built") / "sc-print.html"
    path.write_bytes(build().encode())
    return path


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        if browser_path(playwright) is None:
            lacking("no Chromium was found: install it, or set SC_PRINT_TEST_BROWSER to its path")
        with launch_browser(playwright) as launched:
            yield launched


@pytest.fixture
def visit(chromium, file):
    """Open the file in Chromium, after a script has run. An error in its console fails the test."""
    errors = []
    with ExitStack() as stack:

        def open_page(script="", address=None, locale="en-GB"):
            page = stack.enter_context(chromium.new_context(locale=locale)).new_page()
            page.set_default_timeout(1000 * PATIENCE_SECONDS)
            page.on("console", lambda said: said.type == "error" and errors.append(said.text))
            page.on("pageerror", lambda failure: errors.append(failure.stack))
            page.errors = errors
            page.add_init_script(script)
            page.goto(address or file.as_uri())
            return page

        yield open_page
    assert errors == []
