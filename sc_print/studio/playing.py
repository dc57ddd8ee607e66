"""Playing the page's deck, in two requests: first the figures, then the search for edits.

Each request and each answer is whole in itself, so another process may answer the second.
"""

from base64 import b64encode
from dataclasses import dataclass, replace
from pathlib import Path

from flask import abort, current_app, request

from sc_print.deck.bundled import bundled_decks
from sc_print.deck.model import Deck
from sc_print.deck.reader import load_bundled
from sc_print.jobs.job import Request
from sc_print.jobs.playtest import Playtest, advise, play, report_output
from sc_print.messages import OptionError, warning
from sc_print.options.designing import PlaytestOptions
from sc_print.output.contents import pdf_bytes
from sc_print.progress import part_of
from sc_print.studio.editing.advice import Entry, improved_lists
from sc_print.studio.editing.advice_json import results_json
from sc_print.studio.editing.printing import printed_deck
from sc_print.studio.exchange import Json, body, language, optional, required
from sc_print.studio.forms import read_form
from sc_print.studio.host import host
from sc_print.studio.wire import read_edited_deck
from sc_print.studio.wording import messages_json

_REPORT = "playtest.pdf"
_PLAYING_SHARE = 0.3
"""How much of the progress is for the figures, when a search has to play them again."""


@dataclass
class _Latest:
    """The last figures, which spare the search that follows from playing the same games again."""

    played: tuple[object, Playtest] | None = None

    def advised(self, asked: Request[PlaytestOptions]) -> Playtest:
        played = self.played
        if played and played[0] == _games():
            return advise(played[1], asked).test
        test = play(replace(asked, progress=part_of(asked.progress, 0, _PLAYING_SHARE)))
        rest = part_of(asked.progress, _PLAYING_SHARE, 1)
        return advise(test, replace(asked, progress=rest)).test

    def figures(self, asked: Request[PlaytestOptions]) -> Playtest:
        test = play(asked)
        self.played = _games(), test
        return test


def playtest() -> Json:
    """Play, and with `advise` in the request also try edits."""
    latest = current_app.extensions.setdefault(__name__, _Latest())
    options = read_form(PlaytestOptions, body(), against=_against())
    edited = read_edited_deck(body())
    deck = printed_deck(edited, language())
    step = latest.advised if optional(body(), "advise", bool) else latest.figures
    with host().playtest(request.args.get("name", "")) as progress:
        test = step(Request(options, deck, progress=progress))
    lists = improved_lists(edited, test) if test.edits else {}
    improved = {name: [*map(_entry_json, entries)] for name, entries in lists.items()}
    return results_json(test) | {"improved": improved or None, "report": _report(test, options)}


def _games() -> object:
    """All of the request that its figures may depend on."""
    return [language(), *(body().get(key) for key in ("deck", "options", "against"))]


def _against() -> Deck | None:
    """The deck to compare with. Its name is only ever shown, or looked up among the bundled."""
    if (against := optional(body(), "against", dict)) is None:
        return None
    name = required(against, "name", str)
    if "deck" in against:
        deck = printed_deck(read_edited_deck(against), language())
        return replace(deck, name=name, bundled=None, file=None)
    return load_bundled(name) if name in bundled_decks() else abort(400)


def _entry_json(entry: Entry) -> Json:
    loose = {} if entry.shape.connected else {"loose": True}
    return {"place": entry.place, "shape": str(entry.shape), "count": entry.cards, **loose}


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
