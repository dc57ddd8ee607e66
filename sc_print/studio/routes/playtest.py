"""The route that plays the page's deck. It answers when the games are over."""

from flask import Blueprint

from sc_print.studio.exchange import Json
from sc_print.studio.host import Host


def routes(host: Host) -> Blueprint:
    """The one route. `sc_print.studio.playing` has its work."""
    blueprint = Blueprint("playtest", __name__)

    @blueprint.post("/playtest")
    def playtest() -> Json:
        # This loads NumPy, which would take as long as all the rest of the studio's start.
        from sc_print.studio.playing import answer

        return answer(host)

    return blueprint
