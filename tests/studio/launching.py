"""Starting the real command and a real browser. The docs' pictures are taken with these too."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def browser_path(playwright):
    """Chromium: the one that is asked for, one on the PATH, Playwright's own, or None."""
    if asked := os.environ.get("SC_PRINT_TEST_BROWSER"):
        return shutil.which(asked) or asked
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, _NAMES)), own if Path(own).exists() else None)


def launch_browser(playwright):
    return playwright.chromium.launch(executable_path=browser_path(playwright), args=_QUIET)


@contextmanager
def studio_process(folder, *arguments, port=0):
    """`sc-print studio` running in a folder. The process has the printed address as `url`."""
    command = [sys.executable, "-m", "sc_print", "studio", "--no-browser", "--port", str(port)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, *arguments], cwd=folder, text=True, **pipes) as process:
        try:
            printed = re.search(r"http://\S+", process.stdout.readline())
            assert printed, process.stderr.read()
            process.url = printed[0]
            yield process
        finally:
            process.kill()
