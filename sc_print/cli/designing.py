"""The commands for designing a deck."""

from __future__ import annotations

import itertools
import json
import os
import shutil
import textwrap
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sc_print.cli.command import (
    PATH,
    answer,
    deck_argument,
    declare,
    output_option,
    paper_name,
    reporting,
    run_job,
)
from sc_print.cli.console import (
    can_show,
    progress_bar,
    say,
    show_messages,
    show_shapes,
    shown,
)
from sc_print.cli.deck_view import show_deck
from sc_print.deck.writer import counted
from sc_print.jobs import run
from sc_print.jobs.decks import deck_json, review_deck
from sc_print.locale import catalogue
from sc_print.messages import error, failing_strict
from sc_print.options import StrictOptions
from sc_print.options.command_line import sc_print_command
from sc_print.options.designing import (
    GenerateOptions,
    PlaytestOptions,
    ShapesOptions,
    StudioOptions,
)
from sc_print.options.look import LookOptions
from sc_print.progress import silent
from sc_print.shapes import Polyomino

if TYPE_CHECKING:
    from sc_print.jobs.playtest import Playtest


_MOST_STARTERS = 16
_MOST_PIECES = 6
_MOST_BARS = 14
_BAR = 24
_MOST_DRAWN = 100


@declare(StudioOptions)
@deck_argument
def studio(deck: str, as_json: bool, **given: object) -> None:
    """Draw a deck, playtest it and print it in the browser. Only this computer can reach the page.

    DECK is a deck file, which Save then writes to, or the name of a bundled deck to start from;
    classic if it is left out. New files are saved in the current folder.

    Examples:
      sc-print studio                      start from the classic deck
      sc-print studio my-deck.yaml         edit a deck, or watch it while you type in an editor
      sc-print studio junior --port 0 --no-browser
    """
    import webbrowser
    from threading import Thread

    from sc_print.studio.local.server import Server

    options = StudioOptions(**given)
    with reporting(as_json):
        server = Server(deck, Path(), options.port)
    with suppress(KeyboardInterrupt):
        if as_json:
            say(json.dumps({"url": server.url, "messages": []}))
        else:
            say(f"The studio is at {server.url}")
            say("Keep this window open while you work. Ctrl-C stops it.")
        if not options.no_browser:
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.run()


@declare()
@click.argument("file", type=PATH)
@click.option(
    "--from",
    "source",
    metavar="DECK",
    help="Copy this bundled deck or plan, or this deck in any layout.",
)
def new(file: Path, source: str | None, as_json: bool) -> None:
    """Start a commented deck file. A FILE that is already there is never overwritten.

    Examples:
      sc-print new my-deck.yaml                    a small deck that explains the format
      sc-print new my-deck.yaml --from classic     a copy of a deck, with its comments
      sc-print new my-deck.yaml --from my.xlsx     a spreadsheet's pieces as YAML
      sc-print new party.zip --from my-deck.yaml   one file to send, pictures included
      sc-print new my-week.yaml --from shape-week  a plan of lessons to change
    """
    from sc_print.jobs.plans import is_bundled_plan, new_plan
    from sc_print.jobs.saving import new_deck

    plan = source if source and is_bundled_plan(source) else None
    with reporting(as_json):
        if plan:
            language = LookOptions(lang=os.environ.get("SC_PRINT_LANG") or None).lang
            result = new_plan(file, plan, language)
        else:
            result = new_deck(file, source)
    answer(as_json, result._fields, result.messages)
    for written in result.files[1:]:
        say(f"Wrote {written.path}, which the deck needs.")
    if file.suffix.lower() == ".zip":
        say(f"Wrote {file}, with all that the deck needs. Whoever gets it can run:")
    else:
        say(f"Wrote {file}. Change it in any text editor, then:")
    for job in ["lessons"] if plan else ["check", "build"]:
        say("  " + sc_print_command(job, str(file)))


