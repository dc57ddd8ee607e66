"""One version of a worksheet, laid out once for all the pupils who get it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from sc_print.locale import Phrase
from sc_print.page.layout.blocks import total_height
from sc_print.page.model import Box, Group, Item, Page
from sc_print.prints.worksheets.blocks import GAP, Block, draw_pages
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.cutting import cut_pages
from sc_print.prints.worksheets.pages.frame import Frame, instructions_block
from sc_print.prints.worksheets.pages.help import help_page, help_strip
from sc_print.prints.worksheets.versions import Version, Versions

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
        self.frame = Frame(canvas, options.title or canvas.say(worksheet.phrase("title")))
        self._instructions = instructions_block(canvas, worksheet.wording(), options.instructions)
        self._sheets: dict[int, list[Side]] = {}
        self._margins: dict[tuple[str, int, int], tuple[Item, ...]] = {}

    def sides(self, version: Version) -> list[Side]:
        """A version's tasks, and then what is to be cut out."""
        if version.number not in self._sheets:
            blocks = self.worksheet.blocks(self.canvas, version.tasks)
            top = (
                [self._instructions, self._strip]
                if self.help_fits_over_tasks
                else [self._instructions]
            )
            sides = self._paginated([*top, *blocks], "tasks") if blocks else []
            self._sheets[version.number] = [*sides, *self._cut_sides(version.tasks, not blocks)]
        return self._sheets[version.number]

    @cached_property
    def help_fits_over_tasks(self) -> bool:
        """Whether the example and the word bank have room over the tasks."""
        blocks = self.worksheet.blocks(self.canvas, self.versions.all[0].tasks)
        if self.canvas.large_print or not blocks:
            return False
        return (
            total_height([self._instructions, self._strip, *blocks], GAP) <= self.frame.body.height
        )

    @cached_property
    def help_sides(self) -> list[Side]:
        """The example and the word bank on pages of their own, unless they are over the tasks."""
        if self.help_fits_over_tasks:
            return []
        blocks = help_page(self.canvas, self.versions.example, self.worksheet.terms())
        return self._paginated(blocks, "help")

    def pupil_pages(self, version: Version, sides: Sequence[Side], name: str | None) -> list[Page]:
        """These sides with their headings, and with a pupil's name if one is given."""
        named = self.frame.name(name) if name else ()
        pages = []
        for number, side in enumerate(sides, 1):
            margin: Sequence[Item]
            if side.bare:
                count = f"{version.code} · {number}/{len(sides)}"
                margin = self._foot(f"{name} · {count}" if name else count)
            else:
                corner = self._corner_and_foot(version.code, number, len(sides))
                margin = [Group(self.frame.pupil_head), Group(corner), *named]
            bookmark = None if number > 1 else f"{name} · {version.code}" if name else version.code
            pages.append(self._page([*margin, Group(side.items)], bookmark, side))
        return pages

    def key_pages(self, version: Version) -> list[Page]:
        """A version's key: as a rule, its pages of tasks with the answers added."""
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
        """The help pages without a name, for a class to share."""
        tag = Phrase("handout.help")
        head = self.frame.tagged_head(tag, None, answers=False)
        corner = self.frame.corner(Phrase("handout.version"), self.versions.letters)
        margin = [*head, *corner, *self._foot(self.versions.letters)]
        bookmark = f"{self.canvas.say(tag)} · {self.versions.letters}"
        return [
            self._page([*margin, Group(side.items)], None if number else bookmark, side)
            for number, side in enumerate(self.help_sides)
        ]

    @cached_property
    def _strip(self) -> Block:
        return help_strip(self.canvas, self.versions.example, self.worksheet.terms())

    @cached_property
    def _key_head(self) -> tuple[Item, ...]:
        legend = self.worksheet.wording().legend
        return self.frame.tagged_head(Phrase("handout.key"), legend, answers=True)

    def _paginated(self, blocks: Sequence[Block], use: Use) -> list[Side]:
        return [_side(page, use) for page in draw_pages(self.canvas, blocks, self.frame.body)]

    def _cut_sides(self, tasks: Sequence[Any], whole_sheet: bool) -> list[Side]:
        cut = self.worksheet.cut_outs(tasks)
        if cut is None:
            return []
        band = self._instructions if whole_sheet else instructions_block(self.canvas, cut.wording)
        body, taken = self.frame.body, band.height + GAP
        room = Box(body.x, body.y + taken, body.width, body.height - taken)
        sides = []
        for canvas, bare in cut_pages(self.canvas, cut, room):
            if not bare:
                band.draw(canvas, body._replace(height=band.height))
            sides.append(_side(canvas, "cut")._replace(bare=bare))
        return sides

    def _corner_and_foot(self, code: str, number: int, count: int) -> tuple[Item, ...]:
        if (code, number, count) not in self._margins:
            caption = Phrase("handout.version")
            if count > 1 and self.canvas.large_print:
                caption = Phrase("handout.page", page=number, pages=count)
            foot = self._foot(f"{code} · {number}/{count}" if count > 1 else code)
            self._margins[code, number, count] = (*self.frame.corner(caption, code), *foot)
        return self._margins[code, number, count]

    def _foot(self, right: str) -> list[Item]:
        press = self.canvas.press
        return self.canvas.paper.foot(press, press.say(self.versions.foot), right)

    def _page(self, items: Sequence[Item], bookmark: str | None, side: Side) -> Page:
        paper = self.canvas.paper
        return Page(paper.width, paper.height, items, bookmark, side.contents)


def _side(canvas: Canvas, use: Use) -> Side:
    return Side(use, canvas.printed(canvas.items), canvas.printed(canvas.answers), canvas.contents)
