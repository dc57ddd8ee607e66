"""Previews and PDFs of the game, and of all that the gallery of handouts has."""

from dataclasses import replace
from functools import cache
from io import BytesIO
from typing import Any

from flask import Blueprint, Response, abort, send_file

from sc_print.deck.model import Deck
from sc_print.deck.read.reader import load_bundled
from sc_print.jobs import find_job
from sc_print.jobs.decks import list_decks
from sc_print.jobs.job import Request
from sc_print.messages import Message
from sc_print.studio.editing.aids import page_svg
from sc_print.studio.editing.class_lists import class_options
from sc_print.studio.editing.printing import printed_deck
from sc_print.studio.exchange import Json, body, language, optional, required, say_first
from sc_print.studio.forms import implied_values, read_form
from sc_print.studio.gallery import PAGES_DECK, Printout, cards, printouts
from sc_print.studio.host import DeckStore
from sc_print.studio.routes import classes
from sc_print.studio.shelf import Shelf
from sc_print.studio.wire import read_edited_deck
from sc_print.studio.wording import messages_json


def routes(shelf: Shelf, decks: DeckStore) -> Blueprint:
    """The routes that make printouts, hand out their pages and PDFs, and read their class."""
    blueprint = Blueprint("printouts", __name__)
    blueprint.register_blueprint(classes.routes)

    @blueprint.post("/preview/<name>")
    def preview(name: str) -> Json:
        wanted = printouts().get(name) or abort(404)
        file = optional(body(), "file", str)
        saved_as = file if file in decks.names() and optional(body(), "saved", bool) else None
        request, warnings = _request(wanted, body(), saved_as)
        printout = find_job(wanted.job).make(request)
        messages = [*warnings, *(_unplaced(m, saved_as) for m in printout.messages)]
        documents = [
            {
                "name": file.path.name,
                "label": say_first(f"studio.document.{file.kind}", otherwise=file.path.name),
                "pages": [(page.width, page.height) for page in file.pages],
            }
            for file in sorted(printout.files, key=lambda file: file.kind != "kit")
        ]
        return {
            "id": shelf.put(name, printout),
            "documents": documents,
            "messages": messages_json(messages),
            "implied": implied_values(request.options),
            # As text, since JavaScript rounds large numbers.
            "seed": printout.edition and str(printout.edition.seed),
        }

    @blueprint.get("/printouts/<key>/<name>/<int(min=1):number>.svg")
    def page(key: str, name: str, number: int) -> Response:
        pages = shelf.document(key, name).pages
        return _picture(page_svg(pages[number - 1])) if number <= len(pages) else abort(404)

    @blueprint.get("/printouts/<key>/<name>")
    def pdf(key: str, name: str) -> Response:
        response = send_file(BytesIO(shelf.pdf(key, name)), as_attachment=True, download_name=name)
        response.cache_control.no_store = True
        return response

    @blueprint.get("/samples/<name>.svg")
    def sample(name: str) -> Response:
        return _picture(_sample(name, language()))

    return blueprint


def _request(
    wanted: Printout, sent: Json, saved_as: str | None
) -> tuple[Request[Any], list[Message]]:
    """What the job is asked for, and the warnings about the class.

    `saved_as` is the file that holds the page's deck just as it is, if one does.
    """
    declared = find_job(wanted.job).options
    takes = {option.name for option in declared.declared()}
    chosen = dict(required(sent, "options", dict))
    shapes_from = chosen.pop("deck", None) if "deck" in takes else None
    fixed = {name: value for name, value in wanted.defaults.items() if not chosen.get(name)}
    warnings: list[Message] = []
    if "names" in takes and (table := optional(sent, "class", dict)):
        listed, warnings = class_options(table)
        # The form has a number of pupils too, which is for when there are no names.
        fixed |= listed | ({"pupils": None} if "pupils" in takes else {})
    options = read_form(declared, {"options": chosen}, **fixed)

    def pages_deck() -> Deck:
        deck = printed_deck(read_edited_deck(sent), options.lang)
        return deck if deck.bundled else replace(deck, file=saved_as)

    if shapes_from:
        deck = pages_deck() if shapes_from == PAGES_DECK else _bundled(shapes_from)
        options = read_form(declared, {"options": chosen}, **fixed, deck=deck)
    request = Request(options, subject=wanted.subject)
    return replace(request, deck=pages_deck()) if wanted.takes_deck else request, warnings


def _bundled(name: object) -> Deck:
    """The job gets the deck itself, since it would take a name for a path."""
    return next((each.deck for each in list_decks() if each.name == name), None) or abort(400)


def _unplaced(message: Message, deck_file: str | None) -> Message:
    """A message about the deck without its file and line: the page shows no text of it."""
    about_deck = message.file in (None, deck_file)
    return replace(message, file=None, line=None, source=None) if about_deck else message


@cache
def _sample(name: str, lang: str) -> str:
    """A page that shows what a handout is like."""
    card = cards().get(name) or abort(404)
    job = find_job(card.job)
    options = job.options(lang=lang, seed=1, **card.defaults, **card.sample)
    output = job.make(Request(options, load_bundled("classic"), card.subject))
    return page_svg(output.files[0].pages[0])


def _picture(svg: str) -> Response:
    return Response(svg, mimetype="image/svg+xml")
