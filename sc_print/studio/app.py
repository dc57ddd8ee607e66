"""The web application: the page, its routes, and how a refusal is answered."""

import mimetypes

from flask import Flask, render_template

from sc_print import limits
from sc_print.messages import ScPrintError
from sc_print.studio.editing.draft import Unfinished
from sc_print.studio.editing.files import DeckFiles
from sc_print.studio.exchange import Json, language, messages_json, say
from sc_print.studio.forms import BadFields
from sc_print.studio.guards import guard
from sc_print.studio.routes import drawing, files, playtests, printouts, setup
from sc_print.studio.shelf import Shelf
from sc_print.studio.wire import problem_json

REQUEST_BYTES = 4 * limits.FILE_BYTES
"""Room for a deck's text and for the deck itself, both as JSON."""


def create_app(deck_files: DeckFiles, token: str, port: int) -> Flask:
    """The studio for these files, as it answers on this port to those who know the token."""
    # Windows may be set to call these plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__, static_url_path=f"/{token}/static")
    app.config["MAX_CONTENT_LENGTH"] = REQUEST_BYTES
    guard(app, token, port)
    shelf = Shelf()
    for routes in (
        setup.routes(deck_files),
        files.routes(deck_files),
        drawing.routes,
        printouts.routes(shelf),
        playtests.routes(shelf),
    ):
        app.register_blueprint(routes, url_prefix=f"/{token}")

    @app.get("/")
    def page() -> str:
        return render_template("page.html", token=token, language=language(), say=say)

    app.register_error_handler(ScPrintError, _refusal)
    return app


def _refusal(refusal: ScPrintError) -> Json:
    """A refusal is an answer like any other, so its status is 200 and no browser logs it."""
    answer: Json = {"refused": True, "messages": messages_json(refusal.messages)}
    if isinstance(refusal, Unfinished):
        answer["problems"] = [problem_json(problem) for problem in refusal.problems]
    if isinstance(refusal, BadFields):
        answer["fields"] = {name: say(problem) for name, problem in refusal.fields.items()}
    return answer
