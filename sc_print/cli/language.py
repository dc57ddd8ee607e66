"""`sc-print language`."""

from pathlib import Path

import click

from sc_print.cli.answers import run_job
from sc_print.cli.command import PATH, declare
from sc_print.cli.console import say
from sc_print.locale import languages
from sc_print.options.command_line import sc_print_command

_EXAMPLES = """
  sc-print language arabic.json
  sc-print language vietnamese.json --from cs
"""


@declare(_EXAMPLES)
@click.argument("file", type=PATH)
@click.option(
    "--from",
    "base",
    type=click.Choice(languages(), case_sensitive=False),
    default="en",
    help="The language to translate from. It also prints whatever you leave out. Default: en.",
)
def command(file: Path, base: str, as_json: bool) -> None:
    """Start a catalogue, to print in a language that sc-print lacks."""
    path = run_job("language", "Writing", as_json, {}, subject=base, out=file).result.files[0].path
    say(f"Wrote {path}. Open it in a text editor, and translate the lines that you need.")
    say("Change only the text after the colon, and keep {words in braces} as they are. Then try:\n")
    say("  " + sc_print_command("handout", "symmetry", lang=str(path)))
