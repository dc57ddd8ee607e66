"""The routes that every host has, and how a refusal is answered."""

from flask import Flask

from sc_print.messages import ScPrintError
from sc_print.studio.added import ADDED_BYTES, AddedFiles, MissingFiles
from sc_print.studio.cache import OutputCache
from sc_print.studio.editing.review import Unfinished
from sc_print.studio.exchange import Json, say
from sc_print.studio.forms import BadFields
from sc_print.studio.host import Host
from sc_print.studio.routes import classes, drawing, exports, files, marks, printouts, setup, themes
from sc_print.studio.wire import problem_json
from sc_print.studio.wording import messages_json

REQUEST_BYTES = ADDED_BYTES + 1
"""One byte more than an added file may have, so that it can be refused by name."""


def create_app(host: Host, prefix: str = "") -> Flask:
    """Make the application, with each route under `prefix`. The host serves the page itself."""
    app = Flask(__name__, static_url_path=f"{prefix}/static")
    app.config["MAX_CONTENT_LENGTH"] = REQUEST_BYTES
    app.extensions |= {"host": host, "added": AddedFiles(), "outputs": OutputCache()}
    for module in (setup, files, drawing, classes, marks, printouts, exports, themes):
        app.register_blueprint(module.routes, url_prefix=prefix)
    app.post(f"{prefix}/playtest")(_playtest)
    app.register_error_handler(ScPrintError, _refusal)
    return app


def _playtest() -> Json:
    # This loads NumPy, which would take as long as all the rest of the studio's start.
    from sc_print.studio.playing import playtest

    return playtest()


def _refusal(refusal: ScPrintError) -> Json:
    """Answer with the reasons for a refusal. The status is 200, so that no browser logs it."""
    answer: Json = {"refused": True, "messages": messages_json(refusal.messages)}
    if isinstance(refusal, Unfinished):
        answer["problems"] = [problem_json(problem) for problem in refusal.problems]
    if isinstance(refusal, BadFields):
        answer["fields"] = {name: say(problem) for name, problem in refusal.fields.items()}
    if isinstance(refusal, MissingFiles):
        answer["missing"] = refusal.ids
    return answer
