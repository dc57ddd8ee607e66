"""Choosing a font for letters that our typeface lacks: a given one, or else an installed one."""

import os
import sys
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path

import uharfbuzz as hb

from sc_print.page.text.outlines import Typeface, typefaces_in

FOLDERS_VARIABLE = "SC_PRINT_FONT_FOLDERS"

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_PREFERRED = (
    "Source Han Sans",
    "Noto Sans",
    "Noto Emoji",
    # Windows
    "Segoe UI",
    "Nirmala UI",
    "Leelawadee UI",
    "Microsoft YaHei",
    "Microsoft JhengHei",
    "Yu Gothic",
    "Malgun Gothic",
    "Ebrima",
    "Gadugi",
    "Myanmar Text",
    # macOS
    "PingFang",
    "Hiragino Sans",
    "Heiti",
    "Apple SD Gothic Neo",
    "Geeza Pro",
    "Kohinoor",
    "Thonburi",
    "Helvetica",
    "Arial",
    "DejaVu Sans",
)
"""The starts of the names of families that go well with ours, the best first."""
_SPECIALISED = {"Mono", "Math", "Unifont", "Nushu", "Rashi", "Display"}
_REGIONS = {
    "ja": {"JP", "Yu", "Meiryo", "Hiragino"},
    "ko": {"KR", "Malgun", "Neo"},
    "zh-hant": {"TC", "TW", "JhengHei"},
    "zh": {"SC", "CN", "GB", "YaHei"},
}
"""Words in the names of the families that draw Chinese characters as each language does."""


class FontChooser:
    """The fonts of one job, the given ones first. Installed fonts are listed only if needed."""

    def __init__(self, given: Sequence[Sequence[Typeface]]) -> None:
        """`given` has the faces of each given file."""
        self._given = given
        self._listing: dict[str, list[Typeface]] = {}
        """The usable installed faces that list each letter."""

    def given(self, letters: Collection[str], weight: int, region: str) -> Typeface | None:
        """Return the first given family that has all these letters, in its nearest weight."""
        able = [[face for face in file if all(map(face.has, letters))] for file in self._given]
        first = next(filter(None, able), None)
        if not first:
            return None
        # The families of one collection are equals, so there the region decides.
        family = min(first, key=lambda face: _family_rank(face, "", region)).family
        members = (face for file in able for face in file if face.family == family)
        return min(members, key=lambda face: (not face.is_plain, _weight_rank(face, weight)))

    def installed(self, letters: Sequence[str], weight: int, region: str) -> Typeface | None:
        """Return the best installed font that has all these letters. Put a rare one first."""
        script = unicodedata.name(letters[0], "").partition(" ")[0].title()

        def rank(face: Typeface) -> tuple[object, ...]:
            return _family_rank(face, script, region), _weight_rank(face, weight), face.name

        if letters[0] not in self._listing:
            listing = (face for face in self._installed if face.lists(letters[0]))
            self._listing[letters[0]] = list(filter(_is_usable, listing))
        listing = (face for face in self._listing[letters[0]] if all(map(face.lists, letters)))
        ranked = sorted(listing, key=rank)
        return next((face for face in ranked if all(map(face.has, letters))), None)

    @cached_property
    def _installed(self) -> list[Typeface]:
        return _installed_typefaces()


def han_region(text: str, language: str) -> str:
    """Return whose forms the Chinese characters in `text` take, as a key of `_REGIONS`."""
    if any("\u3041" <= letter <= "\u30ff" for letter in text):
        return "ja"
    if any("\uac00" <= letter <= "\ud7a3" for letter in text):
        return "ko"
    language = language.lower()
    if language.startswith(("zh-hant", "zh-tw", "zh-hk")):
        return "zh-hant"
    return language[:2] if language.partition("-")[0] in _REGIONS else "zh"


def _is_usable(face: Typeface) -> bool:
    """Tell whether it may be embedded, and is no system's hidden font or font of placeholders."""
    is_hidden = face.family.startswith(".") or "lastresort" in face.family.lower().replace(" ", "")
    return face.may_be_embedded and not is_hidden


def _family_rank(face: Typeface, script: str, region: str) -> tuple[object, ...]:
    """Sort the families that have some letters, the most suitable first."""
    words = set(face.family.split())
    starts = (place for place, name in enumerate(_PREFERRED) if face.family.startswith(name))
    is_for_other_region = words.isdisjoint(_REGIONS[region]) and any(
        words & other for other in (*_REGIONS.values(), {"HK"})
    )
    return (
        not words.isdisjoint(_SPECIALISED),
        not face.is_plain,
        script in ("Arabic", "Devanagari") and not face.can_shape,
        is_for_other_region,
        next(starts, len(_PREFERRED) + ("Sans" not in words)),
        script not in words,
        len(words),
        face.family,
    )


def _weight_rank(face: Typeface, weight: int) -> tuple[float, float]:
    """Sort the nearest weight first, and the heavier of two that are as near."""
    nearest = face.nearest_weight(weight)
    return abs(nearest - weight), -nearest


def _font_folders() -> list[str]:
    """Return the folders that `FOLDERS_VARIABLE` lists, or else this system's own."""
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


def _installed_typefaces() -> list[Typeface]:
    """List the installed faces in the order of their paths, passing over unreadable files."""
    found: list[Typeface] = []
    for path in sorted(_font_files()):
        with suppress(OSError):
            if path.is_file():
                found += _typefaces(path, path.stat().st_mtime_ns)
    return found


def _font_files() -> Iterator[Path]:
    """Yield the installed files that are named like fonts. A linked folder is entered once."""
    seen = set()
    for top in _font_folders():
        for folder, inner, names in os.walk(top, followlinks=True):
            real = os.path.realpath(folder)
            if real in seen:
                inner.clear()
            else:
                seen.add(real)
                yield from (Path(real, name) for name in names if name.lower().endswith(_SUFFIXES))


@lru_cache(maxsize=20_000)
def _typefaces(path: Path, modified: int) -> tuple[Typeface, ...]:
    """Read the faces of a file. It is mapped into memory, so only what is looked at is read.

    `modified` is only a key of the cache, so that a file that has changed is read again.
    """
    try:
        blob = hb.Blob.from_file_path(str(path))
    except (hb.HarfBuzzError, UnicodeError):
        blob = hb.Blob(path.read_bytes())
    return tuple(typefaces_in(blob))
