"""The words on a front: the piece's name and text, and the deck's name in small type."""

from collections.abc import Sequence
from typing import NamedTuple

from sc_print.drawing.press import Press
from sc_print.messages import Position
from sc_print.page.layout.shrink import shrink_to_fit, shrinking
from sc_print.page.model import Box, Item
from sc_print.page.text.typesetter import SMALLEST, Align, Fitted, Type, leading
from sc_print.prints.kit.cards.card import is_tall
from sc_print.prints.kit.cards.corners import Corners, Sign
from sc_print.prints.kit.cards.ground import Ground


class _Words(NamedTuple):
    """One run of words, and the most height that it may take."""

    text: str
    type: Type
    height: float
    where: Position


class Wording:
    """Sets the words of one kind of card.

    They stand at the foot: centred on a tall card, and otherwise at the left. Only on a plain
    square card is the deck's name at the top, as `heading`.
    """

    def __init__(
        self, press: Press, ground: Ground, corners: Corners, title: str, where: Position
    ) -> None:
        self._press, self._ground, self._corners = press, ground, corners
        self._tall = is_tall(ground.card)
        self._align: Align = "centre" if self._tall else "left"
        self._safe = corners.safe.inset(ground.padding)
        self._band = corners.first.height
        self._spare = corners.safe.height - 2 * self._band
        """The height between the badges."""
        small = press.type(6.3 * ground.unit, "semibold", ground.soft(ground.floor_colour))
        self._title = [_Words(title, small, self._band, where)]
        self.heading: Sign | None = None
        if not (self._tall or corners.arrow or ground.scene):
            self.heading = self._heading(self._title.pop())

    def foot(self, name: str, text: str, where: Position) -> Sign:
        """Set a piece's name and text, either of which may be empty, above the deck's name."""
        press, ground, safe = self._press, self._ground, self._safe
        under, unit = ground.floor_colour, ground.unit
        runs = []
        if name:
            own_font = self._tall or ground.scene or press.ink.theme.font
            size = (15 if self._tall else 9.5) * unit
            type = press.type(size, "title" if own_font else "semibold", ground.text(under))
            runs.append(_Words(name, type, self._band, where))
        if text:
            type = press.type((8 if self._tall else 7) * unit, "regular", ground.text(under))
            runs.append(_Words(text, type, 2.1 * leading(type), where))
        runs += self._title
        second = self._corners.second
        if second is None:
            return self._stack(self._enlarged(runs, safe.width), safe)
        clear = second.width + 1.5 + ground.padding
        beside = safe.inset(clear, 0) if self._tall else safe._replace(width=safe.width - clear)
        if self._all_fit(runs, beside.width):
            return self._stack(runs, beside)
        above = safe._replace(height=safe.height - self._band - 0.6)
        return self._stack(self._enlarged(runs, above.width), above)

    def _heading(self, title: _Words) -> Sign:
        """Set the deck's name beside the badge or, if it is too long for that, under it."""
        safe, first = self._safe, self._corners.first
        left = first.right + 1.5 + self._ground.padding
        room = Box(left, safe.y, safe.right - left, self._band)
        if not self._all_fit([title], room.width):
            room = safe._replace(
                y=first.bottom + 0.6 + self._ground.padding, height=0.36 * self._spare
            )
            title = title._replace(type=title.type._replace(size=SMALLEST), height=room.height)
        fitted = self._fitted(title, room.width)
        width, height = self._press.size_of(fitted)
        box = Box(room.right - width, room.y, width, height)
        items = [*self._ground.behind_words(box), *self._press.set(fitted, box, "right")]
        return Sign(items, box.inset(-self._ground.padding))

    def _all_fit(self, runs: Sequence[_Words], width: float) -> bool:
        """Whether the runs fit this width whole, and leave most of the card to the piece."""
        if width < 8 or any("\n" in run.text for run in runs):
            return False
        fitted = [self._press.setter.fit(run.text, width, run.height, run.type) for run in runs]
        most = self._band + 0.3 * self._spare
        return not any(one.cut for one in fitted) and sum(map(self._height, fitted)) <= most

    def _enlarged(self, runs: Sequence[_Words], width: float) -> list[_Words]:
        """Share the height between the badges among the runs, if they need more room."""
        if self._all_fit(runs, width):
            return list(runs)
        # Each run takes a line however little room there is, so only the rest is shared.
        line = leading(Type(SMALLEST))
        rest = max(0, (0.36 if self.heading else 0.62) * self._spare - line * len(runs))
        needs = [len(run.text) + 25 + 40 * run.text.count("\n") for run in runs]
        return [
            run._replace(height=line + rest * need / sum(needs))
            for run, need in zip(runs, needs, strict=True)
        ]

    def _stack(self, runs: Sequence[_Words], room: Box) -> Sign:
        """Set the runs one under another, at the bottom of `room`."""
        fitted = [self._fitted(run, room.width) for run in runs]
        gap = (0.9 if self._tall else 0.2) * self._ground.unit
        height = max(0, sum(self._height(one) + gap for one in fitted) - gap)
        width = max((self._press.size_of(one)[0] for one in fitted), default=0)
        x = room.centre[0] - width / 2 if self._tall else room.x
        box = Box(x, room.bottom - height, width, height)
        items: list[Item] = self._ground.behind_words(box) if fitted else []
        y = box.y
        for one in fitted:
            items += self._press.set(one, Box(x, y, width, self._height(one)), self._align)
            y += self._height(one) + gap
        return Sign(items, box.inset(-self._ground.padding))

    def _fitted(self, run: _Words, width: float) -> Fitted:
        """Break a run into lines. Typed line breaks are kept as long as there is room for them."""
        press = self._press

        def lines_at(size: float) -> Fitted:
            type = run.type._replace(size=size)
            return Fitted(press.setter.wrap(run.text, width, type), type, False)

        if "\n" in run.text:
            sizes = shrinking(run.type.size, SMALLEST)
            if size := shrink_to_fit(
                sizes, lambda size: self._height(lines_at(size)) <= run.height
            ):
                press.warnings.note_source(run.text, run.where)
                return lines_at(size)
        return press.fit(run.text, width, run.height, run.type, run.where)

    def _height(self, fitted: Fitted) -> float:
        return self._press.size_of(fitted)[1]
