"""Opening, watching and saving deck files."""

from base64 import b64encode

from flask import Blueprint, abort

from sc_print.deck.bundled import bundled_decks
from sc_print.deck.theme import theme_files
from sc_print.studio.editing.opening import open_bundled
from sc_print.studio.editing.saving import new_file_name, packed, saved_text
from sc_print.studio.exchange import Json, body, optional, required
from sc_print.studio.host import ChangedOnDisk, DeckStore
from sc_print.studio.wire import opened_json, read_edited_deck


def routes(decks: DeckStore) -> Blueprint:
    """The routes that may touch the files of `decks`, and no other."""
    blueprint = Blueprint("files", __name__)

    def known_file() -> str:
        file = required(body(), "file", str)
        return file if file in decks.names() else abort(404)

    @blueprint.post("/file/changes")
    def changes() -> Json:
        # A page with no file asks too, to know that the server is still there.
        if body().get("file") is None or decks.stamp(known_file()) == body().get("stamp"):
            return {}
        return {"opened": opened_json(decks.open(known_file()))}

    @blueprint.post("/file/save")
    def save() -> Json:
        file = known_file()
        try:
            saved = decks.save(file, required(body(), "stamp", str), *_to_write(file))
        except ChangedOnDisk:
            return {"opened": opened_json(decks.open(file))}
        return {"saved": opened_json(saved)}

    @blueprint.post("/file/create")
    def create() -> Json:
        file = new_file_name(required(body(), "name", str))
        return {"saved": opened_json(decks.create(file, *_to_write(file)))}

    @blueprint.post("/file/reclaim")
    def reclaim() -> Json:
        file, stamp = required(body(), "file", str), required(body(), "stamp", str)
        return {"reclaimed": decks.reclaim(file, stamp)}

    @blueprint.post("/file/copy")
    def copy() -> Json:
        """The deck in Base64: as YAML, or as an archive if its theme has files."""
        file = new_file_name(required(body(), "name", str))
        text, beside = _to_write(file)
        content = text.encode()
        if beside:
            content = packed(text, beside)
            file = file.removesuffix(".yaml") + ".zip"
        return {"name": file, "content": b64encode(content).decode()}

    @blueprint.get("/bundled/<name>")
    def bundled(name: str) -> Json:
        return opened_json(open_bundled(name)) if name in bundled_decks() else abort(404)

    return blueprint


def _to_write(file: str) -> tuple[str, dict[str, bytes]]:
    """The text of the request's deck as this file, and the files that must lie beside it."""
    edited = read_edited_deck(body())
    old_text = (optional(body(), "text", str) or "").encode(errors="replace").decode()
    theme = edited.settings.theme
    text = saved_text(old_text, edited, file)
    # The text may start from a theme file, which the page's theme has spelt out.
    used = {path: content for path, content in edited.files.items() if theme and path in text}
    return text, used | theme_files(theme)
