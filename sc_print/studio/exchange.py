"""Reading what the page sent, and answering in its language."""

import json
import os
from base64 import b64encode
from functools import cache
from typing import Any, TypeVar

from flask import Response, abort, g, request

from sc_print.locale import Phrase, catalogue, languages

Json = dict[str, Any]
T = TypeVar("T")

_languages = cache(languages)


def language() -> str:
    """Return the language that the page asks for, or the person's setting, or the browser's."""
    # The answer that starts the page asks thousands of times, so a request remembers it.
    if "language" not in g:
        g.language = _wanted_language()
    return str(g.language)


def _wanted_language() -> str:
    known = _languages()
    wanted = (request.args.get("lang"), os.environ.get("SC_PRINT_LANG", "").lower())
    browsers = (code.split("-")[0].lower() for code in request.accept_languages.values())
    return next((code for code in (*wanted, *browsers) if code and code in known), known[0])


def say(key: str | Phrase, /, **values: object) -> str:
    """Return an entry of the catalogue, in the language of the page."""
    return catalogue(language())(key, **values)


def say_first(*keys: str, otherwise: str) -> str:
    """Return the first of these entries that the catalogue has."""
    entries = catalogue(language()).entries
    return next((say(key) for key in keys if key in entries), otherwise)


def required(whole: object, name: str, kind: type[T]) -> T:
    """Return one value of a JSON object. Anything that our page would not send is a bad request."""
    value = whole.get(name) if isinstance(whole, dict) else None
    if not isinstance(value, kind) or type(value) is not kind:
        abort(400)
    return value


def optional(whole: Json, name: str, kind: type[T]) -> T | None:
    """Like `required`, for a value that may be null or left out."""
    return None if whole.get(name) is None else required(whole, name, kind)


def body() -> Json:
    """Return the request's JSON object."""
    try:
        return required({"body": request.get_json()}, "body", dict)
    except RecursionError:
        abort(400)


def json_argument(name: str, kind: type[T]) -> T | None:
    """Return a value that the request's query has as JSON, if it has one."""
    try:
        return optional({name: json.loads(request.args.get(name, "null"))}, name, kind)
    except (ValueError, RecursionError):
        abort(400)


def download_json(name: str, content: bytes) -> Json:
    """Put a file into an answer, for the page to hand to the person."""
    return {"name": name, "content": b64encode(content).decode()}


def svg_response(svg: str) -> Response:
    """Answer with a picture."""
    return Response(svg, mimetype="image/svg+xml")
