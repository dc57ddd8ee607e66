"""The piece cards."""

from sc_print.page.model import Page
from sc_print.prints.kit.parts import Part
from sc_print.prints.kit.printed_game import PrintedGame


def _pages(game: PrintedGame) -> list[Page]:
    return game.card_pages.pages(game.faces.pieces)


PART = Part("piece-cards.pdf", "part.piece", 20, _pages, has_cards=True)
