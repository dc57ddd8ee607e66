"""The 16:9 slides. A lesson has its starter, worked examples, every answer, and its questions."""

from collections.abc import Iterator, Sequence
from typing import Literal

from sc_print.drawing.press import Press
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Box, Item, Page
from sc_print.page.text.typesetter import Fitted, Type, leading
from sc_print.plans.model import Prompt
from sc_print.prints.lessons import pictures
from sc_print.prints.lessons.unit import DealtLesson, Stack, Unit
from sc_print.prints.slide_frame import SlideFrame
from sc_print.prints.worksheets.parts import above, beside, panel
from sc_print.prints.worksheets.versions import Version, Versions

Tag = Literal["discuss", "answer"]


def slides(press: Press, unit: Unit) -> tuple[list[Page], list[range]]:
    """Return the slides, and the numbers of each lesson's. They show codes, and never levels."""
    pages: list[Page] = []
    numbers = []
    for lesson in unit.lessons:
        first = len(pages) + 1
        pages += _LessonSlides(press, unit, lesson).pages()
        numbers.append(range(first, len(pages) + 1))
    return pages, numbers


class _LessonSlides:
    def __init__(self, press: Press, unit: Unit, lesson: DealtLesson) -> None:
        self._press, self._lesson = press, lesson
        self._picture = unit.plan.lessons[lesson.number - 1].picture
        self._red = press.ink.theme.answer if press.ink.coloured else press.ink.dark
        name = f"{unit.plan.name} · {press.say(lesson.heading)}"
        seed = press.say("lessons.seed", seed=str(unit.seed))
        self._frame = SlideFrame(press, name, seed, name_share=0.8, head=20)

    def pages(self) -> Iterator[Page]:
        yield self._starter()
        for stack in self._lesson.stacks:
            example = pictures.show_example(self._press, stack.levels[0], self._frame.body)
            yield self._slide(stack.sheets.title, [example])
            # In the order of their codes, the slides tell nobody which sheet is the easy one.
            used = [(version, versions) for versions in stack.levels for version in versions.all]
            for version, versions in sorted(used, key=lambda pair: pair[0].code):
                yield self._answers(stack, versions, version)
        for prompt in self._lesson.ask:
            yield from self._question(prompt)

    def _starter(self) -> Page:
        """Show the lesson's title and aim, the first paragraph of its `start`, and its picture."""
        press, lesson, head = self._press, self._lesson, self._frame.head
        items = pictures.number_disc(press, lesson.number, (head.x + 10, head.centre[1]), 10)
        items += press.label(lesson.title, beside(head, 26)[1], press.type(44, "black"))
        aim, rest = above(self._frame.body, self._frame.body.height - 24)
        type = press.type(24, "semibold", press.ink.soft)
        items += self._prose(" ".join(lesson.notes["aim"]), aim.moved(0, -3), type)
        example = lesson.stacks[0].levels[0].example
        start = lesson.notes.get("start") or [press.say(example.asked)]
        items += self._asking(start[0], self._picture, rest)[0]
        return self._frame.page(items, press.say(lesson.heading))

    def _question(self, prompt: Prompt) -> Iterator[Page]:
        """Show a question with its picture, and then the same with the answer."""
        title, (room, under) = self._lesson.title, above(self._frame.body, 30)
        items, added = self._asking(prompt.question, prompt.picture, room)
        yield self._slide(title, items, "discuss")
        if prompt.answer:
            type = self._press.type(26, "semibold", self._red)
            answer = self._prose(prompt.answer, above(under, 26)[1], type, 0.5)
            yield self._slide(title, [*items, *added, *answer], "answer")

    def _asking(self, text: str, sketch: str | None, room: Box) -> tuple[list[Item], list[Item]]:
        """Set a question beside its picture, and give what the answer adds to the picture."""
        press, (words, box) = self._press, beside(room, 122, 8)
        asked = self._prose(text, words.inset(8, 6), press.type(32, "black"), 0.5)
        picture, *answer = pictures.lesson_picture(press, self._lesson, sketch, box)
        return [panel(press, words), *asked, picture], answer

    def _answers(self, stack: Stack, versions: Versions, version: Version) -> Page:
        """Show every answer of one sheet, so that its pupils can mark their own work."""
        press, worksheet, room = self._press, versions.worksheet, self._frame.body
        notes = [(question.answer, self._red) for question in worksheet.questions(version.tasks)]
        if legend := worksheet.class_key_legend():
            notes.insert(0, (legend, press.ink.soft))
        items: list[Item] = []
        room = room._replace(y=room.y - 4, height=room.height + 5)
        for words, colour in reversed(notes):
            text, type = press.say(words), press.type(15, "semibold", colour)
            height = len(press.setter.wrap(text, room.width, type)) * leading(type)
            room, line = above(room, height + 1.5)
            items += self._prose(text, line, type, 1)
        items += pictures.show_answers(press, worksheet, version.tasks, room)
        return self._slide(stack.sheets.title, items, "answer", version.code)

    def _prose(self, text: str, box: Box, type: Type, down: float = 0) -> list[Item]:
        """Set text that wraps before it shrinks, so that the slides' type stays one size."""
        lines = self._press.setter.wrap(text, box.width, type)
        if len(lines) * leading(type) > box.height:
            return self._press.label(text, box, type, down=down)
        return self._press.set(Fitted(lines, type, False), box, down=down)

    def _slide(
        self, title: str, body: Sequence[Item], tag: Tag | None = None, code: str = ""
    ) -> Page:
        press = self._press
        heading, corner = beside(
            self._frame.head, self._frame.head.width - (156 if code else 66), 4
        )
        items = press.label(title, heading, press.type(36, "black"))
        if tag:
            corner, label = beside(corner, corner.width - 62, 6)
            label = label.inset(0, 3)
            fill = self._red if tag == "answer" else press.ink.dark
            items.append(paths.rectangle(label, fill, radius=3))
            type = press.type(20, "black", WHITE)
            items += press.label(press.say(f"lessons.{tag}"), label.inset(3, 1), type, "centre")
        if code:
            items += press.label(code, corner, press.type(34, "black"), "right")
        return self._frame.page([*items, *body])
