"""Files that the page sends or downloads: decks, and those that decks and options refer to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from flask import Blueprint, Response, abort

from sc_print.deck.archive import pack_deck
from sc_print.deck.bundled import bundled_decks
from sc_print.deck.companions import companions
from sc_print.deck.model import Deck
from sc_print.deck.named_files import Contents, Unavailable
from sc_print.studio.added import added_files, sent_file
from sc_print.studio.editing.opening import Opened, open_bundled, open_content
from sc_print.studio.editing.review import sound_deck
from sc_print.studio.editing.saving import as_saved, new_file_name, saved_text
from sc_print.studio.exchange import (
    Json,
    body,
    download_json,
    json_argument,
    optional,
    required,
    say,
)
from sc_print.studio.wire import opened_json, read_edited_deck

routes = Blueprint("files", __name__)


@dataclass(frozen=True)
class _ChosenFiles:
    """The files that were chosen for an uploaded deck. It opens without those that are `wanted`."""

    contents: dict[str, bytes]
    folder: str = ""
    wanted: dict[str, None] = field(default_factory=dict)

    def read(self, path: str, most: int) -> bytes:
        if self.shown(path) not in self.contents:
            self.wanted[self.shown(path)] = None
            raise Unavailable("theme-file-wanted")
        return self.contents[self.shown(path)][: most + 1]

    def folder_of(self, path: str) -> "_ChosenFiles":
        return replace(self, folder=self.folder + path[: path.rfind("/") + 1])

    def shown(self, path: str) -> str:
        return self.folder + path


@routes.post("/added")
def add() -> Json:
    return {"added": added_files().add(sent_file())}


@routes.get("/added/<key>")
def added(key: str) -> Response:
    return Response(added_files().content(key) or abort(404), mimetype="application/octet-stream")


@routes.post("/file/upload")
def upload() -> Json:
    """Open a deck, with the files `beside` it that were added. `wanted` has the paths it lacks."""
    file, beside = sent_file(), json_argument("beside", dict) or {}
    contents = (upload.content for upload in added_files().find(beside.values()))
    files = _ChosenFiles(dict(zip(beside, contents, strict=True)))
    return opened_json(open_content(file.content, file.name, files)) | {"wanted": [*files.wanted]}


@routes.post("/file/copy")
def copy() -> Json:
    """Give the deck as YAML, or as an archive if it names files."""
    file = new_file_name(required(body(), "name", str))
    text, deck = _as_file(file)
    content = text.encode()
    if companions(deck, as_typed=True):
        content = pack_deck(deck, text)
        file = file.removesuffix(".yaml") + ".zip"
    return download_json(file, content)


@routes.post("/file/expansion")
def expansion() -> Json:
    """Start an expansion of the request's deck. It gets a copy of any base but a bundled one."""
    base = sound_deck(read_edited_deck(body()))
    game = Deck(say("studio.file.untitled"), (), (), base.board, base.rules, scoring=base.scoring)
    return opened_json(Opened(deck=replace(game, base=base), text=""))


@routes.get("/bundled/<name>")
def bundled(name: str) -> Json:
    return opened_json(open_bundled(name)) if name in bundled_decks() else abort(404)


def deck_to_write(file: str) -> tuple[str, Mapping[str, bytes]]:
    """Return the text of the request's deck as `file`, and the files that must lie beside it."""
    text, deck = _as_file(file)
    return text, Contents(companions(deck, as_typed=True))


def _as_file(file: str) -> tuple[str, Deck]:
    edited = read_edited_deck(body())
    old_text = (optional(body(), "text", str) or "").encode(errors="replace").decode()
    text = saved_text(old_text, edited, file)
    return text, as_saved(text, edited)
