"""The whole game in one file, on the fewest pages."""

from sc_print.page.model import Page
from sc_print.prints.kit.parts import Part
from sc_print.prints.kit.printed_game import PrintedGame


def _pages(game: PrintedGame) -> list[Page]:
    cards = [card for cards in game.faces.by_kind().values() for card in cards]
    return [
        *game.on_whole_sheets(game.pages("rules")),
        *game.card_pages.pages(cards),
        *game.pages("sheets"),
    ]


PART = Part("kit.pdf", "part.kit", 100, _pages, has_cards=True)
