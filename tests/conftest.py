import gc
import os
import random

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


def pytest_configure():
    """Tests see A4, the defaults and no installed font, whatever the computer and its settings.

    This comes before any module is collected and any fixture is built. On Windows and macOS the
    library still follows the system's region, so a test that needs A4 from it names the paper.
    """
    for name in list(os.environ):
        if name.startswith("SC_PRINT_") and not name.startswith("SC_PRINT_TEST_"):
            del os.environ[name]
    os.environ.update(SC_PRINT_PAPER="a4", LC_ALL="C.UTF-8", SC_PRINT_FONT_FOLDERS="")
    # As in the command: looking for garbage often, and idle NumPy threads, only cost time.
    gc.set_threshold(100_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_collection_finish():
    """The loaded modules and the collected tests stay, so they are never searched for garbage."""
    gc.freeze()


@pytest.fixture(autouse=True)
def repeatable_seeds(request, monkeypatch):
    """A job with no seed gets a new one each time, but the same ones in every run of a test."""
    chance = random.Random(request.node.nodeid)
    monkeypatch.setattr(random, "SystemRandom", lambda: chance)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command line in an empty folder. The result has exit_code, stdout and stderr."""
    from click.testing import CliRunner

    from sc_print.cli import cli

    monkeypatch.chdir(tmp_path)
    return lambda *args: CliRunner().invoke(cli, [str(a) for a in args], catch_exceptions=False)
