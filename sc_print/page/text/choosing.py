"""Choosing a font for letters that our typeface lacks: a given one, or else an installed one."""

import unicodedata
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from sc_print.page.text.installed import installed_typefaces
from sc_print.page.text.outlines import Typeface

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
        self._having: dict[str, list[Typeface]] = {}

    def given(self, letters: Collection[str], weight: int, region: str) -> Typeface | None:
        """The first given family that has all these letters, in its nearest weight."""
        able = [[face for face in file if all(map(face.has, letters))] for file in self._given]
        first = next(filter(None, able), None)
        if not first:
            return None
        # The families of one collection are equals, so there the region decides.
        family = min(first, key=lambda face: _family_rank(face, "", region)).family
        members = (face for file in able for face in file if face.family == family)
        return min(members, key=lambda face: (not face.is_plain, _weight_rank(face, weight)))

    def installed(self, letters: Sequence[str], weight: int, region: str) -> Typeface | None:
        """The most suitable installed font that has all these letters. Put a rare one first."""
        script = unicodedata.name(letters[0], "").partition(" ")[0].title()

        def rank(face: Typeface) -> tuple[object, ...]:
            return _family_rank(face, script, region), _weight_rank(face, weight), face.name

        listing = (face for face in self._listing(letters[0]) if all(map(face.lists, letters)))
        ranked = sorted(listing, key=rank)
        return next((face for face in ranked if all(map(face.has, letters))), None)

    def _listing(self, letter: str) -> Iterator[Typeface]:
        if letter not in self._having:
            self._having[letter] = [face for face in self._installed if face.lists(letter)]
        return (face for face in self._having[letter] if _is_usable(face))

    @cached_property
    def _installed(self) -> list[Typeface]:
        return installed_typefaces()


def han_region(text: str, language: str) -> str:
    """Whose forms the Chinese characters in `text` take: one of the keys of `_REGIONS`."""
    if any("\u3041" <= letter <= "\u30ff" for letter in text):
        return "ja"
    if any("\uac00" <= letter <= "\ud7a3" for letter in text):
        return "ko"
    language = language.lower()
    if language.startswith(("zh-hant", "zh-tw", "zh-hk")):
        return "zh-hant"
    return language[:2] if language.partition("-")[0] in _REGIONS else "zh"


def _is_usable(face: Typeface) -> bool:
    """Whether it may be embedded, and is no system's hidden font or font of placeholders."""
    is_hidden = face.family.startswith(".") or "lastresort" in face.family.lower().replace(" ", "")
    return face.may_be_embedded and not is_hidden


def _family_rank(face: Typeface, script: str, region: str) -> tuple[object, ...]:
    """Sorts the families that have some letters, the most suitable first."""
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
    """Sorts the nearest weight first, and the heavier of two that are as near."""
    nearest = face.nearest_weight(weight)
    return abs(nearest - weight), -nearest
