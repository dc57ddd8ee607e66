"""Where things are, and running the programs that the builder needs."""

import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
CACHE = ROOT / ".portable_cache"
"""Downloads, and what is compiled from them. It may be deleted at any time."""

_OLDEST_NODE = 18


class BuildError(Exception):
    """The file cannot be built. The text says why, and what to do."""


def run(purpose: str, *command: str | Path, folder: Path | None = None) -> str:
    """Run a program and give its output. `purpose` names the step if it fails."""
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        last_lines = "\n".join(line[:300] for line in done.stderr.strip().splitlines()[-15:])
        raise BuildError(f"{purpose} failed:\n{last_lines}")
    return done.stdout


def node_program(name: str) -> str:
    """Find the path of `node` or `npm`."""
    if found := shutil.which(name):
        return found
    raise BuildError(
        f"It needs Node.js {_OLDEST_NODE} or later with npm, and `{name}` was not found. "
        "Install Node.js (on Debian and Ubuntu: apt install npm), then run this again. "
        "Those who open the file need only a browser."
    )


def check_node() -> None:
    """Raise `BuildError` unless Node.js is here, and new enough to run Pyodide."""
    version = run("Starting Node.js", node_program("node"), "--version").strip()
    if int(version.removeprefix("v").split(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"It needs Node.js {_OLDEST_NODE} or later, and this is {version}.")
