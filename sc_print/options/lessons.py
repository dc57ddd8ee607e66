"""The options of `lessons`."""

from sc_print import limits
from sc_print.options import Option, values
from sc_print.options.classroom import USUAL_CLASS
from sc_print.options.teaching import CLASS_VERSIONS, LEVELS, ClassOptions, HandoutOptions


class LessonsOptions(ClassOptions):
    """The options of `lessons`."""

    pupils = Option(
        values.whole(1, limits.COPIES), USUAL_CLASS, "Sheets with no name on them, one a pupil."
    )
    level = Option(
        values.whole_choice(*LEVELS),
        1,
        "The class's level. A sheet's own level wins over it, and a pupil's over both. "
        "Default: the plan's, or 1.",
    )
    versions = Option(
        values.optional(values.whole(1, limits.COPIES)),
        None,
        f"Different sheets of equal difficulty, dealt in turn. Default: {CLASS_VERSIONS}.",
    )

    def for_sheet(self, **settings: object) -> HandoutOptions:
        """The options of one worksheet: its own `settings`, and the rest as for the whole plan."""
        sheet = HandoutOptions(**settings)
        for option in ClassOptions.declared():
            if option.name not in settings:
                setattr(sheet, option.name, getattr(self, option.name))
        return sheet
