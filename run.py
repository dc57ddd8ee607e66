"""Run sc-print from this folder, with nothing installed but Python 3.11 or later.

    python3 run.py build         any sc-print command
    python3 run.py test          the tests, but for the slow ones; further arguments go to pytest
    python3 run.py test -m slow  the slow tests
    python3 run.py portable      the whole studio as one HTML file; building it needs Node.js too

The first run installs what is needed into `.venv/` beside this file, in the versions that
`constraints.txt` names.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "constraints.txt"
NEEDED = (3, 11)


def install(extra: str) -> None:
    """Install the project with an extra, or none, unless these very versions are installed."""
    needs = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    wanted = hashlib.sha256(needs + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed{extra}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv; this happens once.", file=sys.stderr)
    venv = [sys.executable, "-m", "venv", VENV]
    pip = [PYTHON, "-m", "pip"]
    if subprocess.run(venv, capture_output=True).returncode:
        # Debian and Ubuntu leave out the part of Python that gives a new environment its pip.
        subprocess.run([*venv, "--without-pip"], check=True)
        pip = [sys.executable, "-m", "pip", "--python", PYTHON]
    # Unlike -c, these variables also hold for the tools that build a package. A URL has no spaces.
    pinned = dict.fromkeys(["PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"], CONSTRAINTS.as_uri())
    command = [*pip, "install", "--quiet", "--disable-pip-version-check", "-e", f".{extra}"]
    subprocess.run(command, cwd=ROOT, env=os.environ | pinned, stdout=2, check=True)
    subprocess.run([PYTHON, "-m", "compileall", "-q", ROOT / "sc_print"], check=True)
    stamp.write_text(wanted)


def main(arguments: list) -> int:
    if sys.version_info < NEEDED:
        sys.exit(f"sc-print needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    try:
        install("[test]" if testing else "")
    except (OSError, subprocess.CalledProcessError):
        sys.exit("Setting up failed. It needs pip, a network connection, and to write in .venv/.")
    if testing:
        # pytest heeds only the last -m, so one among the arguments replaces this one.
        usual = ["-n", "auto", "--dist", "worksteal", "-m", "not slow"]
        return subprocess.call([PYTHON, "-m", "pytest", *usual, *arguments[1:]], cwd=ROOT)
    if arguments[:1] == ["portable"]:
        return subprocess.call([PYTHON, "-m", "portable", *arguments[1:]])
    return subprocess.call([PYTHON, "-m", "sc_print", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
