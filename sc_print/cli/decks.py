"""`sc-print decks`."""

import textwrap

from sc_print.cli.answers import answer, reporting
from sc_print.cli.command import declare
from sc_print.cli.console import say
from sc_print.jobs.decks import list_decks

_EXAMPLES = """
  sc-print decks                            what there is
  sc-print check junior                     see one of them
  sc-print new my-deck.yaml --from junior   copy one, to change it
"""


@declare(_EXAMPLES)
def command(as_json: bool) -> None:
    """List the bundled decks."""
    with reporting(as_json):
        decks = list_decks()
    answer(as_json, {"decks": [deck.json() for deck in decks]})
    indent = 2 + max(len(deck.name) for deck in decks)
    for name, description, _ in decks:
        say(
            name.ljust(indent) + ("\n" + " " * indent).join(textwrap.wrap(description, 79 - indent))
        )
    say("\nPrint one:  sc-print build NAME\nSee one:    sc-print check NAME")
