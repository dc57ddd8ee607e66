"""Opening, watching and saving deck files, and reading an uploaded list of names."""

from pathlib import PureWindowsPath

from flask import Blueprint, abort, request

from sc_print.studio.editing.aids import names_text
from sc_print.studio.editing.draft import sound_deck
from sc_print.studio.editing.files import (
    ChangedOnDisk,
    DeckFiles,
    bundled_names,
    new_file_name,
    open_bundled,
    open_content,
    saved_text,
)
from sc_print.studio.exchange import Json, body, language, messages_json, optional, part
from sc_print.studio.wire import opened_json, read_draft


def routes(files: DeckFiles) -> Blueprint:
    """The routes that may touch `files`, and no other file."""
    blueprint = Blueprint("files", __name__)

    def known_file() -> str:
        file = part(body(), "file", str)
        return file if file in files.paths else abort(404)

    @blueprint.post("/file/changes")
    def changes() -> Json:
        # A page with no file asks too, to know that the server is still there.
        if body().get("file") is None or files.stamp(known_file()) == body().get("stamp"):
            return {}
        return {"opened": opened_json(files.open(known_file()))}

    @blueprint.post("/file/save")
    def save() -> Json:
        file, deck = known_file(), sound_deck(read_draft(body()))
        try:
            stamp = files.save(file, part(body(), "stamp", str), _old_text(), deck)
        except ChangedOnDisk:
            return {"opened": opened_json(files.open(file))}
        return {"file": file, "stamp": stamp}

    @blueprint.post("/file/create")
    def create() -> Json:
        deck = sound_deck(read_draft(body()))
        file, stamp = files.create(part(body(), "name", str), _old_text(), deck)
        return {"file": file, "stamp": stamp, "name": file}

    @blueprint.post("/file/text")
    def text() -> Json:
        file, deck = new_file_name(part(body(), "name", str)), sound_deck(read_draft(body()))
        return {"file": file, "text": saved_text(_old_text(), deck, file)}

    @blueprint.post("/file/upload")
    def upload() -> Json:
        return opened_json(open_content(request.get_data(), _upload_name()))

    @blueprint.get("/bundled/<name>")
    def bundled(name: str) -> Json:
        return opened_json(open_bundled(name)) if name in bundled_names() else abort(404)

    @blueprint.post("/names")
    def names() -> Json:
        text, messages = names_text(request.get_data(), _upload_name(), language())
        return {"text": text, "messages": messages_json(messages)}

    return blueprint


def _old_text() -> str:
    return (optional(body(), "text", str) or "").encode(errors="replace").decode()


def _upload_name() -> str:
    """A name to show in messages. Nothing is ever opened by it."""
    return PureWindowsPath(request.args["name"]).name
