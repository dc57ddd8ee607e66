"""A sample theme: every piece is magenta."""

from sc_print.drawing.themes.classic import THEME as CLASSIC

THEME = CLASSIC._replace(name="magenta", pieces=("#ff00ff",))
