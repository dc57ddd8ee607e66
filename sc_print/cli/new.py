"""`sc-print new`."""

import os
from pathlib import Path

import click

from sc_print.cli.answers import answer, reporting
from sc_print.cli.command import PATH, declare
from sc_print.cli.console import say
from sc_print.options.command_line import sc_print_command
from sc_print.options.look import LookOptions

_EXAMPLES = """
  sc-print new my-deck.yaml                    a small deck that explains the format
  sc-print new my-deck.yaml --from classic     a copy of a deck, with its comments
  sc-print new my-deck.yaml --from my.xlsx     a spreadsheet's pieces as YAML
  sc-print new party.zip --from my-deck.yaml   one file to send, pictures included
  sc-print new my-week.yaml --from shape-week  a plan of lessons to change
"""


@declare(_EXAMPLES)
@click.argument("file", type=PATH)
@click.option(
    "--from",
    "source",
    metavar="DECK",
    help="Copy this bundled deck or plan, or this deck in any layout.",
)
def command(file: Path, source: str | None, as_json: bool) -> None:
    """Start a commented deck file. A FILE that is already there is never overwritten."""
    from sc_print.jobs.plans import is_bundled_plan, new_plan
    from sc_print.jobs.saving import new_deck

    plan = source if source and is_bundled_plan(source) else None
    with reporting(as_json):
        if plan:
            language = LookOptions(lang=os.environ.get("SC_PRINT_LANG") or None).lang
            new = new_plan(file, plan, language)
        else:
            new = new_deck(file, source)
    answer(as_json, new._fields, new.messages)
    for written in new.files[1:]:
        say(f"Wrote {written.path}, which its theme needs.")
    if file.suffix.lower() == ".zip":
        say(f"Wrote {file}, with all that the deck needs. Whoever gets it can run:")
    else:
        say(f"Wrote {file}. Change it in any text editor, then:")
    for job in ["lessons"] if plan else ["check", "build"]:
        say("  " + sc_print_command(job, str(file)))
