"""`sc-print build`."""

from pathlib import Path

import click

from sc_print.cli.common import (
    deck_argument,
    folder_option,
    json_option,
    run_job,
    with_options,
)
from sc_print.cli.console import say
from sc_print.cli.startup import put_off_pillow
from sc_print.cli.written import paper_name, show_files
from sc_print.jobs.result import Result
from sc_print.options.printing import BuildOptions

_EXAMPLES = """\b
Examples:
  sc-print build
  sc-print build --paper letter --backs long-edge
  sc-print build junior --lang cs --ink grey
  sc-print build my-deck.yaml --card poker -o to-print
  sc-print build --only sheets --score-sheets 40 --sheets-per-page 4
"""


@click.command("build", epilog=_EXAMPLES)
@deck_argument
@folder_option("output/<deck>/")
@with_options(BuildOptions)
@json_option
def command(deck: str, out: Path | None, as_json: bool, **given: object) -> None:
    """Make the PDFs for a whole game: rules, cards and score sheets, and kit.pdf with them all.

    DECK is a deck file or the name of a bundled deck; classic if it is left out.
    """
    put_off_pillow()
    done = run_job("build", "Building", as_json, given, deck=deck, out=out)
    _summary(done.result, done.options)


def _summary(result: Result, options: BuildOptions) -> None:
    if not result.files:
        say("Nothing was written.")
        return
    paper, card = paper_name(options.paper), options.card
    has_cards = bool(set(options.only) - {"rules", "sheets"})
    cards = f" and cards of {card.width:g} × {card.height:g} mm" * has_cards
    say(f"Wrote, for {paper} paper{cards}:")
    show_files(result)
    say()
    if options.one_per_page and has_cards:
        say("Give the card files to a print shop: each page is one card face, with its bleed.")
        return
    sides = "on one side"
    if options.backs.endswith("-edge"):
        sides = f"on both sides, flipped on the {options.backs.replace('-', ' ')}"
    how = f"on {paper} at 100% (“actual size”, not “fit to page”), {sides}."
    if "kit" in options.only:
        say(f"The whole game is in {result.files[-1].path}.")
    say(f"Print {'it' if 'kit' in options.only or len(result.files) == 1 else 'them'} {how}")
    if has_cards and options.backs == "fold":
        say("Fold each page of cards along its dashed line, glue it, and cut along the marks.")
    elif has_cards:
        say("Cut the cards along the marks. Card stock of 200 g/m² or more shuffles best.")
    if "paper" not in options.given:
        other = "a4" if options.paper.name == "letter" else "letter"
        say(f"For other paper, add --paper {other} or the like.")
