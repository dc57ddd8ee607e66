"""The options of `build`, `export` and `calibrate`, and of every page on paper."""

from contextlib import suppress
from copy import copy
from typing import NamedTuple, Self

from sc_print import limits
from sc_print.messages import OptionError, error
from sc_print.options import Option, Options, optional, values
from sc_print.options.files import GivenFile
from sc_print.options.look import LookOptions
from sc_print.options.precut import PRECUT, PrecutSheet, load_precut
from sc_print.options.region import usual_paper

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a3": (297.0, 420.0),
    "legal": (215.9, 355.6),
    "a5": (148.0, 210.0),
    "tabloid": (279.4, 431.8),
}
LARGEST_PAPER = 2000
CARDS = {
    "square": (63.0, 63.0),
    "poker": (63.0, 88.0),
    "bridge": (57.0, 89.0),
    "mini": (44.0, 68.0),
    "tarot": (70.0, 120.0),
}
PART_NAMES = ("sheets", "pieces", "starters", "reference", "rules", "box", "leaflet", "pad", "kit")
_SHOP_BLEED = 3.0
BOXED_PARTS = ("box", "leaflet", "pad")
_PAD_SHEETS = 12
_STOCKS = ("paper", "card", "sleeved")


def in_inches(paper: values.Size) -> bool:
    """Tell whether people who use this paper measure in inches."""
    return paper.name in ("letter", "legal", "tabloid")


def _stock(value: object) -> str | float:
    with suppress(values.BadValue):
        return values.choice(*_STOCKS).read(value)
    with suppress(values.BadValue):
        return values.length(0.05, 5).read(value)
    raise values.BadValue("value.stock", value=str(value), choices=", ".join(_STOCKS))


def _theme(value: object) -> GivenFile:
    if not str(value).strip():
        raise values.BadValue("value.theme")
    return values.GIVEN_FILE.read(value)


def _cards(value: object) -> tuple[str, ...]:
    given = value if isinstance(value, list | tuple | range) else str(value).split(",")
    words = tuple(filter(None, (str(word).strip() for word in given)))
    if not words:
        raise values.BadValue("value.cards")
    return words


class PageOptions(LookOptions):
    """For every job that puts pages on paper."""

    paper = Option(
        values.size(PAPERS, 50, LARGEST_PAPER),
        usual_paper,
        "The paper. Default: letter where your region uses it, else a4.",
        personal=True,
    )
    margin = Option(
        values.length(0, 50), 6.35, "The edge that the printer cannot reach.", personal=True
    )


class SheetOptions(PageOptions):
    """For every job that prints score sheets."""

    sheets_per_page = Option(
        values.whole_choice(1, 2, 4, 6), 2, "Score sheets on a page.", personal=True
    )


class CardOptions(Options):
    """For every job that draws cards."""

    card = Option(values.size(CARDS, 30, 400), "square", "The size of a card.", personal=True)
    bleed = optional(
        values.length(0, 10),
        "How far the art runs past the cut, round every card. Default: 0, or 3 with one card a"
        " page.",
        personal=True,
    )
    theme = optional(
        values.Kind(_theme, "file", "NAME|FILE"),
        "The look: a bundled theme, such as light, halloween or pastel; a theme file; or a photo"
        " for the backs and the box. Default: the deck's own, or classic.",
    )
    cards = optional(
        values.Kind(_cards, "text", "LIST"),
        "Only these cards, just as they are in the whole deck: names, numbers and ranges, such as"
        " Boot,7,10-12.",
    )
    square = optional(
        values.length(1, 100, "11, 9.5mm, 0.4in"),
        "The side of a piece's square. Default: as large as the biggest piece allows.",
    )


class OffsetOptions(Options):
    """For every job that prints on both sides."""

    back_offset = Option(
        values.pair(values.length(-20, 20)),
        (0, 0),
        "Move two-sided backs right and down, in mm. The command `calibrate` finds the numbers.",
        personal=True,
    )


