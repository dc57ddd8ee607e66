"""What some tests need of the computer. Without it they are skipped, but in .ci/run they fail."""

import os
import shutil

import pytest


def lacking(reason):
    """End the test, because something is not installed."""
    required = os.environ.get("SC_PRINT_TEST_REQUIRE_BROWSER") == "1"
    (pytest.fail if required else pytest.skip)(reason)


def program(*names):
    """The path of the first of these programs that is on the PATH."""
    found = next(filter(None, map(shutil.which, names)), None)
    return found or lacking(f"{' or '.join(names)} is not on the PATH")
