"""A page of the display list as SVG. Letters are outlines, so no font need be installed."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from html import escape

from sc_print.page.image import PRINT_DPI, Bitmap, Size
from sc_print.page.model import PT, Group, Item, Page, Path, Picture, Text
from sc_print.page.text.fonts import EM, Cluster, Face
from sc_print.page.text.letters import without_direction_marks

_STEPS = str.maketrans({"M": "M%g %g", "L": "L%g %g", "C": "C%g %g %g %g %g %g"})
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def render_svg(page: Page, title: str = "", pixels: Size | None = None) -> str:
    """Give a whole SVG file, on white, at the page's size in mm or filling exactly `pixels`."""
    width, height = f"{page.width:g}", f"{page.height:g}"
    size = f'width="{width}mm" height="{height}mm"'
    if pixels:
        size = 'width="{}" height="{}" preserveAspectRatio="none"'.format(*pixels)
    writer = _Writer(pixels[0] / page.width * 25.4 if pixels else PRINT_DPI)
    drawing = writer.items(page.items)
    links = ' xmlns:xlink="http://www.w3.org/1999/xlink"' if writer.images else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg"{links} {size}'
        f' viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">'
        + (f"<title>{_xml_text(title)}</title>" if title else "")
        + writer.definitions()
        + f'<rect width="{width}" height="{height}" fill="#ffffff"/>\n{drawing}</svg>\n'
    )


class _Writer:
    """Writes one page's items, and numbers their clips and images."""

    def __init__(self, dpi: float) -> None:
        self.images: dict[Bitmap, str] = {}
        self._dpi, self._clips = dpi, 0

    def items(self, items: Sequence[Item]) -> str:
        parts = []
        for item in items:
            if isinstance(item, Path):
                parts.append(_path(item))
            elif isinstance(item, Text):
                parts.append(_text(item))
            elif isinstance(item, Picture):
                parts.append(self._picture(item))
            else:
                parts.append(self._group(item))
        return "".join(parts)

    def definitions(self) -> str:
        """Define each image that the items use, once."""
        images = "".join(
            f'<image id="{name}" width="{bitmap.size[0]}" height="{bitmap.size[1]}" xlink:href='
            f'"data:image/{bitmap.format};base64,{b64encode(bitmap.file).decode()}"/>'
            for bitmap, name in self.images.items()
        )
        return images and f"<defs>{images}</defs>"

    def _picture(self, picture: Picture) -> str:
        bitmap = picture.image.bitmap(picture.box.width, self._dpi, picture.grey, picture.crop)
        box = picture.box_of(picture.crop)
        name = self.images.setdefault(bitmap, f"i{len(self.images) + 1}")
        across, down = box.width / bitmap.size[0], box.height / bitmap.size[1]
        place = f"matrix({across:.8f} 0 0 {down:.8f} {box.x:g} {box.y:g})"
        return f'<use xlink:href="#{name}" transform="{place}"/>\n'

    def _group(self, group: Group) -> str:
        inside = self.items(group.items)
        if group.clip:
            self._clips += 1
            box = 'x="{:g}" y="{:g}" width="{:g}" height="{:g}"'.format(*group.clip)
            inside = (
                f'<clipPath id="c{self._clips}"><rect {box}/></clipPath>'
                f'<g clip-path="url(#c{self._clips})">{inside}</g>'
            )
        if not (group.x or group.y or group.turn):
            return inside
        turn = f" rotate({group.turn})" if group.turn else ""
        return f'<g transform="translate({group.x:g} {group.y:g}){turn}">{inside}</g>'


def _xml_text(text: str) -> str:
    return escape(_NOT_XML.sub(" ", without_direction_marks(text)))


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
    clusters = text.shaped.clusters if text.shaped else [_glyph(text.face, c) for c in text.text]
    letters, x = "", 0.0
    for cluster in clusters:
        if cluster.steps:
            letters += f'<path transform="translate({x:g})" d="{_outline(cluster)}"/>'
        x += cluster.advance
    scale = text.size * PT / EM
    place = f"matrix({scale:.6f} 0 0 {-scale:.6f} {text.x:.3f} {text.y:.3f})"
    label = _xml_text(text.text)
    return f'<g aria-label="{label}" fill="{text.colour}" transform="{place}">{letters}</g>\n'


@lru_cache(maxsize=4096)
def _glyph(face: Face, letter: str) -> Cluster:
    from sc_print.page.text.outlines import our_shaper

    return our_shaper(face).shape(letter, False, "en")[0]


@lru_cache(maxsize=4096)
def _outline(cluster: Cluster) -> str:
    return cluster.steps.translate(_STEPS) % cluster.points
