"""A picture of the folded box, made from the panels of its printed net."""

from pictures._table import photographs
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter

from sc_print.page.model import Box, Page
from sc_print.prints.kit.boxed.net import Inside, tuck_box

Vector = tuple[float, float]

ACROSS, DOWN, AWAY = (0.94, 0.13), (0.0, 0.96), (0.66, -0.36)
"""Where one step along each of the box's edges leads in the picture."""


def cropped(photograph: Image.Image, box: Box, dpi: float) -> Image.Image:
    """A part of a page, given in mm."""
    left, top, right, bottom = (
        round(mm * dpi / 25.4) for mm in (box.x, box.y, box.right, box.bottom)
    )
    return photograph.crop((left, top, right, bottom))


def stand(table: Image.Image, page: Page, x: float, y: float, dpi: float) -> None:
    """Stand the box of this upright net on the table, with its front's top left at (x, y)."""
    inside, placed = page.contents[0]["inside"], page.contents[0]["box"]
    assert isinstance(inside, list) and isinstance(placed, list)
    size = Inside(*inside)
    (photograph,) = photographs([page], 2 * dpi)
    net = tuck_box(size)

    def panel(name: str) -> Image.Image:
        box = net.panels[name].slot.box.moved(placed[0], placed[1])
        return cropped(photograph, box.inset(0.25), 2 * dpi).convert("RGB")

    def at(across: float, down: float, away: float) -> Vector:
        steps = zip(ACROSS, DOWN, AWAY, strict=True)
        dx, dy = ((a * across + d * down + w * away) * dpi / 25.4 for a, d, w in steps)
        return x + dx, y + dy

    width, height, depth = size
    shadow = Image.new("L", table.size)
    foot = [
        at(-1, height + 1, 0),
        at(width + 2, height + 2, 0),
        at(width + 13, height, depth),
        at(0, height, depth),
    ]
    ImageDraw.Draw(shadow).polygon(foot, 110)
    table.paste("#1f2d3d", (0, 0), shadow.filter(ImageFilter.GaussianBlur(dpi / 14)))
    # The tuck shows through the thumb notch, which is white on the page.
    front, tuck = panel("front"), panel("tuck")
    radius = (
        (net.panels["front"].corners[-4][0] - net.panels["front"].slot.box.centre[0] + 0.3)
        * dpi
        / 12.7
    )
    notch = (front.width / 2 - radius, -radius - 4, front.width / 2 + radius, radius - 4)
    ImageDraw.Draw(front).ellipse(notch, tuck.getpixel((tuck.width // 2, tuck.height - 20)))
    sides = [
        (panel("lid").rotate(180), 1.06, at(0, 0, depth), at(width, 0, depth), at(0, 0, 0)),
        (panel("right"), 0.8, at(width, 0, 0), at(width, 0, depth), at(width, height, 0)),
        (front, 1.0, at(0, 0, 0), at(width, 0, 0), at(0, height, 0)),
    ]
    for picture, light, *corners in sides:
        _paste_slanted(table, ImageEnhance.Brightness(picture).enhance(light), *corners)
    edges = [
        at(0, 0, 0),
        at(width, 0, 0),
        at(width, 0, depth),
        at(width, 0, 0),
        at(width, height, 0),
    ]
    ImageDraw.Draw(table, "RGBA").line(edges, (150, 160, 175, 150), 2)


def _paste_slanted(
    table: Image.Image, picture: Image.Image, origin: Vector, right: Vector, below: Vector
) -> None:
    """Paste a picture with its top left, top right and bottom left corners at these points."""
    ax, ay = ((b - a) / picture.width for a, b in zip(origin, right, strict=True))
    bx, by = ((b - a) / picture.height for a, b in zip(origin, below, strict=True))
    area = ax * by - ay * bx
    rows = (by / area, -bx / area), (-ay / area, ax / area)
    inverse = [v for p, q in rows for v in (p, q, -p * origin[0] - q * origin[1])]
    slanted = picture.convert("RGBA").transform(
        table.size, Image.Transform.AFFINE, inverse, Image.Resampling.BICUBIC
    )
    table.paste(slanted, (0, 0), slanted)
