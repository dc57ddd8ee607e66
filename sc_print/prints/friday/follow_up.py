"""The follow-up: for each pupil, a worked example and new tasks on each sheet that they missed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sc_print.locale import Phrase
from sc_print.marks.model import Question, Row
from sc_print.page.layout.blocks import paginate, total_height
from sc_print.page.model import Box, Group, Page
from sc_print.page.text.typesetter import Type
from sc_print.prints.friday.cards import Task, instructions, task_rows
from sc_print.prints.friday.check import Check, frame_for, stack_of
from sc_print.prints.worksheets.blocks import (
    GAP,
    Block,
    Paragraph,
    draw_pages,
    text_block,
)
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.pages.frame import Frame
from sc_print.prints.worksheets.pages.help import example_block, large_example
from sc_print.prints.worksheets.pages.pile import Printed, piled
from sc_print.prints.worksheets.sheet_set import shown_name
from sc_print.prints.worksheets.versions import code_of
from sc_print.roster.model import Pupil

_FEWEST_TASKS = 2
_CLOSE = 1.8
"""The space between blocks that stay together."""
_SHARES = (1, 0.92, 0.85, 0.78, 0.7, 0.64)
"""The sizes at which a part's cards are tried, until two parts fit a side."""
_NAMES_OVER_CARDS = 30
"""The greatest height of names that the key keeps on one page with their cards."""


class Part(NamedTuple):
    """New tasks on the sheet of one question. All who missed it at one level have the same."""

    question: Question
    tasks: Sequence[Task]
    code: str


class Sheet(NamedTuple):
    """One pupil's follow-up. It has no `parts` if the pupil missed nothing, or the whole check."""

    row: Row
    parts: Sequence[Part]

    @property
    def code(self) -> str:
        return code_of([part.code for part in self.parts])


class FollowUp:
    """The follow-up to a check. `rows` has the marks of each pupil of its unit."""

    def __init__(self, check: Check, rows: Sequence[Row]) -> None:
        self.check, self.unit = check, check.unit
        self._parts: dict[tuple[Question, str], Part] = {}
        self._blocks: dict[tuple[object, ...], list[Block]] = {}
        self.sheets = []
        for pupil, row in enumerate(rows):
            missed = dict.fromkeys(check.questions[index] for index in row.missed)
            self.sheets.append(Sheet(row, [self._part(question, pupil) for question in missed]))

    def _part(self, question: Question, pupil: int) -> Part:
        dealt = stack_of(self.unit, question).sheets.dealt[pupil]
        sat = self.check.dealt[pupil]
        key = question, sat.code + dealt.version.code
        if key not in self._parts:
            worksheet = sat.tasks[self.check.questions.index(question)].worksheet
            count = max(_FEWEST_TASKS, worksheet.cards(large_print=False).columns)
            tasks = self.check.fresh(question, pupil, count, sat.tasks, "follow-up")
            code = code_of([question[:2], [task.json() for task in tasks]])
            self._parts[key] = Part(question, tasks, code)
        return self._parts[key]

    def pupils_pages(self) -> tuple[list[Page], list[list[int]]]:
        """Return the pages to hand out, and the indices of each pupil's."""
        unit, everyone = self.unit, []
        for sheet, dealt in zip(self.sheets, unit.stacks[0].sheets.dealt, strict=True):
            reader = dealt.large_print, dealt.language
            frame = frame_for(unit, "friday.title.pupils", dealt)
            # Cards are made smaller only where that saves a side.
            blocks = min(
                (self._sheet_blocks(frame, sheet, reader, shares) for shares in ((), _SHARES)),
                key=lambda blocks: len(paginate(blocks, frame.body.height, GAP)),
            )
            sides = draw_pages(frame.canvas, blocks, frame.body) if blocks else []
            name = self.name(sheet)
            pages = (
                frame.pupil_page(side.printed(side.items), sheet.code, name, number, len(sides))
                for number, side in enumerate(sides, 1)
            )
            everyone.append(list(map(Printed, pages)))
        return piled(everyone, unit.options)

    def key_pages(self, foot: str) -> list[Page]:
        """Make one key for all: each part once, under the names and codes of those who have it."""
        frame, blocks = frame_for(self.unit, "friday.title.pupils"), []
        canvas, width = frame.canvas, frame.body.width
        parts = {part.code: part for sheet in self.sheets for part in sheet.parts}
        for part in sorted(parts.values(), key=lambda p: (p.question, p.tasks[0].worksheet.level)):
            names: dict[str, list[str]] = {}
            for sheet in self.sheets:
                if any(own.code == part.code for own in sheet.parts):
                    names.setdefault(sheet.code, []).append(self.name(sheet))
            level = canvas.say(Phrase("handout.level", level=part.tasks[0].worksheet.level))
            who = " · ".join(f"{', '.join(some)} ({code})" for code, some in names.items())
            words = [Paragraph(f"{part.question.title} · {level}", canvas.type(13, "black"))]
            if canvas.height(who, width, small := canvas.type(8.5)) <= _NAMES_OVER_CARDS:
                words.append(Paragraph(who, small))
            else:
                each = [f"{name} ({code})" for code, some in names.items() for name in some]
                lists = name_lists(canvas, each, width, small)
                blocks += [text_block(canvas, [*words, some], width) for some in lists]
            heading = text_block(canvas, words, width)
            keyed = [task.for_key() for task in part.tasks]
            blocks += _with_cards(frame, [heading], keyed, _SHARES)
        sides = draw_pages(canvas, blocks, frame.body)
        head = frame.tagged_head(Phrase("handout.key"), Phrase("friday.by-lesson"), canvas.red)
        pages = []
        for number, side in enumerate(sides, 1):
            body = [Group(side.printed(items)) for items in (side.items, side.answers)]
            pages.append(frame.page([*head, *frame.foot(foot, f"{number}/{len(sides)}"), *body]))
        return pages

    def name(self, sheet: Sheet) -> str:
        """Return a pupil's name as it can be printed."""
        return shown_name(self.unit.press, Pupil(sheet.row.name)) or ""

    def _sheet_blocks(
        self, frame: Frame, sheet: Sheet, reader: object, shares: Sequence[float]
    ) -> list[Block]:
        for part in sheet.parts:
            if (part.code, reader, shares) not in self._blocks:
                self._blocks[part.code, reader, shares] = self._part_blocks(frame, part, shares)
        return [block for part in sheet.parts for block in self._blocks[part.code, reader, shares]]

    def _part_blocks(self, frame: Frame, part: Part, shares: Sequence[float]) -> list[Block]:
        canvas, width, worksheet = frame.canvas, frame.body.width, part.tasks[0].worksheet
        title = Paragraph(part.question.title, canvas.type(13, "black"))
        heading = text_block(canvas, [title], width)
        example = worksheet.example([task.content for task in part.tasks])
        if canvas.large_print:
            worked, *translated = large_example(canvas, example)
            return [_joined([heading, worked]), *translated, *_with_cards(frame, [], part.tasks)]
        worked = example_block(canvas, example, width, 10, Box(0, 0, 56, 28))
        # Infants lay real pieces on their tasks, which therefore keep their size.
        shares = () if worksheet.for_infants else shares
        return _with_cards(frame, [heading, worked], part.tasks, shares)


