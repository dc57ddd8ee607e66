"""A page of the display list as SVG. Letters are outlines, so no font need be installed."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from io import BytesIO
from threading import Lock
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from sc_print.page.model import PT, Group, Item, Page, Path, Text
from sc_print.page.text.fonts import Face

_STEPS = str.maketrans({"M": "M%g %g", "L": "L%g %g", "C": "C%g %g %g %g %g %g"})
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_FONT_READING = Lock()


def render_svg(page: Page, title: str = "") -> str:
    """A whole SVG file, on white, at the page's size in mm."""
    width, height = f"{page.width:g}", f"{page.height:g}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm"'
        f' viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">'
        + (f"<title>{_plain(title)}</title>" if title else "")
        + f'<rect width="{width}" height="{height}" fill="#ffffff"/>\n'
        + f"{_items(page.items, [])}</svg>\n"
    )


def _plain(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text))


def _items(items: Sequence[Item], clips: list[Group]) -> str:
    parts = []
    for item in items:
        if isinstance(item, Path):
            parts.append(_path(item))
        elif isinstance(item, Text):
            parts.append(_text(item))
        elif isinstance(item, Group):
            parts.append(_group(item, clips))
    return "".join(parts)


def _group(group: Group, clips: list[Group]) -> str:
    inside = _items(group.items, clips)
    if group.clip:
        clips.append(group)
        box = 'x="{:g}" y="{:g}" width="{:g}" height="{:g}"'.format(*group.clip)
        inside = (
            f'<clipPath id="c{len(clips)}"><rect {box}/></clipPath>'
            f'<g clip-path="url(#c{len(clips)})">{inside}</g>'
        )
    if not (group.x or group.y or group.turn):
        return inside
    turn = f" rotate({group.turn})" if group.turn else ""
    return f'<g transform="translate({group.x:g} {group.y:g}){turn}">{inside}</g>'


def _path(path: Path) -> str:
    if not path.steps:
        return ""
    data = path.steps.translate(_STEPS) % tuple([round(value, 3) for value in path.points])
    paint = f'fill="{path.fill or "none"}"'
    if path.stroke:
        paint += f' stroke="{path.stroke}" stroke-width="{path.width:.3g}"'
    if path.dash:
        paint += ' stroke-dasharray="{:g} {:g}"'.format(*path.dash)
    return f'<path d="{data}" {paint}/>\n'


def _text(text: Text) -> str:
    letters, units = _letters(text.face, text.text)
    scale = text.size * PT / units
    place = f"matrix({scale:.6f} 0 0 {-scale:.6f} {text.x:.3f} {text.y:.3f})"
    label = _plain(text.text)
    return f'<g aria-label="{label}" fill="{text.colour}" transform="{place}">{letters}</g>\n'


@lru_cache(maxsize=1024)
def _letters(face: Face, text: str) -> tuple[str, int]:
    """The outlines of a line in the font's own units, and how many of those make its size."""
    with _FONT_READING:
        units = _font(face)["head"].unitsPerEm
        parts, x = [], 0.0
        for letter in text:
            if outline := _glyph(face, letter):
                parts.append(f'<path transform="translate({x:g})" d="{outline}"/>')
            x += face.width(letter) * units
    return "".join(parts), units


@lru_cache(maxsize=8)
def _font(face: Face) -> Any:
    return TTFont(BytesIO(face.path.read_bytes()), fontNumber=0, lazy=True)


@lru_cache(maxsize=4096)
def _glyph(face: Face, letter: str) -> str:
    font = _font(face)
    glyphs = font.getGlyphSet()
    pen = SVGPathPen(glyphs, "{:g}".format)
    glyphs[font.getGlyphName(face.font.face.charToGlyph.get(ord(letter), 0))].draw(pen)
    return str(pen.getCommands())
