"""The teacher's page after the check: what to teach again, and to whom."""

from collections.abc import Sequence

from sc_print.locale import Phrase
from sc_print.marks.model import Question
from sc_print.page import paths
from sc_print.page.layout.blocks import paginate
from sc_print.page.model import Box, Page
from sc_print.prints.friday.check import stack_of
from sc_print.prints.friday.follow_up import FollowUp, name_lists
from sc_print.prints.lessons.unit import sheet_notes
from sc_print.prints.paper import Paper
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.blocks import Block, Paragraph, draw_pages, text_block
from sc_print.prints.worksheets.canvas import Canvas

_GAP, _MARGIN, _BAR = 1.5, 36, 31
"""The space between blocks, the width of the column of figures, and of a bar in it."""
_SETTINGS = ((11, True), (10, True), (9, True), (9, False), (8, False), (7, False))
"""The sizes of type that are tried until all fits a page, and whether advice is given."""


def reteach_pages(follow_up: FollowUp, check_pages: Sequence[int], foot: str) -> list[Page]:
    """Make the page. `check_pages` has each pupil's first page of check.pdf, or 0 for none.

    Only a year group's names need more than one.
    """
    press = follow_up.unit.press
    canvas = Canvas(press, Paper(follow_up.unit.options))
    for size, advises in _SETTINGS:
        blocks = _blocks(canvas, follow_up, check_pages, size, advises)
        if len(paginate(blocks, canvas.paper.box.height, _GAP)) == 1:
            break
    drawn = draw_pages(canvas, blocks, canvas.paper.box, _GAP)
    sides = [page.items for page in drawn]
    return canvas.paper.pages(press, sides, foot, press.say("friday.again"))


def _blocks(
    canvas: Canvas, follow_up: FollowUp, check_pages: Sequence[int], size: float, advises: bool
) -> list[Block]:
    say, unit, sheets = canvas.press.say, follow_up.unit, follow_up.sheets
    sat = [sheet for sheet in sheets if not sheet.row.absent]
    strong, plain = canvas.type(size + 1.5, "black"), canvas.type(size)
    soft = canvas.type(size - 1, colour=canvas.ink.soft)
    missed: dict[Question, list[str]] = {question: [] for question in follow_up.check.questions}
    for sheet in sat:
        for part in sheet.parts:
            missed[part.question].append(follow_up.name(sheet))
    summary = say("friday.summary", name=unit.plan.name, sat=len(sat), all=len(sheets))
    head = [Paragraph(say("friday.again"), canvas.type(26, "black"))]
    head.append(Paragraph(summary, canvas.type(12, "semibold", canvas.ink.soft)))
    blocks = [text_block(canvas, head, canvas.paper.box.width)]

    def add(count: int, out_of: int, caption: str, *words: Paragraph) -> None:
        blocks.extend(_section(canvas, count, out_of, Paragraph(caption, soft), words))

    def lists(names: Sequence[str]) -> list[Paragraph]:
        return name_lists(canvas, names, canvas.paper.box.width - _MARGIN, plain) if names else []

    for question, names in sorted(missed.items(), key=lambda pair: -len(pair[1])):
        for some in lists(names):
            who = "one" if len(names) == 1 else "class" if 2 * len(names) >= len(sat) else "group"
            words = [Paragraph(question.title, strong), some]
            words += [Paragraph(_advice(follow_up, question), soft)] if advises else []
            add(len(names), len(sat), say(f"friday.with-{who}"), *words)
    absent = [
        say("friday.at-page", name=follow_up.name(sheet), page=page)
        if page
        else follow_up.name(sheet)
        for sheet, page in zip(sheets, check_pages, strict=True)
        if sheet.row.absent
    ]
    clear = [follow_up.name(sheet) for sheet in sat if not sheet.parts]
    for key, names, out_of in (("absent", absent, len(sheets)), ("clear", clear, len(sat))):
        for some in lists(names):
            words = [Paragraph(say(f"friday.{key}"), strong), some]
            add(len(names), out_of, "", *words, Paragraph(say(f"friday.{key}.advice"), soft))
    if secure := [question.title for question, names in missed.items() if sat and not names]:
        titles = (Paragraph(title, plain) for title in secure)
        add(0, 0, "", Paragraph(say("friday.secure"), strong), *titles)
    return blocks


def _advice(follow_up: FollowUp, question: Question) -> str:
    """Return how to help a pupil who is stuck: the plan's words, or else those of the kind."""
    unit = follow_up.unit
    written = unit.plan.lessons[question.lesson - 1].notes.get("stuck")
    return " ".join((written or sheet_notes(unit.press, stack_of(unit, question))["stuck"])[:2])


def _section(
    canvas: Canvas, count: int, out_of: int, caption: Paragraph, words: Sequence[Paragraph]
) -> list[Block]:
    """Set paragraphs under a line, with a bar of `count` pupils `out_of` all in the margin."""
    width = canvas.paper.box.width - _MARGIN
    text = text_block(canvas, words, width)
    beside = 9 + canvas.height(caption.text, _BAR, caption.type) if out_of else 0

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.put(paths.line((box.x, box.y + 1), (box.right, box.y + 1), canvas.ink.faint, 0.2))
        box = parts.below(box, box.y + 3)
        text.draw(canvas, box)
        if out_of:
            figure = Phrase("friday.out-of", count=count, all=out_of)
            canvas.write(figure, box.x, box.y, _BAR, canvas.type(12, "black"))
            bar = Box(box.x, box.y + 5.7, _BAR, 2.4)
            canvas.put(paths.rectangle(bar._replace(width=_BAR * count / out_of), canvas.ink.dark))
            canvas.put(paths.rectangle(bar, None, canvas.ink.dark, 0.2))
            canvas.write(caption.text, box.x, box.y + 9, _BAR, caption.type)

    return [Block(draw, 3 + max(text.height, beside), grow=3)]
