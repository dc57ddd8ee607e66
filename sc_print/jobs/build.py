"""The job `build`: every printed part of a game, and the kit that holds them all."""

from __future__ import annotations

import re
from pathlib import Path

from sc_print.drawing.themed import theme_inputs
from sc_print.game.playability import play_warnings
from sc_print.jobs.given_deck import default_folder, playable
from sc_print.jobs.job import Job, Request
from sc_print.messages import Position, warning
from sc_print.options.printing import BOXED_PARTS, PART_NAMES, BuildOptions
from sc_print.output.model import Leftovers, Output, OutputFile
from sc_print.prints.kit.printed_game import PARTS, PrintedGame


def _make(request: Request[BuildOptions]) -> Output:
    options, deck = request.options, playable(request.deck)
    # A reprint, or one side of the sheets, must not take the place of the whole game.
    folder = request.folder(
        default_folder(deck) / ("reprint" if options.cards else "") / (options.sides or "")
    )
    game = PrintedGame(deck, options)
    files = [
        OutputFile(folder / name, Path(name).stem, document)
        for name, document in game.documents().items()
    ]
    messages = [*deck.messages, *game.press.warnings.messages()]
    if game.has_made("rules") or game.has_made("leaflet"):
        messages += play_warnings(deck)
    if "stock" in options.given and not options.boxed:
        messages.append(warning("stock-without-box"))
    leftovers = []
    if options.only == PART_NAMES and not options.boxed and not options.cards:
        names = "|".join(re.escape(PARTS[name].file) for name in BOXED_PARTS)
        leftovers.append(Leftovers(folder, names, "old-box"))
    if options.cards:
        names = "|".join(re.escape(PARTS[name].file) for name in ("pieces", "starters"))
        leftovers.append(Leftovers(folder, names, "old-reprint"))
    elif "starters" in options.only and not deck.starters:
        leftovers.append(Leftovers(folder, re.escape(PARTS["starters"].file), "old-starters"))
        if options.only != PART_NAMES:
            messages.append(warning("no-starter-cards", Position(deck.file)))
    paper = {"name": options.paper.name, "size": (options.paper.width, options.paper.height)}
    return Output(
        files=files,
        messages=messages,
        fields={"paper": paper},
        deck=deck,
        inputs=theme_inputs(options, deck),
        leftovers=leftovers,
    )


JOB = Job(BuildOptions, _make)
