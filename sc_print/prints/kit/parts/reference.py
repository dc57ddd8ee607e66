"""The reference cards, which list the deck's pieces."""

from sc_print.page.model import Page
from sc_print.prints.kit.parts import Part
from sc_print.prints.kit.printed_game import PrintedGame


def _pages(game: PrintedGame) -> list[Page]:
    return game.card_pages.pages(game.faces.reference)


PART = Part("reference-cards.pdf", "part.reference", 40, _pages, has_cards=True)
