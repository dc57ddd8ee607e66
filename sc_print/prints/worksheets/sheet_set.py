"""One worksheet for a whole class: who gets which version, and all the pages."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import PurePath
from typing import Any, NamedTuple

from sc_print.deck.model import Deck
from sc_print.drawing.press import Press
from sc_print.locale import OwnLanguage, catalogue
from sc_print.messages import Message, Position, notice, warning
from sc_print.options.teaching import CLASS_VERSIONS, HandoutOptions
from sc_print.page.model import Page
from sc_print.prints.paper import Paper
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.choosing import chosen_kind, chosen_size, only_size, usable_shapes
from sc_print.prints.worksheets.cutting import CellTooLarge
from sc_print.prints.worksheets.pages.class_key import class_key_pages
from sc_print.prints.worksheets.pages.pile import Printed
from sc_print.prints.worksheets.pages.sheet import InLesson, SheetLayout, Side
from sc_print.prints.worksheets.versions import Version, Versions, version_index
from sc_print.progress import Progress, part_of, silent
from sc_print.roster.model import Pupil

_ZOOMS = (1, 0.92, 0.85, 0.78)
"""The sizes at which a lesson's worksheet is tried, until it fits its share of the paper."""


class Dealt(NamedTuple):
    """The sheet that one pupil gets. `language` is the pupil's own, if it is not the class's."""

    pupil: Pupil
    level: int
    version: Version
    large_print: bool
    language: str | None


