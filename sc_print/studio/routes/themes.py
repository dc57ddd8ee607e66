"""The bundled themes, the deck's own cards and sheet, and the files that a deck names."""

import hashlib
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePosixPath

from flask import Blueprint, Response, abort

from sc_print.deck.reader import load_bundled
from sc_print.deck.theme import ThemeSettings, bundled_theme_names, theme_data
from sc_print.deck.theme_reader import theme_from_data
from sc_print.drawing.themed import make_theme
from sc_print.inputs.images import SUFFIXES
from sc_print.jobs.build import deck_sample, sheet_sample, theme_colours, theme_sample, theme_title
from sc_print.messages import Message, OptionError
from sc_print.options.files import Upload
from sc_print.options.printing import BuildOptions
from sc_print.output.file_names import safe_name
from sc_print.output.model import Output, OutputFile
from sc_print.page.model import Document, Page
from sc_print.render.svg import render_svg
from sc_print.studio.added import MissingFiles, added_files
from sc_print.studio.cache import outputs
from sc_print.studio.editing.printing import printed_deck
from sc_print.studio.editing.review import Unfinished, review
from sc_print.studio.exchange import Json, body, language, required, svg_response
from sc_print.studio.forms import read_form
from sc_print.studio.wire import read_edited_deck
from sc_print.studio.wording import messages_json

_FILE_KEYS = ("front", "back", "starter-back", "logo", "font", "picture", "sign")
"""The keys of a theme, a card or a kind of square that take a file."""
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
_CARDS = "cards"


routes = Blueprint("themes", __name__)


@routes.get("/themes")
def gallery() -> Json:
    names = bundled_theme_names()
    return {"themes": [{"name": n, "title": theme_title(n, language())} for n in names]}


@routes.get("/themes/<name>/<any(front,back):side>.svg")
def sample(name: str, side: str) -> Response:
    if name not in bundled_theme_names():
        abort(404)
    return svg_response(_sample(name, language())[side])


@routes.post("/theme/settings")
def settings() -> Json:
    """Give the deck's theme with any theme file spelt out, and what its colours come to."""
    theme = read_edited_deck(body()).settings.theme or ThemeSettings()
    data = theme_data(replace(theme, file=None))
    return {"theme": data, "colours": theme_colours(make_theme(theme))}


@routes.post("/theme/file")
def file() -> Json:
    key = required(body(), "key", str)
    (upload,) = added_files().find([body().get("file")])
    return {"path": _path_beside_deck(key if key in _FILE_KEYS else abort(400), upload)}


@routes.post("/theme/cards")
def cards() -> Json:
    edited, options = read_edited_deck(body()), _card_options()
    try:
        deck = printed_deck(edited, options.lang)
    except Unfinished:
        # A look can be chosen before any piece is drawn.
        deck = replace(load_bundled("classic"), theme=edited.settings.theme)
    faces, messages = deck_sample(deck, options)
    return _sample_json(_CARDS, [face.page for face in faces], messages) | {
        "cards": [face.shows for face in faces],
        "ratio": options.card.width / options.card.height,
    }


@routes.post("/sheet")
def sheet() -> Json:
    """Draw the score sheet, even of a deck that is not finished."""
    page, messages = sheet_sample(review(read_edited_deck(body())).deck.whole, language())
    return _sample_json("sheet", [page], messages)


def _sample_json(name: str, pages: list[Page], messages: list[Message]) -> Json:
    """Keep pages for the page to fetch as the document `name`, and give their id."""
    file = OutputFile(Path(name), name, Document(name, language(), pages))
    unplaced = (replace(message, file=None, line=None, source=None) for message in messages)
    return {"id": outputs().put(name, Output(files=[file])), "messages": messages_json(unplaced)}


def _card_options() -> BuildOptions:
    """Return the Print view's options, or the defaults if one is wrong: that view says so."""
    try:
        return read_form(BuildOptions, body(), ink="colour")
    except MissingFiles:
        raise
    except OptionError:
        return BuildOptions(lang=language())


@cache
def _sample(name: str, lang: str) -> dict[str, str]:
    return {side: render_svg(p) for side, p in theme_sample(ThemeSettings(name), lang).items()}


def _path_beside_deck(key: str, file: Upload) -> str:
    """Return the path for a file that `key` is to name. Raises `DeckError` if it is unfit.

    The path has part of the content's hash, so two files that were called the same get different
    paths, and neither takes that of a file which is in the folder already.
    """
    given = PurePosixPath(file.name)
    stem = safe_name(given.stem) or key
    called = f"{stem}.{safe_name(given.suffix) or 'file'}"
    theme_from_data({"font" if key == "font" else "back": called}, {called: file.content})
    known = _FONT_SUFFIXES if key == "font" else SUFFIXES
    suffix = given.suffix.lower() if given.suffix.lower() in known else known[0]
    mark = hashlib.sha256(file.content).hexdigest()[:8]
    return f"{stem.removesuffix(f'-{mark}')}-{mark}{suffix}"
