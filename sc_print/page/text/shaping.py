"""Turning a line in any script into runs: a font for each letter, their order, their shapes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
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

    `missing` collects the letters that no font has, and `not_in_title_font` those that it lacks.
    """

    def __init__(self, fonts: Sequence[bytes], title_font: bytes | None) -> None:
        self.missing: dict[str, None] = {}
        self.not_in_title_font: dict[str, None] = {}
        self._chooser = FontChooser([read_font(content) for content in fonts])
        self._title = None
        if title_font:
            faces = read_font(title_font)
            self._title = min(
                faces, key=lambda f: abs(f.nearest_weight(_TITLE_WEIGHT) - _TITLE_WEIGHT)
            )
        self._known_run = lru_cache(maxsize=4096)(self._run)
        self._shapers: dict[tuple[Typeface, TypeWeight], Shaper] = {}
        self._found: dict[tuple[str, int, str], Typeface | None] = {}

    def fonts_for(self, text: str, weight: TypeWeight, language: str) -> FontsByScript:
        """One font for each script in a name or a paragraph, wherever one has all its letters."""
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
                self.not_in_title_font |= {c: None for c in used if not self._title.has(c)}
            if font := self._font_with("".join(used), weight, region):
                fonts[script] = font
        return fonts

    def runs(self, text: str, weight: TypeWeight, language: str, fonts: FontsByScript) -> list[Run]:
        """The runs of one cleaned line, from left to right."""
        pieces = _joined(list(self._pieces(text, weight, fonts)))
        order = visual_order([piece.level for piece in pieces])
        return [
            self._known_run(pieces[index], weight, language)
            for index in order
            if pieces[index].text
        ]

    def _pieces(self, text: str, weight: TypeWeight, fonts: FontsByScript) -> Iterator[_Piece]:
        """Each letter with its marks, in the font that it is to have."""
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
        """What is printed for a letter with its marks that no font has."""
        foreign = [letter for letter in letters if not is_ours(letter)]
        lacking = [letter for letter in foreign if not self._font_with(letter, weight, "zh")]
        self.missing |= dict.fromkeys(lacking or foreign)
        return "".join(filter(is_ours, letters)) if is_ours(letters[0]) else "?"

    def _font_with(self, letters: str, weight: TypeWeight, region: str) -> Typeface | None:
        """The font for these letters; None if ours has them all, or if no one font has."""
        lacking = [letter for letter in letters if not is_ours(letter)]
        if not lacking or any(map(_is_never_drawn, lacking)):
            return None
        key = (letters, _WEIGHTS[weight], region)
        if key not in self._found:
            self._found[key] = self._chooser.given(*key) or self._installed(lacking, *key)
        return self._found[key]

    def _installed(
        self, lacking: list[str], letters: str, weight: int, region: str
    ) -> Typeface | None:
        """An installed font with all the letters, unless the given fonts have them between them."""
        can_be_shared = not any(map(is_mark, letters))
        if can_be_shared and all(self._chooser.given(c, weight, region) for c in lacking):
            return None
        return self._chooser.installed([*lacking, *letters], weight, region)

    def _run(self, piece: _Piece, weight: TypeWeight, language: str) -> Run:
        ours, backwards = our_face(weight), piece.level % 2 == 1
        if piece.font:
            if (piece.font, weight) not in self._shapers:
                is_title = piece.font is self._title
                wanted = _TITLE_WEIGHT if is_title else _WEIGHTS[weight]
                self._shapers[piece.font, weight] = Shaper(
                    piece.font, wanted, match_capitals=is_title
                )
            shaper, name = self._shapers[piece.font, weight], piece.font.name
        elif is_plain(piece.text) and (not backwards or not piece.text.strip(" ?")):
            return Run(visible(piece.text), ours.width(visible(piece.text)))
        else:
            shaper, name = our_shaper(ours), None
        clusters = shaper.shape(piece.text, backwards, language)
        width = sum(cluster.advance for cluster in clusters) / EM
        return Run(piece.text, width, Shaped(name, clusters))


def _is_never_drawn(letter: str) -> bool:
    """Whether it is a control character or half of a surrogate pair."""
    return letter < " " or "\x7f" <= letter <= "\x9f" or "\ud800" <= letter <= "\udfff"


def _script(letter: str) -> str | None:
    script = script_of(letter)
    return _HAN if script in _WRITTEN_WITH_HAN else script


def _letters_with_marks(text: str) -> Iterator[tuple[int, str]]:
    """Where each letter starts, and the letter with the marks and joiners after it."""
    start = 0
    for index, letter in enumerate(text[1:], 1):
        is_attached = is_mark(letter) or is_invisible(letter) or letter in _SKIN_TONES
        before = text[index - 1]
        if (
            not is_attached
            or letter in DIRECTION_MARKS
            or before in DIRECTION_MARKS
            or before.isspace()
        ):
            yield start, text[start:index]
            start = index
    if text:
        yield start, text[start:]


def _joined(pieces: list[_Piece]) -> list[_Piece]:
    """Neighbours of one font, script and level as one piece."""
    for index in range(1, len(pieces)):
        before, piece = pieces[index - 1], pieces[index]
        if piece.font and piece.font is before.font and not piece.script:
            pieces[index] = piece._replace(script=before.script)
    groups = groupby(pieces, key=lambda p: (p.font, p.script if p.font else None, p.level))
    return [_Piece("".join(piece.text for piece in group), *key) for key, group in groups]
