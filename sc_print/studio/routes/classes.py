"""Reading a class list, writing one, and the catalogues that its pupils may have."""

from flask import Blueprint, request

from sc_print.inputs.catalogues import starter_text
from sc_print.options.language_file import read_language
from sc_print.roster.reader import load_names
from sc_print.roster.writer import pupil_row
from sc_print.studio.added import added_files, sent_file
from sc_print.studio.editing.class_lists import class_file
from sc_print.studio.exchange import Json, body, download_json, json_argument, language
from sc_print.studio.wording import messages_json

routes = Blueprint("classes", __name__)


@routes.post("/class/read")
def read() -> Json:
    """Read the pupils of a file, or of pasted text. Nothing of it is kept here."""
    column = request.args.get("column") or None
    catalogues = added_files().find(json_argument("catalogues", list) or [])
    listed = load_names(sent_file(), column, catalogues)
    return {
        "pupils": [pupil_row(pupil) for pupil in listed.pupils],
        "messages": messages_json(listed.messages),
    }


@routes.post("/class/csv")
def write() -> Json:
    file = class_file(body())
    return download_json(file.name, file.content)


@routes.post("/class/catalogue")
def check_catalogue() -> Json:
    (file,) = added_files().find([body()])
    return {"messages": messages_json(read_language(file).warnings)}


@routes.get("/class/catalogue")
def catalogue_to_translate() -> Json:
    return download_json("language.json", starter_text(language()).encode())
