"""The small pictures that tell one lesson from another, on slides and in the teacher's notes."""

from sc_print.drawing.press import Press
from sc_print.options.printing import PageOptions
from sc_print.page import paths
from sc_print.page.layout.scale import scaled
from sc_print.page.model import PT, Box, Group, Item
from sc_print.prints.lessons.unit import Stack
from sc_print.prints.paper import Paper
from sc_print.prints.worksheets.canvas import Canvas

PICTURE = Box(0, 0, 42, 32)
"""The room that a worked example's picture has on a sheet."""


def example_picture(press: Press, stack: Stack, box: Box) -> Item:
    """The picture of a sheet's worked example, which gives no answer away, as large as fits."""
    canvas = Canvas(press, Paper(PageOptions(paper="a4")))
    stack.levels[0].example.picture(canvas, PICTURE)
    scale = min(box.width / PICTURE.width, box.height / PICTURE.height)
    x, y = box.centre
    return Group(
        scaled(canvas.items, scale), x - PICTURE.width * scale / 2, y - PICTURE.height * scale / 2
    )


def number_disc(press: Press, number: int, centre: paths.Point, radius: float) -> list[Item]:
    """A lesson's number on a disc in the lesson's own colour."""
    ink, size = press.ink, radius / PT * (1.25 if number < 100 else 0.9)
    return [
        paths.circle(centre, radius, ink.of_size(number, 0.25), ink.dark, radius * 0.07),
        press.centred(str(number), *centre, press.type(size, "black")),
    ]
