"""What a worksheet is drawn on.

A worksheet is drawn once. What is `put` goes on the pupil's page and on the key, and what is
given as an `answer` goes on the key alone, so the two cannot differ in anything else.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import copy
from functools import lru_cache, partial

from sc_print.drawing.piece import draw_piece
from sc_print.drawing.press import Press
from sc_print.locale import Phrase
from sc_print.page.colour import BLACK, WHITE
from sc_print.page.layout.scale import scaled
from sc_print.page.layout.shrink import shrink_to_fit, shrinking
from sc_print.page.model import Box, Group, Item, Path
from sc_print.page.text.fonts import TypeWeight
from sc_print.page.text.typesetter import Align, Fitted, Type, leading
from sc_print.prints.paper import LARGE_PRINT_SCALE, Paper

_LARGE_TYPE = 18 / LARGE_PRINT_SCALE
"""The least size of type in a large-print layout: 18 points once it is enlarged."""
_LARGE_LINE = 0.2
_draw_piece = lru_cache(maxsize=1024)(draw_piece)
"""A class has the same pieces on the sheets of each of its languages."""


class Canvas:
    """Collects what is drawn, in the lengths of the layout.

    Large print is a layout for a smaller page, enlarged. Make all type with `type` and fit it
    with `label`, and it will be large enough. Lines turn black by themselves.
    """

    def __init__(self, press: Press, paper: Paper, own_language: str | None = None) -> None:
        self.press, self.paper, self.ink = press, paper, press.ink
        self.large_print = paper.large_print
        self.own_press = press.in_language(own_language) if own_language else None
        """A press for the pupil's own language, if that is not the language of the class."""
        self.red = press.ink.theme.answer if press.ink.coloured else BLACK
        """The colour of answers."""
        self.piece = partial(_draw_piece, press.ink)
        self.items: list[Item] = []
        self.answers: list[Item] = []
        self.contents: list[Mapping[str, object]] = []
        """What `--json` says is on this page."""

    def blank(self) -> Canvas:
        """Return an empty canvas with the same press and paper."""
        other = copy(self)
        other.items, other.answers, other.contents = [], [], []
        return other

    def put(self, *items: Item) -> None:
        """Draw on the pupil's page and on the key."""
        self.items += items

    def answer(self, *items: Item) -> None:
        """Draw on the key alone."""
        self.answers += items

    def true_length(self, millimetres: float) -> float:
        """Return the length in the layout that measures this many mm when printed."""
        return millimetres / self.paper.scale

    def say(self, words: Phrase | str) -> str:
        """Return a phrase in the language of the class. Plain text stays as it is."""
        return words if isinstance(words, str) else self.press.say(words)

    def say_in_own(self, words: Phrase) -> str | None:
        """Return a phrase in the pupil's own language, if there is one and it reads differently."""
        own = self.own_press.say(words) if self.own_press else None
        return None if own == self.say(words) else own

    def in_both(self, words: Phrase) -> str:
        """Return a short label in the language of the class, and after it in the pupil's own."""
        return " · ".join(filter(None, (self.say(words), self.say_in_own(words))))

    def type(self, size: float, weight: TypeWeight = "regular", colour: str | None = None) -> Type:
        """Return type of this size, or larger if the reader needs it; dark unless coloured."""
        if self.large_print:
            return Type(max(size, _LARGE_TYPE), weight, WHITE if colour == WHITE else BLACK)
        return self.press.type(size, weight, colour)

    def width(self, words: Phrase | str, type: Type) -> float:
        """Return the width of the words on one line."""
        return self.press.setter.width(self.say(words), type)

    def height(self, words: Phrase | str, width: float, type: Type) -> float:
        """Return the height of the words when wrapped to this width."""
        return self.press.paragraph(self.say(words), 0, 0, width, type)[1]

    def centred(
        self, words: Phrase | str, x: float, y: float, type: Type, align: Align = "centre"
    ) -> Item:
        """Make one line whose capitals have their middle at `y`."""
        return self.press.centred(self.say(words), x, y, type, align)

    def write(self, words: Phrase | str, x: float, y: float, width: float, type: Type) -> float:
        """Draw wrapped text with its top at `y`, and return the y of its bottom."""
        lines, bottom = self.press.paragraph(self.say(words), x, y, width, type)
        self.put(*lines)
        return bottom

    def label(self, words: Phrase | str, box: Box, type: Type, align: Align = "left") -> list[Item]:
        """Fit words into `box`. In large print they overflow it rather than become small."""
        text, setter = self.say(words), self.press.setter
        if not self.large_print:
            return self.press.label(text, box, type, align)

        def lines(size: float) -> list[str]:
            return setter.wrap(text, box.width, type._replace(size=size))

        def fits(size: float) -> bool:
            count = len(lines(size))
            return count == 1 or count * leading(type._replace(size=size)) <= box.height

        size = shrink_to_fit(shrinking(type.size, _LARGE_TYPE), fits) or _LARGE_TYPE
        return self.press.set(Fitted(lines(size), type._replace(size=size), False), box, align)

    def fit(self, words: Phrase | str, box: Box, type: Type, align: Align = "left") -> None:
        """Draw a `label` on the pupil's page and on the key."""
        self.put(*self.label(words, box, type, align))

    def printed(self, items: Sequence[Item]) -> tuple[Item, ...]:
        """Convert items of the layout to mm on paper, with black lines in large print."""
        items = [_with_black_lines(item) for item in items] if self.large_print else items
        return tuple(self.paper.printed(items))

    def put_scaled(self, other: Canvas, scale: float, x: float, y: float) -> None:
        """Put what is on another canvas here, scaled, with its origin at (x, y)."""
        self.put(Group(scaled(other.items, scale), x, y))
        self.answer(Group(scaled(other.answers, scale), x, y))


def _with_black_lines(item: Item) -> Item:
    if isinstance(item, Group):
        return item._replace(items=[_with_black_lines(inner) for inner in item.items])
    if isinstance(item, Path) and item.stroke not in (None, WHITE):
        return item._replace(stroke=BLACK, width=max(item.width, _LARGE_LINE))
    return item
