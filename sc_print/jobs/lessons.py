"""A whole plan of lessons for a class: the pupils' sheets, the teacher's file and the slides."""

from pathlib import PurePath
from typing import Any

from sc_print.drawing.press import Press
from sc_print.jobs.given import class_list
from sc_print.jobs.handout import catalogue_files, pupil_json
from sc_print.jobs.job import Job, Request
from sc_print.jobs.plans import is_bundled_plan
from sc_print.messages import OptionError, error
from sc_print.options.command_line import sc_print_command
from sc_print.options.teaching import LessonsOptions
from sc_print.output.file_names import output_folder
from sc_print.output.model import Output, OutputFile
from sc_print.output.records import edition
from sc_print.page.model import Document
from sc_print.plans.bundled import bundled_plan
from sc_print.plans.model import Plan
from sc_print.prints.lessons.slides import slides
from sc_print.prints.lessons.teacher import teacher_pages
from sc_print.prints.lessons.unit import DealtLesson, Stack, Unit
from sc_print.prints.worksheets.kinds import kinds
from sc_print.prints.worksheets.sheet_set import untranslated
from sc_print.progress import part_of
from sc_print.roster.model import Pupil

MOST_HANDED_OUT = 20_000
"""Sheets times pupils."""
_PRINTING = ("large_print", "two_sided", "two_up")


def _make(request: Request[LessonsOptions]) -> Output:
    options = request.options
    plan, called = _plan(request)
    press, seed, listed = Press(options), options.chosen_seed(), class_list(options)
    pupils = listed.pupils or [Pupil("")] * options.pupils
    handed_out = len(pupils) * sum(len(lesson.sheets) for lesson in plan.lessons)
    if handed_out > MOST_HANDED_OUT:
        raise OptionError(error("plan-too-many-copies", n=handed_out, most=MOST_HANDED_OUT))
    unit = Unit(plan, options, press, seed, pupils, part_of(request.progress, 0, 0.7))
    slide_pages, slide_numbers = slides(press, unit)
    taught = teacher_pages(press, unit, slide_numbers, _command(called, unit))
    folder = request.folder(output_folder(PurePath(called).stem, "lessons"))
    sides = "long-edge" if options.two_sided else "one-side"
    files = []
    for name, kind, pages, duplex in (
        ("pupils", "class-sheets", unit.pages, sides),
        ("teacher", "lesson-notes", taught, None),
        ("slides", "slides", slide_pages, None),
    ):
        title = press.say(f"lessons.title.{name}", name=plan.name)
        document = Document(title, press.language, pages, duplex=duplex)
        files.append(OutputFile(folder / f"{name}.pdf", kind, document))
    lessons = [_lesson_json(*pair) for pair in zip(unit.lessons, slide_numbers, strict=True)]
    tasks = [sheet["tasks"] for lesson in lessons for sheet in lesson["sheets"]]
    who = [_pupil_json(unit, number) for number in range(len(pupils))]
    fields = {"name": plan.name, "seed": seed, "level": unit.level}
    lacking = untranslated(stack.sheets for stack in unit.stacks)
    return Output(
        files=files,
        messages=[*plan.messages, *listed.messages, *lacking, *unit.messages()],
        fields=fields | {"lessons": lessons, "pupils": who},
        inputs=[*plan.inputs, *catalogue_files(listed)],
        record=edition(seed, [tasks, [[pupil["name"], pupil["codes"]] for pupil in who]]),
    )


JOB = Job(LessonsOptions, _make, making_share=0.5)


def _plan(request: Request[LessonsOptions]) -> tuple[Plan, str]:
    """Load the plan, and give its name in a command. A file wins over a bundled plan."""
    given = request.subject
    if is_bundled_plan(given):
        return bundled_plan(given.lower(), request.options.lang), given.lower()
    from sc_print.plans.reader import load_plan, read_plan

    if request.plan:
        return read_plan(request.plan, kinds()), request.plan.name
    return load_plan(given, kinds()), PurePath(given).name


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
