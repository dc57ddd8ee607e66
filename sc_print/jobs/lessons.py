"""A whole plan of lessons for a class: the pupils' sheets, the teacher's file and the slides."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any

from sc_print.drawing.press import Press
from sc_print.jobs import reprint
from sc_print.jobs.friday import Friday, follow_up, make_friday, workbook_file
from sc_print.jobs.given import class_list
from sc_print.jobs.handout import catalogue_files, pupil_json
from sc_print.jobs.job import Job, Request
from sc_print.jobs.plans import is_bundled_plan
from sc_print.marks.model import Week
from sc_print.messages import OptionError, error
from sc_print.options.command_line import sc_print_command
from sc_print.options.teaching import LessonsOptions
from sc_print.output.file_names import output_folder
from sc_print.output.model import Output, OutputFile
from sc_print.output.records import edition
from sc_print.page.model import Document, Page, under_bookmark
from sc_print.plans.bundled import bundled_plan
from sc_print.plans.model import Plan
from sc_print.prints.lessons.slides import slides
from sc_print.prints.lessons.teacher import teacher_pages
from sc_print.prints.lessons.unit import DealtLesson, Stack, Unit
from sc_print.prints.worksheets.kinds import kinds
from sc_print.prints.worksheets.sheet_set import never_halved, untranslated
from sc_print.progress import part_of
from sc_print.roster.model import Pupil

MOST_HANDED_OUT = 20_000
"""Sheets times pupils."""
_A4_WIDTH = 210
_PRINTING = ("large_print", "two_sided", "two_up")


@dataclass(frozen=True, kw_only=True)
class LessonsOutput(Output):
    """The files of `lessons`, and their options, which for a reprint are the week's."""

    options: LessonsOptions
    week: Week | None
    """What the workbook of marks holds. A reprint has none."""
    paper_savers: Sequence[str]
    """The flags that would each save much of the week's paper."""


def _make(request: Request[LessonsOptions]) -> Output:
    if request.options.marks is not None:
        return follow_up(request, request.options.marks)
    called = _plan_name(request)
    folder = request.folder(output_folder(PurePath(called).stem, "lessons"))
    options, note = request.options, None
    is_reprint = bool(options.lesson or options.pupil)
    if is_reprint and request.on_disk and (note := reprint.read_note(folder, options.seed)):
        options = reprint.as_it_was(note, options)
    plan = _plan(request, options.lang)
    press, seed, listed = Press(options), options.chosen_seed(), class_list(options)
    pupils = reprint.chosen_pupils(listed.pupils or [Pupil("")] * options.pupils, options.pupil)
    handed_out = len(pupils) * sum(len(lesson.sheets) for lesson in plan.lessons)
    if handed_out > MOST_HANDED_OUT:
        raise OptionError(error("plan-too-many-copies", n=handed_out, most=MOST_HANDED_OUT))
    unit = Unit(plan, options, press, seed, pupils, part_of(request.progress, 0, 0.7))
    command = _command(called, unit)
    friday = None if options.lesson else make_friday(unit, called, command)
    if friday and not is_reprint:
        files, slide_numbers = _week_files(unit, friday, folder, command)
    else:
        files, slide_numbers = _reprint_files(unit, friday, folder), [range(0)] * len(unit.lessons)
    lessons = [_lesson_json(*pair) for pair in zip(unit.lessons, slide_numbers, strict=True)]
    tasks = [sheet["tasks"] for lesson in lessons for sheet in lesson["sheets"]]
    who = [_pupil_json(unit, number) for number in range(len(pupils))]
    fields: dict[str, Any] = {"name": plan.name, "seed": seed, "level": unit.level}
    fields |= {"check": friday.fields} if friday else {}
    sheet_sets = [stack.sheets for stack in unit.stacks]
    unmet = [*untranslated(sheet_sets), *never_halved(sheet_sets)]
    changed = reprint.changes(note, unit) if note else ()
    return LessonsOutput(
        files=files,
        messages=[*plan.messages, *listed.messages, *unmet, *unit.messages(), *changed],
        fields=fields | {"lessons": lessons, "pupils": who},
        inputs=[*plan.inputs, *catalogue_files(listed)],
        record=edition(seed, [tasks, [[pupil["name"], pupil["codes"]] for pupil in who]]),
        options=options,
        week=friday.week if friday and not is_reprint else None,
        paper_savers=[] if is_reprint else _paper_savers(unit),
    )


JOB = Job(LessonsOptions, _make, making_share=0.5)


