"""Playing a deck many times, and saying what to change."""

from dataclasses import asdict, dataclass
from math import isfinite
from pathlib import Path
from typing import Any

from sc_print.deck.model import Piece
from sc_print.deck.read.reader import load_bundled
from sc_print.jobs.given_deck import playable
from sc_print.jobs.job import Job, Request
from sc_print.jobs.output import Output, OutputFile, refuse_if_strict
from sc_print.locale import catalogue
from sc_print.options.designing import PlaytestOptions
from sc_print.simulate.figures import Estimate, Figures
from sc_print.simulate.outcome import Playtest as Playtest
from sc_print.simulate.playtest import playtest


@dataclass(frozen=True, kw_only=True)
class PlaytestOutput(Output):
    """The log and the report, if they were asked for, and what the playtest found."""

    test: Playtest


def _make(request: Request[PlaytestOptions]) -> PlaytestOutput:
    """Play a deck, and the classic deck beside it."""
    options, deck = request.options, playable(request.deck)
    refuse_if_strict(deck.messages, options.strict)
    logged = options.log is not None
    test = playtest(deck, load_bundled("classic"), options, request.progress, logged=logged)
    files = [OutputFile(options.log, "log", test.log or b"")] if options.log else []
    messages = list(deck.messages)
    facts: dict[str, Any] = {**playtest_json(test), "files": []}
    if options.report:
        report = report_output(test, options, options.report)
        files += report.files
        messages += report.messages
        # In the JSON, `files` has only the report.
        facts["files"] = [{"path": str(options.report), "pages": 1, "items": []}]
    return PlaytestOutput(files=files, messages=messages, facts=facts, deck=deck, test=test)


JOB = Job(PlaytestOptions, _make, making_share=1)


def report_output(test: Playtest, options: PlaytestOptions, path: Path) -> Output:
    """A playtest as one page."""
    from sc_print.drawing.press import Press
    from sc_print.prints.playtest_report.report import report

    press = Press(options)
    file = OutputFile(path, "report", report(press, test, options))
    return Output(files=[file], messages=press.messages())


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
