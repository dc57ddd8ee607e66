"""Files that the page sends whole: a deck, or one to refer to later."""

from pathlib import PureWindowsPath

from flask import Blueprint, Response, abort, request

from sc_print.messages import OptionError, Position, error
from sc_print.options.files import Upload
from sc_print.studio.added import ADDED_BYTES, added_files
from sc_print.studio.editing.opening import open_content
from sc_print.studio.exchange import Json
from sc_print.studio.wire import opened_json

routes = Blueprint("uploads", __name__)


@routes.post("/file/upload")
def deck() -> Json:
    file = sent_file()
    return opened_json(open_content(file.content, file.name))


@routes.post("/added")
def add() -> Json:
    return {"added": added_files().add(sent_file())}


@routes.get("/added/<key>")
def added(key: str) -> Response:
    return Response(added_files().content(key) or abort(404), mimetype="application/octet-stream")


def sent_file() -> Upload:
    """The request's file. Its name is for messages; nothing is ever opened by it."""
    file = Upload(PureWindowsPath(request.args["name"]).name, request.get_data())
    if len(file.content) > ADDED_BYTES:
        where = Position(file.name)
        raise OptionError(error("studio-added-too-large", where, most=ADDED_BYTES // 1_000_000))
    return file
