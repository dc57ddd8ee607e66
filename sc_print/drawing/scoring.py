"""Ways to score in pictures and words: the signs and patches on a grid, an icon, a sentence."""

from collections import Counter
from collections.abc import Collection

from sc_print.deck.model import Deck, SquareKind
from sc_print.deck.theme import NamedFile
from sc_print.drawing.contrast import readable
from sc_print.drawing.figures import around, figure
from sc_print.drawing.pictures import place_picture
from sc_print.drawing.press import Press
from sc_print.drawing.theme import ThemePicture
from sc_print.game.scoring import Way, way_title
from sc_print.locale import with_minus
from sc_print.page import paths
from sc_print.page.colour import WHITE, lightness, mix
from sc_print.page.layout.scale import THINNEST
from sc_print.page.model import PT, Box, Group, Item, Path
from sc_print.page.text.typesetter import SMALLEST
from sc_print.shapes import Cell
from sc_print.shapes.outline import outline

SIGN_COLOURS = {
    "star": "#f2b705",
    "cross": "#e5534b",
    "heart": "#e8558d",
    "circle": "#f08a2c",
    "diamond": "#8f7ff0",
    "triangle": "#3fae6a",
    "flower": "#d870c8",
    "drop": "#3ba3dc",
}


def signed(points: int) -> str:
    """Write a number of points with its sign, such as +3 or −4."""
    return with_minus(f"{points:+}") if points else "0"


def way_name(press: Press, deck: Deck, way: Way) -> str:
    """Return a way's title in the language of the page."""
    return press.say.text(way_title(deck, way))


def way_rule(press: Press, deck: Deck, way: Way) -> str:
    """Return the sentence that says how a way scores."""
    points = press.say("scoring.points", n=abs(way.points), points=signed(way.points))
    return press.say(f"scoring.{way.kind}.rule", name=way_name(press, deck, way), points=points)


def draw_patches(press: Press, deck: Deck, side: float) -> list[Path]:
    """Draw the board's patches, to go under its grid. Square (0, 0) starts at the origin."""
    return [_patch(press, kind, kind.cells, side) for kind in deck.board.squares if _is_patch(kind)]


def draw_signs(press: Press, deck: Deck, side: float) -> list[Item]:
    """Draw the board's signs and its patches' edges, to go over its grid and any pieces in it."""
    items: list[Item] = []
    for kind in deck.board.squares:
        if _is_patch(kind):
            items.append(_patch(press, kind, kind.cells, side)._replace(fill=None))
        sign = _sign(press, deck, kind, side)
        items += [Group(sign, column * side, row * side) for row, column in kind.cells]
    return items


def way_icon(press: Press, deck: Deck, way: Way, box: Box) -> Item:
    """Draw a small picture of a way to score in the middle of `box`."""
    ink, side = press.ink, min(box.width, box.height)
    x, y, _, _ = square = around(box.centre, side)
    line = max(THINNEST, 0.045 * side)
    if kind := way.squares:
        patch = [_patch(press, kind, [(0, 0)], side)] if _is_patch(kind) else []
        return Group([*patch, *_sign(press, deck, kind, side, share=0.6 if patch else 0.9)], x, y)
    if way.counts == "cards":
        card = paths.rectangle(
            square.inset(0.16 * side, 0.04 * side), WHITE, ink.soft, line, 0.1 * side
        )
        return Group([card, *figure(ink, "signs/plus", box.centre, 0.36 * side, main=ink.soft)])
    if way.counts == "empty":
        return paths.rectangle(square.inset(0.16 * side), WHITE, ink.soft, line)
    # Any other way is shown by the first three squares of its longest group.
    cells = max(way.groups, key=len)[:3]
    rows, columns = (sorted({cell[axis] for cell in cells}) for axis in (0, 1))
    small, fill = side / 3, ink.fill(ink.faint, 0.55)
    x, y, _, _ = around(box.centre, len(columns) * small, len(rows) * small)
    boxes = (Box(columns.index(c) * small, rows.index(r) * small, small, small) for r, c in cells)
    return Group([paths.rectangle(one, fill, ink.soft, line) for one in boxes], x, y)


def _is_patch(kind: SquareKind) -> bool:
    return bool(kind.filled or not kind.sign)


def _shades(press: Press, kind: SquareKind, lightest: float) -> tuple[str, str]:
    """Return a fill that a pencil shows on, about `lightest` light, and a colour for its edge."""
    colour = kind.colour or SIGN_COLOURS.get(str(kind.sign), press.ink.theme.accent)
    light = lightness(colour)
    tint = (lightest - light) / (1 - light) if light < lightest else 0
    edge = readable(mix(colour, WHITE, 0.1), WHITE, 2.6)
    return press.ink.fill(colour, tint), press.ink.line(edge)


def _patch(press: Press, kind: SquareKind, cells: Collection[Cell], side: float) -> Path:
    fill, edge = _shades(press, kind, 0.91)
    loops = [[(x * side, y * side) for x, y in loop] for loop in outline(cells)]
    patch = paths.rounded(loops, 0.16 * side, fill, edge, max(THINNEST, min(0.6, 0.055 * side)))
    return patch._replace(dash=(0.14 * side, 0.11 * side)) if kind.filled else patch


def _sign(
    press: Press, deck: Deck, kind: SquareKind, side: float, share: float = 0.62
) -> list[Item]:
    """Draw what stands on one square of a kind.

    Kinds that differ only in colour get a letter each, so that they can be told apart in grey.
    """
    middle, items = (side / 2, side / 2), list[Item]()
    fill, edge = _shades(press, kind, 0.82)
    if isinstance(kind.sign, NamedFile):
        picture = ThemePicture(kind.sign.image, kind.sign.path, kind.sign.where)
        items.append(place_picture(press, picture, around(middle, share * side), cover=False))
    elif kind.sign:
        items += figure(press.ink, f"signs/{kind.sign}", middle, share * side, main=fill, edge=edge)
    alike = Counter(other.sign for other in deck.board.squares)
    if alike[kind.sign] > 1 and side > 1.6 * SMALLEST * PT:
        lettered = [other for other in deck.board.squares if alike[other.sign] > 1]
        letter = chr(ord("A") + lettered.index(kind) % 26)
        type = press.type(0.26 * side / PT, "semibold", press.ink.soft)
        place = (0.8 * side, 0.8 * side) if kind.sign else middle
        items.append(press.centred(letter, *place, type))
    return items
