"""The check: a few fresh tasks on the week's sheets, the same questions at every level."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from sc_print.locale import Phrase
from sc_print.marks.model import Question
from sc_print.page.layout.blocks import paginate
from sc_print.page.model import Group, Item, Page
from sc_print.prints.friday.cards import Task, task_rows, worded
from sc_print.prints.lessons.unit import Stack, Unit
from sc_print.prints.paper import Paper
from sc_print.prints.worksheets.blocks import GAP, draw_pages
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.pages.frame import Frame
from sc_print.prints.worksheets.sheet_set import Dealt, shown_name
from sc_print.prints.worksheets.versions import code_of

_USUAL_QUESTIONS, _MOST_QUESTIONS = 6, 9
_SHARES = (1, 0.92, 0.85, 0.78, 0.72, 0.65, 0.6, 0.55)
"""The sizes at which cards are tried, until the check fits one side."""
_SPARE_TASKS = 12


class CheckVersion(NamedTuple):
    """One check's tasks, a task to a question, and the code that is made from them."""

    code: str
    tasks: tuple[Task, ...]


def choose_questions(unit: Unit) -> list[Question]:
    """Ask about each sheet: more than once if they are few, and not all if they are many.

    Every lesson is asked about. After that, kinds that have no question yet come first.
    """
    say, sheets = unit.press.say, []
    for lesson in unit.lessons:
        for index, stack in enumerate(lesson.stacks):
            title = " · ".join(dict.fromkeys([say(lesson.heading), stack.sheets.title]))
            alone = len(lesson.stacks) == 1
            sheets.append(Question(lesson.number, index, say(lesson.heading) if alone else title))
    asked: list[Question] = []

    def times_asked(question: Question) -> int:
        kind = stack_of(unit, question).sheets.kind
        return sum(stack_of(unit, other).sheets.kind is kind for other in asked)

    for lesson in unit.lessons:
        asked.append(min((q for q in sheets if q.lesson == lesson.number), key=times_asked))
    while len(asked) < min(len(sheets), _MOST_QUESTIONS):
        asked.append(min((q for q in sheets if q not in asked), key=times_asked))
    return sorted(asked * max(1, _USUAL_QUESTIONS // len(asked)))


def stack_of(unit: Unit, question: Question) -> Stack:
    """Return the sheet that a question is about."""
    return unit.lessons[question.lesson - 1].stacks[question.sheet]


class Check:
    """The check of a unit. `dealt` has each pupil's version, which depends on no other pupil."""

    def __init__(self, unit: Unit, questions: Sequence[Question]) -> None:
        self.unit, self.questions = unit, questions
        by_sheets: dict[tuple[str, ...], CheckVersion] = {}
        self.dealt: list[CheckVersion] = []
        for pupil in range(len(unit.pupils)):
            codes = tuple(stack.sheets.dealt[pupil].version.code for stack in unit.stacks)
            if codes not in by_sheets:
                by_sheets[codes] = self._version(pupil)
            self.dealt.append(by_sheets[codes])

    def fresh(
        self, question: Question, pupil: int, count: int, given: Sequence[Task], purpose: str
    ) -> list[Task]:
        """Return tasks of a question's sheet at a pupil's level, unlike those `given`.

        They are on no version of the week's sheets, so a level shares them. If the kind has too
        few for that, they are at least not on this pupil's sheets.
        """
        sheets = stack_of(self.unit, question).sheets
        worksheet = sheets.levels[sheets.dealt[pupil].level].worksheet
        own = [task.content for task in given if type(task.worksheet) is type(worksheet)]
        every = list(own)
        for other in (stack.sheets for stack in self.unit.stacks):
            if other.kind is sheets.kind:
                own += other.dealt[pupil].version.tasks
                every += (t for v in other.levels[other.dealt[pupil].level].all for t in v.tasks)

        def shown(task: Any) -> object:
            return worksheet.task_json(task) | {"answer": None}

        same, alike = list(map(shown, own)), set(map(worksheet.likeness, own))

        def staleness(task: Any) -> tuple[bool, bool]:
            return shown(task) in same, worksheet.likeness(task) in alike

        random = Random(f"{purpose} {question[:2]} {worksheet.level} {self.unit.seed}")
        found = list(worksheet.fresh(random, count, every))
        if any(any(staleness(task)) for task in found):
            spare = worksheet.fresh(random, _SPARE_TASKS, own)
            found = sorted(dict.fromkeys([*found, *spare]), key=staleness)[:count]
        return [worded(worksheet, task) for task in found]

    def _version(self, pupil: int) -> CheckVersion:
        tasks: list[Task] = []
        for question in dict.fromkeys(self.questions):
            count = self.questions.count(question)
            # A deck of one shape has one task, which is then asked again.
            tasks += (self.fresh(question, pupil, count, tasks, "check") * count)[:count]
        return CheckVersion(code_of([task.json() for task in tasks]), tuple(tasks))

    def pupils_pages(self) -> tuple[list[Page], list[range]]:
        """Return the pages to hand out, and the numbers of each pupil's, counted from 1."""
        laid_out: dict[object, tuple[Frame, list[tuple[Item, ...]]]] = {}
        pages: list[Page] = []
        places = []
        for version, dealt in zip(self.dealt, self.unit.stacks[0].sheets.dealt, strict=True):
            if (key := (version.code, dealt.large_print, dealt.language)) not in laid_out:
                frame = frame_for(self.unit, "friday.check-title", dealt)
                laid_out[key] = frame, [s.printed(s.items) for s in _sides(frame, version.tasks)]
            (frame, sides), name = laid_out[key], shown_name(self.unit.press, dealt.pupil)
            places.append(range(len(pages) + 1, len(pages) + len(sides) + 1))
            for number, items in enumerate(sides, 1):
                pages.append(frame.pupil_page(items, version.code, name, number, len(sides)))
        return pages, places

    def key_pages(self, foot: str) -> list[Page]:
        """Make the key to each version in use, in ordinary print."""
        frame, say = frame_for(self.unit, "friday.check-title"), self.unit.press.say
        pages: list[Page] = []
        versions = {version.code: version for version in self.dealt}
        for code, tasks in sorted(versions.values(), key=lambda v: (_levels(v.tasks), v.code)):
            count = sum(version.code == code for version in self.dealt)
            level = say("handout.level", level="/".join(map(str, _levels(tasks))))
            note = f"{level} · {say('handout.pupils', n=count)}"
            head = frame.tagged_head(Phrase("handout.key"), note, frame.canvas.red)
            sides = _sides(frame, [task.for_key() for task in tasks])
            for number, side in enumerate(sides, 1):
                margin = frame.margin(foot, code, number, len(sides))
                body = [Group(side.printed(items)) for items in (side.items, side.answers)]
                bookmark = None if pages else say("friday.check")
                pages.append(frame.page([*head, *margin, *body], bookmark))
        return pages


def frame_for(unit: Unit, title: str, reader: Dealt | None = None) -> Frame:
    """Make the frame of a pupil's pages, or else of a key. `title` is a key of the catalogue."""
    press, name = unit.press, unit.plan.name
    large_print, language = (reader.large_print, reader.language) if reader else (False, None)
    canvas = Canvas(press, Paper(unit.options, large_print), language)
    foot = f"{name} · {press.say('class.seed', seed=str(unit.seed))}"
    return Frame(canvas, press.say(title, name=name), foot, low=True)


def _levels(tasks: Sequence[Task]) -> list[int]:
    """Return the levels of some tasks. There are several where a sheet has a level of its own."""
    return sorted({task.worksheet.level for task in tasks})


def _sides(frame: Frame, tasks: Sequence[Task]) -> list[Canvas]:
    """Draw the tasks on one side, as large as fits. Large print and long plans may take more."""
    canvas, body = frame.canvas, frame.body
    for share in () if canvas.large_print else _SHARES:
        if len(paginate(rows := task_rows(canvas, tasks, share), body.height, GAP)) == 1:
            return draw_pages(canvas, rows, body)
    return draw_pages(canvas, task_rows(canvas, tasks, 1 if canvas.large_print else 0.65), body)
