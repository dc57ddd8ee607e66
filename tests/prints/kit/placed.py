"""Making a build in memory, and finding where its words lie."""

from bisect import bisect_left
from typing import NamedTuple

from sc_print.jobs.build import JOB
from sc_print.jobs.job import Request
from sc_print.options.printing import BuildOptions
from sc_print.page.model import PT, Box, Group, Text


class Words(NamedTuple):
    text: str
    size: float
    box: Box
    """From the baseline up to the height of small letters' ascenders."""
    turn: int


def made(deck, **options):
    return JOB.make(Request(BuildOptions(**options), deck))


def pages_of(deck, part, **options):
    (document,) = made(deck, only=part, **options).documents.values()
    return document.pages


def turned(x, y, turn):
    return {0: (x, y), 90: (-y, x), 180: (-x, -y), 270: (y, -x)}[turn % 360]


def words_on(page):
    return list(_words(page.items, 0, 0, 0))


def _words(items, left, top, turn):
    for item in items:
        if isinstance(item, Group):
            x, y = turned(item.x, item.y, turn)
            yield from _words(item.items, left + x, top + y, (turn + item.turn) % 360)
        elif isinstance(item, Text) and item.text.strip():
            em = item.size * PT
            x, y = turned(item.x, item.y, turn)
            wide, high = turned(item.face.width(item.text) * em, -0.7 * em, turn)
            box = Box(left + x + min(wide, 0), top + y + min(high, 0), abs(wide), abs(high))
            yield Words(item.text, item.size, box, turn)


def overlap(a, b):
    both = a.within(b)
    return min(both.width, both.height) > 0.01


def collisions(page):
    """The pairs of texts that run into each other."""
    words = sorted(words_on(page), key=lambda word: word.box.y)
    tops = [word.box.y for word in words]
    return [
        (a.text, b.text)
        for number, a in enumerate(words)
        for b in words[number + 1 : bisect_left(tops, a.box.bottom)]
        if overlap(a.box, b.box)
    ]


def holds(outer, inner):
    return all(abs(a - b) < 0.01 for a, b in zip(inner.within(outer), inner, strict=True))
