"""Fetching the pinned packages with pip and npm, from the registries that those are set to use.

A download is used only if it has the pinned hash, which is checked on every build.
"""

import hashlib
import importlib.util
import io
import re
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

from portable.tools import CACHE, HERE, BuildError, node_program, run

_DOWNLOADS = CACHE / "downloads"
_REQUIREMENTS = HERE / "requirements.txt"
_WHEELS_FOR = (
    "--python-version=3.14",
    "--implementation=cp",
    "--platform=pyemscripten_2026_0_wasm32",
    "--platform=manylinux_2_28_x86_64",
)


class Pin(NamedTuple):
    """One release of a package, and the hash of its file."""

    name: str
    version: str
    sha256: str


PYODIDE = Pin(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
ESBUILD = Pin(
    "esbuild-wasm", "0.28.2", "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa"
)


def wheel_pins() -> list[Pin]:
    """The lines of requirements.txt."""
    lines = re.findall(r"(?m)^(\S+)==(\S+) --hash=sha256:(\w+)$", _REQUIREMENTS.read_text("utf-8"))
    return [Pin(*line) for line in lines]


def wheels() -> dict[Pin, bytes]:
    """The content of each pinned wheel."""
    pins = wheel_pins()
    if not all(map(_downloaded, pins)):
        print("Downloading the Python packages.", file=sys.stderr)
        options = ("--no-deps", "--require-hashes", "--only-binary=:all:", *_WHEELS_FOR)
        places = ("--requirement", _REQUIREMENTS, "--dest", _DOWNLOADS)
        run("Downloading with pip", _python_with_pip(), "-m", "pip", "download", *options, *places)
    return {pin: _checked(pin) for pin in pins}


def npm_package(pin: Pin, folder: Path) -> Path:
    """Unpack a package from npm into a new folder in `folder`. None of its install scripts run."""
    if not _downloaded(pin):
        print(f"Downloading {pin.name}.", file=sys.stderr)
        _DOWNLOADS.mkdir(parents=True, exist_ok=True)
        command = (node_program("npm"), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}")
        run("Downloading with npm", *command, folder=_DOWNLOADS)
    with tarfile.open(fileobj=io.BytesIO(_checked(pin))) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                path = folder / pin.name / member.name.removeprefix("package/")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(file.read())
    return folder / pin.name


def _python_with_pip() -> str:
    """On Debian and Ubuntu an environment may have no pip, but the Python that made it has."""
    if importlib.util.find_spec("pip"):
        return sys.executable
    return str(Path(sys.executable).resolve())


def _downloaded(pin: Pin) -> bytes | None:
    """The content of the file that has this pin's hash, if it is here."""
    contents = (path.read_bytes() for path in _DOWNLOADS.glob(f"*-{pin.version}[-.]*"))
    return next((c for c in contents if hashlib.sha256(c).hexdigest() == pin.sha256), None)


def _checked(pin: Pin) -> bytes:
    if content := _downloaded(pin):
        return content
    raise BuildError(
        f"The download of {pin.name} {pin.version} does not have the pinned hash, so it was not "
        "used. See that pip and npm are set to a registry that you trust, then run this again."
    )
