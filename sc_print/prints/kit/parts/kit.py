"""The whole game in one file, on the fewest pages."""

from sc_print.page.model import Page
from sc_print.prints.kit.parts import Part
from sc_print.prints.kit.printed_game import PrintedGame


def _pages(game: PrintedGame) -> list[Page]:
    cards = [card for cards in game.faces.by_kind().values() for card in cards]
    card_pages = game.card_pages.pages(cards)
    if game.options.cards:
        return card_pages
    if game.options.boxed:
        # What needs stiff card comes first, and what needs plain paper last.
        return [*game.sheets_of("box"), *card_pages, *game.sheets_of("leaflet"), *game.pages("pad")]
    return [*game.sheets_of("rules"), *card_pages, *game.pages("sheets")]


PART = Part("kit.pdf", "part.kit", 100, _pages, has_cards=True)
