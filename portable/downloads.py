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

from portable.contents import Files, unzipped
from portable.tools import CACHE, HERE, BuildError, node_program, run

_DOWNLOADS = CACHE / "downloads"
_REQUIREMENTS = HERE / "requirements.txt"
_WHEELS_FOR = (
    "--python-version=3.14",
    "--implementation=cp",
    "--platform=pyemscripten_2026_0_wasm32",
    "--platform=manylinux_2_28_x86_64",
    "--only-binary=:all:",
    "--no-binary=odfpy",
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
    """Read the pins in requirements.txt."""
    lines = re.findall(r"(?m)^(\S+)==(\S+) --hash=sha256:(\w+)$", _REQUIREMENTS.read_text("utf-8"))
    return [Pin(*line) for line in lines]


def wheels() -> dict[Pin, Files]:
    """Give the files of each pinned Python package."""
    pins = wheel_pins()
    if not all(map(_downloaded, pins)):
        print("Downloading the Python packages.", file=sys.stderr)
        options = ("--no-deps", "--require-hashes", *_WHEELS_FOR)
        places = ("--requirement", _REQUIREMENTS, "--dest", _DOWNLOADS)
        run("Downloading with pip", _python_with_pip(), "-m", "pip", "download", *options, *places)
    return {pin: (_odfpy_wheel if pin.name == "odfpy" else unzipped)(_checked(pin)) for pin in pins}


def _odfpy_wheel(source: bytes) -> Files:
    """Give the files that a wheel of odfpy would have. It is pure Python, but comes as source."""
    files = _untarred(source)
    licence = {"odfpy.dist-info/LICENSE": files["APACHE-LICENSE-2.0.txt"]}
    return licence | {path: content for path, content in files.items() if path.startswith("odf/")}


def npm_package(pin: Pin, folder: Path) -> Path:
    """Unpack a package from npm into a new folder in `folder`. None of its install scripts run."""
    if not _downloaded(pin):
        print(f"Downloading {pin.name}.", file=sys.stderr)
        _DOWNLOADS.mkdir(parents=True, exist_ok=True)
        command = (node_program("npm"), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}")
        run("Downloading with npm", *command, folder=_DOWNLOADS)
    for name, content in _untarred(_checked(pin)).items():
        path = folder / pin.name / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return folder / pin.name


def _untarred(archive: bytes) -> Files:
    """Give the files of a tar archive, by their paths within its one folder."""
    with tarfile.open(fileobj=io.BytesIO(archive)) as opened:
        files = ((member.name, opened.extractfile(member)) for member in opened)
        return {name.partition("/")[2]: file.read() for name, file in files if file}


def _python_with_pip() -> str:
    """Find a Python with pip. On Debian an environment may have none, but its maker has."""
    if importlib.util.find_spec("pip"):
        return sys.executable
    return str(Path(sys.executable).resolve())


def _downloaded(pin: Pin) -> bytes | None:
    """Give the content of the file that has this pin's hash, if it is here."""
    contents = (path.read_bytes() for path in _DOWNLOADS.glob(f"*-{pin.version}[-.]*"))
    return next((c for c in contents if hashlib.sha256(c).hexdigest() == pin.sha256), None)


def _checked(pin: Pin) -> bytes:
    if content := _downloaded(pin):
        return content
    raise BuildError(
        f"The download of {pin.name} {pin.version} does not have the pinned hash, so it was not "
        "used. See that pip and npm are set to a registry that you trust, then run this again."
    )
