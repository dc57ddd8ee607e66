"""The routes of the Export dialogue.

The page has the files added to an archive one at a time, so that it can show progress and stop.
"""

import re
import zipfile
from io import BytesIO
from itertools import groupby, takewhile
from pathlib import PurePosixPath, PureWindowsPath
from urllib.parse import quote

from flask import Blueprint, Response, abort, request

from sc_print.jobs.export import without_a_folder
from sc_print.locale import Phrase
from sc_print.options.printing import FORMATS, ExportOptions
from sc_print.output.contents import file_contents
from sc_print.output.file_names import safe_name
from sc_print.output.model import OutputFile, PageImage
from sc_print.output.seals import sealed
from sc_print.render.png import with_dpi
from sc_print.render.svg import render_svg
from sc_print.studio.cache import outputs
from sc_print.studio.editing.printing import printed_deck
from sc_print.studio.exchange import Json, body, required, svg_response
from sc_print.studio.forms import BadFields, form_json, read_form
from sc_print.studio.wire import read_edited_deck
from sc_print.studio.wording import messages_json

_FIRST = ("base_url", "preset", "card", "dpi", "lang")
"""The options that the form always shows, in this order."""
_MOST_ARCHIVE_BYTES = 1_000_000_000
_MOST_ARCHIVES = 3

_archives: dict[str, zipfile.ZipFile] = {}
"""The archives that are being filled, by their export's key. The oldest are dropped."""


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
        "path": f"exports/{key}.zip",
        "files": [_file_json(key, list(same)) for _, same in copies],
        "needsFolder": format == "tts" and not address,
        "messages": messages_json(dict.fromkeys(output.messages)),
    }


@routes.get("/exports/<key>/<int:number>.svg")
def picture(key: str, number: int) -> Response:
    image = _copies(key, number)[0].content
    if not isinstance(image, PageImage):
        abort(404)
    pixels = image.pixels if image.format == "png" else None
    return svg_response(render_svg(image.page, image.title, pixels))


@routes.post("/exports/<key>/<int:number>")
def add_to_archive(key: str, number: int) -> Json:
    """Add a file and its copies. A host that has no PDFium sends the PNG, drawn by the browser."""
    copies = _copies(key, number)
    request.max_content_length = _MOST_ARCHIVE_BYTES
    if isinstance(image := copies[0].content, PageImage) and request.data:
        content = sealed(with_dpi(request.data, image.dpi), "png", copies[0].keywords)
    else:
        (content,) = file_contents(copies[:1])
    if number == 0:
        _archives[key] = zipfile.ZipFile(BytesIO(), "w")
        for old in list(_archives)[:-_MOST_ARCHIVES]:
            del _archives[old]
    archive = _archives.get(key) or abort(404)
    if archive.start_dir + len(content) * len(copies) > _MOST_ARCHIVE_BYTES:
        del _archives[key]
        return {"tooLarge": True}
    for file in copies:
        archive.writestr(file.path.name, content)
    return {}


@routes.get("/exports/<key>.zip")
def finish_archive(key: str) -> Response:
    with _archives.pop(key, None) or abort(404) as archive:
        file = archive.fp
    assert isinstance(file, BytesIO)
    return Response(file.getvalue(), mimetype="application/zip")


def _copies(key: str, number: int) -> list[OutputFile]:
    """Give one file of an export, and those right after it that have the same content."""
    files = (outputs().get(key) or abort(404)).files[number:] or abort(404)
    return list(takewhile(lambda file: file.content == files[0].content, files))


def _file_json(key: str, copies: list[tuple[int, OutputFile]]) -> Json:
    """Describe files that are alike: the route that adds them, and the `path` of their picture."""
    number, first = copies[0]
    described: Json = {
        "names": [file.path.name for _, file in copies],
        "add": f"exports/{key}/{number}",
    }
    if not isinstance(image := first.content, PageImage):
        return described
    pixels = image.pixels if image.format == "png" else None
    return described | {"path": f"exports/{key}/{number}.svg", "pixels": pixels}


def _address(typed: str) -> str | None:
    """Give a web address as it is, or the address of a folder's whole path, without opening it."""
    # Windows puts quotes round a path that it copies.
    folder = typed.strip().strip('"')
    if re.match(r"(?i)(https?|file)://.", folder):
        return folder
    if re.match(r"[A-Za-z]:[\\/]|\\\\[^\\]+\\[^\\]", folder):
        path = PureWindowsPath(folder).as_posix()
        return f"file:{'' if path.startswith('//') else '///'}{quote(path, safe='/:')}"
    return f"file://{quote(str(PurePosixPath(folder)))}" if folder.startswith("/") else None
