"""Putting a class's pages on paper: on one side or both, and whole or two to a side."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from sc_print.options.teaching import ClassOptions
from sc_print.page import paths
from sc_print.page.model import Group, Item, Page

_CUT_LINE = "#808080"


class Printed(NamedTuple):
    """One of a pupil's pages. What is to be `cut_out` must have nothing behind it."""

    page: Page
    cut_out: bool = False


class _Side(NamedTuple):
    """A page, with the index of its pupil and its own index among that pupil's pages."""

    page: Page
    pupil: int
    place: int


_Leaf = list[_Side]
"""A piece of paper that a pupil gets: its front, and its back if that is printed."""


def piled(
    pupils: Sequence[Sequence[Printed]], options: ClassOptions
) -> tuple[list[Page], list[list[int]]]:
    """Return the pages to print, and the index there of each of every pupil's pages.

    No two pupils share a leaf. Half pages come first, in pairs: once the pile is cut, its left
    half on top of its right half is in the order of the list. Whole pages follow in that order.
    """
    sides = 2 if options.two_sided else 1
    leaves = [leaf for pupil, own in enumerate(pupils) for leaf in _leaves(pupil, own, sides)]
    halves = [leaf for leaf in leaves if is_half(leaf[0].page, options)]
    middle = (len(halves) + 1) // 2
    papers = [*zip_longest(halves[:middle], halves[middle:], fillvalue=_Leaf())]
    papers += [(leaf, []) for leaf in leaves if not is_half(leaf[0].page, options)]
    pages: list[Page] = []
    places = [[0] * len(own) for own in pupils]
    for number, (left, right) in enumerate(papers):
        for side in range(sides):
            printed = [*left[side : side + 1], *right[side : side + 1]]
            for _, pupil, place in printed:
                places[pupil][place] = len(pages)
            if number < middle:
                pages.append(_two_up(left, right, side, options.margin))
            else:
                pages.append(printed[0].page if printed else Page(*left[0].page[:2], ()))
    return pages, places


def is_half(page: Page, options: ClassOptions) -> bool:
    """Tell whether a page is half of the paper."""
    return (page.width, page.height) != (options.paper.width, options.paper.height)


def _leaves(pupil: int, own: Sequence[Printed], sides: int) -> list[_Leaf]:
    """Put each of a pupil's pages on the back of an earlier one of its size, or on a new leaf."""
    leaves: list[_Leaf] = []
    open_leaves: dict[float, _Leaf] = {}
    for place, (page, cut_out) in enumerate(own):
        leaf = [] if cut_out else open_leaves.pop(page.width, [])
        leaf.append(_Side(page, pupil, place))
        if len(leaf) == 1:
            leaves.append(leaf)
        if len(leaf) < sides and not cut_out:
            open_leaves[page.width] = leaf
    return leaves


def _two_up(left: _Leaf, right: _Leaf, side: int, margin: float) -> Page:
    """Make the front (`side` 0) or the back of two half leaves, on paper that lies on its side.

    The paper is flipped on its long edge, as whole pages are, so the backs stand on their heads.
    """
    width, height = left[0].page[:2]
    items: list[Item] = []
    bookmarks = []
    for x, leaf in ((0, left), (width, right)):
        for page, _, _ in leaf[side : side + 1]:
            items.append(
                Group(page.items, x + width, height, 180) if side else Group(page.items, x)
            )
            bookmarks += [page.bookmark] if page.bookmark else []
    if not side:
        ends = (width, margin + 0.5), (width, height - margin - 0.5)
        items.append(paths.line(*ends, _CUT_LINE, 0.15, (2, 2)))
    return Page(2 * width, height, items, " | ".join(bookmarks) or None)
