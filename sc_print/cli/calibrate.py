"""`sc-print calibrate`."""

from pathlib import Path

from sc_print.cli.answers import paper_name, run_job, show_files
from sc_print.cli.command import declare
from sc_print.cli.console import say
from sc_print.options.printing import CalibrateOptions

_EXAMPLES = """
  sc-print calibrate
  sc-print calibrate --paper letter --lang cs
"""


@declare(_EXAMPLES, CalibrateOptions, folder="output/", common="paper back_offset out")
def command(out: Path | None, as_json: bool, **given: object) -> None:
    """Make a test sheet that shows which --backs and --back-offset your printer needs."""
    done = run_job("calibrate", "Drawing", as_json, given, out=out)
    say(f"Wrote, for {paper_name(done.options.paper)} paper:")
    show_files(done.result)
    say("\nPrint it at 100% on both sides of one plain sheet, and hold it to the light.")
