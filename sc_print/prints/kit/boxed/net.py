"""The size of the tuck box, in mm, and its net: the flat shape that folds into it.

A card stands in the box on its shorter edge.

The walls stand in a row: glue tab, back, left side, front, right side. The lid hinges on the
back, and the bottom on the front. The floor is glued on first and the bottom's dust flaps lie
between it and the bottom, so nothing inside can catch a card.
"""

from collections.abc import Sequence
from math import ceil, cos, pi, sin
from typing import Literal, NamedTuple

from sc_print.messages import OptionError, error
from sc_print.options.printing import BuildOptions
from sc_print.page.layout.imposition import Slot
from sc_print.page.model import Box, box_round
from sc_print.page.paths import Point

_SLACK = 2.0
"""How much larger the box is than what it holds, in each direction."""
_SLEEVE = 3.0
"""How much wider and taller a sleeve is than its card."""
_SLEEVE_THICKNESS = 0.2
_PAPER, _CARD = 0.1, 0.33
"""The thickness of plain paper, and of card of 300 g/m²."""
_LEAFLET_ROOM, _PAD_ROOM = 2.0, 3.0
"""The least depth that is kept for the leaflet and for the pad."""
_SMALLEST = (44, 57)
"""On a smaller card than this, the rules could not be read or the sheets drawn on."""
_BOOKLET = 1.0
"""The thickness of one booklet: eight layers of paper, and the air in its folds."""
_TAB, _TUCK, _DUST_FLAP = 10.0, 15.0, 16.0
_CLEARANCE = 0.6
"""How much narrower than the box, on each side, is a flap that must slide into it."""
_GAP = 1.0
"""Between a dust flap and the panel beside it."""
_NEAR = 1.5
"""A panel that comes this close to a line counts as lying along it."""
_CURVE_STEPS = 16

Edge = tuple[Point, Point]


class Inside(NamedTuple):
    """The room inside a box."""

    width: float
    height: float
    depth: float


def _card_thickness(options: BuildOptions) -> float:
    """Return the thickness of a finished card. One that is folded and glued has two layers."""
    if not isinstance(options.stock, str):
        return options.stock
    layers = 2 if options.backs == "fold" else 1
    layer = _PAPER if options.stock == "paper" else _CARD
    return layers * layer + (_SLEEVE_THICKNESS if options.stock == "sleeved" else 0)


def box_inside(options: BuildOptions, cards: int, booklets: int) -> Inside:
    """Size the box for this many cards, the leaflet and the pad. Its depth is whole mm."""
    width, height = sorted((options.card.width, options.card.height))
    extra = _SLACK + (_SLEEVE if options.stock == "sleeved" else 0)
    leaflet = max(_LEAFLET_ROOM, booklets * _BOOKLET)
    pad = max(_PAD_ROOM, options.pad_sheets * 2 * _PAPER)
    depth = cards * _card_thickness(options) + leaflet + pad + _SLACK
    return Inside(width + extra, height + extra, ceil(round(depth, 6)))


def folded_size(options: BuildOptions) -> tuple[float, float]:
    """Return the largest size of a leaflet or a folded score sheet, allowing for a bad fold."""
    width, height = sorted((options.card.width, options.card.height))
    if width < _SMALLEST[0] or height < _SMALLEST[1]:
        raise OptionError(error("boxed-card-too-small", width=_SMALLEST[0], height=_SMALLEST[1]))
    return width - 1, height


class Panel(NamedTuple):
    """One flat part of the box."""

    name: str
    role: Literal["outside", "flap", "glue"]
    """Seen on the closed box, tucked in, or covered with glue."""
    corners: Sequence[Point]
    """Its outline, clockwise. The edge from the last corner to the first is its hinge."""
    slot: Slot
    """The rectangle round it, and how its art is turned on the net."""
    parent: str | None = None
    """The panel that it hinges on. The back has none."""

    @property
    def hinge(self) -> Edge:
        """The fold between it and its parent."""
        return self.corners[-1], self.corners[0]


class Net(NamedTuple):
    """The panels by name, with the top left corner of the whole at the origin."""

    width: float
    height: float
    panels: dict[str, Panel]

    def folds(self) -> list[Edge]:
        """Return every line to score and fold."""
        return [panel.hinge for panel in self.panels.values() if panel.parent]

    def scores(self, beyond: float) -> list[Edge]:
        """Return the straight lines on which the folds lie, run on `beyond` the net at each end."""
        lines, boxes = set(), [panel.slot.box for panel in self.panels.values()]
        for (x, y), (other_x, _) in self.folds():
            if abs(x - other_x) > _NEAR:
                span = box_round([b for b in boxes if b.y - _NEAR < y < b.bottom + _NEAR])
                lines.add(_in_order(((span.x - beyond, y), (span.right + beyond, y))))
            else:
                span = box_round([b for b in boxes if b.x - _NEAR < x < b.right + _NEAR])
                lines.add(_in_order(((x, span.y - beyond), (x, span.bottom + beyond))))
        return sorted(lines)

    def cuts(self, *roles: str) -> list[Edge]:
        """Return the lines to cut round all panels, or round those with these roles."""
        folds = self.folds()
        return [
            part
            for panel in self.panels.values()
            if not roles or panel.role in roles
            for edge in zip(panel.corners, [*panel.corners[1:], panel.corners[0]], strict=True)
            for part in _without(edge, folds)
        ]


