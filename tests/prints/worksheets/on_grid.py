"""Moves on a grid, worked out with complex numbers, and a card's grid as it is read from a PDF.

A point is x + yi with y upwards, so the point [row, column] is column - row·i. A square is the
point in its middle.
"""

from tests.prints.worksheets import oracle
from tests.prints.worksheets.made import made, pdfs
from tests.prints.worksheets.reading import read_page


def point(place):
    return complex(place[1], -place[0])


def middles(squares):
    return frozenset(point(square) + 0.5 - 0.5j for square in squares)


def corners(squares):
    return {z + step / 2 for z in squares for step in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)}


def beside(squares):
    return {z + step for z in squares for step in (1, -1, 1j, -1j)} - set(squares)


def drawing(squares):
    return oracle.drawing_of((round(-z.imag - 0.5), round(z.real - 0.5)) for z in squares)


def reflection(start, end):
    turn = snapped((end - start) / (end - start).conjugate())
    return lambda z: start + turn * (z - start).conjugate()


def rotation(clockwise_turns, centre):
    return lambda z: centre + (-1j) ** clockwise_turns * (z - centre)


def function(move):
    """A move of the JSON."""
    if "translate" in move:
        return lambda z: z + point(move["translate"])
    if "reflect" in move:
        return reflection(*map(point, move["reflect"]))
    return rotation(move["rotate"], point(move["about"]))


def image(move, squares):
    return frozenset(map(move, squares))


def ways_onto(squares, target):
    """Every move z → turn·z + shift, with z perhaps flipped first, that covers the target."""
    found = []
    for flipped in (False, True):
        for turn in (1, 1j, -1, -1j):
            moved = [turn * (z.conjugate() if flipped else z) for z in squares]
            shifts = {z - moved[0] for z in target}
            found += [(flipped, turn, s) for s in shifts if {z + s for z in moved} == target]
    return found


def fewest_to_add(squares, moves, size):
    """What is left of the whole grid when all that the symmetry can do without is taken away."""
    figure = set(middles((row, column) for row in range(size) for column in range(size)))
    for z in list(figure):
        partners = {z}
        for _ in range(3):
            partners |= {move(partner) for move in moves for partner in partners}
        if partners.isdisjoint(squares):
            figure -= partners
    return figure - squares


def single_squares(squares, places=None):
    """Those of the places, or of the squares beside the shape, that give it a mirror line."""
    tried = beside(squares) if places is None else places
    return {z for z in tried if oracle.symmetries(drawing({*squares, z}))[0]}


def snapped(z):
    """The nearest point with whole or half coordinates."""
    return complex(round(2 * z.real) / 2, round(2 * z.imag) / 2)


class Grid:
    """The grid on a card. Its methods find things in a view of that card."""

    def __init__(self, card):
        ruling = max(card.marks, key=lambda mark: 0 if mark.filled else len(mark.strokes))
        self.box = ruling.box
        self.columns = sum(start[0] == end[0] for start, end in ruling.strokes) - 1
        self.side = self.box.width / self.columns

    def at(self, place):
        return complex(place[0] - self.box.x, self.box.y - place[1]) / self.side

    def shapes(self, view):
        """The squares of each shaded shape, in the order in which they were drawn."""
        return [
            frozenset(snapped(self.at(stroke[0]) + 0.5 - 0.5j) for stroke in mark.strokes)
            for mark in view.marks
            if mark.filled and mark.colour and not mark.curves
        ]

    def mirrors(self, view):
        lines = [m.strokes[0] for m in view.marks if m.dashed and len(m.strokes[0]) == 2]
        measured = [reflection(*map(self.at, line)) for line in lines]
        return [lambda z, mirror=mirror: snapped(mirror(z)) for mirror in measured]

    def centres(self, view):
        """The rings on the grid."""
        rings = [m for m in view.marks if m.curves == 4 and m.colour and m.box.width < self.side]
        return [snapped(self.at(ring.box.centre)) for ring in rings if ring.box.width < 5]

    def dots(self, view):
        """The dots that are in no ring."""
        dots = [m for m in view.marks if m.curves == 4 and not m.colour]
        places = (snapped(self.at(dot.box.centre)) for dot in dots)
        return [place for place in places if place not in self.centres(view)]


def printed_cards(kind, versions=2, **options):
    """For each card in grey: its grid, the pupil's view of it, and what the key adds."""
    worksheets = made(kind, ink="grey", versions=versions, **options)
    pupil, key = pdfs(worksheets)
    found = []
    for number in range(1, versions + 1):
        page, solved = read_page(pupil, number), read_page(key, number)
        for box in page.cards():
            card, both = page.within(box), solved.within(box)
            added = both.without(card)._replace(marks=both.marks[len(card.marks) :])
            found.append((Grid(card), card, added))
    assert len(found) == len(worksheets.fields["tasks"])
    return found
