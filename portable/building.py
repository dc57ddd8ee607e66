"""The steps from the pinned downloads and our sources to the one file."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from portable import contents, downloads
from portable.bytecode import compiled
from portable.licences import licences
from portable.page import page_html
from portable.scripts import page_script, worker_script
from portable.tools import check_node


def build() -> str:
    """Build the single file's HTML. Raises `BuildError`."""
    check_node()
    with TemporaryDirectory() as temporary:
        folder = Path(temporary).resolve()
        pyodide = downloads.npm_package(downloads.PYODIDE, folder)
        esbuild = downloads.npm_package(downloads.ESBUILD, folder)
        wheels = downloads.wheels()

        print("Compiling. The first time, this takes about a minute.", file=sys.stderr)
        standard = contents.standard_library((pyodide / "python_stdlib.zip").read_bytes())
        packages = compiled("libraries", contents.libraries(wheels.values()), pyodide)
        packages |= compiled("ours", contents.our_package(), pyodide)
        parts = {
            "interpreter": (pyodide / "pyodide.asm.wasm").read_bytes(),
            "standard": contents.zipped(compiled("standard", standard, pyodide)),
            "packages": contents.zipped(packages),
        }
        return page_html(
            script=page_script(esbuild, folder),
            worker=worker_script(esbuild, pyodide, folder),
            parts=parts,
            licences=licences(wheels),
        )
