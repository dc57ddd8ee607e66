"""Playing the page's deck. The answer is whole in itself, so it may come from another process."""

from base64 import b64encode
from math import isfinite
from pathlib import Path
from typing import Any

from flask import Blueprint, request

from sc_print import Piece
from sc_print.jobs import find_job
from sc_print.jobs.job import Request
from sc_print.jobs.playtest import Playtest, report_output
from sc_print.jobs.writing.contents import pdf_bytes
from sc_print.locale import Phrase
from sc_print.messages import OptionError, warning
from sc_print.options.designing import PlaytestOptions
from sc_print.studio.editing.printing import printed_deck
from sc_print.studio.exchange import Json, body, language, say
from sc_print.studio.forms import read_form
from sc_print.studio.host import Host
from sc_print.studio.wire import read_edited_deck
from sc_print.studio.wording import messages_json

_REPORT = "playtest.pdf"
_BARS = 16
_CARDS = 40


def routes(host: Host) -> Blueprint:
    """The route that plays. It answers when the games are over."""
    blueprint = Blueprint("playtest", __name__)

    @blueprint.post("/playtest")
    def play() -> Json:
        options = read_form(PlaytestOptions, body())
        deck = printed_deck(read_edited_deck(body()), language())
        with host.playtest(request.args.get("name", "")) as progress:
            test = find_job("playtest").make(Request(options, deck, progress=progress)).test
        return {**_results(test), "report": _report(test, options)}

    return blueprint


def _report(test: Playtest, options: PlaytestOptions) -> Json:
    """The report as a PDF in Base64. It is on the usual paper if the chosen one is too small."""
    messages = []
    try:
        output = report_output(test, options, Path(_REPORT))
    except OptionError as refusal:
        if refusal.messages[0].code != "report-paper":
            raise
        kept = {name: getattr(options, name) for name in options.given & {"lang", "ink", "font"}}
        usual = PlaytestOptions(**kept)
        output = report_output(test, usual, Path(_REPORT))
        messages.append(warning("studio-report-paper", paper=usual.paper.name.capitalize()))
    content = b64encode(pdf_bytes(output.documents[_REPORT])).decode()
    return {"name": _REPORT, "content": content, "messages": messages_json(messages)}


def _results(test: Playtest) -> Json:
    figures = test.figures
    return {
        "setting": say(test.setting),
        "compared": test.compared,
        "rows": [[say(words) for words in row] for row in test.rows()],
        "margins": say("playtest.margins"),
        "scores": dict(zip(("labels", "own", "classic"), test.score_bars(_BARS), strict=True)),
        "verdict": test.verdict and say(test.verdict),
        "findings": [
            {
                "found": say(finding.found),
                "advice": say(finding.advice) if finding.advice else "",
                "pieces": _shown_with(finding),
            }
            for finding in test.findings
        ],
        "starters": [
            _card(s.piece, "starters") | _bar(*s.empty, s.empty.phrase())
            for s in figures.ranked_starters(_CARDS)
        ],
        "pieces": [
            _card(piece, "pieces") | _bar(*picked, picked.phrase("share"))
            for piece, picked in figures.least_picked(_CARDS)
        ],
    }


def _shown_with(finding: Any) -> list[Json]:
    """The cards that a finding is about, and those that its edit adds or removes."""
    about = "starters" if finding.about == "starter" else "pieces"
    cards = [_card(piece, about) for piece in finding.pieces[:_CARDS]]
    named = {card["shape"] for card in cards}
    edited = (*finding.edit.add, *finding.edit.remove) if finding.edit else ()
    return cards + [
        _card(Piece(each.shape), "starters" if each.starter else "pieces")
        for each in edited
        if str(each.shape) not in named
    ]


def _card(piece: Piece, list_name: str) -> Json:
    look = {"shape": str(piece.shape), "name": piece.name, "colour": piece.colour}
    return {**look, "list": list_name}


def _bar(mean: float, standard_error: float, text: Phrase) -> Json:
    return {
        "mean": mean,
        "error": standard_error if isfinite(standard_error) else 0,
        "text": say(text),
    }
