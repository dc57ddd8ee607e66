"""The teacher's file: the unit at a glance, and then each lesson's notes and class keys."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sc_print.drawing.press import Press
from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.layout.blocks import total_height
from sc_print.page.model import Box, Item, Page, under_bookmark
from sc_print.plans.model import Prompt
from sc_print.prints.lessons.pictures import example_picture, lesson_picture, number_disc
from sc_print.prints.lessons.unit import DealtLesson, Stack, Unit, span
from sc_print.prints.paper import Paper
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.blocks import Block, Paragraph, draw_pages, table, text_block
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.pages.help import PICTURE
from sc_print.prints.worksheets.statements import ORDER, PARTLY, Statement

_SIZE, _GAP = 10.5, 1.2
"""The size of the notes' type in points, and the space between their blocks."""
_MARGIN = 31
"""The width of the column of headings."""
_OVER_SECTION, _WRITING_LINE = 3.4, 8
_PICTURE_SCALE = 0.8
_AIMS_IN_PANEL = 4
"""Any more follow under it, since a panel cannot run on over the page."""
_NUMBER_WIDTH, _PICTURE_WIDTH, _PLACES_WIDTH = 14, 33, 19
_US_PAPERS = ("letter", "legal", "tabloid")
_PLACES = ("pupils", "teacher", "slides")


def teacher_pages(press: Press, unit: Unit, slides: Sequence[range], command: str) -> list[Page]:
    """Make the teacher's pages. `slides` has each lesson's, and `command` makes them again."""
    canvas = Canvas(press, Paper(unit.options))
    foot = press.say("handout.foot", seed=str(unit.seed), command=command)

    def paginated(blocks: Sequence[Block], bookmark: str) -> list[Page]:
        drawn = draw_pages(canvas, blocks, canvas.paper.box, _GAP)
        return canvas.paper.pages(press, [page.items for page in drawn], foot, bookmark)

    lessons = []
    for lesson, its_slides in zip(unit.lessons, slides, strict=True):
        pages = paginated(
            _lesson_blocks(canvas, unit, lesson, its_slides), press.say(lesson.heading)
        )
        for stack in lesson.stacks:
            name = press.say("handout.class-key-title", title=stack.sheets.title)
            pages += under_bookmark(stack.sheets.class_key_pages(), name)
        lessons.append(pages)

    width, plain = canvas.paper.box.width, canvas.type(11)
    about = [text_block(canvas, [Paragraph(text, plain)], width) for text in unit.plan.notes]

    def overview(length: int) -> list[Page]:
        """Make the overview, with the page numbers that hold if it is this many pages long."""
        blocks = [_unit_heading(canvas, unit), *about, _columns()]
        first = length + 1
        for lesson, pages, its_slides in zip(unit.lessons, lessons, slides, strict=True):
            places = (lesson.pages, range(first, first + len(pages)), its_slides)
            blocks.append(_row(canvas, unit, lesson, places))
            first += len(pages)
        return paginated([*blocks, *_advice(canvas, unit)], unit.plan.name)

    whole = overview(1)
    if len(whole) > 1:
        whole = overview(len(whole))
    for lesson, pages in zip(unit.lessons, lessons, strict=True):
        name = f"{unit.plan.name} · {press.say(lesson.heading)}"
        for page in pages:
            head = _running_head(canvas, name, len(whole) + 1)
            whole.append(page._replace(items=[*page.items, *head]))
    return whole


def _running_head(canvas: Canvas, text: str, number: int) -> list[Item]:
    """Set small print over a page, in mm, unless a wide margin leaves it no room."""
    press, paper = canvas.press, canvas.paper
    left, top, width, _ = paper.millimetres(paper.box)
    line = Box(left, top - 7, width, 4.5)
    if line.y < paper.whole.y * paper.scale:
        return []
    words, count = parts.beside(line, width - 12)
    type = press.type(7.5, colour=press.ink.soft)
    return [*press.label(text, words, type), *press.label(str(number), count, type, "right")]


def _unit_heading(canvas: Canvas, unit: Unit) -> Block:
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


