"""The room on a sheet of paper, and the paper to suggest when something does not fit."""

from collections.abc import Callable

from sc_print.options.printing import PAPERS, PageOptions, in_inches
from sc_print.options.values import Size
from sc_print.page.model import Box


def printable(options: PageOptions) -> Box:
    """Return the part of the page that is inside the printer's margin."""
    return Box(0, 0, options.paper.width, options.paper.height).inset(options.margin)


def shared_area(options: PageOptions) -> Box:
    """Return the part of a page to fill. It is the same size on A4 and on Letter."""
    area = printable(options)
    if (options.paper.width, options.paper.height) not in (PAPERS["a4"], PAPERS["letter"]):
        return area
    (width, _), (_, height) = PAPERS["a4"], PAPERS["letter"]
    return area.inset((options.paper.width - width) / 2, (options.paper.height - height) / 2)


def smallest_paper(options: PageOptions, fits: Callable[[Box], object]) -> str | None:
    """Name the smallest paper whose printable area `fits`. Inch users get inch sizes first."""
    papers = sorted(
        (Size(name, *sides) for name, sides in PAPERS.items()),
        key=lambda p: (in_inches(p) != in_inches(options.paper), p.width * p.height),
    )
    areas = {p.name: Box(0, 0, p.width, p.height).inset(options.margin) for p in papers}
    return next((name for name, area in areas.items() if fits(area)), None)
