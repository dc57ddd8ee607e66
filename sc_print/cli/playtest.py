"""`sc-print playtest`."""

from __future__ import annotations

import os
import shutil
import textwrap
from typing import TYPE_CHECKING

import click

from sc_print.cli.common import (
    deck_argument,
    json_option,
    run_job,
    with_options,
)
from sc_print.cli.console import can_show, say, shown
from sc_print.cli.drawing import show_shapes
from sc_print.cli.written import paper_name
from sc_print.locale import catalogue
from sc_print.options.designing import PlaytestOptions

if TYPE_CHECKING:
    from sc_print.jobs.playtest import Playtest

_EXAMPLES = """\b
Examples:
  sc-print playtest my-deck.yaml                 solo games, beside the classic deck
  sc-print playtest my-deck.yaml --players 4 --report test.pdf
  sc-print playtest junior --skill random --games 500 --log games.jsonl
"""
_MOST_STARTERS = 16
_MOST_PIECES = 6
_MOST_BARS = 14
_BAR = 24


@click.command(epilog=_EXAMPLES)
@deck_argument
@with_options(PlaytestOptions)
@json_option
def command(deck: str, as_json: bool, **given: object) -> None:
    """Play DECK thousands of times, and say what to change."""
    # Nothing here uses BLAS, and starting its threads is a tenth of a playtest.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    done = run_job("playtest", "Playing", as_json, given, deck=deck)
    test: Playtest = done.output.test
    _show_figures(test)
    _show_scores(test)
    _show_cards(test)
    _show_advice(test)
    for file in done.result.files:
        say(f"Wrote {file.path}" + (f" ({paper_name(done.options.paper)})." if file.pages else "."))


def _show_figures(test: Playtest) -> None:
    words = catalogue()
    rows = [tuple(map(words, row)) for row in test.rows()]
    say(f"{test.deck.name}: {words(test.setting)}\n")
    columns = 2 if test.classic is test.figures else 3
    table = [[*map(shown, row[:columns])] for row in [("", "this deck", "classic"), *rows]]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table[3 - columns :]:
        say("  " + "   ".join(map(str.ljust, row, widths)).rstrip())
    say(f"\n  {words('playtest.margins')}\n")


def _show_scores(test: Playtest) -> None:
    labels, own, classic = test.score_bars(_MOST_BARS)
    bar = "█" if can_show("█") else "#"
    decks = [own] if test.classic is test.figures else [own, classic]
    tallest = max(map(max, decks))
    say(
        "Empty squares at the end" + (" (this deck, then classic)" if len(decks) > 1 else "") + "\n"
    )
    for label, *shares in zip(labels, *decks, strict=True):
        bars = (f"{share:4.0%} {bar * round(_BAR * share / tallest):{_BAR}}" for share in shares)
        say(f"  {label:>{max(map(len, labels))}}  {' '.join(bars)}".rstrip())
    say()


def _show_cards(test: Playtest) -> None:
    words = catalogue()
    if starters := test.figures.ranked_starters(_MOST_STARTERS):
        ends = " to ".join(words(s.empty.phrase()) for s in test.classic.ranked_starters(2))
        compared = "" if test.classic is test.figures else f" (classic: {ends})"
        say(f"Empty squares after each starter, best first{compared}\n")
        show_shapes((starter.piece.shape, words(starter.empty.phrase())) for starter in starters)
    if pieces := test.figures.least_picked(_MOST_PIECES):
        least = "".join(f"{p.picked.mean:.0%}" for p in test.classic.least_picked(1))
        compared = "" if test.classic is test.figures else f" (classic's least: {least})"
        say(f"The pieces picked least when on offer{compared}\n")
        show_shapes((piece.shape, words(picked.phrase("share"))) for piece, picked in pieces)


def _show_advice(test: Playtest) -> None:
    width = min(100, shutil.get_terminal_size().columns - 1)
    say("What to change\n")
    for phrase in [test.verdict] if test.verdict else [found.phrase for found in test.findings]:
        first = "  " if test.verdict else "  - "
        text = catalogue()(phrase)
        say(textwrap.fill(text, width, initial_indent=first, subsequent_indent=" " * len(first)))
