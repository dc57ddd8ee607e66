"""The options of everything that is printed."""

from pathlib import Path
from pkgutil import iter_modules

from sc_print import limits
from sc_print.options import Option, Options, values
from sc_print.options.cards import FaceOptions
from sc_print.options.look import LookOptions
from sc_print.options.region import usual_paper

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a3": (297.0, 420.0),
    "legal": (215.9, 355.6),
}
CARDS = {
    "square": (63.0, 63.0),
    "poker": (63.0, 88.0),
    "bridge": (57.0, 89.0),
    "mini": (44.0, 68.0),
    "tarot": (70.0, 120.0),
}
_PARTS_FOLDER = Path(__file__).parents[1] / "prints" / "kit" / "parts"
PARTS = tuple(sorted(module.name for module in iter_modules([str(_PARTS_FOLDER)])))
"""The names of the game's parts. Their modules are listed and not imported, to start quickly."""
SHOP_BLEED = 3.0


def in_inches(paper: values.Size) -> bool:
    """Whether people who use this paper measure in inches."""
    return paper.name in ("letter", "legal")


class PageOptions(LookOptions):
    """For every job that puts pages on paper."""

    paper = Option(
        values.size(PAPERS, 50, 2000),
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


class CardOptions(FaceOptions):
    """For every job that draws cards."""

    card = Option(values.size(CARDS, 30, 400), "square", "The size of a card.", personal=True)
    bleed = Option(
        values.optional(values.length(0, 10)),
        None,
        "How far the art runs past the cut, round every card. Default: 0, or 3 with one card a"
        " page.",
        personal=True,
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
        values.several(*PARTS),
        PARTS,
        f"Write just these files: any of {','.join(PARTS)}. The kit is always the whole game.",
    )
    score_sheets = Option(values.whole(1, limits.COPIES), 6, "Score sheets in all.", personal=True)
    backs = Option(
        values.choice("none", "long-edge", "short-edge", "fold"),
        "none",
        "Card backs: on the other side of the paper, flipped on that edge, or beside the fronts"
        " to fold over.",
        personal=True,
    )
    gap = Option(values.length(0, 50), 0, "The space between cards.", personal=True)
    one_per_page = Option(values.FLAG, False, "For a print shop: each page is one card face.")
