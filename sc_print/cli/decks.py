"""`sc-print decks`."""

import textwrap

import click

from sc_print.cli.common import answer, json_option, reporting
from sc_print.cli.console import say

_EXAMPLES = """\b
Examples:
  sc-print decks                            what there is
  sc-print check junior                     see one of them
  sc-print new my-deck.yaml --from junior   copy one, to change it
"""


@click.command(epilog=_EXAMPLES)
@json_option
def command(as_json: bool) -> None:
    """List the bundled decks."""
    from sc_print.jobs.decks import list_decks

    with reporting(as_json):
        bundled = list_decks()
    width = max((len(name) for name, _, _ in bundled), default=0)
    fields = []
    for name, description, deck in bundled:
        board = deck.board.shape
        pieces, starters = (sum(p.count for p in kind) for kind in (deck.pieces, deck.starters))
        fields.append(
            {
                "name": name,
                "title": deck.name,
                "description": description,
                "columns": board.width,
                "rows": board.height,
                "piece_cards": pieces,
                "starter_cards": starters,
            }
        )
        if not as_json:
            lines = textwrap.wrap(description, 77 - width)
            say(name.ljust(width + 2) + ("\n" + " " * (width + 2)).join(lines))
    answer(as_json, [], {"decks": fields})
    if not as_json:
        say("\nPrint one:  sc-print build NAME\nSee one:    sc-print check NAME")
