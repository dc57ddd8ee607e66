"""Samples of themes, for a gallery to choose from."""

from typing import NamedTuple

from sc_print.deck.model import Deck, Piece
from sc_print.deck.theme import ThemeSettings, bundled_theme_names
from sc_print.drawing.press import Press
from sc_print.drawing.themed import make_theme
from sc_print.options.look import LookOptions
from sc_print.options.printing import CARDS
from sc_print.page.model import Page
from sc_print.prints.kit.cards.card import own_page
from sc_print.prints.kit.cards.faces import Faces
from sc_print.shapes import Polyomino

_SQUARE = 9.25
"""About the side that a whole deck gets, in mm."""


class ThemeSample(NamedTuple):
    """One poker card in a theme, and the theme's colours."""

    name: str
    """The bundled theme that it is, or starts from."""
    title: str
    """That theme's name in the language asked for."""
    front: Page
    back: Page
    colours: dict[str, str | list[str]]
    """What each key of a theme that takes colours comes to, whether it was set or not."""


def list_themes(language: str = "en") -> list[ThemeSample]:
    """A sample of each bundled theme, `classic` first."""
    return [theme_sample(ThemeSettings(name), language) for name in bundled_theme_names()]


def theme_sample(settings: ThemeSettings, language: str = "en") -> ThemeSample:
    """A sample of any theme."""
    theme = make_theme(settings)
    press = Press(LookOptions(lang=language), theme)
    piece = Piece(Polyomino(".X./XXX/X.X"), press.say("bundled.Rocket"))
    deck = Deck(press.say("bundled.Second Chance"), (piece,))
    faces = Faces(press, deck, CARDS["poker"], 0, square=_SQUARE)
    front, back = (own_page(card, faces.size, 0) for card in (faces.pieces[0], faces.back("piece")))
    colours: dict[str, str | list[str]] = {
        "pieces": list(theme.pieces),
        "starters": theme.starter,
        "text": theme.front.text or theme.dark,
        "front": theme.front.ground,
        "back": theme.backs["piece"].tiles[0],
        "starter-back": theme.backs["starter"].tiles[0],
    }
    title = press.say.entries.get(f"theme.{theme.name}", theme.name.title())
    return ThemeSample(theme.name, title, front, back, colours)
