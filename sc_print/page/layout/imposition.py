"""Where cards lie on paper, and where their backs must lie to meet them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from sc_print.page.model import Box, Group, Item

BACK_BLEED = 3.0
"""How far a back's pattern runs past the outside of its block, where there is room."""
APART = 5.0
"""The least distance between backs of two kinds: over 2 mm of its own pattern for each."""

_GUTTER = 2.0
_SEAM = 0.1
_SLACK = 1e-6


class Setup(NamedTuple):
    """The paper, the card, and how they are to be printed."""

    paper: tuple[float, float]
    card: tuple[float, float]
    margin: float = 0
    bleed: float = 0
    gap: float = 0
    backs: str = "none"
    offset: tuple[float, float] = (0, 0)
    coloured_fronts: bool = False
    """Whether fronts have art up to their edges, and so bleed as backs do."""

    @property
    def printable(self) -> Box:
        return Box(0, 0, *self.paper).inset(self.margin)


class Slot(NamedTuple):
    """A box on the page whose contents are turned clockwise by `turn` degrees."""

    box: Box
    turn: int = 0

    @property
    def upright(self) -> Box:
        """The room for its contents before they are turned, at the origin."""
        _, _, width, height = self.box
        return Box(0, 0, height, width) if self.turn % 180 else Box(0, 0, width, height)

    def place(self, items: Sequence[Item]) -> Group:
        """Return upright items, put into this slot."""
        x, y, width, height = self.box
        x += width if self.turn in (90, 180) else 0
        y += height if self.turn in (180, 270) else 0
        return Group(items, x, y, self.turn)

    def onto_page(self, part: Box) -> Box:
        """Return where a part of the upright contents lies on the page."""
        box, (x, y, width, height) = self.box, part
        match self.turn:
            case 90:
                return Box(box.right - part.bottom, box.y + x, height, width)
            case 180:
                return Box(box.right - part.right, box.bottom - part.bottom, width, height)
            case 270:
                return Box(box.x + y, box.bottom - part.right, height, width)
        return part.moved(box.x, box.y)


class Place(NamedTuple):
    """Where one card's front and back lie. `art` is the back with its bleed."""

    front: Slot
    back: Slot
    art: Box
    front_art: Box
    """The front with its bleed, for fronts that are coloured."""


class Layout(NamedTuple):
    """How a page holds cards: within `area`, each `size` wide and high once turned by `turn`.

    The sheet turns over left to right if `sideways`, and else top to bottom.
    """

    setup: Setup
    area: Box
    size: tuple[float, float]
    turn: int
    sideways: bool

    @property
    def spacing(self) -> float:
        return 2 * self.setup.bleed + self.setup.gap

    @property
    def columns(self) -> int:
        return self._fitting(self.area.width, self.size[0])

    @property
    def rows(self) -> int:
        return self._fitting(self.area.height, self.size[1])

    def _fitting(self, room: float, side: float) -> int:
        return max(0, int((room + self.spacing + _SLACK) / (side + self.spacing)))


def turns_sideways(paper: tuple[float, float], backs: str) -> bool:
    """Whether a sheet flipped on this edge swaps its left and right, not its top and bottom."""
    return (backs == "long-edge") == (paper[0] <= paper[1])


def mirrored(slot: Slot, paper: tuple[float, float], sideways: bool) -> Slot:
    """Return the slot behind `slot`, with its top at the same edge of the cut card."""
    x, y, width, height = slot.box
    if sideways:
        return Slot(Box(paper[0] - x - width, y, width, height), -slot.turn % 360)
    return Slot(Box(x, paper[1] - y - height, width, height), (180 - slot.turn) % 360)


def card_areas(setup: Setup) -> list[tuple[Box, bool]]:
    """Return where fronts may lie, without bleed, and whether the sheet then turns sideways."""
    area = setup.printable.inset(setup.bleed)
    if setup.backs != "fold":
        return [(area, turns_sideways(setup.paper, setup.backs))]
    gutter = max(_GUTTER, setup.bleed)
    return [
        (area._replace(width=area.width / 2 - gutter), True),
        (area._replace(height=area.height / 2 - gutter), False),
    ]


def best_layout(setup: Setup) -> Layout | None:
    """Return the layout with the most cards, upright in a tie. None if not even one card fits."""
    width, height = setup.card
    layouts = [
        Layout(setup, area, size, turn, sideways)
        for size, turn in (((width, height), 0), ((height, width), 90))
        for area, sideways in card_areas(setup)
    ]
    best = max(layouts, key=lambda layout: layout.columns * layout.rows)
    return best if best.columns * best.rows else None


class _CardRow(NamedTuple):
    kind: str
    cards: int
    y: float


def impose(kinds: Sequence[str], layout: Layout) -> list[list[Place]]:
    """Return a place for each card, in order, page by page. `kinds` has the kind of each card."""
    if layout.setup.backs == "none" and not layout.setup.coloured_fronts:
        kinds = [""] * len(kinds)
    pages: list[list[_CardRow]] = []
    for kind, run in groupby(kinds):
        count = len(list(run))
        for first in range(0, count, layout.columns):
            y = _next_row(pages[-1], kind, layout) if pages else None
            if y is None:
                pages.append([])
            pages[-1].append(_CardRow(kind, min(layout.columns, count - first), y or 0))
    places = {rows: _places(list(rows), layout) for rows in set(map(tuple, pages))}
    return [places[tuple(rows)] for rows in pages]


