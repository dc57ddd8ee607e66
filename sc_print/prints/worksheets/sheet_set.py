"""One worksheet for a whole class: who gets which version, and all the pages."""

from collections.abc import Iterable, Sequence
from itertools import cycle, zip_longest
from pathlib import PurePath
from typing import Any, NamedTuple

from sc_print.deck.model import Deck
from sc_print.drawing.press import Press
from sc_print.locale import OwnLanguage, catalogue
from sc_print.messages import Message, Position, warning
from sc_print.options.teaching import CLASS_VERSIONS, HandoutOptions
from sc_print.page.model import Page
from sc_print.prints.paper import Paper
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.choosing import chosen_kind, chosen_size, only_size, usable_shapes
from sc_print.prints.worksheets.cutting import CellTooLarge
from sc_print.prints.worksheets.pages.class_key import class_key_pages
from sc_print.prints.worksheets.pages.sheet import SheetLayout, Side
from sc_print.prints.worksheets.versions import Version, Versions
from sc_print.progress import Progress, part_of, silent
from sc_print.roster.model import Pupil


class Dealt(NamedTuple):
    """The sheet that one pupil gets. `language` is the pupil's own, if it is not the class's."""

    pupil: Pupil
    level: int
    version: Version
    large_print: bool
    language: str | None


class SheetSet:
    """One kind of worksheet, dealt to `pupils`. Without any, there is one sheet of each version.

    A pupil's version depends only on the pupil's place in the list. Warnings go to the press.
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
        self.dealt = [self._deal(*pair) for pair in zip(pupils, cycle(range(self.count)))]
        self._layouts: dict[tuple[int, bool, str | None], SheetLayout] = {}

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

    def used_versions(self, level: int) -> list[Version]:
        """Return the versions of a level that some pupil has."""
        numbers = {dealt.version.number for dealt in self.dealt if dealt.level == level}
        return [version for version in self.levels[level].all if version.number in numbers]

    def tasks_json(self) -> list[dict[str, Any]]:
        """Return the tasks of every version in use, as `--json` gives them."""
        return [
            {"version": version.number, "code": version.code, "level": level} | task
            for level, versions in self.levels.items()
            for version in self.used_versions(level)
            for task in versions.worksheet.tasks_json(version.tasks)
        ]

    def pupils_pages(self) -> tuple[list[Page], list[list[int]]]:
        """Return all the pages to hand out, and the indices of each pupil's without blank backs.

        Pupils come in the order of the list, and any help pages to share at the end.
        With `two_sided`, each pupil starts a new sheet of paper and has the help on its back.
        """
        pages: list[Page] = []
        places, sharing = [], {}
        everyone = zip(self.dealt, self._everyones_sides(), strict=True)
        for number, (dealt, sides) in enumerate(everyone, 1):
            layout = self._layout(dealt.level, dealt.large_print, dealt.language)
            differs = dealt.language or dealt.large_print != self.options.large_print
            if self.options.two_sided or differs:
                sides = _with_help(sides, layout.help_sides)
            else:
                sharing[dealt.level] = layout
            name = self._name(dealt.pupil, number) if dealt.pupil.name else None
            own = layout.pupil_pages(dealt.version, sides, name)
            places.append(self._add_pages(pages, own, sides))
        for level in sorted(sharing):
            pages += sharing[level].shared_help_pages()
        return pages, places

    def key_pages(self) -> list[Page]:
        """Make the key to each version in use, in ordinary print."""
        return [
            page
            for level in self.levels
            for version in self.used_versions(level)
            for page in self._layout(level).key_pages(version)
        ]

    def class_key_pages(self) -> list[Page]:
        """Make the class key of each level."""
        names: dict[int, dict[int, list[str]]] = {level: {} for level in self.levels}
        for number, dealt in enumerate(self.dealt, 1):
            name = self._name(dealt.pupil, number)
            names[dealt.level].setdefault(dealt.version.number, []).append(name)
        return [p for level in names for p in class_key_pages(self._layout(level), names[level])]

    def _everyones_sides(self) -> list[list[Side]]:
        """Lay out each pupil's sides. If `cell` is too large, the error names one for all."""
        found, refusals = [], []
        for dealt in self.dealt:
            layout = self._layout(dealt.level, dealt.large_print, dealt.language)
            try:
                found.append(layout.sides(dealt.version))
            except CellTooLarge as refusal:
                refusals.append(refusal)
        if refusals:
            raise min(refusals, key=lambda refusal: refusal.most)
        return found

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

    def _deal(self, pupil: Pupil, turn: int) -> Dealt:
        level = pupil.level or self.options.level
        language = None if pupil.language == self.options.lang else pupil.language
        large_print = pupil.large_print or self.options.large_print
        return Dealt(pupil, level, self.levels[level].all[turn], large_print, language)

    def _layout(
        self, level: int, large_print: bool = False, language: str | None = None
    ) -> SheetLayout:
        reader = level, large_print, language
        if reader not in self._layouts:
            canvas = Canvas(self._press, Paper(self.options, large_print), language)
            self._layouts[reader] = SheetLayout(canvas, self.levels[level])
        return self._layouts[reader]

    def _name(self, pupil: Pupil, number: int) -> str:
        """Return a pupil's name or, if there is none that can be printed, "Pupil 3"."""
        if pupil.name and self._press.can_print(pupil.name, pupil.where):
            return pupil.name
        return self._press.say("handout.pupil-number", number=number)

    def _add_pages(self, pages: list[Page], own: list[Page], sides: Sequence[Side]) -> list[int]:
        """Add one pupil's pages, with the blank backs that two-sided printing needs."""
        places = []
        for page, side, following in zip_longest(own, sides, sides[1:]):
            places.append(len(pages))
            pages.append(page)
            # What is cut out has a sheet of paper to itself.
            ends_sheet = following is None or "cut" in (side.use, following.use)
            if ends_sheet and self.options.two_sided and len(pages) % 2:
                pages.append(Page(page.width, page.height, ()))
        return places


def _with_help(sides: Sequence[Side], help: Sequence[Side]) -> list[Side]:
    """Insert the help after the tasks, and so before what is cut out."""
    tasks = [side for side in sides if side.use == "tasks"]
    cut = [side for side in sides if side.use == "cut"]
    return [*tasks, *help, *cut] if tasks else [*cut, *help]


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
