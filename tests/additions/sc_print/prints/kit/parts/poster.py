"""A sample part: one page with a heading."""

from sc_print.page.model import Page
from sc_print.prints.kit.papers import printable
from sc_print.prints.kit.parts import Part
from sc_print.prints.kit.printed_game import PrintedGame


def _pages(game: PrintedGame) -> list[Page]:
    press, paper = game.press, game.options.paper
    heading = press.label(press.say("poster.heading"), printable(game.options), press.type(60))
    return [Page(paper.width, paper.height, heading)]


PART = Part("poster.pdf", "part.poster", 90, _pages)