class BuildOptions(CardOptions, SheetOptions, OffsetOptions):
    """The options of `build`."""

    only = Option(
        values.several(*PART_NAMES),
        PART_NAMES,
        f"Write just these files: {', '.join(PART_NAMES)}. The kit is always the whole game.",
    )
    score_sheets = Option(
        values.whole(1, limits.COPIES),
        6,
        f"Score sheets in all. A pad has {_PAD_SHEETS}, unless this is given.",
        personal=True,
    )
    backs = Option(
        values.choice("none", "long-edge", "short-edge", "fold"),
        "none",
        "Card backs: on the other side of the paper, flipped on that edge, or beside the fronts"
        " to fold over. With --boxed or a picture on the backs, the default is long-edge.",
        personal=True,
    )
    gap = Option(values.length(0, 50), 0, "The space between cards.", personal=True)
    one_per_page = Option(values.FLAG, False, "For a print shop: each page is one card face.")
    precut = optional(
        PRECUT,
        "Lay the cards on perforated sheets, which set the paper and the size of a card.",
        personal=True,
    )
    cmyk = optional(values.GIVEN_FILE, "For a print shop: its ICC profile. Writes PDF/X-1a.")
    sides = optional(
        values.choice("fronts", "backs"),
        "Only the fronts or only the backs of the sheets, to feed card through a printer twice.",
    )
    boxed = Option(
        values.FLAG,
        False,
        "A boxed copy: a tuck box, the rules as a leaflet, and a pad of score sheets. Cards are"
        " poker-sized unless --card is given.",
    )
    dedication = optional(
        values.Kind(lambda words: " ".join(str(words).split()), "text", "TEXT"),
        "A few words for the person who gets it: on the front of the box and of the leaflet, and"
        " at the top of the rules.",
    )
    stock = Option(
        values.Kind(_stock, "choice", "|".join([*_STOCKS, "MM"]), _STOCKS),
        "card",
        "What the cards are printed on, or the thickness of one, for the depth of the box.",
    )

    precut_sheet: PrecutSheet | None = None
    overruled: tuple[str, ...] = ()
    """The options that were given, but that `precut` sets otherwise."""

    def __init__(self, /, **given: object) -> None:
        super().__init__(**given)
        if "only" in self.given and set(BOXED_PARTS) & set(self.only):
            vars(self)["boxed"] = True
        if self.boxed and "card" not in self.given:
            vars(self)["card"] = values.Size("poker", *CARDS["poker"])
        if (self.boxed and "backs" not in self.given) or (self.sides and self.backs == "none"):
            vars(self)["backs"] = "long-edge"
        if self.sides and self.backs == "fold":
            raise OptionError(error("sides-with-fold"))
        if self.precut:
            self._follow(load_precut(self.precut, BuildOptions.paper.kind, BuildOptions.card.kind))

    def _follow(self, sheet: PrecutSheet) -> None:
        """Take the paper and the card from a perforated sheet."""
        if self.one_per_page or self.backs == "fold":
            other = "--one-per-page" if self.one_per_page else "--backs fold"
            raise OptionError(error("precut-with", other=other))
        settings = {"paper": sheet.paper, "card": sheet.card, "bleed": 0, "gap": 0}
        chosen = self.chosen(*settings)
        self.overruled = tuple(name for name in chosen if chosen[name] != settings[name])
        self.precut_sheet = sheet
        vars(self).update(settings)

    def with_default_backs(self, backs: str) -> Self:
        """Return a copy with these backs, unless `--backs` was given."""
        other = copy(self)
        if "backs" not in self.given:
            vars(other)["backs"] = backs
        return other

    @property
    def card_bleed(self) -> float:
        """How far each card's art runs past its cut, in mm."""
        usual = _SHOP_BLEED if self.one_per_page else 0
        return usual if self.bleed is None else self.bleed

    @property
    def flip_edge(self) -> str | None:
        """`long-edge` or `short-edge` if sheets are printed on both sides, else None."""
        return self.backs if self.backs.endswith("-edge") else None

    @property
    def pad_sheets(self) -> int:
        """The number of score sheets in a boxed copy."""
        return self.score_sheets if "score_sheets" in self.given else _PAD_SHEETS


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
    preset = optional(
        values.choice(*PRESETS), "The poker size and bleed of MakePlayingCards or The Game Crafter."
    )
    base_url = optional(
        values.TEXT,
        "For tts: the web folder that you will put the pictures in, so that other players see"
        " them. Default: the folder on this computer.",
    )


class CalibrateOptions(PageOptions, OffsetOptions):
    """The options of `calibrate`."""
