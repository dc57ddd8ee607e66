"""`sc-print lessons`."""

import os
from pathlib import Path

import click

from sc_print.cli.common import answer, folder_option, json_option, reporting, run_job, with_options
from sc_print.cli.console import say
from sc_print.cli.help import Command
from sc_print.cli.pupils import show_class
from sc_print.cli.written import paper_name, show_files
from sc_print.jobs.plans import is_bundled_plan, list_plans, new_plan
from sc_print.locale import catalogue
from sc_print.options.command_line import command_line
from sc_print.options.lessons import LessonsOptions

_EXAMPLES = """\b
Examples:
  sc-print lessons                               list the bundled plans
  sc-print lessons shape-week --names class.csv  named sheets, notes, keys and slides
  sc-print lessons first-shapes --pupils 24 --two-sided
  sc-print new my-week.yaml --from shape-week    start a plan of your own
  sc-print lessons my-week.yaml
"""


@click.command("lessons", cls=Command, epilog=_EXAMPLES)
@click.argument("plan", required=False)
@folder_option("output/<plan>/")
@with_options(LessonsOptions)
@json_option
def command(plan: str | None, out: Path | None, as_json: bool, **given: object) -> None:
    """Make a whole unit of lessons for a class. Without a PLAN, list the bundled plans.

    PLAN is a bundled plan's name, or a file.
    """
    if plan is None:
        with reporting(as_json):
            _list(LessonsOptions(**given).lang, as_json)
        return
    done = run_job("lessons", "Making lessons", as_json, given, subject=plan, out=out)
    fields, words = done.output.fields, catalogue()
    lessons = words("lessons.count", n=len(fields["lessons"]))
    pupils = words("handout.pupils", n=len(fields["pupils"]))
    paper = paper_name(done.options.paper)
    say(f"{fields['name']}: {lessons} for {pupils}, seed {fields['seed']}, on {paper} paper")
    show_files(done.result)
    if done.options.names:
        show_class(fields["pupils"], done.options.lang)
    sides = "on both sides, flipped on the long edge" if done.options.two_sided else "on one side"
    say(f"Print pupils.pdf at 100%, {sides}. Page 1 of teacher.pdf has each lesson's pages.")
    say(f"For the same sheets again, use {command_line(done.output.again)}")


def start_plan(file: Path, source: str, as_json: bool) -> bool:
    """Do `sc-print new FILE --from PLAN`, if `source` is a bundled plan. Say whether it is."""
    if not is_bundled_plan(source):
        return False
    with reporting(as_json):
        own = os.environ.get(LessonsOptions.lang.variable or "")
        new_plan(file, source, LessonsOptions(lang=own or None).lang)
    answer(as_json, [], {"files": [{"path": str(file)}]})
    if not as_json:
        say(f"Wrote {file}. Change it in any text editor, then:")
        say("  " + command_line(["sc-print", "lessons", str(file)]))
    return True


def _list(language: str, as_json: bool) -> None:
    plans = list_plans(language)
    if as_json:
        answer(as_json, [], {"plans": plans})
        return
    for plan in plans:
        say("{}: {}, ages {}–{}".format(plan["name"], plan["title"], *plan["ages"]))
        width = max(len(lesson["title"]) for lesson in plan["lessons"])
        for number, lesson in enumerate(plan["lessons"], 1):
            say(f"  {number}  {lesson['title']:{width}}  {', '.join(lesson['kinds'])}")
        say("")
    say("Make one with: sc-print lessons PLAN --names class.csv")
    say("Start your own with: sc-print new my-week.yaml --from PLAN")