class SheetSet:
    """One kind of worksheet, dealt to `pupils`. Without any, there is one sheet of each version.

    A named pupil's pages depend on the seed and that pupil's row alone. Warnings go to the press.
    """

    def __init__(
        self,
        kind: str,
        options: HandoutOptions,
        press: Press,
        seed: int,
        *,
        pupils: Sequence[Pupil] = (),
        deck: Deck | None = None,
        progress: Progress = silent,
    ) -> None:
        self.kind = chosen_kind(kind, options, press)
        self.options, self._press = options, press
        self.title = options.title or press.say(self.kind.phrase("title"))
        deck = deck if HandoutOptions.deck in self.kind.own_options else None
        self._size = chosen_size(self.kind, options, press, with_deck=deck is not None)
        if self._size is None and deck and self.kind.size_picks_from_deck:
            self._size = only_size(deck, self.kind.sizes)
        count = options.versions or (CLASS_VERSIONS if pupils else 1)
        self.count = count if self.kind.has_versions else 1
        pupils = pupils or [Pupil("")] * self.count
        wanted = sorted({pupil.level or options.level for pupil in pupils})
        self.levels: dict[int, Versions] = {}
        """The versions of each level that some pupil has."""
        for n, level in enumerate(wanted):
            share = part_of(progress, n / len(wanted), (n + 1) / len(wanted))
            self.levels[level] = self._versions(level, seed, deck, share)
        self.dealt = [self._deal(pupil, seed, turn) for turn, pupil in enumerate(pupils)]
        self._layouts: dict[tuple[object, ...], SheetLayout] = {}

    @property
    def size(self) -> int:
        """The size of the shapes at the class's level; the largest, where sizes are mixed."""
        return self.kind(self.options, self.options.level, self._size).size

    @property
    def mixed(self) -> bool:
        """Whether the tasks have shapes of different sizes."""
        return any(versions.worksheet.mixed for versions in self.levels.values())

    @property
    def cuts_out(self) -> bool:
        """Whether some pages are to be cut up, and so must have nothing behind them."""
        return any(v.worksheet.cut_outs(v.all[0].tasks) for v in self.levels.values())

    @property
    def halved(self) -> bool:
        """Whether some pupil has half pages."""
        layouts = ((self._tasks_layout(dealt, None), dealt.version) for dealt in self.dealt)
        return self.options.two_up and any(
            layout.canvas.paper.half and layout.task_sides(version) for layout, version in layouts
        )

    def tasks_json(self) -> list[dict[str, Any]]:
        """Return the tasks of every version, as `--json` gives them."""
        return [
            {"version": version.number, "code": version.code, "level": level} | task
            for level, versions in self.levels.items()
            for version in versions.all
            for task in versions.worksheet.tasks_json(version.tasks)
        ]

    def own_pages(self, lesson: InLesson | None = None) -> list[list[Printed]]:
        """Make each pupil's pages. If `cell` is too large, the error names one that suits all."""
        found, refusals = [], []
        for dealt in self.dealt:
            try:
                found.append(self._own_pages(dealt, lesson))
            except CellTooLarge as refusal:
                refusals.append(refusal)
        if refusals:
            raise min(refusals, key=lambda refusal: refusal.most)
        return found

    def shared_help_pages(self, lesson: InLesson | None = None) -> list[Page]:
        """Make help pages for the pupils who have none of their own. Levels may have the same."""
        sharing = (dealt for dealt in self.dealt if self._shares_help(dealt))
        levels = {d.level for d in sharing if self._tasks_layout(d, lesson).needs_help_page}
        layouts = [self._layout(level, self.options.large_print) for level in sorted(levels)]
        pages = []
        for layout in layouts:
            alike = [other for other in layouts if other.help_sides == layout.help_sides]
            if layout is alike[0]:
                pages += layout.shared_help_pages([v.code for a in alike for v in a.versions.all])
        return pages

    def key_pages(self) -> list[Page]:
        """Make the key to every version, in ordinary print."""
        return [
            page
            for level, versions in self.levels.items()
            for version in versions.all
            for page in self._layout(level).key_pages(version)
        ]

    def class_key_pages(self) -> list[Page]:
        """Make the class key of each level."""
        names: dict[int, dict[int, list[str]]] = {level: {} for level in self.levels}
        for number, dealt in enumerate(self.dealt, 1):
            name = listed_name(self._press, dealt.pupil, number)
            names[dealt.level].setdefault(dealt.version.number, []).append(name)
        return [p for level in names for p in class_key_pages(self._layout(level), names[level])]

    def _own_pages(self, dealt: Dealt, lesson: InLesson | None) -> list[Printed]:
        layout = self._tasks_layout(dealt, lesson)
        # What is cut out is not glued into a book, and has its true size on whole pages.
        whole = self._layout(dealt.level, dealt.large_print, dealt.language, lesson)
        sides, cut = self._uncut_sides(layout, dealt, lesson), whole.cut_sides(dealt.version)
        sides = [*sides, *cut] if layout.task_sides(dealt.version) else [*cut, *sides]
        name, pages = shown_name(self._press, dealt.pupil), []
        for number, side in enumerate(sides, 1):
            frame = whole if side.use == "cut" else layout
            make = frame.bare_page if side.bare else frame.pupil_page
            page = make(side.items, dealt.version.code, name, number, len(sides))
            pages.append(Printed(page._replace(contents=side.contents), side.use == "cut"))
        return pages

    def _uncut_sides(
        self, layout: SheetLayout, dealt: Dealt, lesson: InLesson | None
    ) -> list[Side]:
        """Return a pupil's tasks and own help. A lesson's one sheet has help on a free side."""
        tasks = layout.task_sides(dealt.version)
        room = lesson.sides if lesson and not dealt.large_print else None
        has_room = room is None or 0 < len(tasks) < room
        if has_room and layout.needs_help_page and not self._shares_help(dealt):
            return [*tasks, *layout.help_sides]
        return tasks

    def _shares_help(self, dealt: Dealt) -> bool:
        differs = dealt.language or dealt.large_print != self.options.large_print
        return not (self.options.two_sided or differs)

    def _tasks_layout(self, dealt: Dealt, lesson: InLesson | None) -> SheetLayout:
        """Choose a pupil's size of page: half, whole, or whole with a smaller layout on it."""
        layout = partial(self._layout, dealt.level, dealt.large_print, dealt.language, lesson)
        if dealt.large_print or self.kind.for_infants:
            return layout()
        if self.options.two_up:
            return layout(half=True)
        if not (lesson and lesson.sides):
            return layout()
        smaller = (layout(zoom=zoom) for zoom in _ZOOMS)
        fitting = (s for s in smaller if len(self._uncut_sides(s, dealt, lesson)) <= lesson.sides)
        return next(fitting, layout())

    def _versions(self, level: int, seed: int, deck: Deck | None, progress: Progress) -> Versions:
        worksheet, called = self.kind(self.options, level, self._size), None
        if deck:
            worksheet.deck_shapes = usable_shapes(deck, worksheet, self._press)
            called = deck.bundled or PurePath(deck.file or "").name
        versions = Versions(worksheet, seed, self.count, called, progress)
        if versions.different < self.count:
            counts = {"n": self.count, "different": versions.different}
            code = "few-deck-shapes" if deck else "versions-repeat"
            self._press.warnings.add(warning(code, **counts))
        return versions

    def _deal(self, pupil: Pupil, seed: int, turn: int) -> Dealt:
        level = pupil.level or self.options.level
        version = self.levels[level].all[version_index(pupil, seed, self.count, turn)]
        language = None if pupil.language == self.options.lang else pupil.language
        return Dealt(pupil, level, version, pupil.large_print or self.options.large_print, language)

    def _layout(
        self,
        level: int,
        large_print: bool = False,
        language: str | None = None,
        lesson: InLesson | None = None,
        half: bool = False,
        zoom: float = 1,
    ) -> SheetLayout:
        key = level, large_print, language, lesson, half, zoom
        if key not in self._layouts:
            canvas = Canvas(self._press, Paper(self.options, large_print, half, zoom), language)
            self._layouts[key] = SheetLayout(canvas, self.levels[level], lesson)
        return self._layouts[key]


