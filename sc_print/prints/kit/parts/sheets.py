"""The score sheets."""

from sc_print.page.model import Page
from sc_print.prints.kit.parts import Part
from sc_print.prints.kit.printed_game import PrintedGame


def _pages(game: PrintedGame) -> list[Page]:
    from sc_print.prints.kit.sheets.pages import blank_sheet_pages

    options = game.options
    return blank_sheet_pages(
        game.press, game.deck, options, options.score_sheets, options.flip_edge
    )


PART = Part("score-sheets.pdf", "part.sheet", 10, _pages)
