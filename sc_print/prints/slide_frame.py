"""What all 16:9 slides share: their size, the room for a heading and a body, and the foot."""

from collections.abc import Sequence

from sc_print.drawing.press import Press
from sc_print.page.layout.scale import scaled
from sc_print.page.model import Box, Group, Item, Page

_WIDTH, _HEIGHT, _MARGIN = 190.5 * 16 / 9, 190.5, 18


class SlideFrame:
    """`head` and `body` are in the lengths of a layout that is enlarged `scale` times.

    The foot has `name` at its left, cut to `name_share` of its width, and `seed` at its right.
    """

    def __init__(
        self, press: Press, name: str, seed: str, name_share: float, head: float, scale: int = 1
    ) -> None:
        self._scale = scale
        strips = ((10, head), (16 + head, 176 - 2 * head), (196 - head, 7))
        self.head, self.body, foot = (
            Box(*(mm / scale for mm in (_MARGIN, y, _WIDTH - 2 * _MARGIN, height)))
            for y, height in strips
        )
        left = foot._replace(width=name_share * foot.width)
        right = foot._replace(x=left.right + 4, width=foot.width - left.width - 4)
        small = press.type(12 / scale, colour=press.ink.soft)
        self._foot = (
            *press.set(press.setter.fit(name, left.width, left.height, small), left),
            *press.label(seed, right, small, "right"),
        )

    def page(self, items: Sequence[Item], bookmark: str | None = None) -> Page:
        """Make a slide of these items and the foot."""
        drawn = [*items, Group(self._foot)]
        return Page(
            _WIDTH, _HEIGHT, drawn if self._scale == 1 else scaled(drawn, self._scale), bookmark
        )