def name_lists(canvas: Canvas, names: Sequence[str], width: float, type: Type) -> list[Paragraph]:
    """List the names in one paragraph, or in several if a page with a heading cannot hold them."""
    text, half = ", ".join(names), len(names) // 2
    if not half or canvas.height(text, width, type) <= 0.7 * canvas.paper.box.height:
        return [Paragraph(text, type)]
    halves = names[:half], names[half:]
    return [paragraph for some in halves for paragraph in name_lists(canvas, some, width, type)]


def _with_cards(
    frame: Frame, top: Sequence[Block], tasks: Sequence[Task], shares: Sequence[float] = ()
) -> list[Block]:
    """Put cards under some blocks. If all tasks have the same words, they stand once, over them."""
    canvas, body, words = frame.canvas, frame.body, []
    if len({tuple(map(canvas.say, (*task.words, *task.notes))) for task in tasks}) == 1:
        words = instructions(canvas, tasks[0], body.width, 11)
        tasks = [Task(task.worksheet, task.content) for task in tasks]

    def blocks(share: float) -> list[Block]:
        first, *rest = task_rows(canvas, tasks, share)
        return [replace(_joined([*top, *words, first]), space_before=2), *rest]

    halves = (b for b in map(blocks, shares) if 2 * total_height(b, GAP) + GAP + 2 <= body.height)
    return next(halves, None) or blocks(1)


def _joined(blocks: Sequence[Block]) -> Block:
    """Make one block of several, so that no page ends between them. The last one stretches."""

    def draw(canvas: Canvas, box: Box) -> None:
        y = box.y
        for block in blocks[:-1]:
            block.draw(canvas, box._replace(y=y, height=block.height))
            y += block.height + _CLOSE
        blocks[-1].draw(canvas, box._replace(y=y, height=box.bottom - y))

    return replace(blocks[-1], draw=draw, height=total_height(blocks, _CLOSE))
