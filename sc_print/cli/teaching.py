"""The commands for teachers."""

from pathlib import Path

import click

from sc_print.cli.command import (
    PATH,
    answer,
    deck_argument,
    declare,
    paper_name,
    reporting,
    run_job,
    show_class,
    show_files,
)
from sc_print.cli.console import say
from sc_print.jobs import Done
from sc_print.jobs.handout import USUAL_FOLDER, HandoutKind, HandoutOutput, handout_kinds
from sc_print.jobs.plans import list_plans
from sc_print.locale import catalogue, languages
from sc_print.options.command_line import command_line, sc_print_command
from sc_print.options.teaching import ClassOptions, ClassroomOptions, HandoutOptions, LessonsOptions
from sc_print.output.model import Result
from sc_print.page.model import Document

_KINDS = {kind.name: kind for kind in handout_kinds()}


@declare(HandoutOptions, folder=f"{USUAL_FOLDER}/", common="level names versions seed out")
@click.argument(
    "kind", required=False, metavar="[KIND]", type=click.Choice(_KINDS, case_sensitive=False)
)
def handout(kind: str | None, out: Path | None, as_json: bool, **given: object) -> None:
    """Make a worksheet and its answer key. Without a KIND, list the kinds.

    Examples:
      sc-print handout                            list the kinds, with ages
      sc-print handout symmetry --level 2         a worksheet and its key
      sc-print handout tiling --names class.csv   a named sheet for each pupil, and a class key
      sc-print handout symmetry --deck ours.yaml  with your own shapes
      sc-print handout cut-outs --size 5 --cell 1in
      sc-print handout nets --ink grey --lang cs  for a copier, in Czech
    """
    if kind is None:
        _list_kinds(HandoutOptions(**given).lang, as_json)
        return
    done = run_job("handout", "Making sheets", as_json, given, subject=kind, out=out)
    output: HandoutOutput = done.output
    paper = paper_name(done.options.paper)
    settings = _settings(output, has_size=bool(_KINDS[kind].sizes) and not output.deck)
    say(f"{catalogue()(output.title)}: {settings}, on {paper} paper")
    show_files(done.result)
    if done.options.names:
        show_class(output.fields["pupils"], done.options.lang)
    if done.options.two_sided:
        scale = " at 100%," if output.cuts_out else ""
        say(f"Print the sheets{scale} on both sides, flipped on the long edge.")
    elif output.cuts_out:
        say("Print the sheets at 100%, on one side of the paper.")
    _say_how_to_cut(done.options, done.result)
    if pages := output.shared_help_pages:
        last = "page is" if pages == 1 else f"{pages} pages are"
        say(f"The sheets' last {last} help to share. With --two-sided, each pupil has a copy.")
    say(f"For the same sheets again, use --seed {output.fields['seed']}")


def _settings(output: HandoutOutput, has_size: bool) -> str:
    fields = output.fields
    settings = [f"level {fields['level']}", f"seed {fields['seed']}"]
    if pupils := fields.get("pupils"):
        # The first and last names show at once whether the right column of the list was read.
        ends = " to ".join(dict.fromkeys([pupils[0]["name"], pupils[-1]["name"]]))
        levels = sorted({str(pupil["level"]) for pupil in pupils})
        settings[0] = f"{'levels' if levels[1:] else 'level'} {'/'.join(levels)}"
        settings.insert(0, f"{catalogue()('handout.pupils', n=len(pupils))} ({ends})")
    elif has_size:
        settings.insert(1, f"size {'mixed' if fields.get('mixed') else fields['size']}")
    return ", ".join(settings)


def _list_kinds(language: str, as_json: bool) -> None:
    answer(as_json, {"kinds": [_kind_json(kind, language) for kind in _KINDS.values()]})
    width = max(map(len, _KINDS))
    say(f"{'kind':{width}}  ages  sizes  the pupil")
    for kind in _KINDS.values():
        ages, sizes = (f"{span[0]}–{span[-1]}" if span else "" for span in (kind.ages, kind.sizes))
        say(f"{kind.name:{width}}  {ages:4}  {sizes:5}  {catalogue(language)(kind.about)}")
    say("\nMake one with: sc-print handout KIND --level 1|2|3")


def _kind_json(kind: HandoutKind, language: str) -> dict[str, object]:
    words = catalogue(language)
    return {
        "name": kind.name,
        "title": words(kind.title),
        "about": words(kind.about),
        "ages": kind.ages,
        "sizes": kind.sizes,
        "levels": list(kind.levels),
    }


