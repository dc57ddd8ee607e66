"""The options of `export` and `calibrate`."""

from typing import NamedTuple

from sc_print.options import Option, values
from sc_print.options.look import LookOptions
from sc_print.options.printing import CardOptions, OffsetOptions, PageOptions

FORMATS = values.choice("png", "svg", "tts")


class Preset(NamedTuple):
    """What a card printer takes: the bleed in mm, and the highest resolution."""

    bleed: float
    most_dpi: int


PRESET_CARD = (63.5, 88.9)
PRESET_DPI = 300
"""Both card printers cut poker cards to 750 × 1050 pixels at this resolution, and take no less."""
PRESETS = {"mpc": Preset(36 / 300 * 25.4, 1200), "tgc": Preset(37.5 / 300 * 25.4, PRESET_DPI)}


class ExportOptions(CardOptions, LookOptions):
    """The options of `export`."""

    dpi = Option(values.whole(10, 2400), 300, "Pixels to an inch, for png and tts.")
    preset = Option(
        values.optional(values.choice(*PRESETS)),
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
