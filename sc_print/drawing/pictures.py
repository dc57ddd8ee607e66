"""Placing a theme's pictures, cropped to cover a box or whole like a photo, and the logo."""

from sc_print.drawing.figures import around, figure
from sc_print.drawing.piece import draw_piece
from sc_print.drawing.press import Press
from sc_print.drawing.theme import Ink, ThemePicture
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Box, Group, Item, Picture

_LEAST_KEPT, _LEAST_KEPT_OF_WIDE = 0.6, 0.8
"""A picture that would keep less of itself than this is not cropped to cover a card. A wide
one must keep more, since it is often a group with people at both ends."""
LARGEST_LOGO = 20.0
"""No print shows the emblem larger than this, in mm."""
_LOGO_PIECES = {
    6: ((0, 0), (0, 1), (1, 0), (2, 0)),
    3: ((1, 1), (2, 1), (2, 2)),
    1: ((0, 2), (1, 2)),
}
"""Each piece's squares, by the size of piece whose colour it takes."""


def fitted_box(picture: ThemePicture, box: Box, cover: bool = False) -> Box:
    """Return a box of the picture's proportions, centred on `box`: within it, or covering it."""
    image = picture.image
    scale = (max if cover else min)(box.width / image.width, box.height / image.height)
    return around(box.centre, image.width * scale, image.height * scale)


def place_picture(press: Press, picture: ThemePicture, box: Box, *, cover: bool) -> Item:
    """Place a picture in its own proportions: cropped to `cover` the box, or whole within it."""
    placed = Picture(picture.image, fitted_box(picture, box, cover), grey=not press.ink.coloured)
    press.warnings.note_dpi(picture, placed.dpi)
    if not cover:
        return placed
    image, scale = picture.image, placed.box.width / picture.image.width
    unseen = int((box.x - placed.box.x) / scale), int((box.y - placed.box.y) / scale)
    crop = image.width - 2 * unseen[0], image.height - 2 * unseen[1]
    return Group((placed._replace(crop=crop),), clip=box)


def can_cover(picture: ThemePicture, card: Box) -> bool:
    """Tell whether a picture has about the card's shape. A wide photo on a tall card has not."""
    ratio = (picture.image.width / picture.image.height) / (card.width / card.height)
    is_wide = picture.image.width > picture.image.height
    return min(ratio, 1 / ratio) >= (_LEAST_KEPT_OF_WIDE if is_wide else _LEAST_KEPT)


def snapshot(
    press: Press, picture: ThemePicture, room: Box, border: float, edge: str
) -> tuple[list[Item], Box]:
    """Show a picture whole in `room`, with a white border edged in `edge`. Also return its box."""
    inner = fitted_box(picture, room.inset(border))
    frame = paths.rectangle(inner.inset(-border), WHITE, edge, border / 4, border / 2)
    return [frame, place_picture(press, picture, inner, cover=False)], inner.inset(-border)


def logo(ink: Ink, x: float, y: float, size: float) -> Item:
    """Draw the theme's logo, or three pieces, in a square with its top left corner at (x, y)."""
    theme, square = ink.theme, Box(x, y, size, size)
    if theme.logo:
        return Picture(theme.logo.image, fitted_box(theme.logo, square), grey=not ink.coloured)
    if theme.art.emblem:
        return Group(figure(ink, theme.art.emblem, (x, y), size))
    parts = [draw_piece(ink, cells, size / 3, ink.of_size(n)) for n, cells in _LOGO_PIECES.items()]
    return Group([item for part in parts for item in part], x, y)
