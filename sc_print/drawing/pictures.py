"""Placing a theme's pictures: cropped to cover a box, or whole like a photo with a border."""

from sc_print.drawing.figures import around
from sc_print.drawing.press import Press
from sc_print.drawing.theme import ThemePicture
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Box, Group, Item, Picture

_LEAST_KEPT, _LEAST_KEPT_OF_WIDE = 0.6, 0.8
"""A picture that would keep less of itself than this is not cropped to cover a card. A wide
one must keep more, since it is often a group with people at both ends."""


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
    """Whether a picture has about the card's shape. A wide photo on a tall card has not."""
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
