"""Checking a deck as it is drawn, pictures of pieces, and the catalogue of all shapes."""

from functools import lru_cache
from typing import Any

from flask import Blueprint, abort

from sc_print.deck.model import Rules
from sc_print.jobs.shapes import list_shapes
from sc_print.options.designing import ShapesOptions
from sc_print.shapes import Polyomino
from sc_print.shapes.enumeration import variants
from sc_print.studio.art import piece_paths
from sc_print.studio.editing.review import game_warnings, review, twins_among
from sc_print.studio.exchange import Json, body, required
from sc_print.studio.forms import read_form
from sc_print.studio.wire import problem_json, read_drawing, read_edited_deck
from sc_print.studio.wording import messages_json

TILES = 120
"""Tiles on one page of a list."""

routes = Blueprint("drawing", __name__)


@routes.post("/review")
def review_deck() -> Json:
    edited = read_edited_deck(body())
    found = review(edited)
    return {
        "problems": list(map(problem_json, found.problems)),
        "marked": found.marked,
        "warnings": messages_json(game_warnings(edited, found)),
    }


@routes.post("/art")
def art() -> Json:
    return {"art": [piece_paths(read_drawing(shape)) for shape in required(body(), "shapes", list)]}


@routes.post("/shapes")
def shapes() -> Json:
    request = body()
    deck = read_edited_deck(request)
    lists = {"pieces": deck.pieces, "starters": deck.starters}
    if required(request, "list", str) not in lists:
        abort(400)
    filters = read_form(ShapesOptions, request)
    given = tuple((name, getattr(filters, name)) for name in sorted(filters.given - {"kind"}))
    found = _all_shapes(required(request, "size", int), given, deck.settings.rules)
    page = max(0, min(required(request, "page", int), (len(found) - 1) // TILES))
    shown = found[page * TILES :][:TILES]
    twins = twins_among(shown, lists[request["list"]], deck.settings.rules)
    pairs = zip(shown, twins, strict=True)
    listed = [{"shape": str(shape), "twin": twin} for shape, twin in pairs]
    return {"count": len(found), "page": page, "shapes": listed, "messages": []}


@lru_cache(maxsize=2)
def _all_shapes(size: int, filters: tuple[tuple[str, Any], ...], rules: Rules) -> list[Polyomino]:
    """List the pieces of a size that pass the filters, and that a deck's rules tell apart."""
    free = list_shapes(size, ShapesOptions(**dict(filters)))
    if rules.rotate and rules.flip:
        return list(free)
    return [piece for shape in free for piece in variants(shape, rules.rotate, rules.flip)]
