"""The palette, as each choice of `--ink` prints it."""

from sc_print.page.colour import WHITE, grey, lightness, mix

_BY_SIZE = (
    "#ffd03e",
    "#ff9d42",
    "#f4706b",
    "#e687cf",
    "#9b96f2",
    "#55b9de",
    "#45c5a0",
    "#d8b27c",
    "#7f9db9",
    "#c97f9d",
    "#8fbf6a",
    "#b8a6d9",
)
_GREY_BY_SIZE = (0.87, 0.83, 0.79, 0.75, 0.71, 0.67, 0.63)

STARTER = "#b5d843"
BLUE = "#2d6398"
GOOD = "#1e8e5a"
BAD = "#d6403a"


class Ink:
    """`dark` is for text and outlines, `soft` for small print, `faint` for lines to draw over."""

    def __init__(self, name: str) -> None:
        self.coloured = name == "colour"
        self.filled = name != "outline"
        self.dark = "#1f2d3d" if self.coloured else "#000000"
        self.soft = "#5b6978" if self.coloured else "#555555"
        self.faint = "#a3afbb" if self.coloured else "#a0a0a0"

    def line(self, colour: str) -> str:
        """A colour for lines and letters: itself, or its grey."""
        return colour if self.coloured else grey(lightness(colour))

    def fill(self, colour: str, tint: float = 0) -> str:
        """A colour for an area, with a share of white in it: itself, its grey, or white."""
        return mix(self.line(colour), WHITE, tint) if self.filled else WHITE

    def of_size(self, squares: int, tint: float = 0) -> str:
        """The fill of a piece of this many squares. In grey it stays light enough to count."""
        if self.coloured:
            return self.fill(_BY_SIZE[(squares - 1) % len(_BY_SIZE)], tint)
        return self.fill(grey(_GREY_BY_SIZE[(squares - 1) % len(_GREY_BY_SIZE)]), tint)
