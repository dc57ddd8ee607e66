"""Playing a deck many times, and saying what to change.

The job has two steps, which a front end may take one by one to show the figures first: `play`,
and then `advise`.
"""

from dataclasses import dataclass, replace
from pathlib import Path

from sc_print.deck.model import Deck
from sc_print.deck.reader import load_bundled
from sc_print.jobs.given_deck import playable
from sc_print.jobs.job import Job, Request
from sc_print.jobs.playtest.json_fields import playtest_json
from sc_print.options.designing import PlaytestOptions
from sc_print.output.model import Output, OutputFile, refuse_if_strict
from sc_print.output.overwriting import check_output
from sc_print.page.model import Document
from sc_print.progress import part_of
from sc_print.simulate.advice.effects import Change, Effect, effects
from sc_print.simulate.figures import Estimate
from sc_print.simulate.outcome import Playtest
from sc_print.simulate.playtest import playtest

# Front ends, which may not import the simulator, take its results from here.
__all__ = [
    "JOB",
    "Change",
    "Effect",
    "Estimate",
    "Playtest",
    "advise",
    "effects",
    "play",
    "report_output",
]

_PLAYING_SHARE = 0.3
"""How much of the progress is for the figures. The rest is for trying edits."""


@dataclass(frozen=True, kw_only=True)
class PlaytestOutput(Output):
    """The files that were asked for, and what the playtest found."""

    test: Playtest


def play(request: Request[PlaytestOptions]) -> Playtest:
    """Play the games, and return the figures and findings. No edits are tried yet."""
    options, deck = request.options, playable(request.deck)
    against = None if options.against is None else playable(options.against)
    refuse_if_strict([*deck.messages, *(against.messages if against else ())], options.strict)
    _check_files(options, [*_deck_files(deck), *_deck_files(against)])
    classic, logged = load_bundled("classic"), options.log is not None
    return playtest(deck, classic, options, request.progress, against=against, logged=logged)


def advise(test: Playtest, request: Request[PlaytestOptions]) -> PlaytestOutput:
    """Try edits for what `play` found, and make the files that the options ask for."""
    options = request.options
    if test.wants_edits:
        from sc_print.simulate.advice.search import try_edits

        test = try_edits(test, request.progress)
    request.progress(1, 1)
    files = [OutputFile(options.log, "log", test.log or b"")] if options.log else []
    parts = [report_output(test, options, options.report)] if options.report else []
    if options.improve:
        from sc_print.jobs.playtest.improved import improved_output

        parts.append(improved_output(test, options.improve))
    files += [file for part in parts for file in part.files]
    messages = [*test.deck.messages, *test.against_deck.messages]
    return PlaytestOutput(
        files=files,
        messages=[*messages, *(message for part in parts for message in part.messages)],
        fields=playtest_json(test),
        deck=test.deck,
        inputs=_deck_files(test.against_deck),
        test=test,
    )


def _make(request: Request[PlaytestOptions]) -> PlaytestOutput:
    test = play(replace(request, progress=part_of(request.progress, 0, _PLAYING_SHARE)))
    return advise(test, replace(request, progress=part_of(request.progress, _PLAYING_SHARE, 1)))


JOB = Job(PlaytestOptions, _make, making_share=1)


def report_output(test: Playtest, options: PlaytestOptions, path: Path) -> Output:
    """Make a playtest's report."""
    from sc_print.drawing.themed import deck_press
    from sc_print.prints.playtest_report.report import report

    press = deck_press(options, test.deck)
    file = OutputFile(path, "report", report(press, test, options))
    return Output(files=[file], messages=press.warnings.messages())


def _deck_files(deck: Deck | None) -> list[Path]:
    return [Path(deck.file)] if deck and deck.file else []


def _check_files(options: PlaytestOptions, inputs: list[Path]) -> None:
    """Refuse files that could not be made, before any time is spent on games."""
    planned = [OutputFile(options.log, "log", b"")] if options.log else []
    if options.report:
        from sc_print.prints.playtest_report.report import room_on_paper

        room_on_paper(options)
        planned.append(OutputFile(options.report, "report", Document("", options.lang, [])))
    if options.improve:
        planned.append(OutputFile(options.improve, "deck", b"", "nothing"))
    check_output(Output(files=planned, inputs=inputs))
