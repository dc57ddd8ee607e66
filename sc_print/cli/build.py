"""`sc-print build`."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from sc_print.cli.answers import paper_name, run_job, show_files
from sc_print.cli.command import deck_argument, declare
from sc_print.cli.console import say
from sc_print.options.printing import BuildOptions
from sc_print.output.model import Result, WrittenFile

_EXAMPLES = """
  sc-print build
  sc-print build --paper letter --backs long-edge
  sc-print build --boxed --theme pastel
  sc-print build --cards Boot,7,10-12
  sc-print build junior --lang cs --ink grey
  sc-print build my-deck.yaml --card poker -o to-print
  sc-print build --only sheets --score-sheets 40 --sheets-per-page 4
"""


@declare(
    _EXAMPLES, BuildOptions, folder="output/<deck>/", common="paper backs lang boxed theme out"
)
@deck_argument
def command(deck: str, out: Path | None, as_json: bool, **given: object) -> None:
    """Make the PDFs for a whole game: rules, cards and score sheets, and kit.pdf with them all.

    DECK is a deck file or the name of a bundled deck; classic if it is left out.
    """
    done = run_job("build", "Building", as_json, given, deck=deck, out=out)
    _summary(done.result, done.options.with_default_backs(done.output.fields["backs"]))


def _summary(result: Result, options: BuildOptions) -> None:
    if not result.files:
        say("Nothing was written.")
        return
    has_cards = any(map(_is_card, (item for file in result.files for item in file.items)))
    if options.one_per_page and has_cards:
        _summary_for_a_shop(result, options)
        return
    paper, card = paper_name(options.paper), options.card
    cards = f" and cards of {card.width:g} × {card.height:g} mm" * has_cards
    say(f"Wrote, for {paper} paper{cards}:")
    show_files(result)
    say()
    kit = next((file for file in result.files if file.path.name == "kit.pdf"), None)
    if kit and options.cards:
        say(f"All the chosen cards are in {kit.path}.")
    elif kit and options.sides:
        say(f"The {options.sides} of the whole game are in {kit.path}.")
    elif kit:
        say(f"The whole game is in {kit.path}.")
    them = "it" if kit or len(result.files) == 1 else "them"
    sides = _sides(options, result)
    say(f"Print {them} on {paper} at 100% (“actual size”, not “fit to page”), {sides}.")
    for advice in _next_steps(options, kit, has_cards):
        say(advice)
    if "paper" not in options.given:
        other = "a4" if options.paper.name == "letter" else "letter"
        say(f"For other paper, add --paper {other} or the like.")


def _summary_for_a_shop(result: Result, options: BuildOptions) -> None:
    (_, width, height), bleed = options.card, options.card_bleed
    page = f"{width + 2 * bleed:g} × {height + 2 * bleed:g} mm"
    say(f"Wrote cards of {width:g} × {height:g} mm, each face on a page of {page}:")
    show_files(result)
    say()
    shop = [f.path.name for f in result.files if sum(map(_is_card, f.items)) == f.pages]
    if shop:
        say(f"Give these to a print shop: {', '.join(shop)}. The bleed is {bleed:g} mm.")
    if len(shop) < len(result.files):
        say(f"Pages without cards are for {paper_name(options.paper)} paper.")


def _is_card(item: Mapping[str, Any]) -> bool:
    return item["kind"].removesuffix("-back") in ("piece", "starter", "reference")


def _sides(options: BuildOptions, result: Result) -> str:
    names = [file.path.name for file in result.files]
    one_sided = [name for name in names if name in ("box.pdf", "leaflet.pdf")]
    if options.flip_edge and not options.sides and names != one_sided:
        both = f"on both sides, flipped on the {options.flip_edge.replace('-', ' ')}"
        if one_sided and "kit.pdf" not in names:
            return f"{both}, but {' and '.join(one_sided)} on one side"
        return both
    return "on one side"


def _next_steps(options: BuildOptions, kit: WrittenFile | None, has_cards: bool) -> Iterator[str]:
    if options.sides == "fronts":
        yield "Then run this again with --sides backs, for the other side of the same sheets."
    if options.sides == "backs":
        edge = options.backs.replace("-", " ")
        yield f"Feed the printed sheets in their order, first one first, each turned on its {edge}."
    items = kit.items if kit else ()
    if leaflet := next((item["page"] for item in items if item["kind"] == "leaflet"), None):
        yield f"The box and the cards, up to page {leaflet - 1}, need stiff card; the rest, paper."
        yield "The pages of the box and the leaflet show how to fold them."
        if options.theme and Path(options.theme.name).suffix:
            yield f"Keep the theme’s files ({options.theme.name}) to print lost cards again."
    if has_cards and options.backs == "none" and (leaflet or options.theme):
        yield "The cards have no backs. For those, add --backs long-edge or --backs fold."
    if has_cards and options.backs == "fold":
        yield "Fold each page of cards along its dashed line, glue it, and cut along the marks."
    elif has_cards and options.sides != "fronts":
        yield "Cut the cards along the marks. Card stock of 200 g/m² or more shuffles best."
