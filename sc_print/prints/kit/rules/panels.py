"""A picture of the rules: a row of small drawings, each with a caption that keeps to its width."""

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


class PanelRow:
    """Panels side by side. `tallest` is the most height that they can use for each mm of width."""

    def __init__(
        self,
        press: Press,
        panels: Sequence[Panel],
        widths: Sequence[float],
        type: Type,
        tallest: float,
    ) -> None:
        self._press, self._panels, self._widths, self._type = press, panels, widths, type
        self._captions = [
            press.setter.wrap(panel.words, width - _APART + 1e-3, type)
            for panel, width in zip(panels, widths, strict=True)
        ]
        self.width = sum(widths)
        self.best_height = max(widths) * tallest
        """The height of the drawings past which they grow no larger."""
        self.caption_height = max(map(len, self._captions)) * leading(type) + 0.35 * type.size * PT

    def draw(self, box: Box) -> list[Item]:
        """Draw the row in the middle of `box`, which is as wide as the row."""
        press, type = self._press, self._type
        height = min(self.best_height, box.height - self.caption_height)
        x, y = box.x, box.y + (box.height - height - self.caption_height) / 2
        items: list[Item] = []
        for panel, width, lines in zip(self._panels, self._widths, self._captions, strict=True):
            items += panel.draw(Box(x, y, width, height).inset(0.42 * type.size * PT, 0))
            for number, line in enumerate(lines):
                middle = y + height + 0.35 * type.size * PT + (number + 0.5) * leading(type)
                items.append(press.centred(line, x + width / 2, middle, type))
            x += width
        return items


def panel_row(
    press: Press, panels: Sequence[Panel], width: float, type: Type, tallest: float
) -> PanelRow | None:
    """Share this width among the panels. Return None if there are none, or captions cannot fit."""
    if not panels:
        return None
    total = sum(panel.share for panel in panels)
    wanted = [width * panel.share / total for panel in panels]
    needed = [
        max(
            [
                _NARROWEST * want,
                *(press.setter.width(w, type) + _APART for w in _words(press, panel, type)),
            ]
        )
        for panel, want in zip(panels, wanted, strict=True)
    ]
    if sum(needed) > width:
        return None
    # What some panels lack is taken from the others, in proportion to what they can spare.
    spare = [max(0, want - need) for want, need in zip(wanted, needed, strict=True)]
    kept = (width - sum(needed)) / (sum(spare) or 1)
    widths = [need + kept * more for need, more in zip(needed, spare, strict=True)]
    return PanelRow(press, panels, widths, type, tallest)


def _words(press: Press, panel: Panel, type: Type) -> list[str]:
    """Break the caption into the narrowest lines that break no word."""
    longest = max((press.setter.width(word, type) for word in panel.words.split()), default=0)
    # A little more than the longest word leaves room for a short one that is glued to it.
    return press.setter.wrap(panel.words, longest + 1.2 * type.size * PT, type)
