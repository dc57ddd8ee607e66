"""`sc-print shapes`."""

import itertools
from collections.abc import Iterable
from pathlib import Path

import click

from sc_print.cli.answers import answer, reporting
from sc_print.cli.command import PATH, declare
from sc_print.cli.console import say
from sc_print.cli.drawing import show_shapes
from sc_print.jobs.job import Request
from sc_print.jobs.shapes import JOB, count_shapes, list_shapes
from sc_print.options.designing import ShapesOptions
from sc_print.shapes import Polyomino

_EXAMPLES = """
  sc-print shapes 5                              draw the 12 pentominoes
  sc-print shapes 12 --count-only                count without listing
  sc-print shapes 8 --holes yes                  those with a hole
  sc-print shapes 6 --max-extent 4 -o six.yaml   save some as a deck
"""


@declare(_EXAMPLES, ShapesOptions)
@click.argument("n", type=int)
@click.option("--count-only", is_flag=True, help="Print just the number of shapes.")
@click.option(
    "-o",
    "--output",
    "out",
    type=PATH,
    metavar="FILE",
    help="Save the shapes as a deck, in place of drawing them.",
)
def command(n: int, count_only: bool, out: Path | None, as_json: bool, **given: object) -> None:
    """List every polyomino of N squares, up to 12."""
    request = Request(ShapesOptions(**given), subject=str(n), out=out)
    with reporting(as_json):
        if out or (as_json and not count_only):
            result = JOB.run(request)
            fields = {k: v for k, v in result._fields.items() if k != "shapes" or not count_only}
        elif count_only:
            fields = {"count": count_shapes(n, request.options)}
        else:
            # A long list is drawn as it comes.
            fields = {"count": _draw(list_shapes(n, request.options))}
    answer(as_json, fields)
    count, kind = fields["count"], request.options.kind
    found = f"{count:,} {kind} shape{'s' * (count != 1)} of {n} square{'s' * (n != 1)}"
    say(str(count) if count_only else f"Wrote {found} to {out}." if out else f"{found}.")


def _draw(shapes: Iterable[Polyomino]) -> int:
    """Draw numbered shapes as they come, and return how many there were."""
    numbers = itertools.count(1)
    show_shapes((shape, str(next(numbers))) for shape in shapes)
    return next(numbers) - 1
