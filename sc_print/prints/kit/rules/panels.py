"""A row of small drawings with captions, which share a width between them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sc_print.drawing.press import Press
from sc_print.page.model import PT, Box, Item
from sc_print.page.text.typesetter import Type, leading

_APART = 1.6
"""The least distance between two captions."""
_NARROWEST = 0.55
"""A panel gives up width to its neighbours' captions until it has this much of its share."""


class Panel(NamedTuple):
    """One part of a picture: its share of the width, its drawing, and the words under it."""

    share: float
    draw: Callable[[Box], list[Item]]
    words: str = ""
    least: tuple[float, float] = (0, 0)
    """The width and height that its drawing needs, if that has type in it."""


class PanelRow(NamedTuple):
    """Panels side by side, with the width and the lines of caption that each has got."""

    press: Press
    type: Type
    columns: Sequence[tuple[Panel, float, Sequence[str]]]
    width: float
    best_height: float
    """The height of the drawings past which they grow no larger."""
    caption_height: float
    least_height: float
    """The height that the drawings need for their type, which does not shrink with them."""

    def draw(self, box: Box) -> list[Item]:
        """Draw the row in the middle of `box`, which is as wide as the row."""
        press, type = self.press, self.type
        height = min(self.best_height, box.height - self.caption_height)
        x, y = box.x, box.y + (box.height - height - self.caption_height) / 2
        items: list[Item] = []
        for panel, width, lines in self.columns:
            items += panel.draw(Box(x, y, width, height).inset(0.42 * type.size * PT, 0))
            for number, line in enumerate(lines):
                middle = y + height + 0.35 * type.size * PT + (number + 0.5) * leading(type)
                items.append(press.centred(line, x + width / 2, middle, type))
            x += width
        return items


def panel_row(
    press: Press, panels: Sequence[Panel], width: float, type: Type, tallest: float
) -> PanelRow | None:
    """Share this width among the panels. Return None if there are none, or captions cannot fit.

    `tallest` is the most height that a panel can use for each mm of its width.
    """
    if not panels:
        return None
    total = sum(panel.share for panel in panels)
    wanted = [width * panel.share / total for panel in panels]
    needed = [
        max(_NARROWEST * want, _caption_width(press, panel.words, type), panel.least[0])
        for panel, want in zip(panels, wanted, strict=True)
    ]
    if sum(needed) > width:
        return None
    # What some panels lack is taken from the others, in proportion to what they can spare.
    spare = [max(0, want - need) for want, need in zip(wanted, needed, strict=True)]
    kept = (width - sum(needed)) / (sum(spare) or 1)
    widths = [need + kept * more for need, more in zip(needed, spare, strict=True)]
    columns = [
        (panel, own, press.setter.wrap(panel.words, own - _APART + 1e-3, type))
        for panel, own in zip(panels, widths, strict=True)
    ]
    captions = max(len(lines) for _, _, lines in columns) * leading(type) + 0.35 * type.size * PT
    least = max(panel.least[1] for panel in panels)
    best = max(least, max(widths) * tallest)
    return PanelRow(press, type, columns, sum(widths), best, captions, least)


def _caption_width(press: Press, words: str, type: Type) -> float:
    """Return the least width that a caption needs, if no word is to be broken."""
    longest = max((press.setter.width(word, type) for word in words.split()), default=0)
    # A little more than the longest word leaves room for a short one that is glued to it.
    lines = press.setter.wrap(words, longest + 1.2 * type.size * PT, type)
    return max((press.setter.width(line, type) + _APART for line in lines), default=0)
