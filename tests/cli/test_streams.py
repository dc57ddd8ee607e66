"""A command whose surroundings fail ends with a plain word, and leaves nothing behind."""

import os
import signal
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

SC_PRINT = [sys.executable, "-m", "sc_print"]
WRITING = [
    "build junior -o",
    "calibrate -o",
    "export svg junior -o",
    "export tts junior -o",
    "handout nets -o",
    "lessons shape-week --pupils 1 -o",
    "classroom --pupils 1 -o",
    "playtest junior --games 20 --log",
    "playtest junior --games 20 --report",
    "shapes 3 -o",
    "generate --starters none -o",
]
"""Each way to write files that may replace earlier ones. The place is added at the end."""
STARTING = ["new", "language"]
"""The commands that only write a file that is not there."""
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs links and signals")


@pytest.mark.skipif(not Path("/dev/full").is_char_device(), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", [["shapes", "4"], ["decks", "--json"], ["--help"]])
def test_a_full_disk_under_standard_output_is_named(arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*SC_PRINT, *arguments], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert done.stderr.startswith(b"error: the answer cannot be written")
    assert done.stderr.count(b"\n") == 1


@pytest.mark.parametrize("arguments", [["shapes", "9"], ["shapes", "9", "--json"]])
def test_a_closed_pipe_is_no_error(arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*SC_PRINT, *arguments], **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix_only
@pytest.mark.parametrize(
    ("command", "place"),
    [*product(WRITING, ["loop"]), *product(WRITING + STARTING, ["loop/deeper"])],
)
def test_a_link_that_loops_is_named(run, command, place):
    Path("loop").symlink_to("loop")
    refused = run(*command.split(), place)
    assert (refused.exit_code, "leads round in a circle" in refused.stderr) == (1, True)


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_to_end_leaves_no_hidden_file(tmp_path, name):
    code = f"""
import signal, sc_print
signal.signal(signal.{name}, signal.SIG_DFL)
def progress(done, total):
    if done == total - 1:
        signal.raise_signal(signal.{name})
sc_print.build("junior", "out", progress=progress)
"""
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (-getattr(signal, name), b"")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(os.name != "nt", reason="other systems allow these names")
@pytest.mark.parametrize("name", ["con.yaml", "what?.yaml", "aux/deck.yaml"])
@pytest.mark.parametrize("command", WRITING + STARTING)
def test_a_name_that_windows_forbids_is_refused(run, command, name):
    refused = run(*command.split(), name)
    assert (refused.exit_code, "does not allow that name" in refused.stderr) == (1, True)
