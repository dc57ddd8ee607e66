"""The first release, unpacked from Git, as a baseline."""

import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

from measuring import HERE
from processes import run

_COMMIT = "d07b9b7"


def first_release(folder: Path) -> list[str] | None:
    """The arguments that make Python run its command; None where there is no Git history."""
    command = ["git", "archive", _COMMIT, "sc_print", "card_specs"]
    try:
        archive = subprocess.check_output(command, cwd=HERE.parent)
    except (OSError, subprocess.CalledProcessError):
        print(f"Some rows are left out: they need the commit {_COMMIT}.", file=sys.stderr)
        return None
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder / "release", filter="data")
    run(["-m", "compileall", "-q", "release"], folder)
    start = f"import sys; sys.path.insert(0, {str(folder / 'release')!r})"
    return ["-c", f"{start}; import runpy; runpy.run_module('sc_print', {{}}, '__main__')"]
