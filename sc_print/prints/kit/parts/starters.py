"""The starter cards, if the deck has any."""

from sc_print.page.model import Page
from sc_print.prints.kit.parts import Part
from sc_print.prints.kit.printed_game import PrintedGame


def _pages(game: PrintedGame) -> list[Page]:
    return game.card_pages.pages(game.faces.starters)


PART = Part("starter-cards.pdf", "part.starter", 30, _pages, has_cards=True)
