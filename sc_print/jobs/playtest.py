"""Playing a deck many times, and saying what to change.

The job has two steps, which a front end may take one by one to show the figures first: `play`,
and then `advise`.
"""

from dataclasses import asdict, dataclass, replace
from math import isfinite
from pathlib import Path
from typing import Any

from sc_print.deck.model import Deck, Piece
from sc_print.deck.reader import load_bundled
from sc_print.game.scoring import Way
from sc_print.jobs.given import playable
from sc_print.jobs.job import Job, Request
from sc_print.jobs.saving import improved_files
from sc_print.locale import Catalogue, catalogue
from sc_print.messages import Position, notice, warning
from sc_print.options.designing import PlaytestOptions
from sc_print.output.model import Output, OutputFile, refuse_if_strict
from sc_print.output.write import check_output
from sc_print.page.model import Document
from sc_print.progress import part_of
from sc_print.simulate.advice.edits import Cards, Edit
from sc_print.simulate.advice.effects import Change, Effect, effects
from sc_print.simulate.advice.findings import SHARES, Finding, way_name
from sc_print.simulate.figures import Estimate, Figures
from sc_print.simulate.outcome import Playtest
from sc_print.simulate.playtest import playtest

# Front ends, which may not import the simulator, take its results from here.
__all__ = ["SHARES", "Change", "Effect", "Estimate", "Playtest", "effects"]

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
    messages = [*test.deck.messages]
    messages += [message for message in test.against_deck.messages if message not in messages]
    if options.report:
        report = report_output(test, options, options.report)
        files += report.files
        messages += report.messages
    if options.improve:
        where = Position(str(options.improve))
        if test.deck.bundled:
            messages.append(warning("bundled-not-improved", where, name=test.deck.bundled))
        elif not test.edits:
            messages.append(warning("nothing-to-improve", where))
        else:
            files += improved_files(test.deck, test.improved, options.improve)
            if shapes := [str(card.shape) for card in test.unnamed]:
                messages.append(
                    notice("needs-name", where, n=len(shapes), shapes=", ".join(shapes))
                )
    return PlaytestOutput(
        files=files,
        messages=messages,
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


def playtest_json(test: Playtest, language: str = "en") -> dict[str, Any]:
    """Describe a playtest as `--json` does, in a language. What cannot be known is None."""
    say = catalogue(language)
    against = {"name": test.against_name, **_figures_json(test.against, test.against_deck, say)}
    return {
        "name": test.deck.name,
        "skill": test.skill,
        "seed": test.seed,
        **_figures_json(test.figures, test.deck, say),
        "against": None if test.against_deck is test.deck and test.deck.scored else against,
        "advice": [_finding_json(finding, test.deck, say) for finding in test.findings],
        "search": {"games": test.search.played, "budget": test.search.budget}
        if test.search
        else None,
        "notes": [say(note) for note in test.notes],
        "verdict": say(test.verdict) if test.verdict else None,
        "sample": {key: value for key, value in asdict(test.sample).items() if value is not None},
    }


def _finding_json(finding: Finding, deck: Deck, say: Catalogue) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "code": finding.code,
        "text": say(finding.phrase),
        "shapes": [str(piece.shape) for piece in finding.pieces],
    }
    if finding.way:
        fields["source"] = say.text(way_name(deck, finding.way))
    if finding.edit and finding.after:
        fields["change"] = _edit_json(finding.edit)
        fields["after"] = _figures_json(finding.after, deck, say)
    return fields


def _edit_json(edit: Edit) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "add": [_cards_json(cards) for cards in edit.add],
        "remove": [_cards_json(cards) for cards in edit.remove],
    }
    if edit.points:
        fields["points"] = [cards._asdict() | {"shape": str(cards.shape)} for cards in edit.points]
    if way := edit.way:
        fields["way"] = _way_json(way) | ({"patches": way.groups} if way.kind == "patch" else {})
    return fields | ({"rounds": edit.rounds} if edit.rounds else {})


def _way_json(way: Way) -> dict[str, Any]:
    return {"kind": way.kind, "key": way.squares and way.squares.key, "each": way.points}


def _cards_json(cards: Cards) -> dict[str, Any]:
    return {"shape": str(cards.shape), "count": cards.count, "starter": cards.starter}


def _figures_json(figures: Figures, deck: Deck, say: Catalogue) -> dict[str, Any]:
    score = "points" if figures.scored else "empty"
    sources = [
        {"name": say.text(way_name(deck, way)), **_way_json(way), **_estimate(points)}
        | {"reached": _estimate(reached), "gives": _estimate(gives), "decides": _estimate(decides)}
        for way, points, reached, gives, decides in figures.sources
    ]
    of_points = {
        "points": _estimate(figures.points),
        "sources": sources,
        "ties": _estimate(figures.ties),
        "lowest_score": figures.lowest,
    }
    return {
        "games": figures.games,
        "players": figures.players,
        "rounds": _estimate(figures.rounds),
        "empty": _estimate(figures.empty),
        **(of_points if figures.scored else {}),
        "spread": _estimate(figures.spread),
        "scores": [round(share, 6) for share in figures.scores],
        "endings": {name: _estimate(share) for name, share in figures.endings.items()},
        "second_chances": {"dealt": _estimate(figures.chances), "saved": _estimate(figures.saved)},
        "solo_wins": _estimate(figures.solo_wins),
        "starters": [_card(s.piece) | {score: _estimate(s.score)} for s in figures.starters],
        "pieces": [
            _card(piece) | {"picked": _number(share), "standard_error": _number(standard_error)}
            for piece, (share, standard_error) in figures.pieces
        ],
    }


def _card(piece: Piece) -> dict[str, Any]:
    return {"name": piece.name, "shape": str(piece.shape), "count": piece.count}


def _estimate(estimate: Estimate) -> dict[str, float | None]:
    return {key: _number(value) for key, value in estimate._asdict().items()}


def _number(value: float) -> float | None:
    return round(value, 10) if isfinite(value) else None