@declare(
    LessonsOptions,
    folder="output/<plan>/",
    common="names pupils level two_sided lesson pupil marks out",
)
@click.argument("plan", required=False)
def lessons(plan: str | None, out: Path | None, as_json: bool, **given: object) -> None:
    """Make a whole unit of lessons for a class. Without a PLAN, list the bundled plans.

    PLAN is a bundled plan's name, or a file.

    Examples:
      sc-print lessons                               list the bundled plans
      sc-print lessons shape-week --names class.csv  named sheets, notes, keys and slides
      sc-print lessons first-shapes --pupils 24 --two-sided
      sc-print lessons shape-week --lesson 2 --pupil "Ada Sample"   a lost sheet again
      sc-print lessons --marks output/shape-week/marks.xlsx         follow the check up
      sc-print new my-week.yaml --from shape-week    start a plan of your own
      sc-print lessons my-week.yaml
    """
    if given["marks"] is not None:
        _show_follow_up(run_job("lessons", "Making the follow-up", as_json, given, out=out))
        return
    if plan is None:
        with reporting(as_json):
            _list_plans(LessonsOptions(**given).lang, as_json)
        return
    done = run_job("lessons", "Making lessons", as_json, given, subject=plan, out=out)
    fields, options, words = done.output.fields, done.output.options, catalogue()
    count = words("lessons.count", n=len(fields["lessons"]))
    pupils = words("handout.pupils", n=len(fields["pupils"]))
    paper = paper_name(options.paper)
    say(f"{fields['name']}: {count} for {pupils}, seed {fields['seed']}, on {paper} paper")
    show_files(done.result)
    if options.pupil:
        say(f"For {'; '.join(pupil['name'] for pupil in fields['pupils'])}.")
    elif options.names:
        show_class(fields["pupils"], options.lang)
    _say_how_to_print(done.output.documents["pupils.pdf"])
    if savers := done.output.paper_savers:
        say(f"To save up to half of that, add {' or '.join(savers)}.")
    _say_how_to_cut(options, done.result)
    if not (options.lesson or options.pupil):
        say("Page 1 of teacher.pdf has each lesson's pages.")
        # A workbook that is filled in is not written again.
        workbooks = (file.path for file in done.result.files if file.path.suffix == ".xlsx")
        marks = next(workbooks, done.output.files[-1].path)
        say(f"After the check, fill in {marks.name} and run:")
        say("  " + command_line(["sc-print", "lessons", "--marks", marks]))
        say("To print some again, add --lesson N or --pupil NAME to this command.")
        say(f"For the same sheets again, use --seed {fields['seed']}")


def _show_follow_up(done: Done) -> None:
    fields, words = done.output.fields, catalogue()
    pupils = fields["pupils"]
    sheets, absent = (sum(bool(pupil[key]) for pupil in pupils) for key in ("kinds", "absent"))
    count, clear = words("handout.pupils", n=len(pupils)), len(pupils) - sheets - absent
    say(f"{fields['name']}: the follow-up for {count}, seed {fields['seed']}")
    say(f"Pupils: {sheets} with a sheet; {clear} missed nothing; {absent} absent.")
    show_files(done.result)
    say("teacher.pdf says what to teach again, and to whom.")
    if sheets:
        _say_how_to_print(done.output.documents["pupils.pdf"])


def _say_how_to_print(pupils: Document) -> None:
    two_sided = pupils.duplex == "long-edge"
    sides = "on both sides, flipped on the long edge" if two_sided else "on one side"
    sheets = catalogue()("studio.paper.sheets", n=pupils.sheets)
    say(f"Print pupils.pdf at 100%, {sides}: {sheets}.")


def _say_how_to_cut(options: ClassOptions, result: Result) -> None:
    if not options.two_up or any(message.code == "two-up-unused" for message in result.messages):
        return
    say("Cut on the dashed line, and lay the left pile on the right for the order of the list.")
    if options.two_sided:
        say("The backs are upside down on a screen, and right on paper.")


def _list_plans(language: str, as_json: bool) -> None:
    plans = list_plans(language)
    answer(as_json, {"plans": plans})
    for plan in plans:
        say("{}: {}, ages {}–{}".format(plan["name"], plan["title"], *plan["ages"]))
        width = max(len(lesson["title"]) for lesson in plan["lessons"])
        for number, lesson in enumerate(plan["lessons"], 1):
            say(f"  {number}  {lesson['title']:{width}}  {', '.join(lesson['kinds'])}")
        say("")
    say("Make one with: sc-print lessons PLAN --names class.csv")
    say("Start your own with: sc-print new my-week.yaml --from PLAN")


@declare(ClassroomOptions, folder="output/<deck>/", common="names pupils rounds seed out")
@deck_argument
def classroom(deck: str, out: Path | None, as_json: bool, **given: object) -> None:
    """Make a sheet for each pupil, slides that deal the cards, and a page for the teacher.

    DECK is a deck file or the name of a bundled deck; classic if it is left out.

    Examples:
      sc-print classroom --pupils 28 --rounds 12
      sc-print classroom junior --names class-2a.xlsx --lang cs
      sc-print classroom --names register.csv --column Nickname
    """
    if given["pupils"] is not None and given["names"] is not None:
        raise click.UsageError(catalogue()("message.pupils-and-names"))
    done = run_job("classroom", "Making sheets", as_json, given, deck=deck, out=out)
    result, fields = done.result, done.output.fields
    pupils, paper = fields["pupils"], paper_name(done.options.paper)
    say(f"Wrote, for {pupils} pupil{'s' * (pupils != 1)} and {paper} paper:")
    show_files(result)
    names = done.output.names
    if names[1:]:
        say(f"The names run from {names[0]} to {names[-1]}.")
    say("Print the sheets and the teacher's page at 100%, and show the slides full screen.")
    rounds = f"--rounds {given['rounds']} " if given["rounds"] else ""
    say(f"To deal the same cards again, use {rounds}--seed {fields['seed']}.")


@declare()
@click.argument("file", type=PATH)
@click.option(
    "--from",
    "base",
    type=click.Choice(languages(), case_sensitive=False),
    default="en",
    help="The language to translate from. It also prints whatever you leave out. Default: en.",
)
def language(file: Path, base: str, as_json: bool) -> None:
    """Start a catalogue, to print in a language that sc-print lacks.

    Examples:
      sc-print language arabic.json
      sc-print language vietnamese.json --from cs
    """
    from sc_print.jobs.saving import new_catalogue

    with reporting(as_json):
        result = new_catalogue(file, base)
    answer(as_json, result._fields)
    path = result.files[0].path
    say(f"Wrote {path}. Open it in a text editor, and translate the lines that you need.")
    say("Change only the text after the colon, and keep {words in braces} as they are. Then try:\n")
    say("  " + sc_print_command("handout", "symmetry", lang=str(path)))
