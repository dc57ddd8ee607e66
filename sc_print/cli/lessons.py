"""`sc-print lessons`."""

from pathlib import Path

import click

from sc_print.cli.answers import answer, paper_name, reporting, run_job, show_class, show_files
from sc_print.cli.command import declare
from sc_print.cli.console import say
from sc_print.jobs.plans import list_plans
from sc_print.locale import catalogue
from sc_print.options.teaching import LessonsOptions

_EXAMPLES = """
  sc-print lessons                               list the bundled plans
  sc-print lessons shape-week --names class.csv  named sheets, notes, keys and slides
  sc-print lessons first-shapes --pupils 24 --two-sided
  sc-print new my-week.yaml --from shape-week    start a plan of your own
  sc-print lessons my-week.yaml
"""


@declare(
    _EXAMPLES,
    LessonsOptions,
    folder="output/<plan>/",
    common="names pupils level two_sided seed out",
)
@click.argument("plan", required=False)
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
    say(f"For the same sheets again, use --seed {fields['seed']}")


def _list(language: str, as_json: bool) -> None:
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
