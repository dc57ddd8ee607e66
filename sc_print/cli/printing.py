"""The commands that print a game."""

import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from sc_print.cli.command import (
    answer,
    deck_argument,
    declare,
    paper_name,
    reporting,
    run_job,
    show_files,
)
from sc_print.cli.console import say
from sc_print.options.printing import FORMATS, BuildOptions, CalibrateOptions, ExportOptions
from sc_print.output.model import Result, WrittenFile


@declare(BuildOptions, folder="output/<deck>/", common="paper backs lang boxed theme out")
@deck_argument
def build(deck: str, out: Path | None, as_json: bool, **given: object) -> None:
    """Make the PDFs for a whole game: rules, cards and score sheets, and kit.pdf with them all.

    DECK is a deck file or the name of a bundled deck; classic if it is left out.

    Examples:
      sc-print build
      sc-print build --paper letter --backs long-edge
      sc-print build --boxed --theme pastel --dedication "For Grandma"
      sc-print build --cards Boot,7,10-12
      sc-print build junior --lang cs --ink grey
      sc-print build my-deck.yaml --card poker -o to-print
      sc-print build --only sheets --score-sheets 40 --sheets-per-page 4
    """
    done = run_job("build", "Building", as_json, given, deck=deck, out=out)
    _summary(done.result, done.options.with_default_backs(done.output.fields["backs"]))
    if done.options.cmyk:
        say(f"The files are PDF/X-1a, for the print shop that gave you {done.options.cmyk.name}.")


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
        say(f"The whole game is in {kit.path}: that is the one file to print.")
    them = "it" if kit or len(result.files) == 1 else "them"
    sides = _sides(options, result)
    say(f"Print {them} on {paper} at 100% (“actual size”, not “fit to page”), {sides}.")
    for advice in _next_steps(options, kit, has_cards):
        say(advice)
    if "paper" not in options.given and not options.precut:
        other = "a4" if options.paper.name == "letter" else "letter"
        say(f"For other paper, add --paper {other} or the like.")


def _summary_for_a_shop(result: Result, options: BuildOptions) -> None:
    (_, width, height), bleed = options.card, options.card_bleed
    page = f"{width + 2 * bleed:g} × {height + 2 * bleed:g} mm"
    say(f"Wrote cards of {width:g} × {height:g} mm, each face on a page of {page}:")
    show_files(result)
    say()
    of_cards = [f.path.name for f in result.files if sum(map(_is_card, f.items)) == f.pages]
    # The kit repeats the other files' cards.
    if shop := [name for name in of_cards if name != "kit.pdf"] or of_cards:
        say(f"Give these to a print shop: {', '.join(shop)}. The bleed is {bleed:g} mm.")
    if len(of_cards) < len(result.files):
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
    if options.precut and has_cards:
        span = "the cards"
        if (pages := [item["page"] for item in items if _is_card(item)]) and not options.cards:
            first, last = min(pages), max(pages)
            span = f"pages {first} to {last} only" if first < last else f"page {first} only"
        yield f"Put perforated sheets in for {span}. Try one page on plain paper first."
    if leaflet := next((item["page"] for item in items if item["kind"] == "leaflet"), None):
        stiff = (
            "The box needs"
            if options.precut
            else f"The box and the cards, up to page {leaflet - 1}, need"
        )
        yield f"{stiff} stiff card; the rest, paper."
        yield "The pages of the box and the leaflet show how to fold them."
        if options.theme and Path(options.theme.name).suffix:
            yield f"Keep the theme’s files ({options.theme.name}) to print lost cards again."
    if has_cards and options.backs == "none" and (leaflet or options.theme):
        yield "The cards have no backs. For those, add --backs long-edge or --backs fold."
    if has_cards and options.backs == "fold":
        yield "Fold each page of cards along its dashed line, glue it, and cut along the marks."
    elif has_cards and options.sides != "fronts" and not options.precut:
        yield "Cut the cards along the marks. Card stock of 200 g/m² or more shuffles best."


@declare()
def decks(as_json: bool) -> None:
    """List the bundled decks.

    Examples:
      sc-print decks                            what there is
      sc-print check junior                     see one of them
      sc-print new my-deck.yaml --from junior   copy one, to change it
    """
    from sc_print.jobs.decks import list_decks

    with reporting(as_json):
        bundled = list(list_decks())
    answer(as_json, {"decks": bundled})
    indent = 2 + max(len(deck["name"]) for deck in bundled)
    for deck in bundled:
        lines = textwrap.wrap(deck["description"], 79 - indent)
        say(deck["name"].ljust(indent) + ("\n" + " " * indent).join(lines))
    say("\nPrint one:  sc-print build NAME\nSee one:    sc-print check NAME")


@declare(CalibrateOptions, folder="output/", common="paper back_offset out")
def calibrate(out: Path | None, as_json: bool, **given: object) -> None:
    """Make a test sheet that shows which --backs and --back-offset your printer needs.

    Examples:
      sc-print calibrate
      sc-print calibrate --paper letter --lang cs
    """
    done = run_job("calibrate", "Drawing", as_json, given, out=out)
    say(f"Wrote, for {paper_name(done.options.paper)} paper:")
    show_files(done.result)
    say("\nPrint it at 100% on both sides of one plain sheet, and hold it to the light.")


@declare(ExportOptions, folder="output/<deck>/", common="theme dpi preset out")
@click.argument("format", type=click.Choice(FORMATS.choices, case_sensitive=False))
@deck_argument
def export(format: str, deck: str, out: Path | None, as_json: bool, **given: object) -> None:
    """Make a picture of each card and of the score sheet, or files for Tabletop Simulator (tts).

    DECK is a deck file or the name of a bundled deck; classic if it is left out.

    Examples:
      sc-print export png --dpi 600
      sc-print export svg my-deck.yaml -o drawings
      sc-print export png --preset mpc -o upload
      sc-print export tts --theme halloween
    """
    done = run_job("export", "Drawing", as_json, given, subject=format, deck=deck, out=out)
    files = done.result.files
    last = files[-1].path
    say(f"Wrote {len(files)} files in {last.parent}")
    if format == "tts":
        say(f"Copy {last.name} into Tabletop Simulator's Saves/Saved Objects folder,")
        say("leave the pictures where they are, and open it from Objects > Saved Objects.")
    else:
        say("There is one for each card, and one back for each kind of card.")
    if any(file.path.name == "rules-1.png" for file in files):
        say("Order the rules-… cards too: they have the rules, and the grid for players to draw.")
