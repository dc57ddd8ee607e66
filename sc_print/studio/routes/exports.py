"""The job `export` for the page, which draws each PNG from our SVG and packs the files itself.

A browser has no PDFium, and both hosts are to give the same files.
"""

import re
from itertools import groupby
from pathlib import PurePosixPath, PureWindowsPath
from urllib.parse import quote

from flask import Blueprint, Response, abort

from sc_print.jobs.export import without_a_folder
from sc_print.locale import Phrase
from sc_print.options.exporting import FORMATS, ExportOptions
from sc_print.output.file_names import safe_name
from sc_print.output.model import OutputFile, PageImage
from sc_print.render.svg import render_svg
from sc_print.studio.cache import outputs
from sc_print.studio.editing.printing import printed_deck
from sc_print.studio.exchange import Json, body, required
from sc_print.studio.forms import BadFields, form_json, read_form
from sc_print.studio.wire import read_edited_deck
from sc_print.studio.wording import messages_json

_FIRST = ("base_url", "preset", "card", "dpi", "lang")
"""The options that the form always shows, in this order."""


routes = Blueprint("exports", __name__)


@routes.get("/export")
def form() -> Json:
    fields = {field["name"]: field for field in form_json(ExportOptions, without=["strict"])}
    # Its help is about the pages of `build`.
    fields["bleed"] |= {"help": "", "unset": "0"}
    first = [fields.pop(name) | {"first": True} for name in _FIRST]
    rest = [field | {"first": False} for field in fields.values()]
    return {"formats": FORMATS.choices, "fields": [*first, *rest]}


@routes.post("/export/<format>")
def export(format: str) -> Json:
    if format not in FORMATS.choices:
        abort(404)
    typed = str(required(body(), "options", dict).get("base_url") or "")
    address = _address(typed)
    # With no folder the sheets can still be shown, but the saved object would not find them.
    options = read_form(ExportOptions, body(), base_url=address or "file:///")
    deck = printed_deck(read_edited_deck(body()), options.lang)
    output = without_a_folder(deck, format, options)
    if format == "tts" and typed.strip() and not address:
        raise BadFields({"base_url": Phrase("studio.export.bad-folder")})
    key = outputs().put("export", output)
    # Copies of a card stand in a row, and are drawn once.
    copies = groupby(enumerate(output.files), key=lambda each: each[1].content)
    return {
        "archive": f"{safe_name(deck.name) or 'deck'}-{options.preset or format}.zip",
        "files": [_file_json(key, list(same)) for _, same in copies],
        "needsFolder": format == "tts" and not address,
        "messages": messages_json(dict.fromkeys(output.messages)),
    }


@routes.get("/exports/<key>/<int:number>.svg")
def picture(key: str, number: int) -> Response:
    files = (outputs().get(key) or abort(404)).files
    image = files[number].content if number < len(files) else None
    if not isinstance(image, PageImage):
        abort(404)
    pixels = image.pixels if image.format == "png" else None
    return Response(render_svg(image.page, image.title, pixels), mimetype="image/svg+xml")


def _file_json(key: str, copies: list[tuple[int, OutputFile]]) -> Json:
    """The names of files that are alike, with their `text` or the `path` of their picture."""
    number, (_, _, content, _) = copies[0]
    names = {"names": [file.path.name for _, file in copies]}
    if isinstance(content, bytes):
        return names | {"text": content.decode()}
    assert isinstance(content, PageImage)
    png = {"pixels": content.pixels, "dpi": content.dpi} if content.format == "png" else None
    return {**names, "path": f"exports/{key}/{number}.svg", "png": png}


def _address(typed: str) -> str | None:
    """A web address as it is, or the address of a folder's whole path. The folder is not opened."""
    # Windows puts quotes round a path that it copies.
    folder = typed.strip().strip('"')
    if re.match(r"(?i)(https?|file)://.", folder):
        return folder
    if re.match(r"[A-Za-z]:[\\/]|\\\\[^\\]+\\[^\\]", folder):
        path = PureWindowsPath(folder).as_posix()
        return f"file:{'' if path.startswith('//') else '///'}{quote(path, safe='/:')}"
    return f"file://{quote(str(PurePosixPath(folder)))}" if folder.startswith("/") else None
