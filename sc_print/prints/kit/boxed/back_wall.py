"""The back of the box: how this game goes, what the box holds, and who made it."""

from collections.abc import Mapping

from sc_print.drawing.figures import around
from sc_print.drawing.grid import GridPiece, finished_grid
from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.piece import corner_within, piece_fill, side_within, starter_fill
from sc_print.drawing.scoring import draw_patches, draw_signs
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Box, Group, Item
from sc_print.page.text.typesetter import Type, leading
from sc_print.prints.kit.boxed.art import CLEAR, BoxArt, tilted
from sc_print.prints.kit.rules.example_game import ExampleGame, example_game
from sc_print.prints.kit.rules.text import authors, is_own_game, plays_as

_LEFT_OUT_FIRST = ("blurb", "figures", "headline", "contents", "author")
"""On a small box, these make way in this order. The credit always stays."""
_LEAST_PICTURE = 12.0
"""The least height at which the picture of a game is worth showing."""
_Band = tuple[list[Item], float]
"""Items as wide as the wall, with their top at 0, and their height."""


def back_wall(art: BoxArt, counts: Mapping[str, int], heap_height: float) -> list[Item]:
    """Draw the back wall. `counts` has the number of score sheets, and of cards of each kind."""
    press, unit, colours, game = art.press, art.unit, art.colours, art.deck.whole
    say = press.say
    room = art.wall._replace(height=art.wall.height - heap_height + 2).inset(CLEAR, CLEAR + 0.5)

    def band(text: str, type: Type, after: float) -> _Band:
        items, bottom = press.paragraph(text, room.x, 0, room.width, type, "centre")
        return items, bottom + after * unit

    offer, cards = game.rules.offer, sum(piece.count for piece in game.pieces)
    headline = say("box.headline") if offer == 2 else say(f"box.headline-{offer}")
    large = press.type(13.5 * unit, "title", colours.text)
    large = press.setter.fit(headline, room.width, 12 * unit, large).type
    blurb = [say("box.pick" if offer > 1 else "box.draw")]
    if game.rules.second_chance and cards > offer:
        blurb.append(say("box.chance"))
    blurb.append(say("box.most" if game.scored else "box.fewest"))
    # An item of the contents is not broken between lines.
    contents = [say(f"box.count.{kind}", n=n).replace(" ", "\xa0") for kind, n in counts.items()]
    listed = ", ".join(contents)
    if art.deck.base:
        listed += "\n" + say("box.needs", name=deck_title(press, art.deck.base))
    credit = say("box.basis" if is_own_game(game) or game.author else "box.credit")
    bands = {
        "headline": band(headline, large, 0.8),
        "blurb": band("\n".join(blurb), press.type(7.5 * unit, colour=colours.soft), 0),
        "figures": _figures(art, room),
        "contents": band(listed, press.type(6.3 * unit, "semibold", colours.text), 0.4),
        "author": _author(art, room),
        "credit": band(credit, press.type(6 * unit, colour=colours.soft), 0),
    }
    if cards < offer:
        del bands["headline"], bands["blurb"]

    def spare() -> float:
        return room.height - sum(height for _, height in bands.values())

    for name in _LEFT_OUT_FIRST:
        if spare() < (_LEAST_PICTURE * unit if name == "blurb" else 0):
            bands.pop(name, None)
    items: list[Item] = []
    y, first_below = room.y, next(name for name in bands if name not in ("headline", "blurb"))
    for name, (drawn, height) in bands.items():
        if name == first_below:
            if spare() >= _LEAST_PICTURE * unit:
                items += _game(art, Box(room.x, y, room.width, spare()).inset(0, 1.5 * unit))
            y += max(0, spare())
        items.append(Group(drawn, 0, y))
        y += height
    return items


def _game(art: BoxArt, room: Box) -> list[Item]:
    """Draw a game halfway through: the cards on offer, and beside them a player's grid."""
    game = example_game(art.deck.whole)
    if not game.steps:
        return []
    step = len(game.steps) // 2
    size = min(room.height, 0.4 * room.width)
    left = room._replace(width=room.width - size - 1)
    sheet = around((room.right - size / 2, room.centre[1]), size)
    return [*_offer(art, game, step, left), *_sheet(art, game, step, sheet)]


def _offer(art: BoxArt, game: ExampleGame, step: int, room: Box) -> list[Item]:
    """Draw the cards that are turned up before a step, fanned out."""
    pieces = game.steps[step].offer
    width = min(0.68 * room.height, room.width / (0.92 * len(pieces) + 0.4))
    card = around((0, 0), width, 1.36 * width)
    side = 0.72 * width / max(3, *(max(p.shape.width, p.shape.height) for p in pieces))
    frame = paths.rectangle(card, WHITE, art.colours.soft, 0.2, 0.09 * width)
    items: list[Item] = []
    for number, piece in enumerate(pieces):
        way = number - (len(pieces) - 1) / 2
        tilt = 22 * way / len(pieces)
        drawn = art.doodled(piece, side, piece_fill(art.press.ink, piece), tilt)
        face = [*tilted([frame], (0, 0), tilt), *drawn]
        items.append(Group(face, room.centre[0] + 0.92 * way * width, room.centre[1] + way**2 / 2))
    return items


def _sheet(art: BoxArt, game: ExampleGame, step: int, room: Box) -> list[Item]:
    """Draw the grid as it is before a step, on a square of paper."""
    press, deck, ink = art.press, art.deck.whole, art.press.ink
    board = deck.board.shape
    side = side_within(board, *room.inset(0.06 * room.width)[2:])
    pieces = [GridPiece(move.squares, piece_fill(ink, move.piece)) for move in game.steps[:step]]
    if game.start:
        pieces.append(GridPiece(game.start.squares, starter_fill(ink, game.start.piece)))
    grid = finished_grid(press, board, side, pieces, signs=draw_signs(press, deck, side))
    return [
        paths.rectangle(room, WHITE, art.colours.soft, 0.2, 0.04 * room.width),
        Group([*draw_patches(press, deck, side), *grid], *corner_within(board, side, room)),
    ]


def _figures(art: BoxArt, room: Box) -> _Band:
    """Set up to three figures with a word under each. Only the classic deck has age and time."""
    press, deck, unit = art.press, art.deck, art.unit
    board = deck.board.shape
    figures = {"box.players": "1–6"}
    if plays_as(deck, "classic"):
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
    if not (words := " ".join(authors(press, deck))):
        return [], 0
    type = press.type(7.5 * art.unit, "black", art.colours.text)
    fitted = press.fit(words, room.width, 2 * leading(type), type, where_in(deck))
    box = Box(room.x, 0, room.width, press.size_of(fitted)[1] + 1.6 * art.unit)
    return press.set(fitted, box, "centre"), box.height