def impose_on_grid(
    kinds: Sequence[str], setup: Setup, cells: Sequence[Box], columns: int
) -> list[list[Place]]:
    """Do as `impose` does on a perforated sheet, whose cards are the `cells`, row by row.

    Backs of two kinds have an empty row between them, unless that would take another sheet.
    """
    numbers = apart = list(range(len(kinds)))
    if setup.backs != "none":
        apart, next_cell = [], 0
        for _, run in groupby(kinds):
            apart += range(next_cell, next_cell + len(list(run)))
            end_of_row = apart[-1] - apart[-1] % columns + columns
            next_cell = end_of_row + (columns if end_of_row % len(cells) else 0)
    if apart[-1] // len(cells) == numbers[-1] // len(cells):
        numbers = apart
    sideways = turns_sideways(setup.paper, setup.backs)
    layout = Layout(setup, setup.printable, setup.card, 0, sideways)
    pages = []
    for _, cards in groupby(zip(numbers, kinds, strict=True), lambda card: card[0] // len(cells)):
        page = {cells[number % len(cells)]: kind for number, kind in cards}
        pages.append([_place(Slot(box), _art_among(box, page), layout) for box in page])
    return pages


def _art_among(box: Box, page: Mapping[Box, str]) -> Box:
    """Return a card's box with its bleed, which meets that of each neighbour halfway."""
    left = up = right = down = BACK_BLEED
    for other, kind in page.items():
        seam = _SEAM if kind == page[box] else 0
        if other.y == box.y and other.x < box.x:
            left = min(left, (box.x - other.right) / 2 + seam)
        elif other.y == box.y and other.x > box.x:
            right = min(right, (other.x - box.right) / 2 + seam)
        elif other.x == box.x and other.y < box.y:
            up = min(up, (box.y - other.bottom) / 2 + seam)
        elif other.x == box.x and other.y > box.y:
            down = min(down, (other.y - box.bottom) / 2 + seam)
    return Box(box.x - left, box.y - up, box.width + left + right, box.height + up + down)


def _next_row(rows: list[_CardRow], kind: str, layout: Layout) -> float | None:
    """Return the top of one more row below `rows`, if there is room for it."""
    height, last = layout.size[1], rows[-1]
    y = last.y + height + (layout.spacing if kind == last.kind else max(APART, layout.spacing))
    # Room between kinds is not taken from the bleed outside the block.
    mixed = kind != rows[0].kind and layout.setup.backs != "fold"
    outside = 2 * max(0, _GUTTER - layout.setup.bleed) if mixed else 0
    return y if y + height + outside <= layout.area.height + _SLACK else None


def _places(rows: list[_CardRow], layout: Layout) -> list[Place]:
    setup, area, (width, height) = layout.setup, layout.area, layout.size
    full = list(rows)
    while (y := _next_row(full, full[-1].kind, layout)) is not None:
        full.append(full[-1]._replace(y=y))
    step = width + layout.spacing
    spare_x = area.width - (layout.columns * step - layout.spacing)
    spare_y = area.height - (full[-1].y + height)
    # The block of a full page is centred, or lies against the fold.
    folded = setup.backs == "fold"
    left = area.x + spare_x * (1 if folded and layout.sideways else 0.5)
    top = area.y + spare_y * (1 if folded and not layout.sideways else 0.5)
    places = []
    for number, row in enumerate(rows):
        for column in range(row.cards):
            box = Box(left + column * step, top + row.y, width, height)
            art = _art(box, column, rows, number, layout)
            places.append(_place(Slot(box, layout.turn), art, layout))
    return places


def _art(box: Box, column: int, rows: list[_CardRow], number: int, layout: Layout) -> Box:
    """Return a card's box with as much bleed on each side as its neighbours leave it."""
    most = max(BACK_BLEED, layout.setup.bleed)
    shared = min(most, layout.spacing / 2 + _SEAM)
    row = rows[number]

    def towards(others: list[_CardRow]) -> float:
        for other in others:
            if other.kind != row.kind:
                return min(most, (abs(other.y - row.y) - box.height) / 2)
            if other.cards > column:
                return shared
        return most

    left, right = shared if column else most, shared if column + 1 < row.cards else most
    up = towards(rows[max(0, number - 1) : number])
    down = towards(rows[number + 1 : number + 2])
    return Box(box.x - left, box.y - up, box.width + left + right, box.height + up + down)


def _place(front: Slot, art: Box, layout: Layout) -> Place:
    setup = layout.setup
    front_limit = limit = setup.printable
    dx, dy = setup.offset
    if setup.backs == "fold":
        dx = dy = 0
        front_limit, limit = limit.split(2, 1) if layout.sideways else limit.split(1, 2)
    back = mirrored(front, setup.paper, layout.sideways)
    back_art = mirrored(Slot(art), setup.paper, layout.sideways).box.moved(dx, dy).within(limit)
    return Place(front, Slot(back.box.moved(dx, dy), back.turn), back_art, art.within(front_limit))
