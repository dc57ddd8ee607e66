"""Run the README's build, and the tests of commands and files, on Windows Python under Wine.

    python scripts/try_windows.py [FOLDER] [PYTEST ARGUMENTS]

It needs Linux with `wine` and `micromamba`. FOLDER keeps what is downloaded, for the next run.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TESTS = ["tests/cli", "tests/jobs", "tests/output", "tests/options", "tests/library"]
PYTHON = "3.12"
# Later releases of NumPy call functions of the C library that Wine 8 lacks.
CONSTRAINTS = re.sub("(?m)^numpy==.*", "numpy==2.0.2", (ROOT / "constraints.txt").read_text())
# pip chooses dependencies for the system that it runs on, and misses those for Windows alone.
ALSO_NEEDED = ["cffi", "colorama", "editables", "tzdata"]
SOURCE_ONLY = ["odfpy"]


def set_up(folder: Path) -> None:
    """Put Windows Python and the wheels of every dependency into `folder`."""
    if not (folder / "python/python.exe").exists():
        create = ["micromamba", "create", "-q", "-y", "-c", "conda-forge", "--platform", "win-64"]
        subprocess.run([*create, "-p", folder / "python", f"python={PYTHON}"], check=True)
    fill_wines_gaps(folder / "python")
    (folder / "constraints.txt").write_text(CONSTRAINTS)
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    project = settings["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["test"]]
    wanted += [*settings["build-system"]["requires"], *ALSO_NEEDED]
    pip = [sys.executable, "-m", "pip"]
    subprocess.run([*pip, "wheel", "-qq", "-w", folder / "wheels", *SOURCE_ONLY], check=True)
    download = [*pip, "download", "-qq", "--only-binary", ":all:", "-f", folder / "wheels"]
    download += ["--platform", "win_amd64", "--python-version", PYTHON]
    download += ["-c", folder / "constraints.txt", "-d", folder / "wheels"]
    subprocess.run([*download, *wanted], check=True)


def fill_wines_gaps(python: Path) -> None:
    """Keep this Python from calling WMI and CopyFile2, which Wine lacks. It can do without them."""
    (python / "DLLs/_wmi.pyd").unlink(missing_ok=True)
    module = python / "Lib/shutil.py"
    source = module.read_bytes().replace(b'hasattr(_winapi, "CopyFile2")', b"False")
    # The file may be a hard link into micromamba's cache, which is to stay as it is.
    module.unlink()
    module.write_bytes(source)


def copy_project(copy: Path) -> None:
    """Copy the files that git knows, and keep the environment of an earlier run."""
    for old in copy.glob("*"):
        if old.is_dir() and old.name != ".venv":
            shutil.rmtree(old)
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True)
    for name in filter(None, listed.split("\0")):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)


def run_under_wine(folder: Path, *arguments: str) -> int:
    """Run `run.py` with these arguments, and return its exit status."""
    settings = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "LANG": "C.UTF-8",
        "WINEPREFIX": str(folder / "wine"),
        "WINEDEBUG": "-all",
        "WINEPATH": f"Z:{folder}/python;Z:{folder}/python/Library/bin",
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": f"Z:{folder}/wheels",
    }
    command = ["wine", folder / "python/python.exe", "run.py", *arguments]
    # Python under Wine starts only with pipes or a terminal as its standard streams.
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(command, cwd=folder / "project", env=settings, input=b"", **pipes)
    print(done.stdout.decode(errors="replace"), flush=True)
    return done.returncode


def main(arguments: list[str]) -> int:
    if missing := [name for name in ("wine", "micromamba") if not shutil.which(name)]:
        sys.exit(f"Install {' and '.join(missing)} first.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(arguments[0] if arguments else scratch).resolve()
        set_up(folder)
        copy_project(folder / "project")
        shutil.copy(folder / "constraints.txt", folder / "project")
        tests = arguments[1:] or TESTS
        return run_under_wine(folder, "build") or run_under_wine(folder, "test", "-q", *tests)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
