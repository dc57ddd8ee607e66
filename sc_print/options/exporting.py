"""The options of `export` and `calibrate`."""

from sc_print.options import Option, values
from sc_print.options.look import LookOptions
from sc_print.options.printing import CardOptions, OffsetOptions, PageOptions

FORMATS = values.choice("png", "svg", "tts")

PRESET_CARD = (63.5, 88.9)
"""Both card printers cut poker cards to 750 × 1050 pixels at 300 dpi."""
PRESET_BLEEDS = {"mpc": 36 / 300 * 25.4, "tgc": 37.5 / 300 * 25.4}


class ExportOptions(CardOptions, LookOptions):
    """The options of `export`."""

    dpi = Option(values.whole(10, 2400), 300, "Pixels to an inch, for png and tts.")
    preset = Option(
        values.optional(values.choice(*PRESET_BLEEDS)),
        None,
        "The poker size and bleed of MakePlayingCards or The Game Crafter.",
    )
    base_url = Option(
        values.optional(values.TEXT),
        None,
        "For tts: the web folder that you will put the pictures in, so that other players see"
        " them. Default: the folder on this computer.",
    )


class CalibrateOptions(PageOptions, OffsetOptions):
    """The options of `calibrate`."""
