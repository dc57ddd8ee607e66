"""The options of `classroom`."""

from sc_print import limits
from sc_print.options import Option, values
from sc_print.options.printing import SheetOptions
from sc_print.options.teaching import SeedOptions

USUAL_CLASS = 30


class ClassroomOptions(SeedOptions, SheetOptions):
    """The options of `classroom`."""

    pupils = Option(
        values.whole(1, limits.COPIES), USUAL_CLASS, "Sheets with no name on them, one a pupil."
    )
    names = Option(
        values.optional(values.CLASS_LIST),
        None,
        "A list of the pupils, as a spreadsheet or text: one sheet each.",
    )
    column = Option(
        values.optional(values.TEXT),
        None,
        "The list's column of names, by its heading or number. Join two with a comma. "
        "Name a workbook's sheet before a colon.",
    )
    rounds = Option(
        values.optional(values.whole(1, limits.CARDS // 2)),
        None,
        "Stop after this many rounds. If left out, the whole deck is dealt.",
    )
