"""Previews and PDFs of the game, and of all that the gallery of handouts has."""

from dataclasses import replace
from functools import cache
from pathlib import PureWindowsPath

from flask import Blueprint, Response, abort

from sc_print.deck.bundled import bundled_decks
from sc_print.deck.reader import load_bundled
from sc_print.jobs import find_job
from sc_print.jobs.job import Request
from sc_print.jobs.lessons import LessonsOutput
from sc_print.jobs.plans import list_plans, plan_text
from sc_print.messages import Message, OptionError, ScPrintError
from sc_print.output.contents import pdf_bytes
from sc_print.output.model import Output, OutputFile
from sc_print.page.model import Document
from sc_print.render.svg import render_svg
from sc_print.studio.cache import outputs
from sc_print.studio.editing.marks import marks_json
from sc_print.studio.exchange import Json, body, language, optional, say_first, svg_response
from sc_print.studio.forms import implied_values
from sc_print.studio.gallery import handouts, printouts
from sc_print.studio.host import host
from sc_print.studio.job_requests import read_request
from sc_print.studio.wording import messages_json

routes = Blueprint("printouts", __name__)


@routes.post("/preview/<name>")
def preview(name: str) -> Json:
    wanted = printouts().get(name) or abort(404)
    saved_as = _saved_as()
    request = read_request(wanted, body(), saved_as)
    try:
        printout = find_job(wanted.job).make(request)
    except ScPrintError as refusal:
        raise OptionError(*(_without_place(m, saved_as) for m in refusal.messages)) from None
    messages = [_without_place(m, saved_as) for m in printout.messages]
    documents = [
        {
            "name": file.path.name,
            "precutPages": _precut_pages(file, request.options),
            "download": _download_name(file, request.options),
            "label": _label(file, request.options),
            "pages": [(page.width, page.height) for page in file.pages],
            "stiffPages": _stiff_pages(file),
        }
        for file in sorted(printout.files, key=lambda file: file.kind != "kit")
        if file.pages
    ]
    return {
        "id": outputs().put(name, printout),
        "documents": documents,
        "messages": messages_json(messages),
        "implied": implied_values(request.options, printout.fields),
        "lessons": _lessons(printout),
        "marks": _marks(printout),
        "paper": _paper(printout),
        # As text, since JavaScript rounds large numbers.
        "seed": printout.record.get("seed"),
    }


@routes.get("/printouts/<key>")
def kept(key: str) -> Json:
    return {"kept": outputs().get(key) is not None}


@routes.get("/printouts/<key>/<name>/<int(min=1):number>.svg")
def page(key: str, name: str, number: int) -> Response:
    pages = _document(key, name).pages
    return svg_response(render_svg(pages[number - 1])) if number <= len(pages) else abort(404)


@routes.get("/printouts/<key>/<name>")
def pdf(key: str, name: str) -> Response:
    return Response(pdf_bytes(_document(key, name)), mimetype="application/pdf")


@routes.get("/plans/<name>")
def plan(name: str) -> Response:
    """Give a bundled plan as a file to change."""
    if not any(plan["name"] == name for plan in list_plans()):
        abort(404)
    return Response(plan_text(name, language()), mimetype="text/plain")


@routes.get("/samples/<name>.svg")
def sample(name: str) -> Response:
    return svg_response(_sample(name, language()))


def _document(key: str, name: str) -> Document:
    return (outputs().get(key) or abort(404)).documents.get(name) or abort(404)


def _lessons(printout: Output) -> list[str] | None:
    """List the titles of a plan's lessons, unless the printout has only some of them."""
    if isinstance(printout, LessonsOutput) and not printout.options.lesson:
        return [lesson["title"] for lesson in printout.fields["lessons"]]
    return None


def _paper(printout: Output) -> Json | None:
    """Count the sheets of paper that a week's pupils get, and name the flags that save some."""
    if not isinstance(printout, LessonsOutput):
        return None
    return {"sheets": printout.documents["pupils.pdf"].sheets, "savers": printout.paper_savers}


def _marks(printout: Output) -> Json | None:
    """Describe the check of a whole week, with no marks yet."""
    week = printout.week if isinstance(printout, LessonsOutput) else None
    return marks_json(week) if week else None


def _download_name(file: OutputFile, options: object) -> str:
    """Name a reprint, or one side of the sheets, apart from the whole game."""
    name = file.path.stem
    if getattr(options, "cards", None) or file.path.parent.name == "reprint":
        name = "reprint" if file.kind == "kit" else f"reprint-{name}"
    if getattr(options, "marks", None):
        name = f"follow-up-{name}"
    sides = getattr(options, "sides", None)
    return f"{name}-{sides}.pdf" if sides else f"{name}.pdf"


def _label(file: OutputFile, options: object) -> str:
    is_reprint = file.kind == "kit" and getattr(options, "cards", None)
    key = "studio.option.cards" if is_reprint else f"studio.document.{file.kind}"
    return say_first(key, otherwise=file.path.name)


def _stiff_pages(file: OutputFile) -> int:
    """Count the pages of a boxed kit before its leaflet, which need card. 0 for other files."""
    for before, page in enumerate(file.pages if file.kind == "kit" else ()):
        if any(item["kind"] == "leaflet" for item in page.contents):
            return before
    return 0


def _precut_pages(file: OutputFile, options: object) -> Json | None:
    """Return the first and the last page that go on perforated sheets, if only some do."""
    cards = ("piece", "starter", "reference")
    numbers = [
        number
        for number, page in enumerate(file.pages if getattr(options, "precut", None) else (), 1)
        if any(str(item["kind"]).startswith(cards) for item in page.contents)
    ]
    return (
        {"first": numbers[0], "last": numbers[-1]} if 0 < len(numbers) < len(file.pages) else None
    )


def _saved_as() -> str | None:
    """Return the file that has this very deck, if one does. Of a copy, only the name is known."""
    file, name = optional(body(), "file", str), optional(body(), "name", str)
    if not optional(body(), "saved", bool):
        return None
    return file if file in host().files() else PureWindowsPath(name or "").name or None


def _without_place(message: Message, deck_file: str | None) -> Message:
    """Take the file and line off a message about the deck, whose text the page does not show."""
    about_deck = message.file in (None, deck_file, *map(str, bundled_decks().values()))
    return replace(message, file=None, line=None, source=None) if about_deck else message


@cache
def _sample(name: str, lang: str) -> str:
    """Draw a page that shows what a handout is like."""
    handout = handouts().get(name)
    if handout is None or handout.sample is None:
        abort(404)
    job = find_job(handout.job)
    options = job.options(lang=lang, seed=1, **handout.sample)
    output = job.make(Request(options, load_bundled("classic"), handout.subject))
    return render_svg(output.files[0].pages[0])
