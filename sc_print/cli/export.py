"""`sc-print export`."""

from pathlib import Path

import click

from sc_print.cli.common import (
    deck_argument,
    folder_option,
    json_option,
    run_job,
    with_options,
)
from sc_print.cli.console import say
from sc_print.cli.help import Command
from sc_print.options.exporting import FORMATS, ExportOptions

_EXAMPLES = """\b
Examples:
  sc-print export png --dpi 600
  sc-print export svg my-deck.yaml -o drawings
  sc-print export png --preset mpc -o upload
  sc-print export tts --theme halloween
"""


@click.command("export", cls=Command, epilog=_EXAMPLES)
@click.argument("format", type=click.Choice(FORMATS.choices, case_sensitive=False))
@deck_argument
@folder_option("output/<deck>/")
@with_options(ExportOptions)
@json_option
def command(format: str, deck: str, out: Path | None, as_json: bool, **given: object) -> None:
    """Make a picture of each card and of the score sheet, or files for Tabletop Simulator (tts).

    DECK is a deck file or the name of a bundled deck; classic if it is left out.
    """
    files = run_job(
        "export", "Drawing", as_json, given, subject=format, deck=deck, out=out
    ).result.files
    last = files[-1].path
    say(f"Wrote {len(files)} files in {last.parent}")
    if format == "tts":
        say(f"Copy {last.name} into Tabletop Simulator's Saves/Saved Objects folder,")
        say("leave the pictures where they are, and open it from Objects > Saved Objects.")
    else:
        say("There is one for each card, and one back for each kind of card.")
