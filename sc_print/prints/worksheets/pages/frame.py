"""The top of a worksheet's pages: title, code, name and instructions."""

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Box, Group, Item
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.blocks import GAP, Block
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Wording

_CORNER_WIDTH = 26
_PADDING = 2.6
_MOST_LINES = 6
"""Instructions that are typed on more lines than this are run together."""


def instructions_block(canvas: Canvas, wording: Wording, instead: str | None = None) -> Block:
    """A band that says what to do: our `wording`, or a teacher's text `instead`.

    Our wording follows in the pupil's own language, if the canvas has one that translates it.
    """
    width, press = canvas.paper.box.width - 8, canvas.press
    strong = canvas.type(12 if canvas.large_print else 14, "semibold")
    ours = ((wording.do, strong), (wording.rule, canvas.type(12)))
    texts = [(press, press.say(said), type) for said, type in ours if said]
    if instead:
        lines = [line for line in instead.splitlines() if line.strip()]
        texts = [(press, ("\n" if len(lines) <= _MOST_LINES else " ").join(lines), strong)]
    first_own = len(texts)
    if own := canvas.own_press:
        theirs = ((wording.do, canvas.type(12, "semibold")), (wording.rule, canvas.type(11)))
        texts += [
            (own, text, t) for said, t in theirs if said and (text := canvas.say_in_own(said))
        ]
    items: list[Item] = []
    y = _PADDING
    for number, (speaker, text, type) in enumerate(texts):
        if number == first_own:
            items.append(paths.line((4, y + 1), (4 + width, y + 1), canvas.ink.faint, 0.2))
            y += 2.4
        written, y = speaker.paragraph(text, 4, y, width, type)
        items += written
        y += 0.4

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.put(parts.panel(press, box), Group(items, box.x, box.y))

    return Block(draw, y - 0.4 + _PADDING)


class Frame:
    """The top of the pages of one worksheet, on one paper. Its items are ready to print, in mm.

    `body` is the room under the heading.
    """

    def __init__(self, canvas: Canvas, title: str) -> None:
        self._canvas = canvas
        box, large = canvas.paper.box, canvas.large_print
        heading = Box(box.x, box.y, box.width - _CORNER_WIDTH - 3, 10 if large else 11)
        # A teacher's title and a pupil's name can be of any length, so even in large print they
        # shrink to stay in their boxes.
        self._title = canvas.press.label(title, heading, canvas.type(18 if large else 26, "black"))
        self._row = Box(
            box.x, heading.bottom + (1 if large else 2), box.width, 8.5 if large else 10
        )
        top = self._row.bottom + (3 if large else GAP)
        self.body = Box(box.x, top, box.width, box.bottom - top)
        lines, self._name_room = self._name_and_date()
        self.pupil_head = canvas.printed([*self._title, *lines])

    def tagged_head(self, tag: Phrase, note: Phrase | None, answers: bool) -> tuple[Item, ...]:
        """Make the heading of a key or a shared help page, with a tag in place of the name."""
        canvas, row = self._canvas, self._row
        colour, type = canvas.red if answers else canvas.ink.dark, canvas.type(13, "black", WHITE)
        box = Box(row.x, row.y + 1, canvas.width(tag, type) + 8, row.height - 1)
        items = [paths.rectangle(box, colour, radius=2), canvas.centred(tag, *box.centre, type)]
        if note:
            room = Box(box.right + 4, box.y, row.right - box.right - 4, box.height)
            items += canvas.label(note, room, canvas.type(11, "semibold", colour))
        return canvas.printed([*self._title, *items])

    def name(self, name: str) -> tuple[Item, ...]:
        """A pupil's name, on its line."""
        canvas = self._canvas
        return canvas.printed(canvas.press.label(name, self._name_room, canvas.type(17, "black")))

    def corner(self, caption: Phrase, text: Phrase | str) -> tuple[Item, ...]:
        """A version's code, or the like, in the top right corner."""
        canvas, box = self._canvas, self._canvas.paper.box
        small, large = canvas.type(9, colour=canvas.ink.soft), canvas.type(14, "black")
        return canvas.printed(
            [
                canvas.centred(caption, box.right, box.y + 2.1, small, "right"),
                canvas.centred(text, box.right, box.y + 7, large, "right"),
            ]
        )

    def _name_and_date(self) -> tuple[list[Item], Box]:
        """The two lines to write on, and the room over the first."""
        canvas, row = self._canvas, self._row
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
