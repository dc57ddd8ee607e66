"""A worksheet's pages and their frame. A version is laid out once for all who get it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.layout.blocks import total_height
from sc_print.page.model import Box, Group, Item, Page
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.blocks import GAP, Block, draw_pages
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Wording
from sc_print.prints.worksheets.cutting import cut_pages
from sc_print.prints.worksheets.pages.help import help_page, help_strip
from sc_print.prints.worksheets.versions import Version, Versions

_CORNER_WIDTH = 26
_PADDING = 2.6
_MOST_LINES = 6
"""Instructions that are typed on more lines than this are run together."""

Use = Literal["tasks", "help", "cut"]


class Side(NamedTuple):
    """The body of a page, in mm, without its heading and foot. A `bare` one gets no heading."""

    use: Use
    items: tuple[Item, ...]
    answers: tuple[Item, ...]
    contents: Sequence[Mapping[str, object]]
    bare: bool = False


class SheetLayout:
    """The pages of one level of a worksheet, in the canvas's size of print and languages."""

    def __init__(self, canvas: Canvas, versions: Versions) -> None:
        self.canvas, self.versions = canvas, versions
        self.worksheet = worksheet = versions.worksheet
        options = worksheet.options
        title = options.title or canvas.say(worksheet.phrase("title"))
        box, large = canvas.paper.box, canvas.large_print
        heading = Box(box.x, box.y, box.width - _CORNER_WIDTH - 3, 10 if large else 11)
        # A teacher's title and a pupil's name can be of any length, so even in large print they
        # shrink to stay in their boxes.
        self._title = canvas.press.label(title, heading, canvas.type(18 if large else 26, "black"))
        over, height, under = (1, 8.5, 3) if large else (2, 10, GAP)
        self._row = Box(box.x, heading.bottom + over, box.width, height)
        self.body = parts.below(box, self._row.bottom + under)
        """The room under the heading."""
        lines, self._name_room = _name_and_date(canvas, self._row)
        self._pupil_head = canvas.printed([*self._title, *lines])
        self._instructions = _instructions_block(canvas, worksheet.wording(), options.instructions)
        self._sheets: dict[int, list[Side]] = {}
        self._margins: dict[tuple[str, int, int], tuple[Item, ...]] = {}

    def sides(self, version: Version) -> list[Side]:
        """Lay out a version's tasks, and then what is to be cut out."""
        if version.number not in self._sheets:
            blocks = self.worksheet.blocks(self.canvas, version.tasks)
            top = [self._instructions, *self._help_over_tasks]
            sides = self._paginated([*top, *blocks], "tasks") if blocks else []
            self._sheets[version.number] = [*sides, *self._cut_sides(version.tasks, not blocks)]
        return self._sheets[version.number]

    @cached_property
    def help_sides(self) -> list[Side]:
        """The example and the word bank on pages of their own, unless they are over the tasks."""
        if self._help_over_tasks:
            return []
        blocks = help_page(self.canvas, self.versions.example, self.worksheet.terms())
        return self._paginated(blocks, "help")

    def pupil_pages(self, version: Version, sides: Sequence[Side], name: str | None) -> list[Page]:
        """Make pages of these sides, with headings, and with a pupil's name if one is given."""
        canvas, type = self.canvas, self.canvas.type(17, "black")
        named = canvas.printed(canvas.press.label(name, self._name_room, type)) if name else ()
        pages = []
        for number, side in enumerate(sides, 1):
            margin: Sequence[Item]
            if side.bare:
                count = f"{version.code} · {number}/{len(sides)}"
                margin = self.foot(f"{name} · {count}" if name else count)
            else:
                corner = self._corner_and_foot(version.code, number, len(sides))
                margin = [Group(self._pupil_head), Group(corner), *named]
            bookmark = None if number > 1 else f"{name} · {version.code}" if name else version.code
            pages.append(self._page([*margin, Group(side.items)], bookmark, side))
        return pages

    def key_pages(self, version: Version) -> list[Page]:
        """Make a version's key: as a rule, its pages of tasks with the answers added."""
        if blocks := self.worksheet.key_blocks(self.canvas, version.tasks):
            sides = self._paginated(blocks, "tasks")
        else:
            sides = [side for side in self.sides(version) if side.use == "tasks"]
        pages = []
        for number, side in enumerate(sides, 1):
            corner = self._corner_and_foot(version.code, number, len(sides))
            items = [Group(self._key_head), Group(corner), Group(side.items), *side.answers]
            pages.append(self._page(items, version.code if number == 1 else None, side))
        return pages

    def shared_help_pages(self) -> list[Page]:
        """Make the help pages without a name, for a class to share."""
        tag = Phrase("handout.help")
        head = self.tagged_head(tag, None, self.canvas.ink.dark)
        corner = self.corner(Phrase("handout.version"), self.versions.letters)
        margin = [*head, *corner, *self.foot(self.versions.letters)]
        bookmark = f"{self.canvas.say(tag)} · {self.versions.letters}"
        return [
            self._page([*margin, Group(side.items)], None if number else bookmark, side)
            for number, side in enumerate(self.help_sides)
        ]

    def tagged_head(self, tag: Phrase, note: Phrase | None, colour: str) -> tuple[Item, ...]:
        """Make the heading of a key or a shared help page, with a tag in place of the name."""
        canvas, row, type = self.canvas, self._row, self.canvas.type(13, "black", WHITE)
        box = Box(row.x, row.y + 1, canvas.width(tag, type) + 8, row.height - 1)
        items = [paths.rectangle(box, colour, radius=2), canvas.centred(tag, *box.centre, type)]
        if note:
            room = Box(box.right + 4, box.y, row.right - box.right - 4, box.height)
            items += canvas.label(note, room, canvas.type(11, "semibold", colour))
        return canvas.printed([*self._title, *items])

    def corner(self, caption: Phrase, text: Phrase | str) -> tuple[Item, ...]:
        """Make a version's code, or the like, for the top right corner."""
        canvas, box = self.canvas, self.canvas.paper.box
        small, large = canvas.type(9, colour=canvas.ink.soft), canvas.type(14, "black")
        over = canvas.centred(caption, box.right, box.y + 2.1, small, "right")
        return canvas.printed([over, canvas.centred(text, box.right, box.y + 7, large, "right")])

    def foot(self, right: str) -> list[Item]:
        """Make the small print at the foot of a page, with a code or page number at the right."""
        return self.canvas.paper.foot(self.canvas.press, self.canvas.say(self.versions.foot), right)

    @cached_property
    def _help_over_tasks(self) -> list[Block]:
        """The strip with the example and the word bank, if it has room over the tasks."""
        blocks = self.worksheet.blocks(self.canvas, self.versions.all[0].tasks)
        if self.canvas.large_print or not blocks:
            return []
        strip = help_strip(self.canvas, self.versions.example, self.worksheet.terms())
        height = total_height([self._instructions, strip, *blocks], GAP)
        return [strip] if height <= self.body.height else []

    @cached_property
    def _key_head(self) -> tuple[Item, ...]:
        legend = self.worksheet.wording().legend
        return self.tagged_head(Phrase("handout.key"), legend, self.canvas.red)

    def _paginated(self, blocks: Sequence[Block], use: Use) -> list[Side]:
        return [_side(page, use) for page in draw_pages(self.canvas, blocks, self.body)]

    def _cut_sides(self, tasks: Sequence[Any], whole_sheet: bool) -> list[Side]:
        cut = self.worksheet.cut_outs(tasks)
        if cut is None:
            return []
        band = self._instructions if whole_sheet else _instructions_block(self.canvas, cut.wording)
        room = parts.below(self.body, self.body.y + band.height + GAP)
        pages, bare = cut_pages(self.canvas, cut, room)
        for canvas in pages:
            band.draw(canvas, self.body._replace(height=band.height))
        return [_side(canvas, "cut")._replace(bare=canvas in bare) for canvas in (*pages, *bare)]

    def _corner_and_foot(self, code: str, number: int, count: int) -> tuple[Item, ...]:
        if (code, number, count) not in self._margins:
            caption = Phrase("handout.version")
            if count > 1 and self.canvas.large_print:
                caption = Phrase("handout.page", page=number, pages=count)
            foot = self.foot(f"{code} · {number}/{count}" if count > 1 else code)
            self._margins[code, number, count] = (*self.corner(caption, code), *foot)
        return self._margins[code, number, count]

    def _page(self, items: Sequence[Item], bookmark: str | None, side: Side) -> Page:
        paper = self.canvas.paper
        return Page(paper.width, paper.height, items, bookmark, side.contents)


def _side(canvas: Canvas, use: Use) -> Side:
    return Side(use, canvas.printed(canvas.items), canvas.printed(canvas.answers), canvas.contents)


def _instructions_block(canvas: Canvas, wording: Wording, instead: str | None = None) -> Block:
    """Make a band that says what to do: our `wording`, or a teacher's text `instead`.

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
