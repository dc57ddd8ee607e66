"""`sc-print export`."""

from pathlib import Path

import click

from sc_print.cli.answers import run_job
from sc_print.cli.command import deck_argument, declare
from sc_print.cli.console import say
from sc_print.options.printing import FORMATS, ExportOptions

_EXAMPLES = """
  sc-print export png --dpi 600
  sc-print export svg my-deck.yaml -o drawings
  sc-print export png --preset mpc -o upload
  sc-print export tts --theme halloween
"""


@declare(_EXAMPLES, ExportOptions, folder="output/<deck>/", common="theme dpi preset out")
@click.argument("format", type=click.Choice(FORMATS.choices, case_sensitive=False))
@deck_argument
def command(format: str, deck: str, out: Path | None, as_json: bool, **given: object) -> None:
    """Make a picture of each card and of the score sheet, or files for Tabletop Simulator (tts).

    DECK is a deck file or the name of a bundled deck; classic if it is left out.
    """
    done = run_job("export", "Drawing", as_json, given, subject=format, deck=deck, out=out)
    files = done.result.files
    last = files[-1].path
    say(f"Wrote {len(files)} files in {last.parent}")
    if format == "tts":
        say(f"Copy {last.name} into Tabletop Simulator's Saves/Saved Objects folder,")
        say("leave the pictures where they are, and open it from Objects > Saved Objects.")
    else:
        say("There is one for each card, and one back for each kind of card.")
