"""`sc-print calibrate`."""

from pathlib import Path

import click

from sc_print.cli.common import folder_option, json_option, run_job, with_options
from sc_print.cli.console import say
from sc_print.cli.help import Command
from sc_print.cli.written import paper_name, show_files
from sc_print.options.exporting import CalibrateOptions

_EXAMPLES = """\b
Examples:
  sc-print calibrate
  sc-print calibrate --paper letter --lang cs
"""


@click.command("calibrate", cls=Command, epilog=_EXAMPLES)
@folder_option("output/")
@with_options(CalibrateOptions)
@json_option
def command(out: Path | None, as_json: bool, **given: object) -> None:
    """Make a test sheet that shows which --backs and --back-offset your printer needs."""
    done = run_job("calibrate", "Drawing", as_json, given, out=out)
    say(f"Wrote, for {paper_name(done.options.paper)} paper:")
    show_files(done.result)
    say("\nPrint it at 100% on both sides of one plain sheet, and hold it to the light.")
