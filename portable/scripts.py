"""Joining the page's modules, and the worker's, into one script each."""

import os
from pathlib import Path
from shutil import copyfile, copytree

from portable.tools import ROOT, node_program, run

STUDIO = ROOT / "sc_print" / "studio"
_OWN = Path("portable", "static")


def page_script(esbuild: Path, folder: Path) -> str:
    """Bundle the page's modules, with the portable host in the place of the server's."""
    copytree(STUDIO / "static", folder / "static")
    copytree(STUDIO / _OWN, folder / _OWN)
    (folder / "static" / "host.js").write_text('export * from "../portable/static/host.js";')
    return _bundled(esbuild, folder, _OWN / "start.js", "--format=esm")


def worker_script(esbuild: Path, pyodide: Path, folder: Path) -> str:
    """Bundle the worker with Pyodide as a classic script: from disk, Chromium starts no other."""
    for name in ("worker.js", "pictures.js"):
        copyfile(STUDIO / _OWN / name, folder / name)
    return _bundled(
        esbuild,
        folder,
        Path("worker.js"),
        "--format=iife",
        "--minify-whitespace",
        f"--alias:pyodide=./{Path(os.path.relpath(pyodide, folder)).as_posix()}",
        # Only Node.js would load these.
        "--external:node:*",
        "--external:ws",
        "--define:import.meta.url=self.location.href",
        # Pyodide refuses a classic worker, where it could not import its parts. They are joined
        # here, and this is how it would tell.
        "--define:globalThis.importScripts=undefined",
    )


def _bundled(esbuild: Path, folder: Path, entry: Path, *options: str) -> str:
    program = (node_program("node"), esbuild / "bin" / "esbuild")
    options = ("--bundle", "--outfile=joined.js", "--log-level=error", *options)
    run("Joining the scripts", *program, entry, *options, folder=folder)
    return (folder / "joined.js").read_text("utf-8")
