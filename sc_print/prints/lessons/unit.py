"""A plan dealt to a class: each lesson with its sheets and notes, and the pupils' file.

Where the plan has no notes, those of its kinds of worksheet are used: the catalogue's
`notes.<kind>.aim`, `.bring`, `.stuck`, `.quick`, and `.ask-1` with `.ask-1.answer` and so on.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from sc_print.drawing.press import Press
from sc_print.locale import Phrase, catalogue
from sc_print.messages import Message, OptionError, error, notice, with_keys
from sc_print.options.teaching import HandoutOptions, LessonsOptions
from sc_print.page.model import Page, under_bookmark
from sc_print.plans.bundled import our_notes, our_prompts
from sc_print.plans.model import Lesson, Plan, Prompt, Sheet
from sc_print.prints.worksheets.kinds import kinds
from sc_print.prints.worksheets.pages.pile import Printed, piled
from sc_print.prints.worksheets.pages.sheet import InLesson
from sc_print.prints.worksheets.sheet_set import SheetSet
from sc_print.prints.worksheets.versions import Versions
from sc_print.progress import Progress
from sc_print.roster.model import Pupil

_SEEDS = 2**63
_SIDES = 2
"""The sides of the one sheet of paper that a pupil has in a lesson."""
_MOST_PROMPTS = 4
_SHEET_KEYS = ("size", *(option.name for option in HandoutOptions.FOR_SOME_KINDS))
"""Options of `handout` that `lessons` takes only as keys of the plan."""


class _Made(NamedTuple):
    """A worksheet's pages before they are put on paper."""

    sheets: SheetSet
    seed: int
    own_pages: list[list[Printed]]
    shared_pages: list[Page]


class Stack(NamedTuple):
    """One worksheet for the whole class. Pages are those of the pupils' file, counted from 1."""

    sheets: SheetSet
    seed: int
    pages: range
    """What to print for it. On both sides, that is all of its lesson."""
    pupils_pages: list[list[int]]
    shared_pages: range
    """The help pages that belong to no pupil."""

    @property
    def levels(self) -> list[Versions]:
        """The versions of each level that is in use, that of most pupils first."""
        counts = Counter(dealt.level for dealt in self.sheets.dealt)
        return [self.sheets.levels[level] for level, _ in counts.most_common()]


class DealtLesson(NamedTuple):
    """A lesson of the plan, with a stack for each of its sheets."""

    number: int
    title: str
    stacks: list[Stack]
    notes: Mapping[str, Sequence[str]]
    """Paragraphs by the keys of a plan's `NOTES`."""
    ask: Sequence[Prompt]

    @property
    def pages(self) -> range:
        """Its pages in the pupils' file."""
        return range(self.stacks[0].pages.start, self.stacks[-1].pages.stop)

    @property
    def heading(self) -> Phrase:
        return Phrase("lessons.heading", number=self.number, title=self.title)


