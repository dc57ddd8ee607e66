"""Playing the page's deck, in two requests: first the figures, then the search for edits.

Each request and each answer is whole in itself, so another process may answer the second.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from flask import current_app, request

from sc_print.deck.duplicates import find_twins
from sc_print.deck.keys import LISTS
from sc_print.deck.model import Deck, Piece
from sc_print.deck.writer import piece_data
from sc_print.jobs.job import Request
from sc_print.jobs.playtest import Playtest, advise, play, report_output
from sc_print.messages import OptionError, warning
from sc_print.options.designing import PlaytestOptions
from sc_print.output.contents import pdf_bytes
from sc_print.progress import part_of
from sc_print.studio.editing.advice_json import results_json
from sc_print.studio.editing.printing import printed_deck
from sc_print.studio.editing.review import EditedDeck, sound_deck
from sc_print.studio.exchange import Json, body, download_json, language, optional, required
from sc_print.studio.forms import read_form
from sc_print.studio.host import host
from sc_print.studio.job_requests import bundled_deck
from sc_print.studio.wire import deck_json, read_edited_deck
from sc_print.studio.wording import messages_json

_REPORT = "playtest.pdf"
_PLAYING_SHARE = 0.3
"""How much of the progress is for the figures, when a search has to play them again."""


def playtest() -> Json:
    """Play, and with `advise` in the request also try edits."""
    options = read_form(PlaytestOptions, body(), against=_against())
    edited = read_edited_deck(body())
    deck = printed_deck(edited, language())
    with host().playtest(request.args.get("name", "")) as progress:
        test = _played(Request(options, deck, progress=progress))
    improved = _improved_json(edited, test) if test.edits else None
    return results_json(test) | {"improved": improved, "report": _report(test, options)}


def _played(asked: Request[PlaytestOptions]) -> Playtest:
    """Play the games, or search for edits. A search takes up the last games if they are its own."""
    games = [language(), *(body().get(key) for key in ("deck", "options", "against"))]
    if not optional(body(), "advise", bool):
        test = play(asked)
        current_app.extensions["played"] = games, test
        return test
    last_games, test = current_app.extensions.get("played", (None, None))
    if last_games != games:
        test = play(replace(asked, progress=part_of(asked.progress, 0, _PLAYING_SHARE)))
        asked = replace(asked, progress=part_of(asked.progress, _PLAYING_SHARE, 1))
    return advise(test, asked).test


def _against() -> Deck | None:
    """Return the deck to compare with. Its name is shown or looked up, but is never a path."""
    if (against := optional(body(), "against", dict)) is None:
        return None
    name = required(against, "name", str)
    if "deck" in against:
        deck = printed_deck(read_edited_deck(against), language())
        return replace(deck, name=name, bundled=None, file=None)
    return bundled_deck(name)


def _improved_json(edited: EditedDeck, test: Playtest) -> Json:
    """Describe the improved deck: its lists, and those of its `settings` that have changed."""
    improved = _improved_deck(edited, test)
    old, new = deck_json(sound_deck(edited)), deck_json(improved)
    lists = {"pieces": improved.pieces, "starters": improved.starters}
    return {
        "settings": {key: new[key] for key in new if key not in lists and new[key] != old[key]},
        **{
            name: [{"place": piece.line, "count": 1} | piece_data(piece) for piece in pieces]
            for name, pieces in lists.items()
        },
    }


def _report(test: Playtest, options: PlaytestOptions) -> Json:
    """Make the report to download. It is on the usual paper if the chosen one is too small."""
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
    content = pdf_bytes(output.documents[_REPORT])
    return download_json(_REPORT, content) | {"messages": messages_json(messages)}


def _improved_deck(edited: EditedDeck, test: Playtest) -> Deck:
    """Return the deck with the edits made. A piece's `line` is its old index, or None if it is new.

    A twin that the file leaves out was not played. It stays for as long as the piece that it
    repeats: without that one it would be printed, and the deck would not be the one measured.
    """
    listed = {
        name: [replace(each.piece, line=place) for place, each in enumerate(getattr(edited, name))]
        for name in LISTS
    }
    left_out = {name: _left_out(edited, listed[name]) for name in LISTS}
    pieces, starters = (
        tuple(piece for piece in listed[name] if piece.line not in left_out[name]) for name in LISTS
    )
    played = replace(sound_deck(edited), pieces=pieces, starters=starters)
    improved = replace(test, deck=played).improved
    pieces, starters = (
        _with_twins(getattr(improved, name), listed[name], left_out[name]) for name in LISTS
    )
    return replace(improved, pieces=pieces, starters=starters)


def _left_out(edited: EditedDeck, listed: Sequence[Piece]) -> dict[int, int]:
    """Map the index of each twin that is left out to that of the piece which it repeats."""
    twins = find_twins(listed, edited.settings.rules) if edited.duplicates == "drop" else ()
    return {twin.later: twin.first for twin in twins}


def _with_twins(
    improved: Sequence[Piece], before: Sequence[Piece], left_out: dict[int, int]
) -> tuple[Piece, ...]:
    pieces, kept = list(improved), {piece.line for piece in improved}
    for place, first in sorted(left_out.items()):
        if first in kept:
            earlier = [n for n, p in enumerate(pieces) if p.line is not None and p.line < place]
            pieces.insert(earlier[-1] + 1, before[place])
    return tuple(pieces)
