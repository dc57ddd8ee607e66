"""`sc-print classroom`."""

from pathlib import Path

import click

from sc_print.cli.common import (
    answer,
    deck_argument,
    folder_option,
    json_option,
    reporting,
    with_options,
)
from sc_print.cli.console import progress_bar, say
from sc_print.cli.written import files_json, paper_name, show_files
from sc_print.locale import catalogue
from sc_print.options.classroom import ClassroomOptions

_EXAMPLES = """\b
Examples:
  sc-print classroom --pupils 28
  sc-print classroom junior --names class-2a.csv --lang cs
  sc-print classroom --names register.csv --column "Preferred name"
"""


@click.command("classroom", epilog=_EXAMPLES)
@deck_argument
@folder_option("output/<deck>/")
@with_options(ClassroomOptions)
@json_option
def command(deck: str, out: Path | None, as_json: bool, **given: object) -> None:
    """Make a sheet for each pupil, slides that deal the cards, and a page for the teacher.

    DECK is a deck file or the name of a bundled deck; classic if it is left out.
    """
    from sc_print.jobs.classroom import classroom

    if given["pupils"] is not None and given["names"] is not None:
        raise click.UsageError(catalogue()("message.pupils-and-names"))
    with reporting(as_json), progress_bar("Making sheets") as progress:
        options = ClassroomOptions(**given)
        result = classroom(deck, out, options, progress)
    answer(as_json, result.messages, {**files_json(result), **result.facts})
    if as_json:
        return
    pupils, paper = result.facts["pupils"], paper_name(options.paper)
    say(f"Wrote, for {pupils} pupil{'s' * (pupils != 1)} and {paper} paper:")
    show_files(result)
    names = [item["name"] for item in result.files[0].items if item["name"]]
    if names[1:]:
        say(f"The names run from {names[0]} to {names[-1]}.")
    say("Print the sheets and the teacher's page at 100%, and show the slides full screen.")
    say(f"To deal the same cards again, add --seed {result.facts['seed']}.")
