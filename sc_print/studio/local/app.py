"""The studio as a web server has it: the routes of every host, the page, and the guards."""

import mimetypes
from dataclasses import dataclass, field

from flask import Flask, render_template

from sc_print.studio.app import create_app
from sc_print.studio.exchange import language, say
from sc_print.studio.local.disk import DeckFiles
from sc_print.studio.local.guards import guard
from sc_print.studio.local.playtests import RunningPlaytests


@dataclass
class _LocalHost:
    decks: DeckFiles
    playtest: RunningPlaytests = field(default_factory=RunningPlaytests)


def create_local_app(deck_files: DeckFiles, token: str, port: int) -> Flask:
    """The studio for these files, as it answers on this port to those who know the token."""
    # Windows may be set to call these plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    host = _LocalHost(deck_files)
    app = create_app(host, f"/{token}")
    app.register_blueprint(host.playtest.routes(), url_prefix=f"/{token}")
    guard(app, token, port)

    @app.get("/")
    def page() -> str:
        return render_template("page.html", token=token, language=language(), say=say)

    return app
