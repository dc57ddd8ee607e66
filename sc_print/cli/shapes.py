"""`sc-print shapes`."""

import itertools
from collections.abc import Iterable
from pathlib import Path

import click

from sc_print.cli.common import answer, file_option, json_option, reporting, run_job, with_options
from sc_print.cli.console import say
from sc_print.cli.drawing import show_shapes
from sc_print.jobs.job import Request
from sc_print.jobs.shapes import JOB, count_shapes, list_shapes
from sc_print.options.designing import ShapesOptions
from sc_print.shapes import Polyomino

_EXAMPLES = """\b
Examples:
  sc-print shapes 5                              draw the 12 pentominoes
  sc-print shapes 12 --count-only                count without listing
  sc-print shapes 8 --holes yes                  those with a hole
  sc-print shapes 6 --max-extent 4 -o six.yaml   save some as a deck
"""


@click.command(epilog=_EXAMPLES)
@click.argument("n", type=int)
@click.option("--count-only", is_flag=True, help="Print just the number of shapes.")
@file_option("-o", "--output", "out", help="Save the shapes as a deck, in place of drawing them.")
@with_options(ShapesOptions)
@json_option
def command(n: int, count_only: bool, out: Path | None, as_json: bool, **given: object) -> None:
    """List every polyomino of N squares, up to 12."""
    with reporting(as_json):
        options = ShapesOptions(**given)
        if not count_only and (out or as_json):
            done = run_job("shapes", "Listing", as_json, given, subject=str(n), out=out)
            count = len(done.output.shapes)
        elif out:
            count = JOB.run(Request(options, subject=str(n), out=out)).json()["count"]
        else:
            # Counting needs no list, and a long list is drawn as it comes.
            count = count_shapes(n, options) if count_only else _draw(list_shapes(n, options))
    answer(as_json, [], {"count": count})
    if not as_json:
        found = f"{count:,} {options.kind} shape{'s' * (count != 1)} of {n} square{'s' * (n != 1)}"
        say(str(count) if count_only else f"Wrote {found} to {out}." if out else f"{found}.")


def _draw(shapes: Iterable[Polyomino]) -> int:
    """Draw numbered shapes as they come, and return how many there were."""
    numbers = itertools.count(1)
    show_shapes((shape, str(next(numbers))) for shape in shapes)
    return next(numbers) - 1
