"""`sc-print generate`."""

from pathlib import Path

import click

from sc_print.cli.answers import run_job
from sc_print.cli.command import PATH, declare
from sc_print.cli.console import say
from sc_print.cli.drawing import show_shapes
from sc_print.deck.writer import counted
from sc_print.jobs.generate import GenerateOutput, summary
from sc_print.options.designing import GenerateOptions

_EXAMPLES = """
  sc-print generate -o new.yaml --seed 7          the classic mix, with other shapes
  sc-print generate -o new.yaml --target-empty 4  as hard as classic, with fair starters
  sc-print generate -o small.yaml --board 7 --sizes 1:3,2:3,3:4,4:7,5:9 --starters 6:6
"""
_MOST_DRAWN = 100


@declare(_EXAMPLES, GenerateOptions, common="out sizes target_empty seed")
@click.option(
    "-o",
    "--output",
    "out",
    type=PATH,
    metavar="FILE",
    required=True,
    help="The deck file to write.",
)
def command(out: Path, as_json: bool, **given: object) -> None:
    """Design a deck for a mix of sizes, given as squares:cards pairs."""
    made: GenerateOutput = run_job("generate", "Searching", as_json, given, out=out).output
    lists = {"pieces": made.deck.pieces, "starters": made.deck.starters}
    for key, pieces in lists.items():
        if 0 < len(pieces) <= _MOST_DRAWN:
            say(f"{key.title()}\n")
            show_shapes((piece.shape, f"×{piece.count}") for piece in pieces)
    if made.figures:
        say(summary(made.figures))
    cards, starters = (sum(piece.count for piece in pieces) for pieces in lists.values())
    say(f"Wrote {out}: {cards:,} piece cards and {counted(starters, 'starter')}.")
