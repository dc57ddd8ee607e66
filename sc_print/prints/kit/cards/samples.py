"""Samples of themes, for a gallery to choose from, and of a deck in its own theme."""

from typing import NamedTuple

from sc_print.deck.model import Deck, Piece
from sc_print.deck.model import cards as every_card
from sc_print.deck.theme import ThemeSettings
from sc_print.drawing.press import Press
from sc_print.drawing.theme import Theme
from sc_print.drawing.themed import deck_press, make_theme
from sc_print.locale import catalogue
from sc_print.messages import Message
from sc_print.options.look import LookOptions
from sc_print.options.printing import CARDS, BuildOptions
from sc_print.page.model import Page
from sc_print.prints.kit.cards.card import own_page
from sc_print.prints.kit.cards.faces import Faces
from sc_print.shapes import Polyomino

_SQUARE = 9.25
"""About the side that a whole deck gets, in mm."""


class SampleFace(NamedTuple):
    """One side of a card."""

    shows: str
    """The kind of card, as `piece`, or its back, as `piece-back`."""
    page: Page


def theme_sample(settings: ThemeSettings, language: str = "en") -> dict[str, Page]:
    """Draw the `front` and the `back` of one poker card in a theme."""
    press = Press(LookOptions(lang=language), make_theme(settings))
    piece = Piece(Polyomino(".X./XXX/X.X"), press.say("bundled.Rocket"))
    deck = Deck(press.say("bundled.Second Chance"), (piece,))
    faces = Faces(press, deck, CARDS["poker"], 0, square=_SQUARE)
    sides = {"front": faces.all_of("piece")[0], "back": faces.back("piece")}
    return {side: own_page(card, faces.size, 0) for side, card in sides.items()}


def theme_title(name: str, language: str) -> str:
    """Name a bundled theme in a language."""
    title: str = catalogue(language).entries.get(f"theme.{name}", name.title())
    return title


def theme_colours(theme: Theme) -> dict[str, str | list[str]]:
    """Return the colours in effect for each of a theme's colour keys."""
    return {
        "pieces": list(theme.pieces),
        "starters": theme.starter,
        "text": theme.front.text or theme.dark,
        "front": theme.front.ground,
        "back": theme.backs["piece"].tiles[0],
        "starter-back": theme.backs["starter"].tiles[0],
    }


def deck_sample(deck: Deck, options: BuildOptions) -> tuple[list[SampleFace], list[Message]]:
    """Draw a few pieces, a starter, a reference card and the backs, and give the warnings."""
    press = deck_press(options, deck)
    faces = Faces(press, deck, (options.card.width, options.card.height), 0, square=options.square)
    pieces = faces.all_of("piece")
    last = len(pieces) - 1
    # The first card with a picture, or else with points, takes the place of the middle one.
    ranks = [(bool(piece.picture), bool(piece.points)) for piece in every_card(deck.pieces)]
    middle = ranks.index(max(ranks)) if any(map(any, ranks)) else last // 2
    cards = [("piece", pieces[n]) for n in sorted({last // 8, middle, last}) if pieces]
    cards.append(("piece-back", faces.back("piece")))
    for kind in ("starter", "reference"):
        if fronts := faces.all_of(kind):
            cards += [(kind, fronts[0]), (f"{kind}-back", faces.back(kind))]
    sample = [SampleFace(shows, own_page(card, faces.size, 0)) for shows, card in cards]
    return sample, list(press.warnings.messages())
