"""The 16:9 slides. A lesson has its aim, worked examples, word banks, answers and questions."""

from collections.abc import Iterator, Sequence
from typing import Literal

from sc_print.drawing.press import Press
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import Box, Group, Item, Page
from sc_print.page.text.typesetter import Fitted, Type, leading
from sc_print.plans.model import Prompt
from sc_print.prints.lessons import pictures
from sc_print.prints.lessons.unit import DealtLesson, Stack, Unit
from sc_print.prints.slide_frame import SlideFrame
from sc_print.prints.worksheets.parts import above, beside, panel
from sc_print.prints.worksheets.versions import Version, Versions

Tag = Literal["discuss", "answer"]
_LOW_CARD = 95
"""A card as wide as the page and lower than this has its instructions above it, not beside."""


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
        self._press, self._unit, self._lesson = press, unit, lesson
        self._red = press.ink.theme.answer if press.ink.coloured else press.ink.dark
        name = f"{unit.plan.name} · {press.say(lesson.heading)}"
        seed = press.say("lessons.seed", seed=str(unit.seed))
        self._frame = SlideFrame(press, name, seed, name_share=0.8, head=20)

    def pages(self) -> Iterator[Page]:
        yield self._opening()
        for stack in self._lesson.stacks:
            yield from self._teaching(stack)
            yield from self._answers(stack)
        for prompt in self._lesson.ask:
            yield from self._question(prompt)

    def _opening(self) -> Page:
        press, lesson = self._press, self._lesson
        words, side = beside(self._frame.body._replace(y=18, height=150), 175, 12)
        top = Box(words.x + 26, words.y, words.width - 26, 20)
        items = pictures.number_disc(press, lesson.number, (words.x + 10, words.y + 10), 10)
        items += press.label(self._unit.plan.name, top, press.type(24, "semibold", press.ink.soft))
        title = Box(words.x, words.y + 26, words.width, 48)
        items += self._prose(lesson.title, title, press.type(52, "black"), 0.5)
        rule = title.bottom + 4
        items.append(paths.line((words.x, rule), (words.right, rule), press.ink.faint, 0.6))
        aim = Box(words.x, rule + 7, words.width, words.bottom - rule - 7)
        items += self._prose("\n".join(lesson.notes["aim"]), aim, press.type(26))
        items.append(paths.rectangle(side, None, press.ink.faint, 0.6, 5))
        shown = lesson.stacks[:2]
        for stack, box in zip(shown, side.inset(8).split(1, len(shown), 8), strict=True):
            items.append(pictures.example_picture(press, stack.levels[0], box))
        return self._frame.page(items, press.say(lesson.heading))

    def _teaching(self, stack: Stack) -> Iterator[Page]:
        """Show each different example and word bank, with the codes of its sheets."""
        for show in (pictures.show_example, pictures.show_word_bank):
            items = [show(self._press, versions, self._frame.body) for versions in stack.levels]
            for place, item in enumerate(items):
                if items.index(item) == place:
                    alike = zip(stack.levels, items, strict=True)
                    codes = ", ".join(level.codes for level, other in alike if other == item)
                    yield self._slide(stack.sheets.title, codes, [item])

    def _answers(self, stack: Stack) -> Iterator[Page]:
        for place, versions in enumerate(stack.levels):
            used = versions.all
            last = len(used[0].tasks) - 1
            # The level of most pupils has three tasks discussed, and each other level one.
            indices = [last // 2] if place else sorted({0, (last + 1) // 2, last})
            for turn, index in enumerate(indices):
                yield from self._task(stack, versions, used[turn % len(used)], index)

    def _task(self, stack: Stack, versions: Versions, version: Version, index: int) -> list[Page]:
        """Show a task, and then the same with its answer."""
        press, worksheet = self._press, versions.worksheet
        wording = worksheet.slide_wording(version.tasks[index])
        own = stack.sheets.options.instructions
        do, asking = own or press.say(wording.do), press.type(26, "semibold")
        cards = worksheet.cards(large_print=False)
        if cards.columns == 1 and cards.height < _LOW_CARD:
            rest, legend = above(self._frame.body, 11)
            asked, card = above(rest, rest.height - 13)
            card, rule = card.inset(0, 2.5), None
        else:
            words, card = beside(self._frame.body, 112, 10)
            asked, rule, legend = words.split(1, 3, 3)
            # The rule follows the instruction, and leaves the room that this saves to the legend.
            needed = len(press.setter.wrap(do, asked.width, asking)) * leading(asking)
            spare = max(0, asked.height - needed - 3)
            rule = rule._replace(y=rule.y - spare)
            legend = legend._replace(y=legend.y - spare, height=legend.height + spare)
        picture, answer = pictures.show_task(press, versions, version, index, card)
        items = [*self._prose(do, asked, asking), picture]
        if rule and wording.rule and not own:
            items += self._prose(press.say(wording.rule), rule, press.type(20))
        answers = [answer]
        if wording.legend:
            type = press.type(20, "semibold", self._red)
            answers += self._prose(press.say(wording.legend), legend, type, 1)
        task = [Group(tuple(items))]
        title = stack.sheets.title
        return [
            self._slide(title, version.code, task, "discuss"),
            self._slide(title, version.code, [*task, *answers], "answer"),
        ]

    def _question(self, prompt: Prompt) -> Iterator[Page]:
        press, title = self._press, self._lesson.title
        asked, answered = self._frame.body.split(1, 2, 6)
        type = press.type(36, "black")
        items = [panel(press, asked), *self._prose(prompt.question, asked.inset(10, 6), type, 0.5)]
        yield self._slide(title, "", items, "discuss")
        if prompt.answer:
            type = press.type(28, "semibold", self._red)
            answer = self._prose(prompt.answer, answered.inset(10, 4), type)
            yield self._slide(title, "", [*items, *answer], "answer")

    def _prose(self, text: str, box: Box, type: Type, down: float = 0) -> list[Item]:
        """Set text that wraps before it shrinks, so that the slides' type stays one size."""
        lines = self._press.setter.wrap(text, box.width, type)
        if len(lines) * leading(type) > box.height:
            return self._press.label(text, box, type, down=down)
        return self._press.set(Fitted(lines, type, False), box, down=down)

    def _slide(self, title: str, code: str, body: Sequence[Item], tag: Tag | None = None) -> Page:
        press = self._press
        heading, corner = beside(self._frame.head, self._frame.head.width - 112, 4)
        items = press.label(title, heading, press.type(36, "black"))
        if tag:
            corner, label = beside(corner, corner.width - 66, 6)
            label = label.inset(0, 3)
            fill = self._red if tag == "answer" else press.ink.dark
            items.append(paths.rectangle(label, fill, radius=3))
            type = press.type(20, "black", WHITE)
            items += press.label(press.say(f"lessons.{tag}"), label.inset(3, 1), type, "centre")
        items += press.label(code, corner, press.type(22, "black", press.ink.soft), "right")
        return self._frame.page([*items, *body])