class Unit:
    """A plan's lessons, or those of `--lesson`, for these pupils.

    `pages` are those of the pupils' file. Raises `OptionError` with the problems of all its sheets.
    """

    def __init__(
        self,
        plan: Plan,
        options: LessonsOptions,
        press: Press,
        seed: int,
        pupils: Sequence[Pupil],
        progress: Progress,
    ) -> None:
        self.plan, self.options, self.seed, self.pupils = plan, options, seed, pupils
        self.level = options.level if "level" in options.given else plan.level or options.level
        """The class's level."""
        self.lessons: list[DealtLesson] = []
        self.pages: list[Page] = []
        self.press = press
        self._sources: dict[Message, Sheet] = {}
        self._kinds_so_far: Counter[str] = Counter()
        self._problems: list[Message] = []
        if (last := max(options.lesson, default=0)) > len(plan.lessons):
            raise OptionError(error("lesson-unknown", number=last, most=len(plan.lessons)))
        for number, lesson in enumerate(plan.lessons, 1):
            if options.lesson and number not in options.lesson:
                self._kinds_so_far.update(sheet.kind for sheet in lesson.sheets)
                continue
            made = [m for sheet in lesson.sheets if (m := self._try_sheet(number, lesson, sheet))]
            if not self._problems:
                if options.two_sided:
                    self._check_paper(number, lesson, made)
                    stacks = self._add_pile(number, lesson.title, made)
                else:
                    stacks = [self._add_pile(number, None, [each])[0] for each in made]
                self.lessons.append(_with_notes(press, number, lesson, stacks))
            progress(number, len(plan.lessons))
        if self._problems:
            raise OptionError(*dict.fromkeys(self._problems))

    @property
    def stacks(self) -> list[Stack]:
        """Every sheet of every lesson, in order."""
        return [stack for lesson in self.lessons for stack in lesson.stacks]

    def messages(self) -> list[Message]:
        """Return the press's warnings. Those about a sheet's settings have the sheet's line."""
        return [_placed(m, self._sources.get(m)) for m in self.press.warnings.messages()]

    def _try_sheet(self, number: int, lesson: Lesson, sheet: Sheet) -> _Made | None:
        """Deal a sheet, or note why it is refused, so that one run shows every problem."""
        before = set(self.press.warnings.messages())
        try:
            made = self._deal_sheet(number, lesson, sheet)
        except OptionError as refusal:
            self._problems += (_placed(message, sheet) for message in refusal.messages)
            return None
        self._sources |= {m: sheet for m in self.press.warnings.messages() if m not in before}
        return made

    def _deal_sheet(self, number: int, lesson: Lesson, sheet: Sheet) -> _Made:
        # A kind's first sheet has the plan's own seed, so that other sheets can come and go.
        seed = (self.seed + self._kinds_so_far[sheet.kind]) % _SEEDS
        self._kinds_so_far[sheet.kind] += 1
        settings: dict[str, object] = {"level": self.level, **sheet.settings, "deck": sheet.deck}
        if not kinds()[sheet.kind].has_versions:
            settings["versions"] = 1
        # A sheet that picks its own shapes or their size stays as it was typed.
        picks = sheet.deck or {"size", "cell"} & sheet.settings.keys()
        if self.plan.for_infants and kinds()[sheet.kind].infants_form() and not picks:
            settings.setdefault("infants", True)
        for text in sheet.settings.values():
            self.press.warnings.note_source(text, sheet.where)
        options = self.options.for_sheet(**settings)
        sheets = SheetSet(
            sheet.kind, options, self.press, seed, pupils=self.pupils, deck=sheet.deck
        )
        place = self._in_lesson(number, lesson, sheets)
        own = sheets.own_pages(place)
        return _Made(
            sheets, seed, own, [] if self.options.pupil else sheets.shared_help_pages(place)
        )

    def _in_lesson(self, number: int, lesson: Lesson, sheets: SheetSet) -> InLesson:
        say, title = self.press.say, lesson.title or sheets.title
        notes = our_notes(say, f"notes.{sheets.kind.name()}") | dict(lesson.notes)
        aim = _translatable(self.press, (notes.get("aim") or [title])[0])
        heading = say("lessons.heading", number=number, title=title)
        foot = f"{self.plan.name} · {heading} · {say('class.seed', seed=str(self.seed))}"
        sides = max(1, _SIDES // len(lesson.sheets)) if self.options.two_sided else None
        return InLesson(number, aim, foot, sides)

    def _add_pile(self, number: int, title: str | None, made: Sequence[_Made]) -> list[Stack]:
        """Add the pages of worksheets that each pupil gets together."""
        each_pupil = zip(*(each.own_pages for each in made), strict=True)
        pages, places = piled([list(chain(*own)) for own in each_pupil], self.options)
        first = len(self.pages) + 1
        shared = first + len(pages)
        pages += (page for each in made for page in each.shared_pages)
        heading = Phrase("lessons.heading", number=number, title=title or made[0].sheets.title)
        # A bookmark for each pupil on each sheet would bury those of the lessons.
        self.pages += under_bookmark(pages, self.press.say(heading))
        end, stacks = first + len(pages), []
        numbers = [(first + index for index in place) for place in places]
        for sheets, seed, own_pages, _ in made:
            own = [list(islice(n, len(own))) for n, own in zip(numbers, own_pages, strict=True)]
            stacks.append(Stack(sheets, seed, range(first, end), own, range(shared, end)))
        return stacks

    def _check_paper(self, number: int, lesson: Lesson, made: Sequence[_Made]) -> None:
        """Say so if a lesson is too long for one sheet of paper a pupil."""
        sides: Counter[int] = Counter()
        for sheets, _, own_pages, _ in made:
            for index, (dealt, own) in enumerate(zip(sheets.dealt, own_pages, strict=True)):
                sides[index] += sum(not (each.cut_out or dealt.large_print) for each in own)
        if (most := max(sides.values())) > _SIDES * (2 if self.options.two_up else 1):
            self.press.warnings.add(notice("long-lesson", lesson.where, number=number, sides=most))


def _translatable(press: Press, aim: str) -> Phrase | str:
    """Return an aim of ours as its phrase, also in a copy of our plan. Another stays as typed."""
    ours = (Phrase(key) for key in catalogue().entries if key.endswith(".aim"))
    return next((phrase for phrase in ours if press.say(phrase).split() == aim.split()), aim)


def _with_notes(press: Press, number: int, written: Lesson, stacks: list[Stack]) -> DealtLesson:
    """Complete a lesson. What the plan says under a key replaces what its sheets say."""
    titles = list(dict.fromkeys(stack.sheets.title for stack in stacks))
    title = written.title or " · ".join(titles[:2])
    typed = [text for texts in written.notes.values() for text in texts]
    typed += [text for prompt in written.ask for text in prompt if text]
    for text in (title, *typed):
        press.warnings.note_source(text, written.where)
    notes: dict[str, list[str]] = {}
    several = len({stack.sheets.kind for stack in stacks}) > 1
    for stack in stacks:
        for key, texts in sheet_notes(press, stack).items():
            if several and key in ("stuck", "quick"):
                sheet = stack.sheets.title
                texts = [press.say("lessons.on-sheet", title=sheet, text=text) for text in texts]
            notes[key] = list(dict.fromkeys([*notes.get(key, ()), *texts]))
    if "bring" in notes:
        notes["bring"] = [" ".join(notes["bring"])]
    infants = any(stack.levels[0].worksheet.for_infants for stack in stacks)
    each = 1 if infants else max(1, _MOST_PROMPTS // len(stacks))
    ask = dict.fromkeys(prompt for s in stacks for prompt in _sheet_prompts(press, s)[:each])
    return DealtLesson(number, title, stacks, {**notes, **written.notes}, written.ask or list(ask))


def sheet_notes(press: Press, stack: Stack) -> dict[str, list[str]]:
    """Return the notes on a sheet's kind. A kind that lacks some uses the words of its sheet."""
    say, worksheet = press.say, stack.levels[0].worksheet
    notes = {
        "aim": [say(worksheet.wording().do)],
        "stuck": [say(worksheet.phrase(f"mistake.{name}.means")) for name in worksheet.mistakes()],
    } | our_notes(say, f"notes.{stack.sheets.kind.name()}")
    if stack.sheets.cuts_out:
        notes["bring"] = [*notes.get("bring", ()), say("lessons.scissors")]
    if worksheet.for_infants:
        theirs = our_notes(say, "notes.infants")
        notes |= theirs | ({"bring": notes["bring"]} if stack.sheets.cuts_out else {})
    return notes


def _sheet_prompts(press: Press, stack: Stack) -> list[Prompt]:
    """Return the questions to ask about a sheet's kind, or else those that the sheet prints."""
    versions = stack.levels[0]
    return our_prompts(press.say, f"notes.{stack.sheets.kind.name()}") or [
        Prompt(press.say(question.asked), press.say(question.general_answer))
        for question in versions.worksheet.questions(versions.all[0].tasks)
    ]


def span(pages: range) -> str:
    """Write a range of pages as a print dialogue takes it: 31-60."""
    return str(pages[0]) if len(pages) == 1 else f"{pages[0]}-{pages[-1]}"


def _placed(message: Message, sheet: Sheet | None) -> Message:
    """Name a plan's keys in place of options, and give the sheet's line if there is no better."""
    if sheet is None:
        return message
    message = with_keys(message, _SHEET_KEYS)
    # A bundled deck's file is not one that a teacher can mend.
    in_bundled_deck = sheet.deck and sheet.deck.bundled and message.file == sheet.deck.file
    if message.file is not None and not in_bundled_deck:
        return message
    file, line, source = sheet.where
    return replace(message, file=file, line=line, source=source)
