"""The back of the box: what the game is, who it is for, and what is inside."""

from collections.abc import Mapping

from sc_print.drawing.names import where_in
from sc_print.page.model import Box, Group, Item
from sc_print.page.text.typesetter import Type, leading
from sc_print.prints.kit.boxed.art import CLEAR, BoxArt

_LEFT_OUT_FIRST = ("blurb", "figures", "headline", "contents", "author")
"""On a small box, these make way in this order. The credit always stays."""
_LEAST_CARDS = 12.0
"""The least height at which the picture of two cards is worth showing."""
_Band = tuple[list[Item], float]
"""Items as wide as the wall, with their top at 0, and their height."""


def back_wall(art: BoxArt, counts: Mapping[str, int], heap_height: float) -> list[Item]:
    """Draw the back wall. `counts` has the number of cards of each kind."""
    press, unit, colours = art.press, art.unit, art.colours
    say = press.say
    room = art.wall._replace(height=art.wall.height - heap_height + 2).inset(CLEAR, CLEAR + 0.5)

    def band(text: str, type: Type, after: float) -> _Band:
        items, bottom = press.paragraph(text, room.x, 0, room.width, type, "centre")
        return items, bottom + after * unit

    headline = say("box.headline")
    large = press.type(13.5 * unit, "title", colours.text)
    large = press.setter.fit(headline, room.width, 12 * unit, large).type
    contents = " · ".join(say(f"box.count.{kind}", n=count) for kind, count in counts.items())
    bands = {
        "headline": band(headline, large, 0.8),
        "blurb": band(say("box.blurb"), press.type(7.5 * unit, colour=colours.soft), 0),
        "figures": _figures(art, room),
        "contents": band(contents, press.type(6.3 * unit, "semibold", colours.text), 0.4),
        "author": _author(art, room),
        "credit": band(say("box.credit"), press.type(6 * unit, colour=colours.soft), 0),
    }
    if counts["piece"] < 2:
        del bands["headline"], bands["blurb"]

    def spare() -> float:
        return room.height - sum(height for _, height in bands.values())

    for name in _LEFT_OUT_FIRST:
        if spare() < (_LEAST_CARDS * unit if name == "blurb" else 0):
            bands.pop(name, None)
    items: list[Item] = []
    y, first_below = room.y, next(name for name in bands if name not in ("headline", "blurb"))
    for name, (drawn, height) in bands.items():
        if name == first_below:
            if spare() >= _LEAST_CARDS * unit and counts["piece"] >= 2:
                items += art.two_cards(Box(room.x, y, room.width, spare()).inset(0, 1.2 * unit))
            y += max(0, spare())
        items.append(Group(drawn, 0, y))
        y += height
    return items


def _figures(art: BoxArt, room: Box) -> _Band:
    """Set up to three figures with a word under each. Only the classic deck has age and time."""
    press, deck, unit = art.press, art.deck, art.unit
    board = deck.board.shape
    figures = {"box.players": "1–6"}
    if deck.bundled == "classic":
        figures |= {"box.years": "8+", "box.minutes": "15"}
    elif len(board) == board.width * board.height:
        figures["box.grid"] = f"{board.width} × {board.height}"
    large = press.type(13 * unit, "black", art.colours.text)
    word = press.type(6.8 * unit, colour=art.colours.soft)
    row = Box(room.x, 0, room.width, 0).inset((3 - len(figures)) * room.width / 6, 0)
    items: list[Item] = []
    height = 0.0
    for (key, value), column in zip(figures.items(), row.split(len(figures)), strict=True):
        lines, y = press.paragraph(value, column.x, 0, column.width, large, "centre")
        under, y = press.paragraph(press.say(key), column.x, y - 0.4, column.width, word, "centre")
        items += [*lines, *under]
        height = max(height, y)
    return items, height + 2.4 * unit


def _author(art: BoxArt, room: Box) -> _Band:
    """Name the deck's author, if it has one, on two lines at most."""
    press, deck = art.press, art.deck
    if not deck.author:
        return [], 0
    type = press.type(7.5 * art.unit, "black", art.colours.text)
    words = press.say("rules.author", author=deck.author)
    fitted = press.fit(words, room.width, 2 * leading(type), type, where_in(deck))
    box = Box(room.x, 0, room.width, press.size_of(fitted)[1] + 1.6 * art.unit)
    return press.set(fitted, box, "centre"), box.height
