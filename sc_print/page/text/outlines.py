"""Any font file, read and shaped by HarfBuzz. Its letters reach the page as outlines.

Importing this loads HarfBuzz, which text in our own typeface does not need.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache, partial
from itertools import groupby, islice
from typing import Any, NamedTuple

import uharfbuzz as hb

from sc_print.page.text.fonts import CAP_HEIGHT, EM, Cluster, Face, FontError

_FAMILY, _FULL_NAME, _TYPOGRAPHIC_FAMILY = 1, 4, 16
_MOST_FACES = 256
_MOST_POINTS = 40_000
"""A glyph with more points than this is taken for damaged."""
_NO_SUBSETS, _BITMAPS_ONLY, _RESTRICTED = 0x100, 0x200, 0x2


class _Outline(NamedTuple):
    steps: list[str]
    points: list[float]


class Typeface:
    """One face of a font file: its names, style and letters."""

    def __init__(self, face: Any) -> None:
        self.face = face
        self.font = hb.Font(face)
        self._has: dict[str, bool] = {}

    @cached_property
    def family(self) -> str:
        """Its name without a weight."""
        return self._name(_TYPOGRAPHIC_FAMILY) or self._name(_FAMILY) or "Unnamed"

    @cached_property
    def name(self) -> str:
        """Its name as a font menu gives it."""
        return self.family if self._weight_axis else self._name(_FULL_NAME) or self.family

    @cached_property
    def is_plain(self) -> bool:
        """Whether it is upright and of normal width."""
        style = self.font.get_style_value
        is_slanted = style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE)
        return not is_slanted and style(hb.StyleTag.WIDTH) == 100

    @cached_property
    def can_shape(self) -> bool:
        """Whether it has rules for joining and reordering letters."""
        return any(len(self.face.reference_table(tag)) for tag in ("GSUB", "morx", "mort"))

    @cached_property
    def may_be_embedded(self) -> bool:
        """Whether its licence flags let a document hold some of its outlines."""
        flags = int.from_bytes(self.face.reference_table("OS/2").data[8:10])
        return flags & 0xF != _RESTRICTED and not flags & (_NO_SUBSETS | _BITMAPS_ONLY)

    def nearest_weight(self, weight: float) -> float:
        """Return the closest that it comes to a weight from 100 to 900."""
        if axis := self._weight_axis:
            return float(min(max(weight, axis.min_value), axis.max_value))
        return float(self.font.get_style_value(hb.StyleTag.WEIGHT))

    def lists(self, letter: str) -> bool:
        """Tell whether it has a glyph for this letter, though that may be empty."""
        return bool(self.font.get_nominal_glyph(ord(letter)))

    def has(self, letter: str) -> bool:
        """Tell whether it can draw this letter as an outline."""
        if letter not in self._has:
            glyph = self.font.get_nominal_glyph(ord(letter))
            is_blank = unicodedata.category(letter) in ("Zs", "Cf")
            self._has[letter] = bool(glyph and (is_blank or _outline(self.font, glyph).steps))
        return self._has[letter]

    @cached_property
    def _weight_axis(self) -> Any:
        with suppress(UnicodeError):  # The tag of a damaged axis.
            return next((axis for axis in self.face.axis_infos if axis.tag == "wght"), None)
        return None

    def _name(self, number: int) -> str:
        with suppress(UnicodeError):
            name = self.face.get_name(number, "en") or ""
            return "".join(letter for letter in name[:100] if letter.isprintable())
        return ""


class Shaper:
    """A typeface at one weight. With `match_capitals`, its capitals are about as tall as ours."""

    def __init__(self, typeface: Typeface, weight: float, match_capitals: bool = False) -> None:
        self._font = hb.Font(typeface.face)
        if typeface.face.has_var_data:
            self._font.set_variations({"wght": typeface.nearest_weight(weight)})
        self._scale = EM / typeface.face.upem
        if match_capitals and typeface.has("H"):
            top = max(_outline(self._font, self._font.get_nominal_glyph(ord("H"))).points[1::2])
            self._scale *= min(1.25, max(0.8, CAP_HEIGHT * EM / (top * self._scale or EM)))
        self._known_cluster = cache(self._draw_cluster)

    def shape(self, text: str, right_to_left: bool, language: str) -> tuple[Cluster, ...]:
        """Return the clusters of text in one script and one direction, from left to right."""
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(letter) for letter in text])
        buffer.language = language
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer)
        glyphs = list(zip(buffer.glyph_infos, buffer.glyph_positions, strict=True))
        starts = sorted({info.cluster for info, _ in glyphs})
        ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
        return tuple(
            self._cluster(text[start : ends[start]], list(group), right_to_left)
            for start, group in groupby(glyphs, key=lambda glyph: glyph[0].cluster)
        )

    def _cluster(self, text: str, glyphs: Sequence[Any], right_to_left: bool) -> Cluster:
        placed, advance = [], 0
        for info, position in glyphs:
            placed.append((info.codepoint, advance + position.x_offset, position.y_offset))
            advance += position.x_advance
        return self._known_cluster(text, right_to_left, advance, tuple(placed))

    def _draw_cluster(
        self, text: str, right_to_left: bool, advance: int, placed: tuple[tuple[int, int, int], ...]
    ) -> Cluster:
        """Join the outlines of some glyphs, each `placed` as its number, x and y."""
        steps, points = [], []
        for glyph, x, y in placed:
            if glyph:
                outline = _outline(self._font, glyph)
                steps += outline.steps
                points += [value + (y if n % 2 else x) for n, value in enumerate(outline.points)]
        width, *scaled = (round(value * self._scale, 1) for value in (advance, *points))
        return Cluster(text, right_to_left, width, "".join(steps), tuple(scaled))


def _add_step(step: str, *arguments: Any) -> None:
    *points, outline = arguments
    outline.steps.append(step)
    outline.points.extend(points)


_PEN = hb.DrawFuncs()
"""It has no function for quadratic curves, so HarfBuzz turns those into cubic ones."""
_PEN.set_move_to_func(partial(_add_step, "M"))
_PEN.set_line_to_func(partial(_add_step, "L"))
_PEN.set_cubic_to_func(partial(_add_step, "C"))
_PEN.set_close_path_func(partial(_add_step, "Z"))


def _outline(font: Any, glyph: int) -> _Outline:
    font.draw_glyph(glyph, _PEN, outline := _Outline([], []))
    return outline if len(outline.points) <= 2 * _MOST_POINTS else _Outline([], [])


def typefaces_in(blob: Any) -> Iterator[Typeface]:
    """Yield the faces in a HarfBuzz blob: one, several in a collection, or none if no font."""
    first = hb.Face(blob)
    for index in range(min(first.count, _MOST_FACES)):
        yield Typeface(hb.Face(blob, index) if index else first)


@lru_cache(maxsize=8)
def read_font(content: bytes) -> tuple[Typeface, ...]:
    """Return the usable faces in a font file's bytes. Raises `FontError` if there is none."""
    if content.startswith((b"wOFF", b"wOF2")):
        raise FontError("web-font")
    faces = list(typefaces_in(hb.Blob(content)))
    if not faces:
        raise FontError("not-a-font")
    drawable = [face for face in faces if _has_outlines(face)]
    if not drawable:
        raise FontError("no-outlines")
    allowed = tuple(face for face in drawable if face.may_be_embedded)
    if not allowed:
        raise FontError("not-embeddable")
    return allowed


def _has_outlines(typeface: Typeface) -> bool:
    letters = (chr(code) for code in typeface.face.unicodes if code <= 0x10FFFF)
    visible = (letter for letter in letters if unicodedata.category(letter) not in ("Zs", "Cf"))
    return any(typeface.has(letter) for letter in islice(visible, 5000))


@cache
def our_shaper(face: Face) -> Shaper:
    """Return the shaper of a weight of our own typeface.

    Its positioning table cannot put an accent on Ẹ or ọ, as Yoruba needs. With that table renamed,
    HarfBuzz places every mark by its outline.
    """
    content = face.path.read_bytes().replace(b"GPOS", b"GPOX", 1)
    return Shaper(next(typefaces_in(hb.Blob(content))), 400)


@lru_cache(maxsize=4096)
def script_of(letter: str) -> str | None:
    """Return the ISO 15924 code of a letter's script, or None for one that scripts share."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(letter)])
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script
