"""The page with the box's net, its art, and how to put it together."""

from collections.abc import Mapping
from math import ceil

from sc_print.deck.model import Deck
from sc_print.drawing.contrast import FOR_LINES, contrast
from sc_print.drawing.figures import around, joined
from sc_print.drawing.names import where_in
from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error
from sc_print.options.printing import LARGEST_PAPER, BuildOptions
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.layout.imposition import Slot
from sc_print.page.model import Box, Group, Item, Page
from sc_print.page.text.typesetter import Type, leading
from sc_print.prints.kit.boxed.art import CLEAR, BoxArt
from sc_print.prints.kit.boxed.instructions import (
    CUT_WIDTH,
    fold_lines,
    for_box,
    hatching,
    lay_out,
)
from sc_print.prints.kit.boxed.net import Inside, Net, Panel, box_inside, tuck_box
from sc_print.prints.kit.cards.card import place_json
from sc_print.prints.kit.margins import printable, smallest_paper

_LEFT_OUT_FIRST = ("blurb", "figures", "headline", "contents", "author")
"""On a small box, these make way in this order. The credit always stays."""
_LEAST_CARDS = 12.0
"""The least height at which the picture of two cards is worth showing."""
_Band = tuple[list[Item], float]
"""Items as wide as the wall, with their top at 0, and their height."""
_APART = 5.0
"""Between the net and the instructions."""
_BLEED = 1.2
"""How far the colour runs past the cut, so that scissors leave no white edge."""
_GLUE_ORDER = {"tab": 2, "floor": 3, "left-bottom": 3, "right-bottom": 3}
"""The step in which each panel is glued."""


def box_pages(
    press: Press, deck: Deck, options: BuildOptions, counts: Mapping[str, int], booklets: int
) -> list[Page]:
    """Make the box's page, and a second if the net leaves no room for the instructions.

    `counts` has the number of cards of each kind, and `booklets` that of the leaflet's booklets.
    """
    cards = sum(counts.values())
    inside = box_inside(options, cards, booklets)
    net, area = tuck_box(inside), printable(options)
    turn = _turn_to_fit(net, area)
    if turn is None:
        raise _too_large(options, inside, cards)
    page = Slot(area, turn)
    room = page.upright.inset(CUT_WIDTH / 2)
    instructions = for_box(press, options, net, inside, cards)
    # The net lies in the middle of the top edge, or at the left if the free room is beside it.
    top = room.y + min(3, (room.height - net.height) / 2)
    below = room.height - net.height > room.width - net.width
    left = room.x + min((room.width - net.width) / 2, room.width if below else 3)
    placed = Box(left, top, net.width, net.height)
    words = lay_out(press, instructions, _free_rooms(net, placed, room))
    drawn = _drawn_net(press, deck, net, inside, counts)
    drawing = Group(drawn, placed.x, placed.y, clip=page.upright.moved(-placed.x, -placed.y))
    item = {"kind": "box", "inside": list(inside), **place_json(page.onto_page(placed), turn)}
    size = options.paper.width, options.paper.height
    pages = [Page(*size, [page.place([drawing, *(words or [])])], None, [item])]
    if not words and (words := lay_out(press, instructions, [area.inset(2)])):
        pages.append(Page(*size, words))
    return pages


def _turn_to_fit(net: Net, area: Box) -> int | None:
    width, height = net.width + CUT_WIDTH - 1e-6, net.height + CUT_WIDTH - 1e-6
    if width <= area.width and height <= area.height:
        return 0
    return 90 if height <= area.width and width <= area.height else None


def _too_large(options: BuildOptions, inside: Inside, cards: int) -> OptionError:
    """Make an error that names the paper for this box, and the deepest box for this paper."""
    net, area = tuck_box(inside), printable(options)
    paper = smallest_paper(options, lambda area: _turn_to_fit(net, area) is not None)
    sides = sorted(ceil(side + CUT_WIDTH + 2 * options.margin) for side in (net.width, net.height))
    if max(sides) > LARGEST_PAPER:
        return OptionError(error("box-too-large", n=cards, depth=inside.depth))
    needs = {"n": cards, "depth": inside.depth, "paper": paper or "{}x{}".format(*sides)}
    for depth in range(int(inside.depth) - 1, 7, -1):
        if _turn_to_fit(tuck_box(inside._replace(depth=depth)), area) is not None:
            return OptionError(error("box-too-deep", **needs, deepest=depth))
    return OptionError(error("box-needs-paper", **needs))


