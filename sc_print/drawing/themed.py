"""Finding the theme that a job prints with: that of `--theme`, or else the deck's."""

from importlib import import_module
from pathlib import Path

from sc_print.deck.model import Deck
from sc_print.deck.theme import ThemeSettings, theme_files
from sc_print.drawing.logo import LARGEST_LOGO
from sc_print.drawing.pictures import place_picture
from sc_print.drawing.press import Press
from sc_print.drawing.theme import Theme
from sc_print.options.look import LookOptions
from sc_print.options.printing import CardOptions
from sc_print.page.model import Box


def deck_press(options: LookOptions, deck: Deck) -> Press:
    """Make a press with the theme that `options` name, or else the deck's own."""
    settings = chosen_theme(options, deck)
    press = Press(options, make_theme(settings or ThemeSettings()))
    if logo := press.ink.theme.logo:
        # Placing it once at its largest gives the warning about too few pixels.
        square = Box(0, 0, LARGEST_LOGO, LARGEST_LOGO)
        place_picture(press, logo, square, cover=False)
    return press


def chosen_theme(options: LookOptions, deck: Deck) -> ThemeSettings | None:
    """Load the theme that `--theme` names, or else return the deck's. Raises `OptionError`."""
    if isinstance(options, CardOptions) and options.theme:
        from sc_print.deck.theme_reader import load_theme

        return load_theme(options.theme)
    return deck.theme


def theme_inputs(options: LookOptions, deck: Deck) -> list[Path]:
    """The files on disk that the themes of the deck and of `--theme` were read from."""
    paths = [Path(deck.file).parent / name for name in theme_files(deck.theme)] if deck.file else []
    if isinstance(options, CardOptions) and isinstance(options.theme, Path):
        named = theme_files(chosen_theme(options, deck))
        paths += [options.theme.parent / name for name in named]
    return paths


def make_theme(settings: ThemeSettings) -> Theme:
    """Make the theme that these settings describe."""
    theme: Theme = import_module(f"sc_print.drawing.themes.{settings.base}").THEME
    if not settings.changes():
        return theme
    from sc_print.drawing.custom_theme import customised

    return customised(theme, settings)