@declare(StrictOptions)
@deck_argument
def check(deck: str, strict: bool | None, as_json: bool) -> None:
    """Read a deck, draw it, and list every problem.

    DECK is a file or a bundled deck's name; classic if it is left out.

    Examples:
      sc-print check junior                  see a bundled deck
      sc-print check my-deck.yaml            see how your own deck is read
      sc-print check my-deck.yaml --strict   fail on warnings too
    """
    with reporting(as_json):
        read = review_deck(deck)
    if not as_json:
        show_deck(read)
    fields, messages = deck_json(read) if as_json else {}, read.messages
    if strict and (failing := failing_strict(messages)):
        answer(as_json, fields, [*messages, error("strict", n=len(failing))], status=1)
    answer(as_json, fields, messages)
    say(f"No errors, {counted(len(messages), 'warning')}." if messages else "No problems.")


@declare(PlaytestOptions, common="players against improve report")
@deck_argument
def playtest(deck: str, as_json: bool, **given: object) -> None:
    """Play DECK thousands of times, and say what to change.

    Examples:
      sc-print playtest my-deck.yaml                 solo games, beside the classic deck
      sc-print playtest my-deck.yaml --players 4 --report test.pdf
      sc-print playtest my-deck.yaml --improve better.yaml
      sc-print playtest treasure-garden --players 3  a game for points
      sc-print playtest for-children.yaml --against junior
      sc-print playtest junior --skill random --games 500 --log games.jsonl
    """
    # Nothing here uses BLAS, and starting its threads is a tenth of a playtest.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if as_json:
        run_job("playtest", "Playing", as_json, given, deck=deck)
    from sc_print.jobs.job import Request
    from sc_print.jobs.playtest import JOB, advise, play
    from sc_print.output.write import write_output

    with reporting(as_json), progress_bar("Playing") as progress:
        options = PlaytestOptions(**given)
        test = play(Request(options, deck, progress=progress))
    _show_figures(test)
    _show_sources(test)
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
        result = write_output(output)
    show_messages(result.messages)
    for file in result.files:
        say(f"Wrote {file.path}" + (f" ({paper_name(options.paper)})." if file.pages else "."))


def _show_figures(test: Playtest) -> None:
    words = catalogue()
    rows = [tuple(map(words, row)) for row in test.rows()]
    say(f"{test.deck.name}: {words(test.setting)}\n")
    columns = 3 if test.compared else 2
    table = [row[:columns] for row in [("", "this deck", test.against_name), *rows]]
    _show_table(table[3 - columns :])
    say(f"  {words('playtest.margins')}\n")


def _show_sources(test: Playtest) -> None:
    words = catalogue()
    if rows := test.source_rows():
        say(f"{words('report.sources')}\n")
        _show_table([[words.text(cell) for cell in row] for row in rows])
        _show_wrapped(words("playtest.source.note"))
        say()


