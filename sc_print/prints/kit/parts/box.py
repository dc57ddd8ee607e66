"""The tuck box of a boxed copy."""

from sc_print.page.model import Page
from sc_print.prints.kit.parts import Part
from sc_print.prints.kit.printed_game import PrintedGame


def _pages(game: PrintedGame) -> list[Page]:
    if not game.options.boxed:
        return []
    from sc_print.prints.kit.boxed.box_page import box_pages
    from sc_print.prints.kit.boxed.sizes import box_inside

    counts = {kind: len(cards) for kind, cards in game.faces.whole.by_kind().items()}
    # Making the leaflet is the only way to count its booklets. Without notes it has one or two.
    booklets = len(game.pages("leaflet")) if game.deck.notes else 1
    inside = box_inside(game.options, sum(counts.values()), booklets)
    return box_pages(game.press, game.deck, game.options, inside, counts)


PART = Part("box.pdf", "part.box", 60, _pages, one_sided=True)
