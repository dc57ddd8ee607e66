"""`sc-print calibrate`."""

from pathlib import Path

import click

from sc_print.cli.common import answer, folder_option, json_option, reporting, with_options
from sc_print.cli.console import say
from sc_print.cli.written import files_json, paper_name, show_files
from sc_print.options.exporting import CalibrateOptions

_EXAMPLES = """\b
Examples:
  sc-print calibrate
  sc-print calibrate --paper letter --lang cs
"""


@click.command("calibrate", epilog=_EXAMPLES)
@folder_option("output/")
@with_options(CalibrateOptions)
@json_option
def command(out: Path | None, as_json: bool, **options: object) -> None:
    """Make a test sheet that shows which --backs and --back-offset your printer needs."""
    from sc_print.jobs.calibrate import calibrate

    settings = CalibrateOptions(**options)
    with reporting(as_json):
        result = calibrate(out, settings)
    answer(as_json, result.messages, files_json(result))
    if not as_json:
        say(f"Wrote, for {paper_name(settings.paper)} paper:")
        show_files(result)
        say("\nPrint it at 100% on both sides of one plain sheet, and hold it to the light.")
