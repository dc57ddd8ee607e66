"""The end of a week of lessons: the check with its workbook, and the follow-up to its marks."""

from collections.abc import Sequence
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from sc_print.drawing.press import Press
from sc_print.jobs.job import Request
from sc_print.jobs.reprint import is_usual
from sc_print.marks.model import Sitter, Week
from sc_print.marks.reader import Marked, read_marks, week_of
from sc_print.marks.stored import OPTIONS, read_week
from sc_print.marks.writer import blank_rows, workbook_bytes
from sc_print.messages import OptionError, notice
from sc_print.options.command_line import sc_print_command
from sc_print.options.files import GivenFile
from sc_print.options.teaching import LessonsOptions
from sc_print.output.file_names import output_folder
from sc_print.output.model import Output, OutputFile
from sc_print.output.records import edition
from sc_print.page.model import Document, Page
from sc_print.prints.friday.check import Check, choose_questions, stack_of
from sc_print.prints.friday.follow_up import FollowUp
from sc_print.prints.friday.reteach import reteach_pages
from sc_print.prints.lessons.unit import Unit
from sc_print.prints.worksheets.kinds import kinds
from sc_print.progress import part_of

_MAY_DIFFER = ("ink", "font", "paper", "margin", "two_sided", "strict")
"""The options in which a follow-up may differ from its week."""
_ABOUT_FONTS = ("missing-letter", "name-left-out", "text-cut")


class Friday(NamedTuple):
    """What the check adds to a week: its pages and their key, and its part of the JSON."""

    week: Week
    check: Document
    key: list[Page]
    fields: dict[str, Any]


def make_friday(unit: Unit, called: str, command: str) -> Friday:
    """Make a unit's check. `called` names its plan, and `command` makes the unit again."""
    press, options = unit.press, unit.options
    check = Check(unit, choose_questions(unit))
    pages, places = check.pupils_pages()
    title = press.say("friday.check-title", name=unit.plan.name)
    document = Document(title, press.language, pages, duplex="one-side")
    kept = {name: getattr(options, name) for name in (*OPTIONS, "lang")}
    kept |= {"seed": unit.seed, "level": unit.level, "paper": options.paper.name}
    each = list(zip(unit.pupils, check.dealt, places, strict=True))
    sitters = [Sitter(pupil, version.code, own[0]) for pupil, version, own in each]
    week = Week(unit.plan, PurePath(called).stem, kept, check.questions, sitters)
    versions = {version.code: version.tasks for version in check.dealt}
    fields = {
        "questions": [
            {"number": n, "lesson": q.lesson, "kind": stack_of(unit, q).sheets.kind.name()}
            for n, q in enumerate(check.questions, 1)
        ],
        "tasks": [
            {"code": code, "number": number} | task.json()
            for code, tasks in versions.items()
            for number, task in enumerate(tasks, 1)
        ],
        "pupils": [{"name": p.name, "code": v.code, "pages": list(own)} for p, v, own in each],
    }
    foot = press.say("handout.foot", seed=str(unit.seed), command=command)
    return Friday(week, document, check.key_pages(foot), fields)


def workbook_file(week: Week, folder: Path) -> OutputFile:
    """Make the blank workbook. It is not written over one that is filled in for this check."""

    def has_this_check(path: Path) -> bool:
        try:
            return week_of(path, kinds()).who_sits == week.who_sits
        except OptionError:
            return False

    workbook = workbook_bytes(week, blank_rows(week))
    return OutputFile(folder / "marks.xlsx", "marks", workbook, done_by=has_this_check)


def open_marks(file: GivenFile) -> Marked:
    """Read a filled workbook. Raises `OptionError`."""
    return read_marks(file, kinds())


def stored_week(text: str) -> Week:
    """Read a week that the studio kept as text. Raises `ValueError`."""
    return read_week(text, kinds())


def follow_up(request: Request[LessonsOptions], file: GivenFile) -> Output:
    """Make the sheets, the key and the teacher's page that a filled workbook calls for."""
    week, rows, sitters, messages = open_marks(file)
    options, unused = _options(week, request.options)
    press, seed = Press(options), options.chosen_seed()
    pupils = [sitter.pupil for sitter in sitters]
    unit = Unit(week.plan, options, press, seed, pupils, part_of(request.progress, 0, 0.7))
    made = FollowUp(Check(unit, week.questions), rows)
    pages, places = made.pupils_pages()
    command = sc_print_command("lessons", marks=PurePath(file.name))
    foot = press.say("handout.foot", seed=str(seed), command=command)
    check_pages = [sitter.page for sitter in sitters]
    folder = request.folder(_folder_of(week, file)) / "follow-up"

    def pdf(name: str, kind: str, pages: Sequence[Page], duplex: Any = None) -> OutputFile:
        title = press.say(f"friday.title.{name}", name=week.plan.name)
        document = Document(title, press.language, pages, duplex=duplex)
        return OutputFile(folder / f"{name}.pdf", kind, document)

    files = [pdf("teacher", "teach-again", reteach_pages(made, check_pages, foot))]
    if pages:
        sides = "long-edge" if options.two_sided else "one-side"
        files += [
            pdf("pupils", "class-sheets", pages, sides),
            pdf("key", "key", made.key_pages(foot)),
        ]
    who = [
        {
            "name": sheet.row.name,
            "kinds": list(dict.fromkeys(part.tasks[0].worksheet.name() for part in sheet.parts)),
            "pages": [index + 1 for index in own],
            "absent": sheet.row.absent,
            "code": sheet.code if sheet.parts else None,
            "tasks": [
                {"lesson": part.question.lesson} | task.json()
                for part in sheet.parts
                for task in part.tasks
            ],
        }
        for sheet, own in zip(made.sheets, places, strict=True)
    ]
    if unused and request.on_disk:
        messages.append(notice("marks-options-unused", options=", ".join(unused)))
    # What the week's own sheets warn of was said when they were made.
    warned = [m for m in press.warnings.messages() if m.code in _ABOUT_FONTS]
    return Output(
        files=files,
        messages=[*messages, *warned],
        fields={"name": week.plan.name, "seed": seed, "pupils": who},
        record=edition(seed, [[pupil[key] for key in ("name", "absent", "code")] for pupil in who]),
    )


def _options(week: Week, asked: LessonsOptions) -> tuple[LessonsOptions, list[str]]:
    """Return the follow-up's options, and the flags of the given ones that it cannot follow."""
    given = [
        option
        for option in asked.declared()
        if option.name in asked.given - {"marks"}
        and not (option.name in week.options and is_usual(option, asked))
    ]
    changed = asked.chosen(*(option.name for option in given if option.name in _MAY_DIFFER))
    options = LessonsOptions(**{**week.options, **changed})
    return options, [o.flag for o in given if getattr(asked, o.name) != getattr(options, o.name)]


def _folder_of(week: Week, file: GivenFile) -> Path:
    """Return the week's folder: the workbook's own, unless it was taken away from the check."""
    if isinstance(file, Path) and file.with_name("check.pdf").is_file():
        return file.parent
    return output_folder(week.folder, "lessons")
