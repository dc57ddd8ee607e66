"""`sc-print new`."""

import re
from pathlib import Path

import click

from sc_print.cli.common import answer, json_option, reporting
from sc_print.cli.console import say

_EXAMPLES = """\b
Examples:
  sc-print new my-deck.yaml                  a small deck that explains the format
  sc-print new my-deck.yaml --from classic   a copy of a deck, with its comments
"""


@click.command(epilog=_EXAMPLES)
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--from", "source", metavar="DECK", help="Copy this file or bundled deck.")
@json_option
def command(file: Path, source: str | None, as_json: bool) -> None:
    """Start a commented deck file. A FILE that is already there is never overwritten."""
    from sc_print.jobs.decks import new_deck

    with reporting(as_json):
        deck = new_deck(file, source)
    answer(as_json, deck.messages, {"files": [{"path": str(file)}]})
    if not as_json:
        typed = str(file) if re.fullmatch(r"[\w./\\:-]+", str(file)) else f'"{file}"'
        say(f"Wrote {file}. Change it in any text editor, then:")
        say(f"  sc-print check {typed}\n  sc-print build {typed}")
