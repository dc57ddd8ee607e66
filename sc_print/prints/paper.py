"""One layout for every paper: a page is drawn for about A4, and then enlarged or reduced."""

from collections.abc import Iterable, Sequence

from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error
from sc_print.options.printing import PageOptions
from sc_print.page.layout.scale import scaled
from sc_print.page.model import Box, Item, Page

_WIDTH, _HEIGHT = 180.0, 246.0
"""The least room that a layout is given."""
_LEAST_SCALE = 2 / 3
"""At which a layout's smallest type, 9 points, is the smallest that we print."""
LARGE_PRINT_SCALE = 1.5
_LARGE_WIDTH, _LARGE_HEIGHT = 115.0, 155.0
"""The least room that a large-print layout is given."""
_FOOT = 4.5
_LINE = 0.6
"""Room for half of the heaviest line, which lies outside the box that it is drawn round."""


class Paper:
    """`box` is the room for a layout, and `whole` all that can be printed above the foot line.

    Both are in the layout's own lengths, which `scale` turns into mm. With `half`, the page is one
    upright half of the paper. A `zoom` under 1 makes the layout smaller, and so gives it more room.
    """

    def __init__(
        self, options: PageOptions, large_print: bool = False, half: bool = False, zoom: float = 1
    ) -> None:
        self.large_print, self.half = large_print, half
        self.width, self.height = options.paper.width, options.paper.height
        sizes = {"width": self.width, "height": self.height, "margin": options.margin}
        if half:
            self.width, self.height = max(self.width, self.height) / 2, min(self.width, self.height)
        edge = options.margin + _LINE
        side = max(edge + 1, min(self.width, self.height) / 15)
        self._baseline = self.height - max(edge + 0.5, side * 0.65)
        bottom = self._baseline - _FOOT
        self._room = Box(side, side, self.width - 2 * side, bottom - 2 - side)
        scale = min(self._room.width / _WIDTH, self._room.height / _HEIGHT)
        if scale < _LEAST_SCALE:
            raise OptionError(error("two-up-paper" if half else "lesson-paper-too-small", **sizes))
        self.scale = max(_LEAST_SCALE, zoom * (1.0 if 1 <= scale < 1.15 else scale))
        if large_print:
            self.scale = LARGE_PRINT_SCALE * max(1, self.scale)
            room = min(self._room.width / _LARGE_WIDTH, self._room.height / _LARGE_HEIGHT)
            if room < LARGE_PRINT_SCALE:
                raise OptionError(error("large-print-paper", **sizes))
            self.scale = min(self.scale, room)
        self.box = Box(*(length / self.scale for length in self._room))
        whole = (edge, edge, self.width - 2 * edge, bottom - edge)
        self.whole = Box(*(length / self.scale for length in whole))

    def printed(self, items: Sequence[Item]) -> Sequence[Item]:
        """Return a layout's items at their size on this paper."""
        return items if self.scale == 1 else scaled(items, self.scale)

    def millimetres(self, lengths: Iterable[float]) -> list[float]:
        """Return a layout's lengths as `--json` gives them."""
        return [round(length * self.scale, 3) for length in lengths]

    def pages(
        self, press: Press, layouts: Sequence[Sequence[Item]], foot: str, bookmark: str
    ) -> list[Page]:
        """Make a page of each layout, with `foot` and, if there are several, its number."""
        pages: list[Page] = []
        for number, items in enumerate(layouts, 1):
            count = f"{number}/{len(layouts)}" if len(layouts) > 1 else ""
            printed = [*self.printed(items), *self.foot(press, foot, count)]
            pages.append(Page(self.width, self.height, printed, None if pages else bookmark))
        return pages

    def foot(self, press: Press, left: str, right: str) -> list[Item]:
        """Draw the line of small print at the foot of a page, in mm."""
        type = press.type(7.5, colour=press.ink.soft)
        width = self._room.width - press.setter.width(right, type) - 3
        return [
            *press.label(left, Box(self._room.x, self._baseline - 3.3, width, 4.9), type),
            press.text(right, self._room.right, self._baseline, type, "right"),
        ]
