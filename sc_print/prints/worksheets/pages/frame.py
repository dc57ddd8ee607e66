"""What stands round a sheet's tasks: its title, the lines for name and date, its code and foot."""

from collections.abc import Sequence

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Box, Group, Item, Page
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.blocks import GAP
from sc_print.prints.worksheets.canvas import Canvas

_CORNER_WIDTH = 30


class Frame:
    """The frame of pages on the canvas's paper. Items that it takes and makes are in mm.

    `foot` is the small print on a pupil's page, and must not tell the level. A `low` heading
    leaves more room under it.
    """

    def __init__(self, canvas: Canvas, title: str, foot: str, low: bool = False) -> None:
        self.canvas, self._foot = canvas, foot
        box, large = canvas.paper.box, canvas.large_print
        size, tall, over, height, under = (22, 9, 1, 8.5, 2.5) if low else (26, 11, 2, 10, GAP)
        if large:
            size, tall, over, height, under = 18, 10, 1, 8.5, 3
        heading = Box(box.x, box.y, box.width - _CORNER_WIDTH - 2, tall)
        # A teacher's title and a pupil's name can be of any length, so even in large print they
        # shrink to stay in their boxes.
        self._title = canvas.press.label(title, heading, canvas.type(size, "black"))
        self._row = Box(box.x, heading.bottom + over, box.width, height)
        self.body = parts.below(box, self._row.bottom + under)
        """The room under the heading, in the lengths of the layout."""
        lines, self._name_room = _name_and_date(canvas, self._row)
        self._pupil_head = canvas.printed([*self._title, *lines])
        self._margins: dict[tuple[str, int, int], tuple[Item, ...]] = {}

    def pupil_page(
        self, items: Sequence[Item], code: str, name: str | None, number: int = 1, count: int = 1
    ) -> Page:
        """Make page `number` of a sheet of `count`, with a pupil's name if one is given."""
        if (code, number, count) not in self._margins:
            self._margins[code, number, count] = self.margin(self._foot, code, number, count)
        margin: list[Item] = [Group(self._pupil_head), Group(self._margins[code, number, count])]
        if name:
            type = self.canvas.type(17, "black")
            margin += self.canvas.printed(self.canvas.press.label(name, self._name_room, type))
        bookmark = None if number > 1 else f"{name} · {code}" if name else code
        return self.page([*margin, Group(items)], bookmark)

    def bare_page(
        self, items: Sequence[Item], code: str, name: str | None, number: int, count: int
    ) -> Page:
        """Make a pupil's page that has no room for a heading."""
        right = " · ".join(filter(None, (name, code, f"{number}/{count}")))
        return self.page([*self.foot(self._foot, right), Group(items)])

    def page(self, items: Sequence[Item], bookmark: str | None = None) -> Page:
        """Make a page of just these items."""
        return Page(self.canvas.paper.width, self.canvas.paper.height, items, bookmark)

    def margin(self, foot: str, code: str, number: int, count: int) -> tuple[Item, ...]:
        """Make the corner with a sheet's code, and the foot with its page number."""
        caption = Phrase("handout.version")
        if count > 1 and self.canvas.large_print:
            caption = Phrase("handout.page", page=number, pages=count)
        right = f"{code} · {number}/{count}" if count > 1 else code
        return *self.corner(caption, code), *self.foot(foot, right)

    def tagged_head(self, tag: Phrase, note: Phrase | str | None, colour: str) -> tuple[Item, ...]:
        """Make the heading of a key or a shared help page, with a tag in place of the name."""
        canvas, row, type = self.canvas, self._row, self.canvas.type(13, "black", WHITE)
        box = Box(row.x, row.y + 1, canvas.width(tag, type) + 8, row.height - 1)
        items = [paths.rectangle(box, colour, radius=2), canvas.centred(tag, *box.centre, type)]
        if note:
            room = Box(box.right + 4, box.y, row.right - box.right - 4, box.height)
            items += canvas.press.label(canvas.say(note), room, canvas.type(11, "semibold", colour))
        return canvas.printed([*self._title, *items])

    def corner(self, caption: Phrase, text: Phrase | str) -> tuple[Item, ...]:
        """Make a sheet's code, or the like, for the top right corner."""
        canvas, box = self.canvas, self.canvas.paper.box
        small, large = canvas.type(9, colour=canvas.ink.soft), canvas.type(12, "black")
        over = canvas.centred(caption, box.right, box.y + 2.1, small, "right")
        return canvas.printed([over, canvas.centred(text, box.right, box.y + 6.7, large, "right")])

    def foot(self, left: str, right: str) -> list[Item]:
        """Make the small print at the foot of a page."""
        return self.canvas.paper.foot(self.canvas.press, left, right)


def _name_and_date(canvas: Canvas, row: Box) -> tuple[list[Item], Box]:
    """Make the two lines to write on, and the room over the first."""
    type = canvas.type(12, "semibold", canvas.ink.soft)
    split, y = row.x + row.width * 0.7, row.bottom - 1
    items: list[Item] = []
    rooms = []
    for key, left, right in (("name", row.x, split - 4), ("date", split, row.right)):
        word = canvas.say(Phrase(f"handout.{key}"))
        start = left + canvas.width(word, type) + 2
        items.append(canvas.press.text(word, left, y, type))
        items.append(paths.line((start, y + 0.5), (right, y + 0.5), canvas.ink.soft, 0.25))
        rooms.append(Box(start + 1.5, y - 7, right - start - 1.5, 8.4))
    return items, rooms[0]
