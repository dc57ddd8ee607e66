"""`sc-print playtest`."""

from __future__ import annotations

import os
import shutil
import textwrap
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from sc_print.cli.answers import paper_name, reporting, run_job
from sc_print.cli.command import deck_argument, declare
from sc_print.cli.console import can_show, progress_bar, say, show_messages, shown
from sc_print.cli.drawing import show_shapes
from sc_print.locale import catalogue
from sc_print.options.designing import PlaytestOptions

if TYPE_CHECKING:
    from sc_print.jobs.playtest import Playtest

_EXAMPLES = """
  sc-print playtest my-deck.yaml                 solo games, beside the classic deck
  sc-print playtest my-deck.yaml --players 4 --report test.pdf
  sc-print playtest my-deck.yaml --improve better.yaml
  sc-print playtest for-children.yaml --against junior
  sc-print playtest junior --skill random --games 500 --log games.jsonl
"""
_MOST_STARTERS = 16
_MOST_PIECES = 6
_MOST_BARS = 14
_BAR = 24


@declare(_EXAMPLES, PlaytestOptions, common="players against improve report")
@deck_argument
def command(deck: str, as_json: bool, **given: object) -> None:
    """Play DECK thousands of times, and say what to change."""
    # Nothing here uses BLAS, and starting its threads is a tenth of a playtest.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if as_json:
        run_job("playtest", "Playing", as_json, given, deck=deck)
    from sc_print.jobs.job import Request
    from sc_print.jobs.playtest import JOB, advise, play

    with reporting(as_json), progress_bar("Playing") as progress:
        options = PlaytestOptions(**given)
        test = play(Request(options, deck, progress=progress))
    _show_figures(test)
    _show_scores(test)
    _show_cards(test)
    rest = replace(JOB, maker=partial(advise, test))
    with reporting(as_json):
        try:
            with progress_bar("Trying edits (Ctrl+C stops)") as progress:
                output = rest.make(Request(options, progress=progress))
                test = output.test
        finally:
            # A search that was stopped, or a file that failed, does not cost the findings.
            _show_advice(test)
        result = rest.write(output)
    show_messages(result.messages)
    for file in result.files:
        say(f"Wrote {file.path}" + (f" ({paper_name(options.paper)})." if file.pages else "."))


def _show_figures(test: Playtest) -> None:
    words = catalogue()
    rows = [tuple(map(words, row)) for row in test.rows()]
    say(f"{test.deck.name}: {words(test.setting)}\n")
    columns = 3 if test.compared else 2
    table = [[*map(shown, row[:columns])] for row in [("", "this deck", test.against_name), *rows]]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table[3 - columns :]:
        say("  " + "   ".join(map(str.ljust, row, widths)).rstrip())
    say(f"\n  {words('playtest.margins')}\n")


def _show_scores(test: Playtest) -> None:
    labels, own, against = test.score_bars(_MOST_BARS)
    bar = "█" if can_show("█") else "#"
    decks = [own, against] if test.compared else [own]
    tallest = max(map(max, decks))
    compared = f" (this deck, then {test.against_name})" if test.compared else ""
    say(f"Empty squares at the end{compared}\n")
    for label, *shares in zip(labels, *decks, strict=True):
        bars = (f"{share:4.0%} {bar * round(_BAR * share / tallest):{_BAR}}" for share in shares)
        say(f"  {label:>{max(map(len, labels))}}  {' '.join(bars)}".rstrip())
    say()


def _show_cards(test: Playtest) -> None:
    words = catalogue()
    if starters := test.figures.ranked_starters(_MOST_STARTERS):
        ends = " to ".join(words(s.empty.phrase()) for s in test.against.ranked_starters(2))
        compared = f" ({test.against_name}: {ends})" if test.compared and ends else ""
        say(f"Empty squares after each starter, best first{compared}\n")
        show_shapes((starter.piece.shape, words(starter.empty.phrase())) for starter in starters)
    if pieces := test.figures.least_picked(_MOST_PIECES):
        least = "".join(f"{p.picked.mean:.0%}" for p in test.against.least_picked(1))
        compared = (
            f" (in {test.against_name}, the least: {least})" if test.compared and least else ""
        )
        say(f"The pieces picked least when on offer{compared}\n")
        show_shapes((piece.shape, words(picked.phrase("share"))) for piece, picked in pieces)


def _show_advice(test: Playtest) -> None:
    words = catalogue()
    say(f"{words(test.heading)}\n")
    if test.verdict:
        _show_wrapped(words(test.verdict))
    for finding in test.findings:
        _show_wrapped(words(finding.phrase), "  - ")
        if finding.edit:
            say()
            signed = (("-", finding.edit.remove), ("+", finding.edit.add))
            pictures = [(c.shape, f"{sign}{c.count}") for sign, cards in signed for c in cards]
            show_shapes(pictures, indent=4)
    if test.notes:
        if not (test.findings and test.findings[-1].edit):
            say()
        _show_wrapped(" ".join(map(words, test.notes)))


def _show_wrapped(text: str, first: str = "  ") -> None:
    width = max(20, min(100, shutil.get_terminal_size().columns - 1))
    say(textwrap.fill(text, width, initial_indent=first, subsequent_indent=" " * len(first)))
