"""The teacher's page for one lesson, in the order in which the lesson runs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.layout.blocks import total_height
from sc_print.page.model import Box
from sc_print.plans.model import Prompt
from sc_print.prints.lessons.notes import Notes, statements_met
from sc_print.prints.lessons.pictures import example_picture, number_disc
from sc_print.prints.lessons.unit import DealtLesson, Stack, span
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.blocks import Block, Paragraph, table, text_block
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.pages.help import PICTURE
from sc_print.prints.worksheets.statements import CURRICULA, PARTLY

SIZE, GAP = 10.5, 1.2
"""The size of the notes' type in points, and the space between their blocks."""
_MARGIN = 31
"""The width of the column of headings."""
_OVER_SECTION, _WRITING_LINE = 3.4, 8
_PICTURE_SCALE = 0.8
_AIMS_IN_PANEL = 4
"""Any more follow under it, since a panel cannot run on over the page."""


def lesson_blocks(canvas: Canvas, lesson: DealtLesson, notes: Notes, slides: range) -> list[Block]:
    """All that stands before the lesson's class keys. `slides` are the numbers of its slides."""

    def written(key: str) -> list[Block]:
        texts = notes.texts.get(key, ())
        return [note(canvas, Paragraph(text, canvas.type(SIZE))) for text in texts]

    sections = {
        "bring": written("bring"),
        "start": written("start"),
        "work": [_sheet(canvas, stack) for stack in lesson.stacks],
        "stuck": written("stuck"),
        "quick": written("quick"),
        "ask": [_prompt(canvas, prompt) for prompt in notes.ask],
        "check": written("check"),
        "curriculum": written("curriculum") or _curriculum(canvas, lesson),
    }
    blocks = [
        _heading(canvas, lesson, slides),
        _aim(canvas, notes),
        *written("aim")[_AIMS_IN_PANEL:],
    ]
    for key, inner in sections.items():
        blocks += section(canvas, Phrase(f"lessons.{key}"), inner)
    spare = canvas.paper.box.height - total_height(blocks, GAP) - sum(b.grow for b in blocks)
    if (lines := int((spare - 8) / _WRITING_LINE)) >= 2:
        blocks += section(canvas, Phrase("lessons.own-notes"), [_writing_lines(lines)])
    return blocks


def note(canvas: Canvas, *paragraphs: Paragraph) -> Block:
    """Set paragraphs that stay together, right of the column of headings."""
    return text_block(canvas, paragraphs, canvas.paper.box.width - _MARGIN)


def section(canvas: Canvas, heading: Phrase, blocks: Sequence[Block]) -> list[Block]:
    """Put a line over any blocks, and a heading in the margin beside the first."""
    if not blocks:
        return []
    type = canvas.type(SIZE, "black")

    def draw(canvas: Canvas, box: Box) -> None:
        top = box.bottom - height
        y = (box.y - GAP + top) / 2
        canvas.put(paths.line((box.x, y), (box.right, y), canvas.ink.faint, 0.2))
        canvas.write(heading, box.x, top, _MARGIN - 3, type)
        blocks[0].draw(canvas, Box(box.x, top, box.width, blocks[0].height))

    # A heading may run on beside the blocks that follow the first.
    following = sum(block.height + GAP for block in blocks[1:])
    height = max(blocks[0].height, canvas.height(heading, _MARGIN - 3, type) - following)
    return [Block(draw, height + _OVER_SECTION, shrink=1.2, grow=3), *blocks[1:]]


def _prompt(canvas: Canvas, prompt: Prompt) -> Block:
    words = [Paragraph(prompt.question, canvas.type(SIZE, "semibold"))]
    if prompt.answer:
        words.append(Paragraph(prompt.answer, canvas.type(SIZE, colour=canvas.red)))
    return replace(note(canvas, *words), grow=1)


def _writing_lines(count: int) -> Block:
    def draw(canvas: Canvas, box: Box) -> None:
        parts.writing_lines(canvas, parts.beside(box, _MARGIN)[1], count, _WRITING_LINE, 0.2)

    return Block(draw, count * _WRITING_LINE)


