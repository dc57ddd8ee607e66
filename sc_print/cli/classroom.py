"""`sc-print classroom`."""

from pathlib import Path

import click

from sc_print.cli.answers import paper_name, run_job, show_files
from sc_print.cli.command import deck_argument, declare
from sc_print.cli.console import say
from sc_print.locale import catalogue
from sc_print.options.teaching import ClassroomOptions

_EXAMPLES = """
  sc-print classroom --pupils 28 --rounds 12
  sc-print classroom junior --names class-2a.xlsx --lang cs
  sc-print classroom --names register.csv --column Nickname
"""


@declare(
    _EXAMPLES, ClassroomOptions, folder="output/<deck>/", common="names pupils rounds seed out"
)
@deck_argument
def command(deck: str, out: Path | None, as_json: bool, **given: object) -> None:
    """Make a sheet for each pupil, slides that deal the cards, and a page for the teacher.

    DECK is a deck file or the name of a bundled deck; classic if it is left out.
    """
    if given["pupils"] is not None and given["names"] is not None:
        raise click.UsageError(catalogue()("message.pupils-and-names"))
    done = run_job("classroom", "Making sheets", as_json, given, deck=deck, out=out)
    result, fields = done.result, done.output.fields
    pupils, paper = fields["pupils"], paper_name(done.options.paper)
    say(f"Wrote, for {pupils} pupil{'s' * (pupils != 1)} and {paper} paper:")
    show_files(result)
    names = [item["name"] for item in result.files[0].items if item["name"]]
    if names[1:]:
        say(f"The names run from {names[0]} to {names[-1]}.")
    say("Print the sheets and the teacher's page at 100%, and show the slides full screen.")
    rounds = f"--rounds {given['rounds']} " if given["rounds"] else ""
    say(f"To deal the same cards again, use {rounds}--seed {fields['seed']}.")
