"""The page with the box's net, its art, and how to put it together."""

from collections.abc import Mapping
from math import ceil

from sc_print.deck.model import Deck
from sc_print.drawing.contrast import FOR_LINES, contrast
from sc_print.drawing.figures import joined, transformed
from sc_print.drawing.press import Press
from sc_print.messages import OptionError, error
from sc_print.options.printing import LARGEST_PAPER, BuildOptions, in_inches
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.layout.imposition import Slot
from sc_print.page.model import Box, Group, Item, Page
from sc_print.prints.kit.boxed.art import BoxArt
from sc_print.prints.kit.boxed.back_wall import back_wall
from sc_print.prints.kit.boxed.instructions import (
    CUT_WIDTH,
    PICTURE,
    Instructions,
    fold_lines,
    hatching,
    lay_out,
    step_picture,
    step_tint,
)
from sc_print.prints.kit.boxed.net import Net, Panel, tuck_box
from sc_print.prints.kit.boxed.sizes import Inside, box_inside
from sc_print.prints.kit.margins import printable, smallest_paper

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
    instructions = _instructions(press, net, inside, cards, in_inches(options.paper))
    # The net lies in the middle of the top edge, or at the left if the free room is beside it.
    top = room.y + min(3, (room.height - net.height) / 2)
    below = room.height - net.height > room.width - net.width
    left = room.x + min((room.width - net.width) / 2, room.width if below else 3)
    placed = Box(left, top, net.width, net.height)
    words = lay_out(press, instructions, _free_rooms(net, placed, room))
    drawn = _drawn_net(press, deck, net, inside, counts)
    drawing = Group(drawn, placed.x, placed.y, clip=page.upright.moved(-placed.x, -placed.y))
    item = {
        "kind": "box",
        "inside": list(inside),
        "box": [round(length, 3) for length in page.onto_page(placed)],
        "turn": turn,
    }
    size = options.paper.width, options.paper.height
    pages = [Page(*size, [page.place([drawing, *(words or [])])], press.say("part.box"), [item])]
    if not words and (words := lay_out(press, instructions, [area.inset(2)])):
        pages.append(Page(*size, words))
    return pages


def _instructions(press: Press, net: Net, inside: Inside, cards: int, inches: bool) -> Instructions:
    """Write the steps that make the box. The first shows this box's own net."""
    ink, say = press.ink, press.say
    unglued = [panel for panel in net.panels.values() if panel.role != "glue"]
    flat = [paths.polyline(panel.corners, step_tint(ink, 0.3)) for panel in unglued]
    flat += [fold_lines(net.folds(), ink.dark, 0.4), paths.lines(net.cuts(), ink.dark, CUT_WIDTH)]
    scale = min((PICTURE.width - 1) / net.width, (PICTURE.height - 1) / net.height)
    corner = 0.5, PICTURE.height - 0.5 - net.height * scale
    steps = [
        (say("box.step.score"), [transformed(path, corner, scale) for path in flat]),
        *((say(f"box.step.{step}"), step_picture(ink, step)) for step in ("tab", "bottom", "fill")),
    ]
    heading, summary = say("box.heading", n=cards), say("box.summary", **inside._asdict())
    return Instructions(heading, summary, ("cut", "fold", "glue"), steps, inches)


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
    """The empty parts of the page: below the net, beside it, and beside its lid."""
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
        "back": back_wall(art, counts, low),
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
        label = Box(*room.centre, 0, 0).inset(-press.setter.width(words, type) / 2 - 1.6, -2)
        if label.width < 0.8 * room.width:
            plate = paths.rectangle(label, WHITE, press.ink.faint, 0.15, 1.9)
            return [*items, panel.slot.place([plate, press.centred(words, *room.centre, type)])]
    return items
