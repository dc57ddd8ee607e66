"""The options of `handout`."""

from sc_print import limits
from sc_print.options import Option, values
from sc_print.options.printing import PageOptions

LEVELS = (1, 2, 3)
USUAL_CELL = 20.0


class LessonOptions(PageOptions):
    """For every job that prints something shuffled."""

    seed = Option(
        values.optional(values.SEED),
        None,
        "The same seed gives the same pages. Default: a new one, which is printed on them.",
    )


class HandoutOptions(LessonOptions):
    """The options of `handout`."""

    level = Option(values.whole_choice(*LEVELS), 1, "The difficulty.")
    size = Option(
        values.optional(values.whole(1, 100)),
        None,
        "The squares in a shape; the most, where sizes are mixed. Default: what suits the level.",
    )
    versions = Option(
        values.whole(1, limits.COPIES), 1, "Different sheets of equal difficulty, each with a code."
    )
    cell = Option(
        values.length(5, 400, "15mm, 20mm, 1in"),
        USUAL_CELL,
        "For cut-outs: the side of a square, such as 15mm, 20mm or 1in. Default: 20mm.",
    )