def shown_name(press: Press, pupil: Pupil) -> str | None:
    """Return the name for a pupil's sheet. One that no font has is a number made from it."""
    if not pupil.name or press.can_print(pupil.name, pupil.where):
        return pupil.name or None
    number = 1000 + version_index(pupil, 0, 9000, 0)
    return press.say("handout.pupil-number", number=str(number))


def listed_name(press: Press, pupil: Pupil, number: int) -> str:
    """Return the name for the teacher's pages, or else the pupil's `number` in the list."""
    shown = shown_name(press, pupil)
    if shown is None:
        return press.say("handout.pupil-number", number=number)
    return shown if shown == pupil.name else f"{number}. {shown}"


def never_halved(sheet_sets: Sequence[SheetSet]) -> list[Message]:
    """Say so if `--two-up` was given, and all these sheets keep their whole pages."""
    unused = sheet_sets[0].options.two_up and not any(sheets.halved for sheets in sheet_sets)
    return [notice("two-up-unused")] if unused else []


def untranslated(sheet_sets: Iterable[SheetSet]) -> list[Message]:
    """Warn of each pupil's own catalogue that lacks instructions, naming the keys to translate."""
    lacking: dict[str, tuple[Position, dict[str, None]]] = {}
    for sheets in sheet_sets:
        for dealt in sheets.dealt:
            if isinstance(dealt.language, OwnLanguage):
                wording = sheets.levels[dealt.level].worksheet.wording()
                own = catalogue(dealt.language)
                source = catalogue(own.entries.get("_from", "en"))
                for words in (wording.do, wording.rule):
                    if words and own(words) == source(words):
                        _, keys = lacking.setdefault(str(dealt.language), (dealt.pupil.where, {}))
                        keys[words.key] = None
    return [
        warning("instructions-untranslated", where, catalogue=name, keys=", ".join(keys))
        for name, (where, keys) in lacking.items()
    ]
