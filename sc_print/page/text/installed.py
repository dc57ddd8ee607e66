"""The fonts that are installed on this computer."""

import os
import sys
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import uharfbuzz as hb

from sc_print.page.text.outlines import Typeface, typefaces_in

FOLDERS_VARIABLE = "SC_PRINT_FONT_FOLDERS"

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")


def font_folders() -> list[str]:
    """Where to look: the folders that `FOLDERS_VARIABLE` lists, or else this system's own."""
    variables = os.environ
    if FOLDERS_VARIABLE in variables:
        return [folder for folder in variables[FOLDERS_VARIABLE].split(os.pathsep) if folder]
    if sys.platform == "win32":
        folders = [variables.get("WINDIR", "C:/Windows") + "/Fonts"]
        folders += [variables.get("LOCALAPPDATA", "~/AppData/Local") + "/Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
        # Chinese and some other fonts of recent versions are kept among the system's assets.
        assets = Path("/System/Library/AssetsV2").glob("com_apple_MobileAsset_Font*")
        folders += sorted(map(str, assets))
    else:
        shared = [variables.get("XDG_DATA_HOME") or "~/.local/share", "/usr/local/share"]
        shared += ["/usr/share", *variables.get("XDG_DATA_DIRS", "").split(":")]
        folders = [*(f"{folder}/fonts" for folder in shared if folder), "~/.fonts"]
    # `Path.expanduser` would raise where there is no home folder.
    return [os.path.expanduser(folder) for folder in folders]  # noqa: PTH111


def installed_typefaces() -> list[Typeface]:
    """Every installed face, in the order of the files' paths. Unreadable files are passed over."""
    found: list[Typeface] = []
    for path in sorted(font_files()):
        try:
            if path.is_file():
                found += _typefaces(path, path.stat().st_mtime_ns)
        except OSError:
            continue
    return found


def font_files() -> Iterator[Path]:
    """The files in `font_folders` that are named like fonts. A linked folder is entered once."""
    seen = set()
    for top in font_folders():
        for folder, inner, names in os.walk(top, followlinks=True):
            real = os.path.realpath(folder)
            if real in seen:
                inner.clear()
            else:
                seen.add(real)
                yield from (Path(real, name) for name in names if name.lower().endswith(_SUFFIXES))


@lru_cache(maxsize=20_000)
def _typefaces(path: Path, modified: int) -> tuple[Typeface, ...]:
    """The faces of a file. It is mapped into memory, so only what is looked at is read.

    `modified` is only a key of the cache, so that a file that has changed is read again.
    """
    try:
        blob = hb.Blob.from_file_path(str(path))
    except (hb.HarfBuzzError, UnicodeError):
        blob = hb.Blob(path.read_bytes())
    return tuple(typefaces_in(blob))
