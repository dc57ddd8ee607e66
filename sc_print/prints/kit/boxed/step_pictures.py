"""The small pictures of the steps that make the box and the leaflet. Each fills `PICTURE`."""

from collections.abc import Sequence

from sc_print.drawing.theme import Ink
from sc_print.page import paths
from sc_print.page.colour import WHITE, mix
from sc_print.page.model import Box, Item
from sc_print.page.paths import Point
from sc_print.prints.kit.boxed.instructions import PICTURE, fold_lines, hatching
from sc_print.prints.kit.boxed.net import Net

_LINE = 0.2
_Corner = tuple[float, float, float]
"""Right, down and away from the viewer."""


def box_pictures(ink: Ink, net: Net) -> list[list[Item]]:
    """Draw the box's steps: the flat net, the tab, the bottom and the lid."""
    w, h, d = 9.0, 12.0, 5.0

    def face(origin: Point, shade: float, *corners: _Corner, glue: bool = False) -> list[Item]:
        flat = [(origin[0] + x + 0.6 * z, origin[1] + y - 0.42 * z) for x, y, z in corners]
        return [_sheet(ink, flat, shade), *([hatching(flat, ink.dark, 0.9)] if glue else [])]

    def wall(origin: Point, shade: float, a: Point, b: Point, glue: bool = False) -> list[Item]:
        """An upright face that stands on the line from `a` to `b`, each given as (right, away)."""
        corners = (a[0], 0, a[1]), (b[0], 0, b[1]), (b[0], h, b[1]), (a[0], h, a[1])
        return face(origin, shade, *corners, glue=glue)

    at = 3.0, 6.5
    tab = [
        *wall(at, 0, (0, d), (w, d)),
        *wall(at, 0, (0, 0), (0, d)),
        *wall(at, 0, (w, d), (w + 6.5, d - 2.5)),
        *wall(at, 0, (w, 0), (w, 3.6), glue=True),
        *wall(at, 0.3, (0, 0), (w, 0)),
        *_arrow(ink, (19.2, 11.5), (15.2, 12.7)),
    ]
    at = 5.0, 7.6
    walls = [*wall(at, 0.3, (0, 0), (w, 0)), *wall(at, 0.5, (w, 0), (w, d))]
    top = (0, 0, 0), (w, 0, 0), (w, 0, d), (0, 0, d)
    bottom = [
        *face(at, 0, (0, 0, d), (w, 0, d), (w, -4.6, d + 0.8), (0, -4.6, d + 0.8)),
        *face(at, 0, *top, glue=True),
        *walls,
        *_arrow(ink, (20.4, 1.6), (19.2, 6)),
    ]
    lid = [
        *face(at, 0, (0, 0, d), (w, 0, d), (w, -3.6, d + 1), (0, -3.6, d + 1)),
        *face(
            at,
            0.15,
            (0.3, -3.6, d + 1),
            (w - 0.3, -3.6, d + 1),
            (w - 1, -5.3, d - 0.5),
            (1, -5.3, d - 0.5),
        ),
        *face(at, 0.7, *top),
        *(
            item
            for z, up in ((3.6, -1.5), (2.4, -1.9), (1.2, -2.3))
            for item in face(at, 0, (0.5, up, z), (w - 0.5, up, z), (w - 0.5, 1, z), (0.5, 1, z))
        ),
        *walls,
        *_arrow(ink, (2.8, 3), (2.8, 9)),
    ]
    return [_flat_net(ink, net), tab, bottom, lid]


def _flat_net(ink: Ink, net: Net) -> list[Item]:
    scale = min((PICTURE.width - 1) / net.width, (PICTURE.height - 1) / net.height)
    top = PICTURE.height - 0.5 - net.height * scale

    def small(point: Point) -> Point:
        return 0.5 + point[0] * scale, top + point[1] * scale

    shaded = _shade(ink, 0.3)
    return [
        *(
            paths.polyline([small(corner) for corner in panel.corners], shaded)
            for panel in net.panels.values()
            if panel.role != "glue"
        ),
        fold_lines([(small(a), small(b)) for a, b in net.folds()], ink.dark, 0.4),
        paths.lines([(small(a), small(b)) for a, b in net.cuts()], ink.dark, _LINE),
    ]


def leaflet_pictures(ink: Ink) -> list[list[Item]]:
    """Draw the leaflet's steps: creasing, the slit, pushing the ends together, and closing."""
    flat = Box(1, 2.5, 22, 15)
    creases = [((x, flat.y), (x, flat.bottom)) for x in (6.5, 12, 17.5)]
    creased: list[Item] = [
        paths.rectangle(flat, WHITE, ink.dark, _LINE),
        paths.rectangle(Box(17.5, 10, 5.5, 7.5), _shade(ink, 0.5), ink.dark, 0.1),
        fold_lines([*creases, ((flat.x, 10), (flat.right, 10))], ink.dark, 0.55),
    ]
    slit: list[Item] = [
        _sheet(ink, [(7, 2.5), (18.6, 1.3), (18.6, 16.3), (7, 17.5)], 0.15),
        paths.rectangle(Box(7, 2.5, 12.6, 15), WHITE, ink.dark, _LINE),
        fold_lines([((13.3, 2.5), (13.3, 17.5)), ((13.3, 10), (19.6, 10))], ink.dark, 0.55),
        paths.line((7, 10), (13.3, 10), ink.dark, 0.6),
        *_arrow(ink, (1.5, 10), (5.8, 10)),
    ]

    def wall(a: Point, b: Point, shade: float) -> Item:
        return _sheet(ink, [a, b, (b[0], b[1] + 8.5), (a[0], a[1] + 8.5)], shade)

    pushed = [
        wall((8, 6), (12.6, 3.2), 0.15),
        wall((12.6, 3.2), (16, 6), 0.3),
        wall((2.5, 6), (8, 6), 0),
        wall((16, 6), (21.5, 6), 0.5),
        wall((8, 6), (11.4, 8.8), 0),
        wall((11.4, 8.8), (16, 6), 0),
        *_arrow(ink, (2, 17.5), (7, 17.5)),
        *_arrow(ink, (22, 17.5), (17, 17.5)),
    ]
    booklet = [
        _sheet(ink, [(7, 4), (x, y), (x, y + 12.5), (7, 16.5)], shade)
        for x, y, shade in ((15, 1.6, 0), (16.2, 2.8, 0), (16.6, 4.2, 0), (15.6, 6, 0.5))
    ]
    return [creased, slit, pushed, booklet]


def _shade(ink: Ink, share: float) -> str:
    return mix(WHITE, ink.fill(ink.theme.accent), 0.7 * share)


def _sheet(ink: Ink, corners: Sequence[Point], shade: float) -> Item:
    return paths.polyline(corners, _shade(ink, shade), ink.dark, _LINE)


def _arrow(ink: Ink, tail: Point, tip: Point) -> list[Item]:
    return [paths.line(tail, tip, ink.dark, 0.35), paths.arrow_head(tail, tip, 1.5, ink.dark, 0.35)]
