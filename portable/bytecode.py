"""Compiling modules beforehand, which halves the time that the studio takes to start.

Bytecode belongs to one version of Python, so Pyodide itself compiles it, under Node.js.
"""

import hashlib
from pathlib import Path

from portable.contents import Files, unzipped, zipped
from portable.downloads import PYODIDE
from portable.tools import CACHE, HERE, node_program, run

_RUNNER = HERE / "in_pyodide" / "run.mjs"
_COMPILER = HERE / "in_pyodide" / "compile.py"


def compiled(name: str, files: Files, pyodide: Path) -> Files:
    """Put bytecode in place of each module. The latest result for each `name` is cached."""
    sources = zipped(files)
    key = hashlib.sha256(sources + _COMPILER.read_bytes() + PYODIDE.sha256.encode()).hexdigest()
    cached = CACHE / f"{name}-{key[:16]}.zip"
    if not cached.exists():
        given, made = pyodide / "given.zip", cached.with_suffix(".part")
        given.write_bytes(sources)
        run("Compiling", node_program("node"), _RUNNER, pyodide, _COMPILER, given, made)
        for earlier in CACHE.glob(f"{name}-*.zip"):
            earlier.unlink()
        made.replace(cached)
    return unzipped(cached.read_bytes())
