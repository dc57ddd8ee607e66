"""How to print some of a deck's cards again, to match the others."""

from pathlib import PurePath

from sc_print.drawing.press import Press
from sc_print.options.command_line import sc_print_command
from sc_print.options.printing import CARDS, BuildOptions
from sc_print.page.text.fonts import our_face
from sc_print.prints.kit.cards.faces import Faces


def reprint_command(faces: Faces, options: BuildOptions) -> str:
    """The command up to its last word, `--cards`. It names files without their folders."""
    deck, card = faces.deck, options.card
    size = card.name if card.name in CARDS else f"{card.width:g}x{card.height:g}"
    square = round(faces.square, 3)
    changed = {
        option.name: _file_name(value, option.name.upper())
        for option in (BuildOptions.lang, BuildOptions.ink, BuildOptions.backs)
        if (value := getattr(options, option.name)) != option.default
    }
    return sc_print_command(
        "build",
        deck.bundled or _file_name(deck.file, "DECK"),
        card=size,
        theme=options.theme and _file_name(options.theme, "THEME"),
        square=square if square >= 1 and abs(square - faces.square) < 1e-9 else None,
        **changed,
        font=[_file_name(font, "FONT") for font in options.font],
        cards=True,
    )


def studio_field(press: Press) -> str:
    """The way to the studio's field for `--cards`, for those who have no command line."""
    steps = "studio.view.print", "studio.more-options", "studio.option.cards"
    return " › ".join(map(press.say, steps))


def _file_name(file: object, stand_in: str) -> PurePath | str:
    """A file's own name, or `stand_in` if it has none that our typeface can print."""
    name = PurePath(str(file or "")).name
    letters = our_face("regular").letters
    if not name or not name.isprintable() or any(ord(letter) not in letters for letter in name):
        return stand_in
    return PurePath(name)
