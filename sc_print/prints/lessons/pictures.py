"""Parts of a worksheet by themselves, in a box of any size: for slides and the teacher's notes."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from sc_print.drawing.press import Press
from sc_print.options.printing import PageOptions
from sc_print.page import paths
from sc_print.page.layout.scale import scaled
from sc_print.page.model import PT, Box, Group, Item
from sc_print.plans.sketch import read_sketch
from sc_print.prints.lessons.unit import DealtLesson
from sc_print.prints.paper import Paper
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.pages.help import LARGE_PICTURE, PICTURE, example_block
from sc_print.prints.worksheets.parts import above, beside
from sc_print.prints.worksheets.squared import SquaredGrid
from sc_print.prints.worksheets.versions import Versions
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes.grid_moves import VERTICAL, Reflection

_SQUARE, _ANSWER_LINE = 10, 7.5


def example_picture(press: Press, versions: Versions, box: Box) -> Item:
    """Draw just the picture of a level's worked example, which gives no answer away."""
    versions.example.picture(canvas := _canvas(press), PICTURE)
    return _fitted(canvas.items, PICTURE, box)


def show_example(press: Press, versions: Versions, box: Box) -> Item:
    """Draw a level's worked example."""
    canvas = _canvas(press)
    block = example_block(canvas, versions.example, 182, 13, LARGE_PICTURE)
    block.draw(canvas, drawn := Box(0, 0, 182, block.height))
    return _fitted(canvas.items, drawn, box)


def lesson_picture(press: Press, lesson: DealtLesson, text: str | None, box: Box) -> list[Item]:
    """Draw a picture of the plan, and then any squares that its answer lays over it.

    Where the plan has none, it is that of the lesson's first worked example.
    """
    if text is None:
        return [example_picture(press, lesson.stacks[0].levels[0], box)]
    sketch, canvas = read_sketch(text), _canvas(press)
    assert sketch, "make_plan has checked it"
    paper = Box(0, 0, _SQUARE * sketch.columns, _SQUARE * sketch.rows)
    grid, dark = SquaredGrid(canvas, paper, sketch.rows, sketch.columns), press.ink.dark
    canvas.put(grid.ruling())
    for sign, squares in sketch.squares.items():
        if squares and sign == "+":
            canvas.answer(*grid.answer(squares))
        elif squares and sign == "O" and not press.ink.coloured:
            canvas.put(*grid.dashed(squares, dark))
        elif squares:
            canvas.put(*grid.shape(squares, "XO".index(sign)))
    canvas.put(*(grid.mirror(Reflection((0, at), VERTICAL), dark) for at in sorted(sketch.mirrors)))
    canvas.put(*(mark for point in sketch.points for mark in grid.ring(point, dark)))
    return [_fitted(items, paper, box) for items in (canvas.items, canvas.answers)]


def show_answers(
    press: Press, worksheet: Handout[Any], tasks: Sequence[Any], box: Box
) -> list[Item]:
    """Draw every task with its answer as the class key does, but as large as the box allows."""
    lines = max(len(worksheet.short_answer(task)) for task in tasks)

    def cells(rows: int) -> list[Box]:
        return box.split(ceil(len(tasks) / rows), rows, 3)

    def picture_side(rows: int) -> float:
        cell = cells(rows)[0]
        return min(cell.width / 1.3, cell.height - lines * _ANSWER_LINE)

    items: list[Item] = []
    red = press.type(20, "black", _canvas(press).red)
    best = cells(max(range(1, len(tasks) + 1), key=picture_side))
    for index, (task, cell) in enumerate(zip(tasks, best, strict=False)):
        picture, words = above(cell.inset(1.5), lines * _ANSWER_LINE)
        picture = picture.inset(0, 1.2)
        items.append(paths.rectangle(cell, None, press.ink.faint, 0.4, 3))
        if len(tasks) > 1:
            number, picture = beside(picture, 8)
            items += press.label(str(index + 1), number._replace(height=9), press.type(22, "black"))
        zoom = max(1, min(picture.width, picture.height) / (worksheet.class_key_height - 6))
        small = Box(0, 0, picture.width / zoom, picture.height / zoom)
        worksheet.draw_small(canvas := _canvas(press), small, task, index)
        items.append(_fitted([*canvas.items, *canvas.answers], small, picture))
        for line, answer in enumerate(worksheet.short_answer(task)):
            row = Box(words.x, words.y + line * _ANSWER_LINE, words.width, _ANSWER_LINE)
            items += press.label(canvas.say(answer), row, red, "centre")
    return items


def number_disc(press: Press, number: int, centre: paths.Point, radius: float) -> list[Item]:
    """Draw a lesson's number on a disc in the lesson's own colour."""
    ink, size = press.ink, radius / PT * (1.25 if number < 100 else 0.9)
    return [
        paths.circle(centre, radius, ink.of_size(number, 0.25), ink.dark, radius * 0.07),
        press.centred(str(number), *centre, press.type(size, "black")),
    ]


def _canvas(press: Press) -> Canvas:
    return Canvas(press, Paper(PageOptions(paper="a4")))


def _fitted(items: Sequence[Item], drawn: Box, box: Box) -> Item:
    scale = min(box.width / drawn.width, box.height / drawn.height)
    x, y = box.centre
    return Group(scaled(items, scale), x - drawn.width * scale / 2, y - drawn.height * scale / 2)
