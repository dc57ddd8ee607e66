"""The options of `handout`, `classroom` and `lessons`."""

import os
from typing import Any

from sc_print import limits
from sc_print.options import Option, optional, values
from sc_print.options.printing import PageOptions, SheetOptions
from sc_print.options.values import BadValue, Kind

LEVELS = (1, 2, 3)
MIXED = "mixed"
"""The size that gives each task shapes of another size."""
MOVES = ("reflect", "translate", "rotate")
CLASS_VERSIONS = 6
"""How many versions of a handout a class gets, if it is not told."""

_SQUARES = values.whole(1, 100)


def _size(value: object) -> int | str:
    if str(value).strip().lower() == MIXED:
        return MIXED
    try:
        return _SQUARES.read(value)
    except BadValue:
        raise BadValue("value.shape-size", value=str(value)) from None


def _deck(value: object) -> Any:
    """Accept a deck's name or path, or a deck itself. The job reads it."""
    if (
        isinstance(value, str | os.PathLike)
        or hasattr(value, "pieces")
        or hasattr(value, "content")
    ):
        return value
    raise BadValue("value.deck", value=str(value))


def _words(most: int) -> Kind[str | None]:
    """Text for a page, of at most so many letters. Blank text is none."""

    def read(value: object) -> str | None:
        text = "" if value is None else str(value).strip()
        if len(text) > most:
            raise BadValue("value.too-many-letters", n=len(text), most=most)
        return text or None

    return Kind(read, "text", "TEXT")


class SeedOptions(PageOptions):
    """For every job that prints something shuffled."""

    seed = optional(
        values.SEED,
        "The same seed gives the same pages. Default: a new one, which is printed on them.",
    )

    def chosen_seed(self) -> int:
        """Return the seed that was given, or a new one that is short enough to copy from a page."""
        from random import SystemRandom

        return SystemRandom().randrange(1000, 10_000) if self.seed is None else self.seed


class ClassOptions(SeedOptions):
    """For every job that deals worksheets to a class."""

    level = Option(
        values.whole_choice(*LEVELS), 1, "The difficulty. A pupil's Level in the list wins over it."
    )
    versions = optional(
        values.whole(1, limits.COPIES),
        "Different sheets of equal difficulty, each with a code. Default: 1, or 6 for a class.",
    )
    names = optional(
        values.CLASS_LIST,
        "A list of the pupils: each gets a named sheet, and you get a class key. "
        "Its columns Level, Language and Large print are followed.",
    )
    column = optional(
        values.TEXT, "The list's column of names, by its heading or number. Join two with a comma."
    )
    large_print = Option(values.FLAG, False, "The same tasks at 18 points or more, on more pages.")
    two_sided = Option(
        values.FLAG,
        False,
        "For printing on both sides: each pupil gets paper of their own, with help on the back.",
    )
    two_up = Option(
        values.FLAG,
        False,
        "Two half-size pages on a side, to cut apart and glue into books. "
        "What is measured keeps its size, and large print and cut-outs their whole pages.",
    )


class HandoutOptions(ClassOptions):
    """The options of `handout`."""

    size = optional(
        Kind(_size, "text", "N"),
        "The squares in a shape; the most, where sizes are mixed. "
        "Default: what suits the level, or for enlarge “mixed”.",
    )
    tasks = optional(
        values.whole(1, 100),
        "How many tasks, from easy to hard; the last is the challenge. Default: one full side.",
    )
    infants = Option(
        values.FLAG, False, "For ages 5 to 7: a few large tasks for real pieces, and few words."
    )
    title = Option(_words(100), None, "Your own title, in place of ours.")
    instructions = Option(_words(400), None, "Your own instructions, in place of ours.")
    deck = optional(
        Kind(_deck, "text", "DECK"),
        "Take the shapes from this deck: a file, or a bundled deck's name.",
    )
    cell = optional(
        values.length(5, 400, "15mm, 20mm, 1in"),
        "The side of a square to cut out, such as 15mm or 1in. Default for cut-outs: 20mm. "
        "With it, nets and tiling add pages of their shapes to cut out.",
    )
    moves = Option(
        values.several(*MOVES),
        MOVES,
        "The moves to ask for, such as reflect,translate. "
        "With several, transform also asks which one was made.",
    )

    FOR_SOME_KINDS: tuple[Option[Any], ...] = (deck, cell, moves, infants)
    """A kind follows those of these that are among its `own_options`."""


class ClassroomOptions(SeedOptions, SheetOptions):
    """The options of `classroom`."""

    pupils = Option(values.whole(1, limits.COPIES), 30, "Sheets with no name on them, one a pupil.")
    names = optional(
        values.CLASS_LIST, "A list of the pupils, as a spreadsheet or text: one sheet each."
    )
    column = optional(
        values.TEXT,
        "The list's column of names, by its heading or number. Join two with a comma. "
        "Name a workbook's sheet before a colon.",
    )
    rounds = optional(
        values.whole(1, limits.CARDS // 2),
        "Stop after this many rounds. If left out, the whole deck is dealt.",
    )
    large_print = Option(values.FLAG, False, "A whole page for each sheet, at 18 points or more.")


class LessonsOptions(ClassOptions):
    """The options of `lessons`."""

    pupils = ClassroomOptions.pupils
    level = Option(
        values.whole_choice(*LEVELS),
        1,
        "The class's level. A sheet's own level wins over it, and a pupil's over both. "
        "Default: the plan's, or 1.",
    )
    versions = optional(
        values.whole(1, limits.COPIES),
        "Different sheets of equal difficulty at each level. Default: 1.",
    )
    two_sided = Option(
        values.FLAG, False, "For printing on both sides: one sheet of paper a pupil and lesson."
    )
    lesson = Option(
        values.repeated(values.whole(1, 1000), ","),
        (),
        "Print just this lesson of the folder's week again, into reprint/. May be repeated.",
    )
    pupil = Option(
        values.repeated(values.TEXT._replace(metavar="NAME")),
        (),
        "Print just this pupil's sheets again, into reprint/. May be repeated. "
        "For a pupil who has joined, also give the new list with --names.",
    )
    marks = optional(
        values.GIVEN_FILE,
        "The week's marks.xlsx, filled in. Writes into follow-up/ a sheet for each pupil of "
        "what they missed, and a page on what to teach again. It needs no PLAN.",
    )

    def for_sheet(self, **settings: object) -> HandoutOptions:
        """Return one worksheet's options: its own `settings`, and the rest as for the plan."""
        settings = {"versions": self.versions or 1} | settings
        sheet = HandoutOptions(**settings)
        for option in ClassOptions.declared():
            if option.name not in settings:
                setattr(sheet, option.name, getattr(self, option.name))
        return sheet
