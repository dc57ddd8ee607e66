"""Score sheets that fit the box when they are folded once."""

from sc_print.page.model import Page
from sc_print.prints.kit.parts import Part
from sc_print.prints.kit.printed_game import PrintedGame


def _pages(game: PrintedGame) -> list[Page]:
    if not game.options.boxed:
        return []
    from sc_print.prints.kit.boxed.pad import pad_pages

    return pad_pages(game.press, game.deck, game.options)


PART = Part("pad.pdf", "part.pad", 80, _pages)
