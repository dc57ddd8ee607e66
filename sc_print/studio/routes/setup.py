"""What the page needs before it can show anything."""

from flask import Blueprint, Response, abort, send_file

from sc_print import Deck, limits
from sc_print.locale import catalogue, languages
from sc_print.options.designing import USUAL_PORT, PlaytestOptions, ShapesOptions
from sc_print.options.printing import BuildOptions, CalibrateOptions
from sc_print.studio.added import ADDED_BYTES
from sc_print.studio.art import font_files, logo_svg, palette
from sc_print.studio.exchange import Json, language, say, svg_response
from sc_print.studio.forms import form_json
from sc_print.studio.gallery import bundled_json, gallery_json
from sc_print.studio.host import host
from sc_print.studio.routes import drawing
from sc_print.studio.wire import deck_json, opened_json

_LIMITS = {
    "addedBytes": ADDED_BYTES,
    "textLength": limits.CARD_TEXT_LENGTH,
    "cards": limits.CARDS,
    "boardSide": limits.BOARD_SIDE,
    "nameLength": limits.NAME_LENGTH,
    "offer": limits.OFFER,
    "points": limits.POINTS,
    "squareKinds": limits.SQUARE_KINDS,
    "shapeSquares": limits.SHAPE_SQUARES,
    "tiles": drawing.TILES,
}


_PAGE_WORDS = ("studio.", "bundled.", "squares.")

routes = Blueprint("setup", __name__)


@routes.get("/setup")
def setup() -> Json:
    return {
        "id": host().place,
        "run": host().run,
        **_words(),
        "limits": _LIMITS,
        "usualPort": USUAL_PORT,
        "boxed": {"card": BuildOptions(boxed=True).card.name},
        "palette": palette(),
        "forms": _forms(),
        "handouts": gallery_json(),
        "bundled": bundled_json(),
        "blank": deck_json(Deck(say("studio.file.untitled"), ())),
        "folder": host().folder,
        "files": host().files(),
        "start": opened_json(host().start()),
    }


@routes.get("/fonts/<weight>.ttf")
def font(weight: str) -> Response:
    return send_file(font_files().get(weight) or abort(404), "font/ttf")


@routes.get("/logo.svg")
def logo() -> Response:
    return svg_response(logo_svg())


def _forms() -> Json:
    return {
        # The preview has a button for each file.
        "game": form_json(BuildOptions, without=["only"]),
        # It has no form of its own, but takes these fields from the game's.
        "testSheet": form_json(CalibrateOptions),
        # Printer settings matter only to the report.
        "playtest": [
            field | {"first": field["first"] and not field["personal"]}
            for field in form_json(PlaytestOptions, without=["strict"])
        ],
        # Which drawings count as the same follows from the deck's rules.
        "shapes": form_json(ShapesOptions, without=["kind", "force"]),
    }


def _words() -> Json:
    entries = catalogue().entries | catalogue(language()).entries
    return {
        "language": language(),
        "languages": [{"value": code, "label": catalogue(code)("_name")} for code in languages()],
        "words": {k: v for k, v in entries.items() if k.startswith(_PAGE_WORDS)},
    }
