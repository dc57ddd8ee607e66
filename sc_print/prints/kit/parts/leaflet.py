"""The rules as a leaflet that fits the box."""

from sc_print.page.model import Page
from sc_print.prints.kit.parts import Part
from sc_print.prints.kit.printed_game import PrintedGame


def _pages(game: PrintedGame) -> list[Page]:
    if not game.options.boxed:
        return []
    from sc_print.prints.kit.boxed.leaflet import leaflet_pages

    return leaflet_pages(game.faces, game.options)


PART = Part("leaflet.pdf", "part.leaflet", 70, _pages, one_sided=True)