def _paper_savers(unit: Unit) -> list[str]:
    options, sheets = unit.options, [stack.sheets for stack in unit.stacks]
    has_backs = options.large_print or len(sheets) > len(unit.lessons)
    halves = any(not (each.kind.for_infants or each.cuts_out) for each in sheets)
    halves &= min(options.paper.width, options.paper.height) >= _A4_WIDTH
    saves = {
        "--two-sided": has_backs and not options.two_sided,
        "--two-up": halves and not (options.two_up or options.large_print),
    }
    return [flag for flag in saves if saves[flag]]


def _plan_name(request: Request[LessonsOptions]) -> str:
    """Return the plan's name in a command."""
    given = request.subject
    if is_bundled_plan(given):
        return given.lower()
    return request.plan.name if request.plan else PurePath(given).name


def _plan(request: Request[LessonsOptions], language: str) -> Plan:
    """Load the plan. A file wins over a bundled plan."""
    if is_bundled_plan(request.subject):
        return bundled_plan(request.subject.lower(), language)
    from sc_print.plans.reader import load_plan, read_plan

    return read_plan(request.plan, kinds()) if request.plan else load_plan(request.subject, kinds())


def _week_files(
    unit: Unit, friday: Friday, folder: Path, command: str
) -> tuple[list[OutputFile], list[range]]:
    """Make the files of a whole week. Also return the numbers of each lesson's slides."""
    slide_pages, slide_numbers = slides(unit.press, unit)
    notes = teacher_pages(unit.press, unit, slide_numbers, command)
    taught = _document(unit, "teacher", [*notes, *friday.key])
    taught = taught._replace(note=reprint.week_note(unit))
    return [
        _pupils_file(unit, folder),
        OutputFile(folder / "teacher.pdf", "lesson-notes", taught),
        OutputFile(folder / "slides.pdf", "slides", _document(unit, "slides", slide_pages)),
        OutputFile(folder / "check.pdf", "check", friday.check),
        workbook_file(friday.week, folder),
    ], slide_numbers


def _reprint_files(unit: Unit, friday: Friday | None, folder: Path) -> list[OutputFile]:
    """Make the chosen sheets, and the keys of just those. A pupil's whole week has its check."""
    press, pages = unit.press, []
    for lesson in unit.lessons:
        keys = [page for stack in lesson.stacks for page in stack.sheets.class_key_pages()]
        pages += under_bookmark(keys, press.say(lesson.heading))
    pages += friday.key if friday else []
    title = press.say("handout.class-key-title", title=unit.plan.name)
    key = Document(title, press.language, pages)
    folder /= "reprint"
    files = [_pupils_file(unit, folder), OutputFile(folder / "key.pdf", "class-key", key)]
    return [*files, OutputFile(folder / "check.pdf", "check", friday.check)] if friday else files


def _pupils_file(unit: Unit, folder: Path) -> OutputFile:
    sides = "long-edge" if unit.options.two_sided else "one-side"
    document = _document(unit, "pupils", unit.pages)._replace(duplex=sides)
    return OutputFile(folder / "pupils.pdf", "class-sheets", document)


def _document(unit: Unit, name: str, pages: Sequence[Page]) -> Document:
    title = unit.press.say(f"lessons.title.{name}", name=unit.plan.name)
    return Document(title, unit.press.language, pages)


def _command(called: str, unit: Unit) -> str:
    """Write the command that deals the same sheets to the same pupils."""
    options = unit.options
    who: dict[str, object] = {}
    if options.names is not None:
        # A list that was typed in the studio is in no file.
        file = options.names.name
        who = {"names": PurePath(file)} if file else {"pupils": len(unit.pupils)}
    chosen = options.chosen("column", "pupils", "level", "versions", *_PRINTING)
    return sc_print_command(
        "lessons", PurePath(called), seed=unit.seed, **who, **chosen, lang=options.bundled_lang
    )


def _lesson_json(lesson: DealtLesson, shown: range) -> dict[str, Any]:
    sheets = list(map(_sheet_json, lesson.stacks))
    return {
        "number": lesson.number,
        "title": lesson.title,
        "pages": list(lesson.pages),
        "slides": list(shown),
        "sheets": sheets,
    }


def _sheet_json(stack: Stack) -> dict[str, Any]:
    sheets = stack.sheets
    return {
        "kind": sheets.kind.name(),
        "title": sheets.title,
        "level": sheets.options.level,
        "seed": stack.seed,
        "pages": sorted({*stack.shared_pages}.union(*stack.pupils_pages)),
        "tasks": sheets.tasks_json(),
    }


def _pupil_json(unit: Unit, index: int) -> dict[str, Any]:
    stacks = unit.stacks
    dealt = [stack.sheets.dealt[index] for stack in stacks]
    pages = [page for stack in stacks for page in stack.pupils_pages[index]]
    fields = pupil_json(dealt[0], pages, [each.version.code for each in dealt])
    return fields | {"level": dealt[0].pupil.level or unit.level}
