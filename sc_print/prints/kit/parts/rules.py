"""The illustrated rules."""

from sc_print.page.model import Page
from sc_print.prints.kit.parts import Part
from sc_print.prints.kit.printed_game import PrintedGame


def _pages(game: PrintedGame) -> list[Page]:
    from sc_print.prints.kit.rules.pages import rules_pages

    return rules_pages(game.press, game.deck, game.options)


PART = Part("rules.pdf", "part.rules", 50, _pages)
