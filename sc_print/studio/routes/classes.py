"""Reading a class list, writing one, and the catalogues that its pupils may have."""

import json
from base64 import b64encode

from flask import Blueprint, abort, request

from sc_print.jobs import find_job
from sc_print.jobs.job import Request
from sc_print.options.files import Upload
from sc_print.options.language_file import read_language
from sc_print.roster.reader import load_names
from sc_print.studio.added import added_files, sent_file
from sc_print.studio.editing.class_lists import class_file, pupil_json
from sc_print.studio.exchange import Json, body, language
from sc_print.studio.wording import messages_json

routes = Blueprint("classes", __name__)


@routes.post("/class/read")
def read() -> Json:
    """The pupils of a file, or of pasted text. Nothing of it is kept here."""
    column = request.args.get("column") or None
    listed = load_names(sent_file(), column, _catalogues())
    return {
        "pupils": [pupil_json(pupil) for pupil in listed.pupils],
        "messages": messages_json(listed.messages),
    }


@routes.post("/class/csv")
def write() -> Json:
    return _to_download(class_file(body()))


@routes.post("/class/catalogue")
def check_catalogue() -> Json:
    (file,) = added_files().find([body()])
    return {"messages": messages_json(read_language(file).warnings)}


@routes.get("/class/catalogue")
def catalogue_to_translate() -> Json:
    job = find_job("language")
    (file,) = job.make(Request(job.options(), subject=language())).files
    assert isinstance(file.content, bytes)
    return _to_download(Upload(file.path.name, file.content))


def _catalogues() -> list[Upload]:
    try:
        references = json.loads(request.args.get("catalogues", "[]"))
    except (ValueError, RecursionError):
        abort(400)
    references = references if isinstance(references, list) else abort(400)
    return added_files().find(references)


def _to_download(file: Upload) -> Json:
    return {"name": file.name, "content": b64encode(file.content).decode()}