def _free_rooms(net: Net, placed: Box, room: Box) -> list[Box]:
    """Return the empty parts of the page: below the net, beside it, and beside its lid."""
    room = room.inset(0.2)
    flap = net.panels["left-top"].slot.box.moved(placed.x, placed.y)
    left, top = placed.right + _APART, placed.bottom + 1.5 * _APART
    return [
        Box(room.x, top, room.width, room.bottom - top).inset(3, 0),
        Box(left, placed.y, room.right - left, room.bottom - placed.y),
        Box(flap.x + _APART, room.y, room.right - flap.x - _APART, flap.y - room.y - 2),
    ]


def _drawn_net(
    press: Press, deck: Deck, net: Net, inside: Inside, counts: Mapping[str, int]
) -> list[Item]:
    width, height, depth = inside
    art, ink = BoxArt(press, deck, width, height), press.ink
    colours, panels = art.colours, net.panels
    # The heap is low on the back, climbs the sides, and dips under the falling piece.
    low = art.square * round(0.105 * height / art.square)
    high = (0.34 if height > 1.2 * width else 0.27) * height
    dip, front = 0.66 * high, width + depth
    skyline = [
        *((0, low), (width, low), (front, high), (front + 0.14 * width, high)),
        *((front + 0.3 * width, dip), (front + 0.7 * width, dip), (front + 0.86 * width, high)),
        *((front + width, high), (2 * front, low)),
    ]
    tuck = panels["tuck"].slot.box
    side = art.side(depth, 0.9 * high)
    faces = {
        "front": art.front(0.55 * tuck.height + 3, dip + 1, high),
        "back": _back_wall(art, counts, low),
        "left": side,
        "right": side,
        "lid": art.lid(depth),
        "bottom": art.bottom(depth),
        "tuck": art.tuck(tuck.width, tuck.height),
    }
    # Panels of one colour are one path, so that no seam shows between them.
    grounds = [
        joined([paths.polyline(p.corners, colour) for p in panels.values() if p.role == role])
        for role, colour in (("flap", colours.flap), ("outside", colours.ground))
    ]
    bleeds = [ground._replace(stroke=ground.fill, width=2 * _BLEED) for ground in grounds]
    items: list[Item] = [*bleeds, *grounds]
    back = panels["back"].slot.box
    items.append(Group([art.heap(2 * front, skyline)], back.x, back.y))
    items += [panels[name].slot.place(face) for name, face in faces.items()]
    for name, step in _GLUE_ORDER.items():
        items += _glue_area(press, panels[name], step)
    items.append(fold_lines(net.folds(), mix(colours.soft, colours.ground, 0.35)))
    items.append(paths.lines(net.cuts(), ink.dark, CUT_WIDTH))
    if contrast(ink.dark, colours.ground) < FOR_LINES:
        # The cuts round coloured panels lie in their bleed, where only a light line shows.
        items.append(paths.lines(net.cuts("outside", "flap"), colours.text, CUT_WIDTH))
    return items


def _glue_area(press: Press, panel: Panel, step: int) -> list[Item]:
    """Hatch a panel to glue, and label it with its step if there is room."""
    room, type = panel.slot.upright, press.type(7, "semibold", press.ink.soft)
    items: list[Item] = [hatching(panel.corners, press.ink.faint)]
    for words in (press.say("box.glue", step=step), str(step)):
        label = around(room.centre, press.setter.width(words, type) + 3.2, 4)
        if label.width < 0.8 * room.width:
            plate = paths.rectangle(label, WHITE, press.ink.faint, 0.15, 1.9)
            return [*items, panel.slot.place([plate, press.centred(words, *room.centre, type)])]
    return items


def _back_wall(art: BoxArt, counts: Mapping[str, int], heap_height: float) -> list[Item]:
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
    if counts.get("piece", 0) < 2:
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
            if spare() >= _LEAST_CARDS * unit and counts.get("piece", 0) >= 2:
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
