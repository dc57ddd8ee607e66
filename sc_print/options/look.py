"""The options of every job that draws: language, ink and fonts."""

from sc_print.locale import languages
from sc_print.options import Option, StrictOptions, values


class LookOptions(StrictOptions):
    """For every job that draws."""

    lang = Option(values.choice(*languages()), "en", "The language of the pages.", personal=True)
    ink = Option(
        values.choice("colour", "grey", "outline"),
        "colour",
        "Full colour, shades of grey, or lines only to save ink.",
        personal=True,
    )
    font = Option(
        values.optional(values.FILE),
        None,
        "A TrueType font, for letters that ours lacks.",
        personal=True,
    )
