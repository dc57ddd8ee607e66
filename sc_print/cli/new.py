"""`sc-print new`."""

from pathlib import Path

import click

from sc_print.cli.common import answer, json_option, reporting
from sc_print.cli.console import say
from sc_print.options.command_line import command_line

_EXAMPLES = """\b
Examples:
  sc-print new my-deck.yaml                    a small deck that explains the format
  sc-print new my-deck.yaml --from classic     a copy of a deck, with its comments
  sc-print new my-deck.yaml --from my.xlsx     a spreadsheet's pieces as YAML
  sc-print new party.zip --from my-deck.yaml   one file to send, pictures included
  sc-print new my-week.yaml --from shape-week  a plan of lessons to change
"""


@click.command(epilog=_EXAMPLES)
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--from",
    "source",
    metavar="DECK",
    help="Copy this bundled deck or plan, or this deck in any layout.",
)
@json_option
def command(file: Path, source: str | None, as_json: bool) -> None:
    """Start a commented deck file. A FILE that is already there is never overwritten."""
    from sc_print.jobs.saving import new_deck

    if source is not None:
        from sc_print.cli.lessons import start_plan

        if start_plan(file, source, as_json):
            return
    with reporting(as_json):
        new = new_deck(file, source)
    answer(as_json, new.messages, {"files": new.json()["files"]})
    if as_json:
        return
    for written in new.files[1:]:
        say(f"Wrote {written.path}, which its theme needs.")
    if file.suffix.lower() == ".zip":
        say(f"Wrote {file}, with all that the deck needs. Whoever gets it can run:")
    else:
        say(f"Wrote {file}. Change it in any text editor, then:")
    for job in ("check", "build"):
        say("  " + command_line(["sc-print", job, str(file)]))
