"""Previews and PDFs of the game, the handouts and the class set."""

from dataclasses import replace
from functools import cache
from io import BytesIO

from flask import Blueprint, Response, abort, send_file

from sc_print.deck.read.reader import load_bundled
from sc_print.jobs import find_job
from sc_print.jobs.handout import handout_kinds
from sc_print.jobs.job import Request
from sc_print.jobs.output import Output
from sc_print.options.files import Upload
from sc_print.studio.editing.aids import page_svg
from sc_print.studio.editing.draft import printed_deck
from sc_print.studio.exchange import Json, body, language, messages_json, optional, say, say_first
from sc_print.studio.forms import read_form
from sc_print.studio.shelf import Shelf
from sc_print.studio.wire import read_draft

_JOBS = {"game": "build", "classroom": "classroom"}
"""The jobs that take the page's deck, by the page's name for them. Any other is a worksheet."""


def routes(shelf: Shelf) -> Blueprint:
    """The routes that make printouts, and those that hand out their pages and PDFs."""
    blueprint = Blueprint("printouts", __name__)

    @blueprint.post("/preview/<job>")
    def preview(job: str) -> Json:
        printout = _made(job, body())
        documents = [
            {
                "name": file.path.name,
                "label": say_first(f"studio.document.{file.kind}", otherwise=file.path.name),
                "pages": [(page.width, page.height) for page in file.pages],
            }
            for file in sorted(printout.files, key=lambda file: file.kind != "kit")
        ]
        # The page has no file and no lines for a message to point at.
        messages = (m if m.file else replace(m, line=None, source=None) for m in printout.messages)
        return {
            "id": shelf.put(job, printout),
            "documents": documents,
            "messages": messages_json(messages),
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


def _made(name: str, request: Json) -> Output:
    """What a job makes of the page's form, and of its deck or its kind of worksheet."""
    job = find_job(_JOBS.get(name, "handout"))
    options = read_form(
        job.options, request, **_class_options(request) if name == "classroom" else {}
    )
    if name not in _JOBS:
        output: Output = job.make(Request(options, subject=_known(name)))
    else:
        output = job.make(Request(options, printed_deck(read_draft(request), options.lang)))
    return output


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
