"""The doodles that make the bundled decks' pieces look like their names.

`art/doodles.json` has each under its name and drawing, as `Hat .X./XXX`, with 100 units to a
square. Figures with one word for a name are parts that they share.
"""

from collections.abc import Callable
from functools import lru_cache
from operator import sub

from sc_print.deck.model import Piece
from sc_print.drawing.contrast import FOR_LINES, readable
from sc_print.drawing.figures import figure, read_art
from sc_print.drawing.press import Press
from sc_print.locale import catalogue
from sc_print.page.colour import WHITE, channels, mix
from sc_print.page.model import Item
from sc_print.shapes import Polyomino


def doodle(press: Press, piece: Piece, side: float, fill: str, ground: str) -> list[Item]:
    """Draw a piece's doodle, with the top left corner of its box at the origin.

    It has one if a bundled piece has its shape, turned or flipped in any way, and its name, in
    English or in the job's language.
    """
    known = _by_name(press.say).get((piece.name or "").casefold(), [])
    for key in known:
        if move := Polyomino(key.rsplit(" ", 1)[1]).move_to(piece.shape):
            # The corner of the box that the doodle's own top left corner is moved to.
            corner = (move.flipped + move.turns) % 4
            x, y = piece.shape.width * (corner in (1, 2)), piece.shape.height * (corner > 1)
            place = (x * side, y * side), -side if move.flipped else side, 90 * move.turns
            colours = _colours(fill, press.ink.dark, ground)
            return figure(press.ink, f"doodles/{key}", *place, **colours)
    return []


@lru_cache(maxsize=1)
def _by_name(say: Callable[[str], str]) -> dict[str, list[str]]:
    """Return the doodles' keys by name, in lower case: in English, and as `say` has it."""
    keys: dict[str, list[str]] = {}
    for key in read_art("doodles"):
        if name := key.rpartition(" ")[0]:
            entry = f"bundled.{name}"
            for said in {name, say(entry) if entry in catalogue().entries else name}:
                keys.setdefault(said.casefold(), []).append(key)
    return keys


@lru_cache(maxsize=64)
def _colours(fill: str, dark: str, ground: str) -> dict[str, str]:
    """Return the colours that doodles name: shades of the piece's own, so that it stays whole."""
    return {
        "pen": readable(mix(fill, dark, 0.55 if fill == WHITE else 0.78), fill, FOR_LINES),
        "main": fill,
        "light": _tint(fill, 0.5, ground, 45),
        "pale": _tint(fill, 0.85, ground, 22),
        "shade": mix(fill, dark, 0.2),
        "deep": mix(fill, dark, 0.42),
    }


def _tint(fill: str, white: float, ground: str, least: int) -> str:
    """Mix in this share of white, or less if it would look like a hole.

    Some channel must differ by `least`, out of 255, from the `ground` and from white.
    """
    for tenths in range(10, 0, -1):
        tint = mix(fill, WHITE, white * tenths / 10)
        steps = (map(sub, channels(tint), channels(hole)) for hole in (ground, WHITE))
        if all(max(map(abs, step)) >= least for step in steps):
            return tint
    return fill
