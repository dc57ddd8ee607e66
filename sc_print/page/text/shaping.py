"""Turning a line in any script into runs: a font for each letter, their order, their shapes."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from sc_print.page.text.choosing import FontChooser, han_region
from sc_print.page.text.direction import levels, visual_order
from sc_print.page.text.fonts import EM, Run, Shaped, TypeWeight, our_face
from sc_print.page.text.letters import (
    DIRECTION_MARKS,
    is_invisible,
    is_mark,
    is_ours,
    is_plain,
    visible,
)
from sc_print.page.text.outlines import Shaper, Typeface, our_shaper, read_font, script_of

_WEIGHTS = {"regular": 400, "semibold": 600, "black": 900, "title": 900}
_TITLE_WEIGHT = 700
"""Asked of a theme's font that has several."""
_HAN = "Hani"
_WRITTEN_WITH_HAN = {"Hira", "Kana", "Hang", "Bopo"}
_SKIN_TONES = "\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"

FontsByScript = dict[str, Typeface]
"""The font of each script in a text. Ours has no entry, and nor has a script of several fonts."""


class _Piece(NamedTuple):
    """One letter with its marks, or several that are shaped together."""

    text: str
    font: Typeface | None
    """None for our typeface."""
    script: str | None
    level: int


class LineShaper:
    """Shapes one job's lines. `fonts` and `title_font` are the contents of usable font files.

    It adds letters that no font has to `missing`, and those that `title_font` lacks to the other.
    """

    def __init__(
        self,
        fonts: Sequence[bytes],
        title_font: bytes | None,
        missing: dict[str, None],
        not_in_title_font: dict[str, None],
    ) -> None:
        self._missing, self._not_in_title_font = missing, not_in_title_font
        self._chooser = FontChooser([read_font(content) for content in fonts])
        faces = read_font(title_font) if title_font else ()
        self._title = min(faces, key=_distance_from_title_weight, default=None)
        self._known_run = lru_cache(maxsize=4096)(self._run)
        self._shaper = cache(Shaper)
        self._font_with = cache(self._find_font)

    def fonts_for(self, text: str, weight: TypeWeight, language: str) -> FontsByScript:
        """Choose one font for each script in a text, wherever one has all its letters."""
        letters: dict[str, dict[str, None]] = {}
        script = None
        for letter in visible(text):
            script = _script(letter) or (script if is_mark(letter) else None)
            if script:
                letters.setdefault(script, {})[letter] = None
        region = han_region(text, language) if _HAN in letters else "zh"
        fonts = {}
        for script, used in letters.items():
            if self._title and weight == "title":
                if all(map(self._title.has, used)):
                    fonts[script] = self._title
                    continue
                self._not_in_title_font |= {c: None for c in used if not self._title.has(c)}
            if font := self._font_with("".join(used), weight, region):
                fonts[script] = font
        return fonts

    def runs(self, text: str, weight: TypeWeight, language: str, fonts: FontsByScript) -> list[Run]:
        """Return the runs of one cleaned line, from left to right."""
        pieces = _joined(list(self._pieces(text, weight, fonts)))
        order = visual_order([piece.level for piece in pieces])
        return [self._known_run(pieces[i], weight, language) for i in order if pieces[i].text]

    def _pieces(self, text: str, weight: TypeWeight, fonts: FontsByScript) -> Iterator[_Piece]:
        """Yield each letter with its marks, in the font that it is to have."""
        title = self._title if weight == "title" else None
        if title and title not in fonts.values() and any(map(_script, text)):
            title = None
        found = levels(text)
        for start, letters in _letters_with_marks(text):
            needed = "".join(letter for letter in visible(letters) if letter not in _SKIN_TONES)
            script, font = _script(letters[0]), None
            if letters[0].isspace():
                letters = needed = " "
            if letters in DIRECTION_MARKS:
                letters = ""
            elif script in fonts:
                font = fonts[script]
            elif not script and title and all(map(title.has, needed)):
                font = title
            elif not all(map(is_ours, needed)):
                near = (face for face in fonts.values() if all(map(face.has, needed)))
                font = next(near, None) or self._font_with(needed, weight, "zh")
                if not font:
                    letters = self._stand_in(needed, weight)
            if font and not all(map(font.has, set(letters).intersection(_SKIN_TONES))):
                letters = needed
            yield _Piece(letters, font, script, found[start])

    def _stand_in(self, letters: str, weight: TypeWeight) -> str:
        """Return what is printed for a letter with its marks that no font has."""
        foreign = [letter for letter in letters if not is_ours(letter)]
        lacking = [letter for letter in foreign if not self._font_with(letter, weight, "zh")]
        self._missing |= dict.fromkeys(lacking or foreign)
        return "".join(filter(is_ours, letters)) if is_ours(letters[0]) else "?"

    def _find_font(self, letters: str, weight: TypeWeight, region: str) -> Typeface | None:
        """Choose the font for these letters; None if ours has them all, or if no one font has."""
        lacking = [letter for letter in letters if not is_ours(letter)]
        # Control characters and halves of surrogate pairs are never drawn.
        if not lacking or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in lacking):
            return None
        chooser, number = self._chooser, _WEIGHTS[weight]
        if font := chooser.given(letters, number, region):
            return font
        # No installed font is used for letters that the given fonts have between them.
        can_be_shared = not any(map(is_mark, letters))
        if can_be_shared and all(chooser.given(letter, number, region) for letter in lacking):
            return None
        return chooser.installed([*lacking, *letters], number, region)

    def _run(self, piece: _Piece, weight: TypeWeight, language: str) -> Run:
        ours, backwards = our_face(weight), piece.level % 2 == 1
        if piece.font:
            is_title = piece.font is self._title
            wanted = _TITLE_WEIGHT if is_title else _WEIGHTS[weight]
            shaper, name = self._shaper(piece.font, wanted, is_title), piece.font.name
        elif is_plain(piece.text) and (not backwards or not piece.text.strip(" ?")):
            return Run(visible(piece.text), ours.width(visible(piece.text)))
        else:
            shaper, name = our_shaper(ours), None
        clusters = shaper.shape(piece.text, backwards, language)
        width = sum(cluster.advance for cluster in clusters) / EM
        return Run(piece.text, width, Shaped(name, clusters))


def _distance_from_title_weight(face: Typeface) -> float:
    return abs(face.nearest_weight(_TITLE_WEIGHT) - _TITLE_WEIGHT)


def _script(letter: str) -> str | None:
    script = script_of(letter)
    return _HAN if script in _WRITTEN_WITH_HAN else script


def _letters_with_marks(text: str) -> Iterator[tuple[int, str]]:
    """Yield where each letter starts, and the letter with the marks and joiners after it."""
    start = 0
    for index, letter in enumerate(text[1:], 1):
        is_attached = is_mark(letter) or is_invisible(letter) or letter in _SKIN_TONES
        before = text[index - 1]
        is_at_mark = letter in DIRECTION_MARKS or before in DIRECTION_MARKS
        if not is_attached or is_at_mark or before.isspace():
            yield start, text[start:index]
            start = index
    if text:
        yield start, text[start:]


def _joined(pieces: list[_Piece]) -> list[_Piece]:
    """Join neighbours of one font, script and level into one piece."""
    for index in range(1, len(pieces)):
        before, piece = pieces[index - 1], pieces[index]
        if piece.font and piece.font is before.font and not piece.script:
            pieces[index] = piece._replace(script=before.script)
    groups = groupby(pieces, key=lambda p: (p.font, p.script if p.font else None, p.level))
    return [_Piece("".join(piece.text for piece in group), *key) for key, group in groups]
