"""The classic look on little ink: backs and box are white, with pieces in coloured outline."""

from sc_print.drawing.theme import Back, BoxColours
from sc_print.drawing.themes.classic import THEME as CLASSIC
from sc_print.page.colour import WHITE

_RAINBOW = ("#3fa9d3", "#f4706b", "#35b791", "#ff9d42", "#8d87ee", "#df78c6")

THEME = CLASSIC._replace(
    name="light",
    backs={
        "piece": Back(WHITE, _RAINBOW, 8, WHITE, "#3fa9d3", outlined=True),
        "starter": Back(WHITE, ("#9cc232", "#b5d843"), 5, WHITE, "#6f9a26", outlined=True),
        "reference": Back(WHITE, ("#e8793a", "#f59a4e"), 11, WHITE, "#d5652b", outlined=True),
    },
    box=BoxColours(WHITE, WHITE, CLASSIC.dark, CLASSIC.soft, "#ffc21f", _RAINBOW, outlined=True),
)
