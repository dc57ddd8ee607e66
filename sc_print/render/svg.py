"""A page of the display list as SVG. Letters are outlines, so no font need be installed."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from html import escape

from sc_print.page.image import Image
from sc_print.page.model import PT, Group, Item, Page, Path, Picture, Text
from sc_print.page.text.fonts import EM, Cluster, Face
from sc_print.page.text.letters import without_direction_marks

_STEPS = str.maketrans({"M": "M%g %g", "L": "L%g %g", "C": "C%g %g %g %g %g %g"})
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_GREY_FILTER = (
    '<filter id="grey" color-interpolation-filters="sRGB">'
    f'<feColorMatrix values="{".299 .587 .114 0 0 " * 3}0 0 0 1 0"/></filter>'
)


def render_svg(page: Page, title: str = "", pixels: tuple[int, int] | None = None) -> str:
    """A whole SVG file, on white, at the page's size in mm, or else filling exactly `pixels`."""
    width, height = f"{page.width:g}", f"{page.height:g}"
    size = f'width="{width}mm" height="{height}mm"'
    if pixels:
        size = 'width="{}" height="{}" preserveAspectRatio="none"'.format(*pixels)
    writer = _Writer()
    drawing = writer.items(page.items)
    links = ' xmlns:xlink="http://www.w3.org/1999/xlink"' if writer.images else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg"{links} {size}'
        f' viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">'
        + (f"<title>{_plain(title)}</title>" if title else "")
        + writer.definitions()
        + f'<rect width="{width}" height="{height}" fill="#ffffff"/>\n{drawing}</svg>\n'
    )


class _Writer:
    """Writes one page's items, and numbers their clips and images."""

    def __init__(self) -> None:
        self.images: dict[Image, str] = {}
        self._clips = 0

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
        """Each image that the items use, once."""
        images = "".join(
            f'<image id="{name}" width="{image.columns}" height="{image.rows}" xlink:href='
            f'"data:image/{image.colours.encoding};base64,{b64encode(image.file).decode()}"/>'
            for image, name in self.images.items()
        )
        return images and f"<defs>{_GREY_FILTER}{images}</defs>"

    def _picture(self, picture: Picture) -> str:
        image = picture.image
        name = self.images.setdefault(image, f"i{len(self.images) + 1}")
        matrix = " ".join(f"{value:g}" for value in image.matrix(*picture.box))
        place = f"matrix({matrix}) scale({1 / image.columns:.8f} {1 / image.rows:.8f})"
        use = f'<use xlink:href="#{name}" transform="{place}"/>'
        return f'<g filter="url(#grey)">{use}</g>\n' if picture.grey else f"{use}\n"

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


def _plain(text: str) -> str:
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
    clusters = text.shaped.clusters if text.shaped else [_ours(text.face, c) for c in text.text]
    letters, x = "", 0.0
    for cluster in clusters:
        if cluster.steps:
            letters += f'<path transform="translate({x:g})" d="{_outline(cluster)}"/>'
        x += cluster.advance
    scale = text.size * PT / EM
    place = f"matrix({scale:.6f} 0 0 {-scale:.6f} {text.x:.3f} {text.y:.3f})"
    label = _plain(text.text)
    return f'<g aria-label="{label}" fill="{text.colour}" transform="{place}">{letters}</g>\n'


@lru_cache(maxsize=4096)
def _ours(face: Face, letter: str) -> Cluster:
    from sc_print.page.text.outlines import our_shaper

    return our_shaper(face).shape(letter, False, "en")[0]


@lru_cache(maxsize=4096)
def _outline(cluster: Cluster) -> str:
    return cluster.steps.translate(_STEPS) % cluster.points
