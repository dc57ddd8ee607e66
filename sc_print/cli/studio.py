"""`sc-print studio`."""

import json
from contextlib import suppress
from pathlib import Path

from sc_print.cli.answers import reporting
from sc_print.cli.command import deck_argument, declare
from sc_print.cli.console import say
from sc_print.options.designing import StudioOptions

_EXAMPLES = """
  sc-print studio                      start from the classic deck
  sc-print studio my-deck.yaml         edit a deck, or watch it while you type in an editor
  sc-print studio junior --port 0 --no-browser
"""


@declare(_EXAMPLES, StudioOptions)
@deck_argument
def command(deck: str, as_json: bool, **given: object) -> None:
    """Draw a deck, playtest it and print it in the browser. Only this computer can reach the page.

    DECK is a deck file, which Save then writes to, or the name of a bundled deck to start from;
    classic if it is left out. New files are saved in the current folder.
    """
    import webbrowser
    from threading import Thread

    from sc_print.studio.local.server import Server

    options = StudioOptions(**given)
    with reporting(as_json):
        server = Server(deck, Path(), options.port)
    with suppress(KeyboardInterrupt):
        if as_json:
            say(json.dumps({"url": server.url, "messages": []}))
        else:
            say(f"The studio is at {server.url}")
            say("Keep this window open while you work. Ctrl-C stops it.")
        if not options.no_browser:
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.run()
