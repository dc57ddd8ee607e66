"""Measure figures of true size, and work out the missing sides of sketches."""

from collections.abc import Hashable, Sequence
from functools import partial
from random import Random
from typing import Any, ClassVar

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.model import PT, Box
from sc_print.prints.worksheets import blocks, parts, statements
from sc_print.prints.worksheets.blocks import GAP, Blank, Block, Card, Cards, card_rows
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example, Question, Wording
from sc_print.prints.worksheets.kinds.measure import drawing
from sc_print.prints.worksheets.kinds.measure.tasks import (
    HIGHEST,
    STEPS,
    WIDEST,
    MeasuringTask,
    task_for,
)
from sc_print.prints.worksheets.worksheet import Handout

_UNKNOWN = "?"


class Worksheet(Handout[MeasuringTask]):
    """Level 1 is on a grid, level 2 has two figures to measure and two sketches, level 3 four."""

    ages = (8, 13)
    curriculum = (statements.MULTIPLY, statements.RULER.only(levels=(1, 2)), statements.PERIMETER)
    usual_sizes: ClassVar = {1: 12, 2: 8, 3: 12}
    """The most sides that a figure has."""
    usual_cards, large_cards = Cards(2, 80, shrink=0.16), Cards(1, 96, shrink=0.15, grow=0.1)
    """The cards of the sketches. Figures of true size have their own."""
    steps = STEPS
    most_tasks = 10
    said_alone = ("do", "rule")
    word_bank = drawing.WORD_BANKS
    wrong_answers: ClassVar = {
        1: ("border", "notch", "swapped", "unit"),
        2: ("from-one", "labelled", "whole", "unit"),
        3: ("labelled", "notch", "whole", "guessed"),
    }

    def wording(self) -> Wording:
        if self.level == 2:
            return Wording(
                self.phrase("do-2"), self.phrase("rule-both"), self.phrase("legend-both")
            )
        return self.wording_for(self.level)

    def task(self, random: Random, step: Any, earlier: Sequence[MeasuringTask]) -> MeasuringTask:
        sort, plans = step
        return task_for(random, sort, plans, earlier[-1] if earlier else None)

    def likeness(self, task: MeasuringTask) -> Hashable:
        return task.figure.area, task.figure.perimeter

    def _true_size_cards(self, canvas: Canvas) -> Cards:
        """Return cards that hold the largest figure, on a paper of any size."""
        centimetre = canvas.true_length(10)
        two_fit = 2 * (WIDEST * centimetre + 8) + GAP <= canvas.paper.box.width
        if self.level == 1:
            least = HIGHEST["grid"] * centimetre + (34 if canvas.large_print else 23)
        else:
            least = HIGHEST["ruler"] * centimetre + (41 if canvas.large_print else 31)
        least += (8 if canvas.large_print else 4) if canvas.own_press else 0
        return Cards(2 if two_fit else 1, least, shrink=0, grow=0.25)

    def blocks(self, canvas: Canvas, tasks: Sequence[MeasuringTask]) -> list[Block]:
        true_size, last = sum(task.shown != "sketch" for task in tasks), self.challenge(tasks)
        cards, sketches = self._true_size_cards(canvas), range(true_size, len(tasks))
        rows = card_rows(tasks, range(true_size), cards, self.draw_task, last)
        rows += card_rows(tasks, sketches, self.cards_on(canvas), self.draw_task, last)
        for question in self.questions(tasks):
            if tasks[-1].also_fits:
                rows.append(self._two_that_fit(canvas, question, tasks[-1]))
            else:
                rows.append(blocks.question_block(canvas, question))
        return [*rows, drawing.check_line(canvas, self.phrase("check"))] if true_size else rows

    def draw_task(self, canvas: Canvas, room: Box, card: Card[MeasuringTask]) -> None:
        task, index, _ = card
        room = blocks.blanks(canvas, room, self._blanks(task))
        room = room._replace(height=room.height - 1)
        if task.shown != "grid":
            room = self._draw_caption(canvas, room, task)
        box = drawing.to_scale(task.figure, room, canvas.true_length(10))
        if task.shown == "sketch":
            drawing.draw_sketch(canvas, room, task, index)
        elif task.shown == "grid":
            drawing.on_squares(canvas, task.figure, box, room, index)
        else:
            corners = drawing.corners_in(task.figure, box)
            canvas.put(drawing.shaded(canvas, corners, index))
            lengths = [str(side.length) for side in task.figure.sides]
            pen = canvas.type(11, "black", canvas.red)
            canvas.answer(*drawing.side_labels(canvas, corners, lengths, pen, room.inset(-1.5)))

    def draw_alone(self, canvas: Canvas, room: Box, card: Card[MeasuringTask]) -> None:
        """Give the lengths of a figure that pupils measure, as it may not have its true size."""
        task, index, _ = card
        if task.shown != "ruler":
            self.draw_task(canvas, room, card)
            return
        room = blocks.blanks(canvas, room, self._blanks(task)).inset(0, 1)
        box = drawing.to_scale(task.figure, room.inset(10, 6), 10)
        corners = drawing.corners_in(task.figure, box)
        lengths = [self.phrase("cm", n=side.length) for side in task.figure.sides]
        labels = drawing.side_labels(canvas, corners, lengths, canvas.type(10, "semibold"), room)
        canvas.put(drawing.shaded(canvas, corners, index), *labels)

    def wording_alone(self, task: MeasuringTask) -> Wording:
        """Leave out what speaks of a ruler, or of the sheet's other tasks."""
        if task.shown == "sketch":
            do, rule = self.phrase("do-3"), self.phrase("rule-3")
            why = self.phrase("in-general-3") if task.also_fits else None
            return Wording(do, rule if self.level == 3 else None, why)
        squares = self.phrase("slide-squares") if task.shown == "grid" else None
        return Wording(self.phrase("example-1"), squares, self.phrase("legend-1"))

    def _blanks(self, task: MeasuringTask) -> list[Blank]:
        unit, square = self.phrase(f"unit-{task.unit}"), self.phrase(f"unit-square-{task.unit}")
        wanted = [Blank(letter, length or _UNKNOWN, unit) for letter, length in task.hidden.items()]
        if not task.area_given:
            wanted.append(Blank(Phrase("handout.area"), task.area or _UNKNOWN, square))
        return [*wanted, Blank(Phrase("handout.perimeter"), task.figure.perimeter, unit)]

    def _draw_caption(self, canvas: Canvas, room: Box, task: MeasuringTask) -> Box:
        """Say whether to use a ruler, and the area if it is given. Return the room under that."""
        type = canvas.type(9.5, colour=canvas.ink.soft)
        height = 1.2 * type.size * PT
        line = Box(room.x + 5, room.y - 0.5, room.width - 5, height)
        if task.area_given:
            given, line = parts.beside(line, line.width / 2)
            area = self.phrase("given-area", n=task.figure.area)
            canvas.fit(area, given.inset(0, -0.6), canvas.type(11, "black"))
        canvas.fit(canvas.in_both(self.phrase(task.shown)), line, type, "right")
        return parts.below(room, line.bottom + 0.5)

    def questions(self, tasks: Sequence[MeasuringTask]) -> list[Question]:
        in_general = self.phrase(f"in-general-{self.level}")
        if self.level == 3:
            return [Question(self.phrase("ask-3"), in_general)] if tasks[-1].also_fits else []
        if self.level == 2:
            cut = [n for n, t in enumerate(tasks, 1) if t.letters and len(t.figure.sides) == 6]
            return [Question(self.phrase("ask-corner", number=n), in_general) for n in cut[:1]]
        first = tasks[0].figure
        answer = self.phrase("rows", rows=first.height, each=first.width, area=first.area)
        return [Question(self.phrase("ask-1"), answer, 1, in_general)]

    def _two_that_fit(self, canvas: Canvas, question: Question, task: MeasuringTask) -> Block:
        """Make room to draw two figures with the same labels. The key has two, to scale."""
        width, type = canvas.paper.box.width, canvas.type(12, "semibold")
        asking = blocks.sentence(canvas, question.asked, width, type)

        def draw(canvas: Canvas, box: Box) -> None:
            asking.draw(canvas, box)
            room = parts.below(box, box.y + asking.height + 1)
            figures = (task.figure, task.also_fits or task.figure)
            for half, figure in zip(room.split(2, 1, GAP), figures, strict=True):
                canvas.put(paths.rectangle(half, None, canvas.ink.faint, 0.3, 2.5))
                picture, words = parts.beside(half.inset(3), 0.45 * half.width, 3)
                corners = drawing.corners_in(figure, drawing.to_scale(figure, picture, 4))
                canvas.answer(paths.polyline([*corners, corners[0]], None, canvas.red, 0.6))
                fits = canvas.say(self.phrase("fits", area=figure.area, **task.lettered(figure)))
                pen = canvas.press.type(11, "semibold", canvas.red)
                top = words.centre[1] - canvas.height(fits, words.width, pen) / 2
                canvas.answer(*canvas.press.paragraph(fits, words.x, top, words.width, pen)[0])

        return Block(draw, asking.height + 37, shrink=10, grow=10)

    def example(self, tasks: Sequence[MeasuringTask]) -> Example:
        picture = partial(drawing.draw_example, self.level)
        return self.worded_example(f"example-{self.level}", picture, 4 if self.level > 1 else 3)

    def draw_small(self, canvas: Canvas, box: Box, task: MeasuringTask, index: int) -> None:
        figures = [task.figure, task.also_fits] if task.also_fits else [task.figure]
        places = box.inset(2, 0.6).split(len(figures), 1, 1.5)
        for figure, part in zip(figures, places, strict=True):
            corners = drawing.corners_in(figure, drawing.to_scale(figure, part, 3.5))
            canvas.put(drawing.shaded(canvas, corners, index, 0.3))

    def short_answer(self, task: MeasuringTask) -> list[Phrase]:
        key = f"short-{task.unit}" if task.area else "short-untold"
        both = self.phrase(key, perimeter=task.figure.perimeter, area=task.figure.area)
        if task.also_fits:
            return [self.phrase("short-sum", n=sum(task.lettered(task.figure).values())), both]
        return [self.phrase("short-sides", **task.hidden), both] if task.letters else [both]
