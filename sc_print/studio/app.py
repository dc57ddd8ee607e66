"""The routes that every host has, and how a refusal is answered."""

from flask import Flask

from sc_print.messages import ScPrintError
from sc_print.studio.added import ADDED_BYTES, AddedFiles, MissingFiles
from sc_print.studio.editing.review import Unfinished
from sc_print.studio.exchange import Json, say
from sc_print.studio.forms import BadFields
from sc_print.studio.host import Host
from sc_print.studio.routes import (
    classes,
    drawing,
    exports,
    files,
    playtest,
    printouts,
    setup,
    themes,
    uploads,
)
from sc_print.studio.shelf import Shelf
from sc_print.studio.wire import problem_json
from sc_print.studio.wording import messages_json

REQUEST_BYTES = ADDED_BYTES + 1
"""One byte more than an added file may have, so that it can be refused by name."""


def create_app(host: Host, prefix: str = "") -> Flask:
    """The studio's routes, each under `prefix`. The page itself is for the host to serve."""
    app = Flask(__name__, static_url_path=f"{prefix}/static")
    app.config["MAX_CONTENT_LENGTH"] = REQUEST_BYTES
    AddedFiles().attach(app)
    for routes in (
        setup.routes(host.decks),
        files.routes(host.decks),
        uploads.routes,
        drawing.routes,
        classes.routes,
        printouts.routes(Shelf(), host.decks),
        exports.routes(Shelf()),
        playtest.routes(host),
        themes.routes(),
    ):
        app.register_blueprint(routes, url_prefix=prefix)
    app.register_error_handler(ScPrintError, _refusal)
    return app


def _refusal(refusal: ScPrintError) -> Json:
    """A refusal is an answer like any other, so its status is 200 and no browser logs it."""
    answer: Json = {"refused": True, "messages": messages_json(refusal.messages)}
    if isinstance(refusal, Unfinished):
        answer["problems"] = [problem_json(problem) for problem in refusal.problems]
    if isinstance(refusal, BadFields):
        answer["fields"] = {name: say(problem) for name, problem in refusal.fields.items()}
    if isinstance(refusal, MissingFiles):
        answer["missing"] = refusal.ids
    return answer
