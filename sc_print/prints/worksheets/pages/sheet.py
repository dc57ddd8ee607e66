"""The layout of a worksheet's pages. A version is laid out once for all who get it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.layout.blocks import paginate, total_height
from sc_print.page.model import Box, Group, Item, Page
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.blocks import GAP, Block, draw_pages, sentence
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Wording
from sc_print.prints.worksheets.cutting import cut_pages
from sc_print.prints.worksheets.pages.frame import Frame
from sc_print.prints.worksheets.pages.help import help_page, help_strip
from sc_print.prints.worksheets.versions import Version, Versions

_PADDING = 2.6
_MOST_LINES = 6
"""Instructions that are typed on more lines than this are run together."""
_CODES_LISTED = 6

Use = Literal["tasks", "help", "cut"]


class Side(NamedTuple):
    """The body of a page, in mm, without its heading and foot. A `bare` one gets no heading."""

    use: Use
    items: tuple[Item, ...]
    answers: tuple[Item, ...]
    contents: Sequence[Mapping[str, object]]
    bare: bool = False


class InLesson(NamedTuple):
    """A worksheet's place in a lesson."""

    number: int
    aim: Phrase | str
    foot: str
    sides: int | None
    """Its share of the lesson's one sheet of paper, if that is printed on both sides."""


class SheetLayout(Frame):
    """The pages of one level of a worksheet, in the canvas's size of print and languages."""

    def __init__(self, canvas: Canvas, versions: Versions, lesson: InLesson | None = None) -> None:
        self.versions, self._lesson = versions, lesson
        self.worksheet = worksheet = versions.worksheet
        options = worksheet.options
        title = options.title or canvas.say(worksheet.phrase("title"))
        self._seed = canvas.say(Phrase("class.seed", seed=str(versions.seed)))
        super().__init__(canvas, title, lesson.foot if lesson else self._seed, low=bool(lesson))
        self.key_foot = canvas.say(versions.foot)
        """The small print on the teacher's pages."""
        band = _instructions_block(canvas, worksheet.wording(), options.instructions)
        self._instructions = _under_aim(canvas, lesson, band) if lesson else band
        self._task_sides: dict[int, list[Side]] = {}
        self._cut_sides: dict[int, list[Side]] = {}

    def task_sides(self, version: Version) -> list[Side]:
        """Lay out a version's tasks, under the example and the word bank if those have room."""
        if version.number not in self._task_sides:
            blocks = self.worksheet.blocks(self.canvas, version.tasks)
            plain, helped = ([self._instructions, *top, *blocks] for top in ([], self._strip))
            count, room = self._count(plain), self._lesson and self._lesson.sides
            # Where no side is left for a help page, the tasks move closer to let the strip in.
            squeezed = room and room <= count == self._count(helped)
            shown = helped if self._strip_fits or squeezed else plain
            self._task_sides[version.number] = self._paginated(shown, "tasks") if blocks else []
        return self._task_sides[version.number]

    def cut_sides(self, version: Version) -> list[Side]:
        """Lay out what is to be cut out."""
        if version.number not in self._cut_sides:
            self._cut_sides[version.number] = self._cut(version)
        return self._cut_sides[version.number]

    @property
    def needs_help_page(self) -> bool:
        """Whether its pupils are to have an example and a word bank that are not over the tasks."""
        return not (self.worksheet.for_infants or self._strip_fits)

    @cached_property
    def help_sides(self) -> list[Side]:
        """The example and the word bank, on pages of their own."""
        blocks = help_page(self.canvas, self.versions.example, self.worksheet.terms())
        return self._paginated(blocks, "help")

    def key_pages(self, version: Version) -> list[Page]:
        """Make a version's key: as a rule, its pages of tasks with the answers added."""
        blocks = self.worksheet.key_blocks(self.canvas, version.tasks)
        sides = self._paginated(blocks, "tasks") if blocks else self.task_sides(version)
        pages = []
        for number, side in enumerate(sides, 1):
            margin = self.margin(self.key_foot, version.code, number, len(sides))
            items = [Group(self._key_head), *margin, Group(side.items), *side.answers]
            pages.append(self.page(items, version.code if number == 1 else None))
        return pages

    def shared_help_pages(self, codes: Sequence[str]) -> list[Page]:
        """Make the help pages without a name, for all who have one of these codes to share."""
        tag = Phrase("handout.help")
        listed = ", ".join(codes[:_CODES_LISTED]) + (", …" if codes[_CODES_LISTED:] else "")
        margin = [*self.tagged_head(tag, listed, self.canvas.ink.dark), *self.foot(self._seed, "")]
        bookmark = f"{self.canvas.say(tag)} · {self.versions.codes}"
        return [
            self.page([*margin, Group(side.items)], None if number else bookmark)
            for number, side in enumerate(self.help_sides)
        ]

    @cached_property
    def _strip(self) -> list[Block]:
        """The example and the word bank side by side, for readers of small print."""
        if self.canvas.large_print or self.worksheet.for_infants:
            return []
        return [help_strip(self.canvas, self.versions.example, self.worksheet.terms())]

    @cached_property
    def _strip_fits(self) -> bool:
        """Whether the strip fits over the tasks on one page, with all at their usual size."""
        blocks = self.worksheet.blocks(self.canvas, self.versions.all[0].tasks)
        height = total_height([self._instructions, *self._strip, *blocks], GAP)
        return bool(blocks and self._strip) and height <= self.body.height

    @cached_property
    def _key_head(self) -> tuple[Item, ...]:
        legend = self.worksheet.wording().legend
        return self.tagged_head(Phrase("handout.key"), legend, self.canvas.red)

    def _count(self, blocks: Sequence[Block]) -> int:
        return len(paginate(blocks, self.body.height, GAP))

    def _paginated(self, blocks: Sequence[Block], use: Use) -> list[Side]:
        return [_side(page, use) for page in draw_pages(self.canvas, blocks, self.body)]

    def _cut(self, version: Version) -> list[Side]:
        cut = self.worksheet.cut_outs(version.tasks)
        if cut is None:
            return []
        has_tasks = self.worksheet.blocks(self.canvas, version.tasks)
        band = _instructions_block(self.canvas, cut.wording) if has_tasks else self._instructions
        room = parts.below(self.body, self.body.y + band.height + GAP)
        pages, bare = cut_pages(self.canvas, cut, room)
        for canvas in pages:
            band.draw(canvas, self.body._replace(height=band.height))
        return [_side(canvas, "cut")._replace(bare=canvas in bare) for canvas in (*pages, *bare)]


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


def _under_aim(canvas: Canvas, lesson: InLesson, band: Block) -> Block:
    """Put a lesson's number and aim over the band of instructions."""
    if isinstance(lesson.aim, str):
        # A teacher's own words have no second language.
        canvas = canvas.blank()
        canvas.own_press = None
    words = Phrase("lessons.heading", number=lesson.number, title=lesson.aim)
    aim = sentence(canvas, words, canvas.paper.box.width, canvas.type(11, "semibold"))

    def draw(canvas: Canvas, box: Box) -> None:
        aim.draw(canvas, box)
        band.draw(canvas, parts.above(box, band.height)[1])

    return Block(draw, aim.height + 1.5 + band.height)
