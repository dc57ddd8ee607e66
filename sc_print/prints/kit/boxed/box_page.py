"""The page with the box's net, its art, and how to put it together."""

from collections.abc import Mapping
from math import ceil

from sc_print.deck.model import Deck
from sc_print.drawing.contrast import FOR_LINES, contrast
from sc_print.drawing.figures import around, joined
from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error
from sc_print.options.printing import LARGEST_PAPER, BuildOptions
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.layout.imposition import Slot
from sc_print.page.model import Box, Group, Item, Page
from sc_print.prints.kit.boxed.art import BoxArt
from sc_print.prints.kit.boxed.back_wall import back_wall
from sc_print.prints.kit.boxed.instructions import (
    CUT_WIDTH,
    MARK_DASH,
    fold_lines,
    for_box,
    hatching,
    lay_out,
)
from sc_print.prints.kit.boxed.net import Inside, Net, Panel, box_inside, tuck_box
from sc_print.prints.kit.cards.card import place_json
from sc_print.prints.kit.margins import printable, smallest_paper

_MARK, _LEAST_MARK = 7.0, 4.0
"""How far the mark of a fold reaches past the net, and how far it must to be of use."""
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
    top = room.y + min(_MARK, (room.height - net.height) / 2)
    below = room.height - net.height > room.width - net.width
    spare = room.width - net.width
    # On the left, marks have room beside the glue tab.
    left = room.x + min(max(0, spare - _MARK), spare / 2, spare if below else _MARK)
    placed = Box(left, top, net.width, net.height)
    words = lay_out(press, instructions, _free_rooms(net, placed, room))
    contents = {**counts, "sheet": options.pad_sheets}
    art = BoxArt(press, deck, inside.width, inside.height)
    drawn = _drawn_net(art, net, inside.depth, contents, options.dedication)
    drawing = Group(drawn, placed.x, placed.y, clip=page.upright.moved(-placed.x, -placed.y))
    item = {"kind": "box", "inside": list(inside), **place_json(page.onto_page(placed), turn)}
    size = options.paper.width, options.paper.height
    pages = [Page(*size, [page.place([drawing, *(words or [])])], None, [item])]
    if not words and (words := lay_out(press, instructions, [area.inset(2)])):
        pages.append(Page(*size, words))
    return pages


def _turn_to_fit(net: Net, area: Box) -> int | None:
    """Return how to turn the net so that it fits: with room for its marks, if either way has it."""
    for extra in (CUT_WIDTH + _LEAST_MARK, CUT_WIDTH - 1e-6):
        width, height = net.width + extra, net.height + extra
        if width <= area.width and height <= area.height:
            return 0
        if height <= area.width and width <= area.height:
            return 90
    return None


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
    left, top = placed.right + _MARK + 1, placed.bottom + _MARK + 1
    return [
        Box(room.x, top, room.width, room.bottom - top).inset(3, 0),
        Box(left, placed.y, room.right - left, room.bottom - placed.y),
        Box(flap.x + _MARK, room.y, room.right - flap.x - _MARK, flap.y - room.y - _MARK),
    ]


def _drawn_net(
    art: BoxArt, net: Net, depth: float, contents: Mapping[str, int], dedication: str | None
) -> list[Item]:
    press, (_, _, width, height) = art.press, art.wall
    ink, colours, panels = press.ink, art.colours, net.panels
    # The heap is low on the back, and climbs the sides to meet that of the front.
    low = art.square * round(0.105 * height / art.square)
    on_front, foot = art.front_skyline(dedication)
    front, high = width + depth, on_front[0][1]
    skyline = [(0, low), (width, low), *((front + x, y) for x, y in on_front), (2 * front, low)]
    tuck = panels["tuck"].slot.box
    side = art.side(depth, high + 1)
    faces = {
        "front": art.front(0.55 * tuck.height + 3, foot, dedication),
        "back": back_wall(art, contents, low),
        "left": side,
        "right": side,
        "lid": art.lid(depth),
        "bottom": art.lid(depth) if dedication else art.bottom(depth),
        "tuck": art.tuck(tuck.width, tuck.height),
    }
    # Panels of one colour are one path, so that no seam shows between them.
    grounds = [
        joined([paths.polyline(p.corners, colour) for p in panels.values() if p.role == role])
        for role, colour in (("flap", colours.flap), ("outside", colours.ground))
    ]
    bleeds = [ground._replace(stroke=ground.fill, width=2 * _BLEED) for ground in grounds]
    items: list[Item] = [_fold_marks(net, ink.dark), *bleeds, *grounds]
    back = panels["back"].slot.box
    items.append(Group([art.heap(2 * front, skyline)], back.x, back.y))
    items += [panels[name].slot.place(face) for name, face in faces.items()]
    for name, step in _GLUE_ORDER.items():
        items += _glue_area(press, panels[name], step)
    items.append(paths.lines(net.cuts(), ink.dark, CUT_WIDTH))
    if contrast(ink.dark, colours.ground) < FOR_LINES:
        # The cuts round coloured panels lie in their bleed, where only a light line shows.
        items.append(paths.lines(net.cuts("outside", "flap"), colours.text, CUT_WIDTH))
    return items


def _fold_marks(net: Net, colour: str) -> Item:
    """Draw the lines to score along. The panels go over them, so only their ends are seen."""
    halves = []
    for start, end in net.scores(_MARK):
        # Dashes are counted from each end, so that all marks look alike.
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        halves += [(start, middle), (end, middle)]
    return fold_lines(halves, colour, MARK_DASH)._replace(width=0.25)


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
