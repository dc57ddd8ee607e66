"""The theme that a job prints with: a bundled one, with a person's own changes if any."""

from pathlib import Path

from sc_print.deck.companions import companions
from sc_print.deck.model import Deck
from sc_print.deck.theme import NamedFile, ThemeSettings, theme_files
from sc_print.drawing.contrast import contrast, is_dark, readable, text_on
from sc_print.drawing.names import sets_of
from sc_print.drawing.pictures import LARGEST_LOGO, place_picture
from sc_print.drawing.press import Press
from sc_print.drawing.theme import Back, BoxColours, Front, Theme, ThemePicture
from sc_print.drawing.themes import bundled_theme
from sc_print.options.look import LookOptions
from sc_print.options.printing import CardOptions
from sc_print.page.colour import BLACK, WHITE, lightness, mix
from sc_print.page.model import Box

_FOR_BODY_TEXT = 7
"""The contrast with white at which a person's `text` colour also serves for rules and outlines."""
_SHADES = ((WHITE, 0.14), (BLACK, 0.13), (WHITE, 0.28), (WHITE, 0.06))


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
    """Load the theme that `--theme` names, or else return the deck's. Raises `OptionError`.

    An expansion has its base's theme.
    """
    if isinstance(options, CardOptions) and options.theme:
        from sc_print.deck.theme_reader import load_theme

        return load_theme(options.theme)
    return sets_of(deck)[0].theme


def theme_inputs(options: LookOptions, deck: Deck) -> list[Path]:
    """Return the files on disk that a deck names, and those of `--theme`."""
    paths = [Path(deck.file).parent / name for name in companions(deck)] if deck.file else []
    if isinstance(options, CardOptions) and isinstance(options.theme, Path):
        named = theme_files(chosen_theme(options, deck))
        paths += [options.theme.parent / name for name in named]
    return paths


def make_theme(settings: ThemeSettings) -> Theme:
    """Make the theme that these settings describe, with the colours that follow from them."""
    theme = bundled_theme(settings.base)
    if not settings.changes():
        return theme
    theme = theme._replace(
        pieces=settings.pieces or theme.pieces,
        starter=settings.starters or theme.starter,
        logo=_picture(settings.logo),
        font=settings.font,
    )
    colours = [value for value in (settings.back, settings.front) if isinstance(value, str)]
    main = next((colour for colour in colours if colour != WHITE), None)
    if main:
        accent = readable(main, WHITE)
        theme = theme._replace(accent=accent, heading=accent)
    if settings.text and contrast(settings.text, WHITE) >= _FOR_BODY_TEXT:
        dark = settings.text
        theme = theme._replace(dark=dark, soft=readable(mix(dark, WHITE, 0.3), WHITE), heading=dark)
    front, backs = _front(theme, settings), _backs(theme, settings)
    return theme._replace(front=front, backs=backs, box=_box(theme, settings, main))


def _picture(value: str | NamedFile | None) -> ThemePicture | None:
    if not isinstance(value, NamedFile):
        return None
    from sc_print.inputs.images import read_picture

    return ThemePicture(read_picture(value.content), value.path, value.where)


def _front(theme: Theme, settings: ThemeSettings) -> Front:
    front = theme.front._replace(picture=_picture(settings.front))
    if front.picture:
        front = front._replace(ground=front.plate, text=None, accent=None)
    elif isinstance(settings.front, str):
        text = text_on(settings.front, front.text or theme.dark, theme.dark, WHITE)
        front = front._replace(ground=settings.front, text=text)
    return front._replace(text=settings.text or front.text)


def _backs(theme: Theme, settings: ThemeSettings) -> dict[str, Back]:
    wanted = {"piece": settings.back, "starter": settings.starter_back or settings.starters}
    wanted["reference"] = settings.back
    if isinstance(settings.back, str):
        # Reference cards get a much lighter or darker shade, so that they differ in grey too.
        wanted["reference"] = mix(settings.back, WHITE if is_dark(settings.back) else BLACK, 0.45)
    backs = {}
    for kind, back in theme.backs.items():
        value = wanted[kind]
        if isinstance(value, str):
            back = _recoloured(back, value)
        backs[kind] = back._replace(picture=_picture(value))
    return backs


def _recoloured(back: Back, colour: str) -> Back:
    """Return the same kind of pattern, in shades of one colour."""
    if back.outlined:
        line = readable(colour, WHITE, 1.8)
        return back._replace(tiles=(line, mix(line, WHITE, 0.25)), edge=line)
    tiles = (colour, *(mix(colour, *change) for change in _SHADES))
    # Between nearly black pieces, only a lighter ground shows.
    ground = mix(colour, BLACK, 0.42) if lightness(colour) > 0.12 else mix(colour, WHITE, 0.3)
    edge = back.edge and readable(colour, back.plate or WHITE, 3)
    return back._replace(ground=ground, tiles=tiles, edge=edge)


def _box(theme: Theme, settings: ThemeSettings, main: str | None) -> BoxColours:
    box = theme.box
    if settings.pieces:
        box = box._replace(pieces=(*settings.pieces, theme.starter))
    if main and not box.outlined:
        ground = mix(main, BLACK, 0.3) if is_dark(main) else main
        flap = mix(ground, WHITE, 0.1 if is_dark(ground) else 0.35)
        text = text_on(ground, box.text, WHITE, theme.dark)
        box = box._replace(ground=ground, flap=flap, text=text, soft=mix(text, ground, 0.12))
        box = box._replace(accent=readable(box.accent, ground, 2))
    if settings.text and contrast(settings.text, box.ground) >= 3:
        box = box._replace(text=settings.text)
    return box
