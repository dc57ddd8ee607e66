"""Any font file, read and shaped by HarfBuzz. Its letters reach the page as outlines.

Importing this loads HarfBuzz, which text in our own typeface does not need.
"""

from __future__ import annotations

import struct
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import groupby, islice
from typing import Any, Literal, NamedTuple

import uharfbuzz as hb

from sc_print.page.text.fonts import CAP_HEIGHT, EM, Cluster, Face, FontError

_FAMILY, _FULL_NAME, _TYPOGRAPHIC_FAMILY = 1, 4, 16
_MOST_FACES = 256
_MOST_POINTS = 40_000
"""A glyph with more points than this is taken for damaged."""
_NO_SUBSETS, _BITMAPS_ONLY, _RESTRICTED = 0x100, 0x200, 0x2


class _Outline(NamedTuple):
    steps: str
    points: tuple[float, ...]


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
        table = self.face.reference_table("OS/2").data
        flags = struct.unpack_from(">H", table, 8)[0] if len(table) >= 10 else 0
        return flags & 0xF != _RESTRICTED and not flags & (_NO_SUBSETS | _BITMAPS_ONLY)

    def nearest_weight(self, weight: float) -> float:
        """The closest that it comes to a weight from 100 to 900."""
        if axis := self._weight_axis:
            return float(min(max(weight, axis.min_value), axis.max_value))
        return float(self.font.get_style_value(hb.StyleTag.WEIGHT))

    def lists(self, letter: str) -> bool:
        """Whether it has a glyph for this letter, though that may be empty."""
        return bool(self.font.get_nominal_glyph(ord(letter)))

    def has(self, letter: str) -> bool:
        """Whether it can draw this letter as an outline."""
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

    def __init__(self, typeface: Typeface, weight: float, *, match_capitals: bool = False) -> None:
        self.typeface = typeface
        self._font = hb.Font(typeface.face)
        if typeface.face.has_var_data:
            self._font.set_variations({"wght": typeface.nearest_weight(weight)})
        self._scale = EM / typeface.face.upem
        if match_capitals and typeface.has("H"):
            top = max(_outline(self._font, self._font.get_nominal_glyph(ord("H"))).points[1::2])
            self._scale *= min(1.25, max(0.8, CAP_HEIGHT * EM / (top * self._scale or EM)))
        self._clusters: dict[tuple[object, ...], Cluster] = {}

    def shape(self, text: str, right_to_left: bool, language: str) -> tuple[Cluster, ...]:
        """The clusters of text in one script and one direction, from left to right."""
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
        key = (text, right_to_left, advance, *placed)
        if key not in self._clusters:
            steps, points = "", []
            for glyph, x, y in placed:
                outline = _outline(self._font, glyph) if glyph else _Outline("", ())
                steps += outline.steps
                points += [
                    round((value + (y if index % 2 else x)) * self._scale, 1)
                    for index, value in enumerate(outline.points)
                ]
            width = round(advance * self._scale, 1)
            self._clusters[key] = Cluster(text, right_to_left, width, steps, tuple(points))
        return self._clusters[key]


class _Pen:
    """Collects an outline as lines and cubic curves. HarfBuzz sets the names of its methods."""

    def __init__(self) -> None:
        self.steps: list[str] = []
        self.points: list[float] = []

    def moveTo(self, point: Sequence[float]) -> None:
        self._add("M", *point)

    def lineTo(self, point: Sequence[float]) -> None:
        self._add("L", *point)

    def curveTo(self, *points: Sequence[float]) -> None:
        self._add("C", *(value for point in points for value in point))

    def qCurveTo(self, control: Sequence[float], end: Sequence[float]) -> None:
        ends = zip([*self.points[-2:], *end], [*control, *control], strict=True)
        self._add("C", *((value + 2 * pull) / 3 for value, pull in ends), *end)

    def closePath(self) -> None:
        self._add("Z")

    def _add(self, step: Literal["M", "L", "C", "Z"], *values: float) -> None:
        self.steps.append(step)
        self.points += values


def _outline(font: Any, glyph: int) -> _Outline:
    pen = _Pen()
    font.draw_glyph_with_pen(glyph, pen)
    if len(pen.points) > 2 * _MOST_POINTS:
        return _Outline("", ())
    return _Outline("".join(pen.steps), tuple(pen.points))


def typefaces_in(blob: Any) -> Iterator[Typeface]:
    """Each face in a HarfBuzz blob: one, several in a collection, or none if it is no font."""
    first = hb.Face(blob)
    for index in range(min(first.count, _MOST_FACES)):
        yield Typeface(hb.Face(blob, index) if index else first)


@lru_cache(maxsize=8)
def read_font(content: bytes) -> tuple[Typeface, ...]:
    """The usable faces in a font file's bytes. Raises `FontError` if there is none."""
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
    """The shaper of a weight of our own typeface.

    Its positioning table cannot put an accent on Ẹ or ọ, as Yoruba needs. With that table renamed,
    HarfBuzz places every mark by its outline.
    """
    content = face.path.read_bytes().replace(b"GPOS", b"GPOX", 1)
    return Shaper(next(typefaces_in(hb.Blob(content))), 400)


@lru_cache(maxsize=4096)
def script_of(letter: str) -> str | None:
    """The ISO 15924 code of a letter's script, or None for one that scripts share."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(letter)])
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script
