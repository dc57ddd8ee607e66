"""Previews and PDFs of the game, the handouts and the class set."""

from dataclasses import replace
from functools import cache
from io import BytesIO
from typing import Any

from flask import Blueprint, Response, abort, send_file

from sc_print.deck.read.reader import load_bundled
from sc_print.jobs import find_job
from sc_print.jobs.handout import handout_kinds
from sc_print.jobs.job import Request
from sc_print.jobs.output import Output
from sc_print.messages import Message
from sc_print.options.files import Upload
from sc_print.options.teaching import MIXED
from sc_print.roster.reader import load_names
from sc_print.studio.editing.aids import page_svg
from sc_print.studio.editing.printing import printed_deck
from sc_print.studio.exchange import Json, body, language, optional, required, say, say_first
from sc_print.studio.forms import implied_values, read_form
from sc_print.studio.host import DeckStore
from sc_print.studio.shelf import Shelf
from sc_print.studio.wire import read_edited_deck
from sc_print.studio.wording import messages_json

_JOBS = {"game": "build", "classroom": "classroom"}
"""The jobs that take the page's deck, by the page's name for them. Any other is a worksheet."""


def routes(shelf: Shelf, decks: DeckStore) -> Blueprint:
    """The routes that make printouts, and those that hand out their pages and PDFs."""
    blueprint = Blueprint("printouts", __name__)

    @blueprint.post("/preview/<job>")
    def preview(job: str) -> Json:
        file = optional(body(), "file", str)
        saved_as = file if file in decks.names() and optional(body(), "saved", bool) else None
        options = _options(job, body())
        printout = _made(job, options, body(), saved_as)
        documents = [
            {
                "name": file.path.name,
                "label": say_first(f"studio.document.{file.kind}", otherwise=file.path.name),
                "pages": [(page.width, page.height) for page in file.pages],
            }
            for file in sorted(printout.files, key=lambda file: file.kind != "kit")
        ]
        return {
            "id": shelf.put(job, printout),
            "documents": documents,
            "messages": messages_json(_unplaced(m, saved_as) for m in printout.messages),
            "pupils": _pupils(options),
            "implied": implied_values(options),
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

    @blueprint.get("/samples/<job>.svg")
    def sample(job: str) -> Response:
        return _picture(_sample(job, language()))

    return blueprint


def _options(name: str, request: Json) -> Any:
    fixed = _class_options(request) if name == "classroom" else {}
    mixes_sizes = any(kind.name == name and kind.mixes_sizes for kind in handout_kinds())
    if mixes_sizes and not required(request, "options", dict).get("size"):
        # Left to the job, the sizes would depend on whether a seed is given.
        fixed["size"] = MIXED
    return read_form(find_job(_JOBS.get(name, "handout")).options, request, **fixed)


def _made(name: str, options: Any, request: Json, saved_as: str | None) -> Output:
    """What a job makes of its options, and of the page's deck or its kind of worksheet.

    `saved_as` is the file that holds the page's deck just as it is, if one does.
    """
    if name in _JOBS:
        deck = printed_deck(read_edited_deck(request), options.lang)
        asked = Request(options, deck if deck.bundled else replace(deck, file=saved_as))
    else:
        asked = Request(options, subject=_known(name))
    output: Output = find_job(_JOBS.get(name, "handout")).make(asked)
    return output


def _pupils(options: Any) -> list[str]:
    """The names that a job read from its list."""
    if not getattr(options, "names", None):
        return []
    return [pupil.name for pupil in load_names(options.names, options.column, options.lang).pupils]


def _unplaced(message: Message, deck_file: str | None) -> Message:
    """A message about the deck without its file and line: the page shows no text of it."""
    about_deck = message.file in (None, deck_file)
    return replace(message, file=None, line=None, source=None) if about_deck else message


def _class_options(request: Json) -> dict[str, object]:
    """The form always has both a number of pupils and a list of names, but only one applies."""
    typed = optional(request, "names", str) or ""
    if not typed.strip():
        return {"column": None}
    names = Upload(say("studio.pupils.names"), typed.encode(errors="replace"))
    return {"pupils": None, "names": names}


def _known(kind: str) -> str:
    return kind if any(known.name == kind for known in handout_kinds()) else abort(404)


@cache
def _sample(name: str, lang: str) -> str:
    """A page that shows what a handout is like."""
    job = find_job(_JOBS.get(name, "handout"))
    if name == "classroom":
        request = Request(job.options(lang=lang, seed=1, pupils=2), load_bundled("classic"))
    else:
        level = min(next(k.levels for k in handout_kinds() if k.name == _known(name)))
        request = Request(job.options(lang=lang, seed=1, level=level), subject=name)
    return page_svg(job.make(request).files[0].pages[0])


def _picture(svg: str) -> Response:
    return Response(svg, mimetype="image/svg+xml")