def _show_table(rows: Iterable[Iterable[str]]) -> None:
    table = [[*map(shown, row)] for row in rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        say("  " + "   ".join(map(str.ljust, row, widths)).rstrip())
    say()


def _score_word(test: Playtest) -> str:
    return "Points" if test.deck.scored else "Empty squares"


def _show_scores(test: Playtest) -> None:
    labels, own, against = test.score_bars(_MOST_BARS)
    bar = "█" if can_show("█") else "#"
    decks = [own, against] if test.compared else [own]
    tallest = max(map(max, decks))
    compared = f" (this deck, then {test.against_name})" if test.compared else ""
    say(f"{_score_word(test)} at the end{compared}\n")
    for label, *shares in zip(labels, *decks, strict=True):
        bars = (f"{share:4.0%} {bar * round(_BAR * share / tallest):{_BAR}}" for share in shares)
        say(f"  {label:>{max(map(len, labels))}}  {' '.join(bars)}".rstrip())
    say()


def _show_cards(test: Playtest) -> None:
    words = catalogue()
    if starters := test.figures.ranked_starters(_MOST_STARTERS):
        ends = " to ".join(words(s.score.phrase()) for s in test.against.ranked_starters(2))
        compared = f" ({test.against_name}: {ends})" if test.compared and ends else ""
        say(f"{_score_word(test)} after each starter, best first{compared}\n")
        show_shapes((starter.piece.shape, words(starter.score.phrase())) for starter in starters)
    if pieces := test.figures.least_picked(_MOST_PIECES):
        least = "".join(f"{p.picked.mean:.0%}" for p in test.against.least_picked(1))
        compared = (
            f" (in {test.against_name}, the least: {least})" if test.compared and least else ""
        )
        say(f"The pieces picked least when on offer{compared}\n")
        show_shapes((piece.shape, words(picked.phrase("share"))) for piece, picked in pieces)


def _show_advice(test: Playtest) -> None:
    from sc_print.jobs.playtest import effects

    words = catalogue()
    say(f"{words(test.heading)}\n")
    if test.verdict:
        _show_wrapped(words(test.verdict))
    ends_with_gap = False
    for finding, effect in zip(test.findings, effects(test), strict=True):
        _show_wrapped(words(finding.phrase), "  - ")
        signed = (("-", effect.remove), ("+", effect.add)) if effect else ()
        pictures = [
            (c.piece.shape, f"{sign}{c.piece.count}") for sign, each in signed for c in each
        ]
        if ends_with_gap := bool(pictures):
            say()
            show_shapes(pictures, indent=4)
    if test.notes:
        if not ends_with_gap:
            say()
        _show_wrapped(" ".join(map(words, test.notes)))


def _show_wrapped(text: str, first: str = "  ") -> None:
    width = max(20, min(100, shutil.get_terminal_size().columns - 1))
    say(textwrap.fill(text, width, initial_indent=first, subsequent_indent=" " * len(first)))


@declare(GenerateOptions, common="out sizes target_empty seed")
@output_option("FILE", "The deck file to write.", required=True)
def generate(out: Path, as_json: bool, **given: object) -> None:
    """Design a deck for a mix of sizes, given as squares:cards pairs.

    Examples:
      sc-print generate -o new.yaml --seed 7          the classic mix, with other shapes
      sc-print generate -o new.yaml --target-empty 4  as hard as classic, with fair starters
      sc-print generate -o small.yaml --board 7 --sizes 1:3,2:3,3:4,4:7,5:9 --starters 6:6
    """
    from sc_print.jobs.generate import summary

    made = run_job("generate", "Searching", as_json, given, out=out).output
    lists = {"pieces": made.deck.pieces, "starters": made.deck.starters}
    for key, pieces in lists.items():
        if 0 < len(pieces) <= _MOST_DRAWN:
            say(f"{key.title()}\n")
            show_shapes((piece.shape, f"×{piece.count}") for piece in pieces)
    if made.figures:
        say(summary(made.figures))
    cards, starters = (sum(piece.count for piece in pieces) for pieces in lists.values())
    say(f"Wrote {out}: {cards:,} piece cards and {counted(starters, 'starter')}.")


@declare(ShapesOptions)
@click.argument("n", type=int)
@click.option("--count-only", is_flag=True, help="Print just the number of shapes.")
@output_option("FILE", "Save the shapes as a deck, in place of drawing them.")
def shapes(n: int, count_only: bool, out: Path | None, as_json: bool, **given: object) -> None:
    """List every polyomino of N squares, up to 12.

    Examples:
      sc-print shapes 5                              draw the 12 pentominoes
      sc-print shapes 12 --count-only                count without listing
      sc-print shapes 8 --holes yes                  those with a hole
      sc-print shapes 6 --max-extent 4 -o six.yaml   save some as a deck
    """
    from sc_print.jobs.shapes import count_shapes, list_shapes

    options = ShapesOptions(**given)
    with reporting(as_json):
        if out or (as_json and not count_only):
            result = run("shapes", given, silent, subject=str(n), out=out).result
            fields = {k: v for k, v in result._fields.items() if k != "shapes" or not count_only}
        elif count_only:
            fields = {"count": count_shapes(n, options)}
        else:
            # A long list is drawn as it comes.
            fields = {"count": _show_numbered(list_shapes(n, options))}
    answer(as_json, fields)
    count, kind = fields["count"], options.kind
    found = f"{count:,} {kind} shape{'s' * (count != 1)} of {n} square{'s' * (n != 1)}"
    say(str(count) if count_only else f"Wrote {found} to {out}." if out else f"{found}.")


def _show_numbered(found: Iterable[Polyomino]) -> int:
    """Draw numbered shapes as they come, and return how many there were."""
    numbers = itertools.count(1)
    show_shapes((shape, str(next(numbers))) for shape in found)
    return next(numbers) - 1
