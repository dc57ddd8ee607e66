"""A theme's colours, as each choice of `--ink` prints them."""

from sc_print.drawing.contrast import readable
from sc_print.drawing.theme import Theme
from sc_print.drawing.themes.classic import THEME as CLASSIC
from sc_print.page.colour import WHITE, grey, lightness, mix

_OFF_WHITE = 1.2
"""The least contrast that a piece has with the paper."""
_GREY_BY_SIZE = (0.87, 0.83, 0.79, 0.75, 0.71, 0.67, 0.63)


class Ink:
    """One job's `theme`, in colour, in grey or as outlines.

    On white paper, `dark` is for text and outlines, `heading` for headings, `soft` for small
    print, and `faint` for lines to draw over. Pass any other colour through `line` or `fill`.
    """

    def __init__(self, name: str, theme: Theme | None = None) -> None:
        self.theme = theme = theme or CLASSIC
        self.coloured = name == "colour"
        self.filled = name != "outline"
        self.dark = theme.dark if self.coloured else "#000000"
        self.heading = theme.heading if self.coloured else "#000000"
        self.soft = theme.soft if self.coloured else "#555555"
        self.faint = theme.faint if self.coloured else "#a0a0a0"

    def line(self, colour: str) -> str:
        """A colour for lines and letters: itself, or its grey."""
        return colour if self.coloured else grey(lightness(colour))

    def fill(self, colour: str, tint: float = 0) -> str:
        """A colour for an area, with a share of white in it: itself, its grey, or white."""
        return mix(self.line(colour), WHITE, tint) if self.filled else WHITE

    def of_piece(self, colour: str, tint: float = 0) -> str:
        """The fill of a piece. A white one turns pale grey, to differ from empty squares."""
        return self.fill(readable(colour, WHITE, _OFF_WHITE), tint)

    def of_size(self, squares: int, tint: float = 0) -> str:
        """The fill of a piece of this many squares. In grey it stays light enough to count."""
        if self.coloured:
            colours = self.theme.pieces
            return self.of_piece(colours[(squares - 1) % len(colours)], tint)
        return self.fill(grey(_GREY_BY_SIZE[(squares - 1) % len(_GREY_BY_SIZE)]), tint)
