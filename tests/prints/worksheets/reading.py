"""A worksheet as a pupil sees it, read from its PDF: cards, shapes, grids, marks and words.

Nothing here knows what the product meant to draw. Lengths are mm from the top left.
"""

import ctypes
from itertools import pairwise
from typing import NamedTuple

import pypdfium2.raw as raw

from sc_print.page.model import Box
from tests.prints.worksheets import oracle
from tests.support.pdf import MM, letters, opened


class Mark(NamedTuple):
    """One path. Each of its `strokes` is a list of points, without the handles of curves."""

    strokes: tuple
    curves: int
    filled: bool
    colour: tuple | None
    dashed: bool

    @property
    def box(self):
        xs, ys = zip(*(point for stroke in self.strokes for point in stroke), strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Word(NamedTuple):
    text: str
    size: float
    box: Box


class Figure(NamedTuple):
    """A shaded piece or an empty grid."""

    shape: str
    box: Box
    side: float
    shaded: bool

    def square_at(self, point):
        x, y = point
        return int((y - self.box.y) // self.side), int((x - self.box.x) // self.side)

    def squares_in(self, other):
        """Its squares, as rows and columns of the other figure."""
        top, left = other.square_at((self.box.x + self.side / 2, self.box.y + self.side / 2))
        return frozenset((row + top, column + left) for row, column in oracle.squares(self.shape))


class View(NamedTuple):
    """All that is printed on a page, or on a part of one."""

    marks: list
    words: list

    def within(self, box):
        return View(*([t for t in things if inside(t.box.centre, box)] for things in self))

    def without(self, other):
        """What is here and not on the other page: a key's answers."""
        there = {*other.marks, *other.words}
        return View(*([thing for thing in things if thing not in there] for things in self))

    @property
    def text(self):
        return " ".join(word.text for word in self.words)

    @property
    def numbers(self):
        return [int(word.text) for word in self.words if word.text.isdigit()]

    def cards(self):
        """The box of each card: a frame with a ring at its top left corner."""
        return [
            frame.box
            for frame, ring in pairwise(self.marks)
            if frame.curves == ring.curves == 4
            and ring.filled
            and frame.box.width > 30
            and ring.box.x < frame.box.x < ring.box.right
            and ring.box.y < frame.box.y < ring.box.bottom
        ]

    def figures(self):
        """Each rounded outline that is drawn after its fill or the lines between its squares."""
        found = []
        for index, edge in enumerate(self.marks):
            before = self.marks[max(0, index - 3) : index]
            if edge.filled or edge.curves < 4 or not before:
                continue
            shaded = any(mark.filled and mark.strokes == edge.strokes for mark in before)
            last = before[-1]
            ruled = _is_ruling(last) and inside(last.box.centre, edge.box)
            if shaded or ruled:
                found.append(_figure(edge, [m for m in before[-2:] if _is_ruling(m)], shaded))
        return found

    def letter_on(self, figure):
        """The label that stands on one of a figure's squares."""
        squares = oracle.squares(figure.shape)
        [text] = [w.text for w in self.words if figure.square_at(w.box.centre) in squares]
        return text


def inside(point, box):
    return box.x <= point[0] <= box.right and box.y <= point[1] <= box.bottom


def read_page(pdf, number=1):
    with opened(pdf) as document:
        page = document[number - 1]
        count = raw.FPDFPage_CountObjects(page)
        things = [raw.FPDFPage_GetObject(page, index) for index in range(count)]
        to_mm = (1 / MM, 0, 0, -1 / MM, 0, page.get_height() / MM)
        marks = list(_marks(things, [to_mm]))
    return View(marks, _words(letters(pdf, number)))


def _marks(things, matrices):
    for thing in things:
        kind, matrix = raw.FPDFPageObj_GetType(thing), raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(thing, matrix)
        chain = [tuple(getattr(matrix, name) for name in "abcdef"), *matrices]
        if kind == raw.FPDF_PAGEOBJ_FORM:
            count = raw.FPDFFormObj_CountObjects(thing)
            yield from _marks([raw.FPDFFormObj_GetObject(thing, n) for n in range(count)], chain)
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            yield _mark(thing, chain)


def _mark(path, matrices):
    strokes, handles = [], 0
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        handles += kind == raw.FPDF_SEGMENT_BEZIERTO
        if kind == raw.FPDF_SEGMENT_BEZIERTO and handles % 3:
            continue
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        point = x.value, y.value
        for a, b, c, d, e, f in matrices:
            point = a * point[0] + c * point[1] + e, b * point[0] + d * point[1] + f
        if kind == raw.FPDF_SEGMENT_MOVETO:
            strokes.append([])
        strokes[-1].append((round(point[0], 2), round(point[1], 2)))
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    channels = [ctypes.c_uint() for _ in range(4)]
    raw.FPDFPageObj_GetStrokeColor(path, *channels)
    colour = tuple(channel.value for channel in channels[:3]) if stroked.value else None
    dashed = raw.FPDFPageObj_GetDashCount(path) > 0
    return Mark(tuple(map(tuple, strokes)), handles // 3, bool(filled.value), colour, dashed)


def _words(printed):
    words = []
    for letter, size, left, top, right, bottom in printed:
        last = words[-1].box if words else None
        if last and -1 < left - last.right < 0.07 * size and top < last.bottom < bottom + size / 8:
            top, bottom = min(top, last.y), max(bottom, last.bottom)
            letter, left = words.pop().text + letter, last.x
        box = Box(*(round(v, 1) for v in (left, top, right - left, bottom - top)))
        words.append(Word(letter, size, box))
    return words


def _along_the_grid(start, end):
    return abs(start[0] - end[0]) < 0.02 or abs(start[1] - end[1]) < 0.02


def _is_ruling(mark):
    straight = all(len(stroke) == 2 and _along_the_grid(*stroke) for stroke in mark.strokes)
    return straight and not mark.dashed


def _figure(edge, rulings, shaded):
    box = edge.box
    rulings = [mark for mark in rulings if inside(mark.box.centre, box)]
    lines = [line for mark in (edge, *rulings) for s in mark.strokes for line in pairwise(s)]
    columns = sorted(a[0] for a, b in lines if abs(a[0] - b[0]) < 0.02 < abs(a[1] - b[1]))
    across = sum(b - a > 0.5 for a, b in pairwise(columns))
    side = box.width / across

    def covered(x, y):
        """Whether a ray from the point crosses the outline an odd number of times."""
        sides = [line for stroke in edge.strokes for line in pairwise((*stroke, stroke[0]))]
        return sum(a[0] > x and (a[1] > y) != (b[1] > y) for a, b in sides) % 2

    squares = [
        (row, column)
        for row in range(round(box.height / side))
        for column in range(across)
        if covered(box.x + (column + 0.5) * side, box.y + (row + 0.5) * side)
    ]
    return Figure(oracle.drawing_of(squares), box, side, shaded)