def _row(canvas: Canvas, unit: Unit, lesson: DealtLesson, places: Sequence[range]) -> Block:
    words = [
        Paragraph(lesson.title, canvas.type(12, "black")),
        Paragraph(" ".join(lesson.notes["aim"][:2]), canvas.type(9.5)),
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
        sketch = unit.plan.lessons[lesson.number - 1].picture
        canvas.put(lesson_picture(canvas.press, lesson, sketch, picture)[0])
        for pages, place in zip(places, _place_boxes(box), strict=True):
            canvas.put(*canvas.label(span(pages), place, canvas.type(_SIZE, "semibold"), "centre"))

    return Block(draw, max(24, text.height + 3), grow=5)


def _advice(canvas: Canvas, unit: Unit) -> list[Block]:
    sides = "two-sided" if unit.options.two_sided else "one-sided"
    cutting = ["printing.two-up"] if any(stack.sheets.halved for stack in unit.stacks) else []
    again = ["printing.again"] if unit.pupils[0].name else []
    curriculum = _curriculum_of(canvas, unit)
    advice = {
        "printing": [f"printing.{sides}", *cutting, *again],
        "marking": ["marking.slides"],
        "friday": ["friday.text"],
        "curriculum": [*([f"curriculum.{curriculum}.text"] if curriculum else []), "untried"],
    }
    blocks = []
    for heading, keys in advice.items():
        text = " ".join(canvas.say(Phrase(f"lessons.{key}")) for key in keys)
        note = _note(canvas, Paragraph(text, canvas.type(9.5)))
        blocks += _section(canvas, Phrase(f"lessons.{heading}"), [note])
    return blocks


def _lesson_blocks(canvas: Canvas, unit: Unit, lesson: DealtLesson, slides: range) -> list[Block]:
    """Make a lesson's notes, in the order in which it runs. `slides` are its slides' numbers."""

    def written(key: str) -> list[Block]:
        texts: list[Phrase | str] = list(lesson.notes.get(key, ()))
        if texts and key == "start":
            texts[0] = Phrase("lessons.on-slide", number=slides[0], text=texts[0])
        return [_note(canvas, Paragraph(text, canvas.type(_SIZE))) for text in texts]

    sections = {
        "bring": written("bring"),
        "start": written("start"),
        "work": [_sheet(canvas, stack) for stack in lesson.stacks],
        "stuck": written("stuck"),
        "quick": written("quick"),
        "ask": [_prompt(canvas, prompt) for prompt in lesson.ask],
        "check": written("check"),
        "curriculum": written("curriculum") or _curriculum(canvas, unit, lesson),
    }
    blocks = [_lesson_heading(canvas, lesson, slides), _aim(canvas, lesson)]
    blocks += written("aim")[_AIMS_IN_PANEL:]
    for key, inner in sections.items():
        blocks += _section(canvas, Phrase(f"lessons.{key}"), inner)
    spare = canvas.paper.box.height - total_height(blocks, _GAP) - sum(b.grow for b in blocks)
    if (lines := int((spare - 8) / _WRITING_LINE)) >= 2:
        blocks += _section(canvas, Phrase("lessons.own-notes"), [_writing_lines(lines)])
    return blocks


def _note(canvas: Canvas, *paragraphs: Paragraph) -> Block:
    """Set paragraphs that stay together, right of the column of headings."""
    return text_block(canvas, paragraphs, canvas.paper.box.width - _MARGIN)


def _section(canvas: Canvas, heading: Phrase, blocks: Sequence[Block]) -> list[Block]:
    """Put a line over any blocks, and a heading in the margin beside the first."""
    if not blocks:
        return []
    type = canvas.type(_SIZE, "black")

    def draw(canvas: Canvas, box: Box) -> None:
        top = box.bottom - height
        y = (box.y - _GAP + top) / 2
        canvas.put(paths.line((box.x, y), (box.right, y), canvas.ink.faint, 0.2))
        canvas.write(heading, box.x, top, _MARGIN - 3, type)
        blocks[0].draw(canvas, Box(box.x, top, box.width, blocks[0].height))

    # A heading may run on beside the blocks that follow the first.
    following = sum(block.height + _GAP for block in blocks[1:])
    height = max(blocks[0].height, canvas.height(heading, _MARGIN - 3, type) - following)
    return [Block(draw, height + _OVER_SECTION, shrink=1.2, grow=3), *blocks[1:]]


def _prompt(canvas: Canvas, prompt: Prompt) -> Block:
    words = [Paragraph(prompt.question, canvas.type(_SIZE, "semibold"))]
    if prompt.answer:
        words.append(Paragraph(prompt.answer, canvas.type(_SIZE, colour=canvas.red)))
    return replace(_note(canvas, *words), grow=1)


def _writing_lines(count: int) -> Block:
    def draw(canvas: Canvas, box: Box) -> None:
        parts.writing_lines(canvas, parts.beside(box, _MARGIN)[1], count, _WRITING_LINE, 0.2)

    return Block(draw, count * _WRITING_LINE)


def _lesson_heading(canvas: Canvas, lesson: DealtLesson, slides: range) -> Block:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.put(*number_disc(canvas.press, lesson.number, (box.x + 7.3, box.y + 7.5), 7))
        title = Box(box.x + 18, box.y, box.width - 18, 11)
        canvas.put(*canvas.label(lesson.title, title, canvas.type(24, "black")))
        where = Phrase("lessons.where", pages=span(lesson.pages), slides=span(slides))
        under = Box(title.x, title.bottom, title.width, 5)
        canvas.put(*canvas.label(where, under, canvas.type(10, "semibold", canvas.ink.soft)))

    return Block(draw, 18)


def _aim(canvas: Canvas, lesson: DealtLesson) -> Block:
    aims = [Paragraph(aim, canvas.type(12, "semibold")) for aim in lesson.notes["aim"]]
    text = text_block(canvas, aims[:_AIMS_IN_PANEL], canvas.paper.box.width - _MARGIN - 3)

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.put(parts.panel(canvas.press, box))
        heading = Box(box.x + 3, box.y + 3, _MARGIN - 5, 5.3)
        canvas.put(*canvas.label(Phrase("lessons.aim"), heading, canvas.type(12, "black")))
        text.draw(canvas, box.inset(3))

    return Block(draw, text.height + 6)


def _sheet(canvas: Canvas, stack: Stack) -> Block:
    """Describe a sheet: what the class does, its pages in the pupils' file, and who has what."""
    sheets, worksheet = stack.sheets, stack.levels[0].worksheet
    small = canvas.type(9, colour=canvas.ink.soft)
    counts = Counter(dealt.level for dealt in sheets.dealt)
    groups = [
        Phrase("lessons.group", level=level, code=versions.codes, n=counts[level])
        for level, versions in sheets.levels.items()
    ]
    terms = ", ".join(canvas.say(term.word) for term in worksheet.terms())
    pages = Phrase("lessons.pages", pages=span(stack.pages))
    if shared := stack.shared_pages:
        pages = Phrase("lessons.pages-with-help", pages=span(stack.pages), help=span(shared))
    do = sheets.options.instructions or canvas.say(worksheet.wording().do)
    words = [
        Paragraph(sheets.title, canvas.type(_SIZE + 1, "black")),
        Paragraph(do.replace("\n", " "), canvas.type(_SIZE)),
        *([Paragraph(Phrase("lessons.terms", terms=terms), small)] if terms else []),
        *(Paragraph(line, small) for line in (*groups, pages)),
    ]
    picture = Box(0, 0, PICTURE.width * _PICTURE_SCALE, PICTURE.height * _PICTURE_SCALE)
    text = text_block(canvas, words, canvas.paper.box.width - _MARGIN - picture.width - 6)

    def draw(canvas: Canvas, box: Box) -> None:
        text.draw(canvas, box.moved(-picture.width - 6, 0))
        corner = picture.moved(box.right - picture.width - 2, box.y)
        canvas.put(example_picture(canvas.press, stack.levels[0], corner))

    return Block(draw, max(picture.height, text.height) + 1)


def _curriculum_of(canvas: Canvas, unit: Unit) -> str | None:
    """Return which of the `CURRICULA` goes with the language and, in English, with the paper."""
    english = "us" if unit.options.paper.name in _US_PAPERS else "england"
    return {"cs": "czech", "en": english}.get(canvas.press.language.partition("-")[0])


def _curriculum(canvas: Canvas, unit: Unit, lesson: DealtLesson) -> list[Block]:
    """List the codes that the lesson meets, of those that are taught at the plan's ages."""
    if (curriculum := _curriculum_of(canvas, unit)) is None:
        return []
    plain, strong = canvas.type(9), canvas.type(9, "black", canvas.ink.soft)
    rows = [[Paragraph(Phrase(f"lessons.curriculum.{k}"), strong) for k in ("gist", curriculum)]]
    for met in _statements_met(lesson.stacks):
        gist = canvas.say(Phrase(f"lessons.curriculum.{met.name}"))
        if codes := met.codes_for(curriculum, unit.plan.age_range):
            cells = f"{PARTLY} {gist}" if met.partly else gist, ", ".join(codes)
            rows.append([Paragraph(cell, plain) for cell in cells])
    columns = Box(_MARGIN, 0.5, canvas.paper.box.width - _MARGIN, 0).split(2, 1, 2)
    return [table(canvas, rows, columns, 0.5)] if len(rows) > 1 else []


def _statements_met(stacks: Sequence[Stack]) -> list[Statement]:
    """Return the curriculum statements that these sheets meet, at their levels and moves.

    A statement is listed once, and as met in part only if no sheet meets it wholly.
    """
    met = [
        statement
        for sheets in (stack.sheets for stack in stacks)
        for statement in sheets.kind.curriculum
        if set(statement.levels) & set(sheets.levels)
        and (not statement.moves or set(statement.moves) & set(sheets.options.moves))
    ]
    listed: dict[str, Statement] = {}
    for statement in sorted(met, key=_rank):
        listed.setdefault(statement.name, statement)
    return list(listed.values())


def _rank(statement: Statement) -> tuple[int, bool]:
    whole = statement.only()
    return ORDER.index(whole) if whole in ORDER else len(ORDER), statement.partly