def _heading(canvas: Canvas, lesson: DealtLesson, slides: range) -> Block:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.put(*number_disc(canvas.press, lesson.number, (box.x + 7.3, box.y + 7.5), 7))
        title = Box(box.x + 18, box.y, box.width - 18, 11)
        canvas.put(*canvas.label(lesson.title, title, canvas.type(24, "black")))
        where = Phrase("lessons.where", pages=span(lesson.pages), slides=span(slides))
        under = Box(title.x, title.bottom, title.width, 5)
        canvas.put(*canvas.label(where, under, canvas.type(10, "semibold", canvas.ink.soft)))

    return Block(draw, 18)


def _aim(canvas: Canvas, notes: Notes) -> Block:
    aims = [Paragraph(aim, canvas.type(12, "semibold")) for aim in notes.texts["aim"]]
    text = text_block(canvas, aims[:_AIMS_IN_PANEL], canvas.paper.box.width - _MARGIN - 3)

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.put(parts.panel(canvas.press, box))
        heading = Box(box.x + 3, box.y + 3, _MARGIN - 5, 5.3)
        canvas.put(*canvas.label(Phrase("lessons.aim"), heading, canvas.type(12, "black")))
        text.draw(canvas, box.inset(3))

    return Block(draw, text.height + 6)


def _sheet(canvas: Canvas, stack: Stack) -> Block:
    """A worksheet: what the class does, where it is in the pupils' file, and who has what."""
    sheets, worksheet = stack.sheets, stack.levels[0].worksheet
    small = canvas.type(9, colour=canvas.ink.soft)
    counts = Counter(dealt.level for dealt in sheets.dealt)
    groups = [
        canvas.say(Phrase("lessons.group", level=level, code=versions.letters, n=counts[level]))
        for level, versions in sheets.levels.items()
    ]
    terms = ", ".join(canvas.say(term.word) for term in worksheet.terms())
    pages = Phrase("lessons.pages", pages=span(stack.pages))
    if shared := stack.shared_pages:
        pages = Phrase("lessons.pages-with-help", pages=span(stack.pages), help=span(shared))
    do = sheets.options.instructions or canvas.say(worksheet.wording().do)
    words = [
        Paragraph(sheets.title, canvas.type(SIZE + 1, "black")),
        Paragraph(do.replace("\n", " "), canvas.type(SIZE)),
        Paragraph(Phrase("lessons.terms", terms=terms), small),
        Paragraph(" · ".join(groups), small),
        Paragraph(pages, small),
    ]
    picture = Box(0, 0, PICTURE.width * _PICTURE_SCALE, PICTURE.height * _PICTURE_SCALE)
    text = text_block(canvas, words, canvas.paper.box.width - _MARGIN - picture.width - 6)

    def draw(canvas: Canvas, box: Box) -> None:
        text.draw(canvas, box.moved(-picture.width - 6, 0))
        corner = picture.moved(box.right - picture.width - 2, box.y)
        canvas.put(example_picture(canvas.press, stack.levels[0], corner))

    return Block(draw, max(picture.height, text.height) + 1)


def _curriculum(canvas: Canvas, lesson: DealtLesson) -> list[Block]:
    plain, strong = canvas.type(9), canvas.type(9, "black", canvas.ink.soft)
    rows = [
        [Paragraph(Phrase(f"lessons.curriculum.{key}"), strong) for key in ("gist", *CURRICULA)]
    ]
    for met in statements_met(lesson.stacks):
        gist = canvas.say(Phrase(f"lessons.curriculum.{met.name}"))
        cells = [f"{PARTLY} {gist}" if met.partly else gist, *(code or "–" for code in met.codes)]
        rows.append([Paragraph(cell, plain) for cell in cells])
    width, edges = canvas.paper.box.width - _MARGIN, pairwise((0, 0.38, 0.6, 0.76, 1))
    columns = [Box(_MARGIN + a * width, 0.5, (b - a) * width - 2, 0) for a, b in edges]
    return [table(canvas, rows, columns, 0.5)] if len(rows) > 1 else []
