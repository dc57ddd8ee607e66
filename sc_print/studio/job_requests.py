"""From what the page sent to what a job is asked for."""

from dataclasses import dataclass, replace
from typing import Any

from flask import abort

from sc_print.deck.bundled import bundled_decks
from sc_print.deck.model import Deck
from sc_print.deck.reader import load_bundled
from sc_print.jobs import find_job
from sc_print.jobs.job import Request
from sc_print.options.files import Upload
from sc_print.studio.added import added_files
from sc_print.studio.editing.class_lists import class_options
from sc_print.studio.editing.marks import marks_file
from sc_print.studio.editing.printing import printed_deck
from sc_print.studio.exchange import Json, optional, required
from sc_print.studio.forms import read_form
from sc_print.studio.wire import read_edited_deck

PAGES_DECK = "."
"""The choice of deck that means the one on the page. No bundled deck can have this name."""


@dataclass(frozen=True, kw_only=True)
class Printout:
    """Something that the page can preview: a job of the registry, and what it is given."""

    job: str
    subject: str = ""
    takes_deck: bool = False
    """Whether the job is given the page's deck."""
    takes_plan: bool = False
    """Whether the job is given the plan that was added to its form."""
    takes_marks: bool = False
    """Whether the job is given the marks in the page's grid."""


def read_request(wanted: Printout, sent: Json, saved_as: str | None) -> Request[Any]:
    """Make the job's request. `saved_as` is the file that has this very deck, if one does."""
    declared = find_job(wanted.job).options
    takes = {option.name for option in declared.declared()}
    chosen = dict(required(sent, "options", dict))
    shapes_from = chosen.pop("deck", None) if "deck" in takes else None
    plan = _plan(chosen.pop("plan", None), chosen.pop("decks", None)) if wanted.takes_plan else None
    fixed: Json = {"marks": marks_file(required(sent, "marks", dict))} if wanted.takes_marks else {}
    if "names" in takes and (table := optional(sent, "class", dict)):
        # The form has a number of pupils too, which is for when there are no names.
        fixed |= class_options(table) | ({"pupils": None} if "pupils" in takes else {})
    options = read_form(declared, {"options": chosen}, **fixed)

    def pages_deck() -> Deck:
        deck = printed_deck(read_edited_deck(sent), options.lang)
        return deck if deck.bundled else replace(deck, file=saved_as)

    if shapes_from:
        deck = pages_deck() if shapes_from == PAGES_DECK else bundled_deck(shapes_from)
        options = read_form(declared, {"options": chosen}, **fixed, deck=deck)
    request = Request(options, subject=wanted.subject, plan=plan)
    return replace(request, deck=pages_deck()) if wanted.takes_deck else request


def bundled_deck(name: object) -> Deck:
    """Return a bundled deck. A job gets the deck itself, since it would take a name for a path."""
    return load_bundled(str(name)) if str(name) in bundled_decks() else abort(400)


def _plan(plans: object, decks: object) -> Upload:
    """Return the added plan, with its decks beside it. Raises `MissingFiles`."""
    if not (plans and isinstance(plans, list) and isinstance(decks, list | None)):
        abort(400)
    plan, *beside = added_files().find([plans[-1], *(decks or ())])
    return replace(plan, beside=tuple(beside))
