"""Playtests, which run beside the server while the page asks how far they are."""

import time
from math import isfinite
from pathlib import Path
from threading import Event, Thread

from flask import Blueprint, abort

from sc_print import Deck, Piece
from sc_print.jobs import find_job
from sc_print.jobs.job import Request
from sc_print.jobs.playtest import Playtest, report_output
from sc_print.locale import Phrase
from sc_print.messages import OptionError, error
from sc_print.options.designing import PlaytestOptions
from sc_print.studio.editing.draft import printed_deck
from sc_print.studio.exchange import Json, body, language, say
from sc_print.studio.forms import read_form
from sc_print.studio.shelf import Shelf
from sc_print.studio.wire import read_draft

_REPORT = "playtest.pdf"
_WAIT_SECONDS = 0.1
_FORSAKEN_SECONDS = 30
_BARS = 16
_CARDS = 40


class _Run:
    """One playtest. It ends early if it is stopped, or if the page no longer asks about it."""

    def __init__(self, deck: Deck, options: PlaytestOptions) -> None:
        self.options = options
        self.share = 0.0
        self.wanted_until = time.monotonic() + _FORSAKEN_SECONDS
        self._outcome: Playtest | Exception | None = None
        self._over = Event()
        Thread(target=self._play, args=[deck], daemon=True).start()

    def outcome(self) -> Playtest | None:
        """The playtest, if it ends within a moment. Raises what it raised."""
        self.wanted_until = time.monotonic() + _FORSAKEN_SECONDS
        self._over.wait(_WAIT_SECONDS)
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome

    def _play(self, deck: Deck) -> None:
        try:
            request = Request(self.options, deck, progress=self._progress)
            self._outcome = find_job("playtest").make(request).test
        except Exception as failure:  # It is raised again in the request that waits for it.
            self._outcome = failure
        self._over.set()

    def _progress(self, done: int, total: int) -> None:
        if time.monotonic() > self.wanted_until:
            raise OptionError(error("playtest-stopped"))
        self.share = done / max(total, 1)


def routes(shelf: Shelf) -> Blueprint:
    """The routes that start, follow and stop playtests. The page names each one."""
    blueprint = Blueprint("playtests", __name__)
    runs: dict[str, _Run] = {}

    @blueprint.post("/playtests/<name>")
    def start(name: str) -> Json:
        options = read_form(PlaytestOptions, body())
        runs[name] = _Run(printed_deck(read_draft(body()), language()), options)
        return {"progress": 0}

    @blueprint.get("/playtests/<name>")
    def follow(name: str) -> Json:
        run = runs.get(name) or abort(404)
        test = run.outcome()
        if test is None:
            return {"progress": run.share}
        runs.pop(name, None)
        key = shelf.put("playtest", report_output(test, run.options, Path(_REPORT)))
        return {**_results(test), "report": {"id": key, "name": _REPORT}}

    @blueprint.post("/playtests/<name>/stop")
    def stop(name: str) -> Json:
        if run := runs.pop(name, None):
            run.wanted_until = 0
        return {}

    return blueprint


def _results(test: Playtest) -> Json:
    figures = test.figures
    return {
        "setting": say(test.setting),
        "compared": test.classic is not figures,
        "rows": [[say(words) for words in row] for row in test.rows()],
        "margins": say("playtest.margins"),
        "scores": test.score_bars(_BARS)._asdict(),
        "verdict": test.verdict and say(test.verdict),
        "findings": [
            {
                "found": say(finding.found),
                "advice": say(finding.advice),
                "pieces": [_card(piece, test.deck) for piece in finding.pieces[:_CARDS]],
            }
            for finding in test.findings
        ],
        "starters": [
            _card(s.piece, test.deck) | _bar(*s.empty, s.empty.phrase())
            for s in figures.ranked_starters(_CARDS)
        ],
        "pieces": [
            _card(piece, test.deck) | _bar(*picked, picked.phrase("share"))
            for piece, picked in figures.least_picked(_CARDS)
        ],
    }


def _card(piece: Piece, deck: Deck) -> Json:
    starter = any(piece is starter for starter in deck.starters)
    look = {"shape": str(piece.shape), "name": piece.name, "colour": piece.colour}
    return {**look, "list": "starters" if starter else "pieces"}


def _bar(mean: float, standard_error: float, text: Phrase) -> Json:
    return {
        "mean": mean,
        "error": standard_error if isfinite(standard_error) else 0,
        "text": say(text),
    }
