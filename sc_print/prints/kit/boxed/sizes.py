"""How large the box and the things in it are, in mm. A card stands on its shorter edge."""

from math import ceil
from typing import NamedTuple

from sc_print.messages import OptionError, error
from sc_print.options.printing import BuildOptions

_SLACK = 2.0
"""How much larger the box is than what it holds, in each direction."""
_SLEEVE = 3.0
"""How much wider and taller a sleeve is than its card."""
_SLEEVE_THICKNESS = 0.2
_PAPER, _CARD = 0.1, 0.33
"""The thickness of plain paper, and of card of 300 g/m²."""
_LEAFLET_ROOM, _PAD_ROOM = 2.0, 3.0
"""The least depth that is kept for the leaflet and for the pad."""
_SMALLEST = (44, 57)
"""On a smaller card than this, the rules could not be read or the sheets drawn on."""
_BOOKLET = 1.0
"""The thickness of one booklet: eight layers of paper, and the air in its folds."""


class Inside(NamedTuple):
    """The room inside a box."""

    width: float
    height: float
    depth: float


def _card_thickness(options: BuildOptions) -> float:
    """The thickness of one finished card. A card that is folded and glued has two layers."""
    if not isinstance(options.stock, str):
        return options.stock
    layers = 2 if options.backs == "fold" else 1
    layer = _PAPER if options.stock == "paper" else _CARD
    return layers * layer + (_SLEEVE_THICKNESS if options.stock == "sleeved" else 0)


def box_inside(options: BuildOptions, cards: int, booklets: int) -> Inside:
    """Size the box for this many cards, the leaflet and the pad. Its depth is whole mm."""
    width, height = sorted((options.card.width, options.card.height))
    extra = _SLACK + (_SLEEVE if options.stock == "sleeved" else 0)
    leaflet = max(_LEAFLET_ROOM, booklets * _BOOKLET)
    pad = max(_PAD_ROOM, options.pad_sheets * 2 * _PAPER)
    depth = cards * _card_thickness(options) + leaflet + pad + _SLACK
    return Inside(width + extra, height + extra, ceil(round(depth, 6)))


def folded_size(options: BuildOptions) -> tuple[float, float]:
    """Return the largest size of a leaflet or a folded score sheet, allowing for a bad fold."""
    width, height = sorted((options.card.width, options.card.height))
    if width < _SMALLEST[0] or height < _SMALLEST[1]:
        raise OptionError(error("boxed-card-too-small", width=_SMALLEST[0], height=_SMALLEST[1]))
    return width - 1, height
