"""Where a picture or a font from the person's disk will lie, once the deck is saved."""

import hashlib
from pathlib import PurePosixPath

from sc_print.deck.theme_reader import theme_from_data
from sc_print.inputs.images import SUFFIXES
from sc_print.options.files import Upload
from sc_print.output.file_names import safe_name

FILE_KEYS = ("front", "back", "starter-back", "logo", "font", "picture", "sign")
"""The keys of a theme, a card or a kind of square that take a file."""
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc")


def path_beside_deck(key: str, file: Upload) -> str:
    """Return the path for a file that `key` is to name. Raises `DeckError` if it is unfit.

    The path has part of the content's hash, so two files that were called the same get different
    paths, and neither takes that of a file which is in the folder already.
    """
    given = PurePosixPath(file.name)
    stem = safe_name(given.stem) or key
    called = f"{stem}.{safe_name(given.suffix) or 'file'}"
    theme_from_data({"font" if key == "font" else "back": called}, {called: file.content})
    known = _FONT_SUFFIXES if key == "font" else SUFFIXES
    suffix = given.suffix.lower() if given.suffix.lower() in known else known[0]
    mark = hashlib.sha256(file.content).hexdigest()[:8]
    return f"{stem.removesuffix(f'-{mark}')}-{mark}{suffix}"
