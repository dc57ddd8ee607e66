"""What a kind of worksheet must declare."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from importlib import import_module
from random import Random
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from sc_print.locale import Phrase
from sc_print.messages import OptionError, error
from sc_print.options import Option
from sc_print.options.teaching import HandoutOptions
from sc_print.page.model import Box
from sc_print.prints.worksheets.blocks import Block, Card, Cards, card_rows, question_block
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Drawing, Example, Question, Wording
from sc_print.prints.worksheets.cutting import CutOuts
from sc_print.prints.worksheets.statements import Statement
from sc_print.prints.worksheets.terms import Term
from sc_print.shapes import Polyomino

T = TypeVar("T", bound=Hashable)
V = TypeVar("V")
ByLevel: TypeAlias = dict[int, V] | V
"""One value for all levels, or a value for each."""
Options: TypeAlias = tuple[Option[Any], ...]
_TRIES = 30


class Handout(ABC, Generic[T]):
    """One kind of worksheet, at one level.

    A kind is the class `Worksheet` of a module in `kinds/`, and its form for ages 5 to 7, if it
    has one, is the class `Infants` there. Its words are the catalogue's
    `handout.<kind>.title`, `.about` and `.sizes`, and whatever else it asks `phrase` for.
    In a plan of lessons it may also have `notes.<kind>.…`: see `prints/lessons/unit.py`.
    """

    ages: ClassVar[tuple[int, int]]
    sizes: ClassVar[range] = range(0)
    """What `--size` may be. If that is empty, the kind takes no size."""
    usual_sizes: ClassVar[dict[int, int]]
    """Its levels, each with the size that it has if none is asked for."""
    own_options: ClassVar[Options] = ()
    """The options that it follows and other kinds need not. They stand at the foot of its pages."""
    mixed_sizes: ClassVar[dict[int, tuple[int, ...]]] = {}
    """If it mixes sizes unless `--size` is a number: the sizes of each level."""
    size_picks_from_deck: ClassVar[bool] = False
    """Whether `--size` still counts with `--deck`."""
    curriculum: ClassVar[tuple[Statement, ...]] = ()
    """The statements that it serves, whose codes stand in the notes of a lesson."""
    steps: ClassVar[ByLevel[Sequence[Any]]]
    """What `task` is asked for on a usual sheet, from easy to hard. The last is the challenge."""
    most_tasks: ClassVar[int] = 24
    """The most that `--tasks` may be."""
    for_infants: ClassVar[bool] = False
    """Whether its pupils cannot read yet: they get no help page, and its squares have true size."""
    said_alone: ClassVar[tuple[str, ...]] = ("do",)
    """The parts of `wording_alone` that stand over a task; none, if its card says what to do."""
    has_versions: ClassVar[bool] = True
    class_key_height: ClassVar[float] = 24
    """The height of a version's row in the class key."""
    usual_cards: ClassVar[ByLevel[Cards]]
    large_cards: ClassVar[ByLevel[Cards]]
    word_bank: ClassVar[ByLevel[tuple[Term, ...]]]
    wrong_answers: ClassVar[ByLevel[tuple[str, ...]]]
    """What `cards`, `terms` and `mistakes` return, unless a kind works that out itself."""

    def __init__(self, options: HandoutOptions, level: int, size: int | None) -> None:
        self.options, self.level = options, level
        self.mixed = size is None and bool(self.mixed_sizes)
        self.size = size or self.usual_sizes[level]
        """The number of squares in a shape; the largest, where sizes are mixed."""
        self.deck_shapes: Sequence[Polyomino] = ()
        """With `--deck`: those of its shapes that this sheet can use. There is at least one."""

    @classmethod
    def name(cls) -> str:
        """Return its name on the command line."""
        return cls.__module__.rpartition(".")[2].replace("_", "-")

    @classmethod
    def phrase(cls, key: str, /, **values: object) -> Phrase:
        """Return this kind's catalogue entry `handout.<kind>.<key>`."""
        return Phrase(f"handout.{cls.name()}.{key}", **values)

    @classmethod
    def infants_form(cls) -> "type[Handout[Any]] | None":
        """Return this kind as it is for ages 5 to 7, if it has such a form."""
        return getattr(import_module(cls.__module__), "Infants", None)

    def _at_level(self, values: ByLevel[V]) -> V:
        return values[self.level] if isinstance(values, dict) else values

    # The tasks

    def usual_steps(self) -> Sequence[Any]:
        """Return the `steps` of this level. A kind whose options change them works them out."""
        return self._at_level(self.steps)

    @abstractmethod
    def task(self, random: Random, step: Any, earlier: Sequence[T]) -> T:
        """Make a task for one step, which may build on the `earlier` tasks of its sheet.

        Each task of a step must be equally hard. One that is a repeat is asked for again.
        """

    def likeness(self, task: T) -> Hashable:
        """Return what two tasks have in common if one is just a repeat of the other."""
        return task

    def task_limit(self) -> int:
        """Return the most tasks that a sheet can have with these options."""
        return self.most_tasks

    def chosen_steps(self) -> list[Any]:
        """Return the usual steps, with some left out or repeated to make as many as `--tasks`."""
        *practice, challenge = self.usual_steps()
        most = self.task_limit()
        count = self.options.tasks or min(len(practice) + 1, most)
        if count > most:
            values = {"kind": self.name(), "level": self.level, "tasks": count, "most": most}
            raise OptionError(error("handout-tasks", **values))
        if count == 1:
            return [(practice or [challenge])[0]]
        return [*(practice[n * len(practice) // (count - 1)] for n in range(count - 1)), challenge]

    def tasks(self, random: Random) -> Sequence[T]:
        """Return the tasks of one version, from easy to hard."""
        return self._tasks_for(random, self.chosen_steps(), ())

    def fresh(self, random: Random, count: int, seen: Collection[T] = ()) -> Sequence[T]:
        """Return tasks for a check or a follow-up: no challenge, and none `seen` if that can be.

        They are spread over the steps, so a single one is of middling difficulty. Each stands
        by itself on a card, under its `wording_alone`.
        """
        steps = self.usual_steps()[:-1]
        spread = [steps[(2 * n + 1) * len(steps) // (2 * count)] for n in range(count)]
        return self._tasks_for(random, spread, seen)

    def _tasks_for(self, random: Random, steps: Sequence[Any], seen: Collection[T]) -> list[T]:
        tasks: list[T] = []
        taken = set(map(self.likeness, seen))
        for step in steps:
            for _ in range(_TRIES):
                task = self.task(random, step, tasks)
                if self.likeness(task) not in taken:
                    break
            taken.add(self.likeness(task))
            tasks.append(task)
        return tasks

    def challenge(self, tasks: Sequence[T]) -> int | None:
        """Return the index of a sheet's challenge. A sheet of one task has none."""
        return len(tasks) - 1 if len(tasks) > 1 else None

    def tasks_json(self, tasks: Sequence[T]) -> list[dict[str, object]]:
        """Describe a sheet's tasks for `--json`."""
        marks = {self.challenge(tasks): {"challenge": True}}
        return [self.task_json(task) | marks.get(index, {}) for index, task in enumerate(tasks)]

    def task_json(self, task: Any) -> dict[str, object]:
        """Describe a task and its `answer` for `--json`; by default, as its own `json` does."""
        return dict(task.json())

    def unusable(self, shape: Polyomino) -> Phrase | None:
        """Say why a deck's connected shape cannot be used, or return None if it can."""
        return None

    # The pupil's pages

    def wording(self) -> Wording:
        """Return the instructions at the top of the sheet, and the key's legend."""
        return Wording(self.phrase("do"), self.phrase("rule"), self.phrase("legend"))

    def wording_for(self, variant: object) -> Wording:
        """Make a wording from the entries `do-<variant>`, `rule-<variant>`, `legend-<variant>`."""
        return Wording(*(self.phrase(f"{part}-{variant}") for part in Wording._fields))

    def cards(self, large_print: bool) -> Cards:
        """Say how many task cards make a row, and how high they are."""
        return self._at_level(self.large_cards if large_print else self.usual_cards)

    def cards_on(self, canvas: Canvas) -> Cards:
        """Return the cards for one reader. In large print, a second language needs higher ones."""
        cards = self.cards(canvas.large_print)
        if canvas.large_print and canvas.own_press and cards.height < 100:
            return cards._replace(
                height=cards.height + 22, challenge_height=1.3 * cards.challenge_height
            )
        return cards

    @abstractmethod
    def draw_task(self, canvas: Canvas, room: Box, card: Card[T]) -> None:
        """Draw a task in the room inside its card, and its answer on the key."""

    def questions(self, tasks: Sequence[T]) -> list[Question]:
        """Return the written questions under the tasks."""
        return []

    def blocks(self, canvas: Canvas, tasks: Sequence[T]) -> list[Block]:
        """Return the sheet's content from the top: by default, rows of cards and the questions."""
        cards = self.cards_on(canvas)
        rows = card_rows(tasks, range(len(tasks)), cards, self.draw_task, self.challenge(tasks))
        asked = [question_block(canvas, question) for question in self.questions(tasks)]
        return [*rows[:-1], replace(rows[-1], keep_with_next=bool(asked)), *asked]

    def key_blocks(self, canvas: Canvas, tasks: Sequence[T]) -> list[Block] | None:
        """Return the key's content, or None if it is the pupil's page with the answers added."""
        return None

    def cut_outs(self, tasks: Sequence[T]) -> CutOuts | None:
        """Return any pieces and boards to cut out, which get pages after the blocks."""
        return None

    # The worked example and the word bank

    @abstractmethod
    def example(self, tasks: Sequence[T]) -> Example:
        """Return a worked example that is none of `tasks`, which are those of all versions."""

    def worded_example(self, name: str, picture: Drawing, steps: int, **values: object) -> Example:
        """Make an example from the entries `<name>`, `<name>.step-<n>` and `<name>.answer`."""
        return Example(
            self.phrase(name, **values),
            picture,
            [self.phrase(f"{name}.step-{number + 1}", **values) for number in range(steps)],
            self.phrase(f"{name}.answer", **values),
        )

    def terms(self) -> Sequence[Term]:
        """Return the three to six terms of the word bank."""
        return self._at_level(self.word_bank)

    # A task by itself, in a check or a follow-up

    def draw_alone(self, canvas: Canvas, room: Box, card: Card[T]) -> None:
        """Draw a task that stands by itself, at any size."""
        self.draw_task(canvas, room, card)

    def wording_alone(self, task: T) -> Wording:
        """Return the instructions for a task that stands by itself."""
        return self.wording()

    # The class key

    def class_key_legend(self) -> Phrase | None:
        """Return the line that explains the class key's small pictures."""
        return self.wording().legend

    @abstractmethod
    def draw_small(self, canvas: Canvas, box: Box, task: T, index: int) -> None:
        """Draw a task with its answer, in a box that may be as small as 10 × 14."""

    def short_answer(self, task: T) -> Sequence[Phrase | str]:
        """Return the answer under the small picture: up to two lines of a word or two."""
        return []

    def mistakes(self) -> Sequence[str]:
        """Name two to four wrong answers that a teacher will meet.

        The catalogue has each as `mistake.<name>`, and its likely cause as `mistake.<name>.means`.
        """
        return self._at_level(self.wrong_answers)
