"""Playing a deck many times, and saying what to change."""

import os
from dataclasses import asdict
from math import isfinite
from pathlib import Path
from typing import Any

from sc_print.deck.model import Deck, Piece
from sc_print.deck.read.reader import load_bundled
from sc_print.jobs.given_deck import playable
from sc_print.jobs.printout import Printout, passed, pdf_bytes
from sc_print.jobs.writing.files import write_files
from sc_print.locale import catalogue
from sc_print.messages import Message, OptionError, error
from sc_print.options.designing import PlaytestOptions
from sc_print.progress import Progress, silent
from sc_print.simulate.figures import Estimate, Figures
from sc_print.simulate.outcome import Playtest as Playtest
from sc_print.simulate.playtest import playtest

REPORT = "playtest.pdf"


def run_playtest(
    deck: Deck, options: PlaytestOptions, progress: Progress = silent, *, logged: bool = False
) -> Playtest:
    """Play a deck, and the classic deck beside it. Nothing is written."""
    deck = playable(deck)
    passed(deck.messages, options.strict)
    return playtest(deck, load_bundled("classic"), options, progress, logged=logged)


def report_printout(test: Playtest, options: PlaytestOptions) -> Printout:
    """A playtest as one page, in the document named `REPORT`."""
    from sc_print.drawing.press import Press
    from sc_print.prints.playtest_report.report import report

    press = Press(options)
    document = report(press, test, options)
    return Printout(
        {REPORT: document}, passed([*test.deck.messages, *press.messages()], options.strict)
    )


def playtest_to_files(
    deck: Deck,
    options: PlaytestOptions,
    log: Path | None,
    report: Path | None,
    progress: Progress = silent,
) -> tuple[Playtest, tuple[Message, ...]]:
    """Run a playtest and write its log and its report, if asked. Also returns the warnings."""
    _check_places(deck, [path for path in (log, report) if path])
    test = run_playtest(deck, options, progress, logged=log is not None)
    files, messages = [(log, test.log or b"")] if log else [], deck.messages
    if report:
        documents, messages = report_printout(test, options)
        files.append((report, pdf_bytes(documents[REPORT])))
    write_files(files)
    return test, messages


def _check_places(deck: Deck, paths: list[Path]) -> None:
    taken = {os.path.realpath(deck.file)} if deck.file else set()
    for path in paths:
        a_deck = path.suffix.lower() in (".yaml", ".yml") and os.path.lexists(path)
        if a_deck or os.path.realpath(path) in taken:
            raise OptionError(error("place-taken", (str(path), None, None)))
        taken.add(os.path.realpath(path))


def playtest_json(test: Playtest, language: str = "en") -> dict[str, Any]:
    """A playtest as plain data, with its words in a language. What cannot be known is None."""
    say = catalogue(language)
    advice = [
        {
            "code": finding.code,
            "text": say(finding.phrase),
            "shapes": [str(piece.shape) for piece in finding.pieces],
        }
        for finding in test.findings
    ]
    return {
        "name": test.deck.name,
        "skill": test.skill,
        "seed": test.seed,
        **_figures_json(test.figures),
        "classic": _figures_json(test.classic),
        "advice": advice,
        "verdict": say(test.verdict) if test.verdict else None,
        "sample": asdict(test.sample),
    }


def _figures_json(figures: Figures) -> dict[str, Any]:
    return {
        "games": figures.games,
        "players": figures.players,
        "rounds": _estimate(figures.rounds),
        "empty": _estimate(figures.empty),
        "spread": _estimate(figures.spread),
        "scores": [round(share, 6) for share in figures.scores],
        "endings": {name: _estimate(share) for name, share in figures.endings.items()},
        "second_chances": {"dealt": _estimate(figures.chances), "saved": _estimate(figures.saved)},
        "solo_wins": _estimate(figures.solo_wins),
        "starters": [_card(s.piece) | {"empty": _estimate(s.empty)} for s in figures.starters],
        "pieces": [
            _card(piece) | {"picked": _number(share), "standard_error": _number(unsure)}
            for piece, (share, unsure) in figures.pieces
        ],
    }


def _card(piece: Piece) -> dict[str, Any]:
    return {"name": piece.name, "shape": str(piece.shape), "count": piece.count}


def _estimate(estimate: Estimate) -> dict[str, float | None]:
    return {key: _number(value) for key, value in estimate._asdict().items()}


def _number(value: float) -> float | None:
    return round(value, 10) if isfinite(value) else None