def tuck_box(inside: Inside) -> Net:
    """Make the net of a box with this much room inside."""
    width, height, depth = inside
    tab, tuck = min(_TAB, depth - 1), min(_TUCK, height / 3)
    dust = min(_DUST_FLAP, depth, width / 2 - 1)
    back = Box(tab, tuck + depth, width, height)
    left = Box(back.right, back.y, depth, height)
    front = Box(left.right, back.y, width, height)
    right = Box(front.right, back.y, depth, height)
    lid = Box(back.x, tuck, width, depth)
    floor = Box(back.x, back.bottom, width, depth - _CLEARANCE).inset(_CLEARANCE, 0)
    bottom = Box(front.x, front.bottom, width, depth)
    panels = [
        _panel("back", "outside", back, "left", None),
        _panel("left", "outside", left, "left", "back"),
        _with_thumb_notch(_panel("front", "outside", front, "left", "left"), tuck),
        _panel("right", "outside", right, "left", "front"),
        _panel("lid", "outside", lid, "bottom", "back", turn=180),
        _panel("bottom", "outside", bottom, "top", "front"),
        _tuck(Box(back.x, 0, width, tuck).inset(_CLEARANCE, 0)),
        _panel("tab", "glue", Box(0, back.y, tab, height), "right", "back", taper=4, turn=270),
        _panel("floor", "glue", floor, "top", "back"),
    ]
    for name, side in (("left", left), ("right", right)):
        upper = Box(side.x, side.y - dust, depth, dust).inset(_GAP, 0)
        lower, taper = upper._replace(y=side.bottom), min(3, 0.18 * depth)
        panels.append(_panel(f"{name}-top", "flap", upper, "bottom", name, taper=taper))
        panels.append(_panel(f"{name}-bottom", "glue", lower, "top", name, taper=taper))
    return Net(right.right, bottom.bottom, {panel.name: panel for panel in panels})


def _panel(
    name: str,
    role: Literal["outside", "flap", "glue"],
    box: Box,
    hinge: Literal["left", "top", "right", "bottom"],
    parent: str | None,
    *,
    taper: float = 0,
    turn: int = 0,
) -> Panel:
    """Make a rectangle that hinges on one edge. The far edge is `taper` shorter at each end."""
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    start = ("left", "top", "right", "bottom").index(hinge)
    near_a, (ax, ay), (bx, by), near_b = corners[start:] + corners[:start]
    share = taper / (abs(bx - ax) + abs(by - ay))
    dx, dy = (bx - ax) * share, (by - ay) * share
    outline = [near_a, (ax + dx, ay + dy), (bx - dx, by - dy), near_b]
    return Panel(name, role, outline, Slot(box, turn), parent)


def _with_thumb_notch(front: Panel, tuck: float) -> Panel:
    """Cut a half circle from the front's top edge. The tuck covers it from behind."""
    box = front.slot.box
    notch = _arc((box.centre[0], box.y), min(0.13 * box.width, 0.55 * tuck), pi, 0, 2)
    return front._replace(corners=[front.corners[0], *notch, *front.corners[1:]])


def _tuck(box: Box) -> Panel:
    radius = min(0.7 * box.height, box.width / 4)
    corners = [
        (box.x, box.bottom),
        *_arc((box.x + radius, box.y + radius), radius, pi, 1.5 * pi),
        *_arc((box.right - radius, box.y + radius), radius, 1.5 * pi, 2 * pi),
        (box.right, box.bottom),
    ]
    return Panel("tuck", "flap", corners, Slot(box, 180), "lid")


def _arc(centre: Point, radius: float, start: float, end: float, quarters: int = 1) -> list[Point]:
    steps = quarters * _CURVE_STEPS
    angles = (start + (end - start) * step / steps for step in range(steps + 1))
    return [(centre[0] + radius * cos(a), centre[1] + radius * sin(a)) for a in angles]


def _without(edge: Edge, folds: Sequence[Edge]) -> list[Edge]:
    """Return what is left of an edge once a fold that lies along it is taken out."""
    start, end = _in_order(edge)
    for fold_start, fold_end in map(_in_order, folds):
        xs, ys = zip(start, end, fold_start, fold_end, strict=True)
        in_line = len(set(xs)) == 1 or len(set(ys)) == 1
        if in_line and start <= fold_start and fold_end <= end:
            return [(a, b) for a, b in ((start, fold_start), (fold_end, end)) if a != b]
    return [edge]


def _in_order(edge: Edge) -> Edge:
    start, end = sorted((round(x, 4), round(y, 4)) for x, y in edge)
    return start, end
