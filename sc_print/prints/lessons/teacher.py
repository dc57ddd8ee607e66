"""The teacher's file: the unit at a glance, and then each lesson's notes and class keys."""

from collections import Counter
from collections.abc import Sequence

from sc_print.drawing.press import Press
from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.model import Box, Item, Page
from sc_print.prints.lessons.lesson_page import GAP, SIZE, lesson_blocks, note, section
from sc_print.prints.lessons.notes import Notes
from sc_print.prints.lessons.pictures import example_picture, number_disc
from sc_print.prints.lessons.unit import DealtLesson, Stack, Unit, span
from sc_print.prints.paper import Paper
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.blocks import Block, Paragraph, draw_pages, text_block
from sc_print.prints.worksheets.canvas import Canvas

_NUMBER_WIDTH, _PICTURE_WIDTH, _PLACES_WIDTH = 14, 33, 19
_PLACES = ("pupils", "teacher", "slides")


def teacher_pages(
    press: Press, unit: Unit, notes: Sequence[Notes], slides: Sequence[range], command: str
) -> list[Page]:
    """All the teacher's pages. `slides` has each lesson's, and `command` makes them all again."""
    canvas = Canvas(press, Paper(unit.options))
    foot = press.say("handout.foot", seed=str(unit.seed), command=command)
    lessons = []
    for lesson, its_notes, its_slides in zip(unit.lessons, notes, slides, strict=True):
        blocks = lesson_blocks(canvas, lesson, its_notes, its_slides)
        pages = _pages(canvas, blocks, foot, press.say(lesson.heading))
        for stack in lesson.stacks:
            name = press.say("handout.class-key-title", title=stack.sheets.title)
            first, *rest = (page._replace(bookmark=None) for page in stack.sheets.class_key_pages())
            pages += [first._replace(bookmark=name), *rest]
        lessons.append(pages)

    width, plain = canvas.paper.box.width, canvas.type(11)
    about = [text_block(canvas, [Paragraph(text, plain)], width) for text in unit.plan.notes]

    def overview(length: int) -> list[Page]:
        """The overview, if it is itself this many pages long."""
        blocks = [_heading(canvas, unit), *about, _columns()]
        first = length + 1
        for number, (lesson, pages) in enumerate(zip(unit.lessons, lessons, strict=True)):
            places = (lesson.pages, range(first, first + len(pages)), slides[number])
            blocks.append(
                _row(canvas, lesson, notes[number], places, _distinctive_sheet(unit, lesson))
            )
            first += len(pages)
        return _pages(canvas, [*blocks, *_advice(canvas, unit)], foot, unit.plan.name)

    opening = overview(1)
    if len(opening) > 1:
        opening = overview(len(opening))
    whole = list(opening)
    for lesson, pages in zip(unit.lessons, lessons, strict=True):
        for page in pages:
            head = _running_head(
                canvas, f"{unit.plan.name} · {press.say(lesson.heading)}", len(whole) + 1
            )
            whole.append(page._replace(items=[*page.items, *head]))
    return whole


def _pages(blank: Canvas, blocks: Sequence[Block], foot: str, bookmark: str) -> list[Page]:
    """Put the blocks on as many pages as they take, each with `foot` as its small print."""
    drawn = draw_pages(blank, blocks, blank.paper.box, GAP)
    return blank.paper.pages(blank.press, [page.items for page in drawn], foot, bookmark)


def _running_head(canvas: Canvas, text: str, number: int) -> list[Item]:
    """Small print over a page, in mm, unless a wide margin leaves it no room."""
    press, paper = canvas.press, canvas.paper
    left, top, width, _ = paper.millimetres(paper.box)
    line = Box(left, top - 7, width, 4.5)
    if line.y < paper.whole.y * paper.scale:
        return []
    words, count = parts.beside(line, width - 12)
    type = press.type(7.5, colour=press.ink.soft)
    return [*press.label(text, words, type), *press.label(str(number), count, type, "right")]


def _heading(canvas: Canvas, unit: Unit) -> Block:
    details = [
        Phrase("lessons.count", n=len(unit.lessons)),
        *([Phrase("lessons.ages", ages=unit.plan.ages)] if unit.plan.ages else []),
        Phrase("handout.pupils", n=len(unit.pupils)),
    ]

    def draw(canvas: Canvas, box: Box) -> None:
        title, under = parts.above(box, 8)
        canvas.put(*canvas.label(unit.plan.name, title, canvas.type(32, "black")))
        line = " · ".join(map(canvas.say, details))
        canvas.put(*canvas.label(line, under, canvas.type(12, "semibold", canvas.ink.soft)))

    return Block(draw, 22)


def _place_boxes(row: Box) -> list[Box]:
    width = _PLACES_WIDTH * len(_PLACES)
    return parts.beside(row, row.width - width)[1].split(len(_PLACES))


def _columns() -> Block:
    def draw(canvas: Canvas, box: Box) -> None:
        strip, type = parts.above(box, 7)[1], canvas.type(9, "black")
        canvas.put(parts.panel(canvas.press, strip))
        canvas.put(*canvas.label(Phrase("lessons.lesson"), strip.inset(3, 0), type))
        for name, place in zip(_PLACES, _place_boxes(strip), strict=True):
            canvas.put(*canvas.label(f"{name}.pdf", place, type, "centre"))

    return Block(draw, 9)


def _distinctive_sheet(unit: Unit, lesson: DealtLesson) -> Stack:
    """Pick the sheet whose picture stands for a lesson: the last of the plan's rarest kind."""
    counts = Counter(stack.sheets.kind for stack in unit.stacks)
    return min(reversed(lesson.stacks), key=lambda stack: counts[stack.sheets.kind])


def _row(
    canvas: Canvas, lesson: DealtLesson, notes: Notes, places: Sequence[range], pictured: Stack
) -> Block:
    words = [
        Paragraph(lesson.title, canvas.type(12, "black")),
        Paragraph(" ".join(notes.texts["aim"][:2]), canvas.type(9.5)),
    ]
    taken = _NUMBER_WIDTH + _PICTURE_WIDTH + _PLACES_WIDTH * len(_PLACES)
    width = canvas.paper.box.width - taken - 4
    text = text_block(canvas, words, width)

    def draw(canvas: Canvas, box: Box) -> None:
        middle = box.centre[1]
        if lesson.number > 1:
            y = box.y - 0.6
            canvas.put(paths.line((box.x, y), (box.right, y), canvas.ink.faint, 0.2))
        canvas.put(*number_disc(canvas.press, lesson.number, (box.x + 5.3, middle), 5))
        column = Box(box.x + _NUMBER_WIDTH, middle - text.height / 2, width, text.height)
        text.draw(canvas, column)
        picture = Box(column.right + 4, box.y, _PICTURE_WIDTH, box.height).inset(0, 1)
        canvas.put(example_picture(canvas.press, pictured.levels[0], picture))
        for pages, place in zip(places, _place_boxes(box), strict=True):
            canvas.put(*canvas.label(span(pages), place, canvas.type(SIZE, "semibold"), "centre"))

    return Block(draw, max(24, text.height + 3), grow=5)


def _advice(canvas: Canvas, unit: Unit) -> list[Block]:
    sides = "two-sided" if unit.options.two_sided else "one-sided"
    blocks = []
    for heading, key in (
        ("printing", f"printing.{sides}"),
        ("marking", "marking.text"),
        ("curriculum", "curriculum.text"),
    ):
        text = note(canvas, Paragraph(Phrase(f"lessons.{key}"), canvas.type(9.5)))
        blocks += section(canvas, Phrase(f"lessons.{heading}"), [text])
    return blocks
