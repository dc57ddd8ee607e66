"""The studio as a web server has it: the routes of every host, the page, and the deck's file."""

import mimetypes

from flask import Blueprint, Flask, abort, render_template

from sc_print.studio.app import create_app
from sc_print.studio.editing.saving import new_file_name
from sc_print.studio.exchange import Json, body, language, required, say
from sc_print.studio.host import Host
from sc_print.studio.local.disk import ChangedOnDisk, DeckFiles
from sc_print.studio.local.guards import guard
from sc_print.studio.local.playtests import RunningPlaytests
from sc_print.studio.routes.files import deck_to_write
from sc_print.studio.wire import opened_json


def create_local_app(decks: DeckFiles, token: str, port: int) -> Flask:
    """Make the studio for these files. It answers on this port to those who know the token."""
    # Windows may be set to call these plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    playtests = RunningPlaytests()
    host = Host(
        place=decks.place,
        run=decks.run,
        start=decks.start,
        playtest=playtests,
        folder=decks.folder,
        files=decks.names,
    )
    app = create_app(host, f"/{token}")
    for routes in (_file_routes(decks), playtests.routes()):
        app.register_blueprint(routes, url_prefix=f"/{token}")
    guard(app, token, port)

    @app.get("/")
    def page() -> str:
        return render_template("page.html", token=token, language=language(), say=say)

    return app


def _file_routes(decks: DeckFiles) -> Blueprint:
    """Make the only routes that touch the user's files."""
    routes = Blueprint("disk", __name__)

    def known_file() -> str:
        file = required(body(), "file", str)
        return file if file in decks.names() else abort(404)

    @routes.get("/file/list")
    def in_folder() -> Json:
        return {"files": decks.find_in_folder()}

    @routes.post("/file/changes")
    def changes() -> Json:
        # A page with no file asks too, to know that the server is still there.
        if body().get("file") is None or decks.stamp(known_file()) == body().get("stamp"):
            return {}
        return {"opened": opened_json(decks.open(known_file()))}

    @routes.post("/file/save")
    def save() -> Json:
        file = known_file()
        try:
            saved = decks.save(file, required(body(), "stamp", str), *deck_to_write(file))
        except ChangedOnDisk:
            return {"opened": opened_json(decks.open(file))}
        return {"saved": opened_json(saved)}

    @routes.post("/file/create")
    def create() -> Json:
        file = new_file_name(required(body(), "name", str))
        return {"saved": opened_json(decks.create(file, *deck_to_write(file)))}

    @routes.post("/file/reclaim")
    def reclaim() -> Json:
        file, stamp = required(body(), "file", str), required(body(), "stamp", str)
        return {"reclaimed": decks.reclaim(file, stamp)}

    return routes
