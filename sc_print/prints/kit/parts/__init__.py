"""The parts of a printed game. Each module here is one part, and defines it as `PART`.

The module's name is the part's name for `--only`. Every build imports all of these modules, so a
part imports what draws its pages only when it is asked for them.

A part gets a file of its own; `kit.py` chooses which parts are also in kit.pdf. The studio labels
a file with the catalogue's `studio.document.<its name without .pdf>`, or else with its name.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from sc_print.options.printing import PARTS
from sc_print.page.model import Page

if TYPE_CHECKING:
    from sc_print.prints.kit.printed_game import PrintedGame


class Part(NamedTuple):
    """One PDF that `build` can write."""

    file: str
    """The name of its file."""
    title: str
    """The catalogue key of its title."""
    order: int
    """Files are written and listed from the lowest number to the highest."""
    pages: Callable[[PrintedGame], list[Page]]
    """Makes its pages. A part with no pages gets no file."""
    has_cards: bool = False
    """Whether cards are cut from it."""
    one_sided: bool = False
    """Whether its sheets are printed on one side even where the rest has two."""


@cache
def parts() -> dict[str, Part]:
    """Every part by its name, in order."""
    found: dict[str, Part] = {name: import_module(f"{__name__}.{name}").PART for name in PARTS}
    return dict(sorted(found.items(), key=lambda entry: entry[1].order))
