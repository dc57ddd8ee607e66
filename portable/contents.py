"""Which files of Python, of the wheels and of our own package go into the portable studio.

Everything goes in unless it is named here, so a module that is seldom imported is not lost.
"""

import io
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatchcase

from portable.tools import ROOT

Files = dict[str, bytes]
"""Contents by path."""

_NOT_OF_THE_STANDARD_LIBRARY = (
    *("_pyrepl/*", "dbm/*", "multiprocessing/*", "sqlite3/*", "unittest/*", "xmlrpc/*"),
    *("doctest.py", "ftplib.py", "imaplib.py", "mailbox.py", "optparse.py", "pdb.py"),
    *("pickletools.py", "poplib.py", "pydoc.py", "smtplib.py"),
)
_NOT_OF_WHEELS = (
    *("*.dist-info/*", "*.data/*", "*/tests/*", "*/docs/*", "*-linux-gnu.so"),
    *("*.a", "*.c", "*.h", "*.pxd", "*.pyi", "*.pyx", "*.otf"),
    *("numpy/f2py/*", "numpy/testing/*", "numpy/*_tests.*", "numpy/random/_examples/*"),
    *("numpy/fft/*", "numpy/polynomial/*", "werkzeug/debug/*"),
    *("chardet/models/*.yaml", "odf/odf2*"),
    *("reportlab/fonts/*", "reportlab/graphics/*", "reportlab/platypus/*"),
)
_TYPEFACE = ("-Regular.ttf", "-Semibold.ttf", "-Black.ttf")
_PILLOW_STAND_IN = {"PIL/__init__.py": b"Image = None\n"}
"""Pillow has no wheel for a browser. ReportLab and openpyxl import it, but work without it."""
_NOT_OF_OURS = (
    *("*/__pycache__/*", "*/.*", "sc_print/cli/*", "sc_print/studio/local/*"),
    *("sc_print/studio/*static/*", "sc_print/studio/*.html"),
)


def standard_library(archive: bytes) -> Files:
    """Give Python's standard library, from Pyodide's archive of it."""
    return _without(unzipped(archive), _NOT_OF_THE_STANDARD_LIBRARY)


def libraries(wheels: Iterable[Files]) -> Files:
    """Give the wheels' packages, with only those weights of the typeface that we use."""
    files = {path: content for wheel in wheels for path, content in wheel.items()}
    return _PILLOW_STAND_IN | {
        path: content
        for path, content in _without(files, _NOT_OF_WHEELS).items()
        if not path.endswith(".ttf") or path.endswith(_TYPEFACE)
    }


def our_package() -> Files:
    """Give sc_print and the bundled decks, as they are in this folder."""
    paths = (path for name in ("sc_print", "card_specs") for path in (ROOT / name).rglob("*"))
    files = {p.relative_to(ROOT).as_posix(): p.read_bytes() for p in paths if p.is_file()}
    return _without(files, _NOT_OF_OURS)


def unzipped(archive: bytes) -> Files:
    """Give the files in a zip archive."""
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def zipped(files: Files) -> bytes:
    """Make a zip archive with no dates. It is not compressed, as it packs better whole."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for path, content in sorted(files.items()):
            opened.writestr(zipfile.ZipInfo(path), content)
    return archive.getvalue()


def _without(files: Files, patterns: tuple[str, ...]) -> Files:
    return {
        path: content
        for path, content in files.items()
        if not any(fnmatchcase(path, pattern) for pattern in patterns)
    }
