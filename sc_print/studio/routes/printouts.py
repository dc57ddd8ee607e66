"""Previews and PDFs of the game, the handouts and the class set."""

from dataclasses import replace
from functools import cache
from io import BytesIO

from flask import Blueprint, Response, abort, send_file

from sc_print.jobs.build import game_printout
from sc_print.jobs.classroom import make_classroom, read_names
from sc_print.jobs.decks import list_decks
from sc_print.jobs.handout import handout_kinds, make_handout
from sc_print.jobs.printout import Printout
from sc_print.options.classroom import ClassroomOptions
from sc_print.options.printing import BuildOptions
from sc_print.options.teaching import HandoutOptions
from sc_print.studio.editing.aids import page_svg
from sc_print.studio.editing.draft import printed_deck
from sc_print.studio.exchange import Json, body, language, messages_json, optional, say, say_first
from sc_print.studio.forms import read_form
from sc_print.studio.shelf import Shelf
from sc_print.studio.wire import read_draft

_KIT = "kit.pdf"


def routes(shelf: Shelf) -> Blueprint:
    """The routes that make printouts, and those that hand out their pages and PDFs."""
    blueprint = Blueprint("printouts", __name__)

    @blueprint.post("/preview/<job>")
    def preview(job: str) -> Json:
        printout, seed = _made(job, body())
        documents = [
            {"name": name, "label": _label(name), "pages": [page[:2] for page in document.pages]}
            for name, document in sorted(printout.documents.items(), key=lambda d: d[0] != _KIT)
        ]
        # The page has no file and no lines for a message to point at.
        messages = (m if m.file else replace(m, line=None, source=None) for m in printout.messages)
        return {
            "id": shelf.put(job, printout),
            "documents": documents,
            "messages": messages_json(messages),
            # As text, since JavaScript rounds large numbers.
            "seed": None if seed is None else str(seed),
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


def _made(job: str, request: Json) -> tuple[Printout, int | None]:
    """A job's printout, and the seed that makes it again if it has one."""
    if job == "game":
        options = read_form(BuildOptions, request)
        return game_printout(printed_deck(read_draft(request), options.lang), options), None
    if job == "classroom":
        return _class_set(request)
    made = make_handout(_known(job), read_form(HandoutOptions, request))
    return made.printout, made.seed


def _class_set(request: Json) -> tuple[Printout, int]:
    typed = optional(request, "names", str) or ""
    # The form always has both fields, but only one of them applies.
    unused = "pupils" if typed.strip() else "column"
    options = read_form(ClassroomOptions, request, **{unused: None})
    names = None
    if typed.strip():
        label = say("studio.pupils.names")
        names = read_names(typed.encode(errors="replace"), label, options.column, options.lang)
    made = make_classroom(printed_deck(read_draft(request), options.lang), options, names)
    return made.printout, made.facts["seed"]


def _known(kind: str) -> str:
    return kind if any(known.name == kind for known in handout_kinds()) else abort(404)


@cache
def _sample(job: str, lang: str) -> str:
    """A page that shows what a handout is like."""
    if job == "classroom":
        options = ClassroomOptions(lang=lang, seed=1, pupils=2)
        printout = make_classroom(list_decks()[0].deck, options).printout
    else:
        level = min(next(k.levels for k in handout_kinds() if k.name == _known(job)))
        printout = make_handout(job, HandoutOptions(lang=lang, seed=1, level=level)).printout
    return page_svg(next(iter(printout.documents.values())).pages[0])


def _label(file: str) -> str:
    name = file.removesuffix(".pdf")
    kind = "key" if name.endswith("-key") else "worksheet" if "-level-" in name else name
    return say_first(f"studio.document.{kind}", otherwise=file)


def _picture(svg: str) -> Response:
    return Response(svg, mimetype="image/svg+xml")
